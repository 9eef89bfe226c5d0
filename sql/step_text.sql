-- The stored helpers that read text.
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
    'infinity', '2024-03-04 05:06 EST', '2024-03-04T05:06+01Z', '202403', '1709528767', ' ', 'Z',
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
