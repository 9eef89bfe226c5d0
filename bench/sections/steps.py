"""The SQL that the steps write, against the same job by hand on stock."""

import tables
from context import Context
from measure import require_same_answer
from report import engine_seconds, ratio, seconds, table
from workloads import AGGREGATES, KPIS, ORDER_KEYS, WORKLOADS, summed

COMPUTE = ", ".join(f"{name}(csat) as {name}_csat" for name in AGGREGATES)

# For each workload: the step, its arguments after the source, the columns to sum.
STEPS = {
    "delta": ("delta_kpi", "'id', 'date'", [f"delta_{kpi}" for kpi in KPIS]),
    "partition": (
        "partition",
        f"'{COMPUTE}', 'id'",
        [f"{name}_csat" for name in AGGREGATES],
    ),
    "order": ("order_by", f"'{ORDER_KEYS}'", ["csat"]),
}


def run(context: Context) -> str:
    server = context.server
    kpi = tables.kpi(server, context.rows)
    rows = []
    for name, (step, arguments, columns) in context.chosen(STEPS).items():
        (written,) = server.row(f"SELECT wrangle.{step}('{kpi}', {arguments})")
        sql = summed(columns, f"({written}\n) step")
        stock = server.stock(name, WORKLOADS[name].standard_sql(kpi))
        ours = server.wrangle(f"step {step}", sql)
        require_same_answer(stock, ours)
        rows.append([step, seconds(stock), engine_seconds(ours), ratio(stock, ours)])
    return f"Seconds for {context.rows:,} rows:\n\n" + table(
        ["Step", "Stock, by hand", "Step", "Speed-up"], rows
    )
