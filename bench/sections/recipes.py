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


def run(context: Context) -> str:
    kpi = tables.kpi(context.server, context.rows)
    return f"On {context.rows:,} rows:\n\n" + table(
        ["Recipe", "Seconds", "Target"],
        [*planning(context, kpi), *running(context, kpi)],
    )
