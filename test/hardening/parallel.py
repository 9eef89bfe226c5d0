"""Parallel plans that are sure to involve a worker, however slow it is to start."""

from session import PARALLEL, Session, wait_until

SETUP = """
CREATE TABLE parts AS SELECT n AS id, n % 50 AS g FROM generate_series(1, 9000) n;
ANALYZE parts;

-- A filter that puts workers to sleep. The leader goes on once it gets a lock,
-- which the test holds until a worker has shown up.
CREATE FUNCTION stall(leader int, id int) RETURNS boolean
LANGUAGE plpgsql PARALLEL SAFE STABLE COST 1 AS $$
BEGIN
    IF pg_backend_pid() <> leader THEN
        PERFORM pg_sleep(3600);
    END IF;
    PERFORM pg_advisory_xact_lock_shared(1);
    RETURN true;
END $$;
"""

# The query, and what its plan must show
PLANS = {
    "funnel": (
        "SELECT sum(d) FROM (SELECT wrangle.delta(id) OVER (ORDER BY id) d FROM parts {}) s",
        "Parallel Custom Scan",
    ),
    "scatter": (
        "SELECT sum(d) FROM (SELECT wrangle.delta(id) OVER (PARTITION BY g ORDER BY id) d FROM parts {}) s",
        "Hash Key",
    ),
    "grouping": (
        "SELECT count(m), wrangle.use_engine() FROM (SELECT max(g) m FROM parts {} GROUP BY id) s",
        "WranglePregroup",
    ),
    "total": (
        "SELECT sum(m), wrangle.use_engine() FROM (SELECT max(id) OVER (PARTITION BY g) m FROM parts {}) s",
        "Parallel Custom Scan (WrangleTotals)",
    ),
    "top-N": (
        "SELECT sum(r), wrangle.use_engine() FROM (SELECT rank() OVER (PARTITION BY g ORDER BY id) r FROM parts {}) s WHERE r < 3",
        "WrangleFirstRows",
    ),
}


def stall_leader(leader: Session, other: Session, plan: str) -> int:
    """Starts a query whose leader waits for a sleeping worker; returns that."""
    template, mark = PLANS[plan]
    query = template.format(f"WHERE stall({leader.pid}, id)")
    leader.run(PARALLEL)
    assert mark in leader.plan(query), leader.plan(query)

    def waiting(condition: str) -> str:
        return other.run(f"SELECT min(pid) FROM pg_stat_activity WHERE {condition}")

    other.run("SELECT pg_advisory_lock(1)")
    leader.send(query)
    sleeper = f"leader_pid = {leader.pid} AND wait_event = 'PgSleep'"
    wait_until(lambda: waiting(sleeper))
    other.run("SELECT pg_advisory_unlock(1)")
    waits = "wait_event IN ('Extension', 'ExecuteGather')"
    wait_until(lambda: waiting(f"pid = {leader.pid} AND {waits}"))
    return int(waiting(sleeper))
