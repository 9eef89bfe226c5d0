"""The dbt package, installed from git into a copy of the example project."""

import re
import tempfile
from pathlib import Path

from dbt_maintained import check_maintained, check_seed_report
from dbt_project import PACKAGE, Project, manual_block, manual_blocks, publish_package
from logins import create_login

import harness

WINDOW = "FROM shops.daily WINDOW w AS (PARTITION BY store ORDER BY day)"

# Each example model's kind of relation, and its rows in plain SQL.
EXAMPLE_MODELS = {
    "deltas": (
        "v",
        f"""SELECT *, revenue - lag(revenue) OVER w, visits - lag(visits) OVER w,
                   round(revenue / lag(revenue) OVER w - 1, 4),
                   round(visits::numeric / lag(visits) OVER w - 1, 4) {WINDOW}""",
    ),
    "best_days": (
        "r",
        """SELECT * FROM (
               SELECT *, rank() OVER (PARTITION BY store ORDER BY revenue DESC NULLS LAST) AS place,
                      sum(revenue) OVER (PARTITION BY store) FROM shops.daily
           ) AS ranked WHERE place <= 2""",
    ),
    "weekly_visits": (
        "v",
        """SELECT store, at::date,
                  (SELECT sum(visits) FROM shops.daily
                   WHERE store = span.store AND day BETWEEN at::date - 6 AND at::date)
           FROM (SELECT store, min(day), max(day) FROM shops.daily GROUP BY store) AS span,
                generate_series(min, max, '1 day') AS at""",
    ),
    "growth": (
        "v",
        f"""SELECT *, lag(visits) OVER w,
                   CASE WHEN visits > lag(visits) OVER w THEN 'up' ELSE 'not up' END {WINDOW}""",
    ),
    "deltas_maintained": (
        "r",
        f"SELECT *, revenue - lag(revenue) OVER w, visits - lag(visits) OVER w {WINDOW}",
    ),
}

ODD_TABLE = r"""
CREATE TABLE "Odd Table" ("Shop's Name" text, "Day" date, "Net 100%" int);
INSERT INTO "Odd Table" VALUES
    ('O''Hara \ $$ é', '2024-01-01', 1), ('O''Hara \ $$ é', '2024-01-03', 4), ('other', '2024-01-02', 9);
CREATE TABLE decoy AS SELECT 2 AS n;
CREATE TABLE loaded (zip, day, price) AS VALUES
    ('12345', '05/01/2024', '1,234.50'), ('12345', '06/01/2024', '1,300.00'),
    ('12345', '07/01/2024', '?'), ('12345', '01/02/2024', 'no, sorry');
GRANT SELECT ON "Odd Table", decoy, loaded TO analyst;
"""
ODD_SOURCE = """
version: 2
sources:
  - {name: raw, schema: public, tables: [{name: odd, identifier: Odd Table}]}
"""

# Models that must build, and their rows.
GOOD_MODELS = {
    "odd_text": (
        r"""{{ wrangle.keep(
                wrangle.delta_kpi(source('raw', 'odd'), id=["Shop's Name"], date='day', kpis=['Net 100%']),
                "\"Shop's Name\" = 'O''Hara \\ $$ é'") }}""",
        "O'Hara \\ $$ é|2024-01-01|1|\nO'Hara \\ $$ é|2024-01-03|4|3",
    ),
    "one_series": (
        """{{ config(materialized='materialized_view') }}
           {{ wrangle.delta_kpi('select "Day", "Net 100%" as n from ' ~ source('raw', 'odd'),
                                id=[], date='Day', kpis=['N'] | map('lower')) }}""",
        "2024-01-01|1|\n2024-01-02|9|8\n2024-01-03|4|-5",
    ),
    "own_cte": (
        """{{ wrangle.keep('with daily as (select * from ' ~ source('raw', 'odd') ~ ') select "Day" from daily;',
                           '"Day" > (select min("Day") + 1 from ' ~ source('raw', 'odd') ~ ')') }}""",
        "2024-01-03",
    ),
    "as_of": (
        """{{ wrangle.asof_join("select date '2024-01-02' + n as date from unnest(array[0, 2, 9]) n", source('raw', 'odd'),
                                id=none, date='date = Day', columns=['Net 100% as net'], tolerance=2, exact=false) }}""",
        "2024-01-02|1\n2024-01-04|4\n2024-01-11|",
    ),
    "with_dataset": (
        """{{ wrangle.recipe("select date '2024-01-02' as date, 'x'::text as n",
                             ["join with: It's odd.csv col: n, net = It's odd.csv.{Net 100%} row: date == It's odd.csv.Day",
                              "set col: n value: n + 1"],
                             datasets={"It's odd.csv": source('raw', 'odd')}, mismatched='null') }}""",
        "|9",
    ),
    "until_today": (
        """select count(*) from ({{ wrangle.fill_gaps('select current_date - 2 as date', id=none,
                                                     start='current_date - 4', stop='today') }}) s""",
        "5",
    ),
    "from_text": (
        """{{ wrangle.delta_kpi(
                wrangle.typed('public.loaded', types=["day date 'DD/MM/YYYY'", 'zip text'], blanks=['?', 'no, sorry']),
                id='zip', date='day') }}""",
        "12345|2024-01-05|1234.50|\n12345|2024-01-06|1300.00|65.50\n12345|2024-01-07||\n12345|2024-02-01||",
    ),
    "fiscal_years": (
        """{{ wrangle.delta_kpi(
                wrangle.resample("select date '2022-01-31' + 366 * n as date, n from unnest(array[0, 1, 1, 3]) n",
                                 ['sum(n) as n', 'count(*)'], id=none, grain='year', origin=modules.datetime.date(2020, 2, 1),
                                 fill=['n = previous()']),
                id=none, kpis='n', grain='year', origin='february', back='2 years', suffix='_2') }}""",
        "2021-02-01|0|1|\n2022-02-01|0|0|\n2023-02-01|2|2|2\n2024-02-01|2|0|2\n2025-02-01|3|1|1",
    ),
    "busy_weeks": (
        """{{ wrangle.fill_gaps(
                wrangle.resample("select date '2024-01-01' + n as date from unnest(array[0, 20]) n", 'count(*)',
                                 id=none, grain='week', origin='sunday', empty=false),
                id=none, grain='week', origin='sunday') }}""",
        "2023-12-31|1\n2024-01-07|\n2024-01-14|\n2024-01-21|1",
    ),
    "date_bounds": (
        """{{ wrangle.fill_gaps("select date '2024-01-02' as date, 5 as n", id=none, fill='n = 0',
                                start=modules.datetime.date(2024, 1, 1), stop='2024-01-03') }}""",
        "2024-01-01|0\n2024-01-02|5\n2024-01-03|0",
    ),
}

# Models that must fail, and words of their error.
BAD_MODELS = {
    "of_ephemeral": (
        "{{ wrangle.order_by(ref('fleeting'), 'n') }}",
        'ephemeral model "fleeting", which is not in the database. '
        "Give that model materialized='view'",
    ),
    "of_ephemeral_in_select": (
        "{{ wrangle.order_by('select n from ' ~ ref('fleeting'), 'n') }}",
        'ephemeral model "fleeting"',
    ),
    "of_cte": (
        "with decoy as (select 1 n) select * from ({{ wrangle.order_by('decoy', 'n') }}) s",
        'cannot read "decoy", which is named without its schema',
    ),
    "of_cte_in_select": (
        "with recent as (select 1 n) select * from ({{ wrangle.order_by('select n from recent', 'n') }}) s",
        'cannot read "recent", which is named without its schema',
    ),
    "of_cte_in_condition": (
        "{{ wrangle.keep('select 1 n', 'n in (select n from decoy)') }}",
        'cannot read "decoy", which is named without its schema',
    ),
    "unquoted_name": (
        "{{ wrangle.delta_kpi(ref('daily'), id=store, date='day') }}",
        'Argument "id" of wrangle.delta_kpi is missing or undefined',
    ),
    "unquoted_item": (
        "{{ wrangle.order_by(ref('daily'), ['store', day]) }}",
        'Argument "keys" of wrangle.order_by is missing or undefined',
    ),
    "no_condition": (
        "{{ wrangle.keep(ref('daily')) }}",
        'Argument "condition" of wrangle.keep is missing',
    ),
    "misspelt_column": (
        "{{ wrangle.delta_kpi(ref('daily'), id='store', date='day', kpis=['visitz']) }}",
        'column "visitz" does not exist',
    ),
}

TENANTS_TABLE = """
CREATE ROLE tenant;
CREATE TABLE pay (id text, date date, amount int);
INSERT INTO pay VALUES ('tenant', '2024-01-01', 1), ('other', '2024-01-01', 9);
ALTER TABLE pay OWNER TO analyst, ENABLE ROW LEVEL SECURITY;
CREATE POLICY own ON pay USING (id = current_user);
GRANT SELECT ON pay TO tenant;
GRANT USAGE ON SCHEMA shops TO tenant;
"""

UNIT_TEST = """
unit_tests:
  - {name: unit, model: deltas, given: [{input: "ref('daily')", rows: []}], expect: {rows: []}}
"""


def check_contains(name, text, words):
    harness.check(f"dbt: {name}", words in text, text)


def check_manual():
    paths = *PACKAGE.glob("example/models/*.sql"), *PACKAGE.glob("example/seeds/*.yml")
    files = {path.read_text() for path in paths}
    run_apart = {manual_block("packages:")}
    harness.check_equal(
        "dbt: the manual's models are the example project's",
        set(manual_blocks()) - run_apart - files,
        set(),
    )


def check_signatures(db):
    """Every step has a macro with its arguments and their defaults."""
    steps = db.run("""
        SELECT proname || '(' || pg_get_function_arguments(oid) || ')' FROM pg_proc
        WHERE pronamespace = 'wrangle'::regnamespace AND proargnames[1] = 'source'
    """)
    types = "text|boolean|integer|interval|jsonb|anycompatible|any"
    steps = re.sub(rf"::\w+| ({types})\b", "", steps.replace('"', ""))
    steps = steps.replace(" DEFAULT ", "=").replace("NULL", "none")
    macros = re.findall(r"{% macro (.*) %}", (PACKAGE / "macros/steps.sql").read_text())
    harness.check_equal(
        "dbt: the macros have the steps' signatures",
        "\n".join(sorted(macros)),
        "\n".join(sorted(steps.splitlines())),
    )


def check_local_install(project):
    project.check("deps installs the package from the example's parent", "deps")
    project.check("parse needs neither the sources nor the extension", "parse")


def check_asks_for(project, command):
    project.dbt("run", "--select", "deltas")
    check_contains(
        f"the error asks for {command}", project.results()["deltas"]["message"], command
    )


def check_without_upstream(project, db):
    project.check("docs generate works before the sources exist", "docs", "generate")
    project.check("compile works before the sources exist", "compile")
    check_contains(
        "a placeholder cannot be run",
        db.error(project.compiled("best_days")),
        "wrangle.order_by needs its source",
    )
    project.dbt("run", "--select", "deltas", "best_days")
    for model in "deltas", "best_days":
        check_contains(
            f"run refuses to build {model} before its source",
            project.results()[model]["message"],
            'relation "shops.daily" does not exist',
        )


def check_example(project, db, which):
    project.check(f"the example's {which} build", "build")
    for model, (kind, plain_sql) in EXAMPLE_MODELS.items():
        relation = f"shops.{model}"
        harness.check_equal(
            f"dbt: {model} after the {which} build",
            (
                db.run(
                    f"SELECT relkind FROM pg_class WHERE oid = '{relation}'::regclass"
                ),
                sorted(db.rows(f"TABLE {relation}")),
            ),
            (kind, sorted(db.rows(plain_sql))),
        )


def check_arguments(project, db):
    db.run(ODD_TABLE)
    project.write("models/sources.yml", ODD_SOURCE)
    project.add_models({name: sql for name, (sql, _) in GOOD_MODELS.items()})
    project.add_models({"stale": BAD_MODELS["misspelt_column"][0]})
    project.check("compile goes past a column that is not there yet", "compile")
    harness.check_equal(
        "dbt: compile gives the step's SELECT once the source exists",
        db.run(project.compiled("odd_text")),
        GOOD_MODELS["odd_text"][1],
    )

    project.write("models/unit.yml", UNIT_TEST)
    project.add_models(
        {"fleeting": "{{ config(materialized='ephemeral') }} select 1 n"}
    )
    project.add_models({name: sql for name, (sql, _) in BAD_MODELS.items()})
    project.dbt("build", "--select", *GOOD_MODELS, *BAD_MODELS, "deltas")
    results = project.results()
    for name, (_, rows) in GOOD_MODELS.items():
        if harness.check(
            f"dbt: {name} builds", results[name]["status"] == "success", project.output
        ):
            harness.check_equal(f"dbt: {name}", db.run(f"TABLE shops.{name}"), rows)
    view = db.run("SELECT pg_get_viewdef('shops.until_today')")
    harness.check(
        "dbt: a bound does not freeze", not re.search(r"\d{4}-\d\d-", view), view
    )
    for name, (_, words) in BAD_MODELS.items():
        check_contains(f"{name} is refused", results[name]["message"], words)
    check_contains("a unit test is refused", results["unit"]["message"], "a data test")


def check_row_security(project, db):
    db.run(TENANTS_TABLE)
    configs = {
        "own_rows": "post_hook='comment on view {{ this }} is $$hooked$$'",
        "lent_rows": "meta={'invoker': false}",
        "stored_rows": "materialized='materialized_view'",
    }
    for name, config in configs.items():
        project.write(
            f"models/{name}.sql",
            f"{{{{ config({config}, grants={{'select': ['tenant']}}) }}}}"
            "{{ wrangle.order_by(wrangle.delta_kpi('public.pay'), 'id') }}",
        )
    project.dbt("run", "--select", *configs)
    for name, ids in ("own_rows", "tenant"), ("lent_rows", "other\ntenant"):
        harness.check_equal(
            f"dbt: the rows that a tenant sees in {name}",
            db.run(f"SET ROLE tenant; SELECT id FROM shops.{name}"),
            ids,
        )
    harness.check_equal(
        "dbt: the model's own hook runs too",
        db.run("SELECT obj_description('shops.own_rows'::regclass)"),
        "hooked",
    )
    check_contains(
        "a materialized view over row security is refused",
        project.results()["stored_rows"]["message"],
        "table pay has row security",
    )
    harness.check_equal(
        "dbt: the refused view is not left behind",
        db.run("SELECT to_regclass('shops.stored_rows')"),
        "",
    )


def check_empty(project, db):
    project.check("run --empty", "run", "--empty", "--select", *EXAMPLE_MODELS)
    harness.check_equal(
        "dbt: --empty reads no rows", db.run("SELECT count(*) FROM shops.deltas"), "0"
    )


check_manual()
with harness.database(extension=False) as db, tempfile.TemporaryDirectory() as folder:
    login = create_login(db, "analyst")
    db.run(f"GRANT CREATE ON DATABASE {db.name} TO analyst")
    project = Project(Path(folder, "shops"), login)
    url = publish_package(Path(folder, "wrangle"))
    project.write("packages.yml", re.sub(r"<.*>", url, manual_block("packages:")))

    check_local_install(Project(Path(folder, "wrangle/dbt/as_shipped"), login))
    project.check("deps installs the package from git", "deps")
    check_asks_for(project, "CREATE EXTENSION wrangle;")
    db.run("SET ROLE analyst; CREATE EXTENSION wrangle VERSION '1.0'")
    check_asks_for(project, "ALTER EXTENSION wrangle UPDATE;")
    db.run("SET ROLE analyst; ALTER EXTENSION wrangle UPDATE")
    check_signatures(db)
    check_without_upstream(project, db)
    check_example(project, db, "first")
    check_example(project, db, "second")
    check_maintained(project, db)
    check_seed_report(project, db)
    check_arguments(project, db)
    check_row_security(project, db)
    check_empty(project, db)
harness.finish()
