"""A microbatch model gives the rows of a full build, or is refused."""

import tempfile
from pathlib import Path

from dbt_project import Project, publish_package
from logins import create_login

import harness

SALES = """
CREATE TABLE sales AS
SELECT 'north' AS id, date::date, visits
FROM (VALUES ('2024-01-01', 10), ('2024-01-02', 14), ('2024-01-03', 23)) AS v (date, visits);
GRANT SELECT ON sales TO batcher;
"""
MICROBATCH = """{{ config(
    materialized='incremental', incremental_strategy='microbatch', unique_key=['id', 'date'],
    event_time='date', batch_size='day', begin='2024-01-01'
) }}
"""
VIEWS = {
    "dated": "{{ config(event_time='date') }} select * from public.sales",
    "changes": "{{ config(event_time='date') }} {{ wrangle.delta_kpi(ref('dated')) }}",
}

# Each model, and its rows.
BUILT = {
    "of_view": (
        "select * from {{ ref('changes') }}",
        "north|2024-01-01|10|\nnorth|2024-01-02|14|4\nnorth|2024-01-03|23|9",
    ),
    "row_by_row": (
        "{{ wrangle.order_by(wrangle.keep(ref('dated'), 'visits > 10'), 'date') }}",
        "north|2024-01-02|14\nnorth|2024-01-03|23",
    ),
}

# Each step, and its arguments.
REFUSED = {
    "delta_kpi": "ref('dated')",
    "partition": "ref('dated'), 'sum(visits)', 'id'",
    "fill_gaps": "wrangle.keep(ref('dated'), 'visits <> 14')",
    "recipe": "ref('dated'), 'prev(visits, 1) order: date'",
}

with harness.database() as db, tempfile.TemporaryDirectory() as folder:
    login = create_login(db, "batcher")
    db.run(f"GRANT CREATE ON DATABASE {db.name} TO batcher; {SALES}")
    publish_package(Path(folder, "wrangle"))
    project = Project(Path(folder, "wrangle/dbt/batches"), login)
    models = {name: sql for name, (sql, _) in BUILT.items()} | {
        f"of_{step}": "{{ " + f"wrangle.{step}({arguments})" + " }}"
        for step, arguments in REFUSED.items()
    }
    project.add_models(VIEWS | {name: MICROBATCH + sql for name, sql in models.items()})
    project.check("deps", "deps")
    days = "--event-time-start", "2024-01-01", "--event-time-end", "2024-01-04"
    project.dbt("run", *days, "--select", *VIEWS, *models)

    results = project.results()
    for name, (_, rows) in BUILT.items():
        if harness.check(
            f"dbt: {name} builds in batches",
            results[name]["status"] == "success",
            project.output,
        ):
            harness.check_equal(
                f"dbt: {name} has a full build's rows",
                db.run(f"TABLE shops.{name} ORDER BY date"),
                rows,
            )
    for step in REFUSED:
        harness.check(
            f"dbt: {step} is refused in a microbatch model",
            results[f"of_{step}"]["status"] == "error"
            and f"wrangle.{step} cannot be used in a microbatch" in project.output,
            project.output,
        )
harness.finish()
