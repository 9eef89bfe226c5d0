-- Functions and recipes under a collation that ignores letter case.
CREATE SCHEMA collation_icu;
SET search_path = collation_icu;
\pset format unaligned
\pset tuples_only on

CREATE COLLATION any_case (provider = icu, locale = 'und-u-ks-level2', deterministic = false);

-- Equality follows the collation, which plain values keep.
CREATE TABLE runs AS SELECT id, 0 AS g, v FROM unnest('{m, M, K, k, z}'::text[]) WITH ORDINALITY u (v, id);
SELECT test.verify('runs', 'wrangle.run_id(v COLLATE any_case) OVER w', $$('{1, 1, 2, 2, 3}'::int[])[id]$$),
       test.verify('runs', 'wrangle.run_id(v) OVER w', 'id');
SELECT pg_collation_for(wrangle.prev_value(text 'a' COLLATE any_case) OVER ());

-- So do core's ranks, which the engine runs beside ours.
SELECT array_agg(rank ORDER BY id), max(streak)
FROM (SELECT id, rank() OVER w, wrangle.streak(v COLLATE any_case) OVER w
      FROM unnest('{m, K, M, k, z}'::text[]) WITH ORDINALITY u (v, id) WINDOW w AS (ORDER BY v COLLATE any_case)) s;

-- A recipe's deduplicate tells letter case apart even so, which leaves five rows.
CREATE EXTENSION citext SCHEMA collation_icu;
CREATE TABLE letters AS SELECT * FROM unnest(ARRAY['a', 'A', 'a', 'B', '', NULL, NULL]) s;
SELECT test.rows_of(wrangle.recipe(format('SELECT %s FROM letters', columns),
           E'deduplicate\nderive value: COUNT()\ndrop col: column1 action: Keep\ndeduplicate')), columns
FROM unnest(ARRAY['s COLLATE any_case', 'ARRAY[s COLLATE any_case]', 's::citext, s COLLATE any_case AS t']) columns;

SET client_min_messages = warning;
DROP SCHEMA collation_icu CASCADE;
