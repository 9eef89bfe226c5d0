"""delta_kpi on text against the same table with types, the look included."""

import tables
from context import Context
from measure import Answer, Measurement, measure, progress, require_same_answer
from report import figure, ratio, seconds, table, verdict
from server import Server, Settings
from workloads import summed

MOST_TIMES_TYPED = 2.5
MOST_SECONDS_FOR_WORDS = 0.05

# How each case spells the date and the KPI.
SPELLINGS = {
    "2022-01-31, 1234.50": ("date::text", "revenue::text"),
    "31/01/2022, 1.234,50": (
        "to_char(date, 'DD/MM/YYYY')",
        "translate(to_char(revenue, 'FM9,990.00'), ',.', '.,')",
    ),
    "Jan 31, 2022, $1,234.50": (
        "to_char(date, 'Mon FMDD, YYYY')",
        "to_char(revenue, 'FM\"$\"9,990.00')",
    ),
}


def call_and_run(server: Server, source: str) -> Measurement:
    def job() -> Answer:
        (sql,) = server.row(f"SELECT wrangle.delta_kpi('{source}', kpis => 'revenue')")
        return server.row(summed(["delta_revenue"], f"({sql}\n) step"))

    server.configure(Settings("auto"))
    return progress(f"delta_kpi on {source}", lambda: measure(job, server.memory))


def run(context: Context) -> str:
    server = context.server
    kpi = tables.kpi(server, context.rows)

    def copy(name: str, date: str, revenue: str) -> str:
        return server.table(
            f"{name}_{context.rows}",
            f"SELECT id, {date} AS date, {revenue} AS revenue FROM {kpi}",
        )

    typed = call_and_run(server, copy("typed", "date", "revenue"))
    rows = [["date, numeric", seconds(typed), "", ""]]
    for number, (name, spelling) in enumerate(SPELLINGS.items()):
        text = call_and_run(server, copy(f"text{number}", *spelling))
        require_same_answer(typed, text)
        met = text.seconds <= MOST_TIMES_TYPED * typed.seconds
        rows.append([name, seconds(text), ratio(text, typed), verdict(met)])

    look = measure(
        lambda: server.row(f"SELECT wrangle.order_by('{kpi}', 'cust')"), server.memory
    )
    return (
        f"Seconds for {context.rows:,} rows:\n\n"
        + table(
            [
                "Date and KPI",
                "Call and query",
                "Times typed",
                f"At most {MOST_TIMES_TYPED}",
            ],
            rows,
        )
        + f"\n\nCalling a step on a text key of plain words takes {figure(look.seconds * 1000)} ms"
        f" (at most {MOST_SECONDS_FOR_WORDS * 1000:.0f}: {verdict(look.seconds <= MOST_SECONDS_FOR_WORDS)})."
    )
