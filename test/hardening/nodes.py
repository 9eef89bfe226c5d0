"""A query for each kind of the engine's nodes, which spills under a small work_mem."""

from collections.abc import Iterator

from session import PARALLEL, Session

SETUP = """
CREATE TABLE events AS SELECT n AS id, n / 2 AS pair, md5(n::text) AS note
FROM generate_series(1, 40000) n ORDER BY hashint4(n);
ANALYZE events;
"""

# The placeholder takes a condition on the rows.
QUERIES = {
    "WrangleWindow": "SELECT lag(note) OVER (ORDER BY id) FROM events WHERE {}",
    "WranglePregroup": "SELECT pair, max(note) FROM events WHERE {} GROUP BY pair",
    "WrangleAggregate": "SELECT DISTINCT note FROM events WHERE {}",
    "WrangleTotals": "SELECT note, sum(id) OVER (PARTITION BY pair) FROM events WHERE {}",
    "WrangleFirstRows": """SELECT * FROM (SELECT note, rank() OVER (PARTITION BY id % 21 = 0 ORDER BY pair % 2) AS place
        FROM events WHERE {}) r WHERE place = 1""",
}
MODES = {"serial": "SET max_parallel_workers_per_gather = 0;", "parallel": PARALLEL}


def cases(session: Session) -> Iterator[tuple[str, str, str]]:
    """Yields a name, a script with that placeholder, and core's answer to it."""
    for node, rows in QUERIES.items():
        query = f"SELECT count(*), sum(hashtext(s::text)) FROM ({rows}) s"
        whole = query.format("true")
        right = session.run(f"SET wrangle.engine = off; {whole}")
        for mode, settings in MODES.items():
            settings += "SET wrangle.engine = 'all'; SET work_mem = '64kB';"
            plan = session.run(f"{settings} EXPLAIN {whole}")
            assert node in plan and ("Gather" in plan) == (mode == "parallel"), plan
            yield f"{node}, {mode}", settings + query, right
