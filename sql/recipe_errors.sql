-- Bad input, input as people save it, and the limits.
CREATE SCHEMA recipe_errors;
SET search_path = recipe_errors;
SET jit = off;
\pset format unaligned
\pset tuples_only on

CREATE TABLE t (id int PRIMARY KEY, amount int, name text, day date, doc json, "Ab" int, "aB" int);
INSERT INTO t (id, name) VALUES (1, 'ann');

SELECT wrangle.recipe('t', E'// Größe\r\nkeep row: id > 0\r\nderive value: \'é\' == name &&\r\n   amuont > 1');
SELECT wrangle.recipe('t', NULL);

CREATE FUNCTION refusal(script text, source text DEFAULT 't') RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    hint text;
BEGIN
    EXECUTE 'EXPLAIN ' || wrangle.recipe(source, script, ties => CASE source WHEN 'wide' THEN 'ctid' END);
    RETURN 'accepted';
EXCEPTION WHEN OTHERS THEN
    GET STACKED DIAGNOSTICS hint = PG_EXCEPTION_HINT;
    RETURN format(E'%s %s%s', SQLSTATE, SQLERRM, E'\n      ' || nullif(hint, ''));
END $$;

CREATE TABLE scripts (n serial, script text);
COPY scripts (script) FROM stdin;
derive value: ‘a’
derive value: 1 as: 'a”
derive value: id – 1
derive value: 'a
derive value: {a
derive value: '\\u0000'
derive value: 2nd
keep row: id = 1
keep row: id > 1 and id < 3
keep row: id > 1;
// nothing else
# note
/* note */
derive value: (id
derive value: ROUND(id 2)
derive value: id ? 1
derive value: as: 'x'
drop col: unit price
drop col: id~
'derive'
dervie value: 1
columnbyexample columns: name on: `{digit
standardize col: name
derive value: $filepath
derive value: ROLLINGAVG(id)
derive value: id ass: 'x'
deduplicate col: id
derive value: $sourcerow
derive value: $col
derive value: DATEADD(day, 1, days)
derive type: double value: 1
filter type: fromTop action: Keep
settype col: id type: Intger
settype col: id type: Integer, 'yy'
derive as: 'x'
derive value: 1 value: 2
derive value: 1, 2
derive value: [1]
derive value: name == /a/
derive value: ROUND()
derive value: PREV(id, 1, 2)
derive value: PREV(id, 0)
derive value: PREV(id, id)
derive value: ROLLINGSUM(id, -2)
derive value: ROLLINGKTHLARGEST(id, 1001)
derive value: ROLLINGLIST(id, 1001)
derive value: ROLLINGMINDATE(id)
derive value: CASE([id > 1])
derive value: IN(id, [])
derive value: name + 1
derive value: day + 1
derive value: name > 1
derive value: id == 'x'
derive value: day > '1/4/16'
derive value: name > '1/4/16'
derive value: IF(id > 0, id, day)
derive value: ab
derive value: 1 as: ''
keep row: day
sort order: doc
sort order: id~name
sort order: RANK()
sort order: 1
drop col: *
drop col: name~id
move col: id after: id
move col: id before: name after: day
rename mapping: [id, 'name']
rename mapping: [id, 'a'], [id, 'b']
rename mapping: id, 'a'
rename type: findAndReplace col: * on: `{digit}` with: ''
filter col: id action: Keep
filter row: id > 1
filter type: exactly col: id oneOf: 1 action: Keep
filter col: id exactly: 1 oneOf: 1 action: Keep
\.
SELECT script || E'\n    ' || refusal(script) FROM scripts ORDER BY n;
SELECT refusal('');
SELECT replace(refusal(E'\x1B[32mdeduplicate'), E'\x1B', 'ESC');

-- How a recipe is saved or laid out changes nothing.
SELECT $$// Last amount
window value: PREV(amount, 1), RANK() group: name order: -day, id
derive value: window > 0 ? amount - window : 0 as: 'Change'
deduplicate
sort order: id$$ AS script \gset
SELECT change, wrangle.recipe('t', script) = wrangle.recipe('t', :'script') FROM (VALUES
    ('CRLF', replace(:'script', E'\n', E'\r\n')),
    ('CR', replace(:'script', E'\n', E'\r')),
    ('byte-order mark', U&'\FEFF' || :'script'),
    ('blank lines', E'\n' || replace(:'script', E'\n', E'\n\n \t\n') || E'\n\n'),
    ('trailing spaces', replace(:'script', E'\n', E'  \n\t')),
    ('no-break spaces', replace(:'script', ' ', U&'\00A0')),
    ('tight colons', replace(:'script', ': ', ':')),
    ('wrapped at each space', replace(substr(:'script', 16), ' ', E'\n')),
    ('trailing comments', replace(:'script', E'\n', E' // it''s ‘so’\n')),
    ('upper case', replace(upper(:'script'), 'CHANGE', 'Change'))) AS variants (change, script);

-- Each limit is reached, and then passed.
SET statement_timeout = '60s';
SELECT refusal(rpad('deduplicate // ', size, 'x')) FROM unnest(ARRAY[262144, 262145]) size;
SELECT refusal(repeat(E'sort order: id\n', steps)) FROM unnest(ARRAY[1000, 1001]) steps;
SELECT left(refusal('keep row: ' || repeat('(', depth) || 'true' || repeat(')', depth)), 70)
FROM unnest(ARRAY[250, 251, 100000]) depth;
SELECT left(refusal('derive value: id' || repeat('+1', depth)), 70) FROM unnest(ARRAY[250, 251, 100000]) depth;
SELECT left(refusal('keep row: ' || repeat('!', 200000)), 70);
SELECT left(refusal('sort order: id' || repeat(', id + 1', keys)), 70) FROM unnest(ARRAY[249, 250]) keys;

SELECT format('CREATE TABLE wide (%s)', string_agg(format('column_with_a_rather_long_name_%s int', i), ', '))
AS create_wide FROM generate_series(1, 1600) i \gset
:create_wide;
SELECT refusal('set col: * value: $col + 1', 'wide');
SELECT refusal('derive value: 1', 'wide');
SELECT refusal(repeat(E'set col: * value: $col + 1\n', 1000), 'wide');
SELECT refusal(repeat(E'keep row: ROWNUMBER() > 0\n', 500), 'wide');
SELECT refusal(E'set col: * value: PREV($col, 1)\nkeep row: ISNULL([*])', 'wide');
SELECT refusal('deduplicate', 'wide');

-- A key that is computed counts as a value, but deduplicate needs only one.
SELECT format('SELECT %s FROM generate_series(1, 2)', string_agg(format('json ''1'' AS c%s', i), ', ')) AS documents,
       format('SELECT %s', string_agg(format('text ''a'' AS c%s', i), ', ')) AS texts,
       string_agg('c' || i, ', ') FILTER (WHERE i <= 65) AS keys
FROM generate_series(1, 1600) i \gset
SELECT wrangle.recipe(:'documents', 'deduplicate') AS query \gset
SELECT count(*) FROM (:query) q;
SELECT split_part(refusal(step || keys, :'texts'), E'\n', 1)
FROM unnest(ARRAY['sort order: ', 'set col: c100 value: RANK() order: ']) step,
     unnest(ARRAY[replace(:'keys', ', c65', ''), :'keys']) keys;

SET client_min_messages = warning;
DROP SCHEMA recipe_errors CASCADE;
