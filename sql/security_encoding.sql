-- The functions, the engine and recipes in a LATIN1 database, whose bytes above
-- 127 are not valid UTF-8.  step_encoding has the other steps.
SELECT current_database() AS home \gset
CREATE DATABASE regress_security_latin1 TEMPLATE template0 ENCODING LATIN1 LOCALE 'C';
\connect regress_security_latin1
SET client_encoding = UTF8;
SET DateStyle = ISO;
CREATE EXTENSION wrangle;

CREATE TABLE "Städte" (n int PRIMARY KEY, "Straße" text, "Größe" text);
INSERT INTO "Städte" VALUES (1, 'Ärger', '1'), (2, '', '£2'), (3, 'ÿ', '3'), (4, 'Zoo', '4'), (5, 'ÿ', '');
SELECT n, wrangle.prev("Straße") OVER w, wrangle.fill_forward("Straße") OVER w, wrangle.rolling_max("Straße", 1) OVER w,
       wrangle.rolling_mode("Straße", 4) OVER w, wrangle.rolling_list("Straße", 1) OVER w
FROM "Städte" WINDOW w AS (ORDER BY n);

-- Text keys sort by LATIN1's bytes, as they do in core.
CREATE TABLE words AS
SELECT n, repeat('é', n % 11) || chr(32 + n * 7 % 224) || chr(160 + n % 96) AS word FROM generate_series(1, 3000) n;
ANALYZE words;
SELECT wrangle.partition('words', 'row_number(), next(word)', 'left(word, 1)', 'word desc') AS windowed,
       wrangle.order_by('words', 'word') AS sorted \gset
EXPLAIN (COSTS OFF) :sorted;
SET work_mem = '64kB';
SELECT (SELECT md5(string_agg(s::text, '' ORDER BY n)) FROM (:windowed) s) AS windows,
       (SELECT md5(string_agg(s::text, '')) FROM (:sorted) s) AS order \gset engine_
SET wrangle.engine = off;
SELECT (SELECT md5(string_agg(s::text, '' ORDER BY n)) FROM (:windowed) s) = :'engine_windows' AS windows,
       (SELECT md5(string_agg(s::text, '')) FROM (:sorted) s) = :'engine_order' AS order;

-- Recipes: bare names, literals, positions in errors and values in errors
SELECT wrangle.recipe('Städte', $$
derive value: MERGE([SUBSTRING(straße, 0, 1), '§', LEN(Straße)]) as: 'kürzel'
window value: PREV(Größe, 1) order: Straße
sort order: n$$) AS query \gset
:query;
SELECT wrangle.recipe('Städte', $$derive value: MERGE(['äöü', Straßé])$$);
SELECT wrangle.recipe('Städte', $$derive value: 1 × 2$$);
SELECT wrangle.recipe('Städte', $$settype col: Größe type: Integer$$) AS query \gset
:query;
SELECT wrangle.recipe('Städte', $$settype col: Straße type: Integer$$) AS query \gset
:query;
SELECT wrangle.read_array('["é", "\u00e9"]', 'c');
\set VERBOSITY terse
SELECT wrangle.keep('Städte', $$straße = U&'\20AC'$$);

\connect :home
DROP DATABASE regress_security_latin1 WITH (FORCE);
