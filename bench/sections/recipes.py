"""How long recipes take to compile and plan, and to run."""

from collections.abc import Iterator
from functools import partial

import tables
from context import Context
from measure import Answer, measure, progress, require_same_answer
from report import engine_seconds, seconds, table, times, verdict
from server import Server, Settings
from workloads import BY_DATE, summed

RECIPE = "SELECT wrangle.recipe(%s, %s)"
PLAN_SECONDS = 1
TIMES_BY_HAND = 1.2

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
REBATES_BY_HAND = f"""
SELECT CASE WHEN visits >= 1.2 * (visits_1 + visits_2) THEN 'send rebate'
            WHEN visits <= 1.2 * (visits_1 + visits_2) THEN 'send coupon'
            ELSE 'send holiday card' END AS action
FROM (SELECT visits, wrangle.prev_value(visits, 1) OVER w AS visits_1,
                     wrangle.prev_value(visits, 2) OVER w AS visits_2
      FROM {{}} WINDOW w AS ({BY_DATE})) previous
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
        by_hand, recipe = (
            server.wrangle(label, summed(["octet_length(action)"], f"({sql}\n) result"))
            for label, sql in (
                (f"{name} by hand", REBATES_BY_HAND.format(kpi)),
                (f"{name} as a recipe", compiled),
            )
        )
        require_same_answer(by_hand, recipe)
        cost = recipe.seconds / by_hand.seconds
        yield [f"{name}: SQL by hand", engine_seconds(by_hand), ""]
        yield [
            f"{name}: recipe",
            engine_seconds(recipe),
            f"{times(cost)} ({TIMES_BY_HAND}x {verdict(cost <= TIMES_BY_HAND)})",
        ]


def run(context: Context) -> str:
    kpi = tables.kpi(context.server, context.rows)
    return f"On {context.rows:,} rows:\n\n" + table(
        ["Recipe", "Seconds", "Target"],
        [*planning(context, kpi), *running(context, kpi)],
    )
