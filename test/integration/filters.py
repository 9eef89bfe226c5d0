"""Which of a dashboard's filters reach the index beneath a step's view.

The suite date_filter has those on the date.
"""

import json

import harness

IDS = 500
DAYS = 40

SETUP = f"""
CREATE TABLE kpi AS
SELECT id, date '2024-01-01' + n AS date, (id * 7 + n * n) % 100 AS visits
FROM generate_series(1, {IDS}) AS id, generate_series(0, {DAYS - 1}) AS n;
CREATE INDEX ON kpi (id, date);
CREATE INDEX ON kpi (date);
CREATE TABLE stores AS SELECT id, 'store ' || id AS name FROM generate_series(1, {IDS}) AS id;
ANALYZE;
"""

# With no primary key, the steps that break ties read ctid.
STEPS = {
    "delta_kpi": "wrangle.delta_kpi('kpi', pct => true)",
    "delta_kpi by grain": "wrangle.delta_kpi('kpi', grain => 'day')",
    "partition": "wrangle.partition('kpi', 'row_number() as n, sum(visits) as total', 'id', 'visits')",
    "keep": "wrangle.keep(wrangle.partition('kpi', 'rank() as place', 'id', 'visits'), 'place <= 30')",
    "fill_gaps": "wrangle.fill_gaps('kpi', fill => 'visits = 0')",
    "delta_kpi of fill_gaps": "wrangle.delta_kpi(wrangle.fill_gaps('kpi'))",
    "recipe": "wrangle.recipe('kpi', 'window value: PREV(visits, 1) group: id order: date')",
}

# What follows "FROM step", and the number of ids whose rows it has to read.
FILTERS = {
    "WHERE id = 7": 1,
    "WHERE id IN (7, 9)": 2,
    "WHERE id BETWEEN 7 AND 9": 3,
    "WHERE id = (SELECT id FROM stores WHERE name = 'store 7')": 1,
    "WHERE id = ANY (ARRAY(SELECT id FROM stores WHERE name LIKE 'store 49_'))": 10,
    "WHERE visits = 1": IDS,
    "WHERE id = 7 OR date = '2024-02-01'": IDS,
    "WHERE id IN (SELECT id FROM stores WHERE name LIKE 'store 49_')": IDS,
    "JOIN stores USING (id) WHERE name = 'store 499'": IDS,
}


def scans(node):
    if node.get("Relation Name") == "kpi":
        yield node
    for child in node.get("Plans", []):
        yield from scans(child)


def check_reads(db, name, ids, query, preamble=""):
    explained = db.run(f"{preamble} EXPLAIN (ANALYZE, FORMAT JSON) {query}")
    [scan] = scans(json.loads(explained)[0]["Plan"])
    read = scan["Actual Rows"] + scan.get("Rows Removed by Filter", 0)
    read *= scan["Actual Loops"]
    if ids == IDS:
        # A merge join stops after the last id that it needs.
        harness.check(f"{name} reads other ids too", read > IDS * DAYS / 2, explained)
    else:
        by_index = "Index Cond" in scan or "Recheck Cond" in scan
        harness.check(
            f"{name} reaches the index", by_index and read == ids * DAYS, explained
        )


def check_step(db, step, call):
    db.run(f"""
        SELECT wrangle.create_view('step', {call});
        CREATE TABLE stored AS TABLE step;
    """)
    differing = []
    for clause, ids in FILTERS.items():
        query = f"SELECT * FROM step {clause}"
        if step == "delta_kpi" or clause == "WHERE id = 7":
            check_reads(db, f"{step}: {clause}", ids, query)
        rows = db.rows(query)
        stored = db.rows(f"SELECT * FROM stored {clause}")
        if not rows or sorted(rows) != sorted(stored):
            differing.append(clause)
    harness.check_equal(f"{step}: no filter changes a row's values", differing, [])
    check_reads(
        db,
        f"{step}: a parameter of a generic plan",
        1,
        "EXECUTE one_id(7)",
        """SET plan_cache_mode = force_generic_plan;
           PREPARE one_id AS SELECT * FROM step WHERE id = $1;""",
    )
    db.run("DROP VIEW step; DROP TABLE stored")


with harness.database() as db:
    db.run(SETUP)
    for step, call in STEPS.items():
        check_step(db, step, call)
harness.finish()
