-- Rolling statistics on small inputs whose answers are known.
\pset null '~'
\pset format unaligned
\pset tuples_only on
SET DateStyle = 'ISO';
SET IntervalStyle = 'postgres';
SET TimeZone = 'UTC';

-- The results of a call on "v", over a list of values in their given order
CREATE FUNCTION pg_temp.over(call text, input anyarray) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format($q$SELECT string_agg(coalesce(r::text, '~'), ' ' ORDER BY n)
                      FROM (SELECT n, wrangle.%s OVER (ORDER BY n) AS r
                            FROM unnest($1) WITH ORDINALITY AS t (v, n)) AS s$q$, call)
        INTO result USING input;
    RETURN result;
END $$;

-- The window, and min_periods
SELECT pg_temp.over('rolling_sum(v, 2)', '{1,2,3,4,5}'::int[]);
SELECT pg_temp.over('rolling_sum(v, 0, 1)', '{1,2,3,4,5}'::int[]);
SELECT pg_temp.over('rolling_sum(v, -1)', '{1,2,3,4,5}'::int[]);
SELECT pg_temp.over('rolling_sum(v, 0, -1)', '{1,2,3,4,5}'::int[]);
SELECT pg_temp.over('rolling_sum(v, -1, -1)', '{1,2,3,4,5}'::int[]);
SELECT pg_temp.over('rolling_sum(value => v, preceding => 1, following => 1, min_periods => 3)', '{1,2,3,4,5}'::int[]);
SELECT pg_temp.over('rolling_sum_by(v, at => date ''2024-01-01'' + v, within => ''2 days'')', '{1,2,2,4,5}'::int[]);
SELECT pg_temp.over('rolling_max(v, 2, min_periods => 3)', '{8,NULL,2,6,1,NULL}'::int[]);
SELECT pg_temp.over('rolling_count(v, 1)', '{a,"",NULL," "}'::text[]);
SELECT pg_temp.over('rolling_count(v, 1, min_periods => 1)', '{a,"",NULL," "}'::text[]);
SELECT pg_temp.over('rolling_count_distinct(v, 1)', '{NULL,a,a,b}'::text[]);
SELECT pg_temp.over('rolling_sum(v, 0, min_periods => 0)', '{NULL,1}'::int[]);

-- Widths at the integer limit neither overflow nor allocate.
SET wrangle.state_mem = '128kB';
SELECT pg_temp.over('rolling_sum(v, 2147483647, 2147483647)', '{5,6,7}'::int[]);
SELECT pg_temp.over('rolling_max(v, 2147483647)', '{5,7,6}'::int[]);
SELECT pg_temp.over('rolling_median(v, 0, 2147483647)', '{5,6,7}'::int[]);
SELECT pg_temp.over('rolling_list(v, -1, 2147483647)', '{5,6,7}'::int[]);
SELECT pg_temp.over('rolling_kth_largest(v, 2147483647, -1)', '{5,6,7}'::int[]);
SELECT pg_temp.over('rolling_count(v, 1, min_periods => 2147483647)', '{5,6,7}'::int[]);
SELECT pg_temp.over('rolling_count_by(v, v, ''100000000 years'')', '{0001-01-01,2000-01-01}'::timestamp[]);
RESET wrangle.state_mem;

-- A value leaves no trace when it leaves the window.
SELECT pg_temp.over('rolling_var_samp(v, 1)', '{4e18,3,5,9}'::float8[]);
SELECT pg_temp.over('rolling_var_samp(v, 2)', '{7000.1,0.3,0.3,0.3,0.3}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{NULL,2,NaN,4,Inf,-Inf,6,8}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{NULL,2,NaN,4,Inf,-Inf,6,8}'::numeric[]);
SELECT pg_temp.over('rolling_stddev_pop(v, 1)', '{2,NaN,4,Inf,6,8}'::float8[]);
SELECT pg_temp.over('rolling_avg(v, 1)', '{0.1,0.7,NULL,NULL,5}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{1e300,1e-300,1e-300,5e-324,5e-324}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{1.2345,1,2,1e-20,3.0,4}'::numeric[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{1,-0,-0,0}'::float8[]);

-- Float sums are rounded once: 2^53 + 1 is a tie, which the least bit breaks.
SELECT pg_temp.over('rolling_sum(v, 2)', '{1e20,1,-1e20}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 2)', '{9007199254740992,1,1e-300}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 2)', '{9007199254740994,1,-1e-300}'::float8[]);
SELECT pg_temp.over('rolling_var_pop(v, 2)', '{1000000000000001,1000000000000002,1000000000000003}'::float8[]);

-- Only a result can overflow.
SELECT pg_temp.over('rolling_sum(v, -1, -1)', '{1.7e308,1.7e308,-1.7e308}'::float8[]);
SELECT pg_temp.over('rolling_avg(v, 1)', '{1.7e308,1.7e308}'::float8[]);
SELECT pg_temp.over('rolling_stddev_pop(v, 1)', '{1.7e308,-1.7e308}'::float8[]);
SELECT pg_temp.over('rolling_median(v, 1)', '{1.7e308,-1.7e308}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{2000000000,2000000000}'::int[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{9223372036854775807,9223372036854775807}'::int8[]);
SELECT pg_temp.over('rolling_median(v, 1)', '{9223372036854775807,9223372036854775806}'::int8[]);
SELECT pg_temp.over('rolling_sum(v, -1, -1)', '{2000000000 days,2000000000 days,-2000000000 days}'::interval[]);
\set VERBOSITY terse
SELECT pg_temp.over('rolling_sum(v, 1)', '{1.7e308,1.7e308}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{3e38,3e38}'::float4[]);
SELECT pg_temp.over('rolling_var_pop(v, 1)', '{1e200,-1e200}'::float8[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{90000000000000000,90000000000000000}'::money[]);
SELECT pg_temp.over('rolling_sum(v, 1)', '{2000000000 days,2000000000 days}'::interval[]);
\set VERBOSITY default

-- Order and equality are the type's.
SELECT pg_temp.over('rolling_median(v, -1, -1)', '{NaN,4,1,NaN,2}'::float8[]);
SELECT pg_temp.over('rolling_median(v, -1, -1)', '{NaN,4,1,NaN,2}'::numeric[]);
SELECT pg_temp.over('rolling_median(v, 1)', '{-Inf,-Inf,5,Inf,Inf,-Inf}'::float8[]);
SELECT pg_temp.over('rolling_median(v, 1)', '{-Inf,-Inf,5,Inf,Inf,-Inf}'::numeric[]);
SELECT pg_temp.over('rolling_median(v, 1)', '{1.00,3.00,3.01,4}'::numeric[]);
SELECT pg_temp.over('rolling_quantile(v, 0.1, -1)', '{0,10,20,30}'::int[]);
SELECT pg_temp.over('rolling_quantile(v, 1e-300, -1)', '{0,10}'::int[]);
SELECT pg_temp.over('rolling_count_distinct(v, -1)', '{0,-0,1,NaN,NaN}'::float8[]);
SELECT pg_temp.over('rolling_count_distinct(v, -1)', '{1.0,1.00,2}'::numeric[]);
SELECT pg_temp.over('rolling_count_distinct(v, -1)', '{1 day,24 hours,1 mon}'::interval[]);
SELECT pg_temp.over('rolling_mode(v, 2)', '{3,1,3,2,2}'::int[]);
SELECT pg_temp.over('rolling_kth_largest(v, 2, -1)', '{5,5,3,9}'::int[]);
SELECT pg_temp.over('rolling_kth_largest_unique(v, 2, -1)', '{5,5,3,9}'::int[]);

-- Of equal values, the latest is shown.
SELECT pg_temp.over('rolling_mode(v, 1)', '{1.0,1.00,1.000,2}'::numeric[]);
SELECT pg_temp.over('rolling_min(v, 1)', '{1.0,1.00,1.000,2}'::numeric[]);
SELECT pg_temp.over('rolling_kth_largest(v, 1, 1)', '{1.0,1.00,1.000,0}'::numeric[]);

-- Time: ties see each other, and a month back is not monotonic.
SELECT pg_temp.over('rolling_count_by(v, v, ''7 days'')', '{2024-01-01,2024-01-07,2024-01-07,2024-01-08}'::date[]);
SELECT pg_temp.over('rolling_count_by(v, v, ''1 month'')',
                    '{2023-02-28 12:00,2023-03-30 23:00,2023-03-31 01:00}'::timestamp[]);
SELECT pg_temp.over('rolling_count_by(v, v, ''1 day'')',
                    '{-infinity,-infinity,2024-01-01,infinity,infinity}'::date[]);

-- A day is 23 hours long when the clocks go forward.
SET TimeZone = 'Europe/Berlin';
SELECT pg_temp.over('rolling_count_by(v, v, ''1 day'')', '{2024-03-30 12:00,2024-03-31 12:00}'::timestamptz[]);
SELECT pg_temp.over('rolling_count_by(v, v, ''24 hours'')', '{2024-03-30 12:00,2024-03-31 12:00}'::timestamptz[]);
SET TimeZone = 'UTC';

-- A volatile argument runs once a row.
CREATE TEMP SEQUENCE ticks;
SELECT pg_temp.over('rolling_list(nextval(''ticks''), 1, 1)', '{0,0,0}'::int[]);

-- Each partition may have options of its own.
SELECT g, wrangle.rolling_count(n, g) OVER (PARTITION BY g ORDER BY n)
FROM generate_series(0, 1) AS g, generate_series(1, 2) AS n ORDER BY g, n;

-- Result types
CREATE DOMAIN pg_temp.score AS int;
SELECT format('SELECT %L, %s', type, string_agg(
           format('pg_typeof(wrangle.rolling_%s OVER ())', replace(call, '$', 'NULL::' || type)), ', ' ORDER BY n))
FROM unnest('{int2,int4,int8,numeric,float4,float8,pg_temp.score}'::text[]) WITH ORDINALITY AS types (type, t),
     unnest(ARRAY['sum($, 1)', 'avg($, 1)', 'median($, 1)', 'quantile($, 0.5, 1)', 'var_pop($, 1)',
                  'stddev_samp_by($, now(), ''1 day'')', 'count($, 1)', 'max($, 1)', 'list($, 1)'])
         WITH ORDINALITY AS calls (call, n)
GROUP BY type, t ORDER BY t \set ECHO none \\ \gexec
\set ECHO all
SELECT pg_typeof(wrangle.rolling_sum(1::money, 1) OVER ()),
       pg_typeof(wrangle.rolling_avg(interval '1 day', 1) OVER ()),
       pg_typeof(wrangle.rolling_mode('a'::varchar, 1) OVER ()),
       pg_typeof(wrangle.rolling_max_by('a'::text, current_date, '1 day') OVER ()),
       pg_typeof(wrangle.rolling_count_distinct(ARRAY[1], 1) OVER ());

-- Bad arguments
SELECT wrangle.rolling_sum(1, -2) OVER ();
SELECT wrangle.rolling_sum(1, 1, -2) OVER ();
SELECT wrangle.rolling_sum(1, NULL) OVER ();
SELECT wrangle.rolling_sum(1, 1, min_periods => -1) OVER ();
SELECT wrangle.rolling_sum(1, 1, min_periods => NULL) OVER ();
SELECT wrangle.rolling_sum(n, n) OVER () FROM generate_series(1, 2) AS n;
SELECT wrangle.rolling_quantile(1, 95, 1) OVER ();
SELECT wrangle.rolling_quantile(1, -0.1, 1) OVER ();
SELECT wrangle.rolling_quantile(1, 'NaN', 1) OVER ();
SELECT wrangle.rolling_quantile(1, NULL, 1) OVER ();
SELECT wrangle.rolling_kth_largest(1, 0, 1) OVER ();
SELECT wrangle.rolling_sum_by(1, current_date, '0 days') OVER ();
SELECT wrangle.rolling_sum_by(1, current_date, '-1 day') OVER ();
SELECT wrangle.rolling_sum_by(1, current_date, '7') OVER ();
SELECT wrangle.rolling_sum_by(1, 1, '1 day') OVER ();
SELECT wrangle.rolling_sum_by(1, NULL::date, '1 day') OVER ();
SELECT wrangle.rolling_sum_by(1, date '2024-01-01' + n, '1 day') OVER (ORDER BY n DESC)
FROM generate_series(1, 2) AS n;
SELECT wrangle.rolling_max('{}'::json, 1) OVER ();
SELECT wrangle.rolling_sum(c, 1) OVER () FROM (SELECT wrangle.prev(1) OVER () AS c) AS cells;
SELECT wrangle.rolling_median(ROW(1, 2), 1) OVER ();
