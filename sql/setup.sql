CREATE EXTENSION wrangle;

-- Helpers that all suites share
CREATE SCHEMA test;
GRANT USAGE ON SCHEMA test TO PUBLIC;

-- A number from 0 to bound - 1 that depends only on the row and the seed.
-- random() differs between server versions.
CREATE FUNCTION test.pick(row_id bigint, seed int, bound int) RETURNS int
    IMMUTABLE PARALLEL SAFE
    RETURN (hashint8extended(row_id, seed) & 9223372036854775807) % bound;

-- The same, from 0 up to but excluding 1
CREATE FUNCTION test.uniform(row_id bigint, seed int) RETURNS float8
    IMMUTABLE PARALLEL SAFE
    RETURN (hashint8extended(row_id, seed) & 9007199254740991) / 9007199254740992::float8;

-- Does the query's plan mention the node, such as 'WrangleWindow' or 'WindowAgg'?
CREATE FUNCTION test.plan_has(query text, node text) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    line text;
BEGIN
    FOR line IN EXECUTE 'EXPLAIN (COSTS OFF) ' || query LOOP
        IF strpos(line, node) > 0 THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END $$;

-- Is the topmost window node of the query's plan the engine's?
CREATE FUNCTION test.engine_runs(query text) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    line text;
BEGIN
    FOR line IN EXECUTE 'EXPLAIN (COSTS OFF) ' || query LOOP
        IF line ~ 'WrangleWindow|WindowAgg' THEN
            RETURN line ~ 'WrangleWindow';
        END IF;
    END LOOP;
    RETURN false;
END $$;

-- Compares an expression over window w with its definition in plain SQL, as
-- text, so that scales and signs count.  The source has a unique id and a group
-- g, and is known to both as t.  The expression runs under WindowAgg and under
-- the engine, in memory and on disk.  Returns how many results are not NULL, or
-- else the first difference, and says so if the engine did not run.
CREATE FUNCTION test.verify(source text, expression text, definition text) RETURNS text
LANGUAGE plpgsql SET wrangle.engine = off SET work_mem = '4MB' SET jit = off AS $$
DECLARE
    -- Looking past the end makes either executor hold the whole partition.
    template CONSTANT text := 'SELECT array_agg(result ORDER BY id), count(beyond) FROM (
        SELECT id, (%s)::text COLLATE "C" AS result, %s AS beyond
        FROM %s t WINDOW w AS (PARTITION BY g ORDER BY id)) s';
    look_past_end CONSTANT text := 'wrangle.next_value(id, 2147483647) OVER w';
    expected text[];
    actual text[];
    engine text;
    spills boolean;
    query text;
    remark text;
BEGIN
    EXECUTE format(template, definition, 'NULL', source) INTO expected;
    FOR engine, spills IN VALUES ('off', false), ('auto', false), ('off', true), ('auto', true) LOOP
        PERFORM set_config('wrangle.engine', engine, true),
                set_config('work_mem', CASE WHEN spills THEN '64kB' ELSE '4MB' END, true);
        query := format(template, expression, CASE WHEN spills THEN look_past_end ELSE 'NULL' END, source);
        IF test.engine_runs(query) <> (engine = 'auto') THEN
            remark := ', on one executor only';
        END IF;
        EXECUTE query INTO actual;
        IF actual IS DISTINCT FROM expected THEN
            RETURN (SELECT format('engine %s, spills %s, row %s: %L, not %L', engine, spills, n, left(a, 60), left(e, 60))
                    FROM unnest(actual, expected) WITH ORDINALITY u(a, e, n)
                    WHERE a IS DISTINCT FROM e LIMIT 1);
        END IF;
    END LOOP;
    RETURN concat('ok ', cardinality(array_remove(expected, NULL)), remark);
END $$;

-- What a statement raises, with its SQLSTATE and hint.  Both executors must agree.
CREATE FUNCTION test.error_of(statement text) RETURNS text
LANGUAGE plpgsql SET wrangle.engine = off AS $$
DECLARE
    engine text;
    hint text;
    errors text[];
BEGIN
    FOREACH engine IN ARRAY '{off, auto}'::text[] LOOP
        PERFORM set_config('wrangle.engine', engine, true);
        BEGIN
            EXECUTE statement;
            errors := errors || text 'no error';
        EXCEPTION WHEN OTHERS THEN
            GET STACKED DIAGNOSTICS hint = PG_EXCEPTION_HINT;
            errors := errors || concat_ws(E'\n  ', SQLSTATE || ': ' || SQLERRM, nullif(hint, ''));
        END;
    END LOOP;
    RETURN CASE WHEN errors[1] = errors[2] THEN errors[1] ELSE 'executors differ: ' || errors::text END;
END $$;

-- A query's rows, in the order of their text
CREATE FUNCTION test.rows_of(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format(E'SELECT string_agg(r::text, '' '' ORDER BY r::text) FROM (\n%s\n) r', query) INTO result;
    RETURN result;
END $$;

-- An ICU collation, for a case whose expected output holds under any collation.
-- A server without ICU gets a copy of "C", so that the rest of the suite runs.
CREATE PROCEDURE test.create_collation(name text, locale text, deterministic boolean)
LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM pg_collation WHERE collname = 'und-x-icu') THEN
        EXECUTE format('CREATE COLLATION %I (provider = icu, locale = %L, deterministic = %L)',
                       name, locale, deterministic::text);
    ELSE
        EXECUTE format('CREATE COLLATION %I FROM "C"', name);
    END IF;
END $$;

-- Runs a query in core, and on the engine with each work_mem.  Returns 'same' if
-- all give the same rows as text, and the error if all raise the same one.
CREATE FUNCTION test.compare_engine(query text, memories text[] DEFAULT '{4MB}') RETURNS text
LANGUAGE plpgsql SET wrangle.engine = off SET work_mem = '4MB' AS $$
DECLARE
    memory text;
    rows text[];
    expected text[];
BEGIN
    FOREACH memory IN ARRAY array_prepend(NULL, memories) LOOP
        IF memory IS NOT NULL THEN
            PERFORM set_config('wrangle.engine', 'all', true), set_config('work_mem', memory, true);
        END IF;
        BEGIN
            IF memory IS NOT NULL AND test.plan_has(query, 'WindowAgg') THEN
                RETURN 'left to core';
            END IF;
            EXECUTE format('SELECT array_agg(r::text ORDER BY r::text COLLATE "C") FROM (%s) r', query) INTO rows;
        EXCEPTION WHEN OTHERS THEN
            rows := ARRAY[SQLSTATE || ': ' || SQLERRM];
        END;
        IF memory IS NULL THEN
            expected := rows;
        ELSIF rows IS DISTINCT FROM expected THEN
            RETURN (SELECT format('differs at %s: %s, not %s', memory, left(a, 200), left(e, 200))
                    FROM unnest(rows, expected) u(a, e) WHERE a IS DISTINCT FROM e LIMIT 1);
        END IF;
    END LOOP;
    RETURN CASE WHEN expected[1] NOT LIKE '(%' THEN expected[1] ELSE 'same' END;
END $$;

-- Runs a query on the engine: alone and in parallel, in memory and spilling.
-- Says how many rows it has, and under which settings it differs from core or
-- lacks the node.
CREATE FUNCTION test.compare_plans(query text, node text) RETURNS text
LANGUAGE plpgsql SET wrangle.engine = off SET enable_hashagg = on SET work_mem = '4MB' SET max_parallel_workers_per_gather = 0
SET parallel_setup_cost = 0 SET parallel_tuple_cost = 0.001 SET min_parallel_table_scan_size = 0 AS $$
DECLARE
    digest CONSTANT text := $q$SELECT count(*) || ' rows' AS size, md5(string_agg(r::text, ' ' ORDER BY r::text COLLATE "C")) FROM (%s OFFSET 0) r$q$;
    expected record;
    actual record;
    workers text;
    memory text;
    verdict text;
BEGIN
    EXECUTE format(digest, query) INTO expected;
    verdict := expected.size;
    SET LOCAL wrangle.engine = 'all';
    SET LOCAL enable_hashagg = off;
    FOR workers, memory IN VALUES ('0', '4MB'), ('0', '64kB'), ('2', '4MB'), ('2', '64kB') LOOP
        PERFORM set_config('max_parallel_workers_per_gather', workers, true), set_config('work_mem', memory, true);
        EXECUTE format(digest, query) INTO actual;
        IF actual IS DISTINCT FROM expected THEN
            verdict := format('%s, WRONG with %s workers and %s', verdict, workers, memory);
        ELSIF NOT test.plan_has(format(digest, query), node) THEN
            verdict := format('%s, core with %s workers and %s', verdict, workers, memory);
        END IF;
    END LOOP;
    RETURN verdict;
END $$;

-- A recipe's column names and its rows, in the order of their text; or its error.
CREATE FUNCTION test.recipe(source text, script text, datasets jsonb DEFAULT NULL,
                            mismatched text DEFAULT 'error') RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    query text;
    result text;
    hint text;
BEGIN
    query := wrangle.recipe(source, script, datasets => datasets, mismatched => mismatched);
    EXECUTE format('SELECT string_agg(the_row::text, '' '' ORDER BY the_row::text COLLATE "C") FROM (%s) the_row', query) INTO result;
    RETURN concat(test.column_names(query), ': ', result);
EXCEPTION WHEN OTHERS THEN
    GET STACKED DIAGNOSTICS hint = PG_EXCEPTION_HINT;
    RETURN concat(SQLSTATE, ' ', SQLERRM, E'\n      ' || nullif(hint, ''));
END $$;

CREATE FUNCTION test.column_names(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    blank_row json;
BEGIN
    -- The outer join makes one row of NULLs, which has the names.
    EXECUTE format('SELECT to_json(the_row) FROM (SELECT q.* FROM (SELECT) one
                    LEFT JOIN (SELECT * FROM (%s) q LIMIT 0) q ON true) the_row', query) INTO blank_row;
    RETURN (SELECT string_agg(name, ', ') FROM json_object_keys(blank_row) name);
END $$;

-- Compares a recipe's names and rows with those of SQL written by hand.
CREATE FUNCTION test.recipe_equals(source text, script text, by_hand text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    actual CONSTANT text := test.recipe(source, script);
    expected text;
    row_count bigint;
BEGIN
    EXECUTE format('SELECT string_agg(the_row::text, '' '' ORDER BY the_row::text COLLATE "C"), count(*) FROM (%s) the_row', by_hand)
    INTO expected, row_count;
    expected := concat(test.column_names(by_hand), ': ', expected);
    RETURN CASE WHEN actual = expected THEN format('ok, %s rows', row_count)
                ELSE format(E'%s\nis not\n%s', left(actual, 400), left(expected, 400)) END;
END $$;
