#!/usr/bin/env python3
"""A connection's memory stays flat over many queries, rescans and partitions."""

import harness
from session import Session, finish

REPEATS = 100_000
PARTITIONS = 10_000_000

# A leak of the smallest allocation for each repeat would be three times this.
GROWTH = 512 * 1024

# One function for each kind of state, on values that are passed by reference
CALLS = """concat(wrangle.prev(note) OVER w, wrangle.delta(amount) OVER w, wrangle.interpolate(amount, n) OVER w,
    wrangle.delta_period(amount, day, 'day') OVER w, wrangle.fill_backward_by(note, day, '1 month') OVER w,
    wrangle.rolling_median(amount, 1, 1) OVER w, wrangle.rolling_mode_by(note, day, '2 days') OVER w,
    wrangle.rolling_stddev_pop(amount, 1) OVER w, wrangle.rolling_max(note, 1) OVER w)"""

SETUP = """
CREATE TABLE t AS SELECT n, date '2024-01-01' + n AS day, nullif(n, 2) * 1.5 AS amount, 'note ' || nullif(n, 2) AS note
FROM generate_series(1, 3) n;
CREATE FUNCTION held() RETURNS numeric VOLATILE RETURN (SELECT sum(total_bytes) FROM pg_backend_memory_contexts);
"""


def growth_in(rows, total):
    """Measures while the query runs: at row number i a tenth of the way, and at the end."""
    return f"""SELECT max(bytes) FILTER (WHERE i = {total}) - max(bytes) FILTER (WHERE i < {total})
        FROM (SELECT i, CASE WHEN i IN ({total // 10}, {total}) THEN held() END AS bytes, r FROM ({rows}) s OFFSET 0) s
        HAVING count(r) > 0"""


def series(count):
    return f"(SELECT generate_series(1, {count}) AS i OFFSET 0) series"


def check_growth(name, answer):
    harness.check(
        name,
        answer.lstrip("-").isdigit() and int(answer) < GROWTH,
        f"it grew by: {answer}",
    )


def check_queries(session, engine):
    query = "SELECT wrangle.prev(note) OVER w, wrangle.rolling_median(amount, 1) OVER w FROM t WINDOW w AS (ORDER BY n)"
    assert ("Wrangle" in session.plan(query)) == (engine == "auto")
    for name, statement, count in (
        ("planned queries", f"EXECUTE '{query}'", REPEATS),
        ("cached queries", query.replace("SELECT", "PERFORM"), REPEATS),
        (
            "failed queries",
            f"BEGIN {query.replace('SELECT', 'PERFORM wrangle.delta_checked(n, 1) OVER w,')}; EXCEPTION WHEN data_exception THEN END",
            REPEATS // 10,
        ),
    ):

        def resident_after(times, statement=statement):
            for _ in range(times // 1000):
                assert not session.run(
                    f"DO $$ BEGIN FOR i IN 1..1000 LOOP {statement}; END LOOP; END $$"
                )
            return session.memory("RssAnon")

        before = resident_after(3000)
        check_growth(
            f"{count:,} {name}, engine {engine}", str(resident_after(count) - before)
        )


def check_scans(session, engine):
    rescans = f"""SELECT i, (SELECT max(r) FROM (SELECT {CALLS} r FROM t WHERE n <> -i WINDOW w AS (ORDER BY n)) s) r
        FROM {series(REPEATS)}"""
    parts = f"""(SELECT i, i AS n, date '2024-01-01' + i % 2 AS day, i::numeric AS amount, i::text AS note
        FROM {series(REPEATS)}) t WINDOW w AS (PARTITION BY i / 2 ORDER BY n)"""
    cases = {
        f"{REPEATS:,} rescans": (rescans, REPEATS),
        f"{REPEATS // 2:,} partitions of many functions": (
            f"SELECT i, {CALLS} r FROM {parts}",
            REPEATS,
        ),
        f"{PARTITIONS:,} partitions": (
            f"SELECT i, wrangle.rolling_max(i, 1) OVER (PARTITION BY i) r FROM {series(PARTITIONS)}",
            PARTITIONS,
        ),
    }
    if engine == "off":
        cases["options that change with each partition"] = (
            f"SELECT i, wrangle.rolling_sum_by(amount, day, i / 2 * interval '1 day' + '1 day') OVER w r FROM {parts}",
            REPEATS,
        )
    for name, (rows, total) in cases.items():
        query = growth_in(rows, total)
        assert ("Wrangle" in session.plan(query)) == (engine == "auto"), session.plan(
            query
        )
        check_growth(f"{name}, engine {engine}", session.run(query))


with harness.database() as db:
    db.run(SETUP)
    for engine in ("auto", "off"):
        with Session(db) as session:
            session.run(f"SET wrangle.engine = {engine}; SET work_mem = '1MB'")
            check_queries(session, engine)
            check_scans(session, engine)
finish()
