#!/usr/bin/env python3
"""Input past each limit of docs/limits.md is refused quickly, in little memory."""

import harness
from session import Session, finish, leftovers

CPU_SECONDS = 2
MEGABYTES = 100

SETUP = """
CREATE TABLE t AS SELECT 1 AS id, date '2024-01-01' AS date, 1 AS v;
CREATE TABLE far_apart AS TABLE t UNION ALL VALUES (1, date '5874897-12-31', 2);
CREATE TABLE unending AS TABLE t UNION ALL VALUES (1, date 'infinity', 2);
SELECT format('CREATE TABLE wide (%s)', string_agg(format('column_with_a_rather_long_name_%s int', i), ', '))
FROM generate_series(1, 1600) i \\gexec
CREATE VIEW series AS
SELECT i, timestamp '2000-01-01' + i * interval '1 second' AS at, CASE WHEN i = 1 THEN 1 END AS once
FROM (SELECT generate_series(1, 400000::int8) AS i) s;
"""


def recipe(script, source="t"):
    return f"SELECT wrangle.recipe('{source}', {script}, ties => 'ctid')"


def holding(call, engine, source="series"):
    return f"""SET wrangle.state_mem = '1MB'; SET wrangle.engine = {engine};
        SELECT count(r) FROM (SELECT {call} OVER () r FROM {source}) s"""


# The script, and what its error must say
REFUSALS = {
    "k past an integer": (
        "SELECT wrangle.prev(v, 2147483648) OVER () FROM t",
        "does not exist",
    ),
    "preceding past an integer": (
        "SELECT wrangle.rolling_sum(v, 2147483648) OVER () FROM t",
        "does not exist",
    ),
    "columns of a result": (
        "SELECT wrangle.partition('wide', 'count(*) as n')",
        "more than 1600 columns",
    ),
    "calls in a partition": (
        "SELECT wrangle.partition('t', string_agg('count(*) as n' || i, ',')) FROM generate_series(1, 100000) i",
        "more than 1600",
    ),
    "order keys": (
        "SELECT wrangle.order_by('t', repeat('v, ', 1000000) || 'v')",
        "more than 1600 keys",
    ),
    "a column's name": (
        "SELECT wrangle.partition('t', 'count(*) as ' || repeat('n', 64))",
        "longer than 63 bytes",
    ),
    "a view's name": (
        "SELECT wrangle.create_view(repeat('n', 64), 'TABLE t')",
        "longer than 63 bytes",
    ),
    "digits": (
        "SELECT wrangle.delta_kpi('t', digits => 2147483647)",
        "between -1000 and 1000",
    ),
    "a deep expression": (
        "SELECT wrangle.keep('t', 'v > 0' || repeat(' + 1', 100000))",
        "stack depth limit",
    ),
    "rows of fill_gaps": (
        "SELECT wrangle.fill_gaps('far_apart') \\gexec\n",
        "more than 10000000 rows",
    ),
    "periods of resample": (
        "SELECT wrangle.resample('far_apart', 'count(*)') \\gexec\n",
        "more than 10000000 rows",
    ),
    "an infinite date in fill_gaps": (
        "SELECT wrangle.fill_gaps('unending') \\gexec\n",
        "infinity",
    ),
    "a recipe's size": (recipe("repeat(' ', 50000000)"), "longer than 256 kB"),
    "a recipe's steps": (
        recipe(r"repeat(E'sort order: id\n', 10000)"),
        "more than 1000 steps",
    ),
    "a formula's parentheses": (
        recipe("'keep row: ' || repeat('(', 200000)"),
        "more than 250 deep",
    ),
    "a formula's operators": (
        recipe("'derive value: id' || repeat('+1', 100000)"),
        "more than 250 deep",
    ),
    "a recipe's operations": (
        recipe(r"repeat(E'set col: * value: $col + 1\n', 1000)", "wide"),
        "100000 operations",
    ),
    "a recipe's keys": (
        recipe("'sort order: id' || repeat(', id + 1', 1000)"),
        "more than 250 keys",
    ),
    "a recipe's k": (
        recipe("'window value: ROLLINGKTHLARGEST(v, 1001) order: id'"),
        "1000",
    ),
    "a recipe's columns": (
        recipe("'derive value: 1'", "wide"),
        "more than 1600 columns",
    ),
    "a recipe's values at once": (
        recipe(r"E'set col: * value: PREV($col, 1)\nkeep row: ISNULL([*])'", "wide"),
        "more than 1664 values",
    ),
    "a recipe's SQL": (
        recipe(r"repeat(E'keep row: ROWNUMBER() > 0\n', 500)", "wide"),
        "more than 8 MB",
    ),
}

for call in (
    "prev(i, 2147483647)",
    "delta(i::numeric, 2147483647)",
    "prev_period(i, at, 'second', '1000 years')",
    "fill_backward_by(once, at, '1000 years')",
    "interpolate(once, i)",
    "rolling_sum(i, 2147483647)",
    "rolling_min(i, 2147483647)",
    "rolling_median(i, -1)",
    "rolling_count_distinct(i::text, -1)",
    "rolling_kth_largest(i, 2147483647, -1)",
    "rolling_mode_by(i, at, '1000 years')",
    "rolling_list(i, -1, -1)",
):
    for engine in ("auto", "off"):
        REFUSALS[f"state of {call}, engine {engine}"] = (
            holding(f"wrangle.{call}", engine),
            "wrangle.state_mem (1024kB)",
        )

with harness.database() as db:
    db.run(SETUP)
    for name, (script, complaint) in REFUSALS.items():
        with Session(db) as session:
            session.cap_memory(MEGABYTES)
            answer = session.run(f"SET statement_timeout = '1min'; {script}")
            spent, amiss = session.cpu_seconds(), leftovers(session)
            harness.check(
                name,
                "ERROR:" in answer
                and complaint in answer
                and spent <= CPU_SECONDS
                and not amiss,
                f"after {spent:.2f} s: {answer[:400]}\n{amiss}",
            )
finish()
