-- Filters and expressions on batches give core's values and core's errors.
CREATE SCHEMA engine_expressions;
SET search_path = engine_expressions;
\pset format unaligned
\pset tuples_only on
LOAD 'wrangle';
SET jit = off;
SET max_parallel_workers_per_gather = 0;

-- A query in which the scan under an engine node computes the expression
CREATE FUNCTION beneath(expression text, source text, filter text DEFAULT 'true') RETURNS text
RETURN format('SELECT array_agg(x::text ORDER BY n) FROM (SELECT x, row_number() OVER (ORDER BY id) AS n
               FROM (SELECT id, %s AS x FROM %s WHERE %s OFFSET 0) s) w', expression, source, filter);

-- And one in which the engine node computes it, ahead of a node of core's
CREATE FUNCTION above(expression text, source text, filter text DEFAULT 'true') RETURNS text
RETURN format('SELECT array_agg(x::text ORDER BY n) FROM (
                   SELECT CASE WHEN row_number() OVER w > 0 THEN %s END AS x, row_number() OVER w AS n
                   FROM %s WHERE %s WINDOW w AS (ORDER BY id) OFFSET 0) w', expression, source, filter);

CREATE FUNCTION outcome(query text, engine text) RETURNS text LANGUAGE plpgsql SET wrangle.engine = off AS $$
DECLARE
    result text;
BEGIN
    PERFORM set_config('wrangle.engine', engine, true);
    EXECUTE query INTO result;
    RETURN coalesce(result, 'no rows');
EXCEPTION WHEN OTHERS THEN
    RETURN 'ERROR ' || SQLSTATE || ' ' || SQLERRM;
END $$;

CREATE FUNCTION same_as_core(query text) RETURNS text LANGUAGE plpgsql SET wrangle.engine = 'all' AS $$
DECLARE
    core CONSTANT text := outcome(query, 'off');
BEGIN
    RETURN CASE WHEN NOT test.plan_has(query, 'Wrangle') THEN 'the engine did not run'
                WHEN outcome(query, 'all') <> core THEN 'differs'
                WHEN core LIKE 'ERROR%' THEN core ELSE 'ok' END;
END $$;

-- Compares all rows together.  If core fails, each failing row is compared alone, and the others together.
CREATE FUNCTION verdict(expression text, source text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text := same_as_core(beneath(expression, source));
    failing int[] := '{}';
    row_id int;
BEGIN
    IF result NOT LIKE 'ERROR%' OR result LIKE 'ERROR 42%' THEN
        RETURN result;
    END IF;
    EXECUTE format('CREATE FUNCTION failing_rows() RETURNS SETOF int LANGUAGE plpgsql SET wrangle.engine = off AS $f$
                    DECLARE n int; BEGIN FOR n IN SELECT id FROM %1$s LOOP
                        BEGIN PERFORM %2$s FROM %1$s WHERE id = n; EXCEPTION WHEN OTHERS THEN RETURN NEXT n; END;
                    END LOOP; END $f$', source, expression);
    failing := ARRAY(SELECT failing_rows());
    DROP FUNCTION failing_rows;
    FOREACH row_id IN ARRAY failing LOOP
        IF outcome(beneath(expression, source, 'id = ' || row_id), 'all') NOT LIKE 'ERROR%' THEN
            RETURN 'no error in row ' || row_id;
        END IF;
    END LOOP;
    RETURN same_as_core(beneath(expression, source, format('id <> ALL (%L::int[])', failing)));
END $$;

-- The proof that batches are used: a function that counts its calls is called for many rows in turn.
CREATE SEQUENCE calls;
CREATE FUNCTION tick(anyelement) RETURNS bigint STABLE LANGUAGE plpgsql AS $$ BEGIN RETURN nextval('calls'); END $$;
CREATE TABLE five AS SELECT id FROM generate_series(1, 5) id;
SELECT outcome(beneath('tick(id) - tick(-id)', 'five'), engine) FROM unnest('{off, all}'::text[]) engine;

-- Edge values of each type
CREATE TABLE edges (type regtype, literals text[]);
INSERT INTO edges VALUES
    ('int2', '{0, 1, -1, 7, -181, 182, 32767, -32768}'),
    ('int4', '{0, 1, -1, -7, 32768, 46341, 16777217, 2147483647, -2147483648}'),
    ('int8', '{0, 1, -1, 7, -32769, 2147483648, -3037000500, 9007199254740993, 9223372036854775807, -9223372036854775808}'),
    ('float4', '{0, -0, 1, 0.1, -2.5, 32767.5, 2147483648, 1e-45, 1e-30, 3.4e38, NaN, Infinity, -Infinity}'),
    ('float8', '{0, -0, 0.1, 3.5, -2.5, 0.001, 2147483647.5, 999999999999999.5, 9223372036854775808, 5e-324, 1e-200, 1e39,
                 1.7e308, NaN, Infinity, -Infinity}'),
    ('numeric', '{0, 0.000, 1, 1.00, -1, 0.5, -2.5, 3, 0.0001, 0.00005, 9999, 10000, 99.995, -32768.5, 2147483647.5,
                  9999999999999999, 900719925474099.3, -9223372036854775808, 9000000000000000000, 0.000000000000000001,
                  0.0000000000000000001, 1e30, NaN, Infinity, -Infinity}'),
    ('bool', '{true, false}'),
    ('text', ARRAY['', 'a', 'A', 'ab', 'abc', 'axc', 'é', repeat('x', 200), repeat('x', 5000), repeat('x', 4999) || 'y']),
    ('uuid', '{00000000-0000-0000-0000-000000000000, 00000000-0000-0000-0000-000000000001, 10000000-0000-0000-0000-000000000000}'),
    ('time', '{00:00, 12:00:00.000001, 24:00}'),
    ('date', '{2000-01-01, 1999-12-31, 2024-02-29, 2021-01-03, 2018-11-04, 1100-01-01, 0001-01-01, 4713-01-01 BC,
               5874897-12-31, infinity, -infinity}'),
    ('interval', '{0, 1 us, -1 day, 24 hours, 1 mon, 30 days, -1 mon 2 days -03:04:05.6, 99 years, 2000 years,
                   178000000 years, -2147483648 days, 2562047788 hours}');
INSERT INTO edges SELECT type, '{2000-01-01, 1999-12-31 23:59:59.999999, 2024-01-31 12:34:56.789, 2018-11-04 00:30,
                                 2018-11-03 00:30, 2018-02-17 23:30, 2018-02-18 02:30Z, 1900-06-01, 0001-01-01, 4713-01-01 BC,
                                 294276-12-31, infinity, -infinity}'
FROM unnest('{timestamp, timestamptz}'::regtype[]) type;

-- A table of all pairs of two types' edge values and NULL
CREATE FUNCTION pairs(first regtype, second regtype) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    name CONSTANT text := format('pairs_%s_%s', first::oid, second::oid);
BEGIN
    IF to_regclass(name) IS NULL THEN
        EXECUTE format('CREATE UNLOGGED TABLE %s AS SELECT (row_number() OVER ())::int AS id, a::%s AS a, b::%s AS b
                        FROM unnest($1) a, unnest($2) b', name, first, coalesce(second, 'int'))
        USING (SELECT literals || NULL::text FROM edges WHERE type = first),
              (SELECT literals FROM edges WHERE type = second) || NULL::text;
    END IF;
    RETURN name;
END $$;

-- In this zone the clocks changed at midnight.
SET TimeZone = 'America/Sao_Paulo';

-- Every comparison and arithmetic operator between these types.  Each query prints what is wrong, and a count.
CREATE TABLE verdicts (label text, verdict text);
CREATE FUNCTION report() RETURNS SETOF text LANGUAGE sql AS $$
    WITH v AS (DELETE FROM verdicts RETURNING *)
    SELECT label || ': ' || verdict FROM v WHERE verdict <> 'ok' UNION ALL SELECT count(*) || ' compared' FROM v
$$;
INSERT INTO verdicts
SELECT o.oid::regoperator, verdict(format('a %s b', oprname), pairs(oprleft, oprright))
FROM pg_operator o
WHERE oprname IN ('<', '<=', '=', '<>', '>=', '>', '+', '-', '*', '/', '%') AND o.oid < 10000
  AND oprleft IN (SELECT type FROM edges) AND oprright IN (SELECT type FROM edges);
SELECT report();

-- Every cast
INSERT INTO verdicts
SELECT format('%s to %s', castsource::regtype, casttarget::regtype),
       verdict(format('a::%s', casttarget::regtype), pairs(castsource, NULL))
FROM pg_cast WHERE castsource IN (SELECT type FROM edges) AND casttarget IN (SELECT type FROM edges);
SELECT report();

INSERT INTO verdicts
SELECT type || ' ' || expression, verdict(expression, pairs(type, NULL))
FROM unnest('{int2, int4, int8, float4, float8, numeric}'::regtype[]) type,
     unnest(ARRAY['-a', '@ a', 'abs(a)', 'round(a)', 'trunc(a)', 'floor(a)', 'ceil(a)', 'ceiling(a)', 'sqrt(a)',
                  'round(a::numeric, 2)', 'round(a::numeric, -1)', 'round(a::numeric, 18)', 'round(a::numeric, id)',
                  'trunc(a::numeric, 1)', 'a::numeric(4, 2)', 'a::numeric(30, 4)', 'a::numeric(2, 5)', 'a::numeric(3, -1)',
                  'a::numeric * a::numeric * 1.5 - 2', 'mod(a::int8, 7)']) expression;
SELECT report();

INSERT INTO verdicts
SELECT type || ' ' || format(form, unit), verdict(format(form, unit), pairs(type, NULL))
FROM unnest('{date, timestamp, timestamptz, interval}'::regtype[]) type,
     unnest(ARRAY['date_trunc(%L, a)', 'date_part(%L, a)', 'extract(%L FROM a)']) form,
     unnest(ARRAY['millisecond', 'second', 'minute', 'HOUR', 'days', 'week', 'month', 'quarter', 'year', 'decade', 'century',
                  'epoch', 'dow', 'isodow', 'doy', ' month']) unit;
SELECT report();

-- The forms that choose, for values of every kind
INSERT INTO verdicts
SELECT type || ' ' || expression, same_as_core(query)
FROM edges,
     unnest(ARRAY['coalesce(a, b)', 'nullif(a, b)', 'a IS DISTINCT FROM b', 'a IS NULL', 'coalesce(nullif(a, b), b, a) IS NOT NULL',
                  'CASE WHEN a < b THEN a WHEN a > b THEN b END', 'CASE a WHEN b THEN 1 WHEN a THEN 2 ELSE 3 END',
                  'greatest(a, b)', 'a IN (b, a)', format('a = ANY (%L)', literals[:2]), format('a <> ALL (%L)', literals[:2] || NULL::text),
                  format('a = ANY (%L)', literals || literals), 'a = ANY (''{}'')', format('nullif(%L::%s, a)', literals[2], type),
                  'a < b OR b IS NULL OR a = b', 'a <= b AND NOT (b = a) AND id > 3', '(a < b) IS NOT FALSE', '(a < b) IS UNKNOWN',
                  '(a < b) IS TRUE', '(a < b) IS NOT TRUE', '(a < b) IS FALSE', '(a < b) IS NOT UNKNOWN',
                  'ROW(a, b) IS NULL', 'concat(a, id, b)']) expression,
     unnest(ARRAY[beneath(expression, pairs(type, type)), above(expression, pairs(type, type))]) query
WHERE type = ANY ('{int4, float8, numeric, bool, text, interval}'::regtype[]);
SELECT report();

-- Ordinary values, in bulk
CREATE TABLE mixed AS
SELECT id, test.pick(id, 1, 7) - 3 AS small, nullif(test.pick(id, 2, 5), 4) AS sparse,
       round((test.uniform(id, 3) - 0.5)::numeric * 10.0 ^ test.pick(id, 4, 13), test.pick(id, 5, 9)) AS x,
       round((test.uniform(id, 6) - 0.5)::numeric * 10.0 ^ (test.pick(id, 7, 12) - 3), test.pick(id, 8, 12)) AS y,
       (test.uniform(id, 9) - 0.5) * 10 ^ (test.pick(id, 10, 22) - 5) AS f,
       test.pick(id, 11, 2000000000) * 100000::float8 + test.pick(id, 12, 4) * 0.25::float8 AS tie,
       timestamptz '2018-01-01Z' + test.pick(id, 13, 35040) * interval '15 min' AS t,
       timestamp '1890-01-01' + test.uniform(id, 14) * interval '60000 days' AS u,
       make_interval(0, test.pick(id, 15, 3) - 1, 0, test.pick(id, 16, 5) - 2, secs => test.uniform(id, 17) * 9000) AS i
FROM generate_series(1, 4000) id;
INSERT INTO verdicts
SELECT expression, same_as_core(query)
FROM unnest(ARRAY['x + y', 'x - y', 'x * y', 'x / nullif(y, 0)', 'y / nullif(x, 0)', 'x / 3', 'x < y', 'x * y * y + x', 'x::float8',
                  'round(x / 7, 2)', 'round(y, abs(small))', 'y::int8', 'f::numeric', 'tie::numeric', 'round(f::numeric, 2)',
                  'f::float4 * x::float4', 'f::float4 / 3::float4', 'CASE x * 0 WHEN 0 THEN -x END', 'x * sparse IN (0, 1.5)',
                  'CASE x + 1 WHEN y::text::numeric THEN 1 ELSE 2 END', 'hashint4(id) / 2', 'hashint4(id) < 0']) expression,
     unnest(ARRAY[beneath(expression, 'mixed'), above(expression, 'mixed')]) query;
SELECT report();
CREATE FUNCTION in_zone(zone text, expression text) RETURNS text LANGUAGE sql SET TimeZone = 'UTC' AS $$
    SELECT set_config('TimeZone', zone, true);
    SELECT same_as_core(beneath(expression, 'mixed'));
$$;
INSERT INTO verdicts
SELECT zone || ' ' || expression, in_zone(zone, expression)
FROM unnest(ARRAY['America/Sao_Paulo', 'America/Havana', 'Australia/Lord_Howe', 'Pacific/Apia', 'Asia/Kathmandu', 'UTC+3']) zone,
     unnest(ARRAY['t::date', 'u::timestamptz', '(t AT TIME ZONE ''UTC'')::timestamptz', 't::date::timestamptz', 't + i', 'u - i',
                  't - u::timestamptz', 't::date < t', 'date_trunc(''day'', t)', 'date_trunc(''hour'', t)',
                  'date_trunc(''minute'', u::timestamptz)', 'date_trunc(''week'', u::timestamptz)', 'extract(hour FROM t)',
                  'extract(week FROM u)', 'date_part(''epoch'', t - u::timestamptz)']) expression;
SELECT report();

-- A guard protects what follows it, and where rows do fail, the first of them gives the error.
SELECT expression, same_as_core(beneath(expression, 'mixed')), same_as_core(above(expression, 'mixed'))
FROM unnest(ARRAY['CASE WHEN small <> 0 THEN 6 / small END', 'small = 0 OR 6 / small > 2', 'small <> 0 AND 6 / small > 2',
                  'coalesce(nullif(small, 1), 6 / small)', 'CASE WHEN f > 0 THEN ln(f) END',
                  'CASE WHEN id < 0 THEN 1 / (length(current_user) * 0) END', 'CASE WHEN id > 99 THEN 1 / (length(current_user) * 0) END',
                  'NULLIF(small, 0) <> 0 AND 6 / small > 2', '1 / (id - 9) + (2147483640 + id)', '1 / (id - 7) + (2147483640 + id)']) expression;
SELECT filter, same_as_core(beneath('id', 'mixed', filter))
FROM unnest(ARRAY['nullif(small, 0) <> 0 AND 6 / small + 0 > 2', 'sparse > 1 AND x > 0', 'id < 0', 't > now() - interval ''200 years''',
                  'small IN (SELECT id FROM five)', 'id > (SELECT max(id) FROM five)', 'random() < 2']) filter;

-- A node computes nothing that can fail for a row which the node above never asks for.
SELECT same_as_core(format('SELECT array_agg(x) FROM (SELECT %s AS x FROM mixed WINDOW w AS (ORDER BY id) LIMIT %s) s', expression, rows))
FROM unnest(ARRAY['100 / (row_number() OVER w - 50)', 'ln(50 - row_number() OVER w)', '1.0 / (row_number() OVER w - 50)']) expression,
     unnest('{49, 50}'::int[]) rows;

-- Parameters change at a rescan.
SELECT same_as_core('SELECT array_agg(total) FROM five f, LATERAL (
    SELECT sum(v) AS total FROM (SELECT lag(x) OVER (ORDER BY id) * (f.id + 0.5) AS v FROM mixed WHERE sparse = f.id - 1) s) l');

-- Large results shorten the runs, and so do many terms.
SELECT same_as_core(beneath('length(repeat(id::text, CASE WHEN id % 500 < 20 THEN 50000 ELSE 1 END) || ''x'') + small', 'mixed', 'sparse > 0'));
SELECT same_as_core(beneath(format('CASE id %s END', string_agg(format('WHEN %s THEN x + %1$s', n), ' ')), 'mixed'))
FROM generate_series(1, 900) n;

-- A function cannot change an array that is used again.
CREATE FUNCTION grown(a int[]) RETURNS int[] IMMUTABLE LANGUAGE plpgsql AS $$ BEGIN a := a || 1; RETURN a; END $$;
CREATE FUNCTION grows(a int[], b int[]) RETURNS boolean IMMUTABLE STRICT LANGUAGE plpgsql AS $$ BEGIN a := a || b; RETURN false; END $$;
CREATE OPERATOR = (FUNCTION = grows, LEFTARG = int[], RIGHTARG = int[]);
SELECT outcome(beneath('nullif(grown(ARRAY[id]), ARRAY[9])', 'five'), 'all');

-- Equality follows a collation that is not deterministic.
CALL test.create_collation('any_case', 'und-u-ks-level2', false);
SELECT same_as_core(beneath('a = b COLLATE any_case', pairs('text', 'text')));

-- EXECUTE is checked, and function calls are counted, as in core.
CREATE ROLE regress_expression_user;
GRANT USAGE ON SCHEMA engine_expressions TO regress_expression_user;
GRANT SELECT ON five TO regress_expression_user;
REVOKE EXECUTE ON FUNCTION grown FROM PUBLIC;
SET ROLE regress_expression_user;
SELECT outcome(beneath('grown(ARRAY[id])', 'five', 'id < 0'), 'all');
RESET ROLE;
BEGIN;
SET LOCAL wrangle.engine = 'all';
SET LOCAL track_functions = 'pl';
SELECT beneath('grown(ARRAY[id])', 'five') AS query \gset
DECLARE opened_by_owner CURSOR FOR :query;
SET LOCAL ROLE regress_expression_user;
FETCH opened_by_owner;
RESET ROLE;
:query;
SELECT pg_stat_get_xact_function_calls('grown'::regproc);
ROLLBACK;

SET client_min_messages = warning;
DROP SCHEMA engine_expressions CASCADE;
DROP ROLE regress_expression_user;
