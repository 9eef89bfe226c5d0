"""The plain SQL in suites/, on stock PostgreSQL, wrangle and DuckDB."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import peers
from context import Context
from measure import Measurement, require_same_answer
from report import at_least, at_most, megabytes, seconds, table, times

FOLDER = Path(__file__).resolve().parent.parent / "suites"
FULL_ROWS = 5_000_000  # the --rows at which a suite has its own size


@dataclass(frozen=True)
class Suite:
    table: str
    definition: str
    queries: dict[str, str]


@dataclass(frozen=True)
class Targets:
    most_times_duckdb: float | None = None
    least_times_stock: float | None = None
    least_for_each: float | None = None
    runs_stock: bool = True


TARGETS = {
    "everyday": Targets(1.25, 8, 3),
    "wordings": Targets(),
    # Stock takes hours over a RANGE frame that covers 150,000 rows.
    "h2o": Targets(1, runs_stock=False),
}


def read_suite(name: str, rows: int = FULL_ROWS) -> Suite:
    parts = re.findall(
        r"^-- (?:table|query): (.*?)\n(.*?);$",
        (FOLDER / f"{name}.sql").read_text(),
        re.MULTILINE | re.DOTALL,
    )
    (table_name, definition), *queries = parts
    definition = re.sub(
        r"(generate_series\(1[^,]*, )(\d+)",
        lambda match: f"{match[1]}{int(match[2]) * rows // FULL_ROWS}",
        definition,
    )
    return Suite(table_name, definition, dict(queries))


def our_seconds(ours: Measurement) -> str:
    return seconds(ours) + (" (WindowAgg)" if "WindowAgg" in ours.plan else "")


def run(name: str, context: Context) -> str:
    server, targets = context.server, TARGETS[name]
    suite = read_suite(name, context.rows)
    server.table(suite.table, suite.definition)
    rows, slower, faster = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        copy = peers.copy_table(server, suite.table, Path(folder))
        for query, sql in context.chosen(suite.queries).items():
            stock = server.stock(query, sql) if targets.runs_stock else None
            ours = server.wrangle(query, sql)
            duckdb = peers.measure_duckdb(query, copy, sql)
            require_same_answer(ours, stock, duckdb)
            slower.append(ours.seconds / duckdb.seconds)
            if stock:
                faster.append(stock.seconds / ours.seconds)
            rows.append(
                [
                    query,
                    seconds(stock) if stock else "",
                    our_seconds(ours),
                    seconds(duckdb),
                    times(faster[-1]) if stock else "",
                    times(slower[-1]),
                    megabytes(ours),
                ]
            )
    if not rows:
        return "No query was chosen."

    def summary(title: str, stock: str, duckdb: str) -> list[str]:
        return [title, "", "", "", stock, duckdb, ""]

    mean_slower = at_most(geometric_mean(slower), targets.most_times_duckdb)
    mean_faster = (
        at_least(geometric_mean(faster), targets.least_times_stock) if faster else ""
    )
    worst = at_least(min(faster), targets.least_for_each) if faster else ""
    header = ["Query", "Stock", "wrangle", "DuckDB", "Speed-up", "Times DuckDB's", "MB"]
    return "Seconds:\n\n" + table(
        header,
        [
            *rows,
            summary("geometric mean", mean_faster, mean_slower),
            summary("worst", worst, times(max(slower))),
        ],
    )
