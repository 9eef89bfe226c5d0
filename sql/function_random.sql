-- Each function that counts rows, against its definition in plain SQL, on
-- seeded data.  "ok N" says that all rows agree and N results are not NULL.
CREATE SCHEMA function_random;
SET search_path = function_random;
SET enable_hashjoin = off; -- recursion would hash a table at each step
SET jit = off;
\pset format unaligned
\pset fieldsep ' | '

CREATE TYPE mood AS ENUM ('low', 'fair', 'high');
CREATE TYPE pair AS (a int, b text);
CREATE DOMAIN score AS int CHECK (VALUE > -1000);

-- One group is long enough to spill and to span the engine's batches; the others
-- have a few rows.  n is small, so it repeats, and NULL singly and in runs.
CREATE TABLE seeds AS
SELECT id, CASE WHEN id <= 1700 THEN 0 ELSE sum((test.pick(id, 1, 5) = 0)::int) OVER (ORDER BY id) END AS g,
       CASE WHEN test.pick(id, 2, 5) > 0 AND test.pick(id / 12, 3, 6) > 0 THEN test.pick(id, 4, 7) - 2 END AS n,
       test.pick(id, 5, 40) AS rare
FROM generate_series(1, 2000) id;

CREATE TABLE sample (
    id int PRIMARY KEY, g int, bool bool, int2 int2, int4 int4, int8 int8, float4 float4, float8 float8,
    numeric numeric, money money, text text, varchar varchar(9), bpchar char(3), name name, date date, time time,
    timestamp timestamp, timestamptz timestamptz, interval interval, uuid uuid, jsonb jsonb, mood mood,
    score score, ints int[], pair pair, compressed text, external text);
ALTER TABLE sample ALTER external SET STORAGE EXTERNAL;
INSERT INTO sample
SELECT id, g, n > 0, n * 8000, n * 500000000, n * 1000000000000000001,
       special + n / 3.0::float4, special + n / 7.0::float8,
       special::numeric + round(n * CASE WHEN rare = 9 THEN 1e30 ELSE 1.25 END, rare % 5), (n * 1.01)::money,
       word, word, word, word, date '2024-02-28' + n * 200, time '12:00' + n * interval '61 minutes',
       timestamp '2024-02-28' + n * interval '31:00:00.5', timestamptz '2024-03-09 12:00Z' + n * interval '17 hours',
       n * CASE WHEN rare < 20 THEN interval '1 month 1 day' ELSE interval '30 days 24 hours' END,
       md5(n::text)::uuid, CASE n WHEN 0 THEN 'null' ELSE to_jsonb(word) END,
       (enum_range(NULL::mood))[n], n, nullif(ARRAY[n], '{NULL}'), CASE WHEN n < 4 THEN (nullif(n, 0), word)::pair END,
       repeat(word, CASE WHEN rare = 7 THEN 3000 ELSE 1 END), repeat(word, CASE WHEN rare = 8 THEN 3000 ELSE 1 END)
FROM seeds,
     coalesce(('{NaN, Infinity, -Infinity}'::float8[])[rare], 0) special,
     LATERAL (SELECT (ARRAY['', ' ', 'a', 'A', 'é', 'bcd', 'a'])[n + 3]) words (word)
ORDER BY test.pick(id, 6, 1000000);
ANALYZE sample;

-- "v" is the column, or NULL where it is blank.
CREATE TABLE columns AS
SELECT attnum, attname, format('%I', attname) AS c,
       CASE WHEN typcategory = 'S' THEN format($$nullif(%I, '')$$, attname) ELSE format('%I', attname) END AS v
FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
WHERE attrelid = 'sample'::regclass AND attnum > 2;

-- In a definition, $c and $v stand for those two.
CREATE FUNCTION verify(col columns, expression text, definition text) RETURNS text
RETURN test.verify('sample', replace(expression, '$c', col.c),
                   replace(replace(definition, '$c', col.c), '$v', col.v));

-- Cells and plain values, of every type
SELECT attname,
       verify(columns, 'wrangle.prev($c) OVER w',
              'CASE WHEN lag(id) OVER w IS NOT NULL THEN
                   ROW(lag($v) OVER w, num_nulls(lag($v) OVER w) = 1) END') AS prev,
       verify(columns, 'wrangle.next($c, 3) OVER w',
              'CASE WHEN lead(id, 3) OVER w IS NOT NULL THEN
                   ROW(lead($v, 3) OVER w, num_nulls(lead($v, 3) OVER w) = 1) END') AS next,
       verify(columns, 'wrangle.prev_value($c, 5) OVER w', 'lag($v, 5) OVER w') AS prev_value,
       verify(columns, 'wrangle.next_value($c) OVER w', 'lead($v) OVER w') AS next_value
FROM columns WHERE attname <> 'bpchar' ORDER BY attnum;

-- char(n) reaches a cell as text, without its padding.
SELECT verify(columns, '(wrangle.prev($c) OVER w).value', 'lag($v::text) OVER w') AS prev,
       verify(columns, 'wrangle.next_value($c) OVER w', 'lead($v) OVER w') AS next_value
FROM columns WHERE attname = 'bpchar';

-- Distances around powers of two, the size of a batch and that of the partition
SELECT k,
       verify(columns, format('(wrangle.prev($c, %s) OVER w).value', k), format('lag($v, %s) OVER w', k)) AS prev,
       verify(columns, format('(wrangle.next($c, %s) OVER w).missing', k),
              format('lead($v IS NULL, %s) OVER w', k)) AS next,
       test.verify('sample', format('wrangle.delta(numeric, %s) OVER w', k),
                   format('numeric - lag(numeric, %s) OVER w', k)) AS delta
FROM columns, unnest('{2, 8, 9, 1023, 1024, 1025, 1699, 1700, 2147483647}'::int[]) k WHERE attname = 'external';

-- Changes
CREATE TABLE widened AS
SELECT columns AS col, CASE WHEN attname IN ('int2', 'int4', 'score') THEN '$c::int8' ELSE '$c' END AS wide,
       CASE WHEN attname LIKE 'float_' THEN '$c::float8' ELSE '$c::numeric' END AS exact
FROM columns ORDER BY attnum;

SELECT (col).attname,
       verify(col, 'wrangle.delta($c) OVER w', wide || ' - lag($c) OVER w') AS delta,
       verify(col, 'wrangle.delta_checked($c, id) OVER w', wide || ' - lag($c) OVER w') AS delta_checked
FROM widened
WHERE (col).attname ~ '^(int.|float.|numeric|money|score|date|time.*|interval)$' AND (col).attname <> 'ints';

SELECT (col).attname,
       verify(col, 'wrangle.pct_change($c, 2) OVER w',
              format('(%1$s - lag(%1$s, 2) OVER w) / nullif(abs(lag(%1$s, 2) OVER w), 0)', exact)) AS pct_change
FROM widened WHERE (col).attname ~ '^(int\d|float.|numeric)$';

SELECT test.verify('sample', 'wrangle.pct_change(money) OVER w',
                   '(money - lag(money) OVER w) / nullif(abs(lag(money::numeric) OVER w), 0)::money') AS money;

SELECT (col).attname,
       verify(col, 'wrangle.increase($c) OVER w',
              'CASE WHEN $c < lag($c) OVER w THEN $c ELSE ' || wide || ' - lag($c) OVER w END') AS increase
FROM widened WHERE (col).attname ~ '^(int\d|float.|numeric|money|interval)$';

-- Fills and runs, of every type
CREATE FUNCTION verify_fill(col columns, call text, backward bool, max_rows int DEFAULT NULL) RETURNS text
RETURN test.verify(
    format('(SELECT id, g, %s, %s(CASE WHEN num_nulls(%s) = 0 THEN id END)
                    OVER (PARTITION BY g ORDER BY id %s ROWS %s PRECEDING) AS nearest FROM sample)',
           col.c, CASE WHEN backward THEN 'min' ELSE 'max' END, col.v, CASE WHEN backward THEN 'DESC' END,
           coalesce(max_rows::text, 'UNBOUNDED')),
    format('wrangle.%s OVER w', format(call, col.c, max_rows)), format('lag(%s, id - nearest) OVER w', col.c));

SELECT attname, verify_fill(columns, 'fill_forward(%s)', false) AS fill_forward,
       verify_fill(columns, 'fill_backward(%s)', true) AS fill_backward
FROM columns ORDER BY attnum;

SELECT attname, max_rows, verify_fill(columns, 'fill_forward(%s, %s)', false, max_rows) AS fill_forward,
       verify_fill(columns, 'fill_backward(%s, %s)', true, max_rows) AS fill_backward
FROM columns, unnest('{0, 1, 12}'::int[]) max_rows WHERE attname IN ('int4', 'text') ORDER BY attnum, max_rows;

SELECT attname,
       test.verify(marked, format('wrangle.run_id(%s) OVER w', c), 'count(starts) OVER w') AS run_id,
       test.verify(marked, format('wrangle.streak(%s) OVER w', c), 'id + 1 - max(starts) OVER w') AS streak
FROM columns,
     format('(SELECT id, g, %1$s,
                     CASE WHEN lag(id) OVER w IS NULL OR %1$s IS DISTINCT FROM lag(%1$s) OVER w THEN id END AS starts
              FROM sample WINDOW w AS (PARTITION BY g ORDER BY id) OFFSET 0)', c) marked
ORDER BY attnum;

-- ewma, by recursion
CREATE TABLE smoothed AS
WITH RECURSIVE steps AS (
    SELECT id, g, int4, int4::float8 AS average FROM sample WHERE id = 1
    UNION ALL
    SELECT s.id, s.g, s.int4,
           CASE WHEN s.g <> p.g THEN s.int4
                ELSE coalesce(p.average + 0.3 * (s.int4 - p.average), p.average, s.int4) END
    FROM steps p JOIN sample s ON s.id = p.id + 1)
SELECT * FROM steps;
SELECT test.verify('smoothed', 'abs(wrangle.ewma(int4, 0.3) OVER w - average) < 1e-5',
                   'CASE WHEN average IS NOT NULL THEN true END') AS ewma,
       (SELECT verify_fill(columns, 'ewma(%s, 1)', false) FROM columns WHERE attname = 'float8') AS alpha_1;

-- Deltas sum to the last value minus the first.
SELECT count(*) AS groups, bool_and(total = last - first) AS sums_agree
FROM (SELECT coalesce(sum(delta), 0) AS total, (array_agg(int8 ORDER BY id))[1] AS first,
             (array_agg(int8 ORDER BY id DESC))[1] AS last
      FROM (SELECT *, wrangle.delta(int8) OVER (PARTITION BY g ORDER BY id) FROM sample WHERE int8 IS NOT NULL) s
      GROUP BY g) s;

SET client_min_messages = warning;
DROP SCHEMA function_random CASCADE;
