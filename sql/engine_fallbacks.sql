-- Calls and settings that the engine leaves to core.
CREATE SCHEMA engine_fallbacks;
SET search_path = engine_fallbacks;
\pset format unaligned
\pset tuples_only on

LOAD 'wrangle';
CREATE TABLE scales AS SELECT id, 9000000000000000.0 - id AS x FROM generate_series(1, 600) id;
ANALYZE scales;

SET wrangle.engine = 'all';
SELECT call, test.engine_runs(format('SELECT %s FROM scales', call))
FROM unnest(ARRAY[
    'lag(id, 1) OVER (ORDER BY id)',
    'lag(id, NULL) OVER (ORDER BY id)',
    'lag(id, -2147483648) OVER (ORDER BY id)',
    'ntile(NULL) OVER (ORDER BY id)',
    'sum(id) OVER (ORDER BY id ROWS NULL PRECEDING)',
    'sum(id) OVER (ORDER BY id ROWS (SELECT 1) PRECEDING)']) call;

-- Somebody else's function is not one of core's, whatever its name.
CREATE AGGREGATE sum(int) (sfunc = int4larger, stype = int);
SELECT test.engine_runs('SELECT engine_fallbacks.sum(id) OVER (ORDER BY id) FROM scales');

SET enable_sort = off;
SELECT test.engine_runs('SELECT lag(id) OVER (ORDER BY id) FROM scales'),
       test.plan_has('SELECT * FROM scales, generate_series(1, 10) ORDER BY x', 'WrangleSort');
RESET enable_sort;

SET client_min_messages = warning;
DROP SCHEMA engine_fallbacks CASCADE;
