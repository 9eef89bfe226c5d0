"""The engine on ten times the main table."""

import math

import tables
from context import Context
from measure import require_same_answer
from report import engine_seconds, megabytes, table, times, verdict
from server import WORK_MEMS
from workloads import WORKLOADS

NAMES = ("prev", "delta", "rolling_max", "order")


def run(context: Context) -> str:
    server = context.server
    few, many = context.rows, context.rows * 10
    n_log_n = many * math.log(many) / (few * math.log(few))
    rows = []
    for name, workload in context.chosen({n: WORKLOADS[n] for n in NAMES}).items():
        largest = []
        for work_mem in WORK_MEMS:
            small, large = (
                server.wrangle(
                    f"{name} on {n}",
                    workload.wrangle_sql(tables.kpi(server, n)),
                    work_mem,
                )
                for n in (few, many)
            )
            largest.append(large)
            growth = large.seconds / small.seconds
            rows.append(
                [
                    name,
                    work_mem,
                    engine_seconds(small),
                    engine_seconds(large),
                    f"{times(growth)} ({verdict(growth <= n_log_n)})",
                    megabytes(large),
                ]
            )
        require_same_answer(*largest)
    return (
        f"Seconds. The target is n log n, which allows {times(n_log_n)}:\n\n"
        + table(
            [
                "Workload",
                "`work_mem`",
                f"{few:,} rows",
                f"{many:,} rows",
                "Growth",
                "Peak MB",
            ],
            rows,
        )
    )
