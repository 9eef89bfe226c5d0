"""median and its relatives: under a frame beside their rolling twins, and under
GROUP BY beside stock PostgreSQL.
"""

import tables
from context import Context
from measure import require_same_answer
from report import at_most, engine_seconds, ratio, seconds, table
from workloads import summed

MOST_TIMES_ROLLING = 1.25
PRECEDING = 99

# For each aggregate: its arguments, its target, and stock's way to say it.
CALLS = {
    "median": (
        "csat",
        MOST_TIMES_ROLLING,
        "percentile_cont(0.5) WITHIN GROUP (ORDER BY csat)",
    ),
    "count_distinct": ("visits", MOST_TIMES_ROLLING, "count(DISTINCT visits)"),
    "mode": ("visits", None, "mode() WITHIN GROUP (ORDER BY visits)"),
}


def run(context: Context) -> str:
    server = context.server
    kpi = tables.kpi(server, context.rows)
    framed = (
        f"{kpi} WINDOW w AS (PARTITION BY id ORDER BY date ROWS {PRECEDING} PRECEDING)"
    )
    grouped = f"{kpi} GROUP BY id"
    rows = []
    for name, (value, target, by_stock) in context.chosen(CALLS).items():
        call = f"wrangle.{name}({value})"
        twin = f"wrangle.rolling_{name}({value}, {PRECEDING}) OVER w"
        rolling = server.wrangle(f"rolling_{name}", summed([twin], framed))
        over = server.wrangle(f"{name} over", summed([f"{call} OVER w"], framed))
        require_same_answer(rolling, over)
        stock = server.stock(f"{name} by id", summed([by_stock], grouped))
        ours = server.wrangle(f"{name} by id", summed([call], grouped))
        require_same_answer(stock, ours)
        rows.append(
            [
                f"`{name}`",
                engine_seconds(over),
                seconds(rolling),
                at_most(over.seconds / rolling.seconds, target),
                seconds(ours),
                seconds(stock),
                ratio(stock, ours),
            ]
        )
    header = ["Aggregate", f"Over {PRECEDING + 1} rows", "`rolling_*`", "Times that"]
    return f"Seconds for {context.rows:,} rows:\n\n" + table(
        [*header, "`GROUP BY id`", "Stock", "Speed-up"], rows
    )
