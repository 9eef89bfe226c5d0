-- What a rolling function holds is bounded by its window and wrangle.state_mem.
\pset format unaligned
\pset tuples_only on
SET jit = off;

-- One partition, far larger than the limit below.  Half of it is one run of blanks.
CREATE TEMP TABLE series AS
SELECT n, timestamp '2024-01-01' + n * interval '1 day' AS at, v AS number, v::float8 AS float,
       repeat('x', 40) || v AS label, n % 5 AS few
FROM (SELECT n, CASE WHEN n NOT BETWEEN 10001 AND 30000 THEN test.pick(n, 1, 1000000) / 100.0 END AS v
      FROM generate_series(1, 40000) AS n) AS draws;
ANALYZE series;

CREATE FUNCTION pg_temp.outcome(call text) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    engine text;
    outcomes text[];
    results bigint;
    query text := format('SELECT count(r) FROM (SELECT wrangle.%s OVER (ORDER BY n) AS r FROM series) AS s', call);
BEGIN
    FOREACH engine IN ARRAY '{off,auto}'::text[] LOOP
        PERFORM set_config('wrangle.engine', engine, true);
        IF test.plan_has(query, 'WrangleWindow') <> (engine = 'auto') THEN
            RAISE 'wrong plan under %: %', engine, query;
        END IF;
        BEGIN
            EXECUTE query INTO results;
            outcomes := outcomes || results::text;
        EXCEPTION WHEN configuration_limit_exceeded THEN
            outcomes := outcomes || 'refused'::text;
        END;
    END LOOP;
    RETURN array_to_string(outcomes, ' ');
END $$;

SET wrangle.state_mem = '128kB';

-- Bounded windows
SELECT call, pg_temp.outcome(call) FROM unnest(ARRAY[
    'rolling_sum(number, 50, 50)',
    'rolling_var_pop(float, 100)',
    'rolling_max(label, 100)',
    'rolling_median(number, 100)',
    'rolling_mode(label, 100)',
    'rolling_kth_largest_unique(float, 1, 100)',
    'rolling_list(label, 3)',
    'rolling_avg_by(float, at, ''100 days'')',
    'rolling_count_distinct_by(label, at, ''1 month'')']) AS call;

-- An unlimited start costs nothing where the statistic need not remember.
SELECT call, pg_temp.outcome(call) FROM unnest(ARRAY[
    'rolling_sum(number, -1)',
    'rolling_avg(float, -1, -1)',
    'rolling_count(label, -1, 1000000)',
    'rolling_min(label, -1)',
    'rolling_stddev_pop(float, -1)',
    'rolling_kth_largest(label, 1, -1, -1)',
    'rolling_kth_largest_unique(number, 1, -1)',
    'rolling_mode(few, -1)',
    'rolling_count_distinct(few, -1)']) AS call;

-- These must remember the partition.
SELECT call, pg_temp.outcome(call) FROM unnest(ARRAY[
    'rolling_median(float, -1)',
    'rolling_count_distinct(label, -1)',
    'rolling_list(float, -1, -1)',
    'rolling_sum(float, 0, -1)',
    'rolling_max_by(float, at, ''1000 years'')',
    'rolling_mode_by(float, current_date, ''1 day'')']) AS call;
SELECT max(median) FROM (SELECT wrangle.rolling_median(float, -1) OVER (ORDER BY n) AS median FROM series) AS s;

RESET wrangle.state_mem;
SELECT pg_temp.outcome('rolling_median(float, -1)');

-- A partition's copies go with it, however few they are.
SET wrangle.state_mem = '128kB';
SELECT count(median), count(mode)
FROM (SELECT wrangle.rolling_median(n::numeric, 1) OVER w AS median, wrangle.rolling_mode(n::text::tsvector, 1) OVER w AS mode
      FROM generate_series(1, 20000) n WINDOW w AS (PARTITION BY n)) s;
RESET wrangle.state_mem;
