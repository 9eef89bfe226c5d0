"""Each node, step and refresh takes far more rows than its memory holds, gives
the right answer, and could be cancelled within a second at any moment.

The program "capped" starts the server. ROWS is the table's size, a multiple of
100,000, and ONLY is a regular expression that picks cases by name.
"""

import os
import re

import harness
from session import CANCEL_BOUND, Session, finish, leftovers, run_watched, sqlstate

ROWS = int(os.environ.get("ROWS", "10000000"))
ONLY = os.environ.get("ONLY", "")
DAYS = 1000
IDS = ROWS // DAYS
FIFTH = ROWS // 5
LAST = ROWS - 1

# Every column follows from n, so each result has a formula.
SETUP = f"""
CREATE FUNCTION note(n int) RETURNS text IMMUTABLE PARALLEL SAFE RETURN (n + 1000000000)::text;
CREATE FUNCTION total(low int8, high int8) RETURNS int8 IMMUTABLE PARALLEL SAFE
    RETURN (greatest(low, 0) + least(high, {LAST})) * (least(high, {LAST}) - greatest(low, 0) + 1) / 2;
CREATE TABLE t AS
SELECT n, n % {IDS} AS id, date '2020-01-01' + n / {IDS} AS date, note(n), n / {FIFTH} AS fifth
FROM (SELECT generate_series({LAST}, 0, -1) AS n) s;
CREATE UNIQUE INDEX ON t (id, date);
VACUUM ANALYZE t;
-- The planner expects only 200 values of k.
CREATE VIEW misjudged AS SELECT *, n / 20 AS k FROM t OFFSET 0;
"""

OWN_FIFTH = f"total(fifth * {FIFTH}, (fifth + 1) * {FIFTH} - 1)"
AROUND = f"BETWEEN {FIFTH} PRECEDING AND {FIFTH} FOLLOWING"
TO_THE_END = "BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING"

# A call over the one partition, and its result
WINDOWS = {
    "sum(n) OVER (ORDER BY n ROWS 6 PRECEDING)": "total(n - 6, n)",
    f"sum(n) OVER (ORDER BY n ROWS {AROUND})": f"total(n - {FIFTH}, n + {FIFTH})",
    f"sum(n) OVER (ORDER BY n RANGE {AROUND} EXCLUDE CURRENT ROW)": f"total(n - {FIFTH}, n + {FIFTH}) - n",
    f"sum(n) OVER (ORDER BY n ROWS {TO_THE_END})": f"total(n, {LAST})",
    "sum(n) OVER (ORDER BY fifth)": f"total(0, (fifth + 1) * {FIFTH} - 1)",
    "sum(n) OVER (ORDER BY fifth GROUPS 1 PRECEDING EXCLUDE TIES)": f"n + sign(fifth)::int * total((fifth - 1) * {FIFTH}, fifth * {FIFTH} - 1)",
    f"count(*) OVER (ORDER BY n / 2 GROUPS {AROUND} EXCLUDE GROUP)": f"2 * (least(n / 2, {FIFTH}) + least(({LAST} - n) / 2, {FIFTH}))",
    f"min(n) OVER (ORDER BY n ROWS {AROUND})": f"greatest(n - {FIFTH}, 0)",
    f"min(note) OVER (ORDER BY n RANGE {TO_THE_END})": "note",
    f"lead(note, {FIFTH}) OVER (ORDER BY n)": f"CASE WHEN fifth < 4 THEN note(n + {FIFTH}) END",
    f"last_value(n) OVER (ORDER BY note ROWS {AROUND})": f"least(n + {FIFTH}, {LAST})",
    "ntile(5) OVER (ORDER BY n)": "fifth + 1",
    "string_agg(note, '') OVER (ORDER BY n ROWS 1 PRECEDING)": "CASE WHEN n > 0 THEN note(n - 1) ELSE '' END || note",
    "wrangle.median(n) OVER (ORDER BY n ROWS 2 PRECEDING)": "CASE WHEN n < 2 THEN n / 2.0 ELSE n - 1 END",
    "wrangle.mode(note) OVER (ORDER BY n ROWS 2 PRECEDING)": "note(greatest(n - 2, 0))",
    "wrangle.time_avg(n, n) OVER (ORDER BY n ROWS 1 PRECEDING)": "greatest(n - 1, 0)",
}
TOTALS = {
    "sum(n) OVER ()": f"total(0, {LAST})",
    "sum(n) OVER (PARTITION BY fifth)": OWN_FIFTH,
    "max(note) OVER (PARTITION BY n / 2)": "note(n | 1)",
}
# Each id's rows lie all over the table, so all groups grow at once.
BY_ID = {
    "median(n)": f"id + {IDS} * {(DAYS - 1) / 2}",
    "mode(note)": "note(id)",
    "count_distinct(note)": f"{DAYS}",
    "time_avg(n, date)": f"id + {IDS} * {(DAYS - 2) / 2}",
}


def over(calls, node):
    return {
        call: (node, f"$$SELECT *, {call} AS r FROM t$$", f"r IS NOT DISTINCT FROM {right}", ROWS)
        for call, right in calls.items()
    }  # fmt: skip


def first_rows(call):
    return f"$$SELECT * FROM (SELECT *, {call} AS r FROM misjudged) s WHERE r = 1$$"


DELTAS = "wrangle.delta_kpi('t', kpis => 'n')"
DELTA_IS_RIGHT = f"delta_n IS NOT DISTINCT FROM CASE WHEN n >= {IDS} THEN {IDS} END"

# What the plan must show, SQL for the query's text, what is true of each row, and their number
QUERIES = {
    **over(WINDOWS, "WrangleWindow"),
    **over(TOTALS, "WrangleTotals"),
    "first rows of many groups": (
        "WrangleFirstRows",
        first_rows("row_number() OVER (PARTITION BY k ORDER BY note)"),
        "n % 20 = 0",
        ROWS // 20,
    ),
    "first rows that tie": (
        "WrangleFirstRows",
        first_rows("rank() OVER (PARTITION BY id ORDER BY fifth)"),
        "fifth = 0",
        FIFTH,
    ),
    "DISTINCT ON": (
        "Wrangle",
        "$$SELECT DISTINCT ON (n / 2) * FROM t ORDER BY n / 2, note$$",
        "n % 2 = 0",
        ROWS // 2,
    ),
    "GROUP BY": (
        "WranglePregroup",
        "$$SELECT n / 4 AS k, max(note), sum(n) FROM t GROUP BY 1$$",
        "max = note(4 * k + 3) AND sum = 16::int8 * k + 6",
        ROWS // 4,
    ),
    "more groups than expected": (
        "Wrangle",
        "$$SELECT k, wrangle.median(n), wrangle.count_distinct(note), wrangle.last(note, n) FROM misjudged GROUP BY k$$",
        "median = 20 * k + 9.5 AND count_distinct = 20 AND last = note(20 * k + 19)",
        ROWS // 20,
    ),
    "DISTINCT": ("WrangleAggregate", "$$SELECT DISTINCT note FROM t$$", "true", ROWS),
    **{
        f"{call} by id": ("", f"$$SELECT id, wrangle.{call} AS r FROM t GROUP BY id$$", f"r = {right}", IDS)
        for call, right in BY_ID.items()
    },
    "typed": ("", "wrangle.typed('t')", "note = n + 1000000000", ROWS),
    "resample": (
        "Wrangle",
        "wrangle.resample('t', 'first(n), time_avg(n), count(*)', grain => '2 days', origin => '2020-01-01')",
        f"first = id + (date - '2020-01-01') * {IDS} AND count = 2 AND time_avg BETWEEN first AND first + {IDS}",
        ROWS // 2,
    ),
    "asof_join": (
        "Wrangle",
        "wrangle.asof_join('t', 't', columns => 'n as m', exact => false)",
        f"m IS NOT DISTINCT FROM CASE WHEN n >= {IDS} THEN n - {IDS} END",
        ROWS,
    ),
    "a date filter": (
        "wrangle_filtered",
        f"format($$SELECT * FROM (%s) s WHERE date >= date '2020-01-01' + {DAYS - DAYS // 10}$$, {DELTAS})",
        DELTA_IS_RIGHT,
        ROWS // 10,
    ),
    "a recipe's join": (
        "",
        "wrangle.recipe('t', 'join with: t col: a = current_dataset.n, b = t.note row: current_dataset.n == t.n')",
        "b = note(a)",
        ROWS,
    ),
    "a recipe's pivot": (
        "",
        "wrangle.recipe('t', 'pivot col: fifth group: id value: COUNT()')",
        f"row_count_0 = {DAYS // 5} AND row_count_4 = {DAYS // 5}",
        IDS,
    ),
}  # fmt: skip

# Too few rows change for a refresh to recompute everything.
TOUCH = f"UPDATE t SET fifth = fifth WHERE n % 37 = 0 AND id < {IDS // 2}"
KEPT = {
    "by ranges": DELTAS,
    "by ids": "wrangle.delta_kpi('SELECT id + 0 AS id, date, n FROM t')",
}

MODES = {
    "serial": "SET max_parallel_workers_per_gather = 0",
    "parallel": "RESET max_parallel_workers_per_gather",
}


def tally(query, condition):
    return f"SELECT $q$SELECT count(*), bool_and(({condition}) IS TRUE) FROM ($q$ || {query} || ') s' \\gexec\n"


def try_case(name, session, other, script, right):
    answer, wait = run_watched(session, other, script)
    amiss = leftovers(session)
    harness.check(
        name,
        answer == right and wait <= CANCEL_BOUND and not amiss,
        f"{answer[:400]}\n{amiss}",
    )
    print(f"# {session.cpu_seconds():.1f} s; a cancel waits {wait:.2f} s at most")


with harness.database() as db, Session(db) as other:
    db.run(SETUP + f"ALTER DATABASE {db.name} SET client_min_messages = warning")
    answer = other.run("SELECT length(repeat('x', 70000000))")
    harness.check_equal("the cap holds", sqlstate(answer), "53200")

    for name, (mark, query, condition, count) in QUERIES.items():
        for mode, settings in MODES.items():
            if not re.search(ONLY, f"{name}, {mode}"):
                continue
            with Session(db) as session:
                session.run(f"SET wrangle.engine = 'all'; {settings}")
                script = tally(query, condition)
                if mark:
                    plan = session.run(script.replace("$q$SELECT", "$q$EXPLAIN SELECT"))
                    assert mark in plan, plan
                try_case(f"{name}, {mode}", session, other, script, f"{count}|t")

    check = tally("'TABLE kept'", DELTA_IS_RIGHT)
    for name, query in KEPT.items():
        if not re.search(ONLY, f"refresh {name}"):
            continue
        for what, script in {
            f"maintain for a refresh {name}": f"SELECT wrangle.maintain('kept', {query}) \\gset",
            f"a refresh {name}": f"{TOUCH}; SELECT wrangle.refresh('kept') \\gset",
        }.items():
            with Session(db) as session:
                try_case(what, session, other, f"{script}\n{check}", f"{ROWS}|t")
        db.run("DROP TABLE kept")
finish()
