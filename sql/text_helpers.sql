-- The stored helpers that read or guard text whose column was not looked at.
SET DateStyle = 'ISO, DMY';
SET TimeZone = 'Asia/Tokyo';

CREATE FUNCTION pg_temp.attempt(call text, value text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE 'SELECT ' || call INTO result USING value;
    RETURN coalesce(result, 'NULL');
EXCEPTION WHEN data_exception THEN
    RETURN 'refused';
END $$;

SELECT value, pg_temp.attempt($$wrangle.read_timestamptz($1, 'd') AT TIME ZONE 'UTC'$$, value)
FROM unnest(ARRAY[
    '2024-03-04', ' 2024-03-04 ', '2024-3-4', '2024/03/04', '20240304', '2024-03', '2024', '2024-064',
    '2024-W10', '2020-W53-5', '2024-03-04T05:06', '2024-03-04t05:06:07z', '2024-03-04 05:06:07,25',
    '2024-03-04T05:06:07+05:30', '20240304T050607-0100', '2024-03-04 05:06:07 UTC', '', NULL,
    '1/4/16', '04-03-2024', '24-03-04', '2024-13-01', '2023-02-29', '2024-W53', '2024-W10-8', 'today',
    'infinity', '2024-03-04 05:06 IST', '2024-03-04T05:06+01Z', '202403', '1709528767', ' ', 'Z',
    '2024-03-04 25:00']) AS value;

SELECT value, pg_temp.attempt($$wrangle.read_number($1, 'x')$$, value)
FROM unnest(ARRAY['12', ' -1.50 ', '+.5', '5.', '1E-2', 'NaN', '-inf', 'Infinity', '', NULL,
                  '1,234', '1 234', '1_000', '0x1F', '$5', '5%', '-', '.', '1e', '-NaN', 'info', ' ']) AS value;

SELECT pg_temp.attempt($$wrangle.check_text_key($1, 'd')$$, value) = value AS sorts_as_text,
       string_agg(value, ' | ') AS examples
FROM unnest(ARRAY['1/4/16', '01/04/2016', '31.12.2016', '04.01.16', '1-4-16', ' 1/4/16 3:05 PM',
                  '4-Jan-16', 'January 4, 2016', 'Jan-16', '1/2016', '2016-1-4', '2016-01-04',
                  '2016/01/04 10:00', '1.4.16', '10.1.12.14', '555-12-3456', '40/40/40', '1/2', 'May',
                  'Mayor 1 16', '']) AS value
GROUP BY 1 ORDER BY 1;

-- Some values sort wrongly only beside others.
SELECT "values", pg_temp.attempt($$count(wrangle.check_text_key(v, 'k')) FROM unnest($1::text[]) v$$, "values")
FROM unnest(ARRAY['{9,100}', '{10,25,99.5}', '{-1,-2}', '{1e3,2e1}', '{"$9","$10"}', '{007,12,9}', '{a,b,c,9,10}', '{2023,2024}',
                  '{January,February}', '{Ann,April,Bob,May}', '{Mon,Tue}', '{Q1 2025}', '{2025-Jan}', '{2025-Q1,2025-Q2}',
                  '{2024-01-05T10:00+01:00,2024-01-06T10:00+01:00}', '{2025-10-26T02:40+02:00,2025-10-26T02:10+01:00}',
                  '{2024-01-05,2024/01/04}', '{2024-01-05T09:00,2024-01-05 10:00}', '{2024-01-05,2024-01-05 10:00}',
                  '{9:05,10:30}', '{09:05,10:30}']) AS "values";

-- is_mismatched is true of just the values that settype's reader refuses.
SELECT type, value, wrangle.is_mismatched(value, type) AS mismatched,
       pg_temp.attempt(format($$wrangle.%s($1, 'x')$$, reader), value) AS read
FROM (VALUES ('Float', 'read_number', ARRAY['NaN', E'2\f', '1e999999', '1,5']),
             ('Integer', 'read_integer', ARRAY['NaN', E'2\f', '5e3', '5.5', '9223372036854775808', '-9223372036854775808']),
             ('Array', 'read_array', ARRAY['[1e999999]', '[1e9]', '["\u0000"]'])) AS v (type, reader, "values"),
     unnest("values") AS value;
SELECT value, pg_temp.attempt($$wrangle.read_datetime($1, 'd', 'yyyy-mm-dd hh:mm:ss')$$, value)
FROM unnest(ARRAY['2024-01-05 10:00:59', '2024-01-05 10:00:60', '2024-01-05 10:00:61', '2016-12-31 23:59:60', '2024-01-05 10:60:00']) AS value;

-- An error shows only the start of a huge value.
\set VERBOSITY terse
SELECT wrangle.read_timestamptz(repeat('9', 1000000), 'd', 'id', 7);

-- Calls that no step would write
SELECT wrangle.check_text_key(7, 'd'), wrangle.check_date(1, NULL, 'd'), wrangle.check_period(1, 1, NULL, 2);
SELECT wrangle.read_number('x', NULL, 'id');
SELECT wrangle.period_number(7, 'day', NULL);
SELECT wrangle.period_number(date '2024-01-01', NULL, NULL);
SELECT grain, wrangle.period_number(timestamptz '2000-01-01 20:00Z', grain, zone)
FROM (VALUES ('day', 'UTC'), ('day', NULL), ('hour', NULL), ('year', 'UTC')) AS v (grain, zone);
SELECT wrangle.gap_dates(date '2024-01-01', 'infinity', 'infinity', NULL, NULL, NULL, NULL, 'day', NULL, 'd');

-- A long column's dates are remembered by their text.  Texts that differ in any one place stay apart.
SELECT count(*) AS dates,
       count(*) FILTER (WHERE wrangle.text_to_date(to_char(t, 'DD/MM/YYYY'), 'DD/MM/YYYY', 'd') = t::date) AS days,
       count(*) FILTER (WHERE wrangle.text_to_timestamptz(to_char(t, 'YYYY-MM-DD HH24:MI:SS') || zone, 'YYYY-MM-DD HH24:MI:SSOF', 't')
                              = (t || zone)::timestamptz) AS instants
FROM generate_series(1, 30000) n,
     LATERAL (SELECT timestamp '2020-01-01' + test.pick(n, 1, 40) * interval '131 days' + test.pick(n, 2, 40) * interval '1:07:01',
                     '+0' || n % 3) v (t, zone);
