"""Each node, step and refresh fails cleanly when its disk is full.

The argument is the folder of a tiny file system, which full_disk mounts.
"""

import sys
from pathlib import Path

import harness
import nodes
import paths
from session import Session, finish, sqlstate


def fill_with_maintained_table(session):
    query = "wrangle.delta_kpi('few', kpis => 'level')"
    session.run(f"""CREATE TABLE few (LIKE ticks INCLUDING ALL); INSERT INTO few TABLE ticks LIMIT 100;
        SELECT wrangle.maintain('kept', {query}); ALTER TABLE kept SET TABLESPACE tiny;
        INSERT INTO few TABLE ticks ON CONFLICT DO NOTHING""")
    before = session.run(paths.STATE)
    answer = session.run("SELECT wrangle.refresh('kept')")
    after = session.run(paths.STATE)
    paths.check_failure(
        "a maintained table's own disk", session, answer, "53100", after, before
    )
    session.run(
        "ALTER TABLE kept SET TABLESPACE pg_default; SELECT wrangle.refresh('kept')"
    )
    harness.check_equal(
        "the next refresh on a larger disk makes up for it",
        paths.by_core(session, "'TABLE kept'"),
        paths.by_core(session, query),
    )


disk = Path(sys.argv[1])
with harness.database() as db, Session(db) as session:
    db.run(nodes.SETUP + f"CREATE TABLESPACE tiny LOCATION '{disk}'")
    for name, script, right in nodes.cases(session):
        query = script.format("true")
        answer = session.run(f"SET temp_tablespaces = tiny; {query}")
        left = [str(path) for path in disk.rglob("*") if path.is_file()]
        again = session.run(f"RESET temp_tablespaces; {query}")
        harness.check(
            name,
            sqlstate(answer) == "53100" and not left and again == right,
            f"{answer}\nfiles left: {left}\nthen {again}, not {right}",
        )

    db.run(paths.SETUP)
    faults = {
        f"temporary files, {mode}": (settings + "SET temp_tablespaces = tiny;", "53100")
        for mode, settings in paths.MODES.items()
    }
    paths.try_queries(session, faults)
    paths.try_maintain(session, faults)
    paths.try_refreshes(session, faults)
    left = [str(path) for path in disk.rglob("*") if path.is_file()]
    harness.check_equal("they leave no file", left, [])
    fill_with_maintained_table(session)
finish()
