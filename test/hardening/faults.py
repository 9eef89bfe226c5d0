#!/usr/bin/env python3
"""Each fault gives a clean error or the right answer, leaves no temporary file,
and leaves the connection usable.
"""

import harness
import nodes
import parallel
from session import (
    PARALLEL,
    Session,
    finish,
    leftovers,
    sqlstate,
    temporary_files,
    wait_until,
)

SETUP = """
CREATE TABLE readings AS
SELECT n AS id, n % 50 AS g, n * 7 % 1000 AS level, md5(n::text) AS note, date '2000-01-01' + n / 50 AS day
FROM generate_series(0, 59999) n ORDER BY hashint4(n);
ANALYZE readings;
"""

SPILL = "SET work_mem = '64kB';"
SERIAL = SPILL + "SET max_parallel_workers_per_gather = 0;"
WORKERS_ONLY = SPILL + PARALLEL + "SET parallel_leader_participation = off;"
BY_GROUP = "PARTITION BY g ORDER BY id"

# The settings, the window, and what the plan must show
ROUTES = {
    "WindowAgg": (SERIAL + "SET wrangle.engine = off;", BY_GROUP, "WindowAgg"),
    "sort": (SERIAL, BY_GROUP, "WrangleWindow"),
    "backlog": (SERIAL, "", "WrangleWindow"),
    "funnel": (SPILL + PARALLEL, "ORDER BY id", "Parallel Custom Scan"),
    "scatter": (SPILL + PARALLEL, BY_GROUP, "Hash Key"),
    "funnel without the leader": (WORKERS_ONLY, "ORDER BY id", "Parallel Custom Scan"),
    "scatter without the leader": (WORKERS_ONLY, BY_GROUP, "Hash Key"),
}


def rows(window, extra="0"):
    """Rows wait for the total, so they pile up. The extra column may fail."""
    return f"""SELECT id, wrangle.prev_value(note) OVER w AS last, wrangle.rolling_sum(level, -1, -1) OVER w AS total,
        {extra} AS extra FROM readings WINDOW w AS ({window})"""


def digest(window, extra="0"):
    return f"SELECT count(*), sum(hashtext(concat(id, last, total))), count(extra) FROM ({rows(window, extra)}) s"


def expected(db, window):
    return db.run(f"""SELECT count(*), sum(hashtext(concat(id, last, total))), count(*) FROM (
        SELECT id, lag(note) OVER w AS last, sum(level) OVER (w ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS total
        FROM readings WINDOW w AS ({window})) s""")


def check_outcome(name, session, answer, wanted):
    """wanted is a SQLSTATE or an answer."""
    session.run("RESET ALL; SET jit = off")
    amiss = leftovers(session)
    harness.check(
        name,
        (sqlstate(answer) or answer) == wanted and not amiss,
        f"{answer[:500]}\nnot {wanted}\n{amiss}",
    )


def try_route(db, session, route):
    settings, window, mark = ROUTES[route]
    query, right = digest(window), expected(db, window)
    assert mark in session.run(f"{settings} EXPLAIN {query}"), session.plan(query)
    repeated_at = "wrangle.delta_checked(level, CASE WHEN id IN (30000, 30050) THEN 30000 ELSE id END) OVER w"
    cases = {
        "temp_file_limit": (f"SET temp_file_limit = '100kB'; {query}", "53400"),
        "an error in the input": (
            digest(window, "wrangle.delta(1 / (id - 30000)) OVER w"),
            "22012",
        ),
        "an error amid a partition": (digest(window, repeated_at), "22000"),
        "an error in the output": (
            digest(window, "1 / (id - 30000 + 0 * wrangle.streak(id) OVER w)"),
            "22012",
        ),
        "state_mem": (
            "SET wrangle.state_mem = '64kB';"
            + digest(window, "wrangle.rolling_mode(note, -1) OVER w"),
            "53400",
        ),
        "an early stop": (
            f"SELECT count(last || total) <= 3 FROM ({rows(window)} LIMIT 3) s",
            "t",
        ),
        "a caught error": (
            f"DO $$ BEGIN EXECUTE $q${digest(window, repeated_at)}$q$; EXCEPTION WHEN data_exception THEN END $$; {query}",
            right,
        ),
        "a cursor that outlives a failed savepoint": (
            f"""BEGIN; DECLARE c CURSOR FOR {rows(window)}; SAVEPOINT s; MOVE 10 c; RELEASE s;
            SAVEPOINT s; MOVE 10 c; ROLLBACK TO s; MOVE ALL c; COMMIT; {query}""",
            right,
        ),
        "a cursor that is rolled back": (
            f"BEGIN; DECLARE c CURSOR FOR {rows(window)}; MOVE 10 c; ROLLBACK; {query}",
            right,
        ),
    }
    if "Parallel" in session.plan(query):
        cases["no worker"] = (f"SET max_parallel_workers = 0; {query}", right)
        cases["too few workers"] = (f"SET max_parallel_workers = 1; {query}", right)
        # A loop fetches a few rows at a time, which rules out parallel mode.
        cases["no parallel mode"] = (
            f"""PREPARE p AS {query}; DO $$ DECLARE r record; BEGIN FOR r IN EXECUTE 'EXECUTE p' LOOP END LOOP; END $$;
            SET max_parallel_workers_per_gather = 0; EXECUTE p; DEALLOCATE p""",
            right,
        )
    for fault, (script, wanted) in cases.items():
        check_outcome(
            f"{fault}: {route}", session, session.run(settings + script), wanted
        )


def try_nodes(session):
    for name, script, right in nodes.cases(session):
        query = script.format("true")
        cases = {
            "temp_file_limit": (f"SET temp_file_limit = '16kB'; {query}", "53400"),
            "an error in a filter": (script.format("1 / (id - 30000) < 2"), "22012"),
            "no worker": (f"SET max_parallel_workers = 0; {query}", right),
        }
        for fault, (faulty, wanted) in cases.items():
            check_outcome(f"{fault}: {name}", session, session.run(faulty), wanted)


def end_processes(db, session, other):
    for plan in parallel.PLANS:
        worker = parallel.stall_leader(session, other, plan)
        other.run(f"SELECT pg_terminate_backend({worker})")
        check_outcome(
            f"a terminated worker: {plan}", session, session.answer(), "57P01"
        )

        with Session(db) as victim:
            victim.run(SPILL)
            parallel.stall_leader(victim, other, plan)
            assert temporary_files(other) or plan in ("total", "top-N"), plan
            other.run(f"SELECT pg_terminate_backend({victim.pid})")
            answer = victim.answer()
            wait_until(
                lambda: (
                    not other.run(
                        "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
                    )
                )
            )
            wait_until(lambda: not temporary_files(other))
            check_outcome(f"a terminated leader: {plan}", session, answer, "57P01")


def run_out_of_memory(db):
    hungry = {
        "sorting": "wrangle.delta(n) OVER (ORDER BY -n)",
        "ranking text": "wrangle.delta(n) OVER (ORDER BY n::text)",
        "reading ahead": "wrangle.rolling_sum(n, -1, -1) OVER ()",
        "a kernel": "wrangle.rolling_median(n, -1) OVER ()",
    }
    for name, call in hungry.items():
        with Session(db) as session:
            session.cap_memory(40)
            answer = session.run(
                f"SET work_mem = '1GB'; SELECT count(r) FROM (SELECT {call} r FROM (SELECT generate_series(1, 100000000) n) t) s"
            )
            check_outcome(f"out of memory in {name}", session, answer, "53200")


def recreate_extension(db, session, other):
    query, right = digest(BY_GROUP), expected(db, BY_GROUP)
    plain = "SELECT sum(r) FROM (SELECT rank() OVER (ORDER BY level) r FROM readings WHERE wrangle.use_engine()) s"
    plain_right = db.run(plain.replace("WHERE wrangle.use_engine()", ""))
    db.run(
        f"CREATE FUNCTION cached() RETURNS SETOF record LANGUAGE plpgsql AS $$ BEGIN RETURN QUERY {query}; END $$"
    )
    uses = {
        "a prepared statement": ("EXECUTE p", right),
        "a prepared marker": ("EXECUTE marked", plain_right),
        "a function's plan": (
            "SELECT * FROM cached() AS r(a int8, b int8, c int8)",
            right,
        ),
    }
    session.run(f"PREPARE p AS {query}; PREPARE marked AS {plain}")
    for who, actor in (("this connection", session), ("another connection", other)):
        for name, (use, wanted) in uses.items():
            session.run(use)
            actor.run("DROP EXTENSION wrangle")
            while_gone = sqlstate(session.run(use))
            actor.run("CREATE EXTENSION wrangle")
            harness.check_equal(
                f"{name} while {who} has dropped the extension", while_gone, "3F000"
            )
            session.run(use)
            actor.run("DROP EXTENSION wrangle; CREATE EXTENSION wrangle")
            check_outcome(
                f"{name} after {who} recreates the extension",
                session,
                session.run(use),
                wanted,
            )

    for engine in ("auto", "off"):
        session.run(
            f"SET wrangle.engine = {engine}; BEGIN; DECLARE c CURSOR FOR {query}"
        )
        other.run("DROP EXTENSION wrangle")
        answer = session.run("FETCH c")
        other.run("CREATE EXTENSION wrangle")
        session.run("ROLLBACK")
        # Core's own functions fail with "cache lookup failed" here.
        check_outcome(
            f"an open cursor whose extension is dropped, engine {engine}",
            session,
            "XX000" if answer == right else answer,
            "XX000",
        )


with harness.database() as db, Session(db) as session, Session(db) as other:
    db.run(SETUP + nodes.SETUP + parallel.SETUP)
    for route in ROUTES:
        try_route(db, session, route)
    try_nodes(session)
    end_processes(db, session, other)
    run_out_of_memory(db)
    recreate_extension(db, session, other)
finish()
