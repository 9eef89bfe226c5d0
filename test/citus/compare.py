"""A distributed table gives the answers of a local one, and the plan runs
the windows where the manual says. Citus is set up in database postgres.
"""

import json
import os
import re

from cases import QUERIES, SETUP, STEPS, WORKERS

import docs
import harness

db = harness.Database("postgres")


def run(schema, sql):
    return db.run(f"SET search_path = {schema};\n{sql}")


def window_nodes(plan, place="coordinator"):
    if isinstance(plan, list):
        return set().union(*(window_nodes(item, place) for item in plan))
    if not isinstance(plan, dict):
        return set()
    node = plan.get("Custom Plan Provider", plan.get("Node Type"))
    found = {f"{place}: {node}"} if node in ("WrangleWindow", "WindowAgg") else set()
    if "Remote Plan" in plan and f"port={os.environ['PGPORT']} " not in plan["Node"]:
        place = "workers"
    for child in plan.values():
        found |= window_nodes(child, place)
    return found


def check_query(name, spread_sql, whole_sql, nodes, settings=""):
    try:
        rows = run("spread", settings + spread_sql).splitlines()
        plan = run("spread", f"{settings} EXPLAIN (FORMAT JSON)\n{spread_sql}")
    except harness.SqlError as error:
        harness.check(f"Citus: {name}", False, str(error))
        return
    expected = run(
        "whole", f"{settings} SET wrangle.engine = off;\n{whole_sql}"
    ).splitlines()
    if not re.search(r"^ORDER BY", spread_sql, re.M):
        rows.sort()
        expected.sort()
    wrong = [f"{a} is not {b}" for a, b in zip(rows, expected, strict=False) if a != b]
    harness.check(
        f"Citus: {name} equals the local table's result",
        len(rows) == len(expected) > 0 and not wrong,
        "\n".join([f"{len(rows)} rows for {len(expected)}", *wrong[:3]]),
    )
    harness.check_equal(
        f"Citus: {name} runs on {', '.join(nodes) or 'no window node'}",
        window_nodes(json.loads(plan)),
        nodes,
    )


def check_step(name, call, nodes, settings=""):
    try:
        queries = [
            run(schema, f"{settings} SELECT {call}") for schema in ("spread", "whole")
        ]
    except harness.SqlError as error:
        harness.check(f"Citus: {name}", False, str(error))
        return
    check_query(name, *queries, nodes, settings)


def check_ties():
    call = (
        "SELECT wrangle.partition('keyless', 'row_number() as n', 'region', 'visits')"
    )
    harness.check_equal(
        "Citus: ctid breaks the ties of a local table only",
        ["ctid" in run(schema, call) for schema in ("whole", "spread")],
        [True, False],
    )
    numbered = run("spread", call)
    harness.check_equal(
        "Citus: unbroken ties still get a number each",
        run("spread", f"SELECT count(DISTINCT (region, n)) FROM ({numbered}) AS step"),
        run("whole", "SELECT count(*) FROM keyless"),
    )


def check_views():
    for schema in "spread", "whole":
        run(schema, "SELECT wrangle.create_view('deltas', wrangle.delta_kpi('kpi'))")
    for name, query in {
        "a step's view": "TABLE deltas",
        "a sum over a step's view": "SELECT region, sum(delta_revenue) FROM deltas GROUP BY 1",
        "one id of a step's view": "SELECT * FROM deltas WHERE id = 7",
    }.items():
        check_query(name, query, query, WORKERS)
    plan = run("spread", "EXPLAIN SELECT * FROM deltas WHERE id = 7")
    harness.check("Citus: one id reads one shard", "Task Count: 1\n" in plan, plan)

    for schema in "spread", "whole":
        run(
            schema,
            "SELECT wrangle.create_view('stored', wrangle.delta_kpi('kpi'), materialized => true)",
        )
    check_query("a materialized view", "TABLE stored", "TABLE stored", set())


def check_error():
    query = run("spread", "SELECT wrangle.delta_kpi('kpi', grain => 'month')")
    message = db.error(query)
    harness.check(
        "Citus: a worker's error reaches the client",
        "month" in message and "while executing command on 127.0.0.1" in message,
        message,
    )


def check_manual():
    """The page's examples need Citus, so the usual run of the manual skips them."""
    page = (harness.TOP / "docs/scaling-out.md").read_text(encoding="utf-8")
    for example in docs.find_examples(page.replace("<!-- not run -->", "")):
        name = f"scaling-out.md:{example.line}"
        [output] = db.transcripts([example.sql])
        if example.output is None:
            harness.check(name, not docs.ERROR.search(output), output)
        else:
            harness.check_equal(name, docs.trim(output), docs.trim(example.output))


def check_parameters():
    prepare = """
        PREPARE recent(int, interval, int) AS
        SELECT id, date, wrangle.prev(visits, $1) OVER w, wrangle.rolling_max_by(score, date, $2) OVER w
        FROM kpi WHERE id <= $3 WINDOW w AS (PARTITION BY id ORDER BY date);
    """
    query = "EXECUTE recent(2, '5 days', 50)"
    earlier_runs = f"{query} \\g /dev/null\n" * 6
    check_query(
        "a much-used prepared statement", query, query, WORKERS, prepare + earlier_runs
    )


def check_time_zone():
    """The workers do not know the connection's."""
    for zone in "Asia/Tokyo", "CET", "UTC":
        call = "wrangle.fill_gaps('kpi', date => 'at')"
        check_step(f"fill_gaps in {zone}", call, WORKERS, f"SET TimeZone = '{zone}';")

    query = """
        SELECT id, date, wrangle.prev_period(date, at AT TIME ZONE 'Asia/Tokyo', 'day', '1 month') OVER w
        FROM kpi WINDOW w AS (PARTITION BY id ORDER BY at)
    """
    check_query("AT TIME ZONE", query, query, WORKERS, "SET TimeZone = 'America/Lima';")


def check_engine_setting():
    query = "TABLE deltas"
    check_query("SET engine = off", query, query, WORKERS, "SET wrangle.engine = off;")
    db.run("ALTER ROLE postgres SET wrangle.engine = off")
    check_query("the role's engine = off", query, query, {"workers: WindowAgg"})
    db.run("ALTER ROLE postgres RESET wrangle.engine")


def check_distributed_later():
    db.run("CREATE TABLE spread.later AS TABLE whole.keyless")
    run(
        "spread",
        "SELECT wrangle.create_view('early', wrangle.partition('later', 'row_number() as n', 'region', 'visits'))",
    )
    db.run("SELECT create_distributed_table('spread.later', 'id')")
    query = "SELECT region, n, visits FROM early"
    plain = """SELECT region, row_number() OVER (PARTITION BY region ORDER BY visits), visits FROM keyless"""
    check_query(
        "a view older than the distribution", query, plain, {"coordinator: WindowAgg"}
    )


check_manual()
db.run(SETUP)
harness.check_equal(
    "Citus: both workers hold shards",
    db.run(
        "SELECT count(DISTINCT nodeport) FROM citus_shards WHERE table_name = 'spread.kpi'::regclass"
    ),
    "2",
)
for name, query, nodes in QUERIES:
    check_query(name, query, query, nodes)
for name, call, nodes in STEPS:
    check_step(name, call, nodes)
check_ties()
check_views()
check_parameters()
check_time_zone()
check_engine_setting()
check_distributed_later()
check_error()
harness.finish()
