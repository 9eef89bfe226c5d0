-- The step typed.
CREATE SCHEMA step_typed;
SET search_path = step_typed;
SET DateStyle = 'ISO, MDY';
SET TimeZone = 'Europe/Berlin';
\pset format unaligned
\pset tuples_only on
\pset null NULL

-- The type and the values that a column of these texts gets.
CREATE FUNCTION converted(texts text[], types text DEFAULT NULL, blanks text DEFAULT NULL) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format($q$SELECT min(pg_typeof(k)::text) || ': ' || string_agg(coalesce(k::text, 'NULL'), ' | ' ORDER BY n) FROM (%s) s$q$,
                   wrangle.typed(format('SELECT * FROM unnest(%L::text[]) WITH ORDINALITY AS t (k, n)', texts), types, blanks))
    INTO result;
    RETURN result;
END $$;

SELECT converted(texts::text[]) FROM unnest(ARRAY[
    '{1," -2 ",+3,N/A,"",NULL,null,-,#n/a,NaN,None}', '{1,2.0}', '{9223372036854775807}', '{9223372036854775808}', '{0,1}',
    '{"1,234,567","1,000"}', '{1.234.567,1.000}', '{"1,234",0.5}', '{1.234,"0,5"}', '{"12,34,567"}', $${1'234.5,1 234.5}$$,
    '{"(1,200.50)",-$3,$-3,3-,−4,1E+3,.5,inf}', '{12%,"12,5 %"}', '{R$ 5,5 R$}', '{02134,10001}', '{192.168.100.200}',
    '{yes,No,NA}', '{t,0}', '{F,M,F}', '{N,N,S}', '{NA,none,DE}', '{NA,NA}', '{NULL}',
    '{20240105,20240106}', '{20240105,20241306}', '{2024,2025}', '{2024.01,2024.10}', '{01.2024,10.2024}',
    '{2024-01,2024-02}', '{Jan-24}', '{2024-Q2}', '{2024W01}', '{13/01/24,14/01/24}', '{01/01/2024,02/02/2024}',
    '{2024-01-05,2024-01-05 10:00}', '{"Jan 5, 2024 12:30 am"}', '{2024-01-05T10:00Z}', '{"Sunday, 06-Nov-94 08:49:37 GMT"}',
    '{Sun Nov  6 08:49:37 1994}', '{Mon Jan 15 2024 10:00:00 GMT+0100 (CET)}',
    '{January,May}', '{10:30,11:00}', '{2024-001,2024-002}', '{2024-01-05-0001}', '{4711-08,4712-09}', '{555-12-3456}',
    '{+14155551234}', '{N,N}', '{" $-   ",$5.00}', '{2024-01-05 10:00:00 +0000 UTC}']) AS texts;
SELECT converted(ARRAY[U&'\FEFF a b\00A0', U&'e\0301', '  ']) = U&'text: a b | \00E9 | NULL' AS is_cleaned;

-- Overrides, and more blanks
SELECT converted(texts::text[], types, blanks) FROM (VALUES
    ('{12345}', 'k text', NULL), ('{007}', 'K int', NULL), ('{1/4/16}', $$k date 'DD/MM/YY'$$, NULL),
    ('{"1,234"}', $$"k" numeric ','$$, NULL), ('{"1,234"}', $$k bigint '.'$$, NULL), ('{1.25}', 'k numeric(3, 1)', NULL),
    ('{2024,2025}', 'k date', NULL), ('{2024-01-05 10:00}', 'k date', NULL), ('{2024-07-05 10:00}', 'k timestamptz', NULL),
    ('{05.01.2024 10-30}', $$k timestamp 'DD.MM.YYYY HH24-MI'$$, NULL), ('{0,1}', 'k boolean', NULL),
    ('{10:30,N/A}', 'k time', NULL), ('{1.5}', 'k double precision, n text', NULL),
    ('{1,?,N.A.,-999,"no, sorry"}', NULL, '?, n.a., -999, "no, sorry"'), ('{a,?}', NULL, '?')) AS v (texts, types, blanks);

SELECT test.error_of(format('SELECT converted(%L, %L, %L)', texts, types, blanks)) FROM (VALUES
    ('{1,2,many}', NULL, NULL), ('{yes,no,maybe}', NULL, NULL), ('{1.5}', 'k int', NULL), ('{1/4/16}', 'n text', '?'),
    ('{1}', 'kk text', NULL), ('{1}', 'k', NULL), ('{1}', '', NULL), ('{1}', 'k txt', NULL), ('{1}', 'k text, k int', NULL),
    ('{1}', 'k text; DROP TABLE t', NULL), ('{1}', 'k int + 1', NULL), ('{1}', 'k varchar(2)', NULL), ('{1}', $$k text 'x'$$, NULL),
    ('{1}', $$k numeric ';'$$, NULL), ('{1}', $$k date 'DD/MM'$$, NULL), ('{1}', NULL, 'a,,b')) AS v (texts, types, blanks);

-- Names are trimmed, and a row that is blank but for its line number is dropped.
CREATE TABLE file (line int GENERATED ALWAYS AS IDENTITY, " Flight Date " text, "Cost $" text, country text);
INSERT INTO file (" Flight Date ", "Cost $", country) VALUES
    ('05/01/2024', '1,5', 'DE'), ('', ' ', NULL), ('-', 'N/A', ''), (NULL, NULL, 'NA');
\pset tuples_only off
SELECT wrangle.typed('file', $$Flight Date date 'DD/MM/YYYY', Cost $ numeric$$) AS query \gset
\echo :query
:query;
SELECT wrangle.typed('SELECT 1 AS a, 2 AS " a"');

-- A later code does not lose its zeros, and a given decimal mark does not let currencies mix.
CREATE TABLE later (zip text, price text);
INSERT INTO later VALUES ('10001', '1.234,50 €'), ('94110', '2 €');
SELECT wrangle.create_view('later_typed', wrangle.typed('later', $$price numeric ','$$));
SELECT sum(zip), sum(price) FROM later_typed;
INSERT INTO later VALUES ('02134', '$5');
SELECT sum(zip) FROM later_typed;
SELECT sum(price) FROM later_typed;
UPDATE later SET zip = '+14155551234' WHERE zip = '02134';
SELECT sum(zip) FROM later_typed;

SET client_min_messages = warning;
DROP SCHEMA step_typed CASCADE;
