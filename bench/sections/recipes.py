"""How long recipes take to compile and plan, and to run."""

from collections.abc import Iterator
from functools import partial

import tables
from context import Context
from measure import Answer, fastest, measure, progress, require_same_answer
from report import engine_seconds, ratio, seconds, table, verdict
from server import Server, Settings
from workloads import BY_DATE, summed

RECIPE = "SELECT wrangle.recipe(%s, %s)"
PLAN_SECONDS = 1
TIMES_BY_HAND = 1.2
ROUNDS = 3  # the margin is within the noise, so the queries take turns

# A kind of step for each of five, so that columns come and go.
MIXED = (
    "window value: prev(visits, 1) group: id order: date",
    "rename col: window to: 'before'",
    "derive value: if(visits > before, visits - before, 0) as: 'gain'",
    "set col: csat value: csat + gain",
    "drop col: before, gain",
)
LONG_RECIPES = {
    "500_steps": "\n".join(MIXED * 100),
    "500_windows": "\n".join(
        ["set col: visits value: prev(visits, 1) group: id order: date"] * 500
    ),
    "500_new_columns": "\n".join(
        ["derive value: visits as: 'c0'"]
        + [
            f"derive value: prev(c{i}, 1) group: id order: date as: 'c{i + 1}'"
            for i in range(499)
        ]
    ),
    "100_looks": "\n".join(["set col: cust value: MERGE([RIGHT(cust, 3) + 1])"] * 100),
    "60_doublings": "\n".join(["set col: csat value: csat + csat"] * 60),
}

REBATES = """
window value: prev(visits, 1) group: id order: date
window value: prev(visits, 2) group: id order: date
rename col: window to: 'visits_1'
rename col: window1 to: 'visits_2'
derive value: if(visits >= 1.2 * (visits_1 + visits_2), 'send rebate',
                 if(visits <= 1.2 * (visits_1 + visits_2), 'send coupon', 'send holiday card'))
       as: 'action'
drop col: visits_1, visits_2
"""
REBATES_BY_HAND = """
SELECT CASE WHEN visits >= 1.2 * (visits_1 + visits_2) THEN 'send rebate'
            WHEN visits <= 1.2 * (visits_1 + visits_2) THEN 'send coupon'
            ELSE 'send holiday card' END AS action
FROM (SELECT visits, wrangle.prev_value(visits, 1) OVER w AS visits_1,
                     wrangle.prev_value(visits, 2) OVER w AS visits_2
      FROM {table} WINDOW w AS ({window})) previous
"""

REPORT_ROWS = 1_000_000
CHANNELS = ("mail", "phone", "shop", "web")
REPORT = """
join with: {stores} type: inner
     col: region = {stores}.region, channel = current_dataset.channel,
          units = current_dataset.units, price = current_dataset.price
     row: current_dataset.store == {stores}.store
derive value: units * price as: 'revenue'
groupby group: region, channel value: SUM(revenue) type: agg
pivot col: channel group: region value: SUM(sum_revenue)
"""
REPORT_BY_HAND = """
SELECT region, {columns}
FROM (SELECT region, channel, sum(units{cast} * price{cast}) AS revenue
      FROM {sales} JOIN {stores} USING (store) GROUP BY 1, 2) grouped
GROUP BY 1
"""


def compile_and_plan(server: Server, source: str, script: str) -> Answer:
    (sql,) = server.row(RECIPE, [source, script])
    return server.row(f"EXPLAIN {sql}")


def planning(context: Context, kpi: str) -> Iterator[list[str]]:
    server = context.server
    server.configure(Settings("auto"))
    for name, script in context.chosen(LONG_RECIPES).items():
        job = partial(compile_and_plan, server, kpi, script)
        result = progress(name, partial(measure, job, server.memory))
        met = verdict(result.seconds < PLAN_SECONDS)
        yield [f"{name}: compile and plan", seconds(result), f"{PLAN_SECONDS} s {met}"]


def running(context: Context, kpi: str) -> Iterator[list[str]]:
    server = context.server
    for name, script in context.chosen({"rebates": REBATES}).items():
        (compiled,) = server.row(RECIPE, [kpi, script])
        same_sql = REBATES_BY_HAND.format(table=kpi, window=f"{BY_DATE}, ctid")
        ties_open = REBATES_BY_HAND.format(table=kpi, window=BY_DATE)
        queries = {
            f"{name} as a recipe": compiled,
            f"{name} by hand": same_sql,
            f"{name} by hand, ties left open": ties_open,
        }
        rounds = [
            [
                server.wrangle(
                    label, summed(["octet_length(action)"], f"({sql}\n) result")
                )
                for label, sql in queries.items()
            ]
            for _ in range(ROUNDS)
        ]
        recipe, same, simpler = map(fastest, zip(*rounds, strict=True))
        require_same_answer(recipe, same, simpler)
        met = verdict(recipe.seconds / same.seconds <= TIMES_BY_HAND)
        yield [f"{name}: recipe", engine_seconds(recipe), ""]
        yield [
            f"{name}: the same SQL by hand",
            engine_seconds(same),
            f"the recipe takes {ratio(recipe, same)} ({TIMES_BY_HAND}x {met})",
        ]
        yield [
            f"{name}: by hand, without the tie-break",
            engine_seconds(simpler),
            f"the recipe takes {ratio(recipe, simpler)}",
        ]


def report_tables(server: Server, cast: str) -> tuple[str, str]:
    """Sales and their stores, with "cast" after each column that is not text."""
    kind = "text" if cast else "typed"
    channels = f"(ARRAY{list(CHANNELS)})[1 + i % {len(CHANNELS)}]"
    sales = server.table(
        f"sales_{kind}",
        f"""
        SELECT (1 + random() * 999)::int{cast} AS store, {channels} AS channel,
               (random() * 20)::int{cast} AS units,
               round((random() * 100)::numeric, 2){cast} AS price
        FROM generate_series(1, {REPORT_ROWS}) i""",
    )
    stores = server.table(
        f"stores_{kind}",
        f"SELECT i{cast} AS store, 'R' || i % 50 AS region FROM generate_series(1, 1000) i",
    )
    return sales, stores


def reports(context: Context) -> Iterator[list[str]]:
    server = context.server
    names = [f"sum_sum_revenue_{channel}" for channel in CHANNELS]
    columns = ", ".join(
        f"sum(revenue) FILTER (WHERE channel = '{channel}') AS {name}"
        for channel, name in zip(CHANNELS, names, strict=True)
    )
    for name, is_text in context.chosen({"report": False, "text_report": True}).items():
        sales, stores = report_tables(server, "::text" if is_text else "")
        write = partial(server.row, RECIPE, [sales, REPORT.format(stores=stores)])
        queries = {
            f"{name} as a recipe": write()[0],
            f"{name} by hand": REPORT_BY_HAND.format(
                columns=columns,
                cast="::numeric" if is_text else "",
                sales=sales,
                stores=stores,
            ),
        }
        rounds = [
            [
                server.wrangle(label, summed(names, f"({sql}\n) result"))
                for label, sql in queries.items()
            ]
            for _ in range(ROUNDS)
        ]
        recipe, by_hand = map(fastest, zip(*rounds, strict=True))
        require_same_answer(recipe, by_hand)
        compiling = progress(name, partial(measure, write, server.memory))
        met = verdict(recipe.seconds / by_hand.seconds <= TIMES_BY_HAND)
        yield [f"{name}: compile", seconds(compiling), ""]
        yield [f"{name}: recipe", seconds(recipe), ""]
        yield [
            f"{name}: by hand",
            seconds(by_hand),
            f"the recipe takes {ratio(recipe, by_hand)} ({TIMES_BY_HAND}x {met})",
        ]


def run(context: Context) -> str:
    kpi = tables.kpi(context.server, context.rows)
    return f"On {context.rows:,} rows:\n\n" + table(
        ["Recipe", "Seconds", "Target"],
        [*planning(context, kpi), *running(context, kpi), *reports(context)],
    )
