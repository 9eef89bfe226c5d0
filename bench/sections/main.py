"""The main workloads on stock PostgreSQL, wrangle, DuckDB and Polars."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import chart
import peers
import tables
from context import Context
from measure import Measurement, require_same_answer
from report import engine_seconds, megabytes, seconds, table, times, verdict
from server import Server
from workloads import SCAN, WORKLOADS, Workload

TIMES_STOCK = {
    "prev": 8,
    "prev_text": 8,
    "delta": 5,
    "partition": 5,
    "ranks": 8,
    "rolling_avg": 25,
    "rolling_max": 25,
    "order": 4,
}
TIMES_STOCK_AT_4MB = {"prev": 3, "delta": 3}
TIMES_DUCKDB = {"rolling_max": 1, "rolling_median": 1}
MEAN = "geometric mean"


@dataclass(frozen=True)
class Result:
    stock: Measurement | None
    wrangle: Measurement
    wrangle_4mb: Measurement
    duckdb: Measurement
    polars: Measurement


def measure_workload(
    server: Server, kpi: str, copy: Path, workload: Workload
) -> Result:
    name = workload.name
    result = Result(
        server.stock(name, workload.standard_sql(kpi)) if workload.stock_can else None,
        server.wrangle(name, workload.wrangle_sql(kpi)),
        server.wrangle(name, workload.wrangle_sql(kpi), "4MB"),
        peers.measure_duckdb(copy, workload),
        peers.measure_polars(copy, workload),
    )
    require_same_answer(*vars(result).values())
    return result


def speedups(results: dict[str, Result], other: str, ours: str) -> dict[str, float]:
    """How many times as fast one field of Result is as another."""
    ratios = {
        name: getattr(result, other).seconds / getattr(result, ours).seconds
        for name, result in results.items()
        if getattr(result, other)
    }
    return ratios | ({MEAN: geometric_mean(ratios.values())} if ratios else {})


def ratio_tables(results: dict[str, Result]) -> Iterator[str]:
    columns: list[tuple[str, dict[str, float], dict[str, float]]] = [
        ("stock", speedups(results, "stock", "wrangle"), {**TIMES_STOCK}),
        (
            "stock, with wrangle at 4MB",
            speedups(results, "stock", "wrangle_4mb"),
            {**TIMES_STOCK_AT_4MB, MEAN: 4},
        ),
        ("DuckDB", speedups(results, "duckdb", "wrangle"), {**TIMES_DUCKDB, MEAN: 0.5}),
        ("Polars", speedups(results, "polars", "wrangle"), {}),
    ]

    def cell(speedup: float | None, target: float | None) -> str:
        if speedup is None:
            return ""
        if target is None:
            return times(speedup)
        return f"{times(speedup)} ({target}x {verdict(speedup >= target)})"

    yield "wrangle's speed as a multiple of the others', with the target in brackets:"
    yield table(
        ["Workload", *(f"Against {title}" for title, _, _ in columns)],
        (
            [name, *(cell(got.get(name), want.get(name)) for _, got, want in columns)]
            for name in (*results, MEAN)
        ),
    )


def run(context: Context) -> str:
    server = context.server
    kpi = tables.kpi(server, context.rows)
    scan = server.stock(SCAN.name, SCAN.standard_sql(kpi))
    with tempfile.TemporaryDirectory() as folder:
        copy = peers.copy_table(server, kpi, Path(folder))
        results = {
            name: measure_workload(server, kpi, copy, workload)
            for name, workload in context.chosen(WORKLOADS).items()
        }

    if context.chart:
        bars = {
            name: dict(
                zip(
                    chart.COLOURS, (r.stock, r.wrangle, r.duckdb, r.polars), strict=True
                )
            )
            for name, r in results.items()
        }
        title = f"Seconds for {context.rows:,} rows. Shorter is better; each panel has its own scale."
        context.chart.write_text(chart.draw(title, bars))

    header = ["Workload", "Stock", "wrangle", "wrangle, 4MB", "DuckDB", "Polars"]
    return "\n\n".join(
        [
            f"Seconds for {context.rows:,} rows. A scan alone takes {seconds(scan)}.",
            table(
                header,
                (
                    [
                        name,
                        seconds(r.stock),
                        engine_seconds(r.wrangle),
                        engine_seconds(r.wrangle_4mb),
                        seconds(r.duckdb),
                        seconds(r.polars),
                    ]
                    for name, r in results.items()
                ),
            ),
            *ratio_tables(results),
            "Peak memory in MB, beyond the data:",
            table(
                header,
                ([n, *map(megabytes, vars(r).values())] for n, r in results.items()),
            ),
        ]
    )
