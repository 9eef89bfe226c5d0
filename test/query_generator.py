#!/usr/bin/env python3
"""Compares the engine with core on seeded random queries.

The queries come from generator/. Each runs with the engine off and on, and the
plan shows what the engine took. A long run uses mostly small tables.
"""

import argparse
import collections
import re
import time

import harness
from generator import queries, steps, tables

CASES_AT_ONCE = 500

# How often each of tables.SIZES is used, and how often steps are. Those are slower.
QUICK_MIX = [2, 8, 4, 1], 8
LONG_MIX = [30, 62, 6, 2], 1

FUNCTIONS = r"""
-- Reads through a cursor, and steps back if the plan lets it.
CREATE FUNCTION fetched(query text, a int, b int8, fetches int) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    rows refcursor;
    one record;
    result text := '';
BEGIN
    OPEN rows FOR EXECUTE query USING a, b;
    FOR i IN 1..fetches LOOP
        FETCH rows INTO one;
        result := md5(concat(result, one));
    END LOOP;
    IF query NOT LIKE '%OVER%' THEN
        CLOSE rows;
        OPEN rows SCROLL FOR EXECUTE query USING a, b;
        MOVE FORWARD fetches IN rows;
        FETCH PRIOR FROM rows INTO one;
    END IF;
    CLOSE rows;
    RETURN md5(concat(result, one));
END $$;

CREATE FUNCTION answer(query text, a int, b int8, fetches int, engine text,
                       OUT result text, OUT plan text) LANGUAGE plpgsql AS $$
DECLARE
    execution CONSTANT text := format('EXECUTE tested(%s, %s)', a, b);
    one record;
BEGIN
    PERFORM set_config('wrangle.engine', engine, true);
    EXECUTE 'PREPARE tested(int, int8) AS ' || query;
    BEGIN
        IF engine = 'all' THEN
            EXECUTE 'EXPLAIN (VERBOSE, COSTS OFF, FORMAT JSON) ' || execution INTO plan;
        END IF;
        IF fetches > 0 THEN
            result := fetched(query, a, b, fetches);
        ELSE
            EXECUTE execution INTO one;
            result := one;
            -- Only another run shows whether it spills and starts workers.
            IF engine = 'all' AND (current_schema IN ('middling', 'large') OR
                                   current_setting('max_parallel_workers') <> '0') THEN
                EXECUTE 'EXPLAIN (ANALYZE, VERBOSE, TIMING OFF, FORMAT JSON) ' || execution INTO plan;
            END IF;
        END IF;
    EXCEPTION
        WHEN data_exception OR cardinality_violation OR feature_not_supported THEN
            result := 'error ' || SQLSTATE;
        WHEN OTHERS THEN result := 'fault ' || SQLERRM;
    END;
    DEALLOCATE tested;
END $$;

CREATE FUNCTION compare(query text, steps text, a int, b int8, fetches int,
                        OUT core text, OUT engine text, OUT traits text) LANGUAGE plpgsql AS $$
DECLARE
    plan text;
BEGIN
    IF steps <> '' THEN
        EXECUTE 'SELECT ' || steps INTO steps;
        query := replace(query, 'STEPS', steps);
    END IF;
    core := (answer(query, a, b, fetches, 'off')).result;
    SELECT * INTO engine, plan FROM answer(query, a, b, fetches, 'all');
    traits := (SELECT string_agg(DISTINCT trait[1], ',') FROM regexp_matches(
        plan, '(Wrangle[A-Za-z]+|WindowAgg|Presorted Key|Hash Key|Fetches Late'
              '|(?:Spilled|Workers Launched)(?=": [1-9]))', 'g') trait);
    IF steps <> '' AND plan::jsonb @? 'strict $.** ? (exists(@."Relation Name")).keyvalue()
            ? (@.key like_regex "Filter|Cond" && @.value like_regex "\\.date [<>]")' THEN
        traits := concat_ws(',', traits, 'date filters at the table');
    END IF;
EXCEPTION WHEN OTHERS THEN
    core := 'fault ' || SQLERRM;
END $$;
"""


def run_cases(db, cases):
    """Returns core's answer, the engine's and the traits of its plan for each."""
    script = (
        "LOAD 'wrangle'; SET jit = off; SET parallel_setup_cost = 0;"
        "SET min_parallel_table_scan_size = 0;\n"
    )
    for case in cases:
        script += f"{statement(case)}\n"
    return db.rows(script)


def statement(case):
    settings = case.settings.replace("; ", "\\; ")
    return (
        f"{settings} SELECT * FROM "
        f"compare($query${case.query}$query$, $steps${case.steps}$steps$, "
        f"{case.parameters}, {case.fetches});"
    )


def agrees(case, core, engine):
    """The engine may spare a row that fails, or reach another one first."""
    if core.startswith("fault") or engine.startswith("fault"):
        return False
    return core == engine or (case.may_fail and core.startswith("error"))


def create_database(db):
    has_icu = db.rows("SELECT 1 FROM pg_collation WHERE collname = 'und-x-icu'")
    db.run(tables.ICU_COLLATIONS if has_icu else tables.PLAIN_COLLATIONS)
    db.run(tables.TYPES + FUNCTIONS)
    db.run(steps.CREATE_TABLES)
    for schema, rows in tables.SIZES.items():
        db.run(tables.create_tables(schema, rows))


def report(counts, failures):
    print("# " + ", ".join(f"{name}: {n}" for name, n in sorted(counts.items())))
    failures.sort(key=len)
    detail = "\n".join([f"{len(failures)} differ; the shortest are", *failures[:5]])
    harness.check("the engine agrees with core", not failures, detail)
    harness.check(
        "the engine ran nearly all windows that cannot fail",
        counts["safe windows left to core"] <= 0.02 * counts["safe windows"],
    )
    harness.check(
        "many date filters reach the table",
        counts["date filters at the table"] > counts["date filter"] / 4,
    )
    nodes = [
        "WrangleWindow",
        "WrangleSort",
        "WrangleRuns",
        "Hash Key",
        "Presorted Key",
        "WrangleFirstRows",
        "WranglePregroup",
        "WrangleAggregate",
        "WrangleTotals",
        "Spilled",
    ]
    missing = [node for node in nodes if counts[node] == 0]
    harness.check("every kind of plan ran", not missing, ", ".join(missing))
    harness.finish()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--queries", type=int, default=1000)
    parser.add_argument("--seconds", type=float, help="go on for so long instead")
    options = parser.parse_args()

    generator = queries.Queries(options.seed)
    mix = LONG_MIX if options.queries > 10_000 else QUICK_MIX
    deadline = time.monotonic() + (options.seconds or 0)
    counts = collections.Counter()
    failures = []
    with harness.database() as db:
        create_database(db)
        while (
            time.monotonic() < deadline
            if options.seconds
            else counts["queries"] < options.queries
        ):
            cases = [generator.case(*mix) for _ in range(CASES_AT_ONCE)]
            answers = run_cases(db, cases)
            for case, (core, engine, traits) in zip(cases, answers, strict=True):
                counts.update(["queries", case.shape, *filter(None, traits.split(","))])
                counts["taken by the engine"] += "Wrangle" in traits
                counts["errors"] += core.startswith("error")
                counts["errors spared"] += core.startswith("error") and core != engine
                if case.shape == "window" and not re.search("volatile|/", case.query):
                    counts["safe windows"] += 1
                    counts["safe windows left to core"] += "WindowAgg" in traits
                if not agrees(case, core, engine):
                    failures.append(
                        f"{statement(case)}\n-- core {core}, engine {engine}"
                    )
    report(counts, failures)


main()
