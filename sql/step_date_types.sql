-- Steps on domains, infinite timestamps and bounds without an offset.
CREATE SCHEMA step_date_types;
SET search_path = step_date_types;
SET DateStyle = ISO;
SET TimeZone = 'Europe/Berlin';
\pset format unaligned
\pset tuples_only on

-- A date column that is a domain, and infinite timestamps
CREATE DOMAIN business_day AS date;
SELECT test.rows_of(wrangle.fill_gaps(
    $$SELECT * FROM (VALUES ('2024-01-01'::business_day), ('2024-01-03'::business_day)) v (date)$$, id => NULL));
SELECT test.rows_of(wrangle.delta_kpi(
    $$SELECT * FROM (VALUES (timestamp '-infinity', 1), ('2024-01-01', 2), ('2024-01-02', 5), ('infinity', 9)) v (date, x)$$,
    id => NULL, grain => 'day'));

-- A bound with no offset is local time for the step's caller, whoever runs the query.
SELECT wrangle.fill_gaps($$SELECT timestamptz '2024-01-02 12:00+00' AS date$$, id => NULL,
                         start => '2024-01-01', stop => '2024-01-03') AS query \gset
SELECT test.rows_of(:'query');
SET TimeZone = 'America/New_York';
SELECT test.rows_of(:'query');
SELECT wrangle.fill_gaps($$SELECT timestamptz '2024-01-02 12:00+00' AS date$$, id => NULL,
                         start => '2024-01-03', stop => '2024-01-03 01:00+00');

SET client_min_messages = warning;
DROP SCHEMA step_date_types CASCADE;
