#!/usr/bin/env python3
"""The page-at-a-time read beside other transactions, and on a standby.

sql/engine_heap.sql has the cases that need only one connection.
"""

import subprocess

import harness
from hardening.session import PARALLEL, Session, sqlstate

TABLE = """
DROP TABLE IF EXISTS t;
CREATE TABLE t (id int PRIMARY KEY, v numeric, note text)
    WITH (fillfactor = 70, autovacuum_enabled = off);
INSERT INTO t SELECT id, id, md5(id::text) FROM generate_series(1, 3000) id;
VACUUM ANALYZE t;
"""
ROWS = """SELECT id, v * 2 AS v, lag(note) OVER (PARTITION BY id % 7 ORDER BY id) AS note
          FROM t WHERE v > 0"""
DIGEST = f"SELECT count(*), sum(v), sum(hashtext(s::text)) FROM ({ROWS}) s"
CHANGES = """UPDATE t SET v = v + 1, note = md5(note) WHERE id % 5 = 0;
             DELETE FROM t WHERE id % 11 = 0;
             INSERT INTO t SELECT max(id) + 1, 1, 'new' FROM t;"""
ENGINE = "SET wrangle.engine = 'all';"
CORE = "SET wrangle.engine = off;"


def check_digest(name: str, reader: Session, expected: str) -> None:
    ran = "WrangleWindow" in reader.plan(DIGEST)
    harness.check_equal(name, (reader.run(DIGEST), ran), (expected, True))


def check_snapshots(db: harness.Database, mode: str, settings: str) -> None:
    db.run(TABLE)
    with Session(db) as reader, Session(db) as writer:
        before = db.run(DIGEST)
        reader.run(f"{ENGINE} {settings}")
        writer.run(f"BEGIN; {CHANGES}")
        check_digest(f"{mode}: open changes are not seen", reader, before)
        writer.run("ROLLBACK")
        check_digest(f"{mode}: aborted changes are not seen", reader, before)

        reader.run("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
        for _ in range(3):
            db.run(f"{CHANGES} VACUUM t;")
        check_digest(f"{mode}: an old snapshot sees old versions", reader, before)
        reader.run("COMMIT")
        check_digest(f"{mode}: a new one sees the changes", reader, db.run(DIGEST))


def check_paused_scan(db: harness.Database) -> None:
    """A cursor stops within a page, whose values the reader has only borrowed."""
    query = "SELECT id, note, lag(note) OVER () FROM t"
    db.run(TABLE + CHANGES)
    with Session(db) as reader:
        expected = db.run(query)
        ran = "WrangleWindow" in reader.run(f"{ENGINE} EXPLAIN {query}")
        reader.run(f"BEGIN; DECLARE c CURSOR FOR {query}")
        pieces = []
        while piece := reader.run("FETCH 700 FROM c"):
            pieces.append(piece)
            db.run(f"{CHANGES} VACUUM t;")
        harness.check_equal(
            "a cursor's rows survive updates and VACUUM",
            ("\n".join(pieces), ran),
            (expected, True),
        )


def write_skew(db: harness.Database, setting: str, write_first: bool) -> list[str]:
    """Each transaction reads what the other writes. Returns how they end."""
    db.run(TABLE)
    with Session(db) as a, Session(db) as b:
        answers = {a: "", b: ""}
        writes = {
            a: "INSERT INTO t VALUES (-1, 1, 'a')",
            b: "INSERT INTO t VALUES (-2, 1, 'b')",
        }
        steps = [writes, {a: DIGEST, b: DIGEST}]
        for session in answers:
            session.run(f"{setting} BEGIN ISOLATION LEVEL SERIALIZABLE; SELECT 1")
        for step in steps if write_first else reversed(steps):
            for session, statement in step.items():
                answers[session] += "\n" + session.run(statement)
        return [sqlstate(f"{text}\n{s.run('COMMIT')}") for s, text in answers.items()]


def check_serializable(db: harness.Database) -> None:
    for write_first, name in (
        (False, "read, then written"),
        (True, "written, then read"),
    ):
        harness.check_equal(
            f"SERIALIZABLE refuses rows that were {name}",
            [write_skew(db, setting, write_first) for setting in (CORE, ENGINE)],
            [["", "40001"]] * 2,
        )


def check_standby(db: harness.Database) -> None:
    db.run(f"{TABLE} {CHANGES} VACUUM t; DELETE FROM t WHERE id < 100;")
    with Session(db) as writer:
        writer.run("BEGIN; UPDATE t SET v = 7 WHERE id > 2500")
        standby = subprocess.run(
            [harness.TOP / "scripts/with-standby", "psql", "-XqAt", db.name],
            input=f"""LOAD 'wrangle'; {ENGINE} SELECT pg_is_in_recovery(); {DIGEST};
                      {PARALLEL} {DIGEST}; EXPLAIN {DIGEST};""",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        ).stdout
    harness.check_equal(
        "a standby sees what was committed",
        (standby.splitlines()[:3], "WrangleWindow" in standby),
        (["t", db.run(DIGEST), db.run(DIGEST)], True),
    )


def main() -> None:
    with harness.database() as db:
        check_snapshots(db, "serial", "SET max_parallel_workers_per_gather = 0")
        check_snapshots(db, "parallel", PARALLEL)
        check_paused_scan(db)
        check_serializable(db)
        check_standby(db)
    harness.finish()


if __name__ == "__main__":
    main()
