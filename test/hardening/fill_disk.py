"""Each node fails cleanly when the disk for its temporary files is full.

The argument is the folder of a tiny file system, which full_disk mounts.
"""

import sys
from pathlib import Path

import harness
import nodes
from session import Session, finish, sqlstate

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
finish()
