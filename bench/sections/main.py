"""The main workloads on stock PostgreSQL, wrangle, DuckDB and Polars."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import chart
import peers
import tables
from context import Context
from measure import Measurement, require_same_answer
from report import at_most, engine_seconds, megabytes, ratio, seconds, table, times
from server import Server
from workloads import SCAN, WORKLOADS, Workload

MOST_TIMES_DUCKDB, MOST_FOR_EACH, MOST_TIMES_POLARS = 0.7, 1.25, 0.85


@dataclass(frozen=True)
class Result:
    stock: Measurement | None
    wrangle: Measurement
    duckdb: Measurement
    polars: Measurement


def measure_workload(
    server: Server, kpi: str, copy: Path, workload: Workload
) -> Result:
    name = workload.name
    result = Result(
        server.stock(name, workload.standard_sql(kpi)) if workload.stock_can else None,
        server.wrangle(name, workload.wrangle_sql(kpi)),
        peers.measure_duckdb(name, copy, workload.standard_sql(kpi)),
        peers.measure_polars(copy, workload),
    )
    require_same_answer(*vars(result).values())
    return result


def summary_rows(results: dict[str, Result]) -> list[list[str]]:
    values = results.values()
    stock = [r.stock.seconds / r.wrangle.seconds for r in values if r.stock]
    duckdb = [r.wrangle.seconds / r.duckdb.seconds for r in values]
    polars = [r.wrangle.seconds / r.polars.seconds for r in values]
    return [
        [
            *("geometric mean", "", "", "", ""),
            times(geometric_mean(stock)) if stock else "",
            at_most(geometric_mean(duckdb), MOST_TIMES_DUCKDB),
            at_most(geometric_mean(polars), MOST_TIMES_POLARS),
        ],
        [
            *("worst", "", "", "", ""),
            times(min(stock)) if stock else "",
            at_most(max(duckdb), MOST_FOR_EACH),
            times(max(polars)),
        ],
    ]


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

    header = ["Workload", "Stock", "wrangle", "DuckDB", "Polars"]
    rows = [
        [
            name,
            seconds(r.stock),
            engine_seconds(r.wrangle),
            seconds(r.duckdb),
            seconds(r.polars),
            ratio(r.stock, r.wrangle),
            ratio(r.wrangle, r.duckdb),
            ratio(r.wrangle, r.polars),
        ]
        for name, r in results.items()
    ]
    return "\n\n".join(
        [
            f"Seconds for {context.rows:,} rows. A scan alone takes {seconds(scan)}.",
            table(
                [*header, "Speed-up", "Times DuckDB's", "Times Polars's"],
                [*rows, *summary_rows(results)],
            ),
            "Peak memory in MB, beyond the data:",
            table(
                header,
                ([n, *map(megabytes, vars(r).values())] for n, r in results.items()),
            ),
        ]
    )
