#!/usr/bin/env python3
"""Eight clients run mixed queries beside two writers, and every answer is checked.

A statement sees one snapshot, so each compares wrangle's result with one from
plain SQL that needs no window.
"""

import os
import re
import subprocess
import tempfile
from pathlib import Path

import harness
from session import PARALLEL, Session, finish, leftovers

SECONDS = os.environ.get("SECONDS_TO_RUN", "10")

# Days have no gaps, so the row before is that of the day before.
SETUP = """
CREATE TABLE kpi (id int, date date, v int, note text, PRIMARY KEY (id, date));
INSERT INTO kpi SELECT id, date '2024-01-01' + d, id * d % 97, md5(d::text)
FROM generate_series(1, 40) id, generate_series(0, 99) d;
ANALYZE kpi;
SELECT wrangle.create_view('deltas', wrangle.delta_kpi('kpi'));
CREATE VIEW pairs AS SELECT a.*, b.v AS last_v, b.note AS last_note
FROM kpi a LEFT JOIN kpi b ON b.id = a.id AND b.date = a.date - 1;
"""

WRITER = """
\\set id random(1, 40)
\\set v random(0, 1000)
BEGIN;
SELECT pg_advisory_xact_lock(:id);
UPDATE kpi SET v = (v + :v) % 1000, note = md5(note) WHERE id = :id AND v % 3 = :v % 3;
DELETE FROM kpi WHERE id = :id AND date = (SELECT min(date) FROM kpi WHERE id = :id);
INSERT INTO kpi SELECT :id, max(date) + 1, :v, 'new' FROM kpi WHERE id = :id;
COMMIT;
"""

WINDOW = "OVER (PARTITION BY id ORDER BY date)"
# Each selects an x, by wrangle and by its definition.
READS = [
    (
        "SELECT id, date, delta_v x FROM deltas",
        "SELECT id, date, v - last_v x FROM pairs",
    ),
    (
        f"SELECT id, date, (wrangle.prev(note) {WINDOW}).value x FROM kpi",
        "SELECT id, date, last_note x FROM pairs",
    ),
    (
        f"SELECT id, date, wrangle.rolling_max(v, 1) {WINDOW} x FROM kpi",
        "SELECT id, date, greatest(v, last_v) x FROM pairs",
    ),
    (
        "SELECT id, date, wrangle.rolling_sum(v, -1, -1) OVER (ORDER BY note) x FROM kpi",
        "SELECT id, date, (SELECT sum(v) FROM kpi) x FROM kpi",
    ),
]
ROUTES = [
    "",
    "SET work_mem = '64kB';",
    PARALLEL + "SET enable_indexscan = off;",
    "SET wrangle.engine = off;",
]


def reader(settings, actual, definition):
    digest = "(SELECT sum(hashtext(concat(id, date, x))) FROM ({}) s)".format
    lines = re.sub(r";\s*", ";\n", f"RESET ALL; SET jit = off; {settings}")
    return f"{lines}SELECT 1 / ({digest(actual)} = {digest(definition)})::int;\n"


def start(db, folder, name, clients, scripts):
    command = ["pgbench", "-n", "-M", "prepared", "-c", str(clients), "-T", SECONDS]
    for number, script in enumerate(scripts):
        file = Path(folder, f"{name}{number}.sql")
        file.write_text(script)
        command += ["-f", str(file)]
    return subprocess.Popen(
        [*command, db.name], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


with harness.database() as db, tempfile.TemporaryDirectory() as folder:
    db.run(SETUP)
    runs = {
        "readers": start(
            db,
            folder,
            "read",
            8,
            [reader(route, *read) for route in ROUTES for read in READS],
        ),
        "writers": start(db, folder, "write", 2, [WRITER]),
    }
    for name, run in runs.items():
        output = run.communicate()[0]
        done = re.search(r"actually processed: ([1-9]\d*)", output)
        print(f"# {name}: {done[1] if done else 'no'} transactions")
        harness.check(
            f"the {name} meet no error or wrong answer",
            run.returncode == 0 and bool(done),
            output[:2000],
        )
    with Session(db) as session:
        harness.check_equal("nothing is left behind", leftovers(session), "")
finish()
