"""fill_forward beside the extra_window_functions extension."""

import tables
from context import Context
from measure import require_same_answer
from report import engine_seconds, ratio, seconds, table
from workloads import summed

PEER = "extra_window_functions"


def run(context: Context) -> str:
    server = context.server
    if not server.row("SELECT 1 FROM pg_available_extensions WHERE name = %s", [PEER]):
        return f"Not measured: this PostgreSQL lacks {PEER}."
    server.execute(f"CREATE EXTENSION IF NOT EXISTS {PEER}")

    # The other extension is quadratic in a run of blanks, so these stay short.
    cases = {
        "scattered": ("a fifth, scattered", "patchy", context.rows // 5),
        "short_run": ("one run", "gap", context.rows // 2500),
        "long_run": ("one run", "gap", context.rows // 250),
    }
    rows = []
    for name, (blanks, column, length) in context.chosen(cases).items():
        source = f"{tables.series(server, length)} WINDOW w AS (ORDER BY t)"
        theirs = server.stock(
            f"{name}, {PEER}",
            summed([f"coalesce({column}, lag_ignore_nulls({column}) OVER w)"], source),
        )
        ours = server.wrangle(
            name, summed([f"wrangle.fill_forward({column}) OVER w"], source)
        )
        require_same_answer(theirs, ours)
        rows.append(
            [
                blanks,
                f"{length:,}",
                seconds(theirs),
                engine_seconds(ours),
                ratio(theirs, ours),
            ]
        )
    return "Seconds for one series:\n\n" + table(
        ["Blanks", "Rows", "`lag_ignore_nulls`", "`fill_forward`", "Speed-up"], rows
    )
