"""What parallel workers add to each main workload."""

import tables
from context import Context
from measure import require_same_answer
from report import engine_seconds, ratio, table
from server import WORK_MEMS
from workloads import WORKLOADS


def run(context: Context) -> str:
    server = context.server
    kpi = tables.kpi(server, context.rows)
    rows = []
    for name, workload in context.chosen(WORKLOADS).items():
        sql = workload.wrangle_sql(kpi)
        row = [name]
        for work_mem in WORK_MEMS:
            serial = server.wrangle(name, sql, work_mem, serial=True)
            parallel = server.wrangle(name, sql, work_mem)
            require_same_answer(serial, parallel)
            gain = ratio(serial, parallel)
            row += [
                engine_seconds(serial),
                engine_seconds(parallel),
                gain if "Workers Planned" in parallel.plan else "no workers",
            ]
        rows.append(row)
    titles = [t for m in WORK_MEMS for t in (f"Serial, {m}", f"Default, {m}", "Gain")]
    return f"Seconds for {context.rows:,} rows:\n\n" + table(
        ["Workload", *titles], rows
    )
