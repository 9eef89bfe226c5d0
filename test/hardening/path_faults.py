#!/usr/bin/env python3
"""A fault in a step, an aggregate or a refresh gives a clean error, leaves no
temporary file and changes nothing. The next try gives the right answer.
"""

import harness
import paths
from session import Session, finish

FAULTS = {
    f"{name}, {mode}": (settings + fault, code)
    for name, fault, code in (
        ("a cancel", "SET test.fault = 'cancel while reading';", "57014"),
        ("temp_file_limit", "SET temp_file_limit = '16kB';", "53400"),
    )
    for mode, settings in paths.MODES.items()
}
FAULTS["a terminated worker"] = (
    paths.MODES["parallel"] + "SET test.fault = 'end a worker';",
    "57P01",
)
OF_REFRESHES = {
    name: (f"SET test.fault = '{name}';", code)
    for name, code in (
        ("error while reading", "22012"),
        ("error while writing", "22012"),
        ("cancel while writing", "57014"),
    )
}

with harness.database() as db, Session(db) as session:
    db.run(paths.SETUP)
    paths.try_queries(session, FAULTS)
    paths.try_maintain(session, FAULTS)
    paths.try_refreshes(session, FAULTS | OF_REFRESHES)
finish()
