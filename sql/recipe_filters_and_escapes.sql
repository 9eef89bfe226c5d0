-- How recipes combine filters, convert values, and read escapes and empty arguments.
CREATE SCHEMA recipe_filters_and_escapes;
SET search_path = recipe_filters_and_escapes;
SET DateStyle = ISO;
SET TimeZone = 'Europe/Berlin';
\pset format unaligned
\pset tuples_only on

CREATE FUNCTION run(script text, source text DEFAULT 't') RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN test.rows_of(wrangle.recipe(source, script));
EXCEPTION WHEN OTHERS THEN
    RETURN SQLSTATE || ': ' || SQLERRM;
END $$;

CREATE TABLE t (a int, b int, c int, day text);
INSERT INTO t VALUES (1, 1, 10, '1/4/16'), (1, 1, 20, '13/13/16'), (1, 2, 40, repeat('1', 500)), (2, 2, 80, '2/5/16');
CREATE VIEW numbers AS SELECT a, b, c FROM t;

-- Two filters in one level keep their own precedence.
SELECT run($$keep row: c == 10 || c == 80
keep row: a == 2 || b == 2$$, 'numbers');

-- A filter that can fail never sees the rows that an earlier one removed.
SELECT run($$keep row: a == 2
keep row: DATE(2016, c / 8 - 9, 1) == '2016-01-01'$$, 'numbers');

-- No column is read, but every row stays.
SELECT run($$derive value: ROWNUMBER() order: c as: 'i'
keep row: i > 2
derive value: COUNT() as: 'n'
drop col: n action: Keep$$, 'numbers');

SELECT run('derive value: SUM(c) group: a~b', 'numbers');
SELECT run('derive value: ISNULL(null)', 'SELECT 1 AS a');
SELECT run($$rename mapping: [[a, 'x'], [b, 'y']]
derive value: x - y$$, 'SELECT 5 AS a, 2 AS b');
SELECT run($$settype col: a type: Float
set col: a value: a * 4$$, 'SELECT 4611686018427387904 AS a');
SELECT run($$filter col: day mismatched: ['Datetime', 'mm/dd/yy'] action: Delete
settype col: day type: ['Datetime', 'mm/dd/yy']$$);
SELECT run($$derive value: DATEDIF(a, b, day)$$, $$SELECT date '2024-01-01' AS a, date 'infinity' AS b$$);

-- Escapes of one and of three bytes, and a file's byte order mark
SELECT run($$set col: a value: '\u0041\u20ac'$$, $$SELECT '' AS a$$) = U&'(A\20AC)';
SELECT run(U&'\FEFF' || 'set col: a value: 2', 'SELECT 1 AS a');
SELECT run(U&'\FEFF' || 'drop col: z', 'SELECT 1 AS a');

-- What is no escape stays as it is.
SELECT run($$set col: a value: 'C:\users'$$, $$SELECT '' AS a$$) = ROW('C:\users')::text;

SELECT run(script) FROM unnest(ARRAY[
    $$drop col: []$$,
    $$settype col: day type: Datetime, 'dd/mm/dd'$$,
    $$rename type: findAndReplace col: a on: 1 with: 'x'$$,
    $$rename type: findAndReplace col: a on: 'a' with: ''$$]) script;

-- A step's names take escapes too.
SELECT test.rows_of(wrangle.partition('numbers', 'sum(c) AS U&"\0061"', 'b'));

SET client_min_messages = warning;
DROP SCHEMA recipe_filters_and_escapes CASCADE;
