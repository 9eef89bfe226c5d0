-- The verbs, in their documented and their exported spellings.
CREATE SCHEMA recipe_verbs;
SET search_path = recipe_verbs;
SET DateStyle = ISO;
\pset format unaligned
\pset tuples_only on

CREATE TABLE t (a serial, b int, "Name" text, "unit price" numeric);
INSERT INTO t VALUES (1, 10, 'x', 1.5), (2, NULL, '', 2), (3, 30, 'Xy', NULL), (4, 10, NULL, 4);

-- The columns, then the rows, in which "" is the empty string and nothing NULL.
CREATE FUNCTION run(script text, source text DEFAULT 't') RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE 'CREATE VIEW result AS ' || wrangle.recipe(source, script);
    SELECT string_agg(attname, ', ' ORDER BY attnum) || ': ' ||
           coalesce((SELECT string_agg(r::text, ' ') FROM result r), 'no rows')
    INTO result FROM pg_attribute WHERE attrelid = 'result'::regclass;
    DROP VIEW result;
    RETURN result;
END $$;

-- New columns: their names and places
SELECT run($$derive value: a + b
derive type: single value: a * 2
derive value: 'k' as: 'constant'
drop col: column1
derive as: {a b} value: {UNIT PRICE} + a type: multiple
derive value: NULL()$$);
SELECT run($$window value: SUM(a), MAX(a)
window COUNT() group: b
drop col: window, Name, {unit price}
MIN(a), ANY(a)
sort order: a$$);

-- set: every target sees the columns as they were
SELECT run('set col: a, b value: $col + a');
SELECT run($$set col: Name value: 'none' row: ISMISSING($col)$$);
SELECT run($$set col: * value: IFMISSING($col, '?')$$);
SELECT run($$set col: b value: FILL(b) order: -a
sort order: a$$);
SELECT run($$derive value: NULL() as: 'n'
set col: n value: a row: b == 10
set col: n value: n + 1$$);
SELECT run($$derive value: '' as: 'n'
set col: n value: a * 5 row: b == 10
derive value: MAX(n) as: 'most'
drop col: n, most action: Keep$$);

-- rename
SELECT run($$rename col: name to: 'who'$$);
SELECT run($$rename mapping: [a,'b'], [b,'a']
sort order: -b$$);
SELECT run($$rename type: manual mapping: [Name,'NAME']$$);
SELECT run($$rename type: findAndReplace col: * on: ' ' with: '_'$$);
SELECT run($$rename type: findAndReplace col: Name~{unit price} on: `i` with: '\\1' matchAll: true$$);
SELECT run($$rename type: findAndReplace col: * on: /(\w+) (\w+)/ with: '$2 per $1'$$);

-- drop and move
SELECT run('drop col: a~b, a');
SELECT run('drop col: Name, a action: Keep');
SELECT run('drop col: b action: Drop');
SELECT run('move col: Name before: a');
SELECT run('move col: b, a position: after after: Name');

-- sort: blanks go last ascending and first descending, and it is stable
SELECT run('sort order: Name');
SELECT run('sort order: -b');
SELECT run($$sort order: -a
sort order: 'b'$$);
SELECT run($$sort order: -a
set col: a value: -a
derive value: 5 as: 'five'
sort order: five
drop col: b~{unit price}$$);

-- A null condition fails keep and survives delete.
SELECT run('keep row: b == 10');
SELECT run('delete row: b == 10');
SELECT run('keep row: ROWNUMBER() == 1 group: b order: -a
sort order: a');
SELECT run($$derive value: SUM(a) as: 'before'
keep row: a > 2
derive value: SUM(a) as: 'after'
drop col: a, before, after action: Keep$$);

-- filter
SELECT run(step || E'\ndrop col: a action: Keep') || '  <- ' || step FROM unnest(ARRAY[
    'filter type: custom rowType: single row: a > 2 action: Keep',
    'filter type: custom rowType: multiple row: a > AVERAGE(a) action: Delete',
    'filter missing: Name action: Drop',
    'filter type: missing missing: b, {unit price} action: Keep',
    'filter col: b exactly: 10 action: Keep',
    $$filter type: exactly col: Name exactly: 'x' action: Delete$$,
    'filter type: oneOf col: a oneOf: 1, 4 action: Keep',
    $$filter col: Name oneOf: ['x', 'Xy'] action: Keep$$,
    $$filter type: contains col: Name contains: 'X' action: Keep$$,
    'filter col: a lessThanEqual: 2 action: Keep',
    'filter col: a greaterThanEqual: 2 lessThanEqual: 3 action: Keep',
    'filter type: lessThan col: a lessThan: 2 lessThanEqual: true action: Keep',
    'filter type: lessThan col: a lessThan: 2 lessThanEqual: false action: Keep',
    'filter type: greaterThan col: a greaterThan: 3 action: Delete',
    $$filter col: {unit price} mismatched: 'Integer' action: Keep$$,
    $$filter type: mismatched col: Name mismatched: Float action: Delete$$,
    $$filter col: a mismatched: 'Integer' action: Keep$$]) step;

-- deduplicate: whole rows, exactly, keeping the first
SELECT run($$drop col: b action: Keep
deduplicate
sort order: $sourcerownumber$$);
SELECT run($$deduplicate
sort order: s$$, $$SELECT s, '{}'::json AS j FROM unnest(ARRAY['a', 'A', 'a']) s$$);
SELECT run($$deduplicate
sort order: s$$, $$SELECT s::char(2) FROM unnest(ARRAY['a', 'A', 'a ']) s$$);

-- So it is where a type ignores letter case, which MIN and MAX follow.
CREATE EXTENSION citext SCHEMA recipe_verbs;
CREATE TYPE wrapped AS (s citext);
CREATE TABLE letters AS SELECT * FROM unnest(ARRAY['a', 'A', 'a', 'B', '', NULL, NULL]) s;
SELECT run(E'deduplicate\nderive value: COUNT()\ndrop col: column1 action: Keep\ndeduplicate',
           format('SELECT %s FROM letters', columns)) || '  <- ' || columns
FROM unnest(ARRAY['s::citext', 'ARRAY[s::citext]', 'ROW(s)::wrapped', 'ARRAY[ROW(s)::wrapped]']) columns;
SELECT run(E'window MIN(s), MAX(s)\nkeep row: s == \'b\'', $$SELECT unnest('{a,B}'::citext[]) AS s$$);

-- settype
CREATE TABLE texts (i text, f text, b text, d text, us text, list text, zip text);
INSERT INTO texts VALUES
    (' 12 ', '1.50', 'TRUE', '2016-01-04', '1/4/16', '[1, "a"]', '02134'),
    ('5.0', '-1e2', 'no', '2016-01-04T10:00+02:00', '12-31-99', '[]', '02134-1234'),
    ('', '', '', '', '', '', ''), (NULL, NULL, NULL, NULL, NULL, NULL, NULL);
SELECT run($$settype col: i type: 'Integer'
settype col: f lockDataType: true type: Float
settype col: b type: Bool
settype col: d type: Datetime
settype col: us type: 'Datetime','mm-dd-yy','mm*dd*yy'
settype col: list type: Array
settype col: zip type: Zipcode$$, 'texts');
SELECT run($$settype col: * type: String
derive value: LEN({unit price})$$);
SELECT run('settype col: x type: Integer', 'SELECT 1e15::float8 AS x');
SELECT run(E'filter col: x mismatched: Float action: Delete\nsettype col: x type: Float', 'SELECT 1234.5::money AS x');

CREATE FUNCTION convert_one(value text, type text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN run('settype col: x type: ' || type, format('SELECT %L::text AS x', value));
EXCEPTION WHEN data_exception THEN
    RETURN SQLERRM;
END $$;
SELECT convert_one(value, type) FROM (VALUES
    ('4.1.2016 13:05', $$Datetime format: 'dd.MM.yyyy HH:mm'$$),
    ('Jan 4, 2016 1:05:09 PM', $$Datetime, 'MMM d, yyyy h:mm:ss a'$$),
    ('20160104', $$Datetime, 'yyyymmdd'$$),
    ('20160104 9:05', $$Datetime, 'yyyymmdd h:mm'$$),
    ('4Jan16', $$Datetime, 'ddmmmyy'$$),
    ('2016111', $$Datetime, 'yyyymmdd'$$),
    ('12/2016', $$Datetime, 'mm/dd/yy'$$),
    ('2016', $$Datetime, 'mm/dd/yy'$$),
    ('2/30/16', $$Datetime, 'mm/dd/yy'$$),
    ('1/4', $$Datetime, 'mm/dd/yy'$$),
    ('1/4/16 10:00', $$Datetime, 'mm/dd/yy'$$),
    ('1/4/16', $$Datetime, 'mm/dd/yyyy'$$),
    ('1/4/16', $$Datetime, 'qq/yy'$$),
    ('1/4/16', $$Datetime, 'dd/yy'$$),
    ('-9223372036854775808', 'Integer'),
    ('9223372036854775808', 'Integer'),
    ('1e999999', 'Integer'),
    ('1.5', 'Integer'),
    ('1,234', 'Integer'),
    (' ', 'Integer'),
    ('1,5', 'Float'),
    ('maybe', 'Bool'),
    ('[1,', 'Array'),
    ('2134', 'Zipcode')) AS cases (value, type);

SELECT wrangle.recipe('texts', 'settype col: us type: Datetime') AS query \gset
:query;

-- A conversion sees only the rows that earlier steps kept, whatever follows.
CREATE TABLE dirty AS SELECT * FROM unnest(ARRAY['1', 'n/a', '30']) x;
SELECT run($$filter col: x mismatched: 'Integer' action: Delete
settype col: x type: Integer
keep row: x > 5$$, 'dirty');
SELECT wrangle.recipe('dirty', format($$delete row: %s == 'N/A'
settype col: x type: Integer$$, repeat('UPPER(', 20) || 'x' || repeat(')', 20))) AS query \gset
SELECT * FROM (:query) q WHERE x > 5;

SET client_min_messages = warning;
DROP SCHEMA recipe_verbs CASCADE;
