-- Spellings and types that steps and recipes seldom meet.
CREATE SCHEMA step_rare;
SET search_path = step_rare;
SET DateStyle = ISO;
SET TimeZone = 'Europe/Berlin';
\pset format unaligned
\pset tuples_only on

-- A step's rows, in the order of their text, or its error
CREATE FUNCTION rows_of(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format(E'SELECT string_agg(r::text, '' '' ORDER BY r::text) FROM (\n%s\n) r', query) INTO result;
    RETURN result;
END $$;

CREATE FUNCTION run(script text, source text DEFAULT 't') RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN rows_of(wrangle.recipe(source, script));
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

-- A date column that is a domain, and infinite timestamps
CREATE DOMAIN business_day AS date;
SELECT rows_of(wrangle.fill_gaps(
    $$SELECT * FROM (VALUES ('2024-01-01'::business_day), ('2024-01-03'::business_day)) v (date)$$, id => NULL));
SELECT rows_of(wrangle.delta_kpi(
    $$SELECT * FROM (VALUES (timestamp '-infinity', 1), ('2024-01-01', 2), ('2024-01-02', 5), ('infinity', 9)) v (date, x)$$,
    id => NULL, grain => 'day'));

-- A bound with no offset is local time for the step's caller, whoever runs the query.
SELECT wrangle.fill_gaps($$SELECT timestamptz '2024-01-02 12:00+00' AS date$$, id => NULL,
                         start => '2024-01-01', stop => '2024-01-03') AS query \gset
SELECT rows_of(:'query');
SET TimeZone = 'America/New_York';
SELECT rows_of(:'query');
SELECT wrangle.fill_gaps($$SELECT timestamptz '2024-01-02 12:00+00' AS date$$, id => NULL,
                         start => '2024-01-03', stop => '2024-01-03 01:00+00');

SELECT rows_of(wrangle.partition('numbers', 'sum(c) AS U&"\0061"', 'b'));

SET client_min_messages = warning;
DROP SCHEMA step_rare CASCADE;
