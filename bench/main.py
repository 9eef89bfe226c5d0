"""Measures wrangle, and prints the results as Markdown."""

import argparse
import os
import platform
import re
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

import psycopg

from context import Context
from measure import WrongAnswer
from report import replace_block
from sections import (
    aggregates,
    asof,
    dashboards,
    fill,
    large,
    main,
    maintained,
    overhead,
    parallel,
    recipes,
    resample,
    rows,
    shapes,
    steps,
    stored,
    suites,
    text,
    width,
)
from server import Server

SECTIONS: dict[str, Callable[[Context], str]] = {
    **{name: partial(suites.run, name) for name in suites.TARGETS},
    "main": main.run,
    "steps": steps.run,
    "resample": resample.run,
    "asof": asof.run,
    "aggregates": aggregates.run,
    "dashboards": dashboards.run,
    "maintained": maintained.run,
    "text": text.run,
    "stored": stored.run,
    "overhead": overhead.run,
    "parallel": parallel.run,
    "width": width.run,
    "rows": rows.run,
    "fill": fill.run,
    "shapes": shapes.run,
    "recipes": recipes.run,
    "large": large.run,
}
DOCS = Path(__file__).resolve().parent.parent / "docs"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument(
        "sections", nargs="*", help=f"of {', '.join(SECTIONS)}; default: all but large"
    )
    parser.add_argument(
        "--only",
        type=lambda names: names.split(","),
        default=[],
        help="the workloads or cases to run, such as prev,delta",
    )
    parser.add_argument(
        "--rows", type=int, default=5_000_000, help="of the main table (%(default)s)"
    )
    parser.add_argument(
        "--write", action="store_true", help="update docs/benchmarks.md and its chart"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    if arguments.rows < 10_000 or arguments.rows % 1000:
        parser.error("--rows must be whole thousands, and at least 10000")
    if arguments.write and arguments.only:
        parser.error("--write takes whole sections, so not --only")
    return arguments


def describe_machine(server: Server) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return (
        f"{len(os.sched_getaffinity(0))} cores of "
        f"{model[1] if model else platform.machine()}, {memory / 2**30:.0f} GB of memory. "
        f"PostgreSQL {server.row('SHOW server_version')[0].split()[0]}, "
        f"DuckDB {version('duckdb')}, Polars {version('polars')}."
    )


def run() -> int:
    arguments = parse_arguments()
    chart = DOCS / "benchmarks.svg" if arguments.write else None
    context = Context(Server(), arguments.rows, arguments.only, chart)

    def publish(name: str, markdown: str) -> None:
        print(f"\n## {name}\n\n{markdown}\n", flush=True)
        if arguments.write:
            replace_block(DOCS / "benchmarks.md", name, markdown)

    publish("machine", describe_machine(context.server))
    failed = []
    for name in arguments.sections or [name for name in SECTIONS if name != "large"]:
        print(f"Measuring {name}", file=sys.stderr)
        start = time.monotonic()
        try:
            publish(name, SECTIONS[name](context))
        except (WrongAnswer, psycopg.Error) as error:
            print(f"\nerror in {name}: {error}", file=sys.stderr)
            failed.append(name)
        print(f"{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
    if failed:
        print(f"failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(run())
