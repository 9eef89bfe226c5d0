#!/usr/bin/env python3
"""A cancel or a timeout ends every phase of a query within a second.

Each query would stay in its phase for far longer. Large compressed values make
that cheap to set up: every comparison has to expand two of them.
"""

import harness
import parallel
from session import (
    CANCEL_BOUND,
    Session,
    finish,
    leftovers,
    run_watched,
    sqlstate,
    temporary_files,
    wait_until,
)

# In seconds of the backend's CPU time
HEAD_START = 0.2

SETUP = """
CREATE TABLE texts AS SELECT n, repeat('x', 4000000) || n AS v FROM generate_series(1, 20) n;
CREATE TABLE numbers AS SELECT n, (repeat('7', 60000) || n || '.' || repeat('3', 16000))::numeric AS v
    FROM generate_series(1, 20) n;
CREATE VIEW many_texts AS SELECT * FROM texts, LATERAL (SELECT generate_series(1, 3000 + 0 * n) AS i) s;
CREATE VIEW many_numbers AS SELECT * FROM numbers, LATERAL (SELECT generate_series(1, 3000 + 0 * n) AS i) s;
CREATE VIEW endless AS SELECT generate_series(1, 1e12::int8) AS i;
ANALYZE;
"""


def window(call, source, order=""):
    return f"SELECT count(r) FROM (SELECT {call} OVER ({order}) r FROM {source}) s"


BY_TEXT = window("wrangle.streak(i)", "many_texts", "ORDER BY i, v")
PHASES = {
    "reading": ("4MB", window("wrangle.delta(i)", "endless", "ORDER BY -i")),
    "sorting": ("1GB", BY_TEXT),
    # Each run has one text for an i, so only the merge compares them.
    "merging": ("64kB", BY_TEXT),
    "finding peers": (
        "1GB",
        window(
            "rank()",
            "(SELECT * FROM many_texts ORDER BY i OFFSET 0) t",
            "ORDER BY i, v",
        ),
    ),
    "reading ahead": ("4MB", window("count(*)", "endless")),
    "filtering": (
        "4MB",
        window("row_number()", "endless", "PARTITION BY 1 + 0 * i") + " WHERE r < 0",
    ),
    "grouping": ("4MB", "SELECT count(*) FROM many_texts GROUP BY i, v"),
    "aggregating": ("4MB", "SELECT max(v) FROM many_texts"),
    "totalling": ("4MB", window("max(v)", "many_texts", "PARTITION BY i")),
    "finding first rows": (
        "1GB",
        window("rank()", "many_texts", "PARTITION BY n % 2 ORDER BY v")
        + " WHERE r < 2",
    ),
    "filtering a table's pages": (
        "4MB",
        window(
            "rank()", "parts WHERE md5(repeat(id::text, 1000000)) < '0'", "ORDER BY g"
        ),
    ),
    "WrangleSort": (
        "1GB",
        "SELECT count(v) FROM (SELECT v FROM many_texts ORDER BY i, v) s",
    ),
}

KERNELS = [
    ("endless", "fill_backward(NULL::int)"),
    ("endless", "next_value(i, 2147483647)"),
    ("endless", "rolling_sum(i, -1, -1)"),
    ("endless", "rolling_median(i, -1, -1)"),
    ("endless", "rolling_list(i, -1)"),
    ("many_texts", "prev(ARRAY[v])"),
    ("many_texts", "run_id(v)"),
    ("many_texts", "rolling_min(v, 1000)"),
    ("many_texts", "rolling_mode(v, -1, -1)"),
    ("many_texts", "rolling_count_distinct(v, 1000)"),
    ("many_texts", "rolling_kth_largest(v, 500, 1000, 1000)"),
    ("many_numbers", "pct_change(v, 3000)"),
    ("many_numbers", "interpolate(CASE WHEN i = 1 THEN v END, v + i / 4000.0)"),
    ("many_numbers", "rolling_avg(v, 1000)"),
    ("many_numbers", "rolling_stddev_samp(v, 1000)"),
    ("many_numbers", "rolling_quantile(v, 0.3, 1000, 1000)"),
]

# These are watched to their end, since some work longest after their last row.
SHUFFLED = "(SELECT hashint4(generate_series(1, 8000000)) AS i) s"
AGGREGATES = [
    ("many_numbers WHERE i < 4", "var_pop(v)"),
    (SHUFFLED, "wrangle.median(i)"),
    (SHUFFLED, "wrangle.quantile(i / 7.0, 0.3)"),
    (SHUFFLED, "wrangle.mode(i)"),
    (SHUFFLED, "wrangle.count_distinct(i::text)"),
    (SHUFFLED, "wrangle.time_avg(i, i)"),
    ("many_texts WHERE i < 20", "wrangle.mode(v)"),
    ("many_numbers WHERE i < 300", "wrangle.median(v)"),
    ("many_numbers WHERE i < 300", "wrangle.time_avg(v, i)"),
    ("many_texts WHERE i < 30", "max(v)"),
    ("many_texts WHERE i < 30", "wrangle.first(v, 0)"),
]


def check_stop(name, session, answer, spent):
    amiss = leftovers(session)
    harness.check(
        name,
        sqlstate(answer) == "57014" and spent <= CANCEL_BOUND and not amiss,
        f"after {spent:.2f} s: {answer[:300]}\n{amiss}",
    )


def cancel(name, session, other, query):
    start = session.cpu_seconds()
    session.send(query)
    wait_until(
        lambda: session.has_answer() or session.cpu_seconds() > start + HEAD_START
    )
    if name == "merging":
        assert temporary_files(other), "the sort has written no runs"
    other.run(f"SELECT pg_cancel_backend({session.pid})")
    start = session.cpu_seconds()
    answer = session.answer()
    check_stop(f"cancel while {name}", session, answer, session.cpu_seconds() - start)


def time_out(name, session, query):
    start = session.cpu_seconds()
    answer = session.run(
        f"SET statement_timeout = '{HEAD_START}s'; {query}; RESET statement_timeout"
    )
    check_stop(
        f"timeout while {name}",
        session,
        answer,
        session.cpu_seconds() - start - HEAD_START,
    )


with harness.database() as db, Session(db) as session, Session(db) as other:
    db.run(SETUP + parallel.SETUP)
    session.run("SET wrangle.engine = 'all'")
    for name, (work_mem, query) in PHASES.items():
        session.run(f"SET work_mem = '{work_mem}'")
        assert "Wrangle" in session.plan(query), session.plan(query)
        cancel(name, session, other, query)
        time_out(name, session, query)

    for engine in ("auto", "off"):
        session.run(f"RESET work_mem; SET wrangle.engine = {engine}")
        for source, call in KERNELS:
            cancel(
                f"in {call}, engine {engine}",
                session,
                other,
                window(f"wrangle.{call}", source),
            )

    session.run("SET wrangle.engine = 'all'")
    for source, call in AGGREGATES:
        query = f"SELECT {call} IS NOT NULL FROM {source}"
        answer, wait = run_watched(session, other, query)
        harness.check(
            f"cancel at any point of {call}",
            answer == "t" and wait <= CANCEL_BOUND,
            f"after {wait:.2f} s: {answer[:300]}",
        )

    session.run("RESET wrangle.engine")
    for plan in parallel.PLANS:
        parallel.stall_leader(session, other, plan)
        other.run(f"SELECT pg_cancel_backend({session.pid})")
        check_stop(
            f"cancel while a {plan} waits for a worker", session, session.answer(), 0
        )
        query = parallel.PLANS[plan][0].format(f"WHERE stall({session.pid}, id)")
        other.run("SELECT pg_advisory_lock(1)")
        time_out(f"a {plan}'s workers sleep", session, query)
        other.run("SELECT pg_advisory_unlock(1)")
finish()
