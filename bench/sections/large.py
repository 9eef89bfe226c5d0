"""The engine on ten times the main table."""

import tables
from context import Context
from report import at_most, engine_seconds, megabytes, table
from workloads import WORKLOADS

NAMES = ("prev", "delta", "rolling_max", "order")
MOST_GROWTH = 13


def run(context: Context) -> str:
    server = context.server
    few, many = context.rows, context.rows * 10
    rows = []
    for name, workload in context.chosen({n: WORKLOADS[n] for n in NAMES}).items():
        small, large = (
            server.wrangle(
                f"{name} on {n}", workload.wrangle_sql(tables.kpi(server, n))
            )
            for n in (few, many)
        )
        growth = at_most(large.seconds / small.seconds, MOST_GROWTH)
        rows.append(
            [
                name,
                engine_seconds(small),
                engine_seconds(large),
                growth,
                megabytes(large),
            ]
        )
    return "Seconds:\n\n" + table(
        ["Workload", f"{few:,} rows", f"{many:,} rows", "Growth", "Peak MB"], rows
    )
