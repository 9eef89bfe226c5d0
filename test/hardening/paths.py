"""The steps, aggregates and refreshes that are tried against each fault.

All of them read the view "feed", and spill under a small work_mem. The setting
test.fault makes that view fail when it is partly read.
"""

import harness
from session import PARALLEL, leftovers, sqlstate

SETUP = """
-- It claims to be immutable, since a maintained table may call nothing else.
CREATE FUNCTION strike(place text, n int) RETURNS boolean LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 1 AS $$
BEGIN
    IF n % 100 = 99 AND n > 20000 THEN
        CASE current_setting('test.fault', true)
            WHEN 'cancel while ' || place THEN PERFORM pg_cancel_backend(pg_backend_pid()), pg_sleep(60);
            WHEN 'error while ' || place THEN RAISE division_by_zero;
            WHEN 'end a worker' THEN PERFORM pg_terminate_backend(pid), pg_sleep(60)
                FROM pg_stat_get_activity(pg_backend_pid()) WHERE leader_pid IS NOT NULL;
            ELSE
        END CASE;
    END IF;
    RETURN true;
END $$;

CREATE TABLE ticks AS
SELECT n, n % 50 AS id, date '2020-01-01' + n / 50 AS date, n * 7 % 1000 AS level, md5(n::text) AS note
FROM generate_series(0, 39999) n;
CREATE UNIQUE INDEX ON ticks (id, date);
ANALYZE ticks;
CREATE VIEW feed AS SELECT * FROM ticks WHERE n % 100 < 99 OR strike('reading', n);
CREATE VIEW texts AS
SELECT DISTINCT n, note, to_char(date, 'DD/MM/YYYY') AS date, level || ',50' AS amount FROM feed;
"""

SPILL = "SET work_mem = '64kB'; SET hash_mem_multiplier = 1; SET wrangle.engine = 'all'; SET random_page_cost = 100;"
MODES = {
    "serial": SPILL + "SET max_parallel_workers_per_gather = 0;",
    "parallel": SPILL + PARALLEL + "SET parallel_leader_participation = off;",
}

AGGREGATES = [
    "median(level)",
    "mode(note)",
    "count_distinct(note)",
    "time_avg(level, date)",
    "first(note, date)",
]

DELTAS = "wrangle.delta_kpi('feed', kpis => 'level')"
RECENT = "$$SELECT * FROM (%s) s WHERE date >= '2021-09-01'$$"

# SQL for the text of a query. The looks run while that text is written.
QUERIES = {
    "the look": "format('SELECT %L', wrangle.order_by('texts', 'date'))",
    "typed's look": "format('SELECT %L', wrangle.typed('texts'))",
    "typed": "wrangle.typed('texts', $$note text, date date 'DD/MM/YYYY', amount numeric ','$$)",
    "resample": "wrangle.resample('feed', 'max(note), time_avg(level), median(level)', grain => '2 days')",
    "asof_join": "wrangle.asof_join('feed', 'ticks', columns => 'note as last', exact => false)",
    "a date filter in rows": f"format({RECENT}, {DELTAS})",
    "a date filter in days": f"format({RECENT}, $$SELECT date, max(note) OVER (PARTITION BY id ORDER BY date RANGE '3 days' PRECEDING) FROM feed$$)",
    "a recipe's join": "wrangle.recipe('feed', 'join with: ticks col: a = current_dataset.note, b = ticks.level row: current_dataset.note == ticks.note')",
    "a recipe's pivot": "wrangle.recipe('feed', 'pivot col: id group: note value: SUM(level) limit: 50')",
    **{
        f"{call} {name}": f"$${query.format(call)}$$"
        for call in AGGREGATES
        for name, query in {
            "by group": "SELECT n / 3, wrangle.{} FROM feed GROUP BY 1",
            "over a frame": "SELECT n, wrangle.{} OVER (PARTITION BY id ORDER BY date ROWS 3 PRECEDING) FROM feed",
        }.items()
    },
}

SOME_ROWS = "UPDATE ticks SET level = level + 1 WHERE id > 44 AND n % 150 >= 50"

# For each way to refresh: the table's query, and a change that calls for it.
REFRESHES = {
    "by ranges": (DELTAS, SOME_ROWS),
    "by ids": (
        "$$SELECT *, lag(level) OVER (PARTITION BY id ORDER BY date) FROM (TABLE feed UNION TABLE feed) u$$",
        SOME_ROWS,
    ),
    "of every row": (DELTAS, f"{SOME_ROWS}; VACUUM FULL ticks"),
    "into a new file": (
        "$$SELECT *, repeat(note, 7) AS wide, lag(level) OVER (PARTITION BY id ORDER BY date) FROM feed$$",
        f"{SOME_ROWS}; VACUUM FULL ticks",
    ),
}

WITHOUT_WORKERS = {"a date filter in rows", "by ranges", "of every row"}

STATE = """SELECT count(*), sum(hashtext(kept::text)) FROM kept;
    SELECT pending_changes, last_refresh FROM wrangle.maintained"""


def digest(query):
    """A script that runs the query whose text this SQL gives."""
    return f"SELECT format('SELECT count(*), sum(hashtext(s::text)) FROM (%s) s', {query}) \\gexec\n"


def by_core(session, query):
    return attempt(session, "SET wrangle.engine = off;", digest(query))


def attempt(session, settings, script):
    session.run(f"RESET ALL; SET jit = off; {settings}")
    answer = session.run(script)
    session.run("RESET ALL; SET jit = off")
    return answer


def check_failure(name, session, answer, code, actual, expected):
    amiss = leftovers(session)
    harness.check(
        name,
        sqlstate(answer) == code and actual == expected and not amiss,
        f"{answer[:300]}\nthen {actual}\nnot {expected}\n{amiss}",
    )


def faults_of(name, faults):
    return [
        (fault, how)
        for fault, how in faults.items()
        if "worker" not in fault or name not in WITHOUT_WORKERS
    ]


def try_queries(session, faults):
    """faults has settings and the SQLSTATE that they lead to, for each name."""
    for name, query in QUERIES.items():
        right = by_core(session, query)
        assert not sqlstate(right), right
        for fault, (settings, code) in faults_of(name, faults):
            if "date filter" in name:
                plan = attempt(
                    session, settings, f"SELECT 'EXPLAIN ' || {query} \\gexec"
                )
                assert "wrangle_filtered" in plan, plan
            answer = attempt(session, settings, digest(query))
            again = attempt(session, MODES["parallel"], digest(query))
            check_failure(f"{fault}: {name}", session, answer, code, again, right)


def try_maintain(session, faults):
    for fault, (settings, code) in faults.items():
        answer = attempt(
            session, settings, f"SELECT wrangle.maintain('kept', {DELTAS})"
        )
        left = session.run("""SELECT to_regclass('kept'), count(*)
            FROM pg_trigger WHERE tgrelid = 'ticks'::regclass""")
        check_failure(f"{fault}: maintain", session, answer, code, left, "|0")


def try_refreshes(session, faults):
    """A failure changes nothing, even where its transaction then commits."""
    for name, (query, change) in REFRESHES.items():
        ready = session.run(f"""SELECT wrangle.maintain('kept', {query});
            CREATE INDEX ON kept (strike('writing', n)); {change}""")
        assert ready == "kept", ready
        before = session.run(STATE)
        for fault, (settings, code) in faults_of(name, faults):
            answer = attempt(
                session,
                settings,
                "BEGIN; SAVEPOINT s; SELECT wrangle.refresh('kept'); ROLLBACK TO s; COMMIT",
            )
            after = session.run(STATE)
            check_failure(
                f"{fault}: a refresh {name}", session, answer, code, after, before
            )
        session.run("SELECT wrangle.refresh('kept')")
        harness.check_equal(
            f"the next refresh {name} makes up for them",
            by_core(session, "'TABLE kept'"),
            by_core(session, query),
        )
        session.run("DROP TABLE kept")
