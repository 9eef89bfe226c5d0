"""Maintained tables equal their queries, whatever happens between refreshes.

SEED and ROUNDS choose the writes. The program "maintained" starts the server.
"""

import os
import random
import signal
from concurrent.futures import ThreadPoolExecutor

import harness
from session import Session, sqlstate, wait_until

SEED = int(os.environ.get("SEED", "1"))
ROUNDS = int(os.environ.get("ROUNDS", "100"))
LEVELS = ["READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE"]
CONFLICTS = {"40001", "40P01", "23505"}

SOURCES = """
CREATE TABLE sales (id int, date date, amount int, PRIMARY KEY (id, date)) PARTITION BY RANGE (date);
CREATE TABLE early PARTITION OF sales FOR VALUES FROM (MINVALUE) TO ('2024-02-01');
CREATE TABLE late PARTITION OF sales FOR VALUES FROM ('2024-02-01') TO (MAXVALUE);
CREATE TABLE stores (id int PRIMARY KEY, factor int);
"""
ROWS = """
INSERT INTO sales SELECT id, date '2024-01-01' + d, (id * 7 + d * d) % 50
FROM generate_series(1, 8) id, generate_series(0, 150) d WHERE (id + d * d) % 3 > 0;
INSERT INTO stores SELECT id, id FROM generate_series(1, 7) id;
"""

WINDOW = "PARTITION BY id ORDER BY date"
MONTHS = "SELECT id, date_trunc('month', date::timestamp) AS date, sum(amount) AS amount FROM sales GROUP BY 1, 2"
# SQL for the text of each table's query.
QUERIES = {
    "deltas": "wrangle.delta_kpi('sales')",
    "large": "wrangle.delta_kpi(wrangle.keep('sales', 'amount > 30'))",
    "monthly": f"wrangle.delta_kpi($${MONTHS}$$, grain => 'month')",
    "filled": "wrangle.delta_kpi(wrangle.fill_gaps('sales', fill => 'amount = 0'))",
    "framed": f"""$$SELECT id, date, sum(amount) OVER ({WINDOW} RANGE '9 days' PRECEDING) AS a,
                        wrangle.rolling_max(amount, 3, 2) OVER ({WINDOW}) AS b FROM sales$$""",
    "twice": f"""$$SELECT id, date, lead(x, 2) OVER ({WINDOW}) FROM (
                       SELECT *, wrangle.prev_period(amount, date, 'day', '1 month') OVER ({WINDOW}) AS x FROM sales) s$$""",
    "running": f"$$SELECT id, date, sum(amount) OVER ({WINDOW}) FROM sales$$",
    "joined": f"$$SELECT id, date, factor * lag(amount) OVER ({WINDOW}) AS x FROM sales LEFT JOIN stores USING (id)$$",
}
MAINTAIN = "".join(f"SELECT wrangle.maintain('{n}', {q});" for n, q in QUERIES.items())
REFRESH = "".join(f"SELECT wrangle.refresh('{name}');" for name in QUERIES)


def stale_tables(db):
    """Refreshes each table, and returns those that then differ from their queries."""
    db.run(REFRESH)
    return [
        name
        for name, query in QUERIES.items()
        if sorted(db.rows(f"TABLE {name}"))
        != sorted(db.rows(db.run(f"SELECT {query}")))
    ]


def check_fresh(name, db):
    harness.check_equal(name, stale_tables(db), [])


def random_write(rng):
    id, amount = rng.randint(1, 9), rng.randint(0, 49)
    date = f"date '2024-01-01' + {rng.randint(-10, 170)}"
    near = f"id = {id} AND date BETWEEN {date} AND {date} + {rng.choice([0, 2, 40])}"
    if rng.random() < 0.01:
        return "TRUNCATE early"
    return rng.choice(
        [
            f"INSERT INTO sales VALUES ({id}, {date}, {amount}) ON CONFLICT (id, date) DO UPDATE SET amount = {amount}",
            f"INSERT INTO sales SELECT {id}, {date} + n, n FROM generate_series(1, 45, 3) n ON CONFLICT DO NOTHING",
            f"INSERT INTO late SELECT {id}, greatest({date}, '2024-02-01'), {amount} ON CONFLICT DO NOTHING",
            f"UPDATE sales SET amount = {amount} WHERE {near}",
            f"UPDATE sales SET id = {rng.randint(1, 9)} WHERE {near}",
            f"UPDATE sales SET date = date + {rng.randint(-45, 45)} WHERE {near}",
            f"DELETE FROM sales WHERE {near}",
            f"""MERGE INTO sales s USING (SELECT {date} AS d) v ON id = {id} AND date = d
                WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES ({id}, d, {amount})""",
            f"COPY sales FROM PROGRAM 'echo {id},2024-06-{rng.randint(1, 30)},{amount}' CSV",
            f"SAVEPOINT s; DELETE FROM sales WHERE id = {id}; ROLLBACK TO s",
            f"UPDATE stores SET factor = {amount} WHERE id = {id}",
        ]
    )


def run_query(session, name):
    """Runs a table's query itself, and returns the SQLSTATE."""
    return sqlstate(session.run(f"SELECT {QUERIES[name]} \\gexec"))


def refresh(session, name):
    """Returns the answer, and whether it is an error that a refresh may give."""
    answer = session.run(f"SAVEPOINT before; SELECT wrangle.refresh('{name}')")
    if sqlstate(answer) != "21000":
        return answer, sqlstate(answer) in CONFLICTS
    # A date may repeat only if it does for the query too: see repeat_a_key.
    session.run("ROLLBACK TO before")
    return answer, run_query(session, name) in CONFLICTS | {"21000"}


def write(session, statement):
    answer = session.run(statement)
    return answer, sqlstate(answer) in CONFLICTS


def work(db, level, seed):
    """Runs transactions of writes and refreshes. Returns any unexpected errors."""
    rng = random.Random(seed)
    errors = []
    with Session(db) as session:
        session.run("SET deadlock_timeout = '50ms'")
        for _ in range(ROUNDS // 4):
            session.run(f"BEGIN ISOLATION LEVEL {level}")
            for _ in range(rng.randint(1, 4)):
                answer, is_expected = (
                    refresh(session, rng.choice(list(QUERIES)))
                    if rng.random() < 0.4
                    else write(session, random_write(rng))
                )
                if sqlstate(answer):
                    errors += [] if is_expected else [answer]
                    break
            session.run("ROLLBACK" if rng.random() < 0.1 else "COMMIT")
    return errors


def mix_writes_and_refreshes(db):
    """Each batch is checked, since a later full recomputation would hide a fault."""
    for level in LEVELS:
        faults = []
        for batch in range(4):
            seeds = [f"{SEED} {level} {batch} {n}" for n in range(4)]
            with ThreadPoolExecutor() as pool:
                for errors in pool.map(work, [db] * 4, [level] * 4, seeds):
                    faults += errors
            faults += stale_tables(db)
        harness.check_equal(f"four connections at {level}, seed {SEED}", faults, [])


def write_during_refresh(db):
    with Session(db) as slow, Session(db) as refresher:
        slow.run("BEGIN; INSERT INTO sales VALUES (20, '2024-03-01', 1)")
        db.run("INSERT INTO sales VALUES (21, '2024-03-01', 1)")
        before = db.run("SELECT count(*) FROM deltas")
        first = refresher.run("BEGIN; SELECT wrangle.refresh('deltas')")
        harness.check_equal(
            "writers and readers do not wait for a refresh",
            db.run("""SET lock_timeout = 1; UPDATE sales SET amount = 2 WHERE id = 21;
                      SELECT count(*) FROM deltas"""),
            before,
        )
        slow.run("COMMIT")
        harness.check_equal(
            "what commits during a refresh is left for the next",
            (first, refresher.run("COMMIT; SELECT wrangle.refresh('deltas')")),
            ("1", "2"),
        )


def repeat_a_key(db):
    """An old snapshot sees a row that another has deleted beside its own new one."""
    row = "id = 50 AND date = '2024-03-02'"
    for level in LEVELS:
        db.run(f"""DELETE FROM sales WHERE id = 50;
            INSERT INTO sales SELECT 50, date '2024-03-01' + n, 40 + n FROM generate_series(0, 2) n; {REFRESH}""")
        with Session(db) as session:
            session.run(f"BEGIN ISOLATION LEVEL {level}; SELECT")
            db.run(f"DELETE FROM sales WHERE {row}")
            rows = session.run(f"""INSERT INTO sales VALUES (50, '2024-03-02', 45);
                SELECT count(*) FROM sales WHERE {row}; SAVEPOINT s""")
            by_query, by_refresh = {}, {}
            for name in QUERIES:
                by_query[name] = run_query(session, name)
                session.run("ROLLBACK TO s")
                by_refresh[name] = sqlstate(
                    session.run(f"SELECT wrangle.refresh('{name}')")
                )
                session.run("ROLLBACK TO s" if by_refresh[name] else "SAVEPOINT s")
            session.run("COMMIT")
        harness.check_equal(
            f"a key that is deleted and inserted again, at {level}",
            (rows, by_query["deltas"]),
            ("1", "") if level == "READ COMMITTED" else ("2", "21000"),
        )
        harness.check_equal(
            "a refresh fails just where its query does", by_refresh, by_query
        )
        check_fresh("the next refresh makes up for one that saw the key twice", db)


def change_unseen_by_triggers(db):
    with Session(db) as refresher:
        refresher.run("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT")
        db.run("""ALTER TABLE sales DETACH PARTITION early; INSERT INTO early VALUES (30, '2020-01-01', 1);
                  ALTER TABLE sales ATTACH PARTITION early FOR VALUES FROM (MINVALUE) TO ('2024-02-01')""")
        refresher.run(REFRESH + "COMMIT")
    check_fresh("a partition is attached after the refresher's snapshot", db)
    db.run(
        f"BEGIN; TRUNCATE early; INSERT INTO early VALUES (1, '2024-01-05', 1); {REFRESH} TRUNCATE early; COMMIT"
    )
    check_fresh("a table is truncated twice in a transaction", db)


def crash_in_refresh(db):
    db.run("UPDATE sales SET amount = amount + 1 WHERE id = 2")
    db.run(
        "BEGIN; INSERT INTO sales VALUES (40, '2024-03-01', 1); PREPARE TRANSACTION 'p'"
    )
    with Session(db) as blocker, Session(db) as refresher:
        # The last table has to wait for this lock, when the others are done.
        blocker.run("BEGIN; LOCK stores")
        refresher.send(f"BEGIN; {REFRESH} COMMIT")
        wait_until(lambda: db.run("SELECT 1 FROM pg_locks WHERE NOT granted"))
        os.kill(refresher.pid, signal.SIGKILL)
        wait_until(lambda: not os.path.exists(f"/proc/{blocker.pid}"))
    wait_until(lambda: not db.error("SELECT"))
    check_fresh("the server is killed in mid-refresh", db)
    db.run("COMMIT PREPARED 'p'")
    check_fresh("a transaction that was prepared before the crash commits", db)


def subscribe(publisher, db):
    db.run(SOURCES + MAINTAIN)
    publisher.run("""CREATE PUBLICATION everything FOR ALL TABLES;
                     SELECT pg_create_logical_replication_slot('feed', 'pgoutput')""")
    address = f"host={os.environ['PGHOST']} port={os.environ['PGPORT']} user=postgres dbname={publisher.name}"
    db.run(
        f"CREATE SUBSCRIPTION feed CONNECTION '{address}' PUBLICATION everything WITH (create_slot = false)"
    )
    rows = "SELECT * FROM sales ORDER BY 1, 2; SELECT * FROM stores ORDER BY 1"
    rng = random.Random(SEED)
    for name, writes in (
        ("its first copy", []),
        ("replicated writes", [random_write(rng) for _ in range(ROUNDS)]),
        ("a replicated TRUNCATE", ["TRUNCATE late"]),
    ):
        publisher.transcripts([f"BEGIN; {one}; COMMIT" for one in writes])
        wait_until(lambda: db.run(rows) == publisher.run(rows))
        check_fresh(f"a subscriber after {name}", db)
    db.run("DROP SUBSCRIPTION feed")


with harness.database() as db:
    db.run(SOURCES + ROWS + MAINTAIN)
    mix_writes_and_refreshes(db)
    write_during_refresh(db)
    repeat_a_key(db)
    change_unseen_by_triggers(db)
    crash_in_refresh(db)
with harness.database() as publisher, harness.database() as db:
    publisher.run(SOURCES + ROWS)
    subscribe(publisher, db)
harness.finish()
