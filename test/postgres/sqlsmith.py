#!/usr/bin/env python3
"""Usage: with-cassert sqlsmith.py SECONDS SEED

Lets SQLsmith call wrangle's functions and query the generator's tables, with
the engine on for every statement. No query may crash the server or raise an
internal error, unless core alone raises that error too.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import harness
from generator import tables

SETUP = """
CREATE ROLE smith LOGIN IN ROLE pg_read_all_data, pg_write_all_data;
ALTER ROLE smith SET session_preload_libraries = wrangle;
ALTER ROLE smith SET wrangle.engine = 'all';
ALTER ROLE smith SET work_mem = '64kB';
ALTER ROLE smith SET jit = off;
ALTER ROLE smith SET log_error_verbosity = verbose;
ALTER ROLE smith SET log_min_duration_statement = 0;
"""

# A message's further lines start with a tab.
INTERNAL_ERROR = re.compile(
    r"ERROR:  XX000: (.*)\n(?:.*\n)*?.*LOCATION:  .*, (\S+):\d+\n"
    r".*STATEMENT:  (.*\n(?:\t.*\n)*)"
)


def is_from_core(db: harness.Database, message: str, file: str, query: str) -> bool:
    """Core's functions raise internal errors when they are given random values.

    A query with TABLESAMPLE reads other rows each time, so it gets several tries.
    """
    script = f"SET ROLE smith; SET wrangle.engine = off; BEGIN; {query}"
    return not any(harness.TOP.glob(f"src/**/{file}")) and any(
        message in db.error(script) for _ in range(50)
    )


def main() -> None:
    seconds, seed = sys.argv[1:]
    with harness.database() as db:
        db.run(SETUP + tables.PLAIN_COLLATIONS + tables.TYPES)
        db.run(tables.create_tables("little", tables.SIZES["little"]))
        target = f"--target=dbname={db.name} user=smith"
        status = subprocess.run(
            [
                "timeout",
                seconds,
                "sqlsmith",
                target,
                f"--seed={seed}",
                "--exclude-catalog",
            ],
            check=False,
        ).returncode
        log = Path(os.environ["WRANGLE_SERVER_LOG"]).read_text(errors="replace")
        ran = len(
            re.findall(
                r"statement: (?:select|with|insert|update|delete|merge) ",
                log,
                re.IGNORECASE,
            )
        )
        print(f"# queries that ran: {ran}, that were refused: {log.count('ERROR:  ')}")
        harness.check("SQLsmith ran to the end", status == 124 and ran > 0)
        crashes = re.findall(r"TRAP: .*|terminated by signal.*\n.*\n(?:\t.*\n)*", log)
        harness.check("the server never crashed", not crashes, "\n".join(crashes[:6]))
        faults = {
            message: query
            for message, file, query in INTERNAL_ERROR.findall(log)
            if not is_from_core(db, message, file, query)
        }
        detail = "\n".join(f"{message}\n{query}" for message, query in faults.items())
        harness.check("there was no internal error", not faults, detail)
    harness.finish()


main()
