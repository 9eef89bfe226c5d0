"""What parallel workers add to each main workload."""

import tables
from context import Context
from measure import require_same_answer
from report import engine_seconds, ratio, table
from workloads import WORKLOADS


def run(context: Context) -> str:
    server = context.server
    kpi = tables.kpi(server, context.rows)
    rows = []
    for name, workload in context.chosen(WORKLOADS).items():
        sql = workload.wrangle_sql(kpi)
        serial = server.wrangle(name, sql, serial=True)
        parallel = server.wrangle(name, sql)
        require_same_answer(serial, parallel)
        gain = (
            ratio(serial, parallel)
            if "Workers Planned" in parallel.plan
            else "no workers"
        )
        rows.append([name, engine_seconds(serial), engine_seconds(parallel), gain])
    return f"Seconds for {context.rows:,} rows:\n\n" + table(
        ["Workload", "Serial", "Default", "Gain"], rows
    )
