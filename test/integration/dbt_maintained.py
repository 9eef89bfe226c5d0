"""A maintained model equals its query after every run, and is rebuilt only if it must be."""

from decimal import Decimal

import sales_file as sales

import harness

MODEL = "deltas_maintained"

# The test changes this table itself, as a loader would.
LOADED = """
INSERT INTO shops.daily
SELECT 'store ' || id, date '2024-01-01' + n, id * n % 97, id + n * n % 13
FROM generate_series(1, 20) AS id, generate_series(0, 58, 2) AS n;
"""

# New, late, first and corrected rows, a new store, and a row with no values.
# Then a first, a middle and a last row go, and a whole store.
CHANGES = """
INSERT INTO shops.daily VALUES
    ('store 1', '2024-03-09', 5, 5), ('store 1', '2024-03-10', 7, 8),
    ('store 2', '2024-02-01', 500, 50), ('store 3', '2023-12-25', 9, 9),
    ('new', '2024-01-05', 1, 2), ('store 4', '2024-01-10', NULL, NULL);
UPDATE shops.daily SET revenue = revenue + 1 WHERE store = 'store 5' AND day = '2024-01-21';
DELETE FROM shops.daily
WHERE (store, day) IN (('store 7', '2024-01-01'), ('store 8', '2024-01-21'), ('store 9', '2024-02-28'))
   OR store = 'store 10';
"""

DEFINITION = """
SELECT store, day, revenue - lag(revenue) OVER (PARTITION BY store ORDER BY day)
FROM shops.daily ORDER BY store, day
"""

# A row keeps its place in the table unless it is written again.
OLD_ROWS = f"SELECT ctid, * FROM shops.{MODEL} WHERE store = 'store 1' AND day < '2024-03-09' ORDER BY day"

# It reads another maintained model, in plain SQL.
ON_TOP = f"""
{{{{ config(materialized='maintained', id=['store'], date='day', grants={{'select': ['public']}}) }}}}
select store, day, sum(delta_revenue) over (partition by store order by day) as growth
from {{{{ ref('{MODEL}') }}}} -- it's the end
"""
ON_TOP_IS_RIGHT = f"""
SELECT count(*) FROM shops.on_top FULL JOIN shops.{MODEL} AS a USING (store, day)
WHERE (on_top.day, growth) IS DISTINCT FROM
      (a.day, (SELECT sum(delta_revenue) FROM shops.{MODEL} WHERE store = a.store AND day <= a.day))
"""


def check_run(project, db, after, *options, rebuilds):
    identity = f"SELECT 'shops.{MODEL}'::regclass::oid"
    before = db.run(identity)
    project.check(f"a run after {after}", "run", "--select", MODEL, "on_top", *options)
    harness.check_equal(
        f"dbt: a maintained model equals its query after {after}",
        (
            db.run(
                f"SELECT store, day, delta_revenue FROM shops.{MODEL} ORDER BY 1, 2"
            ),
            db.run(ON_TOP_IS_RIGHT),
            db.run(identity) != before,
        ),
        (db.run(DEFINITION), "0", rebuilds),
    )


def check_maintained(project, db):
    project.add_models({"on_top": ON_TOP})
    project.check("a maintained model is built", "run", "--select", "daily", MODEL)
    db.run(LOADED)
    check_run(project, db, "a load", rebuilds=False)

    old_rows = db.run(OLD_ROWS)
    db.run(CHANGES)
    check_run(project, db, "new, late, corrected and deleted rows", rebuilds=False)
    harness.check(
        "dbt: a maintained model leaves other rows alone",
        old_rows != "" and old_rows == db.run(OLD_ROWS),
    )

    model = (project.folder / f"models/{MODEL}.sql").read_text()
    project.add_models({MODEL: model.replace(", 'visits'", "")})
    check_run(project, db, "a change of its SQL", rebuilds=True)
    check_run(project, db, "its source was replaced", "daily", rebuilds=True)
    harness.check_equal(
        "dbt: a rebuilt model leaves nothing behind, and has its grants",
        db.run("""SELECT name, has_table_privilege('public', name, 'SELECT')
                  FROM wrangle.maintained ORDER BY name::text"""),
        f"shops.{MODEL}|f\nshops.monthly_report|f\nshops.on_top|t",
    )


# dbt makes the view anew on every run. The totals have no date.
THROUGH_A_VIEW = {
    "staged": "{{ wrangle.typed(ref('export')) }}",
    "totals": """{{ config(materialized='maintained', id='Store', date=none) }}
                 select "Store", sum("Amount") from {{ ref('staged') }} group by 1""",
}


def check_seed_report(project, db):
    """From a spreadsheet's file, as a seed, to the manual's monthly report."""
    project.add_models(THROUGH_A_VIEW)
    for name, rows in ("first", sales.FIRST), ("corrected", sales.CORRECTED):
        project.write("seeds/export.csv", sales.GERMAN.export(rows))
        project.check(f"a build of the {name} seed", "build", "--select", "export+")
        sales.check_report(
            f"dbt: the report of the {name} seed", db, "shops.monthly_report", rows
        )

    db.run("INSERT INTO shops.export VALUES ('west', '31.12.2023', '1.000,25 €')")
    project.check("a run after one more sale", "run", "--select", *THROUGH_A_VIEW)
    west = sum(sale.amount or 0 for sale in sales.CORRECTED if sale.store == "west")
    harness.check_equal(
        "dbt: a refresh through a view model writes only what changed",
        (
            project.results()["totals"]["message"],
            Decimal(db.run("""SELECT sum FROM shops.totals WHERE "Store" = 'west'""")),
        ),
        ("REFRESH 1", west + Decimal("1000.25")),
    )
    db.run("DROP TABLE shops.totals")
