-- Core's aggregates, first_value and last_value give the same results and
-- errors through the engine as through WindowAgg.
LOAD 'wrangle';
CREATE SCHEMA rolling_core;
SET search_path = rolling_core;
SET jit = off;

CREATE TYPE mood AS ENUM ('sad', 'fine', 'glad');
CALL test.create_collation('any_case', 'und-u-ks-level2', deterministic => false);

-- Partitions of 1, 2, 17 and 80 rows, and then one of 1,400.
CREATE TABLE base AS
SELECT n, g, n / 3 AS peer, test.pick(n, 3, 60) AS rare,
       CASE WHEN test.pick(n, 1, 6) > 0 AND n NOT BETWEEN 21 AND 30 THEN test.pick(n, 2, 25) - 12 END AS r
FROM generate_series(1, 1500) AS n, width_bucket(n, '{2,4,21,101}'::int[]) AS g;

CREATE TABLE frames (id int, frame text);
INSERT INTO frames VALUES
    (1, 'ORDER BY n ROWS 5 PRECEDING'),
    (2, 'ORDER BY n ROWS UNBOUNDED PRECEDING'),
    (3, 'ORDER BY n ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING'),
    (4, 'ORDER BY n ROWS BETWEEN 2 PRECEDING AND 3 FOLLOWING'),
    (5, 'ORDER BY n ROWS BETWEEN 7 PRECEDING AND 3 PRECEDING'),
    (6, 'ORDER BY n ROWS BETWEEN 2 FOLLOWING AND 5 FOLLOWING'),
    (7, 'ORDER BY n ROWS BETWEEN UNBOUNDED PRECEDING AND 2 PRECEDING'),
    (8, 'ORDER BY n ROWS BETWEEN UNBOUNDED PRECEDING AND 300 FOLLOWING'),
    (9, 'ORDER BY n ROWS CURRENT ROW'),
    (10, 'ORDER BY n ROWS BETWEEN 2 PRECEDING AND 5 PRECEDING'),
    (11, 'ORDER BY n ROWS BETWEEN 5 FOLLOWING AND 2 FOLLOWING'),
    (12, 'ORDER BY n ROWS BETWEEN 300 FOLLOWING AND 302 FOLLOWING'),
    (13, 'ORDER BY n ROWS BETWEEN 302 PRECEDING AND 300 PRECEDING'),
    (15, 'ORDER BY n'),
    (16, 'ORDER BY peer'),
    (17, '');

-- A query's rows as text, or its error.
CREATE FUNCTION outcome(query text, engine text) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    PERFORM set_config('wrangle.engine', engine, true);
    IF test.plan_has(query, 'WrangleWindow') <> (engine = 'all') THEN
        RETURN 'wrong plan under ' || engine;
    END IF;
    EXECUTE format('SELECT string_agg(s::text, '' '' ORDER BY n) FROM (%s) AS s', query) INTO result;
    RETURN result;
EXCEPTION WHEN data_exception THEN
    RETURN format('%s: %s', SQLSTATE, SQLERRM);
END $$;

-- Returns the frames in which the two differ, and those in which both fail.
CREATE FUNCTION compare(expression text, functions text[], frame_ids int[], rows int,
                        OUT differ int[], OUT fail int[])
LANGUAGE plpgsql AS $$
DECLARE
    f frames;
    query text;
    expected text;
BEGIN
    EXECUTE format('CREATE TABLE input AS SELECT *, %s AS v FROM base WHERE n <= %s', expression, rows);
    ANALYZE input;
    FOR f IN SELECT * FROM frames WHERE id = ANY (frame_ids) ORDER BY id LOOP
        SELECT format('SELECT n, count(*) OVER w, count(v) FILTER (WHERE rare < 30) OVER w, %s
                       FROM input WINDOW w AS (PARTITION BY g %s)',
                      string_agg(name || '(v) OVER w', ', '), f.frame)
        INTO query FROM unnest(functions) AS name;
        expected := outcome(query, 'off');
        IF outcome(query, 'all') IS DISTINCT FROM expected THEN
            differ := differ || f.id;
        ELSIF expected NOT LIKE '(%' THEN
            fail := fail || f.id;
        END IF;
    END LOOP;
    DROP TABLE input;
END $$;

\set edges '{first_value,last_value,count}'
\set ordered '{first_value,last_value,count,min,max}'
\set all '{first_value,last_value,count,min,max,sum,avg}'
\set few '{1,2,3,6,7}'

CREATE TABLE inputs (name text, functions text[], frame_ids int[], rows int, expression text);
INSERT INTO inputs VALUES
    ('int2', :'all', :'few', 100, '(r * 2500)::int2'),
    ('int4', :'all', '{1,2,3,4,5,6,7,8,9,10,11,12,13,15}', 700, 'r * 170000001'),
    ('int8', :'all', :'few', 100, 'r * 700000000000000001'),
    ('numeric', :'all', '{1,2,3,4,5,6,7,8,9,10,11,12,13,15}', 1500, 'round(r / 4.0, rare % 4)'),
    ('numeric, any size', :'all', :'few', 300,
     $$CASE rare WHEN 0 THEN 'NaN' WHEN 1 THEN 'Infinity' WHEN 2 THEN '-Infinity'
       ELSE (r || 'e' || (ARRAY[-70, -19, -18, -9, 9, 17, 19, 40, 0])[least(rare - 2, 9)])::numeric END$$),
    ('float4', :'all', :'few', 100, '(r / 8.0)::float4'),
    ('float8', :'all', :'few', 300,
     $$CASE rare WHEN 0 THEN 'NaN' WHEN 1 THEN 'Infinity' WHEN 2 THEN '-Infinity' ELSE r / 8::float8 END$$),
    ('float8, zeros', :'all', '{1,2,9}', 100, 'r * 0::float8'),
    ('float8, running sums to the bit', :'all', '{2,3,15}', 300, 'r / 7::float8'),
    ('money', '{min,max,sum}', :'few', 100, '(r * 1.25)::money'),
    ('interval', :'all', :'few', 100, 'make_interval(months => r / 12, days => r % 3, hours => rare % 3 * 12)'),
    ('interval, infinite where the server has that', :'all', :'few', 300,
     $$CASE WHEN rare > 1 OR current_setting('server_version_num')::int < 170000 THEN r || ' days'
       WHEN g = 5 THEN 'infinity' ELSE '-infinity' END::interval$$),
    ('date', :'ordered', :'few', 100, $$date '2000-01-01' + r$$),
    ('timetz', :'ordered', :'few', 100, $$timetz '12:00+01' + r * interval '1 minute'$$),
    ('timestamp', :'ordered', :'few', 100, $$timestamp '2000-01-01' + r * interval '1 hour'$$),
    ('oid', :'ordered', :'few', 100, 'r::oid'),
    ('enum', :'ordered', :'few', 100, '(enum_range(NULL::mood))[abs(r) % 3 + 1]'),
    ('array', :'ordered', :'few', 100, 'ARRAY[r / 6, rare % 2 + 0.0]'),
    ('inet', :'ordered', :'few', 100, $$inet '10.0.0.0' + r$$),
    ('varchar', :'ordered', :'few', 100, $$repeat('x', r)::varchar$$),
    ('char, padded', :'ordered', :'few', 100, $$(chr(109 + r / 6) || repeat(' ', rare % 3))::bpchar$$),
    ('text, any case', :'ordered', :'few', 100, $$chr(109 + r / 6 - rare % 2 * 32) COLLATE any_case$$),
    ('text, long', :'ordered', '{1,2,6}', 400, 'repeat(md5(r::text), rare * 3)'),
    ('json', :'edges', :'few', 100, 'to_json(r)'),
    -- Among peers the order is open, so these values and functions ignore it.
    ('int4, peers', '{min,max,sum,avg}', '{16,17}', 1500, 'r'),
    ('text, peers', '{min,max}', '{16,17}', 1500, 'r::text'),
    ('edges, peers', :'edges', '{16}', 1500, 'peer::text'),
    -- Core raises an error if any step overflows, even where the total would not.
    ('float8, overflow', '{sum}', '{3,4}', 20, '(ARRAY[1e308, 1e308, -1e308, -1e308])[n % 4 + 1]::float8'),
    ('float8, overflow in avg', '{avg}', '{1,3,9}', 20, 'r * 1e160::float8'),
    ('float4, overflow', '{sum}', '{1,3,9}', 20, '(abs(r) * 2e37)::float4'),
    ('money, overflow', '{sum}', '{3,9}', 20, '(sign(n / 2 % 2 - 0.5) * 9e16)::money'),
    ('interval, overflow', '{sum,avg}', '{3,9}', 20, 'make_interval(days => (n / 2 % 2 * 2 - 1) * 2000000000)');

SELECT name, outcome.* FROM inputs, compare(expression, functions, frame_ids, rows) AS outcome;

SET client_min_messages = warning;
DROP SCHEMA rolling_core CASCADE;
