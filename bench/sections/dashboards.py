"""The last 30 days of a view, against the whole view."""

import tables
from context import Context
from measure import require_same_answer
from report import at_least, seconds, table
from server import Settings

# Each view's step, and the column that the query adds up.
VIEWS = {
    "`delta_kpi`": ("wrangle.delta_kpi('{}', kpis => 'revenue')", "delta_revenue"),
    "28-day rolling sum": (
        "wrangle.partition('{}', 'sum(revenue) AS total', 'id', 'date', 'rows 27 preceding')",
        "total",
    ),
    "`delta_kpi` over `resample`": (
        "wrangle.delta_kpi(wrangle.resample('{}', 'sum(revenue) AS revenue'))",
        "delta_revenue",
    ),
}
TARGETS = {"Index": 10, "No index": 3}
RECENT = f"date >= date '2022-01-01' + {tables.DAYS - 30}"


def run(context: Context) -> str:
    server = context.server
    rows: list[list[str]] = []
    for number, (label, target) in enumerate(TARGETS.items()):
        source = tables.daily(server, context.rows, has_index=label == "Index")
        for name, (step, column) in context.chosen(VIEWS).items():
            view = f"dashboard_{number}_{len(rows)}"
            server.execute(
                f"SELECT wrangle.create_view('{view}', {step.format(source)})"
            )
            total = f"SELECT sum({column})"
            whole = server.measure(
                f"{name}, whole",
                f"{total} FILTER (WHERE {RECENT}) FROM {view}",
                Settings("auto"),
            )
            recent = server.measure(
                f"{name}, 30 days",
                f"{total} FROM {view} WHERE {RECENT}",
                Settings("auto"),
            )
            require_same_answer(whole, recent)
            server.execute(f"DROP VIEW {view}")
            gain = at_least(whole.seconds / recent.seconds, target)
            rows.append([name, label, seconds(whole), seconds(recent), gain])
    return f"Seconds for {context.rows:,} rows:\n\n" + table(
        ["View", "Table", "Whole view", "Last 30 days", "Times faster"], rows
    )
