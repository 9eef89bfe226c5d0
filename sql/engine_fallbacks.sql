-- Settings that the engine leaves to core.
CREATE SCHEMA engine_fallbacks;
SET search_path = engine_fallbacks;
\pset format unaligned
\pset tuples_only on

LOAD 'wrangle';
CREATE TABLE scales AS SELECT id, 9000000000000000.0 - id AS x FROM generate_series(1, 600) id;
ANALYZE scales;

SET wrangle.engine = 'all';
SET enable_sort = off;
SELECT test.engine_runs('SELECT lag(id) OVER (ORDER BY id) FROM scales'),
       test.plan_has('SELECT * FROM scales, generate_series(1, 10) ORDER BY x', 'WrangleSort');
RESET enable_sort;

SET client_min_messages = warning;
DROP SCHEMA engine_fallbacks CASCADE;
