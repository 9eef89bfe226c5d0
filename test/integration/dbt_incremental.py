"""The manual's incremental pattern gives what a full refresh would."""

import re

from dbt_project import manual_block

import harness

# The test changes this table itself, as a loader would.
LOADED = """
ALTER TABLE shops.daily ADD loaded_at timestamptz DEFAULT '2024-01-01';
INSERT INTO shops.daily
SELECT 'store ' || id, date '2024-01-01' + n, id * n % 97, id + n * n % 13
FROM generate_series(1, 20) AS id, generate_series(0, 58, 2) AS n;
INSERT INTO shops.daily VALUES ('latest', '2024-01-01', 1, 1, '2024-01-02');
"""

# New, late, first and corrected rows, a new store, and a row with no values.
ARRIVALS = """
INSERT INTO shops.daily VALUES
    ('store 1', '2024-03-09', 5, 5, '2024-01-03'), ('store 1', '2024-03-10', 7, 8, '2024-01-03'),
    ('store 2', '2024-02-01', 500, 50, '2024-01-03'), ('store 3', '2023-12-25', 9, 9, '2024-01-03'),
    ('new', '2024-01-05', 1, 2, '2024-01-03'), ('store 4', '2024-01-10', NULL, NULL, '2024-01-03');
UPDATE shops.daily SET revenue = revenue + 1, loaded_at = '2024-01-03'
WHERE store = 'store 5' AND day = '2024-01-21';
-- Committed after the last run, by a load that began before it.
INSERT INTO shops.daily VALUES ('store 6', '2024-01-04', 3, 3, '2024-01-01 23:30');
"""

# A first, a middle and a last row, and a whole store.
REMOVALS = """
DELETE FROM shops.daily
WHERE (store, day) IN (('store 7', '2024-01-01'), ('store 8', '2024-01-21'), ('store 9', '2024-02-28'))
   OR store = 'store 10';
"""

REFRESHED = """
SELECT store, day, revenue, visits, revenue - lag(revenue) OVER w, visits - lag(visits) OVER w
FROM shops.daily WINDOW w AS (PARTITION BY store ORDER BY day) ORDER BY store, day
"""

# A row keeps its place in the table unless it is written again.
OLD_ROWS = "SELECT ctid, * FROM shops.{} WHERE store = 'store 1' AND day < '2024-03-09' ORDER BY day"


def check_refreshed(db, model, after):
    harness.check_equal(
        f"dbt: {model} equals a full refresh after {after}",
        db.run(f"""SELECT store, day, revenue, visits, delta_revenue, delta_visits
                   FROM shops.{model} ORDER BY store, day"""),
        db.run(REFRESHED),
    )


def check_incremental(project, db):
    pattern = (project.folder / "models/deltas_incremental.sql").read_text()
    by_load_time = re.sub(
        r"{% set changed_rows %}.*?{% endset %}\n",
        manual_block("{% set changed_rows %}"),
        pattern,
        flags=re.S,
    ).replace("delta_visits\n", "delta_visits, loaded_at\n")
    project.add_models({"by_load_time": by_load_time})
    models = ["deltas_incremental", "by_load_time"]
    db.run(LOADED)
    project.check("an incremental run", "run", "--select", *models)

    old_rows = [db.run(OLD_ROWS.format(model)) for model in models]
    db.run(ARRIVALS)
    project.check("an incremental run on late rows", "run", "--select", *models)
    for model, rows in zip(models, old_rows, strict=True):
        check_refreshed(db, model, "new, late and corrected rows")
        harness.check(
            f"dbt: {model} leaves earlier rows alone",
            rows != "" and rows == db.run(OLD_ROWS.format(model)),
        )

    db.run(REMOVALS)
    project.check("an incremental run on deleted rows", "run", "--select", models[0])
    check_refreshed(db, models[0], "deleted rows")
