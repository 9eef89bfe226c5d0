#!/usr/bin/env python3
"""What is large but within the limits gives the right answer. Needs 4 GB of memory."""

import harness
from session import PARALLEL, Session, finish

COLUMNS = range(1, 1600)
HUNDRED_MB = 100_000_000

SETUP = f"""
CREATE TABLE wide AS
SELECT n AS id, {", ".join(f"((n * {c}) % 7)::int2 AS c{c}" for c in COLUMNS)} FROM generate_series(1, 40) n;
CREATE TABLE stored (n int, v text COMPRESSION lz4);
INSERT INTO stored SELECT n, repeat(repeat(chr(100 - n), 10000), {HUNDRED_MB // 10000}) FROM generate_series(1, 3) n;
CREATE VIEW computed AS
SELECT n, repeat(repeat(chr(120 - n), 10000), {HUNDRED_MB // 10000}) AS v FROM generate_series(1, 12) n;
"""

EVERY_COLUMN = ", ".join(f"c{c}" for c in COLUMNS)
WIDE = {
    "1,600 keys": f"SELECT id, rank() OVER (ORDER BY {EVERY_COLUMN}, id DESC) FROM wide",
    "1,600 columns": "SELECT *, count(*) OVER (PARTITION BY c1) FROM wide",
    "1,599 functions": f"SELECT {', '.join(f'wrangle.delta(c{c}) OVER w' for c in COLUMNS)} FROM wide WINDOW w AS (PARTITION BY c1 ORDER BY id)",
}


def initials(call, source, window):
    return f"""SELECT string_agg(coalesce(left(r, 1), '-'), '' ORDER BY n), max(octet_length(r))
        FROM (SELECT n, {call} r FROM {source} WINDOW w AS ({window})) s"""


# The megabytes that it may take, the script and its answer
LARGE = {
    "a 100 MB cell": (
        700,
        initials("(wrangle.prev(v) OVER w).value", "stored", "ORDER BY n"),
        f"-cb|{HUNDRED_MB}",
    ),
    "100 MB keys": (
        700,
        initials("wrangle.rolling_max(v, 1) OVER w", "stored", "ORDER BY v"),
        f"cba|{HUNDRED_MB}",
    ),
}
PAST_A_GIGABYTE = {
    "rows": (
        "SET work_mem = '2GB';"
        + initials("wrangle.next_value(v, 11) OVER w", "computed", "ORDER BY -n"),
        f"-----------w|{HUNDRED_MB}",
    ),
    "one array of a function's state": (
        """SET wrangle.state_mem = '2GB';
        SELECT sum(r) FROM (SELECT wrangle.delta(n, 33554433) OVER () r FROM (SELECT generate_series(1, 33554435) n) t) s""",
        "67108866",
    ),
}

with harness.database() as db:
    db.run(SETUP)
    with Session(db) as session:
        session.cap_memory(200)
        for name, query in WIDE.items():
            core = sorted(
                session.run(
                    f"RESET ALL; SET jit = off; SET wrangle.engine = off; {query}"
                ).splitlines()
            )
            for route, settings in (
                ("in memory", ""),
                ("on disk", "SET work_mem = '64kB';"),
                ("in parallel", PARALLEL + "SET seq_page_cost = 0;"),
            ):
                session.run(f"SET wrangle.engine = 'all'; {settings}")
                assert "WrangleWindow" in session.plan(query), route
                answer = sorted(session.run(query).splitlines())
                harness.check(
                    f"{name} {route}",
                    len(answer) == 40 and answer == core,
                    answer[0][:300],
                )

    for name, (megabytes, script, right) in LARGE.items():
        for engine in ("auto", "off"):
            with Session(db) as session:
                session.cap_memory(megabytes)
                harness.check_equal(
                    f"{name}, engine {engine}",
                    session.run(f"SET wrangle.engine = {engine}; {script}"),
                    right,
                )

    for name, (script, right) in PAST_A_GIGABYTE.items():
        with Session(db) as session:
            session.cap_memory(3000)
            harness.check_equal(f"{name} past 1 GB", session.run(script), right)
            assert session.memory("VmHWM") > 2**30

    with Session(db) as session:
        session.cap_memory(1500)
        answer = session.run(
            "SELECT cardinality(wrangle.rolling_list(v, -1, -1) OVER ()) FROM stored, generate_series(1, 1000)"
        )
        harness.check(
            "a list past 1 GB is refused", "54000: array size exceeds" in answer, answer
        )
finish()
