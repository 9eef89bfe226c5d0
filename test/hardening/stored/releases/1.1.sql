-- Written by test/hardening/stored_data --record.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA audit;
CREATE SCHEMA kept;
CREATE SCHEMA stored;
CREATE EXTENSION IF NOT EXISTS wrangle WITH SCHEMA pg_catalog;
COMMENT ON EXTENSION wrangle IS 'ordered analytics: previous rows, deltas, rolling statistics, partitions and ordering';
CREATE TYPE stored.mood AS ENUM (
    'low',
    'fair',
    'high'
);
CREATE DOMAIN stored.present AS wrangle.cell_numeric
	CONSTRAINT present_check CHECK ((NOT wrangle.is_missing(VALUE)));
CREATE FUNCTION audit.observe(OUT name text, OUT columns text, OUT calls text, OUT rows text) RETURNS SETOF record
    LANGUAGE plpgsql
    SET search_path TO ''
    SET "TimeZone" TO 'UTC'
    SET "DateStyle" TO 'ISO'
    SET "IntervalStyle" TO 'postgres'
    SET lc_monetary TO 'C'
    SET extra_float_digits TO '-3'
    AS $$
DECLARE
    relation regclass;
    written text;
BEGIN
    FOR relation, name IN
        SELECT oid, relname FROM pg_class
        WHERE relnamespace = 'stored'::regnamespace AND relkind IN ('r', 'v', 'm')
    LOOP
        SELECT string_agg(attname || ' ' || format_type(atttypid, atttypmod), ', ' ORDER BY attnum)
        INTO columns FROM pg_attribute WHERE attrelid = relation AND attnum > 0;
        SELECT string_agg(DISTINCT refobjid::regprocedure::text COLLATE "C", ' ')
        INTO calls FROM pg_rewrite JOIN pg_depend ON classid = pg_rewrite.tableoid AND objid = pg_rewrite.oid
        WHERE ev_class = relation AND refclassid = 'pg_proc'::regclass;
        IF calls ~ '^wrangle.(create_view|maintain|refresh)[(]' THEN
            rows := 'not read, since it writes';
        ELSIF columns LIKE 'shortest_query text,%' THEN
            rows := '';
            BEGIN
                FOR written IN EXECUTE format('SELECT unnest(ARRAY[shortest_query, positional_query, named_query]) FROM %s', relation) LOOP
                    rows := rows || audit.rows_of(written) || ' ';
                END LOOP;
            EXCEPTION WHEN object_not_in_prerequisite_state THEN
                rows := 'awaits the update';
            END;
        ELSE
            rows := audit.rows_of('TABLE ' || relation);
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;
CREATE FUNCTION audit.rows_of(query text) RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format('SELECT string_agg(whole_row::text, '' '' ORDER BY whole_row::text COLLATE "C")
                    FROM (%s) whole_row', query) INTO result;
    RETURN result;
EXCEPTION WHEN OTHERS THEN
    RETURN 'error ' || SQLSTATE;
END $$;
CREATE PROCEDURE kept."check"()
    LANGUAGE plpgsql
    AS $$
BEGIN
    ASSERT (SELECT pending_changes > 0 AND problem IS NULL FROM wrangle.maintained WHERE name = 'kept.deltas'::regclass);
    PERFORM wrangle.refresh('kept.deltas');
    COMMIT;
    INSERT INTO kept.sales_2023 VALUES ('a', '2023-12-31', 7);
    COMMIT;
    ASSERT wrangle.refresh('kept.deltas') = 2;
    ASSERT (SELECT array_agg(ROW(d.*)::text ORDER BY id, date) FROM kept.deltas d) = (
        SELECT array_agg(ROW(d.*)::text ORDER BY id, date)
        FROM (SELECT *, amount - lag(amount) OVER (PARTITION BY id ORDER BY date) FROM kept.sales) d);
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE audit.corrected (
    name text NOT NULL,
    rows text
);
CREATE TABLE audit.recorded (
    name text NOT NULL,
    columns text,
    calls text,
    rows text
);
CREATE VIEW audit.differences AS
 SELECT name,
    (recorded.*)::text AS was,
    (observed.*)::text AS now
   FROM ((audit.recorded
     FULL JOIN audit.observe() observed(name, columns, calls, rows) USING (name))
     LEFT JOIN audit.corrected USING (name))
  WHERE ((recorded.columns IS DISTINCT FROM observed.columns) OR (COALESCE(observed.calls, ''::text) !~~ COALESCE(replace(recorded.calls, ')'::text, '%)'::text), ''::text)) OR ((observed.rows IS DISTINCT FROM COALESCE(corrected.rows, recorded.rows)) AND ((observed.rows IS DISTINCT FROM 'awaits the update'::text) OR (true IS DISTINCT FROM ( SELECT (e.installed_version <> e.default_version)
           FROM pg_available_extensions e
          WHERE (e.name = 'wrangle'::name))))));
CREATE TABLE kept.deltas (
    id text,
    date date,
    amount integer,
    delta_amount bigint
);
CREATE TABLE kept.sales (
    id text NOT NULL,
    date date NOT NULL,
    amount integer
)
PARTITION BY RANGE (date);
CREATE TABLE kept.sales_2023 (
    id text NOT NULL,
    date date NOT NULL,
    amount integer
);
CREATE TABLE kept.sales_2024 (
    id text NOT NULL,
    date date NOT NULL,
    amount integer
);
CREATE TABLE stored.samples (
    n bigint,
    at date,
    bool boolean,
    int2 smallint,
    int4 integer,
    int8 bigint,
    float8 double precision,
    float4 real,
    "numeric" numeric,
    money money,
    text text,
    date date,
    "time" time without time zone,
    "timestamp" timestamp without time zone,
    timestamptz timestamp with time zone,
    "interval" interval,
    uuid uuid,
    jsonb jsonb,
    "char" "char",
    mood stored.mood,
    record wrangle.cell_int4 DEFAULT ROW(1, false)
);
CREATE VIEW stored."array_intersect(jsonb)/2" AS
 SELECT samples.n,
    wrangle.array_intersect('[1, "a"]'::jsonb, '["1"]'::jsonb) AS shortest,
    wrangle.array_intersect('[1, "a"]'::jsonb, '["1"]'::jsonb) AS positional,
    wrangle.array_intersect(others => '["1"]'::jsonb, items => '[1, "a"]'::jsonb) AS named
   FROM stored.samples;
CREATE VIEW stored."array_range(int8)/3" AS
 SELECT samples.n,
    wrangle.array_range((0)::bigint, samples.n, (2)::bigint) AS shortest,
    wrangle.array_range((0)::bigint, samples.n, (2)::bigint) AS positional,
    wrangle.array_range(step => (2)::bigint, stop => samples.n, start => (0)::bigint) AS named
   FROM stored.samples;
CREATE VIEW stored."array_texts(jsonb)/1" AS
 SELECT samples.n,
    wrangle.array_texts('[1, "a"]'::jsonb) AS shortest,
    wrangle.array_texts('[1, "a"]'::jsonb) AS positional,
    wrangle.array_texts(items => '[1, "a"]'::jsonb) AS named
   FROM stored.samples;
CREATE VIEW stored."arrays_to_map(jsonb)/3" AS
 SELECT samples.n,
    wrangle.arrays_to_map('["k"]'::jsonb, '[1, "a"]'::jsonb, samples.text) AS shortest,
    wrangle.arrays_to_map('["k"]'::jsonb, '[1, "a"]'::jsonb, samples.text) AS positional,
    wrangle.arrays_to_map(default_name => samples.text, items => '[1, "a"]'::jsonb, names => '["k"]'::jsonb) AS named
   FROM stored.samples;
CREATE VIEW stored."as_text(text)/1" AS
 SELECT samples.n,
    wrangle.as_text(samples.text) AS shortest,
    wrangle.as_text(samples.text) AS positional,
    wrangle.as_text(value => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored."asof_join(text)/9" AS
 SELECT wrangle.asof_join('stored.kpi'::text, 'SELECT id, date, visits AS seen FROM stored.kpi'::text) AS shortest_query,
    wrangle.asof_join('stored.kpi'::text, 'SELECT id, date, visits AS seen FROM stored.kpi'::text, 'id'::text, 'date'::text, 'seen, date as seen_on'::text, 'nearest'::text, '2 days'::interval, false, 'date desc'::text) AS positional_query,
    wrangle.asof_join(ties => 'date desc'::text, exact => false, tolerance => '2 days'::interval, direction => 'nearest'::text, columns => 'seen, date as seen_on'::text, date => 'date'::text, id => 'id'::text, other => 'SELECT id, date, visits AS seen FROM stored.kpi'::text, source => 'stored.kpi'::text) AS named_query;
CREATE VIEW stored."asof_value(anyelement)/7" AS
 SELECT samples.n,
    wrangle.asof_value(samples.mood, samples.at, ((samples.n % (2)::bigint) = 0), 'nearest'::text, false, '2 days'::interval, 'Asia/Tokyo'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.asof_value(samples.mood, samples.at, ((samples.n % (2)::bigint) = 0), 'nearest'::text, false, '2 days'::interval, 'Asia/Tokyo'::text) OVER (ORDER BY samples.n) AS positional,
    wrangle.asof_value(time_zone => 'Asia/Tokyo'::text, tolerance => '2 days'::interval, exact => false, direction => 'nearest'::text, is_source => ((samples.n % (2)::bigint) = 0), at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."asof_value(anyelement)/8" AS
 SELECT samples.n,
    wrangle.asof_value(samples.mood, samples.at, ((samples.n % (2)::bigint) = 0), 'nearest'::text, false, '2 days'::interval, 'Asia/Tokyo'::text, samples.n) OVER (ORDER BY samples.n) AS shortest,
    wrangle.asof_value(samples.mood, samples.at, ((samples.n % (2)::bigint) = 0), 'nearest'::text, false, '2 days'::interval, 'Asia/Tokyo'::text, samples.n) OVER (ORDER BY samples.n) AS positional,
    wrangle.asof_value(id => samples.n, time_zone => 'Asia/Tokyo'::text, tolerance => '2 days'::interval, exact => false, direction => 'nearest'::text, is_source => ((samples.n % (2)::bigint) = 0), at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE TABLE stored.cell_arrays (
    cell_bool wrangle.cell_bool[],
    cell_date wrangle.cell_date[],
    cell_float4 wrangle.cell_float4[],
    cell_float8 wrangle.cell_float8[],
    cell_int2 wrangle.cell_int2[],
    cell_int4 wrangle.cell_int4[],
    cell_int8 wrangle.cell_int8[],
    cell_interval wrangle.cell_interval[],
    cell_jsonb wrangle.cell_jsonb[],
    cell_money wrangle.cell_money[],
    cell_numeric wrangle.cell_numeric[],
    cell_text wrangle.cell_text[],
    cell_time wrangle.cell_time[],
    cell_timestamp wrangle.cell_timestamp[],
    cell_timestamptz wrangle.cell_timestamptz[],
    cell_uuid wrangle.cell_uuid[]
);
CREATE TABLE stored.cell_uses (
    cell wrangle.cell_text,
    is_missing boolean GENERATED ALWAYS AS (wrangle.is_missing(cell)) STORED,
    amount stored.present DEFAULT ROW(1.50, false)
);
CREATE TABLE stored.cells (
    n bigint,
    cell_bool wrangle.cell_bool,
    cell_date wrangle.cell_date,
    cell_float4 wrangle.cell_float4,
    cell_float8 wrangle.cell_float8,
    cell_int2 wrangle.cell_int2,
    cell_int4 wrangle.cell_int4,
    cell_int8 wrangle.cell_int8,
    cell_interval wrangle.cell_interval,
    cell_jsonb wrangle.cell_jsonb,
    cell_money wrangle.cell_money,
    cell_numeric wrangle.cell_numeric,
    cell_text wrangle.cell_text,
    cell_time wrangle.cell_time,
    cell_timestamp wrangle.cell_timestamp,
    cell_timestamptz wrangle.cell_timestamptz,
    cell_uuid wrangle.cell_uuid
);
CREATE VIEW stored."check_date(anyelement)/3" AS
 SELECT samples.n,
    wrangle.check_date(samples.mood, false, 'at', samples.at, 'n', samples.n) AS shortest,
    wrangle.check_date(samples.mood, false, 'at', samples.at, 'n', samples.n) AS positional,
    wrangle.check_date(samples.mood, false, 'at', samples.at, 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."check_period(anyelement)/4" AS
 SELECT samples.n,
    wrangle.check_period(samples.mood, samples.n, 'day'::text, 'at', samples.at, 'n', samples.n) AS shortest,
    wrangle.check_period(samples.mood, samples.n, 'day'::text, 'at', samples.at, 'n', samples.n) AS positional,
    wrangle.check_period(samples.mood, samples.n, 'day'::text, 'at', samples.at, 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."check_pivot(text)/2" AS
 SELECT samples.n,
    wrangle.check_pivot(NULL::text, 'c'::text) AS shortest,
    wrangle.check_pivot(NULL::text, 'c'::text) AS positional,
    wrangle.check_pivot(column_name => 'c'::text, value => NULL::text) AS named
   FROM stored.samples;
CREATE VIEW stored."check_text_key(anyelement)/2" AS
 SELECT samples.n,
    wrangle.check_text_key(samples.mood, 'c'::text) AS shortest,
    wrangle.check_text_key(samples.mood, 'c'::text) AS positional,
    wrangle.check_text_key(column_name => 'c'::text, value => samples.mood) AS named
   FROM stored.samples;
CREATE VIEW stored."check_text_order(anyelement)/2" AS
 SELECT samples.n,
    wrangle.check_text_order(samples.mood, 'c'::text) AS shortest,
    wrangle.check_text_order(samples.mood, 'c'::text) AS positional,
    wrangle.check_text_order(column_name => 'c'::text, value => samples.mood) AS named
   FROM stored.samples;
CREATE VIEW stored."clean_text(text)/1" AS
 SELECT samples.n,
    wrangle.clean_text(samples.text) AS shortest,
    wrangle.clean_text(samples.text) AS positional,
    wrangle.clean_text(value => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored."count_distinct(anyelement)/1" AS
 SELECT samples.n,
    wrangle.count_distinct(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.count_distinct(samples.mood) OVER (ORDER BY samples.n) AS positional,
    wrangle.count_distinct(samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."create_view(text)/5" AS
 SELECT samples.n,
    wrangle.create_view('v'::text, 'SELECT 1'::text) AS shortest,
    wrangle.create_view('v'::text, 'SELECT 1'::text, true, true, false) AS positional,
    wrangle.create_view(invoker => false, replace => true, materialized => true, query => 'SELECT 1'::text, name => 'v'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."date_difference(timestamp)/3" AS
 SELECT samples.n,
    wrangle.date_difference(samples."timestamp", '2024-04-01 00:00:00'::timestamp without time zone, 'hour'::text) AS shortest,
    wrangle.date_difference(samples."timestamp", '2024-04-01 00:00:00'::timestamp without time zone, 'hour'::text) AS positional,
    wrangle.date_difference(unit => 'hour'::text, stop => '2024-04-01 00:00:00'::timestamp without time zone, start => samples."timestamp") AS named
   FROM stored.samples;
CREATE VIEW stored."date_difference(timestamptz)/3" AS
 SELECT samples.n,
    wrangle.date_difference(samples.timestamptz, '2024-04-01 00:00:00+00'::timestamp with time zone, 'hour'::text) AS shortest,
    wrangle.date_difference(samples.timestamptz, '2024-04-01 00:00:00+00'::timestamp with time zone, 'hour'::text) AS positional,
    wrangle.date_difference(unit => 'hour'::text, stop => '2024-04-01 00:00:00+00'::timestamp with time zone, start => samples.timestamptz) AS named
   FROM stored.samples;
CREATE VIEW stored."date_difference(timestamptz)/4" AS
 SELECT samples.n,
    wrangle.date_difference(samples.timestamptz, '2024-04-01 00:00:00+00'::timestamp with time zone, 'hour'::text, 'Asia/Tokyo'::text) AS shortest,
    wrangle.date_difference(samples.timestamptz, '2024-04-01 00:00:00+00'::timestamp with time zone, 'hour'::text, 'Asia/Tokyo'::text) AS positional,
    wrangle.date_difference(time_zone => 'Asia/Tokyo'::text, unit => 'hour'::text, stop => '2024-04-01 00:00:00+00'::timestamp with time zone, start => samples.timestamptz) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(date)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.date) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.date, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.date) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(float4)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.float4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.float4, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(float8)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.float8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.float8, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(int2)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.int2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.int2, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(int4)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.int4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.int4, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(int8)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.int8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.int8, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(interval)/2" AS
 SELECT samples.n,
    wrangle.delta(samples."interval") OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples."interval", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(money)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.money) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.money, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(numeric)/2" AS
 SELECT samples.n,
    wrangle.delta(samples."numeric") OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples."numeric", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(record)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.record) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.record, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(time)/2" AS
 SELECT samples.n,
    wrangle.delta(samples."time") OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples."time", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples."time") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(timestamp)/2" AS
 SELECT samples.n,
    wrangle.delta(samples."timestamp") OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples."timestamp", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples."timestamp") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta(timestamptz)/2" AS
 SELECT samples.n,
    wrangle.delta(samples.timestamptz) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta(samples.timestamptz, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta(k => 2, value => samples.timestamptz) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_back(float4)/5" AS
 SELECT samples.n,
    wrangle.delta_back(samples.float4, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_back(samples.float4, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_back(float8)/5" AS
 SELECT samples.n,
    wrangle.delta_back(samples.float8, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_back(samples.float8, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_back(int2)/5" AS
 SELECT samples.n,
    wrangle.delta_back(samples.int2, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_back(samples.int2, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_back(int4)/5" AS
 SELECT samples.n,
    wrangle.delta_back(samples.int4, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_back(samples.int4, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_back(int8)/5" AS
 SELECT samples.n,
    wrangle.delta_back(samples.int8, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_back(samples.int8, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_back(money)/5" AS
 SELECT samples.n,
    wrangle.delta_back(samples.money, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_back(samples.money, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_back(numeric)/5" AS
 SELECT samples.n,
    wrangle.delta_back(samples."numeric", samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_back(samples."numeric", samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(date)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.date, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.date, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.date) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(float4)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.float4, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.float4, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(float8)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.float8, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.float8, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(int2)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.int2, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.int2, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(int4)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.int4, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.int4, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(int8)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.int8, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.int8, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(interval)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples."interval", samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples."interval", samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(money)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.money, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.money, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(numeric)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(record)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.record, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.record, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(time)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples."time", samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples."time", samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples."time") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(timestamp)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples."timestamp", samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples."timestamp", samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples."timestamp") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_checked(timestamptz)/2" AS
 SELECT samples.n,
    wrangle.delta_checked(samples.timestamptz, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_checked(samples.timestamptz, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_checked(at => samples.at, value => samples.timestamptz) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_kpi(text)/11" AS
 SELECT wrangle.delta_kpi('stored.kpi'::text) AS shortest_query,
    wrangle.delta_kpi('stored.kpi'::text, 'id'::text, 'date'::text, 'revenue'::text, 'day'::text, true, 1, 'Asia/Tokyo'::text, '2 days'::interval, 'sunday', '_x'::text) AS positional_query,
    wrangle.delta_kpi(suffix => '_x'::text, origin => 'sunday', back => '2 days'::interval, time_zone => 'Asia/Tokyo'::text, digits => 1, pct => true, grain => 'day'::text, kpis => 'revenue'::text, date => 'date'::text, id => 'id'::text, source => 'stored.kpi'::text) AS named_query;
CREATE VIEW stored."delta_period(date)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.date, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.date, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.date) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(float4)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.float4, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.float4, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(float8)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.float8, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.float8, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(int2)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.int2, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.int2, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(int4)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.int4, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.int4, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(int8)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.int8, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.int8, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(interval)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples."interval", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples."interval", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(money)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.money, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.money, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(numeric)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples."numeric", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples."numeric", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(record)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.record, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.record, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(time)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples."time", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples."time", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."time") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(timestamp)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples."timestamp", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples."timestamp", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."timestamp") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."delta_period(timestamptz)/4" AS
 SELECT samples.n,
    wrangle.delta_period(samples.timestamptz, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.delta_period(samples.timestamptz, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.delta_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.timestamptz) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."empty_periods(anyelement)/10" AS
 SELECT samples.n,
    wrangle.empty_periods(samples.at, (samples.at + 2), (samples.at + 2), samples.n, (5)::bigint, '2023-12-31'::date, NULL::date, 'day'::text, 'Asia/Tokyo'::text, 'at', samples.at, 'n', samples.n) AS shortest,
    wrangle.empty_periods(samples.at, (samples.at + 2), (samples.at + 2), samples.n, (5)::bigint, '2023-12-31'::date, NULL::date, 'day'::text, 'Asia/Tokyo'::text, 'at', samples.at, 'n', samples.n) AS positional,
    wrangle.empty_periods(samples.at, (samples.at + 2), (samples.at + 2), samples.n, (5)::bigint, '2023-12-31'::date, NULL::date, 'day'::text, 'Asia/Tokyo'::text, 'at', samples.at, 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."ewma(float8)/2" AS
 SELECT samples.n,
    wrangle.ewma(samples.float8, (0.25)::double precision) OVER (ORDER BY samples.n) AS shortest,
    wrangle.ewma(samples.float8, (0.25)::double precision) OVER (ORDER BY samples.n) AS positional,
    wrangle.ewma(alpha => (0.25)::double precision, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."ewma(record)/2" AS
 SELECT samples.n,
    wrangle.ewma(samples.record, (0.25)::double precision) OVER (ORDER BY samples.n) AS shortest,
    wrangle.ewma(samples.record, (0.25)::double precision) OVER (ORDER BY samples.n) AS positional,
    wrangle.ewma(alpha => (0.25)::double precision, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."ewma_by(float8)/3" AS
 SELECT samples.n,
    wrangle.ewma_by(samples.float8, samples.at, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.ewma_by(samples.float8, samples.at, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.ewma_by(half_life => '1 day'::interval, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."ewma_by(record)/3" AS
 SELECT samples.n,
    wrangle.ewma_by(samples.record, samples.at, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.ewma_by(samples.record, samples.at, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.ewma_by(half_life => '1 day'::interval, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."extract_text(_text)/7" AS
 SELECT samples.n,
    wrangle.extract_text(ARRAY[samples.text], 'DD Mon YYYY'::text, 2) AS shortest,
    wrangle.extract_text(ARRAY[samples.text], 'DD Mon YYYY'::text, 2, '"'::text, ''::text, samples.bool, samples.bool) AS positional,
    wrangle.extract_text(with_end => samples.bool, with_start => samples.bool, closer => ''::text, quote => '"'::text, most => 2, pattern => 'DD Mon YYYY'::text, texts => ARRAY[samples.text]) AS named
   FROM stored.samples;
CREATE VIEW stored."fill_backward(anyelement)/2" AS
 SELECT samples.n,
    wrangle.fill_backward(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.fill_backward(samples.mood, 1) OVER (ORDER BY samples.n) AS positional,
    wrangle.fill_backward(max_rows => 1, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."fill_backward_by(anyelement)/3" AS
 SELECT samples.n,
    wrangle.fill_backward_by(samples.mood, samples.at, '2 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.fill_backward_by(samples.mood, samples.at, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.fill_backward_by(max_age => '2 days'::interval, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."fill_forward(anyelement)/2" AS
 SELECT samples.n,
    wrangle.fill_forward(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.fill_forward(samples.mood, 1) OVER (ORDER BY samples.n) AS positional,
    wrangle.fill_forward(max_rows => 1, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."fill_forward_by(anyelement)/3" AS
 SELECT samples.n,
    wrangle.fill_forward_by(samples.mood, samples.at, '2 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.fill_forward_by(samples.mood, samples.at, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.fill_forward_by(max_age => '2 days'::interval, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."fill_gaps(text)/9" AS
 SELECT wrangle.fill_gaps('SELECT * FROM stored.kpi WHERE id = ''south'''::text) AS shortest_query,
    wrangle.fill_gaps('SELECT * FROM stored.kpi WHERE id = ''south'''::text, 'id'::text, 'date'::text, 'day'::text, '2024-01-30'::text, '2024-02-02'::text, 'visits = 0'::text, 'Asia/Tokyo'::text, 'sunday') AS positional_query,
    wrangle.fill_gaps(origin => 'sunday', time_zone => 'Asia/Tokyo'::text, fill => 'visits = 0'::text, stop => '2024-02-02'::text, start => '2024-01-30'::text, grain => 'day'::text, date => 'date'::text, id => 'id'::text, source => 'SELECT * FROM stored.kpi WHERE id = ''south'''::text) AS named_query;
CREATE VIEW stored."first(anyelement)/2" AS
 SELECT samples.n,
    wrangle.first(samples.mood, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.first(samples.mood, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.first(samples.mood, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."gap_dates(anyelement)/10" AS
 SELECT samples.n,
    wrangle.gap_dates(samples.at, (samples.at + 2), (samples.at + 2), samples.n, (5)::bigint, '2023-12-31'::date, NULL::date, 'day'::text, 'Asia/Tokyo'::text, 'at', samples.at, 'n', samples.n) AS shortest,
    wrangle.gap_dates(samples.at, (samples.at + 2), (samples.at + 2), samples.n, (5)::bigint, '2023-12-31'::date, NULL::date, 'day'::text, 'Asia/Tokyo'::text, 'at', samples.at, 'n', samples.n) AS positional,
    wrangle.gap_dates(samples.at, (samples.at + 2), (samples.at + 2), samples.n, (5)::bigint, '2023-12-31'::date, NULL::date, 'day'::text, 'Asia/Tokyo'::text, 'at', samples.at, 'n', samples.n) AS named
   FROM stored.samples;
CREATE TABLE stored.guarded (
    id text,
    date date,
    revenue numeric(10,2),
    visits integer
);
CREATE VIEW stored."increase(float4)/1" AS
 SELECT samples.n,
    wrangle.increase(samples.float4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples.float4) OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."increase(float8)/1" AS
 SELECT samples.n,
    wrangle.increase(samples.float8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples.float8) OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."increase(int2)/1" AS
 SELECT samples.n,
    wrangle.increase(samples.int2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples.int2) OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."increase(int4)/1" AS
 SELECT samples.n,
    wrangle.increase(samples.int4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples.int4) OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."increase(int8)/1" AS
 SELECT samples.n,
    wrangle.increase(samples.int8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples.int8) OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."increase(interval)/1" AS
 SELECT samples.n,
    wrangle.increase(samples."interval") OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples."interval") OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."increase(money)/1" AS
 SELECT samples.n,
    wrangle.increase(samples.money) OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples.money) OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."increase(numeric)/1" AS
 SELECT samples.n,
    wrangle.increase(samples."numeric") OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples."numeric") OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."increase(record)/1" AS
 SELECT samples.n,
    wrangle.increase(samples.record) OVER (ORDER BY samples.n) AS shortest,
    wrangle.increase(samples.record) OVER (ORDER BY samples.n) AS positional,
    wrangle.increase(value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."interpolate(float4)/2" AS
 SELECT samples.n,
    wrangle.interpolate(samples.float4, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.interpolate(samples.float4, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.interpolate(at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."interpolate(float8)/2" AS
 SELECT samples.n,
    wrangle.interpolate(samples.float8, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.interpolate(samples.float8, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.interpolate(at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."interpolate(int2)/2" AS
 SELECT samples.n,
    wrangle.interpolate(samples.int2, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.interpolate(samples.int2, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.interpolate(at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."interpolate(int4)/2" AS
 SELECT samples.n,
    wrangle.interpolate(samples.int4, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.interpolate(samples.int4, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.interpolate(at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."interpolate(int8)/2" AS
 SELECT samples.n,
    wrangle.interpolate(samples.int8, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.interpolate(samples.int8, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.interpolate(at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."interpolate(numeric)/2" AS
 SELECT samples.n,
    wrangle.interpolate(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.interpolate(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.interpolate(at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."interpolate(record)/2" AS
 SELECT samples.n,
    wrangle.interpolate(samples.record, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.interpolate(samples.record, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.interpolate(at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."is_misfit_date(text)/3" AS
 SELECT samples.n,
    wrangle.is_misfit_date('13/01/2024'::text, 'DD/MM/YYYY'::text, true) AS shortest,
    wrangle.is_misfit_date('13/01/2024'::text, 'DD/MM/YYYY'::text, true) AS positional,
    wrangle.is_misfit_date(whole => true, format => 'DD/MM/YYYY'::text, value => '13/01/2024'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."is_misfit_number(text)/3" AS
 SELECT samples.n,
    wrangle.is_misfit_number((samples."numeric")::text, '.'::text, true) AS shortest,
    wrangle.is_misfit_number((samples."numeric")::text, '.'::text, true) AS positional,
    wrangle.is_misfit_number(whole => true, format => '.'::text, value => (samples."numeric")::text) AS named
   FROM stored.samples;
CREATE VIEW stored."is_mismatched(text)/2" AS
 SELECT samples.n,
    wrangle.is_mismatched(samples.text, 'Datetime'::text) AS shortest,
    wrangle.is_mismatched(samples.text, 'Datetime'::text) AS positional,
    wrangle.is_mismatched(type => 'Datetime'::text, value => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored."is_mismatched(text)/3" AS
 SELECT samples.n,
    wrangle.is_mismatched(samples.text, 'Datetime'::text, 'mm/dd/yy'::text) AS shortest,
    wrangle.is_mismatched(samples.text, 'Datetime'::text, 'mm/dd/yy'::text) AS positional,
    wrangle.is_mismatched(format => 'mm/dd/yy'::text, type => 'Datetime'::text, value => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored."is_missing(anyelement)/1" AS
 SELECT samples.n,
    wrangle.is_missing(samples.mood) AS shortest,
    wrangle.is_missing(samples.mood) AS positional,
    wrangle.is_missing(x => samples.mood) AS named
   FROM stored.samples;
CREATE VIEW stored."is_missing(char)/1" AS
 SELECT samples.n,
    wrangle.is_missing(samples."char") AS shortest,
    wrangle.is_missing(samples."char") AS positional,
    wrangle.is_missing(x => samples."char") AS named
   FROM stored.samples;
CREATE VIEW stored."is_missing(text)/1" AS
 SELECT samples.n,
    wrangle.is_missing(samples.text) AS shortest,
    wrangle.is_missing(samples.text) AS positional,
    wrangle.is_missing(x => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored."keep(text)/2" AS
 SELECT wrangle.keep('stored.kpi'::text, 'visits > 5'::text) AS shortest_query,
    wrangle.keep('stored.kpi'::text, 'visits > 5'::text) AS positional_query,
    wrangle.keep(condition => 'visits > 5'::text, source => 'stored.kpi'::text) AS named_query;
CREATE TABLE stored.kpi (
    id text NOT NULL,
    date date NOT NULL,
    revenue numeric(10,2),
    visits integer
);
CREATE TABLE stored.kpi_parts (
    id text,
    at timestamp with time zone,
    revenue double precision
)
PARTITION BY LIST (id);
CREATE TABLE stored.kpi_north (
    id text,
    at timestamp with time zone,
    revenue double precision
);
CREATE TABLE stored.kpi_south (
    id text,
    at timestamp with time zone,
    revenue double precision
);
CREATE TABLE stored.kpi_text (
    id text,
    date text,
    revenue text,
    visits text
);
CREATE VIEW stored.large AS
 SELECT sum((s.change * s.n)) AS changes,
    sum(s.median) AS medians,
    sum((s.place * s.n)) AS places
   FROM ( SELECT n.n,
            wrangle.delta(hashint4(n.n)) OVER w AS change,
            wrangle.rolling_median(hashint4(n.n), 8) OVER w AS median,
            rank() OVER (ORDER BY (hashint4(n.n))) AS place
           FROM generate_series(1, 20000) n(n)
          WINDOW w AS (PARTITION BY (n.n % 7) ORDER BY n.n)) s;
CREATE VIEW stored."last(anyelement)/2" AS
 SELECT samples.n,
    wrangle.last(samples.mood, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.last(samples.mood, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.last(samples.mood, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."maintain(text)/4" AS
 SELECT samples.n,
    wrangle.maintain('v'::text, 'SELECT 1'::text) AS shortest,
    wrangle.maintain('v'::text, 'SELECT 1'::text, 'id'::text, 'date'::text) AS positional,
    wrangle.maintain(date => 'date'::text, id => 'id'::text, query => 'SELECT 1'::text, name => 'v'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."maintained_state(regclass)/1" AS
 SELECT samples.n,
    (wrangle.maintained_state('kept.deltas'::regclass)).query AS shortest,
    (wrangle.maintained_state('kept.deltas'::regclass)).query AS positional,
    (wrangle.maintained_state(name => 'kept.deltas'::regclass)).query AS named
   FROM stored.samples;
CREATE MATERIALIZED VIEW stored.materialized_asof_join AS
 SELECT matched.id,
    matched.date,
    matched.revenue,
    matched.visits,
    matched.before
   FROM ( SELECT both_sides.id,
            both_sides.date,
            both_sides.revenue,
            both_sides.visits,
            wrangle.asof_value(both_sides.value_1, both_sides.at, both_sides.is_source, 'backward'::text, true, '1 mon'::interval, 'UTC'::text) OVER w AS before,
            both_sides.is_source
           FROM ( SELECT kpi.id,
                    kpi.date,
                    kpi.revenue,
                    kpi.visits,
                    timezone('UTC'::text, (kpi.date)::timestamp without time zone) AS at,
                    true AS is_source,
                    NULL::double precision AS value_1,
                    NULL::oid AS tie,
                    NULL::tid AS tie_1
                   FROM stored.kpi
                UNION ALL
                 SELECT kpi_parts.id,
                    NULL::date AS date,
                    NULL::numeric(10,2) AS "numeric",
                    NULL::integer AS int4,
                    kpi_parts.at,
                    false,
                    kpi_parts.revenue,
                    kpi_parts.tableoid,
                    kpi_parts.ctid
                   FROM stored.kpi_parts
                  WHERE (kpi_parts.id IS NOT NULL)) both_sides
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY both_sides.id ORDER BY both_sides.at, both_sides.is_source, both_sides.tie, both_sides.tie_1)) matched
  WHERE matched.is_source
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_asof_join_text AS
 SELECT matched.id,
    matched.date,
    matched.revenue,
    matched.visits,
    matched.next
   FROM ( SELECT both_sides.id,
            both_sides.date,
            both_sides.revenue,
            both_sides.visits,
            wrangle.asof_value(both_sides.value_1, both_sides.at, both_sides.is_source, 'forward'::text, false, NULL::interval, NULL::text, both_sides.id) OVER w AS next,
            both_sides.is_source
           FROM ( SELECT kpi_text.id,
                    kpi_text.date,
                    kpi_text.revenue,
                    kpi_text.visits,
                    wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date', 'id', kpi_text.id) AS at,
                    true AS is_source,
                    NULL::text AS value_1
                   FROM stored.kpi_text
                UNION ALL
                 SELECT source.id,
                    NULL::text AS text,
                    NULL::text AS text,
                    NULL::text AS text,
                    wrangle.text_to_date(source.date, 'YYYY-MM-DD'::text, 'date', 'id', source.id) AS text_to_date,
                    false,
                    source.visits
                   FROM ( SELECT kpi_text.id,
                            kpi_text.date,
                            kpi_text.revenue,
                            kpi_text.visits
                           FROM stored.kpi_text) source
                  WHERE (source.id IS NOT NULL)) both_sides
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY both_sides.id ORDER BY both_sides.at, both_sides.is_source)) matched
  WHERE matched.is_source
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_delta_kpi AS
 SELECT kpi.id,
    kpi.date,
    kpi.revenue,
    kpi.visits,
    wrangle.check_date(round(wrangle.delta(kpi.revenue) OVER w, 1), (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS delta_revenue,
    wrangle.check_date(wrangle.delta(kpi.visits) OVER w, (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS delta_visits,
    wrangle.check_date(round(wrangle.pct_change(kpi.revenue) OVER w, 3), (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS pct_revenue,
    wrangle.check_date(round(wrangle.pct_change(kpi.visits) OVER w, 3), (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS pct_visits
   FROM stored.kpi
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY kpi.id ORDER BY kpi.date)
  ORDER BY kpi.id, kpi.date
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_delta_kpi_back AS
 SELECT kpi.id,
    kpi.date,
    kpi.revenue,
    kpi.visits,
    wrangle.check_period(wrangle.delta_back(kpi.revenue, kpi.date, 'month'::text, NULL::text, '2 mons'::interval) OVER w, LEAST(wrangle.delta(wrangle.period_number(kpi.date, 'month'::text, NULL::text)) OVER w, (1)::bigint), 'month'::text, 'date', kpi.date, 'id', kpi.id) AS delta_revenue_2,
    wrangle.check_period(wrangle.delta_back(kpi.visits, kpi.date, 'month'::text, NULL::text, '2 mons'::interval) OVER w, LEAST(wrangle.delta(wrangle.period_number(kpi.date, 'month'::text, NULL::text)) OVER w, (1)::bigint), 'month'::text, 'date', kpi.date, 'id', kpi.id) AS delta_visits_2,
    wrangle.check_period(wrangle.pct_change_back(kpi.revenue, kpi.date, 'month'::text, NULL::text, '2 mons'::interval) OVER w, LEAST(wrangle.delta(wrangle.period_number(kpi.date, 'month'::text, NULL::text)) OVER w, (1)::bigint), 'month'::text, 'date', kpi.date, 'id', kpi.id) AS pct_revenue_2,
    wrangle.check_period(wrangle.pct_change_back(kpi.visits, kpi.date, 'month'::text, NULL::text, '2 mons'::interval) OVER w, LEAST(wrangle.delta(wrangle.period_number(kpi.date, 'month'::text, NULL::text)) OVER w, (1)::bigint), 'month'::text, 'date', kpi.date, 'id', kpi.id) AS pct_visits_2
   FROM stored.kpi
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY kpi.id ORDER BY kpi.date)
  ORDER BY kpi.id, kpi.date
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_delta_kpi_text AS
 SELECT kpi_text.id,
    kpi_text.date,
    kpi_text.revenue,
    kpi_text.visits,
    wrangle.check_period(wrangle.delta(wrangle.text_to_numeric(kpi_text.revenue, '.'::text, 'revenue', 'id', kpi_text.id)) OVER w, wrangle.delta(wrangle.period_number(wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date', 'id', kpi_text.id), 'month'::text, NULL::text)) OVER w, 'month'::text, 'date', kpi_text.date, 'id', kpi_text.id) AS delta_revenue
   FROM stored.kpi_text
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY kpi_text.id ORDER BY (wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date', 'id', kpi_text.id)))
  ORDER BY kpi_text.id, (wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date', 'id', kpi_text.id))
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_delta_kpi_zone AS
 SELECT kpi_parts.id,
    kpi_parts.at,
    kpi_parts.revenue,
    wrangle.check_period(wrangle.delta(kpi_parts.revenue) OVER w, wrangle.delta(wrangle.period_number(kpi_parts.at, 'day'::text, 'Asia/Tokyo'::text)) OVER w, 'day'::text, 'at', kpi_parts.at, 'id', kpi_parts.id) AS delta_revenue
   FROM stored.kpi_parts
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY kpi_parts.id ORDER BY kpi_parts.at)
  ORDER BY kpi_parts.id, kpi_parts.at
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_fill_gaps AS
 SELECT kpi.id,
    kpi.date,
        CASE
            WHEN (kpi.added IS NULL) THEN kpi.revenue
            ELSE (0)::numeric(10,2)
        END AS revenue,
        CASE
            WHEN (kpi.added IS NULL) THEN kpi.visits
            ELSE NULL::integer
        END AS visits
   FROM ( SELECT repeated.id,
            COALESCE(repeated.added, repeated.date) AS date,
            repeated.revenue,
            repeated.visits,
            repeated.added
           FROM ( SELECT kpi_1.id,
                    kpi_1.date,
                    kpi_1.revenue,
                    kpi_1.visits,
                    wrangle.gap_dates(kpi_1.date, wrangle.next_value(kpi_1.date) OVER ordered, max(kpi_1.date) OVER whole, row_number() OVER ordered, count(*) OVER whole, NULL::date, '2024-04-01'::date, 'month'::text, NULL::text, wrangle.prev_value(kpi_1.date) OVER ordered, 'date', kpi_1.date, 'id', kpi_1.id) AS added
                   FROM stored.kpi kpi_1
                  WHERE wrangle.use_engine()
                  WINDOW ordered AS (PARTITION BY kpi_1.id ORDER BY kpi_1.date), whole AS (PARTITION BY kpi_1.id)) repeated) kpi
  WHERE wrangle.use_engine()
  ORDER BY kpi.id, kpi.date
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_fill_gaps_neighbours AS
 SELECT kpi.id,
    kpi.date,
        CASE
            WHEN (kpi.added IS NULL) THEN kpi.revenue
            ELSE (kpi.linear_1)::numeric(10,2)
        END AS revenue,
        CASE
            WHEN (kpi.added IS NULL) THEN kpi.visits
            ELSE kpi.next_2
        END AS visits
   FROM ( SELECT kpi_1.id,
            kpi_1.date,
            kpi_1.revenue,
            kpi_1.visits,
            kpi_1.added,
            trim_scale(wrangle.interpolate(
                CASE
                    WHEN ((kpi_1.added IS NULL) AND (kpi_1.date IS NOT NULL)) THEN kpi_1.revenue
                    ELSE NULL::numeric
                END, COALESCE(kpi_1.date, 'infinity'::date)) OVER neighbours) AS linear_1,
            wrangle.fill_backward(
                CASE
                    WHEN ((kpi_1.added IS NULL) AND (kpi_1.date IS NOT NULL)) THEN kpi_1.visits
                    ELSE NULL::integer
                END) OVER neighbours AS next_2
           FROM ( SELECT repeated.id,
                    COALESCE(repeated.added, repeated.date) AS date,
                    repeated.revenue,
                    repeated.visits,
                    repeated.added
                   FROM ( SELECT kpi_2.id,
                            kpi_2.date,
                            kpi_2.revenue,
                            kpi_2.visits,
                            wrangle.gap_dates(kpi_2.date, wrangle.next_value(kpi_2.date) OVER ordered, max(kpi_2.date) OVER whole, row_number() OVER ordered, count(*) OVER whole, NULL::date, NULL::date, '2 weeks from 2000-01-02'::text, NULL::text, wrangle.prev_value(kpi_2.date) OVER ordered, 'date', kpi_2.date, 'id', kpi_2.id) AS added
                           FROM stored.kpi kpi_2
                          WHERE wrangle.use_engine()
                          WINDOW ordered AS (PARTITION BY kpi_2.id ORDER BY kpi_2.date), whole AS (PARTITION BY kpi_2.id)) repeated) kpi_1
          WHERE wrangle.use_engine()
          WINDOW neighbours AS (PARTITION BY kpi_1.id ORDER BY COALESCE(kpi_1.date, 'infinity'::date))) kpi
  WHERE wrangle.use_engine()
  ORDER BY kpi.id, kpi.date
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_fill_gaps_text AS
 SELECT
        CASE
            WHEN (kpi_text.added IS NULL) THEN kpi_text.id
            ELSE NULL::text
        END AS id,
    kpi_text.date,
        CASE
            WHEN (kpi_text.added IS NULL) THEN kpi_text.revenue
            ELSE NULL::text
        END AS revenue,
        CASE
            WHEN (kpi_text.added IS NULL) THEN kpi_text.visits
            ELSE NULL::text
        END AS visits
   FROM ( SELECT repeated.id,
            COALESCE(wrangle.spell_date(repeated.added, 'YYYY-MM-DD'::text, 'UTC'::text), repeated.date) AS date,
            repeated.revenue,
            repeated.visits,
            repeated.added
           FROM ( SELECT marked.id,
                    marked.date,
                    marked.revenue,
                    marked.visits,
                    wrangle.gap_dates(wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date'), wrangle.next_value(wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date')) OVER ordered, max(wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date')) OVER whole, row_number() OVER ordered, count(*) OVER whole, '2023-12-01'::date, '2024-05-01'::date, 'month'::text, NULL::text, wrangle.prev_value(wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date')) OVER ordered, 'date', marked.date) AS added,
                    marked.present
                   FROM (( SELECT kpi_text_1.id,
                            kpi_text_1.date,
                            kpi_text_1.revenue,
                            kpi_text_1.visits,
                            true AS present
                           FROM stored.kpi_text kpi_text_1) marked
                     RIGHT JOIN ( SELECT) one_row ON (true))
                  WHERE wrangle.use_engine()
                  WINDOW ordered AS (ORDER BY (wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date'))), whole AS ()) repeated
          WHERE (repeated.present OR (repeated.added IS NOT NULL))) kpi_text
  WHERE wrangle.use_engine()
  ORDER BY (wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date'))
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_fill_gaps_zone AS
 SELECT kpi_parts.id,
    kpi_parts.at,
        CASE
            WHEN (kpi_parts.added IS NULL) THEN kpi_parts.revenue
            ELSE NULL::double precision
        END AS revenue
   FROM ( SELECT repeated.id,
            COALESCE(repeated.added, repeated.at) AS at,
            repeated.revenue,
            repeated.added
           FROM ( SELECT kpi_parts_1.id,
                    kpi_parts_1.at,
                    kpi_parts_1.revenue,
                    wrangle.gap_dates(kpi_parts_1.at, wrangle.next_value(kpi_parts_1.at) OVER ordered, max(kpi_parts_1.at) OVER whole, row_number() OVER ordered, count(*) OVER whole, NULL::timestamp with time zone, NULL::timestamp with time zone, 'month'::text, 'Asia/Tokyo'::text, wrangle.prev_value(kpi_parts_1.at) OVER ordered, 'at', kpi_parts_1.at, 'id', kpi_parts_1.id) AS added
                   FROM stored.kpi_parts kpi_parts_1
                  WHERE wrangle.use_engine()
                  WINDOW ordered AS (PARTITION BY kpi_parts_1.id ORDER BY kpi_parts_1.at), whole AS (PARTITION BY kpi_parts_1.id)) repeated) kpi_parts
  WHERE wrangle.use_engine()
  ORDER BY kpi_parts.id, kpi_parts.at
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_keep AS
 SELECT source.id,
    source.date,
    source.revenue,
    source.visits,
    source.delta_revenue,
    source.delta_visits
   FROM ( SELECT kpi.id,
            kpi.date,
            kpi.revenue,
            kpi.visits,
            wrangle.check_date(wrangle.delta(kpi.revenue) OVER w, (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS delta_revenue,
            wrangle.check_date(wrangle.delta(kpi.visits) OVER w, (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS delta_visits
           FROM stored.kpi
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY kpi.id ORDER BY kpi.date)
          ORDER BY kpi.id, kpi.date) source
  WHERE ((
        CASE
            WHEN (source.id = 'a\b'::text) THEN NULL::text
            ELSE source.id
        END = 'north'::text) AND (source.date > '2024-02-01'::date))
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_order_by AS
 SELECT kpi_text.id,
    kpi_text.date,
    kpi_text.revenue,
    kpi_text.visits
   FROM stored.kpi_text
  WHERE wrangle.use_engine()
  ORDER BY (wrangle.text_to_numeric(kpi_text.visits, '. or ,'::text, 'visits')) DESC, kpi_text.ctid
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_partition AS
 SELECT kpi.id,
    kpi.date,
    sum(kpi.revenue) OVER framed AS revenue,
    kpi.visits,
    count(*) FILTER (WHERE (kpi.visits > 5)) OVER framed AS count,
    avg(kpi.visits) OVER framed AS avg,
    min(kpi.visits) OVER framed AS min,
    max(kpi.visits) OVER framed AS max,
    row_number() OVER ordered AS row_number,
    rank() OVER ranked AS rank,
    dense_rank() OVER ranked AS dense_rank,
    percent_rank() OVER ranked AS percent_rank,
    cume_dist() OVER ranked AS cum_dist,
    ntile(2) OVER ordered AS ntile,
    wrangle.prev_value(kpi.visits, k => 2) OVER ordered AS prev
   FROM stored.kpi
  WHERE wrangle.use_engine()
  WINDOW framed AS (PARTITION BY kpi.id ORDER BY kpi.visits DESC NULLS LAST, kpi.date ROWS BETWEEN 1 PRECEDING AND CURRENT ROW), ordered AS (PARTITION BY kpi.id ORDER BY kpi.visits DESC NULLS LAST, kpi.date), ranked AS (PARTITION BY kpi.id ORDER BY kpi.visits DESC NULLS LAST)
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_partition_expression AS
 SELECT kpi.id,
    kpi.date,
    kpi.revenue,
    kpi.visits,
    ((kpi.visits)::numeric / (
        CASE
            WHEN (kpi.sum_1 = '0'::bigint) THEN NULL::bigint
            ELSE kpi.sum_1
        END)::numeric) AS share
   FROM ( SELECT kpi_1.id,
            kpi_1.date,
            kpi_1.revenue,
            kpi_1.visits,
            sum(kpi_1.visits) OVER framed AS sum_1
           FROM stored.kpi kpi_1
          WHERE wrangle.use_engine()
          WINDOW framed AS (PARTITION BY kpi_1.id ORDER BY kpi_1.date ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)) kpi
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_partition_parts AS
 SELECT kpi_parts.id,
    kpi_parts.at,
    kpi_parts.revenue,
    row_number() OVER ordered AS row_number
   FROM stored.kpi_parts
  WHERE wrangle.use_engine()
  WINDOW ordered AS (ORDER BY kpi_parts.at, kpi_parts.tableoid, kpi_parts.ctid)
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_partition_text AS
 SELECT kpi_text.id,
    kpi_text.date,
    kpi_text.revenue,
    kpi_text.visits,
    wrangle.next_value(kpi_text.revenue) OVER ordered AS next,
    wrangle.rolling_max(wrangle.text_to_numeric(kpi_text.revenue, '.'::text, 'revenue'), 1) OVER ordered AS rolling_max
   FROM stored.kpi_text
  WHERE wrangle.use_engine()
  WINDOW ordered AS (ORDER BY (wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date')), kpi_text.ctid)
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_recipe AS
 WITH stage_1 AS (
         SELECT kpi_text.id,
            kpi_text.ctid AS tie_break,
            wrangle.read_number(kpi_text.revenue, 'revenue'::text) AS revenue_2,
            wrangle.read_integer(kpi_text.visits, 'visits'::text) AS visits_2,
            wrangle.read_datetime(kpi_text.date, 'date'::text) AS date_2
           FROM stored.kpi_text
        ), stage_2 AS (
         SELECT stage_1.id,
            stage_1.tie_break,
            stage_1.revenue_2,
            stage_1.visits_2,
            stage_1.date_2,
            wrangle.date_difference(stage_1.date_2, (stage_1.date_2 + ((1)::double precision * '1 mon'::interval)), 'day'::text) AS days,
            wrangle.prev_value(stage_1.revenue_2, 1) OVER w AS "window",
            wrangle.rolling_avg(stage_1.visits_2, 1, 0) OVER w AS window1,
            wrangle.fill_forward(stage_1.visits_2) OVER w AS window2
           FROM stage_1
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY stage_1.id ORDER BY stage_1.date_2, stage_1.tie_break)
        )
 SELECT stage_2.id,
    stage_2.date_2 AS date,
    stage_2.days,
    stage_2.revenue_2 AS revenue,
    stage_2.visits_2 AS visits,
    stage_2."window",
        CASE
            WHEN (stage_2."window" IS NULL) THEN (0)::numeric
            ELSE wrangle.safe_divide(stage_2.revenue_2, stage_2."window")
        END AS ratio,
    stage_2.window1,
    stage_2.window2
   FROM stage_2
  WHERE wrangle.use_engine()
  ORDER BY stage_2.revenue_2 DESC, stage_2.tie_break
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_recipe_cells AS
 WITH stage_1 AS (
         SELECT kpi.id,
            kpi.date,
            kpi.revenue,
            kpi.visits,
            wrangle.next_value(kpi.visits, 1) OVER w AS "window",
            ((wrangle.next(kpi.visits, 1) OVER w).missing IS TRUE) AS window_is_missing
           FROM stored.kpi
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY kpi.id ORDER BY kpi.date, kpi.id)
        )
 SELECT stage_1.id,
    stage_1.date,
    stage_1.revenue,
    stage_1.visits,
        CASE
            WHEN stage_1.window_is_missing THEN ROW(NULL::integer, true)::wrangle.cell_int4
            WHEN (stage_1."window" IS NOT NULL) THEN ROW(stage_1."window", false)::wrangle.cell_int4
            ELSE NULL::wrangle.cell_int4
        END AS "window"
   FROM stage_1
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_recipe_pivot AS
 WITH stage_1 AS (
         SELECT kpi.id,
            kpi.date,
            kpi.revenue
           FROM stored.kpi
        )
 SELECT grouped.date,
    grouped.sum_revenue_north,
    grouped.sum_revenue_south
   FROM ( SELECT stage_1.date,
            sum(stage_1.revenue) FILTER (WHERE (stage_1.id = 'north'::text)) AS sum_revenue_north,
            sum(stage_1.revenue) FILTER (WHERE (stage_1.id = 'south'::text)) AS sum_revenue_south
           FROM stage_1
          WHERE wrangle.use_engine()
          GROUP BY stage_1.date
         HAVING wrangle.check_pivot(min(array_to_string(ARRAY[stage_1.id], '_'::text, ''::text)) FILTER (WHERE ((stage_1.id = ANY (ARRAY['north'::text, 'south'::text])) IS NOT TRUE)), 'id'::text)) grouped
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_resample AS
 SELECT kpi_parts.id,
    kpi_parts.at,
        CASE
            WHEN (kpi_parts.added IS NULL) THEN kpi_parts.last
            ELSE kpi_parts.previous_1
        END AS last,
    kpi_parts.time_avg,
    kpi_parts.increase,
    kpi_parts.mean
   FROM ( SELECT kpi_parts_1.id,
            kpi_parts_1.at,
            kpi_parts_1.last,
            kpi_parts_1.time_avg,
            kpi_parts_1.increase,
            kpi_parts_1.mean,
            kpi_parts_1.added,
            wrangle.fill_forward_by(
                CASE
                    WHEN ((kpi_parts_1.added IS NULL) AND (kpi_parts_1.at IS NOT NULL)) THEN kpi_parts_1.last
                    ELSE NULL::double precision
                END, timezone('Asia/Tokyo'::text, wrangle.period_start(COALESCE(kpi_parts_1.at, 'infinity'::timestamp with time zone), '10 days'::text, NULL::unknown, 'Asia/Tokyo'::text)), '20 days'::interval) OVER neighbours AS previous_1
           FROM ( SELECT kpi_parts_2.id,
                    kpi_parts_2.at,
                    kpi_parts_2.last_1 AS last,
                    kpi_parts_2.carried_1 AS time_avg,
                    kpi_parts_2.increase_6 AS increase,
                    (kpi_parts_2.sum_7 / (
                        CASE
                            WHEN (kpi_parts_2.count_8 = '0'::bigint) THEN NULL::bigint
                            ELSE kpi_parts_2.count_8
                        END)::double precision) AS mean,
                    kpi_parts_2.added
                   FROM ( SELECT kpi_parts_3.id,
                            kpi_parts_3.at,
                            kpi_parts_3.last_1,
                            kpi_parts_3.integral_2,
                            kpi_parts_3.held_3,
                            kpi_parts_3.min_4,
                            kpi_parts_3.max_5,
                            kpi_parts_3.increase_6,
                            kpi_parts_3.sum_7,
                            kpi_parts_3.count_8,
                            kpi_parts_3.added,
                            wrangle.period_average(wrangle.last(kpi_parts_3.held_3, kpi_parts_3.at) OVER earlier, kpi_parts_3.integral_2, kpi_parts_3.held_3, kpi_parts_3.min_4, kpi_parts_3.max_5, kpi_parts_3.at, wrangle.period_end(kpi_parts_3.at, '10 days'::text, 'Asia/Tokyo'::text)) AS carried_1
                           FROM ( SELECT repeated.id,
                                    COALESCE(repeated.added, repeated.at) AS at,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.last_1
 ELSE NULL::double precision
END AS last_1,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.integral_2
 ELSE NULL::double precision
END AS integral_2,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.held_3
 ELSE NULL::double precision
END AS held_3,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.min_4
 ELSE NULL::timestamp with time zone
END AS min_4,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.max_5
 ELSE NULL::timestamp with time zone
END AS max_5,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.increase_6
 ELSE NULL::double precision
END AS increase_6,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.sum_7
 ELSE NULL::double precision
END AS sum_7,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.count_8
 ELSE (0)::bigint
END AS count_8,
                                    repeated.added
                                   FROM ( SELECT kpi_parts_4.id,
    kpi_parts_4.at,
    kpi_parts_4.last_1,
    kpi_parts_4.integral_2,
    kpi_parts_4.held_3,
    kpi_parts_4.min_4,
    kpi_parts_4.max_5,
    kpi_parts_4.increase_6,
    kpi_parts_4.sum_7,
    kpi_parts_4.count_8,
    wrangle.empty_periods(kpi_parts_4.at, wrangle.next_value(kpi_parts_4.at) OVER ordered, max(kpi_parts_4.at) OVER whole, row_number() OVER ordered, count(*) OVER whole, NULL::timestamp with time zone, NULL::timestamp with time zone, '10 days'::text, 'Asia/Tokyo'::text, 'at', kpi_parts_4.at, 'id', kpi_parts_4.id) AS added
   FROM ( SELECT kpi_parts_5.id,
      wrangle.period_start(kpi_parts_5.at, '10 days'::text, NULL::unknown, 'Asia/Tokyo'::text) AS at,
      wrangle.last(kpi_parts_5.revenue, kpi_parts_5.at) AS last_1,
      wrangle.time_integral(kpi_parts_5.revenue, kpi_parts_5.at) AS integral_2,
      wrangle.last(kpi_parts_5.revenue, kpi_parts_5.at) AS held_3,
      min(kpi_parts_5.at) FILTER (WHERE (kpi_parts_5.revenue IS NOT NULL)) AS min_4,
      max(kpi_parts_5.at) FILTER (WHERE (kpi_parts_5.revenue IS NOT NULL)) AS max_5,
      sum(kpi_parts_5.rise_1) FILTER (WHERE (kpi_parts_5.at IS NOT NULL)) AS increase_6,
      sum(kpi_parts_5.revenue) AS sum_7,
      count(*) AS count_8
     FROM ( SELECT kpi_parts_6.id,
        kpi_parts_6.at,
        kpi_parts_6.revenue,
        wrangle.increase(kpi_parts_6.revenue) OVER counter_1 AS rise_1
       FROM stored.kpi_parts kpi_parts_6
      WHERE wrangle.use_engine()
      WINDOW counter_1 AS (PARTITION BY kpi_parts_6.id, (kpi_parts_6.revenue IS NULL) ORDER BY kpi_parts_6.at, kpi_parts_6.revenue)) kpi_parts_5
    WHERE wrangle.use_engine()
    GROUP BY kpi_parts_5.id, (wrangle.period_start(kpi_parts_5.at, '10 days'::text, NULL::unknown, 'Asia/Tokyo'::text))) kpi_parts_4
  WHERE wrangle.use_engine()
  WINDOW ordered AS (PARTITION BY kpi_parts_4.id ORDER BY kpi_parts_4.at), whole AS (PARTITION BY kpi_parts_4.id)) repeated) kpi_parts_3
                          WHERE wrangle.use_engine()
                          WINDOW earlier AS (PARTITION BY kpi_parts_3.id ORDER BY kpi_parts_3.at ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)) kpi_parts_2) kpi_parts_1
          WHERE wrangle.use_engine()
          WINDOW neighbours AS (PARTITION BY kpi_parts_1.id ORDER BY COALESCE(kpi_parts_1.at, 'infinity'::timestamp with time zone))) kpi_parts
  WHERE (wrangle.use_engine() AND ((kpi_parts.at IS NOT NULL) OR (wrangle.clean_text(kpi_parts.id) IS NOT NULL)))
  ORDER BY kpi_parts.id, kpi_parts.at
  WITH NO DATA;
CREATE MATERIALIZED VIEW stored.materialized_typed AS
 SELECT wrangle.clean_text(kpi_text.id) AS id,
    wrangle.text_to_date(wrangle.null_if_marker(kpi_text.date, ARRAY['?'::text]), 'YYYY-MM-DD'::text, 'date') AS date,
    wrangle.text_to_numeric(wrangle.null_if_marker(kpi_text.revenue, ARRAY['?'::text]), '. no codes'::text, 'revenue') AS revenue,
    wrangle.text_to_bigint(wrangle.null_if_marker(kpi_text.visits, ARRAY['?'::text]), '. or , no codes'::text, 'visits') AS visits
   FROM stored.kpi_text
  WHERE ((wrangle.clean_text(kpi_text.id) IS NOT NULL) OR (wrangle.null_if_marker(kpi_text.date, ARRAY['?'::text]) IS NOT NULL) OR (wrangle.null_if_marker(kpi_text.revenue, ARRAY['?'::text]) IS NOT NULL) OR (wrangle.null_if_marker(kpi_text.visits, ARRAY['?'::text]) IS NOT NULL))
  WITH NO DATA;
CREATE VIEW stored."median(float4)/1" AS
 SELECT samples.n,
    wrangle.median(samples.float4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.median(samples.float4) OVER (ORDER BY samples.n) AS positional,
    wrangle.median(samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."median(float8)/1" AS
 SELECT samples.n,
    wrangle.median(samples.float8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.median(samples.float8) OVER (ORDER BY samples.n) AS positional,
    wrangle.median(samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."median(int2)/1" AS
 SELECT samples.n,
    wrangle.median(samples.int2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.median(samples.int2) OVER (ORDER BY samples.n) AS positional,
    wrangle.median(samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."median(int4)/1" AS
 SELECT samples.n,
    wrangle.median(samples.int4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.median(samples.int4) OVER (ORDER BY samples.n) AS positional,
    wrangle.median(samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."median(int8)/1" AS
 SELECT samples.n,
    wrangle.median(samples.int8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.median(samples.int8) OVER (ORDER BY samples.n) AS positional,
    wrangle.median(samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."median(numeric)/1" AS
 SELECT samples.n,
    wrangle.median(samples."numeric") OVER (ORDER BY samples.n) AS shortest,
    wrangle.median(samples."numeric") OVER (ORDER BY samples.n) AS positional,
    wrangle.median(samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."mode(anyelement)/1" AS
 SELECT samples.n,
    wrangle.mode(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.mode(samples.mood) OVER (ORDER BY samples.n) AS positional,
    wrangle.mode(samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(anyelement)/2" AS
 SELECT samples.n,
    wrangle.next(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.mood, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(bool)/2" AS
 SELECT samples.n,
    wrangle.next(samples.bool) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.bool, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.bool) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(char)/2" AS
 SELECT samples.n,
    wrangle.next(samples."char") OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples."char", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples."char") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(date)/2" AS
 SELECT samples.n,
    wrangle.next(samples.date) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.date, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.date) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(float4)/2" AS
 SELECT samples.n,
    wrangle.next(samples.float4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.float4, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(float8)/2" AS
 SELECT samples.n,
    wrangle.next(samples.float8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.float8, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(int2)/2" AS
 SELECT samples.n,
    wrangle.next(samples.int2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.int2, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(int4)/2" AS
 SELECT samples.n,
    wrangle.next(samples.int4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.int4, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(int8)/2" AS
 SELECT samples.n,
    wrangle.next(samples.int8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.int8, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(interval)/2" AS
 SELECT samples.n,
    wrangle.next(samples."interval") OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples."interval", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(jsonb)/2" AS
 SELECT samples.n,
    wrangle.next(samples.jsonb) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.jsonb, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.jsonb) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(money)/2" AS
 SELECT samples.n,
    wrangle.next(samples.money) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.money, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(numeric)/2" AS
 SELECT samples.n,
    wrangle.next(samples."numeric") OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples."numeric", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(text)/2" AS
 SELECT samples.n,
    wrangle.next(samples.text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.text, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.text) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(time)/2" AS
 SELECT samples.n,
    wrangle.next(samples."time") OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples."time", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples."time") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(timestamp)/2" AS
 SELECT samples.n,
    wrangle.next(samples."timestamp") OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples."timestamp", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples."timestamp") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(timestamptz)/2" AS
 SELECT samples.n,
    wrangle.next(samples.timestamptz) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.timestamptz, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.timestamptz) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next(uuid)/2" AS
 SELECT samples.n,
    wrangle.next(samples.uuid) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next(samples.uuid, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next(k => 2, value => samples.uuid) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."next_value(anyelement)/2" AS
 SELECT samples.n,
    wrangle.next_value(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.next_value(samples.mood, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.next_value(k => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."null_if_blank(anyelement)/1" AS
 SELECT samples.n,
    wrangle.null_if_blank(samples.mood) AS shortest,
    wrangle.null_if_blank(samples.mood) AS positional,
    wrangle.null_if_blank(value => samples.mood) AS named
   FROM stored.samples;
CREATE VIEW stored."null_if_marker(text)/2" AS
 SELECT samples.n,
    wrangle.null_if_marker(samples.text, '{?}'::text[]) AS shortest,
    wrangle.null_if_marker(samples.text, '{?}'::text[]) AS positional,
    wrangle.null_if_marker(markers => '{?}'::text[], value => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored.options AS
 SELECT pg_class.reloptions
   FROM pg_class
  WHERE (pg_class.relname = 'view_guarded'::name);
CREATE VIEW stored."order_by(text)/2" AS
 SELECT wrangle.order_by('stored.kpi'::text, 'revenue'::text) AS shortest_query,
    wrangle.order_by('stored.kpi'::text, 'revenue'::text) AS positional_query,
    wrangle.order_by(keys => 'revenue'::text, source => 'stored.kpi'::text) AS named_query;
CREATE VIEW stored."partition(text)/6" AS
 SELECT wrangle.partition('stored.kpi'::text, 'sum(visits)'::text) AS shortest_query,
    wrangle.partition('stored.kpi'::text, 'sum(visits)'::text, 'id'::text, 'visits'::text, 'rows 1 preceding'::text, 'date desc'::text) AS positional_query,
    wrangle.partition(ties => 'date desc'::text, frame => 'rows 1 preceding'::text, order_by => 'visits'::text, partition_by => 'id'::text, compute => 'sum(visits)'::text, source => 'stored.kpi'::text) AS named_query;
CREATE VIEW stored."pct_change(float4)/2" AS
 SELECT samples.n,
    wrangle.pct_change(samples.float4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change(samples.float4, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change(k => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change(float8)/2" AS
 SELECT samples.n,
    wrangle.pct_change(samples.float8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change(samples.float8, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change(k => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change(int2)/2" AS
 SELECT samples.n,
    wrangle.pct_change(samples.int2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change(samples.int2, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change(k => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change(int4)/2" AS
 SELECT samples.n,
    wrangle.pct_change(samples.int4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change(samples.int4, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change(k => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change(int8)/2" AS
 SELECT samples.n,
    wrangle.pct_change(samples.int8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change(samples.int8, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change(k => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change(money)/2" AS
 SELECT samples.n,
    wrangle.pct_change(samples.money) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change(samples.money, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change(k => 2, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change(numeric)/2" AS
 SELECT samples.n,
    wrangle.pct_change(samples."numeric") OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change(samples."numeric", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change(k => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change(record)/2" AS
 SELECT samples.n,
    wrangle.pct_change(samples.record) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change(samples.record, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change(k => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_back(float4)/5" AS
 SELECT samples.n,
    wrangle.pct_change_back(samples.float4, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_back(samples.float4, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_back(float8)/5" AS
 SELECT samples.n,
    wrangle.pct_change_back(samples.float8, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_back(samples.float8, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_back(int2)/5" AS
 SELECT samples.n,
    wrangle.pct_change_back(samples.int2, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_back(samples.int2, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_back(int4)/5" AS
 SELECT samples.n,
    wrangle.pct_change_back(samples.int4, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_back(samples.int4, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_back(int8)/5" AS
 SELECT samples.n,
    wrangle.pct_change_back(samples.int8, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_back(samples.int8, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_back(money)/5" AS
 SELECT samples.n,
    wrangle.pct_change_back(samples.money, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_back(samples.money, samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_back(numeric)/5" AS
 SELECT samples.n,
    wrangle.pct_change_back(samples."numeric", samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_back(samples."numeric", samples.at, 'day'::text, 'Asia/Tokyo'::text, '1 day'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_back(back => '1 day'::interval, time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_period(float4)/4" AS
 SELECT samples.n,
    wrangle.pct_change_period(samples.float4, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_period(samples.float4, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_period(float8)/4" AS
 SELECT samples.n,
    wrangle.pct_change_period(samples.float8, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_period(samples.float8, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_period(int2)/4" AS
 SELECT samples.n,
    wrangle.pct_change_period(samples.int2, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_period(samples.int2, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_period(int4)/4" AS
 SELECT samples.n,
    wrangle.pct_change_period(samples.int4, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_period(samples.int4, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_period(int8)/4" AS
 SELECT samples.n,
    wrangle.pct_change_period(samples.int8, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_period(samples.int8, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_period(money)/4" AS
 SELECT samples.n,
    wrangle.pct_change_period(samples.money, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_period(samples.money, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_period(numeric)/4" AS
 SELECT samples.n,
    wrangle.pct_change_period(samples."numeric", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_period(samples."numeric", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."pct_change_period(record)/4" AS
 SELECT samples.n,
    wrangle.pct_change_period(samples.record, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.pct_change_period(samples.record, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.pct_change_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."period_average(float8)/7" AS
 SELECT samples.n,
    wrangle.period_average(samples.float8, samples.float8, samples.float8, samples.at, samples.at, (samples.at - 1), (samples.at + 2)) AS shortest,
    wrangle.period_average(samples.float8, samples.float8, samples.float8, samples.at, samples.at, (samples.at - 1), (samples.at + 2)) AS positional,
    wrangle.period_average(stop => (samples.at + 2), start => (samples.at - 1), last_at => samples.at, first_at => samples.at, last_value => samples.float8, integral => samples.float8, carried => samples.float8) AS named
   FROM stored.samples;
CREATE VIEW stored."period_average(numeric)/7" AS
 SELECT samples.n,
    wrangle.period_average(samples."numeric", samples."numeric", samples."numeric", samples.at, samples.at, (samples.at - 1), (samples.at + 2)) AS shortest,
    wrangle.period_average(samples."numeric", samples."numeric", samples."numeric", samples.at, samples.at, (samples.at - 1), (samples.at + 2)) AS positional,
    wrangle.period_average(stop => (samples.at + 2), start => (samples.at - 1), last_at => samples.at, first_at => samples.at, last_value => samples."numeric", integral => samples."numeric", carried => samples."numeric") AS named
   FROM stored.samples;
CREATE VIEW stored."period_end(date)/3" AS
 SELECT samples.n,
    wrangle.period_end(samples.date, 'day'::text, 'Asia/Tokyo'::text) AS shortest,
    wrangle.period_end(samples.date, 'day'::text, 'Asia/Tokyo'::text) AS positional,
    wrangle.period_end(time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.date) AS named
   FROM stored.samples;
CREATE VIEW stored."period_end(timestamp)/3" AS
 SELECT samples.n,
    wrangle.period_end(samples."timestamp", 'day'::text, 'Asia/Tokyo'::text) AS shortest,
    wrangle.period_end(samples."timestamp", 'day'::text, 'Asia/Tokyo'::text) AS positional,
    wrangle.period_end(time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples."timestamp") AS named
   FROM stored.samples;
CREATE VIEW stored."period_end(timestamptz)/3" AS
 SELECT samples.n,
    wrangle.period_end(samples.timestamptz, 'day'::text, 'Asia/Tokyo'::text) AS shortest,
    wrangle.period_end(samples.timestamptz, 'day'::text, 'Asia/Tokyo'::text) AS positional,
    wrangle.period_end(time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.timestamptz) AS named
   FROM stored.samples;
CREATE VIEW stored."period_number(anyelement)/3" AS
 SELECT samples.n,
    wrangle.period_number(samples.at, 'day'::text, 'Asia/Tokyo'::text) AS shortest,
    wrangle.period_number(samples.at, 'day'::text, 'Asia/Tokyo'::text) AS positional,
    wrangle.period_number(time_zone => 'Asia/Tokyo'::text, grain => 'day'::text, at => samples.at) AS named
   FROM stored.samples;
CREATE VIEW stored."period_start(date)/4" AS
 SELECT samples.n,
    wrangle.period_start(samples.date, 'day'::text) AS shortest,
    wrangle.period_start(samples.date, 'day'::text, 'sunday', 'Asia/Tokyo'::text) AS positional,
    wrangle.period_start(time_zone => 'Asia/Tokyo'::text, origin => 'sunday', grain => 'day'::text, at => samples.date) AS named
   FROM stored.samples;
CREATE VIEW stored."period_start(timestamp)/4" AS
 SELECT samples.n,
    wrangle.period_start(samples."timestamp", 'day'::text) AS shortest,
    wrangle.period_start(samples."timestamp", 'day'::text, 'sunday', 'Asia/Tokyo'::text) AS positional,
    wrangle.period_start(time_zone => 'Asia/Tokyo'::text, origin => 'sunday', grain => 'day'::text, at => samples."timestamp") AS named
   FROM stored.samples;
CREATE VIEW stored."period_start(timestamptz)/4" AS
 SELECT samples.n,
    wrangle.period_start(samples.timestamptz, 'day'::text) AS shortest,
    wrangle.period_start(samples.timestamptz, 'day'::text, 'sunday', 'Asia/Tokyo'::text) AS positional,
    wrangle.period_start(time_zone => 'Asia/Tokyo'::text, origin => 'sunday', grain => 'day'::text, at => samples.timestamptz) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(anyelement)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.mood, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(bool)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.bool) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.bool, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.bool) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(char)/2" AS
 SELECT samples.n,
    wrangle.prev(samples."char") OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples."char", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples."char") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(date)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.date) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.date, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.date) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(float4)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.float4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.float4, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(float8)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.float8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.float8, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(int2)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.int2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.int2, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(int4)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.int4) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.int4, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(int8)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.int8) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.int8, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(interval)/2" AS
 SELECT samples.n,
    wrangle.prev(samples."interval") OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples."interval", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(jsonb)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.jsonb) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.jsonb, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.jsonb) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(money)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.money) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.money, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(numeric)/2" AS
 SELECT samples.n,
    wrangle.prev(samples."numeric") OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples."numeric", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(text)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.text, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.text) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(time)/2" AS
 SELECT samples.n,
    wrangle.prev(samples."time") OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples."time", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples."time") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(timestamp)/2" AS
 SELECT samples.n,
    wrangle.prev(samples."timestamp") OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples."timestamp", 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples."timestamp") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(timestamptz)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.timestamptz) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.timestamptz, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.timestamptz) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev(uuid)/2" AS
 SELECT samples.n,
    wrangle.prev(samples.uuid) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev(samples.uuid, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev(k => 2, value => samples.uuid) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(anyelement)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.mood, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.mood, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(bool)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.bool, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.bool, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.bool) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(char)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples."char", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples."char", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."char") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(date)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.date, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.date, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.date) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(float4)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.float4, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.float4, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(float8)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.float8, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.float8, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(int2)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.int2, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.int2, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(int4)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.int4, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.int4, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(int8)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.int8, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.int8, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(interval)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples."interval", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples."interval", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(jsonb)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.jsonb, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.jsonb, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.jsonb) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(money)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.money, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.money, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(numeric)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples."numeric", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples."numeric", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(text)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.text, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.text, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.text) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(time)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples."time", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples."time", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."time") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(timestamp)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples."timestamp", samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples."timestamp", samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples."timestamp") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(timestamptz)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.timestamptz, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.timestamptz, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.timestamptz) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_period(uuid)/4" AS
 SELECT samples.n,
    wrangle.prev_period(samples.uuid, samples.at, 'day'::text) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_period(samples.uuid, samples.at, 'day'::text, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_period(back => '2 days'::interval, grain => 'day'::text, at => samples.at, value => samples.uuid) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."prev_value(anyelement)/2" AS
 SELECT samples.n,
    wrangle.prev_value(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.prev_value(samples.mood, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.prev_value(k => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored.privileges AS
 SELECT has_function_privilege('public'::name, 'wrangle.streak(anyelement)'::text, 'execute'::text) AS has_function_privilege;
CREATE VIEW stored."proper_case(text)/1" AS
 SELECT samples.n,
    wrangle.proper_case(samples.text) AS shortest,
    wrangle.proper_case(samples.text) AS positional,
    wrangle.proper_case(value => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored."quantile(float4)/2" AS
 SELECT samples.n,
    wrangle.quantile(samples.float4, (0.25)::double precision) OVER (ORDER BY samples.n) AS shortest,
    wrangle.quantile(samples.float4, (0.25)::double precision) OVER (ORDER BY samples.n) AS positional,
    wrangle.quantile(samples.float4, (0.25)::double precision) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."quantile(float8)/2" AS
 SELECT samples.n,
    wrangle.quantile(samples.float8, (0.25)::double precision) OVER (ORDER BY samples.n) AS shortest,
    wrangle.quantile(samples.float8, (0.25)::double precision) OVER (ORDER BY samples.n) AS positional,
    wrangle.quantile(samples.float8, (0.25)::double precision) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."quantile(int2)/2" AS
 SELECT samples.n,
    wrangle.quantile(samples.int2, (0.25)::double precision) OVER (ORDER BY samples.n) AS shortest,
    wrangle.quantile(samples.int2, (0.25)::double precision) OVER (ORDER BY samples.n) AS positional,
    wrangle.quantile(samples.int2, (0.25)::double precision) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."quantile(int4)/2" AS
 SELECT samples.n,
    wrangle.quantile(samples.int4, (0.25)::double precision) OVER (ORDER BY samples.n) AS shortest,
    wrangle.quantile(samples.int4, (0.25)::double precision) OVER (ORDER BY samples.n) AS positional,
    wrangle.quantile(samples.int4, (0.25)::double precision) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."quantile(int8)/2" AS
 SELECT samples.n,
    wrangle.quantile(samples.int8, (0.25)::double precision) OVER (ORDER BY samples.n) AS shortest,
    wrangle.quantile(samples.int8, (0.25)::double precision) OVER (ORDER BY samples.n) AS positional,
    wrangle.quantile(samples.int8, (0.25)::double precision) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."quantile(numeric)/2" AS
 SELECT samples.n,
    wrangle.quantile(samples."numeric", (0.25)::double precision) OVER (ORDER BY samples.n) AS shortest,
    wrangle.quantile(samples."numeric", (0.25)::double precision) OVER (ORDER BY samples.n) AS positional,
    wrangle.quantile(samples."numeric", (0.25)::double precision) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."read_array(text)/2" AS
 SELECT samples.n,
    wrangle.read_array('[1, "a"]'::text, 'c'::text) AS shortest,
    wrangle.read_array('[1, "a"]'::text, 'c'::text) AS positional,
    wrangle.read_array(column_name => 'c'::text, value => '[1, "a"]'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."read_boolean(text)/2" AS
 SELECT samples.n,
    wrangle.read_boolean((samples.bool)::text, 'c'::text) AS shortest,
    wrangle.read_boolean((samples.bool)::text, 'c'::text) AS positional,
    wrangle.read_boolean(column_name => 'c'::text, value => (samples.bool)::text) AS named
   FROM stored.samples;
CREATE VIEW stored."read_datetime(text)/2" AS
 SELECT samples.n,
    wrangle.read_datetime('2024-01-02'::text, 'c'::text) AS shortest,
    wrangle.read_datetime('2024-01-02'::text, 'c'::text) AS positional,
    wrangle.read_datetime(column_name => 'c'::text, value => '2024-01-02'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."read_datetime(text)/3" AS
 SELECT samples.n,
    wrangle.read_datetime('2024-01-02'::text, 'c'::text, 'yyyy-dd-mm'::text) AS shortest,
    wrangle.read_datetime('2024-01-02'::text, 'c'::text, 'yyyy-dd-mm'::text) AS positional,
    wrangle.read_datetime(format => 'yyyy-dd-mm'::text, column_name => 'c'::text, value => '2024-01-02'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."read_integer(text)/2" AS
 SELECT samples.n,
    wrangle.read_integer((samples.int8)::text, 'c'::text) AS shortest,
    wrangle.read_integer((samples.int8)::text, 'c'::text) AS positional,
    wrangle.read_integer(column_name => 'c'::text, value => (samples.int8)::text) AS named
   FROM stored.samples;
CREATE VIEW stored."read_number(text)/2" AS
 SELECT samples.n,
    wrangle.read_number((samples."numeric")::text, 'c'::text) AS shortest,
    wrangle.read_number((samples."numeric")::text, 'c'::text) AS positional,
    wrangle.read_number(column_name => 'c'::text, value => (samples."numeric")::text) AS named
   FROM stored.samples;
CREATE VIEW stored."read_number(text)/3" AS
 SELECT samples.n,
    wrangle.read_number((samples."numeric")::text, 'c'::text, 'n', samples.n) AS shortest,
    wrangle.read_number((samples."numeric")::text, 'c'::text, 'n', samples.n) AS positional,
    wrangle.read_number((samples."numeric")::text, 'c'::text, 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."read_object(text)/2" AS
 SELECT samples.n,
    wrangle.read_object('{"a": 1}'::text, 'c'::text) AS shortest,
    wrangle.read_object('{"a": 1}'::text, 'c'::text) AS positional,
    wrangle.read_object(column_name => 'c'::text, value => '{"a": 1}'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."read_timestamptz(text)/2" AS
 SELECT samples.n,
    wrangle.read_timestamptz(to_char((samples.date)::timestamp with time zone, 'YYYY-MM-DD'::text), 'c'::text) AS shortest,
    wrangle.read_timestamptz(to_char((samples.date)::timestamp with time zone, 'YYYY-MM-DD'::text), 'c'::text) AS positional,
    wrangle.read_timestamptz(column_name => 'c'::text, value => to_char((samples.date)::timestamp with time zone, 'YYYY-MM-DD'::text)) AS named
   FROM stored.samples;
CREATE VIEW stored."read_timestamptz(text)/3" AS
 SELECT samples.n,
    wrangle.read_timestamptz(to_char((samples.date)::timestamp with time zone, 'YYYY-MM-DD'::text), 'c'::text, 'n', samples.n) AS shortest,
    wrangle.read_timestamptz(to_char((samples.date)::timestamp with time zone, 'YYYY-MM-DD'::text), 'c'::text, 'n', samples.n) AS positional,
    wrangle.read_timestamptz(to_char((samples.date)::timestamp with time zone, 'YYYY-MM-DD'::text), 'c'::text, 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."read_zipcode(text)/2" AS
 SELECT samples.n,
    wrangle.read_zipcode('02134'::text, 'c'::text) AS shortest,
    wrangle.read_zipcode('02134'::text, 'c'::text) AS positional,
    wrangle.read_zipcode(column_name => 'c'::text, value => '02134'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."recipe(text)/6" AS
 SELECT wrangle.recipe('stored.kpi'::text, 'window value: PREV(visits, 1) order: revenue'::text) AS shortest_query,
    wrangle.recipe('stored.kpi'::text, 'window value: PREV(visits, 1) order: revenue'::text, true, 'date desc'::text, '{"more": "stored.kpi"}'::jsonb, 'null'::text) AS positional_query,
    wrangle.recipe(mismatched => 'null'::text, datasets => '{"more": "stored.kpi"}'::jsonb, ties => 'date desc'::text, cells => true, script => 'window value: PREV(visits, 1) order: revenue'::text, source => 'stored.kpi'::text) AS named_query;
CREATE VIEW stored."refresh(regclass)/1" AS
 SELECT samples.n,
    wrangle.refresh('kept.deltas'::regclass) AS shortest,
    wrangle.refresh('kept.deltas'::regclass) AS positional,
    wrangle.refresh(name => 'kept.deltas'::regclass) AS named
   FROM stored.samples;
CREATE VIEW stored."refresh(text)/1" AS
 SELECT samples.n,
    wrangle.refresh('kept.deltas'::text) AS shortest,
    wrangle.refresh('kept.deltas'::text) AS positional,
    wrangle.refresh(name => 'kept.deltas'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."replace_text(text)/8" AS
 SELECT samples.n,
    wrangle.replace_text(samples.text, samples.text, 'DD Mon YYYY'::text, 2) AS shortest,
    wrangle.replace_text(samples.text, samples.text, 'DD Mon YYYY'::text, 2, '"'::text, ''::text, samples.bool, samples.bool) AS positional,
    wrangle.replace_text(with_end => samples.bool, with_start => samples.bool, closer => ''::text, quote => '"'::text, most => 2, pattern => 'DD Mon YYYY'::text, replacement => samples.text, value => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored."resample(text)/11" AS
 SELECT wrangle.resample('stored.kpi'::text, 'sum(visits) as visits'::text) AS shortest_query,
    wrangle.resample('stored.kpi'::text, 'sum(visits) as visits'::text, 'id'::text, 'date'::text, 'day'::text, 'sunday', '2024-01-30'::text, '2024-02-02'::text, 'visits = 0'::text, true, 'Asia/Tokyo'::text) AS positional_query,
    wrangle.resample(time_zone => 'Asia/Tokyo'::text, empty => true, fill => 'visits = 0'::text, stop => '2024-02-02'::text, start => '2024-01-30'::text, origin => 'sunday', grain => 'day'::text, date => 'date'::text, id => 'id'::text, compute => 'sum(visits) as visits'::text, source => 'stored.kpi'::text) AS named_query;
CREATE VIEW stored."rolling_avg(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg(samples.float4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg(samples.float4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg(min_periods => 2, following => 1, preceding => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg(samples.float8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg(samples.float8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg(min_periods => 2, following => 1, preceding => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg(samples.int2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg(samples.int2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg(min_periods => 2, following => 1, preceding => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg(samples.int4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg(samples.int4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg(min_periods => 2, following => 1, preceding => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg(samples.int8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg(samples.int8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg(min_periods => 2, following => 1, preceding => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg(interval)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg(samples."interval", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg(samples."interval", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg(min_periods => 2, following => 1, preceding => 2, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg(samples."numeric", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg(samples."numeric", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg(min_periods => 2, following => 1, preceding => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg(samples.record, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg(samples.record, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg(min_periods => 2, following => 1, preceding => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg_by(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg_by(samples.float4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg_by(samples.float4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg_by(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg_by(samples.float8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg_by(samples.float8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg_by(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg_by(samples.int2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg_by(samples.int2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg_by(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg_by(samples.int4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg_by(samples.int4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg_by(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg_by(samples.int8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg_by(samples.int8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg_by(interval)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg_by(samples."interval", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg_by(samples."interval", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg_by(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg_by(samples."numeric", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg_by(samples."numeric", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_avg_by(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_avg_by(samples.record, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_avg_by(samples.record, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_avg_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_count(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_count(samples.mood, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_count(samples.mood, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_count(min_periods => 2, following => 1, preceding => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_count_by(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_count_by(samples.mood, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_count_by(samples.mood, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_count_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_count_distinct(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_count_distinct(samples.mood, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_count_distinct(samples.mood, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_count_distinct(min_periods => 2, following => 1, preceding => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_count_distinct_by(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_count_distinct_by(samples.mood, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_count_distinct_by(samples.mood, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_count_distinct_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_kth_largest(anyelement)/5" AS
 SELECT samples.n,
    wrangle.rolling_kth_largest(samples.mood, 2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_kth_largest(samples.mood, 2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_kth_largest(min_periods => 2, following => 1, preceding => 2, k => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_kth_largest_by(anyelement)/5" AS
 SELECT samples.n,
    wrangle.rolling_kth_largest_by(samples.mood, 2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_kth_largest_by(samples.mood, 2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_kth_largest_by(min_periods => 2, within => '4 days'::interval, at => samples.at, k => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_kth_largest_unique(anyelement)/5" AS
 SELECT samples.n,
    wrangle.rolling_kth_largest_unique(samples.mood, 2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_kth_largest_unique(samples.mood, 2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_kth_largest_unique(min_periods => 2, following => 1, preceding => 2, k => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_kth_largest_unique_by(anyelement)/5" AS
 SELECT samples.n,
    wrangle.rolling_kth_largest_unique_by(samples.mood, 2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_kth_largest_unique_by(samples.mood, 2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_kth_largest_unique_by(min_periods => 2, within => '4 days'::interval, at => samples.at, k => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_list(anynonarray)/4" AS
 SELECT samples.n,
    wrangle.rolling_list(samples.mood, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_list(samples.mood, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_list(min_periods => 2, following => 1, preceding => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_list_by(anynonarray)/4" AS
 SELECT samples.n,
    wrangle.rolling_list_by(samples.mood, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_list_by(samples.mood, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_list_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_max(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_max(samples.mood, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_max(samples.mood, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_max(min_periods => 2, following => 1, preceding => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_max_by(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_max_by(samples.mood, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_max_by(samples.mood, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_max_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_median(samples.float4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median(samples.float4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median(min_periods => 2, following => 1, preceding => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_median(samples.float8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median(samples.float8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median(min_periods => 2, following => 1, preceding => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_median(samples.int2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median(samples.int2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median(min_periods => 2, following => 1, preceding => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_median(samples.int4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median(samples.int4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median(min_periods => 2, following => 1, preceding => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_median(samples.int8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median(samples.int8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median(min_periods => 2, following => 1, preceding => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_median(samples."numeric", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median(samples."numeric", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median(min_periods => 2, following => 1, preceding => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_median(samples.record, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median(samples.record, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median(min_periods => 2, following => 1, preceding => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median_by(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_median_by(samples.float4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median_by(samples.float4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median_by(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_median_by(samples.float8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median_by(samples.float8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median_by(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_median_by(samples.int2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median_by(samples.int2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median_by(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_median_by(samples.int4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median_by(samples.int4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median_by(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_median_by(samples.int8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median_by(samples.int8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median_by(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_median_by(samples."numeric", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median_by(samples."numeric", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_median_by(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_median_by(samples.record, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_median_by(samples.record, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_median_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_min(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_min(samples.mood, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_min(samples.mood, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_min(min_periods => 2, following => 1, preceding => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_min_by(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_min_by(samples.mood, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_min_by(samples.mood, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_min_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_mode(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_mode(samples.mood, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_mode(samples.mood, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_mode(min_periods => 2, following => 1, preceding => 2, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_mode_by(anyelement)/4" AS
 SELECT samples.n,
    wrangle.rolling_mode_by(samples.mood, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_mode_by(samples.mood, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_mode_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile(float4)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile(samples.float4, (0.25)::double precision, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile(samples.float4, (0.25)::double precision, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile(min_periods => 2, following => 1, preceding => 2, fraction => (0.25)::double precision, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile(float8)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile(samples.float8, (0.25)::double precision, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile(samples.float8, (0.25)::double precision, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile(min_periods => 2, following => 1, preceding => 2, fraction => (0.25)::double precision, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile(int2)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile(samples.int2, (0.25)::double precision, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile(samples.int2, (0.25)::double precision, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile(min_periods => 2, following => 1, preceding => 2, fraction => (0.25)::double precision, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile(int4)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile(samples.int4, (0.25)::double precision, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile(samples.int4, (0.25)::double precision, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile(min_periods => 2, following => 1, preceding => 2, fraction => (0.25)::double precision, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile(int8)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile(samples.int8, (0.25)::double precision, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile(samples.int8, (0.25)::double precision, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile(min_periods => 2, following => 1, preceding => 2, fraction => (0.25)::double precision, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile(numeric)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile(samples."numeric", (0.25)::double precision, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile(samples."numeric", (0.25)::double precision, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile(min_periods => 2, following => 1, preceding => 2, fraction => (0.25)::double precision, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile(record)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile(samples.record, (0.25)::double precision, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile(samples.record, (0.25)::double precision, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile(min_periods => 2, following => 1, preceding => 2, fraction => (0.25)::double precision, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile_by(float4)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile_by(samples.float4, (0.25)::double precision, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile_by(samples.float4, (0.25)::double precision, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile_by(min_periods => 2, within => '4 days'::interval, at => samples.at, fraction => (0.25)::double precision, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile_by(float8)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile_by(samples.float8, (0.25)::double precision, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile_by(samples.float8, (0.25)::double precision, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile_by(min_periods => 2, within => '4 days'::interval, at => samples.at, fraction => (0.25)::double precision, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile_by(int2)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile_by(samples.int2, (0.25)::double precision, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile_by(samples.int2, (0.25)::double precision, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile_by(min_periods => 2, within => '4 days'::interval, at => samples.at, fraction => (0.25)::double precision, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile_by(int4)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile_by(samples.int4, (0.25)::double precision, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile_by(samples.int4, (0.25)::double precision, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile_by(min_periods => 2, within => '4 days'::interval, at => samples.at, fraction => (0.25)::double precision, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile_by(int8)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile_by(samples.int8, (0.25)::double precision, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile_by(samples.int8, (0.25)::double precision, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile_by(min_periods => 2, within => '4 days'::interval, at => samples.at, fraction => (0.25)::double precision, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile_by(numeric)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile_by(samples."numeric", (0.25)::double precision, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile_by(samples."numeric", (0.25)::double precision, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile_by(min_periods => 2, within => '4 days'::interval, at => samples.at, fraction => (0.25)::double precision, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_quantile_by(record)/5" AS
 SELECT samples.n,
    wrangle.rolling_quantile_by(samples.record, (0.25)::double precision, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_quantile_by(samples.record, (0.25)::double precision, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_quantile_by(min_periods => 2, within => '4 days'::interval, at => samples.at, fraction => (0.25)::double precision, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop(samples.float4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop(samples.float4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop(min_periods => 2, following => 1, preceding => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop(samples.float8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop(samples.float8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop(min_periods => 2, following => 1, preceding => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop(samples.int2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop(samples.int2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop(min_periods => 2, following => 1, preceding => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop(samples.int4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop(samples.int4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop(min_periods => 2, following => 1, preceding => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop(samples.int8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop(samples.int8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop(min_periods => 2, following => 1, preceding => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop(samples."numeric", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop(samples."numeric", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop(min_periods => 2, following => 1, preceding => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop(samples.record, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop(samples.record, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop(min_periods => 2, following => 1, preceding => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop_by(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop_by(samples.float4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop_by(samples.float4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop_by(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop_by(samples.float8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop_by(samples.float8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop_by(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop_by(samples.int2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop_by(samples.int2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop_by(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop_by(samples.int4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop_by(samples.int4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop_by(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop_by(samples.int8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop_by(samples.int8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop_by(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop_by(samples."numeric", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop_by(samples."numeric", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_pop_by(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_pop_by(samples.record, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_pop_by(samples.record, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp(samples.float4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp(samples.float4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp(min_periods => 2, following => 1, preceding => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp(samples.float8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp(samples.float8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp(min_periods => 2, following => 1, preceding => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp(samples.int2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp(samples.int2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp(min_periods => 2, following => 1, preceding => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp(samples.int4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp(samples.int4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp(min_periods => 2, following => 1, preceding => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp(samples.int8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp(samples.int8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp(min_periods => 2, following => 1, preceding => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp(samples."numeric", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp(samples."numeric", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp(min_periods => 2, following => 1, preceding => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp(samples.record, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp(samples.record, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp(min_periods => 2, following => 1, preceding => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp_by(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp_by(samples.float4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp_by(samples.float4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp_by(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp_by(samples.float8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp_by(samples.float8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp_by(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp_by(samples.int2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp_by(samples.int2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp_by(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp_by(samples.int4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp_by(samples.int4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp_by(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp_by(samples.int8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp_by(samples.int8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp_by(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp_by(samples."numeric", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp_by(samples."numeric", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_stddev_samp_by(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_stddev_samp_by(samples.record, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_stddev_samp_by(samples.record, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_stddev_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples.float4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples.float4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples.float8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples.float8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples.int2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples.int2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples.int4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples.int4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples.int8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples.int8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(interval)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples."interval", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples."interval", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(money)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples.money, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples.money, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples."numeric", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples."numeric", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum(samples.record, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum(samples.record, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum(min_periods => 2, following => 1, preceding => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples.float4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples.float4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples.float8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples.float8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples.int2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples.int2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples.int4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples.int4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples.int8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples.int8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(interval)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples."interval", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples."interval", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."interval") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(money)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples.money, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples.money, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.money) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples."numeric", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples."numeric", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_sum_by(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_sum_by(samples.record, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_sum_by(samples.record, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_sum_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop(samples.float4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop(samples.float4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop(min_periods => 2, following => 1, preceding => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop(samples.float8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop(samples.float8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop(min_periods => 2, following => 1, preceding => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop(samples.int2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop(samples.int2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop(min_periods => 2, following => 1, preceding => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop(samples.int4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop(samples.int4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop(min_periods => 2, following => 1, preceding => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop(samples.int8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop(samples.int8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop(min_periods => 2, following => 1, preceding => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop(samples."numeric", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop(samples."numeric", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop(min_periods => 2, following => 1, preceding => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop(samples.record, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop(samples.record, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop(min_periods => 2, following => 1, preceding => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop_by(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop_by(samples.float4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop_by(samples.float4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop_by(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop_by(samples.float8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop_by(samples.float8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop_by(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop_by(samples.int2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop_by(samples.int2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop_by(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop_by(samples.int4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop_by(samples.int4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop_by(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop_by(samples.int8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop_by(samples.int8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop_by(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop_by(samples."numeric", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop_by(samples."numeric", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_pop_by(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_pop_by(samples.record, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_pop_by(samples.record, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_pop_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp(samples.float4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp(samples.float4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp(min_periods => 2, following => 1, preceding => 2, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp(samples.float8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp(samples.float8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp(min_periods => 2, following => 1, preceding => 2, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp(samples.int2, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp(samples.int2, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp(min_periods => 2, following => 1, preceding => 2, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp(samples.int4, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp(samples.int4, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp(min_periods => 2, following => 1, preceding => 2, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp(samples.int8, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp(samples.int8, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp(min_periods => 2, following => 1, preceding => 2, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp(samples."numeric", 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp(samples."numeric", 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp(min_periods => 2, following => 1, preceding => 2, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp(samples.record, 2) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp(samples.record, 2, 1, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp(min_periods => 2, following => 1, preceding => 2, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp_by(float4)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp_by(samples.float4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp_by(samples.float4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp_by(float8)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp_by(samples.float8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp_by(samples.float8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.float8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp_by(int2)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp_by(samples.int2, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp_by(samples.int2, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int2) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp_by(int4)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp_by(samples.int4, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp_by(samples.int4, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int4) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp_by(int8)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp_by(samples.int8, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp_by(samples.int8, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.int8) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp_by(numeric)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp_by(samples."numeric", samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp_by(samples."numeric", samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples."numeric") OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."rolling_var_samp_by(record)/4" AS
 SELECT samples.n,
    wrangle.rolling_var_samp_by(samples.record, samples.at, '4 days'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.rolling_var_samp_by(samples.record, samples.at, '4 days'::interval, 2) OVER (ORDER BY samples.n) AS positional,
    wrangle.rolling_var_samp_by(min_periods => 2, within => '4 days'::interval, at => samples.at, value => samples.record) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."row_security_table(regclass)/1" AS
 SELECT samples.n,
    wrangle.row_security_table('stored.guarded'::regclass) AS shortest,
    wrangle.row_security_table('stored.guarded'::regclass) AS positional,
    wrangle.row_security_table(relation => 'stored.guarded'::regclass) AS named
   FROM stored.samples;
CREATE VIEW stored."run_id(anyelement)/1" AS
 SELECT samples.n,
    wrangle.run_id(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.run_id(samples.mood) OVER (ORDER BY samples.n) AS positional,
    wrangle.run_id(value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."safe_divide(float8)/2" AS
 SELECT samples.n,
    wrangle.safe_divide(samples.float8, samples.float8) AS shortest,
    wrangle.safe_divide(samples.float8, samples.float8) AS positional,
    wrangle.safe_divide(b => samples.float8, a => samples.float8) AS named
   FROM stored.samples;
CREATE VIEW stored."safe_divide(interval)/2" AS
 SELECT samples.n,
    wrangle.safe_divide(samples."interval", samples.float8) AS shortest,
    wrangle.safe_divide(samples."interval", samples.float8) AS positional,
    wrangle.safe_divide(b => samples.float8, a => samples."interval") AS named
   FROM stored.samples;
CREATE VIEW stored."safe_divide(numeric)/2" AS
 SELECT samples.n,
    wrangle.safe_divide(samples."numeric", samples."numeric") AS shortest,
    wrangle.safe_divide(samples."numeric", samples."numeric") AS positional,
    wrangle.safe_divide(b => samples."numeric", a => samples."numeric") AS named
   FROM stored.samples;
CREATE VIEW stored."safe_mod(int8)/2" AS
 SELECT samples.n,
    wrangle.safe_mod(samples.int8, samples.int8) AS shortest,
    wrangle.safe_mod(samples.int8, samples.int8) AS positional,
    wrangle.safe_mod(b => samples.int8, a => samples.int8) AS named
   FROM stored.samples;
CREATE VIEW stored."safe_mod(numeric)/2" AS
 SELECT samples.n,
    wrangle.safe_mod(samples."numeric", samples."numeric") AS shortest,
    wrangle.safe_mod(samples."numeric", samples."numeric") AS positional,
    wrangle.safe_mod(b => samples."numeric", a => samples."numeric") AS named
   FROM stored.samples;
CREATE VIEW stored."safe_power(float8)/2" AS
 SELECT samples.n,
    wrangle.safe_power(samples.float8, (2)::double precision) AS shortest,
    wrangle.safe_power(samples.float8, (2)::double precision) AS positional,
    wrangle.safe_power(b => (2)::double precision, a => samples.float8) AS named
   FROM stored.samples;
CREATE VIEW stored."safe_power(numeric)/2" AS
 SELECT samples.n,
    wrangle.safe_power(samples."numeric", (2)::numeric) AS shortest,
    wrangle.safe_power(samples."numeric", (2)::numeric) AS positional,
    wrangle.safe_power(b => (2)::numeric, a => samples."numeric") AS named
   FROM stored.samples;
CREATE VIEW stored."safe_sqrt(float8)/1" AS
 SELECT samples.n,
    wrangle.safe_sqrt(samples.float8) AS shortest,
    wrangle.safe_sqrt(samples.float8) AS positional,
    wrangle.safe_sqrt(a => samples.float8) AS named
   FROM stored.samples;
CREATE VIEW stored."safe_sqrt(numeric)/1" AS
 SELECT samples.n,
    wrangle.safe_sqrt(samples."numeric") AS shortest,
    wrangle.safe_sqrt(samples."numeric") AS positional,
    wrangle.safe_sqrt(a => samples."numeric") AS named
   FROM stored.samples;
CREATE VIEW stored."session_id(anyelement)/3" AS
 SELECT samples.n,
    wrangle.session_id(samples.at, '1 day'::interval) OVER (ORDER BY samples.n) AS shortest,
    wrangle.session_id(samples.at, '1 day'::interval, '2 days'::interval) OVER (ORDER BY samples.n) AS positional,
    wrangle.session_id(max_length => '2 days'::interval, max_gap => '1 day'::interval, at => samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."spell_date(anyelement)/3" AS
 SELECT samples.n,
    wrangle.spell_date(samples.at, 'DD Mon YYYY'::text, 'Asia/Tokyo'::text) AS shortest,
    wrangle.spell_date(samples.at, 'DD Mon YYYY'::text, 'Asia/Tokyo'::text) AS positional,
    wrangle.spell_date(time_zone => 'Asia/Tokyo'::text, pattern => 'DD Mon YYYY'::text, at => samples.at) AS named
   FROM stored.samples;
CREATE VIEW stored."split_rows(text)/4" AS
 SELECT samples.n,
    wrangle.split_rows('a;"b;c"'::text, ';'::text, '"'::text, '\'::text) AS shortest,
    wrangle.split_rows('a;"b;c"'::text, ';'::text, '"'::text, '\'::text) AS positional,
    wrangle.split_rows(escape => '\'::text, quote => '"'::text, delimiter => ';'::text, file => 'a;"b;c"'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."split_text(text)/7" AS
 SELECT samples.n,
    wrangle.split_text(samples.text, 'DD Mon YYYY'::text, 2) AS shortest,
    wrangle.split_text(samples.text, 'DD Mon YYYY'::text, 2, '"'::text, ''::text, samples.bool, samples.bool) AS positional,
    wrangle.split_text(with_end => samples.bool, with_start => samples.bool, closer => ''::text, quote => '"'::text, most => 2, pattern => 'DD Mon YYYY'::text, value => samples.text) AS named
   FROM stored.samples;
CREATE VIEW stored."streak(anyelement)/1" AS
 SELECT samples.n,
    wrangle.streak(samples.mood) OVER (ORDER BY samples.n) AS shortest,
    wrangle.streak(samples.mood) OVER (ORDER BY samples.n) AS positional,
    wrangle.streak(value => samples.mood) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."text_to_bigint(text)/3" AS
 SELECT samples.n,
    wrangle.text_to_bigint('1,234'::text, '.'::text, 'c', 'n', samples.n) AS shortest,
    wrangle.text_to_bigint('1,234'::text, '.'::text, 'c', 'n', samples.n) AS positional,
    wrangle.text_to_bigint('1,234'::text, '.'::text, 'c', 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."text_to_boolean(text)/2" AS
 SELECT samples.n,
    wrangle.text_to_boolean((samples.bool)::text, 'c', 'n', samples.n) AS shortest,
    wrangle.text_to_boolean((samples.bool)::text, 'c', 'n', samples.n) AS positional,
    wrangle.text_to_boolean((samples.bool)::text, 'c', 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."text_to_date(text)/3" AS
 SELECT samples.n,
    wrangle.text_to_date('13/01/2024'::text, 'DD/MM/YYYY'::text, 'c', 'n', samples.n) AS shortest,
    wrangle.text_to_date('13/01/2024'::text, 'DD/MM/YYYY'::text, 'c', 'n', samples.n) AS positional,
    wrangle.text_to_date('13/01/2024'::text, 'DD/MM/YYYY'::text, 'c', 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."text_to_numeric(text)/3" AS
 SELECT samples.n,
    wrangle.text_to_numeric('1.234,5'::text, ','::text, 'c', 'n', samples.n) AS shortest,
    wrangle.text_to_numeric('1.234,5'::text, ','::text, 'c', 'n', samples.n) AS positional,
    wrangle.text_to_numeric('1.234,5'::text, ','::text, 'c', 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."text_to_timestamp(text)/3" AS
 SELECT samples.n,
    wrangle.text_to_timestamp('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS shortest,
    wrangle.text_to_timestamp('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS positional,
    wrangle.text_to_timestamp('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."text_to_timestamptz(text)/3" AS
 SELECT samples.n,
    wrangle.text_to_timestamptz('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS shortest,
    wrangle.text_to_timestamptz('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS positional,
    wrangle.text_to_timestamptz('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."text_to_zone(text)/3" AS
 SELECT samples.n,
    wrangle.text_to_zone('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS shortest,
    wrangle.text_to_zone('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS positional,
    wrangle.text_to_zone('13/01/2024 10:30 +02:00'::text, 'DD/MM/YYYY OF'::text, 'c', 'n', samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_avg(float4)/2" AS
 SELECT samples.n,
    wrangle.time_avg(samples.float4, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_avg(samples.float4, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_avg(samples.float4, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_avg(float8)/2" AS
 SELECT samples.n,
    wrangle.time_avg(samples.float8, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_avg(samples.float8, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_avg(samples.float8, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_avg(int2)/2" AS
 SELECT samples.n,
    wrangle.time_avg(samples.int2, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_avg(samples.int2, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_avg(samples.int2, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_avg(int4)/2" AS
 SELECT samples.n,
    wrangle.time_avg(samples.int4, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_avg(samples.int4, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_avg(samples.int4, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_avg(int8)/2" AS
 SELECT samples.n,
    wrangle.time_avg(samples.int8, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_avg(samples.int8, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_avg(samples.int8, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_avg(interval)/2" AS
 SELECT samples.n,
    wrangle.time_avg(samples."interval", samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_avg(samples."interval", samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_avg(samples."interval", samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_avg(numeric)/2" AS
 SELECT samples.n,
    wrangle.time_avg(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_avg(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_avg(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_integral(float4)/2" AS
 SELECT samples.n,
    wrangle.time_integral(samples.float4, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_integral(samples.float4, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_integral(samples.float4, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_integral(float8)/2" AS
 SELECT samples.n,
    wrangle.time_integral(samples.float8, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_integral(samples.float8, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_integral(samples.float8, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_integral(int2)/2" AS
 SELECT samples.n,
    wrangle.time_integral(samples.int2, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_integral(samples.int2, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_integral(samples.int2, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_integral(int4)/2" AS
 SELECT samples.n,
    wrangle.time_integral(samples.int4, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_integral(samples.int4, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_integral(samples.int4, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_integral(int8)/2" AS
 SELECT samples.n,
    wrangle.time_integral(samples.int8, samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_integral(samples.int8, samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_integral(samples.int8, samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."time_integral(numeric)/2" AS
 SELECT samples.n,
    wrangle.time_integral(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS shortest,
    wrangle.time_integral(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS positional,
    wrangle.time_integral(samples."numeric", samples.at) OVER (ORDER BY samples.n) AS named
   FROM stored.samples;
CREATE VIEW stored."typed(text)/3" AS
 SELECT wrangle.typed('stored.kpi_text'::text) AS shortest_query,
    wrangle.typed('stored.kpi_text'::text, 'visits numeric'::text, '?'::text) AS positional_query,
    wrangle.typed(blanks => '?'::text, types => 'visits numeric'::text, source => 'stored.kpi_text'::text) AS named_query;
CREATE VIEW stored."unqualified_relation(text)/1" AS
 SELECT samples.n,
    wrangle.unqualified_relation('TABLE t'::text) AS shortest,
    wrangle.unqualified_relation('TABLE t'::text) AS positional,
    wrangle.unqualified_relation(query => 'TABLE t'::text) AS named
   FROM stored.samples;
CREATE VIEW stored."use_engine()/0" AS
 SELECT samples.n,
    wrangle.use_engine() AS shortest,
    wrangle.use_engine() AS positional,
    wrangle.use_engine() AS named
   FROM stored.samples;
CREATE VIEW stored.view_asof_join AS
 SELECT matched.id,
    matched.date,
    matched.revenue,
    matched.visits,
    matched.before
   FROM ( SELECT both_sides.id,
            both_sides.date,
            both_sides.revenue,
            both_sides.visits,
            wrangle.asof_value(both_sides.value_1, both_sides.at, both_sides.is_source, 'backward'::text, true, '1 mon'::interval, 'UTC'::text) OVER w AS before,
            both_sides.is_source
           FROM ( SELECT kpi.id,
                    kpi.date,
                    kpi.revenue,
                    kpi.visits,
                    timezone('UTC'::text, (kpi.date)::timestamp without time zone) AS at,
                    true AS is_source,
                    NULL::double precision AS value_1,
                    NULL::oid AS tie,
                    NULL::tid AS tie_1
                   FROM stored.kpi
                UNION ALL
                 SELECT kpi_parts.id,
                    NULL::date AS date,
                    NULL::numeric(10,2) AS "numeric",
                    NULL::integer AS int4,
                    kpi_parts.at,
                    false,
                    kpi_parts.revenue,
                    kpi_parts.tableoid,
                    kpi_parts.ctid
                   FROM stored.kpi_parts
                  WHERE (kpi_parts.id IS NOT NULL)) both_sides
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY both_sides.id ORDER BY both_sides.at, both_sides.is_source, both_sides.tie, both_sides.tie_1)) matched
  WHERE matched.is_source;
CREATE VIEW stored.view_asof_join_text AS
 SELECT matched.id,
    matched.date,
    matched.revenue,
    matched.visits,
    matched.next
   FROM ( SELECT both_sides.id,
            both_sides.date,
            both_sides.revenue,
            both_sides.visits,
            wrangle.asof_value(both_sides.value_1, both_sides.at, both_sides.is_source, 'forward'::text, false, NULL::interval, NULL::text, both_sides.id) OVER w AS next,
            both_sides.is_source
           FROM ( SELECT kpi_text.id,
                    kpi_text.date,
                    kpi_text.revenue,
                    kpi_text.visits,
                    wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date', 'id', kpi_text.id) AS at,
                    true AS is_source,
                    NULL::text AS value_1
                   FROM stored.kpi_text
                UNION ALL
                 SELECT source.id,
                    NULL::text AS text,
                    NULL::text AS text,
                    NULL::text AS text,
                    wrangle.text_to_date(source.date, 'YYYY-MM-DD'::text, 'date', 'id', source.id) AS text_to_date,
                    false,
                    source.visits
                   FROM ( SELECT kpi_text.id,
                            kpi_text.date,
                            kpi_text.revenue,
                            kpi_text.visits
                           FROM stored.kpi_text) source
                  WHERE (source.id IS NOT NULL)) both_sides
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY both_sides.id ORDER BY both_sides.at, both_sides.is_source)) matched
  WHERE matched.is_source;
CREATE VIEW stored.view_delta_kpi AS
 SELECT kpi.id,
    kpi.date,
    kpi.revenue,
    kpi.visits,
    wrangle.check_date(round(wrangle.delta(kpi.revenue) OVER w, 1), (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS delta_revenue,
    wrangle.check_date(wrangle.delta(kpi.visits) OVER w, (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS delta_visits,
    wrangle.check_date(round(wrangle.pct_change(kpi.revenue) OVER w, 3), (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS pct_revenue,
    wrangle.check_date(round(wrangle.pct_change(kpi.visits) OVER w, 3), (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS pct_visits
   FROM stored.kpi
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY kpi.id ORDER BY kpi.date)
  ORDER BY kpi.id, kpi.date;
CREATE VIEW stored.view_delta_kpi_back AS
 SELECT kpi.id,
    kpi.date,
    kpi.revenue,
    kpi.visits,
    wrangle.check_period(wrangle.delta_back(kpi.revenue, kpi.date, 'month'::text, NULL::text, '2 mons'::interval) OVER w, LEAST(wrangle.delta(wrangle.period_number(kpi.date, 'month'::text, NULL::text)) OVER w, (1)::bigint), 'month'::text, 'date', kpi.date, 'id', kpi.id) AS delta_revenue_2,
    wrangle.check_period(wrangle.delta_back(kpi.visits, kpi.date, 'month'::text, NULL::text, '2 mons'::interval) OVER w, LEAST(wrangle.delta(wrangle.period_number(kpi.date, 'month'::text, NULL::text)) OVER w, (1)::bigint), 'month'::text, 'date', kpi.date, 'id', kpi.id) AS delta_visits_2,
    wrangle.check_period(wrangle.pct_change_back(kpi.revenue, kpi.date, 'month'::text, NULL::text, '2 mons'::interval) OVER w, LEAST(wrangle.delta(wrangle.period_number(kpi.date, 'month'::text, NULL::text)) OVER w, (1)::bigint), 'month'::text, 'date', kpi.date, 'id', kpi.id) AS pct_revenue_2,
    wrangle.check_period(wrangle.pct_change_back(kpi.visits, kpi.date, 'month'::text, NULL::text, '2 mons'::interval) OVER w, LEAST(wrangle.delta(wrangle.period_number(kpi.date, 'month'::text, NULL::text)) OVER w, (1)::bigint), 'month'::text, 'date', kpi.date, 'id', kpi.id) AS pct_visits_2
   FROM stored.kpi
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY kpi.id ORDER BY kpi.date)
  ORDER BY kpi.id, kpi.date;
CREATE VIEW stored.view_delta_kpi_text AS
 SELECT kpi_text.id,
    kpi_text.date,
    kpi_text.revenue,
    kpi_text.visits,
    wrangle.check_period(wrangle.delta(wrangle.text_to_numeric(kpi_text.revenue, '.'::text, 'revenue', 'id', kpi_text.id)) OVER w, wrangle.delta(wrangle.period_number(wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date', 'id', kpi_text.id), 'month'::text, NULL::text)) OVER w, 'month'::text, 'date', kpi_text.date, 'id', kpi_text.id) AS delta_revenue
   FROM stored.kpi_text
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY kpi_text.id ORDER BY (wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date', 'id', kpi_text.id)))
  ORDER BY kpi_text.id, (wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date', 'id', kpi_text.id));
CREATE VIEW stored.view_delta_kpi_zone AS
 SELECT kpi_parts.id,
    kpi_parts.at,
    kpi_parts.revenue,
    wrangle.check_period(wrangle.delta(kpi_parts.revenue) OVER w, wrangle.delta(wrangle.period_number(kpi_parts.at, 'day'::text, 'Asia/Tokyo'::text)) OVER w, 'day'::text, 'at', kpi_parts.at, 'id', kpi_parts.id) AS delta_revenue
   FROM stored.kpi_parts
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY kpi_parts.id ORDER BY kpi_parts.at)
  ORDER BY kpi_parts.id, kpi_parts.at;
CREATE VIEW stored.view_fill_gaps AS
 SELECT kpi.id,
    kpi.date,
        CASE
            WHEN (kpi.added IS NULL) THEN kpi.revenue
            ELSE (0)::numeric(10,2)
        END AS revenue,
        CASE
            WHEN (kpi.added IS NULL) THEN kpi.visits
            ELSE NULL::integer
        END AS visits
   FROM ( SELECT repeated.id,
            COALESCE(repeated.added, repeated.date) AS date,
            repeated.revenue,
            repeated.visits,
            repeated.added
           FROM ( SELECT kpi_1.id,
                    kpi_1.date,
                    kpi_1.revenue,
                    kpi_1.visits,
                    wrangle.gap_dates(kpi_1.date, wrangle.next_value(kpi_1.date) OVER ordered, max(kpi_1.date) OVER whole, row_number() OVER ordered, count(*) OVER whole, NULL::date, '2024-04-01'::date, 'month'::text, NULL::text, wrangle.prev_value(kpi_1.date) OVER ordered, 'date', kpi_1.date, 'id', kpi_1.id) AS added
                   FROM stored.kpi kpi_1
                  WHERE wrangle.use_engine()
                  WINDOW ordered AS (PARTITION BY kpi_1.id ORDER BY kpi_1.date), whole AS (PARTITION BY kpi_1.id)) repeated) kpi
  WHERE wrangle.use_engine()
  ORDER BY kpi.id, kpi.date;
CREATE VIEW stored.view_fill_gaps_neighbours AS
 SELECT kpi.id,
    kpi.date,
        CASE
            WHEN (kpi.added IS NULL) THEN kpi.revenue
            ELSE (kpi.linear_1)::numeric(10,2)
        END AS revenue,
        CASE
            WHEN (kpi.added IS NULL) THEN kpi.visits
            ELSE kpi.next_2
        END AS visits
   FROM ( SELECT kpi_1.id,
            kpi_1.date,
            kpi_1.revenue,
            kpi_1.visits,
            kpi_1.added,
            trim_scale(wrangle.interpolate(
                CASE
                    WHEN ((kpi_1.added IS NULL) AND (kpi_1.date IS NOT NULL)) THEN kpi_1.revenue
                    ELSE NULL::numeric
                END, COALESCE(kpi_1.date, 'infinity'::date)) OVER neighbours) AS linear_1,
            wrangle.fill_backward(
                CASE
                    WHEN ((kpi_1.added IS NULL) AND (kpi_1.date IS NOT NULL)) THEN kpi_1.visits
                    ELSE NULL::integer
                END) OVER neighbours AS next_2
           FROM ( SELECT repeated.id,
                    COALESCE(repeated.added, repeated.date) AS date,
                    repeated.revenue,
                    repeated.visits,
                    repeated.added
                   FROM ( SELECT kpi_2.id,
                            kpi_2.date,
                            kpi_2.revenue,
                            kpi_2.visits,
                            wrangle.gap_dates(kpi_2.date, wrangle.next_value(kpi_2.date) OVER ordered, max(kpi_2.date) OVER whole, row_number() OVER ordered, count(*) OVER whole, NULL::date, NULL::date, '2 weeks from 2000-01-02'::text, NULL::text, wrangle.prev_value(kpi_2.date) OVER ordered, 'date', kpi_2.date, 'id', kpi_2.id) AS added
                           FROM stored.kpi kpi_2
                          WHERE wrangle.use_engine()
                          WINDOW ordered AS (PARTITION BY kpi_2.id ORDER BY kpi_2.date), whole AS (PARTITION BY kpi_2.id)) repeated) kpi_1
          WHERE wrangle.use_engine()
          WINDOW neighbours AS (PARTITION BY kpi_1.id ORDER BY COALESCE(kpi_1.date, 'infinity'::date))) kpi
  WHERE wrangle.use_engine()
  ORDER BY kpi.id, kpi.date;
CREATE VIEW stored.view_fill_gaps_text AS
 SELECT
        CASE
            WHEN (kpi_text.added IS NULL) THEN kpi_text.id
            ELSE NULL::text
        END AS id,
    kpi_text.date,
        CASE
            WHEN (kpi_text.added IS NULL) THEN kpi_text.revenue
            ELSE NULL::text
        END AS revenue,
        CASE
            WHEN (kpi_text.added IS NULL) THEN kpi_text.visits
            ELSE NULL::text
        END AS visits
   FROM ( SELECT repeated.id,
            COALESCE(wrangle.spell_date(repeated.added, 'YYYY-MM-DD'::text, 'UTC'::text), repeated.date) AS date,
            repeated.revenue,
            repeated.visits,
            repeated.added
           FROM ( SELECT marked.id,
                    marked.date,
                    marked.revenue,
                    marked.visits,
                    wrangle.gap_dates(wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date'), wrangle.next_value(wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date')) OVER ordered, max(wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date')) OVER whole, row_number() OVER ordered, count(*) OVER whole, '2023-12-01'::date, '2024-05-01'::date, 'month'::text, NULL::text, wrangle.prev_value(wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date')) OVER ordered, 'date', marked.date) AS added,
                    marked.present
                   FROM (( SELECT kpi_text_1.id,
                            kpi_text_1.date,
                            kpi_text_1.revenue,
                            kpi_text_1.visits,
                            true AS present
                           FROM stored.kpi_text kpi_text_1) marked
                     RIGHT JOIN ( SELECT) one_row ON (true))
                  WHERE wrangle.use_engine()
                  WINDOW ordered AS (ORDER BY (wrangle.text_to_date(marked.date, 'YYYY-MM-DD'::text, 'date'))), whole AS ()) repeated
          WHERE (repeated.present OR (repeated.added IS NOT NULL))) kpi_text
  WHERE wrangle.use_engine()
  ORDER BY (wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date'));
CREATE VIEW stored.view_fill_gaps_zone AS
 SELECT kpi_parts.id,
    kpi_parts.at,
        CASE
            WHEN (kpi_parts.added IS NULL) THEN kpi_parts.revenue
            ELSE NULL::double precision
        END AS revenue
   FROM ( SELECT repeated.id,
            COALESCE(repeated.added, repeated.at) AS at,
            repeated.revenue,
            repeated.added
           FROM ( SELECT kpi_parts_1.id,
                    kpi_parts_1.at,
                    kpi_parts_1.revenue,
                    wrangle.gap_dates(kpi_parts_1.at, wrangle.next_value(kpi_parts_1.at) OVER ordered, max(kpi_parts_1.at) OVER whole, row_number() OVER ordered, count(*) OVER whole, NULL::timestamp with time zone, NULL::timestamp with time zone, 'month'::text, 'Asia/Tokyo'::text, wrangle.prev_value(kpi_parts_1.at) OVER ordered, 'at', kpi_parts_1.at, 'id', kpi_parts_1.id) AS added
                   FROM stored.kpi_parts kpi_parts_1
                  WHERE wrangle.use_engine()
                  WINDOW ordered AS (PARTITION BY kpi_parts_1.id ORDER BY kpi_parts_1.at), whole AS (PARTITION BY kpi_parts_1.id)) repeated) kpi_parts
  WHERE wrangle.use_engine()
  ORDER BY kpi_parts.id, kpi_parts.at;
CREATE VIEW stored.view_guarded WITH (security_invoker='true') AS
 SELECT guarded.id,
    guarded.date,
    guarded.revenue,
    guarded.visits,
    wrangle.check_date(wrangle.delta(guarded.revenue) OVER w, (guarded.date = wrangle.prev_value(guarded.date) OVER w), 'date', guarded.date, 'id', guarded.id) AS delta_revenue,
    wrangle.check_date(wrangle.delta(guarded.visits) OVER w, (guarded.date = wrangle.prev_value(guarded.date) OVER w), 'date', guarded.date, 'id', guarded.id) AS delta_visits
   FROM stored.guarded
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY guarded.id ORDER BY guarded.date)
  ORDER BY guarded.id, guarded.date;
CREATE VIEW stored.view_keep AS
 SELECT source.id,
    source.date,
    source.revenue,
    source.visits,
    source.delta_revenue,
    source.delta_visits
   FROM ( SELECT kpi.id,
            kpi.date,
            kpi.revenue,
            kpi.visits,
            wrangle.check_date(wrangle.delta(kpi.revenue) OVER w, (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS delta_revenue,
            wrangle.check_date(wrangle.delta(kpi.visits) OVER w, (kpi.date = wrangle.prev_value(kpi.date) OVER w), 'date', kpi.date, 'id', kpi.id) AS delta_visits
           FROM stored.kpi
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY kpi.id ORDER BY kpi.date)
          ORDER BY kpi.id, kpi.date) source
  WHERE ((
        CASE
            WHEN (source.id = 'a\b'::text) THEN NULL::text
            ELSE source.id
        END = 'north'::text) AND (source.date > '2024-02-01'::date));
CREATE VIEW stored.view_order_by AS
 SELECT kpi_text.id,
    kpi_text.date,
    kpi_text.revenue,
    kpi_text.visits
   FROM stored.kpi_text
  WHERE wrangle.use_engine()
  ORDER BY (wrangle.text_to_numeric(kpi_text.visits, '. or ,'::text, 'visits')) DESC, kpi_text.ctid;
CREATE VIEW stored.view_partition AS
 SELECT kpi.id,
    kpi.date,
    sum(kpi.revenue) OVER framed AS revenue,
    kpi.visits,
    count(*) FILTER (WHERE (kpi.visits > 5)) OVER framed AS count,
    avg(kpi.visits) OVER framed AS avg,
    min(kpi.visits) OVER framed AS min,
    max(kpi.visits) OVER framed AS max,
    row_number() OVER ordered AS row_number,
    rank() OVER ranked AS rank,
    dense_rank() OVER ranked AS dense_rank,
    percent_rank() OVER ranked AS percent_rank,
    cume_dist() OVER ranked AS cum_dist,
    ntile(2) OVER ordered AS ntile,
    wrangle.prev_value(kpi.visits, k => 2) OVER ordered AS prev
   FROM stored.kpi
  WHERE wrangle.use_engine()
  WINDOW framed AS (PARTITION BY kpi.id ORDER BY kpi.visits DESC NULLS LAST, kpi.date ROWS BETWEEN 1 PRECEDING AND CURRENT ROW), ordered AS (PARTITION BY kpi.id ORDER BY kpi.visits DESC NULLS LAST, kpi.date), ranked AS (PARTITION BY kpi.id ORDER BY kpi.visits DESC NULLS LAST);
CREATE VIEW stored.view_partition_expression AS
 SELECT kpi.id,
    kpi.date,
    kpi.revenue,
    kpi.visits,
    ((kpi.visits)::numeric / (
        CASE
            WHEN (kpi.sum_1 = '0'::bigint) THEN NULL::bigint
            ELSE kpi.sum_1
        END)::numeric) AS share
   FROM ( SELECT kpi_1.id,
            kpi_1.date,
            kpi_1.revenue,
            kpi_1.visits,
            sum(kpi_1.visits) OVER framed AS sum_1
           FROM stored.kpi kpi_1
          WHERE wrangle.use_engine()
          WINDOW framed AS (PARTITION BY kpi_1.id ORDER BY kpi_1.date ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)) kpi;
CREATE VIEW stored.view_partition_parts AS
 SELECT kpi_parts.id,
    kpi_parts.at,
    kpi_parts.revenue,
    row_number() OVER ordered AS row_number
   FROM stored.kpi_parts
  WHERE wrangle.use_engine()
  WINDOW ordered AS (ORDER BY kpi_parts.at, kpi_parts.tableoid, kpi_parts.ctid);
CREATE VIEW stored.view_partition_text AS
 SELECT kpi_text.id,
    kpi_text.date,
    kpi_text.revenue,
    kpi_text.visits,
    wrangle.next_value(kpi_text.revenue) OVER ordered AS next,
    wrangle.rolling_max(wrangle.text_to_numeric(kpi_text.revenue, '.'::text, 'revenue'), 1) OVER ordered AS rolling_max
   FROM stored.kpi_text
  WHERE wrangle.use_engine()
  WINDOW ordered AS (ORDER BY (wrangle.text_to_date(kpi_text.date, 'YYYY-MM-DD'::text, 'date')), kpi_text.ctid);
CREATE VIEW stored.view_recipe AS
 WITH stage_1 AS (
         SELECT kpi_text.id,
            kpi_text.ctid AS tie_break,
            wrangle.read_number(kpi_text.revenue, 'revenue'::text) AS revenue_2,
            wrangle.read_integer(kpi_text.visits, 'visits'::text) AS visits_2,
            wrangle.read_datetime(kpi_text.date, 'date'::text) AS date_2
           FROM stored.kpi_text
        ), stage_2 AS (
         SELECT stage_1.id,
            stage_1.tie_break,
            stage_1.revenue_2,
            stage_1.visits_2,
            stage_1.date_2,
            wrangle.date_difference(stage_1.date_2, (stage_1.date_2 + ((1)::double precision * '1 mon'::interval)), 'day'::text) AS days,
            wrangle.prev_value(stage_1.revenue_2, 1) OVER w AS "window",
            wrangle.rolling_avg(stage_1.visits_2, 1, 0) OVER w AS window1,
            wrangle.fill_forward(stage_1.visits_2) OVER w AS window2
           FROM stage_1
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY stage_1.id ORDER BY stage_1.date_2, stage_1.tie_break)
        )
 SELECT stage_2.id,
    stage_2.date_2 AS date,
    stage_2.days,
    stage_2.revenue_2 AS revenue,
    stage_2.visits_2 AS visits,
    stage_2."window",
        CASE
            WHEN (stage_2."window" IS NULL) THEN (0)::numeric
            ELSE wrangle.safe_divide(stage_2.revenue_2, stage_2."window")
        END AS ratio,
    stage_2.window1,
    stage_2.window2
   FROM stage_2
  WHERE wrangle.use_engine()
  ORDER BY stage_2.revenue_2 DESC, stage_2.tie_break;
CREATE VIEW stored.view_recipe_cells AS
 WITH stage_1 AS (
         SELECT kpi.id,
            kpi.date,
            kpi.revenue,
            kpi.visits,
            wrangle.next_value(kpi.visits, 1) OVER w AS "window",
            ((wrangle.next(kpi.visits, 1) OVER w).missing IS TRUE) AS window_is_missing
           FROM stored.kpi
          WHERE wrangle.use_engine()
          WINDOW w AS (PARTITION BY kpi.id ORDER BY kpi.date, kpi.id)
        )
 SELECT stage_1.id,
    stage_1.date,
    stage_1.revenue,
    stage_1.visits,
        CASE
            WHEN stage_1.window_is_missing THEN ROW(NULL::integer, true)::wrangle.cell_int4
            WHEN (stage_1."window" IS NOT NULL) THEN ROW(stage_1."window", false)::wrangle.cell_int4
            ELSE NULL::wrangle.cell_int4
        END AS "window"
   FROM stage_1;
CREATE VIEW stored.view_recipe_pivot AS
 WITH stage_1 AS (
         SELECT kpi.id,
            kpi.date,
            kpi.revenue
           FROM stored.kpi
        )
 SELECT grouped.date,
    grouped.sum_revenue_north,
    grouped.sum_revenue_south
   FROM ( SELECT stage_1.date,
            sum(stage_1.revenue) FILTER (WHERE (stage_1.id = 'north'::text)) AS sum_revenue_north,
            sum(stage_1.revenue) FILTER (WHERE (stage_1.id = 'south'::text)) AS sum_revenue_south
           FROM stage_1
          WHERE wrangle.use_engine()
          GROUP BY stage_1.date
         HAVING wrangle.check_pivot(min(array_to_string(ARRAY[stage_1.id], '_'::text, ''::text)) FILTER (WHERE ((stage_1.id = ANY (ARRAY['north'::text, 'south'::text])) IS NOT TRUE)), 'id'::text)) grouped;
CREATE VIEW stored.view_resample AS
 SELECT kpi_parts.id,
    kpi_parts.at,
        CASE
            WHEN (kpi_parts.added IS NULL) THEN kpi_parts.last
            ELSE kpi_parts.previous_1
        END AS last,
    kpi_parts.time_avg,
    kpi_parts.increase,
    kpi_parts.mean
   FROM ( SELECT kpi_parts_1.id,
            kpi_parts_1.at,
            kpi_parts_1.last,
            kpi_parts_1.time_avg,
            kpi_parts_1.increase,
            kpi_parts_1.mean,
            kpi_parts_1.added,
            wrangle.fill_forward_by(
                CASE
                    WHEN ((kpi_parts_1.added IS NULL) AND (kpi_parts_1.at IS NOT NULL)) THEN kpi_parts_1.last
                    ELSE NULL::double precision
                END, timezone('Asia/Tokyo'::text, wrangle.period_start(COALESCE(kpi_parts_1.at, 'infinity'::timestamp with time zone), '10 days'::text, NULL::unknown, 'Asia/Tokyo'::text)), '20 days'::interval) OVER neighbours AS previous_1
           FROM ( SELECT kpi_parts_2.id,
                    kpi_parts_2.at,
                    kpi_parts_2.last_1 AS last,
                    kpi_parts_2.carried_1 AS time_avg,
                    kpi_parts_2.increase_6 AS increase,
                    (kpi_parts_2.sum_7 / (
                        CASE
                            WHEN (kpi_parts_2.count_8 = '0'::bigint) THEN NULL::bigint
                            ELSE kpi_parts_2.count_8
                        END)::double precision) AS mean,
                    kpi_parts_2.added
                   FROM ( SELECT kpi_parts_3.id,
                            kpi_parts_3.at,
                            kpi_parts_3.last_1,
                            kpi_parts_3.integral_2,
                            kpi_parts_3.held_3,
                            kpi_parts_3.min_4,
                            kpi_parts_3.max_5,
                            kpi_parts_3.increase_6,
                            kpi_parts_3.sum_7,
                            kpi_parts_3.count_8,
                            kpi_parts_3.added,
                            wrangle.period_average(wrangle.last(kpi_parts_3.held_3, kpi_parts_3.at) OVER earlier, kpi_parts_3.integral_2, kpi_parts_3.held_3, kpi_parts_3.min_4, kpi_parts_3.max_5, kpi_parts_3.at, wrangle.period_end(kpi_parts_3.at, '10 days'::text, 'Asia/Tokyo'::text)) AS carried_1
                           FROM ( SELECT repeated.id,
                                    COALESCE(repeated.added, repeated.at) AS at,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.last_1
 ELSE NULL::double precision
END AS last_1,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.integral_2
 ELSE NULL::double precision
END AS integral_2,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.held_3
 ELSE NULL::double precision
END AS held_3,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.min_4
 ELSE NULL::timestamp with time zone
END AS min_4,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.max_5
 ELSE NULL::timestamp with time zone
END AS max_5,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.increase_6
 ELSE NULL::double precision
END AS increase_6,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.sum_7
 ELSE NULL::double precision
END AS sum_7,
CASE
 WHEN (repeated.added IS NULL) THEN repeated.count_8
 ELSE (0)::bigint
END AS count_8,
                                    repeated.added
                                   FROM ( SELECT kpi_parts_4.id,
    kpi_parts_4.at,
    kpi_parts_4.last_1,
    kpi_parts_4.integral_2,
    kpi_parts_4.held_3,
    kpi_parts_4.min_4,
    kpi_parts_4.max_5,
    kpi_parts_4.increase_6,
    kpi_parts_4.sum_7,
    kpi_parts_4.count_8,
    wrangle.empty_periods(kpi_parts_4.at, wrangle.next_value(kpi_parts_4.at) OVER ordered, max(kpi_parts_4.at) OVER whole, row_number() OVER ordered, count(*) OVER whole, NULL::timestamp with time zone, NULL::timestamp with time zone, '10 days'::text, 'Asia/Tokyo'::text, 'at', kpi_parts_4.at, 'id', kpi_parts_4.id) AS added
   FROM ( SELECT kpi_parts_5.id,
      wrangle.period_start(kpi_parts_5.at, '10 days'::text, NULL::unknown, 'Asia/Tokyo'::text) AS at,
      wrangle.last(kpi_parts_5.revenue, kpi_parts_5.at) AS last_1,
      wrangle.time_integral(kpi_parts_5.revenue, kpi_parts_5.at) AS integral_2,
      wrangle.last(kpi_parts_5.revenue, kpi_parts_5.at) AS held_3,
      min(kpi_parts_5.at) FILTER (WHERE (kpi_parts_5.revenue IS NOT NULL)) AS min_4,
      max(kpi_parts_5.at) FILTER (WHERE (kpi_parts_5.revenue IS NOT NULL)) AS max_5,
      sum(kpi_parts_5.rise_1) FILTER (WHERE (kpi_parts_5.at IS NOT NULL)) AS increase_6,
      sum(kpi_parts_5.revenue) AS sum_7,
      count(*) AS count_8
     FROM ( SELECT kpi_parts_6.id,
        kpi_parts_6.at,
        kpi_parts_6.revenue,
        wrangle.increase(kpi_parts_6.revenue) OVER counter_1 AS rise_1
       FROM stored.kpi_parts kpi_parts_6
      WHERE wrangle.use_engine()
      WINDOW counter_1 AS (PARTITION BY kpi_parts_6.id, (kpi_parts_6.revenue IS NULL) ORDER BY kpi_parts_6.at, kpi_parts_6.revenue)) kpi_parts_5
    WHERE wrangle.use_engine()
    GROUP BY kpi_parts_5.id, (wrangle.period_start(kpi_parts_5.at, '10 days'::text, NULL::unknown, 'Asia/Tokyo'::text))) kpi_parts_4
  WHERE wrangle.use_engine()
  WINDOW ordered AS (PARTITION BY kpi_parts_4.id ORDER BY kpi_parts_4.at), whole AS (PARTITION BY kpi_parts_4.id)) repeated) kpi_parts_3
                          WHERE wrangle.use_engine()
                          WINDOW earlier AS (PARTITION BY kpi_parts_3.id ORDER BY kpi_parts_3.at ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)) kpi_parts_2) kpi_parts_1
          WHERE wrangle.use_engine()
          WINDOW neighbours AS (PARTITION BY kpi_parts_1.id ORDER BY COALESCE(kpi_parts_1.at, 'infinity'::timestamp with time zone))) kpi_parts
  WHERE (wrangle.use_engine() AND ((kpi_parts.at IS NOT NULL) OR (wrangle.clean_text(kpi_parts.id) IS NOT NULL)))
  ORDER BY kpi_parts.id, kpi_parts.at;
CREATE VIEW stored.view_typed AS
 SELECT wrangle.clean_text(kpi_text.id) AS id,
    wrangle.text_to_date(wrangle.null_if_marker(kpi_text.date, ARRAY['?'::text]), 'YYYY-MM-DD'::text, 'date') AS date,
    wrangle.text_to_numeric(wrangle.null_if_marker(kpi_text.revenue, ARRAY['?'::text]), '. no codes'::text, 'revenue') AS revenue,
    wrangle.text_to_bigint(wrangle.null_if_marker(kpi_text.visits, ARRAY['?'::text]), '. or , no codes'::text, 'visits') AS visits
   FROM stored.kpi_text
  WHERE ((wrangle.clean_text(kpi_text.id) IS NOT NULL) OR (wrangle.null_if_marker(kpi_text.date, ARRAY['?'::text]) IS NOT NULL) OR (wrangle.null_if_marker(kpi_text.revenue, ARRAY['?'::text]) IS NOT NULL) OR (wrangle.null_if_marker(kpi_text.visits, ARRAY['?'::text]) IS NOT NULL));
CREATE VIEW stored."widen_bound(anyelement)/2" AS
 SELECT samples.n,
    wrangle.widen_bound(samples.at, '-2 days'::interval) AS shortest,
    wrangle.widen_bound(samples.at, '-2 days'::interval) AS positional,
    wrangle.widen_bound(distance => '-2 days'::interval, at => samples.at) AS named
   FROM stored.samples;
ALTER TABLE ONLY kept.sales ATTACH PARTITION kept.sales_2023 FOR VALUES FROM (MINVALUE) TO ('2024-01-01');
ALTER TABLE ONLY kept.sales ATTACH PARTITION kept.sales_2024 FOR VALUES FROM ('2024-01-01') TO (MAXVALUE);
ALTER TABLE ONLY stored.kpi_parts ATTACH PARTITION stored.kpi_north FOR VALUES IN ('north');
ALTER TABLE ONLY stored.kpi_parts ATTACH PARTITION stored.kpi_south DEFAULT;
COPY audit.corrected (name, rows) FROM stdin;
\.
COPY audit.recorded (name, columns, calls, rows) FROM stdin;
samples	n bigint, at date, bool boolean, int2 smallint, int4 integer, int8 bigint, float8 double precision, float4 real, numeric numeric, money money, text text, date date, time time without time zone, timestamp timestamp without time zone, timestamptz timestamp with time zone, interval interval, uuid uuid, jsonb jsonb, char "char", mood stored.mood, record wrangle.cell_int4	\N	(1,2024-01-01,f,1,1,1000000000000000001,0.25,0.125,1.10,$1.00,"é""\\\\,",2024-02-28,10:00:01,"2024-03-02 01:00:00","2024-03-02 01:00:00+00","1 mon -02:00:00",c4ca4238-a0b9-2382-0dcc-509a6f75849b,1,a,fair,"(1,f)") (2,2024-01-02,t,4,4,4000000000000000004,1,0.5,4.40,$4.00,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,",2024-03-02,10:00:04,"2024-03-05 04:00:00","2024-03-05 04:00:00+00","4 mons -08:00:00",a87ff679-a2f3-e71d-9181-a67b7542122c,4,d,fair,"(1,f)") (3,2024-01-03,,,,,,,,,,,,,,,,,,,"(1,f)") (4,2024-01-05,f,2,2,2000000000000000002,0.5,0.25,2.20,$2.00,"é""\\\\,é""\\\\,",2024-02-29,10:00:02,"2024-03-03 02:00:00","2024-03-03 02:00:00+00","2 mons -04:00:00",c81e728d-9d4c-2f63-6f06-7f89cc14862c,2,b,high,"(1,f)") (5,2024-01-06,t,7,7,7000000000000000007,1.75,0.875,7.70,$7.00,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,",2024-03-05,10:00:07,"2024-03-08 07:00:00","2024-03-08 07:00:00+00","7 mons -14:00:00",8f14e45f-ceea-167a-5a36-dedd4bea2543,7,g,fair,"(1,f)")
kpi	id text, date date, revenue numeric(10,2), visits integer	\N	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
kpi_text	id text, date text, revenue text, visits text	\N	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
kpi_north	id text, at timestamp with time zone, revenue double precision	\N	(north,"2024-01-31 23:30:00+00",100) (north,"2024-02-29 23:30:00+00",120.5) (north,"2024-04-30 23:30:00+00",90)
kpi_south	id text, at timestamp with time zone, revenue double precision	\N	(south,"2024-01-31 23:30:00+00",80) (south,"2024-02-01 23:30:00+00",60)
guarded	id text, date date, revenue numeric(10,2), visits integer	\N	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
cells	n bigint, cell_bool wrangle.cell_bool, cell_date wrangle.cell_date, cell_float4 wrangle.cell_float4, cell_float8 wrangle.cell_float8, cell_int2 wrangle.cell_int2, cell_int4 wrangle.cell_int4, cell_int8 wrangle.cell_int8, cell_interval wrangle.cell_interval, cell_jsonb wrangle.cell_jsonb, cell_money wrangle.cell_money, cell_numeric wrangle.cell_numeric, cell_text wrangle.cell_text, cell_time wrangle.cell_time, cell_timestamp wrangle.cell_timestamp, cell_timestamptz wrangle.cell_timestamptz, cell_uuid wrangle.cell_uuid	\N	(1,,,,,,,,,,,,,,,,) (2,"(f,f)","(2024-02-28,f)","(0.125,f)","(0.25,f)","(1,f)","(1,f)","(1000000000000000001,f)","(""1 mon -02:00:00"",f)","(1,f)","($1.00,f)","(1.10,f)","(""é""""\\\\\\\\,"",f)","(10:00:01,f)","(""2024-03-02 01:00:00"",f)","(""2024-03-02 01:00:00+00"",f)","(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)") (3,"(t,f)","(2024-03-02,f)","(0.5,f)","(1,f)","(4,f)","(4,f)","(4000000000000000004,f)","(""4 mons -08:00:00"",f)","(4,f)","($4.00,f)","(4.40,f)","(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(10:00:04,f)","(""2024-03-05 04:00:00"",f)","(""2024-03-05 04:00:00+00"",f)","(a87ff679-a2f3-e71d-9181-a67b7542122c,f)") (4,"(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)","(,t)") (5,"(f,f)","(2024-02-29,f)","(0.25,f)","(0.5,f)","(2,f)","(2,f)","(2000000000000000002,f)","(""2 mons -04:00:00"",f)","(2,f)","($2.00,f)","(2.20,f)","(""é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(10:00:02,f)","(""2024-03-03 02:00:00"",f)","(""2024-03-03 02:00:00+00"",f)","(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)")
cell_arrays	cell_bool wrangle.cell_bool[], cell_date wrangle.cell_date[], cell_float4 wrangle.cell_float4[], cell_float8 wrangle.cell_float8[], cell_int2 wrangle.cell_int2[], cell_int4 wrangle.cell_int4[], cell_int8 wrangle.cell_int8[], cell_interval wrangle.cell_interval[], cell_jsonb wrangle.cell_jsonb[], cell_money wrangle.cell_money[], cell_numeric wrangle.cell_numeric[], cell_text wrangle.cell_text[], cell_time wrangle.cell_time[], cell_timestamp wrangle.cell_timestamp[], cell_timestamptz wrangle.cell_timestamptz[], cell_uuid wrangle.cell_uuid[]	\N	("{NULL,""(f,f)"",""(t,f)"",""(,t)"",""(f,f)""}","{NULL,""(2024-02-28,f)"",""(2024-03-02,f)"",""(,t)"",""(2024-02-29,f)""}","{NULL,""(0.125,f)"",""(0.5,f)"",""(,t)"",""(0.25,f)""}","{NULL,""(0.25,f)"",""(1,f)"",""(,t)"",""(0.5,f)""}","{NULL,""(1,f)"",""(4,f)"",""(,t)"",""(2,f)""}","{NULL,""(1,f)"",""(4,f)"",""(,t)"",""(2,f)""}","{NULL,""(1000000000000000001,f)"",""(4000000000000000004,f)"",""(,t)"",""(2000000000000000002,f)""}","{NULL,""(\\\\""1 mon -02:00:00\\\\"",f)"",""(\\\\""4 mons -08:00:00\\\\"",f)"",""(,t)"",""(\\\\""2 mons -04:00:00\\\\"",f)""}","{NULL,""(1,f)"",""(4,f)"",""(,t)"",""(2,f)""}","{NULL,""($1.00,f)"",""($4.00,f)"",""(,t)"",""($2.00,f)""}","{NULL,""(1.10,f)"",""(4.40,f)"",""(,t)"",""(2.20,f)""}","{NULL,""(\\\\""é\\\\""\\\\""\\\\\\\\\\\\\\\\,\\\\"",f)"",""(\\\\""é\\\\""\\\\""\\\\\\\\\\\\\\\\,é\\\\""\\\\""\\\\\\\\\\\\\\\\,é\\\\""\\\\""\\\\\\\\\\\\\\\\,é\\\\""\\\\""\\\\\\\\\\\\\\\\,\\\\"",f)"",""(,t)"",""(\\\\""é\\\\""\\\\""\\\\\\\\\\\\\\\\,é\\\\""\\\\""\\\\\\\\\\\\\\\\,\\\\"",f)""}","{NULL,""(10:00:01,f)"",""(10:00:04,f)"",""(,t)"",""(10:00:02,f)""}","{NULL,""(\\\\""2024-03-02 01:00:00\\\\"",f)"",""(\\\\""2024-03-05 04:00:00\\\\"",f)"",""(,t)"",""(\\\\""2024-03-03 02:00:00\\\\"",f)""}","{NULL,""(\\\\""2024-03-02 01:00:00+00\\\\"",f)"",""(\\\\""2024-03-05 04:00:00+00\\\\"",f)"",""(,t)"",""(\\\\""2024-03-03 02:00:00+00\\\\"",f)""}","{NULL,""(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)"",""(a87ff679-a2f3-e71d-9181-a67b7542122c,f)"",""(,t)"",""(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)""}")
cell_uses	cell wrangle.cell_text, is_missing boolean, amount stored.present	\N	("(""é""""\\\\\\\\,"",f)",f,"(1.50,f)") ("(""é""""\\\\\\\\,é""""\\\\\\\\,"",f)",f,"(1.50,f)") ("(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)",f,"(1.50,f)") ("(,t)",t,"(1.50,f)") (,t,"(1.50,f)")
array_intersect(jsonb)/2	n bigint, shortest jsonb, positional jsonb, named jsonb	wrangle.array_intersect(jsonb,jsonb)	(1,[1],[1],[1]) (2,[1],[1],[1]) (3,[1],[1],[1]) (4,[1],[1],[1]) (5,[1],[1],[1])
array_range(int8)/3	n bigint, shortest bigint[], positional bigint[], named bigint[]	wrangle.array_range(bigint,bigint,bigint)	(1,{0},{0},{0}) (2,{0},{0},{0}) (3,"{0,2}","{0,2}","{0,2}") (4,"{0,2}","{0,2}","{0,2}") (5,"{0,2,4}","{0,2,4}","{0,2,4}")
array_texts(jsonb)/1	n bigint, shortest text[], positional text[], named text[]	wrangle.array_texts(jsonb)	(1,"{1,a}","{1,a}","{1,a}") (2,"{1,a}","{1,a}","{1,a}") (3,"{1,a}","{1,a}","{1,a}") (4,"{1,a}","{1,a}","{1,a}") (5,"{1,a}","{1,a}","{1,a}")
delta(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.delta(numeric,integer)	(1,,,) (2,3.30,,) (3,,,) (4,,-2.20,-2.20) (5,5.50,,)
delta(record)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.delta(record,integer)	error 42804
delta_back(int8)/5	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_back(bigint,anycompatible,text,text,interval)	(1,,,) (2,3000000000000000003,3000000000000000003,3000000000000000003) (3,,,) (4,,,) (5,5000000000000000005,5000000000000000005,5000000000000000005)
delta_back(int2)/5	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_back(smallint,anycompatible,text,text,interval)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,5,5,5)
arrays_to_map(jsonb)/3	n bigint, shortest jsonb, positional jsonb, named jsonb	wrangle.arrays_to_map(jsonb,jsonb,text)	(1,"{""k"": [1], ""é\\\\""\\\\\\\\,"": [""a""]}","{""k"": [1], ""é\\\\""\\\\\\\\,"": [""a""]}","{""k"": [1], ""é\\\\""\\\\\\\\,"": [""a""]}") (2,"{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}","{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}","{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}") (3,,,) (4,"{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}","{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}","{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}") (5,"{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}","{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}","{""k"": [1], ""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,"": [""a""]}")
as_text(text)/1	n bigint, shortest text, positional text, named text	wrangle.as_text(text)	(1,"é""\\\\,","é""\\\\,","é""\\\\,") (2,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,") (3,,,) (4,"é""\\\\,é""\\\\,","é""\\\\,é""\\\\,","é""\\\\,é""\\\\,") (5,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,")
asof_join(text)/9	shortest_query text, positional_query text, named_query text	wrangle.asof_join(text,text,text,text,text,text,anycompatible,boolean,text)	(north,2024-01-31,100.00,10,10) (north,2024-02-29,120.50,10,10) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,5) (south,2024-02-01,60.00,7,7) (north,2024-01-31,100.00,10,,) (north,2024-02-29,120.50,10,,) (north,2024-04-30,90.00,,,) (south,2024-01-31,80.00,5,7,2024-02-01) (south,2024-02-01,60.00,7,5,2024-01-31) (north,2024-01-31,100.00,10,,) (north,2024-02-29,120.50,10,,) (north,2024-04-30,90.00,,,) (south,2024-01-31,80.00,5,7,2024-02-01) (south,2024-02-01,60.00,7,5,2024-01-31) 
asof_value(anyelement)/7	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.asof_value(anyelement,"any",boolean,text,boolean,"any",text)	(1,,,) (2,fair,fair,fair) (3,,,) (4,fair,fair,fair) (5,,,)
asof_value(anyelement)/8	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.asof_value(anyelement,"any",boolean,text,boolean,"any",text,"any")	(1,,,) (2,fair,fair,fair) (3,,,) (4,fair,fair,fair) (5,,,)
check_date(anyelement)/3	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.check_date(anyelement,boolean,"any")	(1,fair,fair,fair) (2,fair,fair,fair) (3,,,) (4,high,high,high) (5,fair,fair,fair)
check_period(anyelement)/4	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.check_period(anyelement,bigint,text,"any")	(1,fair,fair,fair) (2,,,) (3,,,) (4,,,) (5,,,)
check_pivot(text)/2	n bigint, shortest boolean, positional boolean, named boolean	wrangle.check_pivot(text,text)	(1,t,t,t) (2,t,t,t) (3,t,t,t) (4,t,t,t) (5,t,t,t)
check_text_key(anyelement)/2	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.check_text_key(anyelement,text)	(1,fair,fair,fair) (2,fair,fair,fair) (3,,,) (4,high,high,high) (5,fair,fair,fair)
check_text_order(anyelement)/2	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.check_text_order(anyelement,text)	(1,fair,fair,fair) (2,fair,fair,fair) (3,,,) (4,high,high,high) (5,fair,fair,fair)
clean_text(text)/1	n bigint, shortest text, positional text, named text	wrangle.clean_text(text)	(1,"é""\\\\,","é""\\\\,","é""\\\\,") (2,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,") (3,,,) (4,"é""\\\\,é""\\\\,","é""\\\\,é""\\\\,","é""\\\\,é""\\\\,") (5,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,")
count_distinct(anyelement)/1	n bigint, shortest bigint, positional bigint, named bigint	wrangle.count_distinct(anyelement)	(1,1,1,1) (2,1,1,1) (3,1,1,1) (4,2,2,2) (5,2,2,2)
create_view(text)/5	n bigint, shortest regclass, positional regclass, named regclass	wrangle.create_view(text,text,boolean,boolean,boolean)	not read, since it writes
date_difference(timestamp)/3	n bigint, shortest bigint, positional bigint, named bigint	wrangle.date_difference(timestamp without time zone,timestamp without time zone,text)	(1,719,719,719) (2,644,644,644) (3,,,) (4,694,694,694) (5,569,569,569)
date_difference(timestamptz)/3	n bigint, shortest bigint, positional bigint, named bigint	wrangle.date_difference(timestamp with time zone,timestamp with time zone,text)	(1,719,719,719) (2,644,644,644) (3,,,) (4,694,694,694) (5,569,569,569)
date_difference(timestamptz)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.date_difference(timestamp with time zone,timestamp with time zone,text,text)	(1,719,719,719) (2,644,644,644) (3,,,) (4,694,694,694) (5,569,569,569)
delta(int8)/2	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta(bigint,integer)	(1,,,) (2,3000000000000000003,,) (3,,,) (4,,-2000000000000000002,-2000000000000000002) (5,5000000000000000005,,)
delta(int2)/2	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta(smallint,integer)	(1,,,) (2,3,,) (3,,,) (4,,-2,-2) (5,5,,)
delta(int4)/2	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta(integer,integer)	(1,,,) (2,3,,) (3,,,) (4,,-2,-2) (5,5,,)
delta(float4)/2	n bigint, shortest real, positional real, named real	wrangle.delta(real,integer)	(1,,,) (2,0.375,,) (3,,,) (4,,-0.25,-0.25) (5,0.625,,)
delta(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.delta(double precision,integer)	(1,,,) (2,0.75,,) (3,,,) (4,,-0.5,-0.5) (5,1.25,,)
delta(money)/2	n bigint, shortest money, positional money, named money	wrangle.delta(money,integer)	(1,,,) (2,$3.00,,) (3,,,) (4,,-$2.00,-$2.00) (5,$5.00,,)
delta(date)/2	n bigint, shortest integer, positional integer, named integer	wrangle.delta(date,integer)	(1,,,) (2,3,,) (3,,,) (4,,-2,-2) (5,5,,)
delta(time)/2	n bigint, shortest interval, positional interval, named interval	wrangle.delta(time without time zone,integer)	(1,,,) (2,00:00:03,,) (3,,,) (4,,-00:00:02,-00:00:02) (5,00:00:05,,)
delta(timestamp)/2	n bigint, shortest interval, positional interval, named interval	wrangle.delta(timestamp without time zone,integer)	(1,,,) (2,"3 days 03:00:00",,) (3,,,) (4,,"-2 days -02:00:00","-2 days -02:00:00") (5,"5 days 05:00:00",,)
delta(timestamptz)/2	n bigint, shortest interval, positional interval, named interval	wrangle.delta(timestamp with time zone,integer)	(1,,,) (2,"3 days 03:00:00",,) (3,,,) (4,,"-2 days -02:00:00","-2 days -02:00:00") (5,"5 days 05:00:00",,)
delta(interval)/2	n bigint, shortest interval, positional interval, named interval	wrangle.delta(interval,integer)	(1,,,) (2,"3 mons -06:00:00",,) (3,,,) (4,,"-2 mons +04:00:00","-2 mons +04:00:00") (5,"5 mons -10:00:00",,)
delta_back(int4)/5	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_back(integer,anycompatible,text,text,interval)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,5,5,5)
delta_back(float4)/5	n bigint, shortest real, positional real, named real	wrangle.delta_back(real,anycompatible,text,text,interval)	(1,,,) (2,0.375,0.375,0.375) (3,,,) (4,,,) (5,0.625,0.625,0.625)
delta_back(float8)/5	n bigint, shortest double precision, positional double precision, named double precision	wrangle.delta_back(double precision,anycompatible,text,text,interval)	(1,,,) (2,0.75,0.75,0.75) (3,,,) (4,,,) (5,1.25,1.25,1.25)
delta_back(money)/5	n bigint, shortest money, positional money, named money	wrangle.delta_back(money,anycompatible,text,text,interval)	(1,,,) (2,$3.00,$3.00,$3.00) (3,,,) (4,,,) (5,$5.00,$5.00,$5.00)
delta_back(numeric)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.delta_back(numeric,anycompatible,text,text,interval)	(1,,,) (2,3.30,3.30,3.30) (3,,,) (4,,,) (5,5.50,5.50,5.50)
delta_checked(int8)/2	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_checked(bigint,anycompatible)	(1,,,) (2,3000000000000000003,3000000000000000003,3000000000000000003) (3,,,) (4,,,) (5,5000000000000000005,5000000000000000005,5000000000000000005)
delta_checked(int2)/2	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_checked(smallint,anycompatible)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,5,5,5)
delta_checked(int4)/2	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_checked(integer,anycompatible)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,5,5,5)
delta_checked(float4)/2	n bigint, shortest real, positional real, named real	wrangle.delta_checked(real,anycompatible)	(1,,,) (2,0.375,0.375,0.375) (3,,,) (4,,,) (5,0.625,0.625,0.625)
delta_checked(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.delta_checked(double precision,anycompatible)	(1,,,) (2,0.75,0.75,0.75) (3,,,) (4,,,) (5,1.25,1.25,1.25)
delta_checked(money)/2	n bigint, shortest money, positional money, named money	wrangle.delta_checked(money,anycompatible)	(1,,,) (2,$3.00,$3.00,$3.00) (3,,,) (4,,,) (5,$5.00,$5.00,$5.00)
delta_checked(date)/2	n bigint, shortest integer, positional integer, named integer	wrangle.delta_checked(date,anycompatible)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,5,5,5)
delta_checked(time)/2	n bigint, shortest interval, positional interval, named interval	wrangle.delta_checked(time without time zone,anycompatible)	(1,,,) (2,00:00:03,00:00:03,00:00:03) (3,,,) (4,,,) (5,00:00:05,00:00:05,00:00:05)
delta_checked(timestamp)/2	n bigint, shortest interval, positional interval, named interval	wrangle.delta_checked(timestamp without time zone,anycompatible)	(1,,,) (2,"3 days 03:00:00","3 days 03:00:00","3 days 03:00:00") (3,,,) (4,,,) (5,"5 days 05:00:00","5 days 05:00:00","5 days 05:00:00")
delta_checked(timestamptz)/2	n bigint, shortest interval, positional interval, named interval	wrangle.delta_checked(timestamp with time zone,anycompatible)	(1,,,) (2,"3 days 03:00:00","3 days 03:00:00","3 days 03:00:00") (3,,,) (4,,,) (5,"5 days 05:00:00","5 days 05:00:00","5 days 05:00:00")
delta_checked(interval)/2	n bigint, shortest interval, positional interval, named interval	wrangle.delta_checked(interval,anycompatible)	(1,,,) (2,"3 mons -06:00:00","3 mons -06:00:00","3 mons -06:00:00") (3,,,) (4,,,) (5,"5 mons -10:00:00","5 mons -10:00:00","5 mons -10:00:00")
delta_checked(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.delta_checked(numeric,anycompatible)	(1,,,) (2,3.30,3.30,3.30) (3,,,) (4,,,) (5,5.50,5.50,5.50)
delta_checked(record)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.delta_checked(record,anycompatible)	error 42804
delta_kpi(text)/11	shortest_query text, positional_query text, named_query text	wrangle.delta_kpi(text,text,text,text,text,boolean,integer,text,interval,"any",text)	(north,2024-01-31,100.00,10,,) (north,2024-02-29,120.50,10,20.50,0) (north,2024-04-30,90.00,,-30.50,) (south,2024-01-31,80.00,5,,) (south,2024-02-01,60.00,7,-20.00,2) (north,2024-01-31,100.00,10,,) (north,2024-02-29,120.50,10,,) (north,2024-04-30,90.00,,,) (south,2024-01-31,80.00,5,,) (south,2024-02-01,60.00,7,,) (north,2024-01-31,100.00,10,,) (north,2024-02-29,120.50,10,,) (north,2024-04-30,90.00,,,) (south,2024-01-31,80.00,5,,) (south,2024-02-01,60.00,7,,) 
delta_period(int8)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_period(bigint,anycompatible,text,interval)	(1,,,) (2,3000000000000000003,,) (3,,,) (4,,,) (5,5000000000000000005,,)
delta_period(int2)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_period(smallint,anycompatible,text,interval)	(1,,,) (2,3,,) (3,,,) (4,,,) (5,5,,)
delta_period(int4)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.delta_period(integer,anycompatible,text,interval)	(1,,,) (2,3,,) (3,,,) (4,,,) (5,5,,)
delta_period(float4)/4	n bigint, shortest real, positional real, named real	wrangle.delta_period(real,anycompatible,text,interval)	(1,,,) (2,0.375,,) (3,,,) (4,,,) (5,0.625,,)
delta_period(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.delta_period(double precision,anycompatible,text,interval)	(1,,,) (2,0.75,,) (3,,,) (4,,,) (5,1.25,,)
delta_period(money)/4	n bigint, shortest money, positional money, named money	wrangle.delta_period(money,anycompatible,text,interval)	(1,,,) (2,$3.00,,) (3,,,) (4,,,) (5,$5.00,,)
delta_period(date)/4	n bigint, shortest integer, positional integer, named integer	wrangle.delta_period(date,anycompatible,text,interval)	(1,,,) (2,3,,) (3,,,) (4,,,) (5,5,,)
delta_period(time)/4	n bigint, shortest interval, positional interval, named interval	wrangle.delta_period(time without time zone,anycompatible,text,interval)	(1,,,) (2,00:00:03,,) (3,,,) (4,,,) (5,00:00:05,,)
delta_period(timestamp)/4	n bigint, shortest interval, positional interval, named interval	wrangle.delta_period(timestamp without time zone,anycompatible,text,interval)	(1,,,) (2,"3 days 03:00:00",,) (3,,,) (4,,,) (5,"5 days 05:00:00",,)
delta_period(timestamptz)/4	n bigint, shortest interval, positional interval, named interval	wrangle.delta_period(timestamp with time zone,anycompatible,text,interval)	(1,,,) (2,"3 days 03:00:00",,) (3,,,) (4,,,) (5,"5 days 05:00:00",,)
delta_period(interval)/4	n bigint, shortest interval, positional interval, named interval	wrangle.delta_period(interval,anycompatible,text,interval)	(1,,,) (2,"3 mons -06:00:00",,) (3,,,) (4,,,) (5,"5 mons -10:00:00",,)
delta_period(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.delta_period(numeric,anycompatible,text,interval)	(1,,,) (2,3.30,,) (3,,,) (4,,,) (5,5.50,,)
delta_period(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.delta_period(record,anycompatible,text,interval)	error 42804
empty_periods(anyelement)/10	n bigint, shortest date, positional date, named date	wrangle.empty_periods(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any")	(1,,,) (1,2023-12-31,2023-12-31,2023-12-31) (1,2024-01-02,2024-01-02,2024-01-02) (2,,,) (2,2024-01-03,2024-01-03,2024-01-03) (3,,,) (3,2024-01-04,2024-01-04,2024-01-04) (4,,,) (4,2024-01-06,2024-01-06,2024-01-06) (5,,,) (5,2024-01-07,2024-01-07,2024-01-07)
ewma(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.ewma(double precision,double precision)	(1,0.25,0.25,0.25) (2,0.4375,0.4375,0.4375) (3,0.4375,0.4375,0.4375) (4,0.453125,0.453125,0.453125) (5,0.77734375,0.77734375,0.77734375)
ewma(record)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.ewma(record,double precision)	error 42804
ewma_by(float8)/3	n bigint, shortest double precision, positional double precision, named double precision	wrangle.ewma_by(double precision,anycompatible,interval)	(1,0.25,0.25,0.25) (2,0.625,0.625,0.625) (3,0.625,0.625,0.625) (4,0.515625,0.515625,0.515625) (5,1.1328125,1.1328125,1.1328125)
ewma_by(record)/3	n bigint, shortest double precision, positional double precision, named double precision	wrangle.ewma_by(record,anycompatible,interval)	error 42804
extract_text(_text)/7	n bigint, shortest text[], positional text[], named text[]	wrangle.extract_text(text[],text,integer,text,text,boolean,boolean)	(1,{},{},{}) (2,{},{},{}) (3,{},,) (4,{},{},{}) (5,{},{},{})
fill_backward(anyelement)/2	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.fill_backward(anyelement,integer)	(1,fair,fair,fair) (2,fair,fair,fair) (3,high,high,high) (4,high,high,high) (5,fair,fair,fair)
fill_backward_by(anyelement)/3	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.fill_backward_by(anyelement,anycompatible,interval)	(1,fair,fair,fair) (2,fair,fair,fair) (3,high,high,high) (4,high,high,high) (5,fair,fair,fair)
fill_forward(anyelement)/2	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.fill_forward(anyelement,integer)	(1,fair,fair,fair) (2,fair,fair,fair) (3,fair,fair,fair) (4,high,high,high) (5,fair,fair,fair)
fill_forward_by(anyelement)/3	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.fill_forward_by(anyelement,anycompatible,interval)	(1,fair,fair,fair) (2,fair,fair,fair) (3,fair,fair,fair) (4,high,high,high) (5,fair,fair,fair)
fill_gaps(text)/9	shortest_query text, positional_query text, named_query text	wrangle.fill_gaps(text,text,text,text,anycompatible,anycompatible,text,text,"any")	(south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (south,2024-01-30,,0) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (south,2024-02-02,,0) (south,2024-01-30,,0) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (south,2024-02-02,,0) 
first(anyelement)/2	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.first(anyelement,anycompatible)	(1,fair,fair,fair) (2,fair,fair,fair) (3,fair,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
gap_dates(anyelement)/10	n bigint, shortest date, positional date, named date	wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any")	(1,,,) (1,2023-12-31,2023-12-31,2023-12-31) (1,2024-01-02,2024-01-02,2024-01-02) (2,,,) (2,2024-01-03,2024-01-03,2024-01-03) (3,,,) (3,2024-01-04,2024-01-04,2024-01-04) (4,,,) (4,2024-01-06,2024-01-06,2024-01-06) (5,,,) (5,2024-01-07,2024-01-07,2024-01-07)
increase(int8)/1	n bigint, shortest bigint, positional bigint, named bigint	wrangle.increase(bigint)	(1,,,) (2,3000000000000000003,3000000000000000003,3000000000000000003) (3,,,) (4,,,) (5,5000000000000000005,5000000000000000005,5000000000000000005)
increase(int2)/1	n bigint, shortest bigint, positional bigint, named bigint	wrangle.increase(smallint)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,5,5,5)
increase(int4)/1	n bigint, shortest bigint, positional bigint, named bigint	wrangle.increase(integer)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,5,5,5)
increase(float4)/1	n bigint, shortest real, positional real, named real	wrangle.increase(real)	(1,,,) (2,0.375,0.375,0.375) (3,,,) (4,,,) (5,0.625,0.625,0.625)
increase(float8)/1	n bigint, shortest double precision, positional double precision, named double precision	wrangle.increase(double precision)	(1,,,) (2,0.75,0.75,0.75) (3,,,) (4,,,) (5,1.25,1.25,1.25)
increase(money)/1	n bigint, shortest money, positional money, named money	wrangle.increase(money)	(1,,,) (2,$3.00,$3.00,$3.00) (3,,,) (4,,,) (5,$5.00,$5.00,$5.00)
increase(interval)/1	n bigint, shortest interval, positional interval, named interval	wrangle.increase(interval)	(1,,,) (2,"3 mons -06:00:00","3 mons -06:00:00","3 mons -06:00:00") (3,,,) (4,,,) (5,"5 mons -10:00:00","5 mons -10:00:00","5 mons -10:00:00")
increase(numeric)/1	n bigint, shortest numeric, positional numeric, named numeric	wrangle.increase(numeric)	(1,,,) (2,3.30,3.30,3.30) (3,,,) (4,,,) (5,5.50,5.50,5.50)
increase(record)/1	n bigint, shortest numeric, positional numeric, named numeric	wrangle.increase(record)	error 42804
interpolate(int8)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.interpolate(bigint,anycompatible)	(1,1000000000000000001,1000000000000000001,1000000000000000001) (2,4000000000000000004,4000000000000000004,4000000000000000004) (3,3333333333333333336.6666666666666667,3333333333333333336.6666666666666667,3333333333333333336.6666666666666667) (4,2000000000000000002,2000000000000000002,2000000000000000002) (5,7000000000000000007,7000000000000000007,7000000000000000007)
interpolate(int2)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.interpolate(smallint,anycompatible)	(1,1,1,1) (2,4,4,4) (3,3.33333333333333333333,3.33333333333333333333,3.33333333333333333333) (4,2,2,2) (5,7,7,7)
interpolate(int4)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.interpolate(integer,anycompatible)	(1,1,1,1) (2,4,4,4) (3,3.33333333333333333333,3.33333333333333333333,3.33333333333333333333) (4,2,2,2) (5,7,7,7)
interpolate(float4)/2	n bigint, shortest real, positional real, named real	wrangle.interpolate(real,anycompatible)	(1,0.125,0.125,0.125) (2,0.5,0.5,0.5) (3,0.417,0.417,0.417) (4,0.25,0.25,0.25) (5,0.875,0.875,0.875)
interpolate(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.interpolate(double precision,anycompatible)	(1,0.25,0.25,0.25) (2,1,1,1) (3,0.833333333333,0.833333333333,0.833333333333) (4,0.5,0.5,0.5) (5,1.75,1.75,1.75)
interpolate(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.interpolate(numeric,anycompatible)	(1,1.10,1.10,1.10) (2,4.40,4.40,4.40) (3,3.66666666666666666667,3.66666666666666666667,3.66666666666666666667) (4,2.20,2.20,2.20) (5,7.70,7.70,7.70)
interpolate(record)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.interpolate(record,anycompatible)	error 42804
is_misfit_date(text)/3	n bigint, shortest boolean, positional boolean, named boolean	wrangle.is_misfit_date(text,text,boolean)	(1,f,f,f) (2,f,f,f) (3,f,f,f) (4,f,f,f) (5,f,f,f)
is_misfit_number(text)/3	n bigint, shortest boolean, positional boolean, named boolean	wrangle.is_misfit_number(text,text,boolean)	(1,t,t,t) (2,t,t,t) (3,,,) (4,t,t,t) (5,t,t,t)
is_mismatched(text)/2	n bigint, shortest boolean, positional boolean, named boolean	wrangle.is_mismatched(text,text)	(1,t,t,t) (2,t,t,t) (3,,,) (4,t,t,t) (5,t,t,t)
is_mismatched(text)/3	n bigint, shortest boolean, positional boolean, named boolean	wrangle.is_mismatched(text,text,text)	(1,t,t,t) (2,t,t,t) (3,,,) (4,t,t,t) (5,t,t,t)
is_missing(char)/1	n bigint, shortest boolean, positional boolean, named boolean	wrangle.is_missing("char")	(1,f,f,f) (2,f,f,f) (3,t,t,t) (4,f,f,f) (5,f,f,f)
is_missing(text)/1	n bigint, shortest boolean, positional boolean, named boolean	wrangle.is_missing(text)	(1,f,f,f) (2,f,f,f) (3,t,t,t) (4,f,f,f) (5,f,f,f)
is_missing(anyelement)/1	n bigint, shortest boolean, positional boolean, named boolean	wrangle.is_missing(anyelement)	(1,f,f,f) (2,f,f,f) (3,t,t,t) (4,f,f,f) (5,f,f,f)
keep(text)/2	shortest_query text, positional_query text, named_query text	wrangle.keep(text,text)	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (south,2024-02-01,60.00,7) (north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (south,2024-02-01,60.00,7) (north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (south,2024-02-01,60.00,7) 
last(anyelement)/2	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.last(anyelement,anycompatible)	(1,fair,fair,fair) (2,fair,fair,fair) (3,fair,fair,fair) (4,high,high,high) (5,fair,fair,fair)
maintain(text)/4	n bigint, shortest regclass, positional regclass, named regclass	wrangle.maintain(text,text,text,text)	not read, since it writes
maintained_state(regclass)/1	n bigint, shortest text, positional text, named text	wrangle.maintained_state(regclass)	(1,"-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date") (2,"-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date") (3,"-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date") (4,"-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date") (5,"-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date","-- Written by wrangle.delta_kpi. To run it, end the call with \\\\gexec in psql,\n-- or pass it to wrangle.create_view.\nSELECT id,\n       date,\n       amount,\n       wrangle.check_date(\n           wrangle.delta(amount) OVER w,\n           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,\n           'date', date, 'id', id) AS delta_amount\nFROM kept.sales\nWHERE wrangle.use_engine()\nWINDOW w AS (PARTITION BY id ORDER BY date)\nORDER BY id, date")
median(int8)/1	n bigint, shortest numeric, positional numeric, named numeric	wrangle.median(bigint)	(1,1000000000000000001,1000000000000000001,1000000000000000001) (2,2500000000000000002.5,2500000000000000002.5,2500000000000000002.5) (3,2500000000000000002.5,2500000000000000002.5,2500000000000000002.5) (4,2000000000000000002,2000000000000000002,2000000000000000002) (5,3000000000000000003,3000000000000000003,3000000000000000003)
median(int2)/1	n bigint, shortest numeric, positional numeric, named numeric	wrangle.median(smallint)	(1,1,1,1) (2,2.5,2.5,2.5) (3,2.5,2.5,2.5) (4,2,2,2) (5,3,3,3)
median(int4)/1	n bigint, shortest numeric, positional numeric, named numeric	wrangle.median(integer)	(1,1,1,1) (2,2.5,2.5,2.5) (3,2.5,2.5,2.5) (4,2,2,2) (5,3,3,3)
median(float4)/1	n bigint, shortest double precision, positional double precision, named double precision	wrangle.median(real)	(1,0.125,0.125,0.125) (2,0.3125,0.3125,0.3125) (3,0.3125,0.3125,0.3125) (4,0.25,0.25,0.25) (5,0.375,0.375,0.375)
median(float8)/1	n bigint, shortest double precision, positional double precision, named double precision	wrangle.median(double precision)	(1,0.25,0.25,0.25) (2,0.625,0.625,0.625) (3,0.625,0.625,0.625) (4,0.5,0.5,0.5) (5,0.75,0.75,0.75)
median(numeric)/1	n bigint, shortest numeric, positional numeric, named numeric	wrangle.median(numeric)	(1,1.10,1.10,1.10) (2,2.75,2.75,2.75) (3,2.75,2.75,2.75) (4,2.20,2.20,2.20) (5,3.30,3.30,3.30)
mode(anyelement)/1	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.mode(anyelement)	(1,fair,fair,fair) (2,fair,fair,fair) (3,fair,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
next(bool)/2	n bigint, shortest wrangle.cell_bool, positional wrangle.cell_bool, named wrangle.cell_bool	wrangle.next(boolean,integer)	(1,"(t,f)","(,t)","(,t)") (2,"(,t)","(f,f)","(f,f)") (3,"(f,f)","(t,f)","(t,f)") (4,"(t,f)",,) (5,,,)
next(char)/2	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.next("char",integer)	(1,"(d,f)","(,t)","(,t)") (2,"(,t)","(b,f)","(b,f)") (3,"(b,f)","(g,f)","(g,f)") (4,"(g,f)",,) (5,,,)
next(int8)/2	n bigint, shortest wrangle.cell_int8, positional wrangle.cell_int8, named wrangle.cell_int8	wrangle.next(bigint,integer)	(1,"(4000000000000000004,f)","(,t)","(,t)") (2,"(,t)","(2000000000000000002,f)","(2000000000000000002,f)") (3,"(2000000000000000002,f)","(7000000000000000007,f)","(7000000000000000007,f)") (4,"(7000000000000000007,f)",,) (5,,,)
next(int2)/2	n bigint, shortest wrangle.cell_int2, positional wrangle.cell_int2, named wrangle.cell_int2	wrangle.next(smallint,integer)	(1,"(4,f)","(,t)","(,t)") (2,"(,t)","(2,f)","(2,f)") (3,"(2,f)","(7,f)","(7,f)") (4,"(7,f)",,) (5,,,)
next(int4)/2	n bigint, shortest wrangle.cell_int4, positional wrangle.cell_int4, named wrangle.cell_int4	wrangle.next(integer,integer)	(1,"(4,f)","(,t)","(,t)") (2,"(,t)","(2,f)","(2,f)") (3,"(2,f)","(7,f)","(7,f)") (4,"(7,f)",,) (5,,,)
next(text)/2	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.next(text,integer)	(1,"(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(,t)","(,t)") (2,"(,t)","(""é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(""é""""\\\\\\\\,é""""\\\\\\\\,"",f)") (3,"(""é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)") (4,"(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)",,) (5,,,)
next(float4)/2	n bigint, shortest wrangle.cell_float4, positional wrangle.cell_float4, named wrangle.cell_float4	wrangle.next(real,integer)	(1,"(0.5,f)","(,t)","(,t)") (2,"(,t)","(0.25,f)","(0.25,f)") (3,"(0.25,f)","(0.875,f)","(0.875,f)") (4,"(0.875,f)",,) (5,,,)
next(float8)/2	n bigint, shortest wrangle.cell_float8, positional wrangle.cell_float8, named wrangle.cell_float8	wrangle.next(double precision,integer)	(1,"(1,f)","(,t)","(,t)") (2,"(,t)","(0.5,f)","(0.5,f)") (3,"(0.5,f)","(1.75,f)","(1.75,f)") (4,"(1.75,f)",,) (5,,,)
next(money)/2	n bigint, shortest wrangle.cell_money, positional wrangle.cell_money, named wrangle.cell_money	wrangle.next(money,integer)	(1,"($4.00,f)","(,t)","(,t)") (2,"(,t)","($2.00,f)","($2.00,f)") (3,"($2.00,f)","($7.00,f)","($7.00,f)") (4,"($7.00,f)",,) (5,,,)
next(date)/2	n bigint, shortest wrangle.cell_date, positional wrangle.cell_date, named wrangle.cell_date	wrangle.next(date,integer)	(1,"(2024-03-02,f)","(,t)","(,t)") (2,"(,t)","(2024-02-29,f)","(2024-02-29,f)") (3,"(2024-02-29,f)","(2024-03-05,f)","(2024-03-05,f)") (4,"(2024-03-05,f)",,) (5,,,)
next(time)/2	n bigint, shortest wrangle.cell_time, positional wrangle.cell_time, named wrangle.cell_time	wrangle.next(time without time zone,integer)	(1,"(10:00:04,f)","(,t)","(,t)") (2,"(,t)","(10:00:02,f)","(10:00:02,f)") (3,"(10:00:02,f)","(10:00:07,f)","(10:00:07,f)") (4,"(10:00:07,f)",,) (5,,,)
next(timestamp)/2	n bigint, shortest wrangle.cell_timestamp, positional wrangle.cell_timestamp, named wrangle.cell_timestamp	wrangle.next(timestamp without time zone,integer)	(1,"(""2024-03-05 04:00:00"",f)","(,t)","(,t)") (2,"(,t)","(""2024-03-03 02:00:00"",f)","(""2024-03-03 02:00:00"",f)") (3,"(""2024-03-03 02:00:00"",f)","(""2024-03-08 07:00:00"",f)","(""2024-03-08 07:00:00"",f)") (4,"(""2024-03-08 07:00:00"",f)",,) (5,,,)
next(timestamptz)/2	n bigint, shortest wrangle.cell_timestamptz, positional wrangle.cell_timestamptz, named wrangle.cell_timestamptz	wrangle.next(timestamp with time zone,integer)	(1,"(""2024-03-05 04:00:00+00"",f)","(,t)","(,t)") (2,"(,t)","(""2024-03-03 02:00:00+00"",f)","(""2024-03-03 02:00:00+00"",f)") (3,"(""2024-03-03 02:00:00+00"",f)","(""2024-03-08 07:00:00+00"",f)","(""2024-03-08 07:00:00+00"",f)") (4,"(""2024-03-08 07:00:00+00"",f)",,) (5,,,)
next(interval)/2	n bigint, shortest wrangle.cell_interval, positional wrangle.cell_interval, named wrangle.cell_interval	wrangle.next(interval,integer)	(1,"(""4 mons -08:00:00"",f)","(,t)","(,t)") (2,"(,t)","(""2 mons -04:00:00"",f)","(""2 mons -04:00:00"",f)") (3,"(""2 mons -04:00:00"",f)","(""7 mons -14:00:00"",f)","(""7 mons -14:00:00"",f)") (4,"(""7 mons -14:00:00"",f)",,) (5,,,)
next(numeric)/2	n bigint, shortest wrangle.cell_numeric, positional wrangle.cell_numeric, named wrangle.cell_numeric	wrangle.next(numeric,integer)	(1,"(4.40,f)","(,t)","(,t)") (2,"(,t)","(2.20,f)","(2.20,f)") (3,"(2.20,f)","(7.70,f)","(7.70,f)") (4,"(7.70,f)",,) (5,,,)
next(anyelement)/2	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.next(anyelement,integer)	(1,"(fair,f)","(,t)","(,t)") (2,"(,t)","(high,f)","(high,f)") (3,"(high,f)","(fair,f)","(fair,f)") (4,"(fair,f)",,) (5,,,)
next(uuid)/2	n bigint, shortest wrangle.cell_uuid, positional wrangle.cell_uuid, named wrangle.cell_uuid	wrangle.next(uuid,integer)	(1,"(a87ff679-a2f3-e71d-9181-a67b7542122c,f)","(,t)","(,t)") (2,"(,t)","(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)","(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)") (3,"(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)","(8f14e45f-ceea-167a-5a36-dedd4bea2543,f)","(8f14e45f-ceea-167a-5a36-dedd4bea2543,f)") (4,"(8f14e45f-ceea-167a-5a36-dedd4bea2543,f)",,) (5,,,)
next(jsonb)/2	n bigint, shortest wrangle.cell_jsonb, positional wrangle.cell_jsonb, named wrangle.cell_jsonb	wrangle.next(jsonb,integer)	(1,"(4,f)","(,t)","(,t)") (2,"(,t)","(2,f)","(2,f)") (3,"(2,f)","(7,f)","(7,f)") (4,"(7,f)",,) (5,,,)
next_value(anyelement)/2	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.next_value(anyelement,integer)	(1,fair,,) (2,,high,high) (3,high,fair,fair) (4,fair,,) (5,,,)
null_if_blank(anyelement)/1	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.null_if_blank(anyelement)	(1,fair,fair,fair) (2,fair,fair,fair) (3,,,) (4,high,high,high) (5,fair,fair,fair)
null_if_marker(text)/2	n bigint, shortest text, positional text, named text	wrangle.null_if_marker(text,text[])	(1,"é""\\\\,","é""\\\\,","é""\\\\,") (2,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,") (3,,,) (4,"é""\\\\,é""\\\\,","é""\\\\,é""\\\\,","é""\\\\,é""\\\\,") (5,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,")
order_by(text)/2	shortest_query text, positional_query text, named_query text	wrangle.order_by(text,text)	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) 
partition(text)/6	shortest_query text, positional_query text, named_query text	wrangle.partition(text,text,text,text,text,text)	(north,2024-01-31,100.00,10,32) (north,2024-02-29,120.50,10,32) (north,2024-04-30,90.00,,32) (south,2024-01-31,80.00,5,32) (south,2024-02-01,60.00,7,32) (north,2024-01-31,100.00,10,20) (north,2024-02-29,120.50,10,10) (north,2024-04-30,90.00,,10) (south,2024-01-31,80.00,5,5) (south,2024-02-01,60.00,7,12) (north,2024-01-31,100.00,10,20) (north,2024-02-29,120.50,10,10) (north,2024-04-30,90.00,,10) (south,2024-01-31,80.00,5,5) (south,2024-02-01,60.00,7,12) 
pct_change(int8)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change(bigint,integer)	(1,,,) (2,3.0000000000000000,,) (3,,,) (4,,-0.50000000000000000000,-0.50000000000000000000) (5,2.5000000000000000,,)
pct_change(int2)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change(smallint,integer)	(1,,,) (2,3.0000000000000000,,) (3,,,) (4,,-0.50000000000000000000,-0.50000000000000000000) (5,2.5000000000000000,,)
pct_change(int4)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change(integer,integer)	(1,,,) (2,3.0000000000000000,,) (3,,,) (4,,-0.50000000000000000000,-0.50000000000000000000) (5,2.5000000000000000,,)
pct_change(float4)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change(real,integer)	(1,,,) (2,3,,) (3,,,) (4,,-0.5,-0.5) (5,2.5,,)
pct_change(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change(double precision,integer)	(1,,,) (2,3,,) (3,,,) (4,,-0.5,-0.5) (5,2.5,,)
pct_change(money)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change(money,integer)	(1,,,) (2,3,,) (3,,,) (4,,-0.5,-0.5) (5,2.5,,)
pct_change(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change(numeric,integer)	(1,,,) (2,3.0000000000000000,,) (3,,,) (4,,-0.50000000000000000000,-0.50000000000000000000) (5,2.5000000000000000,,)
pct_change(record)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change(record,integer)	error 42804
pct_change_back(int8)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_back(bigint,anycompatible,text,text,interval)	(1,,,) (2,3.0000000000000000,3.0000000000000000,3.0000000000000000) (3,,,) (4,,,) (5,2.5000000000000000,2.5000000000000000,2.5000000000000000)
pct_change_back(int2)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_back(smallint,anycompatible,text,text,interval)	(1,,,) (2,3.0000000000000000,3.0000000000000000,3.0000000000000000) (3,,,) (4,,,) (5,2.5000000000000000,2.5000000000000000,2.5000000000000000)
prev_period(float8)/4	n bigint, shortest wrangle.cell_float8, positional wrangle.cell_float8, named wrangle.cell_float8	wrangle.prev_period(double precision,anycompatible,text,interval)	(1,,,) (2,"(0.25,f)",,) (3,"(1,f)","(0.25,f)","(0.25,f)") (4,,"(,t)","(,t)") (5,"(0.5,f)",,)
pct_change_back(int4)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_back(integer,anycompatible,text,text,interval)	(1,,,) (2,3.0000000000000000,3.0000000000000000,3.0000000000000000) (3,,,) (4,,,) (5,2.5000000000000000,2.5000000000000000,2.5000000000000000)
pct_change_back(float4)/5	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change_back(real,anycompatible,text,text,interval)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,2.5,2.5,2.5)
pct_change_back(float8)/5	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change_back(double precision,anycompatible,text,text,interval)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,2.5,2.5,2.5)
pct_change_back(money)/5	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change_back(money,anycompatible,text,text,interval)	(1,,,) (2,3,3,3) (3,,,) (4,,,) (5,2.5,2.5,2.5)
pct_change_back(numeric)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_back(numeric,anycompatible,text,text,interval)	(1,,,) (2,3.0000000000000000,3.0000000000000000,3.0000000000000000) (3,,,) (4,,,) (5,2.5000000000000000,2.5000000000000000,2.5000000000000000)
pct_change_period(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_period(bigint,anycompatible,text,interval)	(1,,,) (2,3.0000000000000000,,) (3,,,) (4,,,) (5,2.5000000000000000,,)
pct_change_period(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_period(smallint,anycompatible,text,interval)	(1,,,) (2,3.0000000000000000,,) (3,,,) (4,,,) (5,2.5000000000000000,,)
pct_change_period(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_period(integer,anycompatible,text,interval)	(1,,,) (2,3.0000000000000000,,) (3,,,) (4,,,) (5,2.5000000000000000,,)
pct_change_period(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change_period(real,anycompatible,text,interval)	(1,,,) (2,3,,) (3,,,) (4,,,) (5,2.5,,)
pct_change_period(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change_period(double precision,anycompatible,text,interval)	(1,,,) (2,3,,) (3,,,) (4,,,) (5,2.5,,)
pct_change_period(money)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.pct_change_period(money,anycompatible,text,interval)	(1,,,) (2,3,,) (3,,,) (4,,,) (5,2.5,,)
pct_change_period(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_period(numeric,anycompatible,text,interval)	(1,,,) (2,3.0000000000000000,,) (3,,,) (4,,,) (5,2.5000000000000000,,)
pct_change_period(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.pct_change_period(record,anycompatible,text,interval)	error 42804
period_average(float8)/7	n bigint, shortest double precision, positional double precision, named double precision	wrangle.period_average(double precision,double precision,double precision,anyelement,anyelement,anyelement,anyelement)	(1,0.333333333333,0.333333333333,0.333333333333) (2,1.33333333333,1.33333333333,1.33333333333) (3,,,) (4,0.666666666667,0.666666666667,0.666666666667) (5,2.33333333333,2.33333333333,2.33333333333)
period_average(numeric)/7	n bigint, shortest numeric, positional numeric, named numeric	wrangle.period_average(numeric,numeric,numeric,anyelement,anyelement,anyelement,anyelement)	(1,1.4666666666666667,1.4666666666666667,1.4666666666666667) (2,5.8666666666666667,5.8666666666666667,5.8666666666666667) (3,,,) (4,2.9333333333333333,2.9333333333333333,2.9333333333333333) (5,10.2666666666666667,10.2666666666666667,10.2666666666666667)
period_end(date)/3	n bigint, shortest date, positional date, named date	wrangle.period_end(date,text,text)	(1,2024-02-29,2024-02-29,2024-02-29) (2,2024-03-03,2024-03-03,2024-03-03) (3,,,) (4,2024-03-01,2024-03-01,2024-03-01) (5,2024-03-06,2024-03-06,2024-03-06)
period_end(timestamp)/3	n bigint, shortest timestamp without time zone, positional timestamp without time zone, named timestamp without time zone	wrangle.period_end(timestamp without time zone,text,text)	(1,"2024-03-03 00:00:00","2024-03-03 00:00:00","2024-03-03 00:00:00") (2,"2024-03-06 00:00:00","2024-03-06 00:00:00","2024-03-06 00:00:00") (3,,,) (4,"2024-03-04 00:00:00","2024-03-04 00:00:00","2024-03-04 00:00:00") (5,"2024-03-09 00:00:00","2024-03-09 00:00:00","2024-03-09 00:00:00")
period_end(timestamptz)/3	n bigint, shortest timestamp with time zone, positional timestamp with time zone, named timestamp with time zone	wrangle.period_end(timestamp with time zone,text,text)	(1,"2024-03-02 15:00:00+00","2024-03-02 15:00:00+00","2024-03-02 15:00:00+00") (2,"2024-03-05 15:00:00+00","2024-03-05 15:00:00+00","2024-03-05 15:00:00+00") (3,,,) (4,"2024-03-03 15:00:00+00","2024-03-03 15:00:00+00","2024-03-03 15:00:00+00") (5,"2024-03-08 15:00:00+00","2024-03-08 15:00:00+00","2024-03-08 15:00:00+00")
period_number(anyelement)/3	n bigint, shortest bigint, positional bigint, named bigint	wrangle.period_number(anyelement,text,text)	(1,8766,8766,8766) (2,8767,8767,8767) (3,8768,8768,8768) (4,8770,8770,8770) (5,8771,8771,8771)
period_start(date)/4	n bigint, shortest date, positional date, named date	wrangle.period_start(date,text,"any",text)	(1,2024-02-28,2024-02-28,2024-02-28) (2,2024-03-02,2024-03-02,2024-03-02) (3,,,) (4,2024-02-29,2024-02-29,2024-02-29) (5,2024-03-05,2024-03-05,2024-03-05)
period_start(timestamp)/4	n bigint, shortest timestamp without time zone, positional timestamp without time zone, named timestamp without time zone	wrangle.period_start(timestamp without time zone,text,"any",text)	(1,"2024-03-02 00:00:00","2024-03-02 00:00:00","2024-03-02 00:00:00") (2,"2024-03-05 00:00:00","2024-03-05 00:00:00","2024-03-05 00:00:00") (3,,,) (4,"2024-03-03 00:00:00","2024-03-03 00:00:00","2024-03-03 00:00:00") (5,"2024-03-08 00:00:00","2024-03-08 00:00:00","2024-03-08 00:00:00")
period_start(timestamptz)/4	n bigint, shortest timestamp with time zone, positional timestamp with time zone, named timestamp with time zone	wrangle.period_start(timestamp with time zone,text,"any",text)	(1,"2024-03-02 00:00:00+00","2024-03-01 15:00:00+00","2024-03-01 15:00:00+00") (2,"2024-03-05 00:00:00+00","2024-03-04 15:00:00+00","2024-03-04 15:00:00+00") (3,,,) (4,"2024-03-03 00:00:00+00","2024-03-02 15:00:00+00","2024-03-02 15:00:00+00") (5,"2024-03-08 00:00:00+00","2024-03-07 15:00:00+00","2024-03-07 15:00:00+00")
prev(bool)/2	n bigint, shortest wrangle.cell_bool, positional wrangle.cell_bool, named wrangle.cell_bool	wrangle.prev(boolean,integer)	(1,,,) (2,"(f,f)",,) (3,"(t,f)","(f,f)","(f,f)") (4,"(,t)","(t,f)","(t,f)") (5,"(f,f)","(,t)","(,t)")
prev(char)/2	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.prev("char",integer)	(1,,,) (2,"(a,f)",,) (3,"(d,f)","(a,f)","(a,f)") (4,"(,t)","(d,f)","(d,f)") (5,"(b,f)","(,t)","(,t)")
prev(int8)/2	n bigint, shortest wrangle.cell_int8, positional wrangle.cell_int8, named wrangle.cell_int8	wrangle.prev(bigint,integer)	(1,,,) (2,"(1000000000000000001,f)",,) (3,"(4000000000000000004,f)","(1000000000000000001,f)","(1000000000000000001,f)") (4,"(,t)","(4000000000000000004,f)","(4000000000000000004,f)") (5,"(2000000000000000002,f)","(,t)","(,t)")
prev(int2)/2	n bigint, shortest wrangle.cell_int2, positional wrangle.cell_int2, named wrangle.cell_int2	wrangle.prev(smallint,integer)	(1,,,) (2,"(1,f)",,) (3,"(4,f)","(1,f)","(1,f)") (4,"(,t)","(4,f)","(4,f)") (5,"(2,f)","(,t)","(,t)")
prev(int4)/2	n bigint, shortest wrangle.cell_int4, positional wrangle.cell_int4, named wrangle.cell_int4	wrangle.prev(integer,integer)	(1,,,) (2,"(1,f)",,) (3,"(4,f)","(1,f)","(1,f)") (4,"(,t)","(4,f)","(4,f)") (5,"(2,f)","(,t)","(,t)")
prev(text)/2	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.prev(text,integer)	(1,,,) (2,"(""é""""\\\\\\\\,"",f)",,) (3,"(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(""é""""\\\\\\\\,"",f)","(""é""""\\\\\\\\,"",f)") (4,"(,t)","(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)") (5,"(""é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(,t)","(,t)")
prev(float4)/2	n bigint, shortest wrangle.cell_float4, positional wrangle.cell_float4, named wrangle.cell_float4	wrangle.prev(real,integer)	(1,,,) (2,"(0.125,f)",,) (3,"(0.5,f)","(0.125,f)","(0.125,f)") (4,"(,t)","(0.5,f)","(0.5,f)") (5,"(0.25,f)","(,t)","(,t)")
prev(float8)/2	n bigint, shortest wrangle.cell_float8, positional wrangle.cell_float8, named wrangle.cell_float8	wrangle.prev(double precision,integer)	(1,,,) (2,"(0.25,f)",,) (3,"(1,f)","(0.25,f)","(0.25,f)") (4,"(,t)","(1,f)","(1,f)") (5,"(0.5,f)","(,t)","(,t)")
prev(money)/2	n bigint, shortest wrangle.cell_money, positional wrangle.cell_money, named wrangle.cell_money	wrangle.prev(money,integer)	(1,,,) (2,"($1.00,f)",,) (3,"($4.00,f)","($1.00,f)","($1.00,f)") (4,"(,t)","($4.00,f)","($4.00,f)") (5,"($2.00,f)","(,t)","(,t)")
prev(date)/2	n bigint, shortest wrangle.cell_date, positional wrangle.cell_date, named wrangle.cell_date	wrangle.prev(date,integer)	(1,,,) (2,"(2024-02-28,f)",,) (3,"(2024-03-02,f)","(2024-02-28,f)","(2024-02-28,f)") (4,"(,t)","(2024-03-02,f)","(2024-03-02,f)") (5,"(2024-02-29,f)","(,t)","(,t)")
prev(time)/2	n bigint, shortest wrangle.cell_time, positional wrangle.cell_time, named wrangle.cell_time	wrangle.prev(time without time zone,integer)	(1,,,) (2,"(10:00:01,f)",,) (3,"(10:00:04,f)","(10:00:01,f)","(10:00:01,f)") (4,"(,t)","(10:00:04,f)","(10:00:04,f)") (5,"(10:00:02,f)","(,t)","(,t)")
prev(timestamp)/2	n bigint, shortest wrangle.cell_timestamp, positional wrangle.cell_timestamp, named wrangle.cell_timestamp	wrangle.prev(timestamp without time zone,integer)	(1,,,) (2,"(""2024-03-02 01:00:00"",f)",,) (3,"(""2024-03-05 04:00:00"",f)","(""2024-03-02 01:00:00"",f)","(""2024-03-02 01:00:00"",f)") (4,"(,t)","(""2024-03-05 04:00:00"",f)","(""2024-03-05 04:00:00"",f)") (5,"(""2024-03-03 02:00:00"",f)","(,t)","(,t)")
prev(timestamptz)/2	n bigint, shortest wrangle.cell_timestamptz, positional wrangle.cell_timestamptz, named wrangle.cell_timestamptz	wrangle.prev(timestamp with time zone,integer)	(1,,,) (2,"(""2024-03-02 01:00:00+00"",f)",,) (3,"(""2024-03-05 04:00:00+00"",f)","(""2024-03-02 01:00:00+00"",f)","(""2024-03-02 01:00:00+00"",f)") (4,"(,t)","(""2024-03-05 04:00:00+00"",f)","(""2024-03-05 04:00:00+00"",f)") (5,"(""2024-03-03 02:00:00+00"",f)","(,t)","(,t)")
prev(interval)/2	n bigint, shortest wrangle.cell_interval, positional wrangle.cell_interval, named wrangle.cell_interval	wrangle.prev(interval,integer)	(1,,,) (2,"(""1 mon -02:00:00"",f)",,) (3,"(""4 mons -08:00:00"",f)","(""1 mon -02:00:00"",f)","(""1 mon -02:00:00"",f)") (4,"(,t)","(""4 mons -08:00:00"",f)","(""4 mons -08:00:00"",f)") (5,"(""2 mons -04:00:00"",f)","(,t)","(,t)")
prev(numeric)/2	n bigint, shortest wrangle.cell_numeric, positional wrangle.cell_numeric, named wrangle.cell_numeric	wrangle.prev(numeric,integer)	(1,,,) (2,"(1.10,f)",,) (3,"(4.40,f)","(1.10,f)","(1.10,f)") (4,"(,t)","(4.40,f)","(4.40,f)") (5,"(2.20,f)","(,t)","(,t)")
prev(anyelement)/2	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.prev(anyelement,integer)	(1,,,) (2,"(fair,f)",,) (3,"(fair,f)","(fair,f)","(fair,f)") (4,"(,t)","(fair,f)","(fair,f)") (5,"(high,f)","(,t)","(,t)")
prev(uuid)/2	n bigint, shortest wrangle.cell_uuid, positional wrangle.cell_uuid, named wrangle.cell_uuid	wrangle.prev(uuid,integer)	(1,,,) (2,"(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)",,) (3,"(a87ff679-a2f3-e71d-9181-a67b7542122c,f)","(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)","(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)") (4,"(,t)","(a87ff679-a2f3-e71d-9181-a67b7542122c,f)","(a87ff679-a2f3-e71d-9181-a67b7542122c,f)") (5,"(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)","(,t)","(,t)")
prev(jsonb)/2	n bigint, shortest wrangle.cell_jsonb, positional wrangle.cell_jsonb, named wrangle.cell_jsonb	wrangle.prev(jsonb,integer)	(1,,,) (2,"(1,f)",,) (3,"(4,f)","(1,f)","(1,f)") (4,"(,t)","(4,f)","(4,f)") (5,"(2,f)","(,t)","(,t)")
prev_period(bool)/4	n bigint, shortest wrangle.cell_bool, positional wrangle.cell_bool, named wrangle.cell_bool	wrangle.prev_period(boolean,anycompatible,text,interval)	(1,,,) (2,"(f,f)",,) (3,"(t,f)","(f,f)","(f,f)") (4,,"(,t)","(,t)") (5,"(f,f)",,)
prev_period(char)/4	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.prev_period("char",anycompatible,text,interval)	(1,,,) (2,"(a,f)",,) (3,"(d,f)","(a,f)","(a,f)") (4,,"(,t)","(,t)") (5,"(b,f)",,)
prev_period(int8)/4	n bigint, shortest wrangle.cell_int8, positional wrangle.cell_int8, named wrangle.cell_int8	wrangle.prev_period(bigint,anycompatible,text,interval)	(1,,,) (2,"(1000000000000000001,f)",,) (3,"(4000000000000000004,f)","(1000000000000000001,f)","(1000000000000000001,f)") (4,,"(,t)","(,t)") (5,"(2000000000000000002,f)",,)
prev_period(int2)/4	n bigint, shortest wrangle.cell_int2, positional wrangle.cell_int2, named wrangle.cell_int2	wrangle.prev_period(smallint,anycompatible,text,interval)	(1,,,) (2,"(1,f)",,) (3,"(4,f)","(1,f)","(1,f)") (4,,"(,t)","(,t)") (5,"(2,f)",,)
prev_period(int4)/4	n bigint, shortest wrangle.cell_int4, positional wrangle.cell_int4, named wrangle.cell_int4	wrangle.prev_period(integer,anycompatible,text,interval)	(1,,,) (2,"(1,f)",,) (3,"(4,f)","(1,f)","(1,f)") (4,,"(,t)","(,t)") (5,"(2,f)",,)
prev_period(text)/4	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.prev_period(text,anycompatible,text,interval)	(1,,,) (2,"(""é""""\\\\\\\\,"",f)",,) (3,"(""é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,é""""\\\\\\\\,"",f)","(""é""""\\\\\\\\,"",f)","(""é""""\\\\\\\\,"",f)") (4,,"(,t)","(,t)") (5,"(""é""""\\\\\\\\,é""""\\\\\\\\,"",f)",,)
prev_period(float4)/4	n bigint, shortest wrangle.cell_float4, positional wrangle.cell_float4, named wrangle.cell_float4	wrangle.prev_period(real,anycompatible,text,interval)	(1,,,) (2,"(0.125,f)",,) (3,"(0.5,f)","(0.125,f)","(0.125,f)") (4,,"(,t)","(,t)") (5,"(0.25,f)",,)
prev_period(money)/4	n bigint, shortest wrangle.cell_money, positional wrangle.cell_money, named wrangle.cell_money	wrangle.prev_period(money,anycompatible,text,interval)	(1,,,) (2,"($1.00,f)",,) (3,"($4.00,f)","($1.00,f)","($1.00,f)") (4,,"(,t)","(,t)") (5,"($2.00,f)",,)
prev_period(date)/4	n bigint, shortest wrangle.cell_date, positional wrangle.cell_date, named wrangle.cell_date	wrangle.prev_period(date,anycompatible,text,interval)	(1,,,) (2,"(2024-02-28,f)",,) (3,"(2024-03-02,f)","(2024-02-28,f)","(2024-02-28,f)") (4,,"(,t)","(,t)") (5,"(2024-02-29,f)",,)
prev_period(time)/4	n bigint, shortest wrangle.cell_time, positional wrangle.cell_time, named wrangle.cell_time	wrangle.prev_period(time without time zone,anycompatible,text,interval)	(1,,,) (2,"(10:00:01,f)",,) (3,"(10:00:04,f)","(10:00:01,f)","(10:00:01,f)") (4,,"(,t)","(,t)") (5,"(10:00:02,f)",,)
prev_period(timestamp)/4	n bigint, shortest wrangle.cell_timestamp, positional wrangle.cell_timestamp, named wrangle.cell_timestamp	wrangle.prev_period(timestamp without time zone,anycompatible,text,interval)	(1,,,) (2,"(""2024-03-02 01:00:00"",f)",,) (3,"(""2024-03-05 04:00:00"",f)","(""2024-03-02 01:00:00"",f)","(""2024-03-02 01:00:00"",f)") (4,,"(,t)","(,t)") (5,"(""2024-03-03 02:00:00"",f)",,)
prev_period(timestamptz)/4	n bigint, shortest wrangle.cell_timestamptz, positional wrangle.cell_timestamptz, named wrangle.cell_timestamptz	wrangle.prev_period(timestamp with time zone,anycompatible,text,interval)	(1,,,) (2,"(""2024-03-02 01:00:00+00"",f)",,) (3,"(""2024-03-05 04:00:00+00"",f)","(""2024-03-02 01:00:00+00"",f)","(""2024-03-02 01:00:00+00"",f)") (4,,"(,t)","(,t)") (5,"(""2024-03-03 02:00:00+00"",f)",,)
prev_period(interval)/4	n bigint, shortest wrangle.cell_interval, positional wrangle.cell_interval, named wrangle.cell_interval	wrangle.prev_period(interval,anycompatible,text,interval)	(1,,,) (2,"(""1 mon -02:00:00"",f)",,) (3,"(""4 mons -08:00:00"",f)","(""1 mon -02:00:00"",f)","(""1 mon -02:00:00"",f)") (4,,"(,t)","(,t)") (5,"(""2 mons -04:00:00"",f)",,)
prev_period(numeric)/4	n bigint, shortest wrangle.cell_numeric, positional wrangle.cell_numeric, named wrangle.cell_numeric	wrangle.prev_period(numeric,anycompatible,text,interval)	(1,,,) (2,"(1.10,f)",,) (3,"(4.40,f)","(1.10,f)","(1.10,f)") (4,,"(,t)","(,t)") (5,"(2.20,f)",,)
prev_period(anyelement)/4	n bigint, shortest wrangle.cell_text, positional wrangle.cell_text, named wrangle.cell_text	wrangle.prev_period(anyelement,anycompatible,text,interval)	(1,,,) (2,"(fair,f)",,) (3,"(fair,f)","(fair,f)","(fair,f)") (4,,"(,t)","(,t)") (5,"(high,f)",,)
prev_period(uuid)/4	n bigint, shortest wrangle.cell_uuid, positional wrangle.cell_uuid, named wrangle.cell_uuid	wrangle.prev_period(uuid,anycompatible,text,interval)	(1,,,) (2,"(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)",,) (3,"(a87ff679-a2f3-e71d-9181-a67b7542122c,f)","(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)","(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)") (4,,"(,t)","(,t)") (5,"(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)",,)
prev_period(jsonb)/4	n bigint, shortest wrangle.cell_jsonb, positional wrangle.cell_jsonb, named wrangle.cell_jsonb	wrangle.prev_period(jsonb,anycompatible,text,interval)	(1,,,) (2,"(1,f)",,) (3,"(4,f)","(1,f)","(1,f)") (4,,"(,t)","(,t)") (5,"(2,f)",,)
prev_value(anyelement)/2	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.prev_value(anyelement,integer)	(1,,,) (2,fair,,) (3,fair,fair,fair) (4,,fair,fair) (5,high,,)
proper_case(text)/1	n bigint, shortest text, positional text, named text	wrangle.proper_case(text)	(1,"é""\\\\,","é""\\\\,","é""\\\\,") (2,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,") (3,,,) (4,"é""\\\\,é""\\\\,","é""\\\\,é""\\\\,","é""\\\\,é""\\\\,") (5,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,")
quantile(int8)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.quantile(bigint,double precision)	(1,1000000000000000001,1000000000000000001,1000000000000000001) (2,1750000000000000001.75,1750000000000000001.75,1750000000000000001.75) (3,1750000000000000001.75,1750000000000000001.75,1750000000000000001.75) (4,1500000000000000001.5,1500000000000000001.5,1500000000000000001.5) (5,1750000000000000001.75,1750000000000000001.75,1750000000000000001.75)
quantile(int2)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.quantile(smallint,double precision)	(1,1,1,1) (2,1.75,1.75,1.75) (3,1.75,1.75,1.75) (4,1.5,1.5,1.5) (5,1.75,1.75,1.75)
quantile(int4)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.quantile(integer,double precision)	(1,1,1,1) (2,1.75,1.75,1.75) (3,1.75,1.75,1.75) (4,1.5,1.5,1.5) (5,1.75,1.75,1.75)
quantile(float4)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.quantile(real,double precision)	(1,0.125,0.125,0.125) (2,0.21875,0.21875,0.21875) (3,0.21875,0.21875,0.21875) (4,0.1875,0.1875,0.1875) (5,0.21875,0.21875,0.21875)
quantile(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.quantile(double precision,double precision)	(1,0.25,0.25,0.25) (2,0.4375,0.4375,0.4375) (3,0.4375,0.4375,0.4375) (4,0.375,0.375,0.375) (5,0.4375,0.4375,0.4375)
quantile(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.quantile(numeric,double precision)	(1,1.10,1.10,1.10) (2,1.925,1.925,1.925) (3,1.925,1.925,1.925) (4,1.65,1.65,1.65) (5,1.925,1.925,1.925)
read_array(text)/2	n bigint, shortest jsonb, positional jsonb, named jsonb	wrangle.read_array(text,text)	(1,"[1, ""a""]","[1, ""a""]","[1, ""a""]") (2,"[1, ""a""]","[1, ""a""]","[1, ""a""]") (3,"[1, ""a""]","[1, ""a""]","[1, ""a""]") (4,"[1, ""a""]","[1, ""a""]","[1, ""a""]") (5,"[1, ""a""]","[1, ""a""]","[1, ""a""]")
read_boolean(text)/2	n bigint, shortest boolean, positional boolean, named boolean	wrangle.read_boolean(text,text)	(1,f,f,f) (2,t,t,t) (3,,,) (4,f,f,f) (5,t,t,t)
read_datetime(text)/2	n bigint, shortest timestamp without time zone, positional timestamp without time zone, named timestamp without time zone	wrangle.read_datetime(text,text)	(1,"2024-01-02 00:00:00","2024-01-02 00:00:00","2024-01-02 00:00:00") (2,"2024-01-02 00:00:00","2024-01-02 00:00:00","2024-01-02 00:00:00") (3,"2024-01-02 00:00:00","2024-01-02 00:00:00","2024-01-02 00:00:00") (4,"2024-01-02 00:00:00","2024-01-02 00:00:00","2024-01-02 00:00:00") (5,"2024-01-02 00:00:00","2024-01-02 00:00:00","2024-01-02 00:00:00")
read_datetime(text)/3	n bigint, shortest timestamp without time zone, positional timestamp without time zone, named timestamp without time zone	wrangle.read_datetime(text,text,text)	(1,"2024-02-01 00:00:00","2024-02-01 00:00:00","2024-02-01 00:00:00") (2,"2024-02-01 00:00:00","2024-02-01 00:00:00","2024-02-01 00:00:00") (3,"2024-02-01 00:00:00","2024-02-01 00:00:00","2024-02-01 00:00:00") (4,"2024-02-01 00:00:00","2024-02-01 00:00:00","2024-02-01 00:00:00") (5,"2024-02-01 00:00:00","2024-02-01 00:00:00","2024-02-01 00:00:00")
read_integer(text)/2	n bigint, shortest bigint, positional bigint, named bigint	wrangle.read_integer(text,text)	(1,1000000000000000001,1000000000000000001,1000000000000000001) (2,4000000000000000004,4000000000000000004,4000000000000000004) (3,,,) (4,2000000000000000002,2000000000000000002,2000000000000000002) (5,7000000000000000007,7000000000000000007,7000000000000000007)
read_number(text)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.read_number(text,text)	(1,1.10,1.10,1.10) (2,4.40,4.40,4.40) (3,,,) (4,2.20,2.20,2.20) (5,7.70,7.70,7.70)
read_number(text)/3	n bigint, shortest numeric, positional numeric, named numeric	wrangle.read_number(text,text,"any")	(1,1.10,1.10,1.10) (2,4.40,4.40,4.40) (3,,,) (4,2.20,2.20,2.20) (5,7.70,7.70,7.70)
read_object(text)/2	n bigint, shortest jsonb, positional jsonb, named jsonb	wrangle.read_object(text,text)	(1,"{""a"": 1}","{""a"": 1}","{""a"": 1}") (2,"{""a"": 1}","{""a"": 1}","{""a"": 1}") (3,"{""a"": 1}","{""a"": 1}","{""a"": 1}") (4,"{""a"": 1}","{""a"": 1}","{""a"": 1}") (5,"{""a"": 1}","{""a"": 1}","{""a"": 1}")
read_timestamptz(text)/2	n bigint, shortest timestamp with time zone, positional timestamp with time zone, named timestamp with time zone	wrangle.read_timestamptz(text,text)	(1,"2024-02-28 00:00:00+00","2024-02-28 00:00:00+00","2024-02-28 00:00:00+00") (2,"2024-03-02 00:00:00+00","2024-03-02 00:00:00+00","2024-03-02 00:00:00+00") (3,,,) (4,"2024-02-29 00:00:00+00","2024-02-29 00:00:00+00","2024-02-29 00:00:00+00") (5,"2024-03-05 00:00:00+00","2024-03-05 00:00:00+00","2024-03-05 00:00:00+00")
read_timestamptz(text)/3	n bigint, shortest timestamp with time zone, positional timestamp with time zone, named timestamp with time zone	wrangle.read_timestamptz(text,text,"any")	(1,"2024-02-28 00:00:00+00","2024-02-28 00:00:00+00","2024-02-28 00:00:00+00") (2,"2024-03-02 00:00:00+00","2024-03-02 00:00:00+00","2024-03-02 00:00:00+00") (3,,,) (4,"2024-02-29 00:00:00+00","2024-02-29 00:00:00+00","2024-02-29 00:00:00+00") (5,"2024-03-05 00:00:00+00","2024-03-05 00:00:00+00","2024-03-05 00:00:00+00")
read_zipcode(text)/2	n bigint, shortest text, positional text, named text	wrangle.read_zipcode(text,text)	(1,02134,02134,02134) (2,02134,02134,02134) (3,02134,02134,02134) (4,02134,02134,02134) (5,02134,02134,02134)
recipe(text)/6	shortest_query text, positional_query text, named_query text	wrangle.recipe(text,text,boolean,text,jsonb,text)	(north,2024-01-31,100.00,10,) (north,2024-02-29,120.50,10,10) (north,2024-04-30,90.00,,5) (south,2024-01-31,80.00,5,7) (south,2024-02-01,60.00,7,) (north,2024-01-31,100.00,10,"(,t)") (north,2024-02-29,120.50,10,"(10,f)") (north,2024-04-30,90.00,,"(5,f)") (south,2024-01-31,80.00,5,"(7,f)") (south,2024-02-01,60.00,7,) (north,2024-01-31,100.00,10,"(,t)") (north,2024-02-29,120.50,10,"(10,f)") (north,2024-04-30,90.00,,"(5,f)") (south,2024-01-31,80.00,5,"(7,f)") (south,2024-02-01,60.00,7,) 
refresh(text)/1	n bigint, shortest bigint, positional bigint, named bigint	wrangle.refresh(text)	not read, since it writes
refresh(regclass)/1	n bigint, shortest bigint, positional bigint, named bigint	wrangle.refresh(regclass)	not read, since it writes
replace_text(text)/8	n bigint, shortest text, positional text, named text	wrangle.replace_text(text,text,text,integer,text,text,boolean,boolean)	(1,"é""\\\\,","é""\\\\,","é""\\\\,") (2,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,") (3,,,) (4,"é""\\\\,é""\\\\,","é""\\\\,é""\\\\,","é""\\\\,é""\\\\,") (5,"é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,","é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,é""\\\\,")
resample(text)/11	shortest_query text, positional_query text, named_query text	wrangle.resample(text,text,text,text,text,"any",anycompatible,anycompatible,text,boolean,text)	(north,2024-01-31,10) (north,2024-02-01,) (north,2024-02-02,) (north,2024-02-03,) (north,2024-02-04,) (north,2024-02-05,) (north,2024-02-06,) (north,2024-02-07,) (north,2024-02-08,) (north,2024-02-09,) (north,2024-02-10,) (north,2024-02-11,) (north,2024-02-12,) (north,2024-02-13,) (north,2024-02-14,) (north,2024-02-15,) (north,2024-02-16,) (north,2024-02-17,) (north,2024-02-18,) (north,2024-02-19,) (north,2024-02-20,) (north,2024-02-21,) (north,2024-02-22,) (north,2024-02-23,) (north,2024-02-24,) (north,2024-02-25,) (north,2024-02-26,) (north,2024-02-27,) (north,2024-02-28,) (north,2024-02-29,10) (north,2024-03-01,) (north,2024-03-02,) (north,2024-03-03,) (north,2024-03-04,) (north,2024-03-05,) (north,2024-03-06,) (north,2024-03-07,) (north,2024-03-08,) (north,2024-03-09,) (north,2024-03-10,) (north,2024-03-11,) (north,2024-03-12,) (north,2024-03-13,) (north,2024-03-14,) (north,2024-03-15,) (north,2024-03-16,) (north,2024-03-17,) (north,2024-03-18,) (north,2024-03-19,) (north,2024-03-20,) (north,2024-03-21,) (north,2024-03-22,) (north,2024-03-23,) (north,2024-03-24,) (north,2024-03-25,) (north,2024-03-26,) (north,2024-03-27,) (north,2024-03-28,) (north,2024-03-29,) (north,2024-03-30,) (north,2024-03-31,) (north,2024-04-01,) (north,2024-04-02,) (north,2024-04-03,) (north,2024-04-04,) (north,2024-04-05,) (north,2024-04-06,) (north,2024-04-07,) (north,2024-04-08,) (north,2024-04-09,) (north,2024-04-10,) (north,2024-04-11,) (north,2024-04-12,) (north,2024-04-13,) (north,2024-04-14,) (north,2024-04-15,) (north,2024-04-16,) (north,2024-04-17,) (north,2024-04-18,) (north,2024-04-19,) (north,2024-04-20,) (north,2024-04-21,) (north,2024-04-22,) (north,2024-04-23,) (north,2024-04-24,) (north,2024-04-25,) (north,2024-04-26,) (north,2024-04-27,) (north,2024-04-28,) (north,2024-04-29,) (north,2024-04-30,) (south,2024-01-31,5) (south,2024-02-01,7) (north,2024-01-30,0) (north,2024-01-31,10) (north,2024-02-01,0) (north,2024-02-02,0) (south,2024-01-30,0) (south,2024-01-31,5) (south,2024-02-01,7) (south,2024-02-02,0) (north,2024-01-30,0) (north,2024-01-31,10) (north,2024-02-01,0) (north,2024-02-02,0) (south,2024-01-30,0) (south,2024-01-31,5) (south,2024-02-01,7) (south,2024-02-02,0) 
rolling_avg(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg(bigint,integer,integer,integer)	(1,1000000000000000001,2500000000000000003,2500000000000000003) (2,2500000000000000003,2500000000000000003,2500000000000000003) (3,2500000000000000003,2333333333333333336,2333333333333333336) (4,3000000000000000003,4333333333333333338,4333333333333333338) (5,4500000000000000005,4500000000000000005,4500000000000000005)
rolling_avg(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg(smallint,integer,integer,integer)	(1,1.00000000000000000000,2.5000000000000000,2.5000000000000000) (2,2.5000000000000000,2.5000000000000000,2.5000000000000000) (3,2.5000000000000000,2.3333333333333333,2.3333333333333333) (4,3.0000000000000000,4.3333333333333333,4.3333333333333333) (5,4.5000000000000000,4.5000000000000000,4.5000000000000000)
rolling_avg(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg(integer,integer,integer,integer)	(1,1.00000000000000000000,2.5000000000000000,2.5000000000000000) (2,2.5000000000000000,2.5000000000000000,2.5000000000000000) (3,2.5000000000000000,2.3333333333333333,2.3333333333333333) (4,3.0000000000000000,4.3333333333333333,4.3333333333333333) (5,4.5000000000000000,4.5000000000000000,4.5000000000000000)
rolling_avg(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_avg(real,integer,integer,integer)	(1,0.125,0.3125,0.3125) (2,0.3125,0.3125,0.3125) (3,0.3125,0.291666666667,0.291666666667) (4,0.375,0.541666666667,0.541666666667) (5,0.5625,0.5625,0.5625)
rolling_avg(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_avg(double precision,integer,integer,integer)	(1,0.25,0.625,0.625) (2,0.625,0.625,0.625) (3,0.625,0.583333333333,0.583333333333) (4,0.75,1.08333333333,1.08333333333) (5,1.125,1.125,1.125)
rolling_avg(interval)/4	n bigint, shortest interval, positional interval, named interval	wrangle.rolling_avg(interval,integer,integer,integer)	(1,"1 mon -02:00:00","2 mons 15 days -05:00:00","2 mons 15 days -05:00:00") (2,"2 mons 15 days -05:00:00","2 mons 15 days -05:00:00","2 mons 15 days -05:00:00") (3,"2 mons 15 days -05:00:00","2 mons 10 days -04:40:00","2 mons 10 days -04:40:00") (4,"3 mons -06:00:00","4 mons 10 days -08:40:00","4 mons 10 days -08:40:00") (5,"4 mons 15 days -09:00:00","4 mons 15 days -09:00:00","4 mons 15 days -09:00:00")
rolling_avg(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg(numeric,integer,integer,integer)	(1,1.10000000000000000000,2.7500000000000000,2.7500000000000000) (2,2.7500000000000000,2.7500000000000000,2.7500000000000000) (3,2.7500000000000000,2.5666666666666667,2.5666666666666667) (4,3.3000000000000000,4.7666666666666667,4.7666666666666667) (5,4.9500000000000000,4.9500000000000000,4.9500000000000000)
rolling_avg(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg(record,integer,integer,integer)	error 42804
rolling_avg_by(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg_by(bigint,anycompatible,interval,integer)	(1,1000000000000000001,,) (2,2500000000000000003,2500000000000000003,2500000000000000003) (3,2500000000000000003,2500000000000000003,2500000000000000003) (4,3000000000000000003,3000000000000000003,3000000000000000003) (5,4500000000000000005,4500000000000000005,4500000000000000005)
rolling_avg_by(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg_by(smallint,anycompatible,interval,integer)	(1,1.00000000000000000000,,) (2,2.5000000000000000,2.5000000000000000,2.5000000000000000) (3,2.5000000000000000,2.5000000000000000,2.5000000000000000) (4,3.0000000000000000,3.0000000000000000,3.0000000000000000) (5,4.5000000000000000,4.5000000000000000,4.5000000000000000)
rolling_avg_by(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg_by(integer,anycompatible,interval,integer)	(1,1.00000000000000000000,,) (2,2.5000000000000000,2.5000000000000000,2.5000000000000000) (3,2.5000000000000000,2.5000000000000000,2.5000000000000000) (4,3.0000000000000000,3.0000000000000000,3.0000000000000000) (5,4.5000000000000000,4.5000000000000000,4.5000000000000000)
rolling_avg_by(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_avg_by(real,anycompatible,interval,integer)	(1,0.125,,) (2,0.3125,0.3125,0.3125) (3,0.3125,0.3125,0.3125) (4,0.375,0.375,0.375) (5,0.5625,0.5625,0.5625)
rolling_avg_by(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_avg_by(double precision,anycompatible,interval,integer)	(1,0.25,,) (2,0.625,0.625,0.625) (3,0.625,0.625,0.625) (4,0.75,0.75,0.75) (5,1.125,1.125,1.125)
rolling_avg_by(interval)/4	n bigint, shortest interval, positional interval, named interval	wrangle.rolling_avg_by(interval,anycompatible,interval,integer)	(1,"1 mon -02:00:00",,) (2,"2 mons 15 days -05:00:00","2 mons 15 days -05:00:00","2 mons 15 days -05:00:00") (3,"2 mons 15 days -05:00:00","2 mons 15 days -05:00:00","2 mons 15 days -05:00:00") (4,"3 mons -06:00:00","3 mons -06:00:00","3 mons -06:00:00") (5,"4 mons 15 days -09:00:00","4 mons 15 days -09:00:00","4 mons 15 days -09:00:00")
rolling_avg_by(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg_by(numeric,anycompatible,interval,integer)	(1,1.10000000000000000000,,) (2,2.7500000000000000,2.7500000000000000,2.7500000000000000) (3,2.7500000000000000,2.7500000000000000,2.7500000000000000) (4,3.3000000000000000,3.3000000000000000,3.3000000000000000) (5,4.9500000000000000,4.9500000000000000,4.9500000000000000)
rolling_avg_by(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_avg_by(record,anycompatible,interval,integer)	error 42804
rolling_count(anyelement)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.rolling_count(anyelement,integer,integer,integer)	(1,1,2,2) (2,2,2,2) (3,2,3,3) (4,2,3,3) (5,2,2,2)
rolling_count_by(anyelement)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.rolling_count_by(anyelement,anycompatible,interval,integer)	(1,1,,) (2,2,2,2) (3,2,2,2) (4,2,2,2) (5,2,2,2)
rolling_count_distinct(anyelement)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.rolling_count_distinct(anyelement,integer,integer,integer)	(1,1,1,1) (2,1,1,1) (3,1,2,2) (4,2,2,2) (5,2,2,2)
rolling_count_distinct_by(anyelement)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.rolling_count_distinct_by(anyelement,anycompatible,interval,integer)	(1,1,,) (2,1,1,1) (3,1,1,1) (4,2,2,2) (5,2,2,2)
rolling_kth_largest(anyelement)/5	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_kth_largest(anyelement,integer,integer,integer,integer)	(1,,fair,fair) (2,fair,fair,fair) (3,fair,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
rolling_kth_largest_by(anyelement)/5	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_kth_largest_by(anyelement,integer,anycompatible,interval,integer)	(1,,,) (2,fair,fair,fair) (3,fair,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
rolling_kth_largest_unique(anyelement)/5	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_kth_largest_unique(anyelement,integer,integer,integer,integer)	(1,,,) (2,,,) (3,,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
rolling_kth_largest_unique_by(anyelement)/5	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_kth_largest_unique_by(anyelement,integer,anycompatible,interval,integer)	(1,,,) (2,,,) (3,,,) (4,fair,fair,fair) (5,fair,fair,fair)
rolling_list(anynonarray)/4	n bigint, shortest stored.mood[], positional stored.mood[], named stored.mood[]	wrangle.rolling_list(anynonarray,integer,integer,integer)	(1,{fair},"{fair,fair}","{fair,fair}") (2,"{fair,fair}","{fair,fair}","{fair,fair}") (3,"{fair,fair}","{fair,fair,high}","{fair,fair,high}") (4,"{fair,high}","{fair,high,fair}","{fair,high,fair}") (5,"{high,fair}","{high,fair}","{high,fair}")
rolling_list_by(anynonarray)/4	n bigint, shortest stored.mood[], positional stored.mood[], named stored.mood[]	wrangle.rolling_list_by(anynonarray,anycompatible,interval,integer)	(1,{fair},,) (2,"{fair,fair}","{fair,fair}","{fair,fair}") (3,"{fair,fair}","{fair,fair}","{fair,fair}") (4,"{fair,high}","{fair,high}","{fair,high}") (5,"{high,fair}","{high,fair}","{high,fair}")
rolling_max(anyelement)/4	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_max(anyelement,integer,integer,integer)	(1,fair,fair,fair) (2,fair,fair,fair) (3,fair,high,high) (4,high,high,high) (5,high,high,high)
rolling_max_by(anyelement)/4	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_max_by(anyelement,anycompatible,interval,integer)	(1,fair,,) (2,fair,fair,fair) (3,fair,fair,fair) (4,high,high,high) (5,high,high,high)
rolling_median(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median(bigint,integer,integer,integer)	(1,1000000000000000001,2500000000000000002.5,2500000000000000002.5) (2,2500000000000000002.5,2500000000000000002.5,2500000000000000002.5) (3,2500000000000000002.5,2000000000000000002,2000000000000000002) (4,3000000000000000003,4000000000000000004,4000000000000000004) (5,4500000000000000004.5,4500000000000000004.5,4500000000000000004.5)
rolling_median(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median(smallint,integer,integer,integer)	(1,1,2.5,2.5) (2,2.5,2.5,2.5) (3,2.5,2,2) (4,3,4,4) (5,4.5,4.5,4.5)
rolling_median(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median(integer,integer,integer,integer)	(1,1,2.5,2.5) (2,2.5,2.5,2.5) (3,2.5,2,2) (4,3,4,4) (5,4.5,4.5,4.5)
rolling_median(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_median(real,integer,integer,integer)	(1,0.125,0.3125,0.3125) (2,0.3125,0.3125,0.3125) (3,0.3125,0.25,0.25) (4,0.375,0.5,0.5) (5,0.5625,0.5625,0.5625)
rolling_median(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_median(double precision,integer,integer,integer)	(1,0.25,0.625,0.625) (2,0.625,0.625,0.625) (3,0.625,0.5,0.5) (4,0.75,1,1) (5,1.125,1.125,1.125)
rolling_median(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median(numeric,integer,integer,integer)	(1,1.10,2.75,2.75) (2,2.75,2.75,2.75) (3,2.75,2.20,2.20) (4,3.30,4.40,4.40) (5,4.95,4.95,4.95)
rolling_median(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median(record,integer,integer,integer)	error 42804
rolling_median_by(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median_by(bigint,anycompatible,interval,integer)	(1,1000000000000000001,,) (2,2500000000000000002.5,2500000000000000002.5,2500000000000000002.5) (3,2500000000000000002.5,2500000000000000002.5,2500000000000000002.5) (4,3000000000000000003,3000000000000000003,3000000000000000003) (5,4500000000000000004.5,4500000000000000004.5,4500000000000000004.5)
rolling_median_by(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median_by(smallint,anycompatible,interval,integer)	(1,1,,) (2,2.5,2.5,2.5) (3,2.5,2.5,2.5) (4,3,3,3) (5,4.5,4.5,4.5)
rolling_median_by(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median_by(integer,anycompatible,interval,integer)	(1,1,,) (2,2.5,2.5,2.5) (3,2.5,2.5,2.5) (4,3,3,3) (5,4.5,4.5,4.5)
rolling_median_by(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_median_by(real,anycompatible,interval,integer)	(1,0.125,,) (2,0.3125,0.3125,0.3125) (3,0.3125,0.3125,0.3125) (4,0.375,0.375,0.375) (5,0.5625,0.5625,0.5625)
rolling_median_by(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_median_by(double precision,anycompatible,interval,integer)	(1,0.25,,) (2,0.625,0.625,0.625) (3,0.625,0.625,0.625) (4,0.75,0.75,0.75) (5,1.125,1.125,1.125)
rolling_median_by(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median_by(numeric,anycompatible,interval,integer)	(1,1.10,,) (2,2.75,2.75,2.75) (3,2.75,2.75,2.75) (4,3.30,3.30,3.30) (5,4.95,4.95,4.95)
rolling_median_by(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_median_by(record,anycompatible,interval,integer)	error 42804
rolling_min(anyelement)/4	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_min(anyelement,integer,integer,integer)	(1,fair,fair,fair) (2,fair,fair,fair) (3,fair,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
rolling_min_by(anyelement)/4	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_min_by(anyelement,anycompatible,interval,integer)	(1,fair,,) (2,fair,fair,fair) (3,fair,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
rolling_mode(anyelement)/4	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_mode(anyelement,integer,integer,integer)	(1,fair,fair,fair) (2,fair,fair,fair) (3,fair,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
rolling_mode_by(anyelement)/4	n bigint, shortest stored.mood, positional stored.mood, named stored.mood	wrangle.rolling_mode_by(anyelement,anycompatible,interval,integer)	(1,fair,,) (2,fair,fair,fair) (3,fair,fair,fair) (4,fair,fair,fair) (5,fair,fair,fair)
rolling_quantile(int8)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile(bigint,double precision,integer,integer,integer)	(1,1000000000000000001,1750000000000000001.75,1750000000000000001.75) (2,1750000000000000001.75,1750000000000000001.75,1750000000000000001.75) (3,1750000000000000001.75,1500000000000000001.5,1500000000000000001.5) (4,2500000000000000002.5,3000000000000000003,3000000000000000003) (5,3250000000000000003.25,3250000000000000003.25,3250000000000000003.25)
rolling_quantile(int2)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile(smallint,double precision,integer,integer,integer)	(1,1,1.75,1.75) (2,1.75,1.75,1.75) (3,1.75,1.5,1.5) (4,2.5,3,3) (5,3.25,3.25,3.25)
rolling_quantile(int4)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile(integer,double precision,integer,integer,integer)	(1,1,1.75,1.75) (2,1.75,1.75,1.75) (3,1.75,1.5,1.5) (4,2.5,3,3) (5,3.25,3.25,3.25)
rolling_quantile(float4)/5	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_quantile(real,double precision,integer,integer,integer)	(1,0.125,0.21875,0.21875) (2,0.21875,0.21875,0.21875) (3,0.21875,0.1875,0.1875) (4,0.3125,0.375,0.375) (5,0.40625,0.40625,0.40625)
rolling_quantile(float8)/5	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_quantile(double precision,double precision,integer,integer,integer)	(1,0.25,0.4375,0.4375) (2,0.4375,0.4375,0.4375) (3,0.4375,0.375,0.375) (4,0.625,0.75,0.75) (5,0.8125,0.8125,0.8125)
rolling_quantile(numeric)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile(numeric,double precision,integer,integer,integer)	(1,1.10,1.925,1.925) (2,1.925,1.925,1.925) (3,1.925,1.65,1.65) (4,2.75,3.30,3.30) (5,3.575,3.575,3.575)
rolling_quantile(record)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile(record,double precision,integer,integer,integer)	error 42804
rolling_quantile_by(int8)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile_by(bigint,double precision,anycompatible,interval,integer)	(1,1000000000000000001,,) (2,1750000000000000001.75,1750000000000000001.75,1750000000000000001.75) (3,1750000000000000001.75,1750000000000000001.75,1750000000000000001.75) (4,2500000000000000002.5,2500000000000000002.5,2500000000000000002.5) (5,3250000000000000003.25,3250000000000000003.25,3250000000000000003.25)
rolling_quantile_by(int2)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile_by(smallint,double precision,anycompatible,interval,integer)	(1,1,,) (2,1.75,1.75,1.75) (3,1.75,1.75,1.75) (4,2.5,2.5,2.5) (5,3.25,3.25,3.25)
rolling_quantile_by(int4)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile_by(integer,double precision,anycompatible,interval,integer)	(1,1,,) (2,1.75,1.75,1.75) (3,1.75,1.75,1.75) (4,2.5,2.5,2.5) (5,3.25,3.25,3.25)
rolling_quantile_by(float4)/5	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_quantile_by(real,double precision,anycompatible,interval,integer)	(1,0.125,,) (2,0.21875,0.21875,0.21875) (3,0.21875,0.21875,0.21875) (4,0.3125,0.3125,0.3125) (5,0.40625,0.40625,0.40625)
rolling_quantile_by(float8)/5	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_quantile_by(double precision,double precision,anycompatible,interval,integer)	(1,0.25,,) (2,0.4375,0.4375,0.4375) (3,0.4375,0.4375,0.4375) (4,0.625,0.625,0.625) (5,0.8125,0.8125,0.8125)
rolling_quantile_by(numeric)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile_by(numeric,double precision,anycompatible,interval,integer)	(1,1.10,,) (2,1.925,1.925,1.925) (3,1.925,1.925,1.925) (4,2.75,2.75,2.75) (5,3.575,3.575,3.575)
rolling_quantile_by(record)/5	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_quantile_by(record,double precision,anycompatible,interval,integer)	error 42804
rolling_stddev_pop(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop(bigint,integer,integer,integer)	(1,0,1500000000000000001,1500000000000000001) (2,1500000000000000001,1500000000000000001,1500000000000000001) (3,1500000000000000001,1247219128924647130,1247219128924647130) (4,1000000000000000001,2054804667656325485,2054804667656325485) (5,2500000000000000002,2500000000000000002,2500000000000000002)
rolling_stddev_pop(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop(smallint,integer,integer,integer)	(1,0,1.5000000000000000,1.5000000000000000) (2,1.5000000000000000,1.5000000000000000,1.5000000000000000) (3,1.5000000000000000,1.2472191289246471,1.2472191289246471) (4,1.00000000000000000000,2.0548046676563255,2.0548046676563255) (5,2.5000000000000000,2.5000000000000000,2.5000000000000000)
rolling_stddev_pop(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop(integer,integer,integer,integer)	(1,0,1.5000000000000000,1.5000000000000000) (2,1.5000000000000000,1.5000000000000000,1.5000000000000000) (3,1.5000000000000000,1.2472191289246471,1.2472191289246471) (4,1.00000000000000000000,2.0548046676563255,2.0548046676563255) (5,2.5000000000000000,2.5000000000000000,2.5000000000000000)
rolling_stddev_pop(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_stddev_pop(real,integer,integer,integer)	(1,0,0.1875,0.1875) (2,0.1875,0.1875,0.1875) (3,0.1875,0.155902391116,0.155902391116) (4,0.125,0.256850583457,0.256850583457) (5,0.3125,0.3125,0.3125)
rolling_stddev_pop(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_stddev_pop(double precision,integer,integer,integer)	(1,0,0.375,0.375) (2,0.375,0.375,0.375) (3,0.375,0.311804782231,0.311804782231) (4,0.25,0.513701166914,0.513701166914) (5,0.625,0.625,0.625)
rolling_stddev_pop(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop(numeric,integer,integer,integer)	(1,0,1.6500000000000000,1.6500000000000000) (2,1.6500000000000000,1.6500000000000000,1.6500000000000000) (3,1.6500000000000000,1.3719410418171118,1.3719410418171118) (4,1.10000000000000000000,2.2602851344219580,2.2602851344219580) (5,2.7500000000000000,2.7500000000000000,2.7500000000000000)
rolling_stddev_pop(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop(record,integer,integer,integer)	error 42804
rolling_stddev_pop_by(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop_by(bigint,anycompatible,interval,integer)	(1,0,,) (2,1500000000000000001,1500000000000000001,1500000000000000001) (3,1500000000000000001,1500000000000000001,1500000000000000001) (4,1000000000000000001,1000000000000000001,1000000000000000001) (5,2500000000000000002,2500000000000000002,2500000000000000002)
rolling_stddev_pop_by(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop_by(smallint,anycompatible,interval,integer)	(1,0,,) (2,1.5000000000000000,1.5000000000000000,1.5000000000000000) (3,1.5000000000000000,1.5000000000000000,1.5000000000000000) (4,1.00000000000000000000,1.00000000000000000000,1.00000000000000000000) (5,2.5000000000000000,2.5000000000000000,2.5000000000000000)
rolling_stddev_pop_by(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop_by(integer,anycompatible,interval,integer)	(1,0,,) (2,1.5000000000000000,1.5000000000000000,1.5000000000000000) (3,1.5000000000000000,1.5000000000000000,1.5000000000000000) (4,1.00000000000000000000,1.00000000000000000000,1.00000000000000000000) (5,2.5000000000000000,2.5000000000000000,2.5000000000000000)
rolling_stddev_pop_by(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_stddev_pop_by(real,anycompatible,interval,integer)	(1,0,,) (2,0.1875,0.1875,0.1875) (3,0.1875,0.1875,0.1875) (4,0.125,0.125,0.125) (5,0.3125,0.3125,0.3125)
rolling_stddev_pop_by(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_stddev_pop_by(double precision,anycompatible,interval,integer)	(1,0,,) (2,0.375,0.375,0.375) (3,0.375,0.375,0.375) (4,0.25,0.25,0.25) (5,0.625,0.625,0.625)
rolling_stddev_pop_by(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop_by(numeric,anycompatible,interval,integer)	(1,0,,) (2,1.6500000000000000,1.6500000000000000,1.6500000000000000) (3,1.6500000000000000,1.6500000000000000,1.6500000000000000) (4,1.10000000000000000000,1.10000000000000000000,1.10000000000000000000) (5,2.7500000000000000,2.7500000000000000,2.7500000000000000)
rolling_stddev_pop_by(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_pop_by(record,anycompatible,interval,integer)	error 42804
rolling_stddev_samp(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp(bigint,integer,integer,integer)	(1,,2121320343559642575,2121320343559642575) (2,2121320343559642575,2121320343559642575,2121320343559642575) (3,2121320343559642575,1527525231651946670,1527525231651946670) (4,1414213562373095050,2516611478423583235,2516611478423583235) (5,3535533905932737626,3535533905932737626,3535533905932737626)
rolling_stddev_samp(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp(smallint,integer,integer,integer)	(1,,2.1213203435596426,2.1213203435596426) (2,2.1213203435596426,2.1213203435596426,2.1213203435596426) (3,2.1213203435596426,1.5275252316519467,1.5275252316519467) (4,1.4142135623730950,2.5166114784235832,2.5166114784235832) (5,3.5355339059327376,3.5355339059327376,3.5355339059327376)
rolling_stddev_samp(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp(integer,integer,integer,integer)	(1,,2.1213203435596426,2.1213203435596426) (2,2.1213203435596426,2.1213203435596426,2.1213203435596426) (3,2.1213203435596426,1.5275252316519467,1.5275252316519467) (4,1.4142135623730950,2.5166114784235832,2.5166114784235832) (5,3.5355339059327376,3.5355339059327376,3.5355339059327376)
rolling_stddev_samp(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_stddev_samp(real,integer,integer,integer)	(1,,0.265165042945,0.265165042945) (2,0.265165042945,0.265165042945,0.265165042945) (3,0.265165042945,0.190940653956,0.190940653956) (4,0.176776695297,0.314576434803,0.314576434803) (5,0.441941738242,0.441941738242,0.441941738242)
rolling_stddev_samp(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_stddev_samp(double precision,integer,integer,integer)	(1,,0.53033008589,0.53033008589) (2,0.53033008589,0.53033008589,0.53033008589) (3,0.53033008589,0.381881307913,0.381881307913) (4,0.353553390593,0.629152869606,0.629152869606) (5,0.883883476483,0.883883476483,0.883883476483)
rolling_stddev_samp(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp(numeric,integer,integer,integer)	(1,,2.3334523779156068,2.3334523779156068) (2,2.3334523779156068,2.3334523779156068,2.3334523779156068) (3,2.3334523779156068,1.6802777548171413,1.6802777548171413) (4,1.5556349186104046,2.7682726262659415,2.7682726262659415) (5,3.8890872965260114,3.8890872965260114,3.8890872965260114)
rolling_stddev_samp(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp(record,integer,integer,integer)	error 42804
rolling_stddev_samp_by(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp_by(bigint,anycompatible,interval,integer)	(1,,,) (2,2121320343559642575,2121320343559642575,2121320343559642575) (3,2121320343559642575,2121320343559642575,2121320343559642575) (4,1414213562373095050,1414213562373095050,1414213562373095050) (5,3535533905932737626,3535533905932737626,3535533905932737626)
rolling_stddev_samp_by(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp_by(smallint,anycompatible,interval,integer)	(1,,,) (2,2.1213203435596426,2.1213203435596426,2.1213203435596426) (3,2.1213203435596426,2.1213203435596426,2.1213203435596426) (4,1.4142135623730950,1.4142135623730950,1.4142135623730950) (5,3.5355339059327376,3.5355339059327376,3.5355339059327376)
rolling_stddev_samp_by(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp_by(integer,anycompatible,interval,integer)	(1,,,) (2,2.1213203435596426,2.1213203435596426,2.1213203435596426) (3,2.1213203435596426,2.1213203435596426,2.1213203435596426) (4,1.4142135623730950,1.4142135623730950,1.4142135623730950) (5,3.5355339059327376,3.5355339059327376,3.5355339059327376)
rolling_stddev_samp_by(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_stddev_samp_by(real,anycompatible,interval,integer)	(1,,,) (2,0.265165042945,0.265165042945,0.265165042945) (3,0.265165042945,0.265165042945,0.265165042945) (4,0.176776695297,0.176776695297,0.176776695297) (5,0.441941738242,0.441941738242,0.441941738242)
rolling_stddev_samp_by(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_stddev_samp_by(double precision,anycompatible,interval,integer)	(1,,,) (2,0.53033008589,0.53033008589,0.53033008589) (3,0.53033008589,0.53033008589,0.53033008589) (4,0.353553390593,0.353553390593,0.353553390593) (5,0.883883476483,0.883883476483,0.883883476483)
rolling_stddev_samp_by(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp_by(numeric,anycompatible,interval,integer)	(1,,,) (2,2.3334523779156068,2.3334523779156068,2.3334523779156068) (3,2.3334523779156068,2.3334523779156068,2.3334523779156068) (4,1.5556349186104046,1.5556349186104046,1.5556349186104046) (5,3.8890872965260114,3.8890872965260114,3.8890872965260114)
rolling_stddev_samp_by(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_stddev_samp_by(record,anycompatible,interval,integer)	error 42804
rolling_sum(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_sum(bigint,integer,integer,integer)	(1,1000000000000000001,5000000000000000005,5000000000000000005) (2,5000000000000000005,5000000000000000005,5000000000000000005) (3,5000000000000000005,7000000000000000007,7000000000000000007) (4,6000000000000000006,13000000000000000013,13000000000000000013) (5,9000000000000000009,9000000000000000009,9000000000000000009)
rolling_sum(int2)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.rolling_sum(smallint,integer,integer,integer)	(1,1,5,5) (2,5,5,5) (3,5,7,7) (4,6,13,13) (5,9,9,9)
rolling_sum(int4)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.rolling_sum(integer,integer,integer,integer)	(1,1,5,5) (2,5,5,5) (3,5,7,7) (4,6,13,13) (5,9,9,9)
rolling_sum(float4)/4	n bigint, shortest real, positional real, named real	wrangle.rolling_sum(real,integer,integer,integer)	(1,0.125,0.625,0.625) (2,0.625,0.625,0.625) (3,0.625,0.875,0.875) (4,0.75,1.62,1.62) (5,1.12,1.12,1.12)
rolling_sum(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_sum(double precision,integer,integer,integer)	(1,0.25,1.25,1.25) (2,1.25,1.25,1.25) (3,1.25,1.75,1.75) (4,1.5,3.25,3.25) (5,2.25,2.25,2.25)
rolling_sum(money)/4	n bigint, shortest money, positional money, named money	wrangle.rolling_sum(money,integer,integer,integer)	(1,$1.00,$5.00,$5.00) (2,$5.00,$5.00,$5.00) (3,$5.00,$7.00,$7.00) (4,$6.00,$13.00,$13.00) (5,$9.00,$9.00,$9.00)
rolling_sum(interval)/4	n bigint, shortest interval, positional interval, named interval	wrangle.rolling_sum(interval,integer,integer,integer)	(1,"1 mon -02:00:00","5 mons -10:00:00","5 mons -10:00:00") (2,"5 mons -10:00:00","5 mons -10:00:00","5 mons -10:00:00") (3,"5 mons -10:00:00","7 mons -14:00:00","7 mons -14:00:00") (4,"6 mons -12:00:00","1 year 1 mon -26:00:00","1 year 1 mon -26:00:00") (5,"9 mons -18:00:00","9 mons -18:00:00","9 mons -18:00:00")
rolling_sum(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_sum(numeric,integer,integer,integer)	(1,1.10,5.50,5.50) (2,5.50,5.50,5.50) (3,5.50,7.70,7.70) (4,6.60,14.30,14.30) (5,9.90,9.90,9.90)
rolling_sum(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_sum(record,integer,integer,integer)	error 42804
rolling_sum_by(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_sum_by(bigint,anycompatible,interval,integer)	(1,1000000000000000001,,) (2,5000000000000000005,5000000000000000005,5000000000000000005) (3,5000000000000000005,5000000000000000005,5000000000000000005) (4,6000000000000000006,6000000000000000006,6000000000000000006) (5,9000000000000000009,9000000000000000009,9000000000000000009)
rolling_sum_by(int2)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.rolling_sum_by(smallint,anycompatible,interval,integer)	(1,1,,) (2,5,5,5) (3,5,5,5) (4,6,6,6) (5,9,9,9)
rolling_sum_by(int4)/4	n bigint, shortest bigint, positional bigint, named bigint	wrangle.rolling_sum_by(integer,anycompatible,interval,integer)	(1,1,,) (2,5,5,5) (3,5,5,5) (4,6,6,6) (5,9,9,9)
rolling_sum_by(float4)/4	n bigint, shortest real, positional real, named real	wrangle.rolling_sum_by(real,anycompatible,interval,integer)	(1,0.125,,) (2,0.625,0.625,0.625) (3,0.625,0.625,0.625) (4,0.75,0.75,0.75) (5,1.12,1.12,1.12)
rolling_sum_by(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_sum_by(double precision,anycompatible,interval,integer)	(1,0.25,,) (2,1.25,1.25,1.25) (3,1.25,1.25,1.25) (4,1.5,1.5,1.5) (5,2.25,2.25,2.25)
rolling_sum_by(money)/4	n bigint, shortest money, positional money, named money	wrangle.rolling_sum_by(money,anycompatible,interval,integer)	(1,$1.00,,) (2,$5.00,$5.00,$5.00) (3,$5.00,$5.00,$5.00) (4,$6.00,$6.00,$6.00) (5,$9.00,$9.00,$9.00)
rolling_sum_by(interval)/4	n bigint, shortest interval, positional interval, named interval	wrangle.rolling_sum_by(interval,anycompatible,interval,integer)	(1,"1 mon -02:00:00",,) (2,"5 mons -10:00:00","5 mons -10:00:00","5 mons -10:00:00") (3,"5 mons -10:00:00","5 mons -10:00:00","5 mons -10:00:00") (4,"6 mons -12:00:00","6 mons -12:00:00","6 mons -12:00:00") (5,"9 mons -18:00:00","9 mons -18:00:00","9 mons -18:00:00")
rolling_sum_by(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_sum_by(numeric,anycompatible,interval,integer)	(1,1.10,,) (2,5.50,5.50,5.50) (3,5.50,5.50,5.50) (4,6.60,6.60,6.60) (5,9.90,9.90,9.90)
rolling_sum_by(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_sum_by(record,anycompatible,interval,integer)	error 42804
rolling_var_pop(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop(bigint,integer,integer,integer)	(1,0,2250000000000000004500000000000000002,2250000000000000004500000000000000002) (2,2250000000000000004500000000000000002,2250000000000000004500000000000000002,2250000000000000004500000000000000002) (3,2250000000000000004500000000000000002,1555555555555555558666666666666666668,1555555555555555558666666666666666668) (4,1000000000000000002000000000000000001,4222222222222222230666666666666666671,4222222222222222230666666666666666671) (5,6250000000000000012500000000000000006,6250000000000000012500000000000000006,6250000000000000012500000000000000006)
rolling_var_pop(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop(smallint,integer,integer,integer)	(1,0,2.2500000000000000,2.2500000000000000) (2,2.2500000000000000,2.2500000000000000,2.2500000000000000) (3,2.2500000000000000,1.5555555555555556,1.5555555555555556) (4,1.00000000000000000000,4.2222222222222222,4.2222222222222222) (5,6.2500000000000000,6.2500000000000000,6.2500000000000000)
rolling_var_pop(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop(integer,integer,integer,integer)	(1,0,2.2500000000000000,2.2500000000000000) (2,2.2500000000000000,2.2500000000000000,2.2500000000000000) (3,2.2500000000000000,1.5555555555555556,1.5555555555555556) (4,1.00000000000000000000,4.2222222222222222,4.2222222222222222) (5,6.2500000000000000,6.2500000000000000,6.2500000000000000)
rolling_var_pop(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_var_pop(real,integer,integer,integer)	(1,0,0.03515625,0.03515625) (2,0.03515625,0.03515625,0.03515625) (3,0.03515625,0.0243055555556,0.0243055555556) (4,0.015625,0.0659722222222,0.0659722222222) (5,0.09765625,0.09765625,0.09765625)
rolling_var_pop(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_var_pop(double precision,integer,integer,integer)	(1,0,0.140625,0.140625) (2,0.140625,0.140625,0.140625) (3,0.140625,0.0972222222222,0.0972222222222) (4,0.0625,0.263888888889,0.263888888889) (5,0.390625,0.390625,0.390625)
rolling_var_pop(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop(numeric,integer,integer,integer)	(1,0,2.7225000000000000,2.7225000000000000) (2,2.7225000000000000,2.7225000000000000,2.7225000000000000) (3,2.7225000000000000,1.8822222222222222,1.8822222222222222) (4,1.21000000000000000000,5.1088888888888889,5.1088888888888889) (5,7.5625000000000000,7.5625000000000000,7.5625000000000000)
rolling_var_pop(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop(record,integer,integer,integer)	error 42804
rolling_var_pop_by(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop_by(bigint,anycompatible,interval,integer)	(1,0,,) (2,2250000000000000004500000000000000002,2250000000000000004500000000000000002,2250000000000000004500000000000000002) (3,2250000000000000004500000000000000002,2250000000000000004500000000000000002,2250000000000000004500000000000000002) (4,1000000000000000002000000000000000001,1000000000000000002000000000000000001,1000000000000000002000000000000000001) (5,6250000000000000012500000000000000006,6250000000000000012500000000000000006,6250000000000000012500000000000000006)
rolling_var_pop_by(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop_by(smallint,anycompatible,interval,integer)	(1,0,,) (2,2.2500000000000000,2.2500000000000000,2.2500000000000000) (3,2.2500000000000000,2.2500000000000000,2.2500000000000000) (4,1.00000000000000000000,1.00000000000000000000,1.00000000000000000000) (5,6.2500000000000000,6.2500000000000000,6.2500000000000000)
rolling_var_pop_by(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop_by(integer,anycompatible,interval,integer)	(1,0,,) (2,2.2500000000000000,2.2500000000000000,2.2500000000000000) (3,2.2500000000000000,2.2500000000000000,2.2500000000000000) (4,1.00000000000000000000,1.00000000000000000000,1.00000000000000000000) (5,6.2500000000000000,6.2500000000000000,6.2500000000000000)
rolling_var_pop_by(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_var_pop_by(real,anycompatible,interval,integer)	(1,0,,) (2,0.03515625,0.03515625,0.03515625) (3,0.03515625,0.03515625,0.03515625) (4,0.015625,0.015625,0.015625) (5,0.09765625,0.09765625,0.09765625)
rolling_var_pop_by(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_var_pop_by(double precision,anycompatible,interval,integer)	(1,0,,) (2,0.140625,0.140625,0.140625) (3,0.140625,0.140625,0.140625) (4,0.0625,0.0625,0.0625) (5,0.390625,0.390625,0.390625)
rolling_var_pop_by(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop_by(numeric,anycompatible,interval,integer)	(1,0,,) (2,2.7225000000000000,2.7225000000000000,2.7225000000000000) (3,2.7225000000000000,2.7225000000000000,2.7225000000000000) (4,1.21000000000000000000,1.21000000000000000000,1.21000000000000000000) (5,7.5625000000000000,7.5625000000000000,7.5625000000000000)
rolling_var_pop_by(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_pop_by(record,anycompatible,interval,integer)	error 42804
safe_power(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.safe_power(double precision,double precision)	(1,0.0625,0.0625,0.0625) (2,1,1,1) (3,,,) (4,0.25,0.25,0.25) (5,3.0625,3.0625,3.0625)
safe_power(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.safe_power(numeric,numeric)	(1,1.21,1.21,1.21) (2,19.36,19.36,19.36) (3,,,) (4,4.84,4.84,4.84) (5,59.29,59.29,59.29)
rolling_var_samp(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp(bigint,integer,integer,integer)	(1,,4500000000000000009000000000000000005,4500000000000000009000000000000000005) (2,4500000000000000009000000000000000005,4500000000000000009000000000000000005,4500000000000000009000000000000000005) (3,4500000000000000009000000000000000005,2333333333333333338000000000000000002,2333333333333333338000000000000000002) (4,2000000000000000004000000000000000002,6333333333333333346000000000000000006,6333333333333333346000000000000000006) (5,12500000000000000025000000000000000013,12500000000000000025000000000000000013,12500000000000000025000000000000000013)
rolling_var_samp(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp(smallint,integer,integer,integer)	(1,,4.5000000000000000,4.5000000000000000) (2,4.5000000000000000,4.5000000000000000,4.5000000000000000) (3,4.5000000000000000,2.3333333333333333,2.3333333333333333) (4,2.0000000000000000,6.3333333333333333,6.3333333333333333) (5,12.5000000000000000,12.5000000000000000,12.5000000000000000)
rolling_var_samp(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp(integer,integer,integer,integer)	(1,,4.5000000000000000,4.5000000000000000) (2,4.5000000000000000,4.5000000000000000,4.5000000000000000) (3,4.5000000000000000,2.3333333333333333,2.3333333333333333) (4,2.0000000000000000,6.3333333333333333,6.3333333333333333) (5,12.5000000000000000,12.5000000000000000,12.5000000000000000)
rolling_var_samp(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_var_samp(real,integer,integer,integer)	(1,,0.0703125,0.0703125) (2,0.0703125,0.0703125,0.0703125) (3,0.0703125,0.0364583333333,0.0364583333333) (4,0.03125,0.0989583333333,0.0989583333333) (5,0.1953125,0.1953125,0.1953125)
rolling_var_samp(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_var_samp(double precision,integer,integer,integer)	(1,,0.28125,0.28125) (2,0.28125,0.28125,0.28125) (3,0.28125,0.145833333333,0.145833333333) (4,0.125,0.395833333333,0.395833333333) (5,0.78125,0.78125,0.78125)
rolling_var_samp(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp(numeric,integer,integer,integer)	(1,,5.4450000000000000,5.4450000000000000) (2,5.4450000000000000,5.4450000000000000,5.4450000000000000) (3,5.4450000000000000,2.8233333333333333,2.8233333333333333) (4,2.4200000000000000,7.6633333333333333,7.6633333333333333) (5,15.1250000000000000,15.1250000000000000,15.1250000000000000)
rolling_var_samp(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp(record,integer,integer,integer)	error 42804
rolling_var_samp_by(int8)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp_by(bigint,anycompatible,interval,integer)	(1,,,) (2,4500000000000000009000000000000000005,4500000000000000009000000000000000005,4500000000000000009000000000000000005) (3,4500000000000000009000000000000000005,4500000000000000009000000000000000005,4500000000000000009000000000000000005) (4,2000000000000000004000000000000000002,2000000000000000004000000000000000002,2000000000000000004000000000000000002) (5,12500000000000000025000000000000000013,12500000000000000025000000000000000013,12500000000000000025000000000000000013)
rolling_var_samp_by(int2)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp_by(smallint,anycompatible,interval,integer)	(1,,,) (2,4.5000000000000000,4.5000000000000000,4.5000000000000000) (3,4.5000000000000000,4.5000000000000000,4.5000000000000000) (4,2.0000000000000000,2.0000000000000000,2.0000000000000000) (5,12.5000000000000000,12.5000000000000000,12.5000000000000000)
rolling_var_samp_by(int4)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp_by(integer,anycompatible,interval,integer)	(1,,,) (2,4.5000000000000000,4.5000000000000000,4.5000000000000000) (3,4.5000000000000000,4.5000000000000000,4.5000000000000000) (4,2.0000000000000000,2.0000000000000000,2.0000000000000000) (5,12.5000000000000000,12.5000000000000000,12.5000000000000000)
rolling_var_samp_by(float4)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_var_samp_by(real,anycompatible,interval,integer)	(1,,,) (2,0.0703125,0.0703125,0.0703125) (3,0.0703125,0.0703125,0.0703125) (4,0.03125,0.03125,0.03125) (5,0.1953125,0.1953125,0.1953125)
rolling_var_samp_by(float8)/4	n bigint, shortest double precision, positional double precision, named double precision	wrangle.rolling_var_samp_by(double precision,anycompatible,interval,integer)	(1,,,) (2,0.28125,0.28125,0.28125) (3,0.28125,0.28125,0.28125) (4,0.125,0.125,0.125) (5,0.78125,0.78125,0.78125)
rolling_var_samp_by(numeric)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp_by(numeric,anycompatible,interval,integer)	(1,,,) (2,5.4450000000000000,5.4450000000000000,5.4450000000000000) (3,5.4450000000000000,5.4450000000000000,5.4450000000000000) (4,2.4200000000000000,2.4200000000000000,2.4200000000000000) (5,15.1250000000000000,15.1250000000000000,15.1250000000000000)
rolling_var_samp_by(record)/4	n bigint, shortest numeric, positional numeric, named numeric	wrangle.rolling_var_samp_by(record,anycompatible,interval,integer)	error 42804
row_security_table(regclass)/1	n bigint, shortest regclass, positional regclass, named regclass	wrangle.row_security_table(regclass)	(1,stored.guarded,stored.guarded,stored.guarded) (2,stored.guarded,stored.guarded,stored.guarded) (3,stored.guarded,stored.guarded,stored.guarded) (4,stored.guarded,stored.guarded,stored.guarded) (5,stored.guarded,stored.guarded,stored.guarded)
run_id(anyelement)/1	n bigint, shortest bigint, positional bigint, named bigint	wrangle.run_id(anyelement)	(1,1,1,1) (2,1,1,1) (3,2,2,2) (4,3,3,3) (5,4,4,4)
safe_divide(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.safe_divide(double precision,double precision)	(1,1,1,1) (2,1,1,1) (3,,,) (4,1,1,1) (5,1,1,1)
safe_divide(interval)/2	n bigint, shortest interval, positional interval, named interval	wrangle.safe_divide(interval,double precision)	(1,"4 mons -08:00:00","4 mons -08:00:00","4 mons -08:00:00") (2,"4 mons -08:00:00","4 mons -08:00:00","4 mons -08:00:00") (3,,,) (4,"4 mons -08:00:00","4 mons -08:00:00","4 mons -08:00:00") (5,"4 mons -08:00:00","4 mons -08:00:00","4 mons -08:00:00")
safe_divide(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.safe_divide(numeric,numeric)	(1,1,1,1) (2,1,1,1) (3,,,) (4,1,1,1) (5,1,1,1)
safe_mod(int8)/2	n bigint, shortest bigint, positional bigint, named bigint	wrangle.safe_mod(bigint,bigint)	(1,0,0,0) (2,0,0,0) (3,,,) (4,0,0,0) (5,0,0,0)
safe_mod(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.safe_mod(numeric,numeric)	(1,0.00,0.00,0.00) (2,0.00,0.00,0.00) (3,,,) (4,0.00,0.00,0.00) (5,0.00,0.00,0.00)
time_integral(int4)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.time_integral(integer,anycompatible)	(1,0,0,0) (2,1,1,1) (3,1,1,1) (4,13,13,13) (5,15,15,15)
safe_sqrt(float8)/1	n bigint, shortest double precision, positional double precision, named double precision	wrangle.safe_sqrt(double precision)	(1,0.5,0.5,0.5) (2,1,1,1) (3,,,) (4,0.707106781187,0.707106781187,0.707106781187) (5,1.32287565553,1.32287565553,1.32287565553)
safe_sqrt(numeric)/1	n bigint, shortest numeric, positional numeric, named numeric	wrangle.safe_sqrt(numeric)	(1,1.048808848170152,1.048808848170152,1.048808848170152) (2,2.097617696340303,2.097617696340303,2.097617696340303) (3,,,) (4,1.483239697419133,1.483239697419133,1.483239697419133) (5,2.774887385102322,2.774887385102322,2.774887385102322)
session_id(anyelement)/3	n bigint, shortest bigint, positional bigint, named bigint	wrangle.session_id(anyelement,interval,interval)	(1,1,1,1) (2,1,1,1) (3,1,2,2) (4,2,3,3) (5,2,3,3)
spell_date(anyelement)/3	n bigint, shortest text, positional text, named text	wrangle.spell_date(anyelement,text,text)	(1,"01 Jan 2024","01 Jan 2024","01 Jan 2024") (2,"02 Jan 2024","02 Jan 2024","02 Jan 2024") (3,"03 Jan 2024","03 Jan 2024","03 Jan 2024") (4,"05 Jan 2024","05 Jan 2024","05 Jan 2024") (5,"06 Jan 2024","06 Jan 2024","06 Jan 2024")
split_rows(text)/4	n bigint, shortest text, positional text, named text	wrangle.split_rows(text,text,text,text)	(1,"""b;c""","""b;c""","""b;c""") (1,a,a,a) (2,"""b;c""","""b;c""","""b;c""") (2,a,a,a) (3,"""b;c""","""b;c""","""b;c""") (3,a,a,a) (4,"""b;c""","""b;c""","""b;c""") (4,a,a,a) (5,"""b;c""","""b;c""","""b;c""") (5,a,a,a)
split_text(text)/7	n bigint, shortest text[], positional text[], named text[]	wrangle.split_text(text,text,integer,text,text,boolean,boolean)	(1,"{""é\\\\""\\\\\\\\,""}","{""é\\\\""\\\\\\\\,""}","{""é\\\\""\\\\\\\\,""}") (2,"{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}","{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}","{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}") (3,,,) (4,"{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}","{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}","{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}") (5,"{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}","{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}","{""é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,é\\\\""\\\\\\\\,""}")
streak(anyelement)/1	n bigint, shortest bigint, positional bigint, named bigint	wrangle.streak(anyelement)	(1,1,1,1) (2,2,2,2) (3,1,1,1) (4,1,1,1) (5,1,1,1)
text_to_bigint(text)/3	n bigint, shortest bigint, positional bigint, named bigint	wrangle.text_to_bigint(text,text,"any")	(1,1234,1234,1234) (2,1234,1234,1234) (3,1234,1234,1234) (4,1234,1234,1234) (5,1234,1234,1234)
text_to_boolean(text)/2	n bigint, shortest boolean, positional boolean, named boolean	wrangle.text_to_boolean(text,"any")	(1,f,f,f) (2,t,t,t) (3,,,) (4,f,f,f) (5,t,t,t)
text_to_date(text)/3	n bigint, shortest date, positional date, named date	wrangle.text_to_date(text,text,"any")	(1,2024-01-13,2024-01-13,2024-01-13) (2,2024-01-13,2024-01-13,2024-01-13) (3,2024-01-13,2024-01-13,2024-01-13) (4,2024-01-13,2024-01-13,2024-01-13) (5,2024-01-13,2024-01-13,2024-01-13)
text_to_numeric(text)/3	n bigint, shortest numeric, positional numeric, named numeric	wrangle.text_to_numeric(text,text,"any")	(1,1234.5,1234.5,1234.5) (2,1234.5,1234.5,1234.5) (3,1234.5,1234.5,1234.5) (4,1234.5,1234.5,1234.5) (5,1234.5,1234.5,1234.5)
text_to_timestamp(text)/3	n bigint, shortest timestamp without time zone, positional timestamp without time zone, named timestamp without time zone	wrangle.text_to_timestamp(text,text,"any")	(1,"2024-01-13 10:30:00","2024-01-13 10:30:00","2024-01-13 10:30:00") (2,"2024-01-13 10:30:00","2024-01-13 10:30:00","2024-01-13 10:30:00") (3,"2024-01-13 10:30:00","2024-01-13 10:30:00","2024-01-13 10:30:00") (4,"2024-01-13 10:30:00","2024-01-13 10:30:00","2024-01-13 10:30:00") (5,"2024-01-13 10:30:00","2024-01-13 10:30:00","2024-01-13 10:30:00")
text_to_timestamptz(text)/3	n bigint, shortest timestamp with time zone, positional timestamp with time zone, named timestamp with time zone	wrangle.text_to_timestamptz(text,text,"any")	(1,"2024-01-13 08:30:00+00","2024-01-13 08:30:00+00","2024-01-13 08:30:00+00") (2,"2024-01-13 08:30:00+00","2024-01-13 08:30:00+00","2024-01-13 08:30:00+00") (3,"2024-01-13 08:30:00+00","2024-01-13 08:30:00+00","2024-01-13 08:30:00+00") (4,"2024-01-13 08:30:00+00","2024-01-13 08:30:00+00","2024-01-13 08:30:00+00") (5,"2024-01-13 08:30:00+00","2024-01-13 08:30:00+00","2024-01-13 08:30:00+00")
text_to_zone(text)/3	n bigint, shortest text, positional text, named text	wrangle.text_to_zone(text,text,"any")	(1,+02:00,+02:00,+02:00) (2,+02:00,+02:00,+02:00) (3,+02:00,+02:00,+02:00) (4,+02:00,+02:00,+02:00) (5,+02:00,+02:00,+02:00)
time_avg(int8)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.time_avg(bigint,anycompatible)	(1,1000000000000000001,1000000000000000001,1000000000000000001) (2,1000000000000000001,1000000000000000001,1000000000000000001) (3,1000000000000000001,1000000000000000001,1000000000000000001) (4,3250000000000000003,3250000000000000003,3250000000000000003) (5,3000000000000000003,3000000000000000003,3000000000000000003)
time_avg(int2)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.time_avg(smallint,anycompatible)	(1,1,1,1) (2,1,1,1) (3,1,1,1) (4,3.25,3.25,3.25) (5,3,3,3)
time_avg(int4)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.time_avg(integer,anycompatible)	(1,1,1,1) (2,1,1,1) (3,1,1,1) (4,3.25,3.25,3.25) (5,3,3,3)
time_avg(float4)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.time_avg(real,anycompatible)	(1,0.125,0.125,0.125) (2,0.125,0.125,0.125) (3,0.125,0.125,0.125) (4,0.40625,0.40625,0.40625) (5,0.375,0.375,0.375)
time_avg(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.time_avg(double precision,anycompatible)	(1,0.25,0.25,0.25) (2,0.25,0.25,0.25) (3,0.25,0.25,0.25) (4,0.8125,0.8125,0.8125) (5,0.75,0.75,0.75)
time_avg(interval)/2	n bigint, shortest interval, positional interval, named interval	wrangle.time_avg(interval,anycompatible)	(1,"1 mon -02:00:00","1 mon -02:00:00","1 mon -02:00:00") (2,"29 days 22:00:00","29 days 22:00:00","29 days 22:00:00") (3,"29 days 22:00:00","29 days 22:00:00","29 days 22:00:00") (4,"97 days 05:30:00","97 days 05:30:00","97 days 05:30:00") (5,"89 days 18:00:00","89 days 18:00:00","89 days 18:00:00")
time_avg(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.time_avg(numeric,anycompatible)	(1,1.10,1.10,1.10) (2,1.1,1.1,1.1) (3,1.1,1.1,1.1) (4,3.575,3.575,3.575) (5,3.3,3.3,3.3)
time_integral(int8)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.time_integral(bigint,anycompatible)	(1,0,0,0) (2,1000000000000000001,1000000000000000001,1000000000000000001) (3,1000000000000000001,1000000000000000001,1000000000000000001) (4,13000000000000000013,13000000000000000013,13000000000000000013) (5,15000000000000000015,15000000000000000015,15000000000000000015)
time_integral(int2)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.time_integral(smallint,anycompatible)	(1,0,0,0) (2,1,1,1) (3,1,1,1) (4,13,13,13) (5,15,15,15)
time_integral(float4)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.time_integral(real,anycompatible)	(1,0,0,0) (2,0.125,0.125,0.125) (3,0.125,0.125,0.125) (4,1.625,1.625,1.625) (5,1.875,1.875,1.875)
time_integral(float8)/2	n bigint, shortest double precision, positional double precision, named double precision	wrangle.time_integral(double precision,anycompatible)	(1,0,0,0) (2,0.25,0.25,0.25) (3,0.25,0.25,0.25) (4,3.25,3.25,3.25) (5,3.75,3.75,3.75)
time_integral(numeric)/2	n bigint, shortest numeric, positional numeric, named numeric	wrangle.time_integral(numeric,anycompatible)	(1,0,0,0) (2,1.10,1.10,1.10) (3,1.10,1.10,1.10) (4,14.30,14.30,14.30) (5,16.50,16.50,16.50)
typed(text)/3	shortest_query text, positional_query text, named_query text	wrangle.typed(text,text,text)	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) 
unqualified_relation(text)/1	n bigint, shortest text, positional text, named text	wrangle.unqualified_relation(text)	(1,t,t,t) (2,t,t,t) (3,t,t,t) (4,t,t,t) (5,t,t,t)
use_engine()/0	n bigint, shortest boolean, positional boolean, named boolean	wrangle.use_engine()	(1,t,t,t) (2,t,t,t) (3,t,t,t) (4,t,t,t) (5,t,t,t)
widen_bound(anyelement)/2	n bigint, shortest date, positional date, named date	wrangle.widen_bound(anyelement,interval)	(1,2023-12-30,2023-12-30,2023-12-30) (2,2023-12-31,2023-12-31,2023-12-31) (3,2024-01-01,2024-01-01,2024-01-01) (4,2024-01-03,2024-01-03,2024-01-03) (5,2024-01-04,2024-01-04,2024-01-04)
view_delta_kpi	id text, date date, revenue numeric(10,2), visits integer, delta_revenue numeric, delta_visits bigint, pct_revenue numeric, pct_visits numeric	wrangle.check_date(anyelement,boolean,"any") wrangle.delta(integer,integer) wrangle.delta(numeric,integer) wrangle.pct_change(integer,integer) wrangle.pct_change(numeric,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10,,,,) (north,2024-02-29,120.50,10,20.5,0,0.205,0.000) (north,2024-04-30,90.00,,-30.5,,-0.253,) (south,2024-01-31,80.00,5,,,,) (south,2024-02-01,60.00,7,-20.0,2,-0.250,0.400)
view_delta_kpi_text	id text, date text, revenue text, visits text, delta_revenue numeric	wrangle.check_period(anyelement,bigint,text,"any") wrangle.delta(bigint,integer) wrangle.delta(numeric,integer) wrangle.period_number(anyelement,text,text) wrangle.text_to_date(text,text,"any") wrangle.text_to_numeric(text,text,"any") wrangle.use_engine()	(north,2024-01-31,100.00,10,) (north,2024-02-29,120.50,10,20.50) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,) (south,2024-02-01,60.00,7,-20.00)
view_delta_kpi_zone	id text, at timestamp with time zone, revenue double precision, delta_revenue double precision	wrangle.check_period(anyelement,bigint,text,"any") wrangle.delta(bigint,integer) wrangle.delta(double precision,integer) wrangle.period_number(anyelement,text,text) wrangle.use_engine()	(north,"2024-01-31 23:30:00+00",100,) (north,"2024-02-29 23:30:00+00",120.5,) (north,"2024-04-30 23:30:00+00",90,) (south,"2024-01-31 23:30:00+00",80,) (south,"2024-02-01 23:30:00+00",60,-20)
view_partition	id text, date date, revenue numeric, visits integer, count bigint, avg numeric, min integer, max integer, row_number bigint, rank bigint, dense_rank bigint, percent_rank double precision, cum_dist double precision, ntile integer, prev integer	wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10,1,10.0000000000000000,10,10,1,1,1,0,0.666666666667,1,) (north,2024-02-29,220.50,10,2,10.0000000000000000,10,10,2,1,1,0,0.666666666667,1,) (north,2024-04-30,210.50,,1,10.0000000000000000,10,10,3,3,2,1,1,2,10) (south,2024-01-31,140.00,5,1,6.0000000000000000,5,7,2,2,2,1,1,2,) (south,2024-02-01,60.00,7,1,7.0000000000000000,7,7,1,1,1,0,0.5,1,)
view_partition_text	id text, date text, revenue text, visits text, next text, rolling_max numeric	wrangle.next_value(anyelement,integer) wrangle.rolling_max(anyelement,integer,integer,integer) wrangle.text_to_date(text,text,"any") wrangle.text_to_numeric(text,text,"any") wrangle.use_engine()	(north,2024-01-31,100.00,10,80.00,100.00) (north,2024-02-29,120.50,10,90.00,120.50) (north,2024-04-30,90.00,,,120.50) (south,2024-01-31,80.00,5,60.00,100.00) (south,2024-02-01,60.00,7,120.50,80.00)
view_partition_parts	id text, at timestamp with time zone, revenue double precision, row_number bigint	wrangle.use_engine()	(north,"2024-01-31 23:30:00+00",100,1) (north,"2024-02-29 23:30:00+00",120.5,4) (north,"2024-04-30 23:30:00+00",90,5) (south,"2024-01-31 23:30:00+00",80,2) (south,"2024-02-01 23:30:00+00",60,3)
view_typed	id text, date date, revenue numeric, visits bigint	wrangle.clean_text(text) wrangle.null_if_marker(text,text[]) wrangle.text_to_bigint(text,text,"any") wrangle.text_to_date(text,text,"any") wrangle.text_to_numeric(text,text,"any")	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
view_order_by	id text, date text, revenue text, visits text	wrangle.text_to_numeric(text,text,"any") wrangle.use_engine()	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
view_keep	id text, date date, revenue numeric(10,2), visits integer, delta_revenue numeric, delta_visits bigint	wrangle.check_date(anyelement,boolean,"any") wrangle.delta(integer,integer) wrangle.delta(numeric,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-02-29,120.50,10,20.50,0) (north,2024-04-30,90.00,,-30.50,)
view_fill_gaps	id text, date date, revenue numeric(10,2), visits integer	wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.next_value(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-03-31,0.00,) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (south,2024-03-01,0.00,) (south,2024-04-01,0.00,)
view_fill_gaps_neighbours	id text, date date, revenue numeric(10,2), visits integer	wrangle.fill_backward(anyelement,integer) wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.interpolate(numeric,anycompatible) wrangle.next_value(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10) (north,2024-02-11,107.78,10) (north,2024-02-29,120.50,10) (north,2024-03-10,115.50,) (north,2024-03-24,108.50,) (north,2024-04-07,101.50,) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
view_asof_join	id text, date date, revenue numeric(10,2), visits integer, before double precision	wrangle.asof_value(anyelement,"any",boolean,text,boolean,"any",text) wrangle.use_engine()	(north,2024-01-31,100.00,10,) (north,2024-02-29,120.50,10,100) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,) (south,2024-02-01,60.00,7,80)
view_asof_join_text	id text, date text, revenue text, visits text, next text	wrangle.asof_value(anyelement,"any",boolean,text,boolean,"any",text,"any") wrangle.text_to_date(text,text,"any") wrangle.use_engine()	(north,2024-01-31,100.00,10,10) (north,2024-02-29,120.50,10,) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,7) (south,2024-02-01,60.00,7,)
view_resample	id text, at timestamp with time zone, last double precision, time_avg double precision, increase double precision, mean double precision	wrangle.clean_text(text) wrangle.empty_periods(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.fill_forward_by(anyelement,anycompatible,interval) wrangle.increase(double precision) wrangle.last(anyelement,anycompatible) wrangle.next_value(anyelement,integer) wrangle.period_average(double precision,double precision,double precision,anyelement,anyelement,anyelement,anyelement) wrangle.period_end(timestamp with time zone,text,text) wrangle.period_start(timestamp with time zone,text,"any",text) wrangle.time_integral(double precision,anycompatible) wrangle.use_engine()	(north,"2024-01-24 15:00:00+00",100,100,,100) (north,"2024-02-03 15:00:00+00",100,100,,) (north,"2024-02-13 15:00:00+00",100,100,,) (north,"2024-02-23 15:00:00+00",120.5,107.473958333,20.5,120.5) (north,"2024-03-04 15:00:00+00",120.5,120.5,,) (north,"2024-03-14 15:00:00+00",120.5,120.5,,) (north,"2024-03-24 15:00:00+00",,120.5,,) (north,"2024-04-03 15:00:00+00",,120.5,,) (north,"2024-04-13 15:00:00+00",,120.5,,) (north,"2024-04-23 15:00:00+00",90,112.430208333,90,90) (south,"2024-01-24 15:00:00+00",60,67.5590551181,60,70)
view_delta_kpi_back	id text, date date, revenue numeric(10,2), visits integer, delta_revenue_2 numeric, delta_visits_2 bigint, pct_revenue_2 numeric, pct_visits_2 numeric	wrangle.check_period(anyelement,bigint,text,"any") wrangle.delta(bigint,integer) wrangle.delta_back(integer,anycompatible,text,text,interval) wrangle.delta_back(numeric,anycompatible,text,text,interval) wrangle.pct_change_back(integer,anycompatible,text,text,interval) wrangle.pct_change_back(numeric,anycompatible,text,text,interval) wrangle.period_number(anyelement,text,text) wrangle.use_engine()	(north,2024-01-31,100.00,10,,,,) (north,2024-02-29,120.50,10,,,,) (north,2024-04-30,90.00,,-30.50,,-0.25311203319502074689,) (south,2024-01-31,80.00,5,,,,) (south,2024-02-01,60.00,7,,,,)
view_partition_expression	id text, date date, revenue numeric(10,2), visits integer, share numeric	wrangle.use_engine()	(north,2024-01-31,100.00,10,1.00000000000000000000) (north,2024-02-29,120.50,10,0.50000000000000000000) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,1.00000000000000000000) (south,2024-02-01,60.00,7,0.58333333333333333333)
view_fill_gaps_text	id text, date text, revenue text, visits text	wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.next_value(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.spell_date(anyelement,text,text) wrangle.text_to_date(text,text,"any") wrangle.use_engine()	(,2023-12-31,,) (,2024-03-31,,) (,2024-05-31,,) (north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
view_fill_gaps_zone	id text, at timestamp with time zone, revenue double precision	wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.next_value(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,"2024-01-31 23:30:00+00",100) (north,"2024-02-29 23:30:00+00",120.5) (north,"2024-03-31 23:30:00+00",) (north,"2024-04-30 23:30:00+00",90) (south,"2024-01-31 23:30:00+00",80) (south,"2024-02-01 23:30:00+00",60)
view_recipe	id text, date timestamp without time zone, days bigint, revenue numeric, visits bigint, window numeric, ratio numeric, window1 numeric, window2 bigint	wrangle.date_difference(timestamp without time zone,timestamp without time zone,text) wrangle.fill_forward(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.read_datetime(text,text) wrangle.read_integer(text,text) wrangle.read_number(text,text) wrangle.rolling_avg(bigint,integer,integer,integer) wrangle.safe_divide(numeric,numeric) wrangle.use_engine()	(north,"2024-01-31 00:00:00",29,100.00,10,,0,10.0000000000000000,10) (north,"2024-02-29 00:00:00",29,120.50,10,100.00,1.205,10.0000000000000000,10) (north,"2024-04-30 00:00:00",30,90.00,,120.50,0.74688796680497925311,10.0000000000000000,10) (south,"2024-01-31 00:00:00",29,80.00,5,,0,5.0000000000000000,5) (south,"2024-02-01 00:00:00",29,60.00,7,80.00,0.75,6.0000000000000000,7)
view_recipe_pivot	date date, sum_revenue_north numeric, sum_revenue_south numeric	wrangle.check_pivot(text,text) wrangle.use_engine()	(2024-01-31,100.00,80.00) (2024-02-01,,60.00) (2024-02-29,120.50,) (2024-04-30,90.00,)
view_recipe_cells	id text, date date, revenue numeric(10,2), visits integer, window wrangle.cell_int4	wrangle.next(integer,integer) wrangle.next_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10,"(10,f)") (north,2024-02-29,120.50,10,"(,t)") (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,"(7,f)") (south,2024-02-01,60.00,7,)
materialized_delta_kpi	id text, date date, revenue numeric(10,2), visits integer, delta_revenue numeric, delta_visits bigint, pct_revenue numeric, pct_visits numeric	wrangle.check_date(anyelement,boolean,"any") wrangle.delta(integer,integer) wrangle.delta(numeric,integer) wrangle.pct_change(integer,integer) wrangle.pct_change(numeric,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10,,,,) (north,2024-02-29,120.50,10,20.5,0,0.205,0.000) (north,2024-04-30,90.00,,-30.5,,-0.253,) (south,2024-01-31,80.00,5,,,,) (south,2024-02-01,60.00,7,-20.0,2,-0.250,0.400)
materialized_delta_kpi_text	id text, date text, revenue text, visits text, delta_revenue numeric	wrangle.check_period(anyelement,bigint,text,"any") wrangle.delta(bigint,integer) wrangle.delta(numeric,integer) wrangle.period_number(anyelement,text,text) wrangle.text_to_date(text,text,"any") wrangle.text_to_numeric(text,text,"any") wrangle.use_engine()	(north,2024-01-31,100.00,10,) (north,2024-02-29,120.50,10,20.50) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,) (south,2024-02-01,60.00,7,-20.00)
materialized_delta_kpi_zone	id text, at timestamp with time zone, revenue double precision, delta_revenue double precision	wrangle.check_period(anyelement,bigint,text,"any") wrangle.delta(bigint,integer) wrangle.delta(double precision,integer) wrangle.period_number(anyelement,text,text) wrangle.use_engine()	(north,"2024-01-31 23:30:00+00",100,) (north,"2024-02-29 23:30:00+00",120.5,) (north,"2024-04-30 23:30:00+00",90,) (south,"2024-01-31 23:30:00+00",80,) (south,"2024-02-01 23:30:00+00",60,-20)
materialized_partition	id text, date date, revenue numeric, visits integer, count bigint, avg numeric, min integer, max integer, row_number bigint, rank bigint, dense_rank bigint, percent_rank double precision, cum_dist double precision, ntile integer, prev integer	wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10,1,10.0000000000000000,10,10,1,1,1,0,0.666666666667,1,) (north,2024-02-29,220.50,10,2,10.0000000000000000,10,10,2,1,1,0,0.666666666667,1,) (north,2024-04-30,210.50,,1,10.0000000000000000,10,10,3,3,2,1,1,2,10) (south,2024-01-31,140.00,5,1,6.0000000000000000,5,7,2,2,2,1,1,2,) (south,2024-02-01,60.00,7,1,7.0000000000000000,7,7,1,1,1,0,0.5,1,)
materialized_partition_text	id text, date text, revenue text, visits text, next text, rolling_max numeric	wrangle.next_value(anyelement,integer) wrangle.rolling_max(anyelement,integer,integer,integer) wrangle.text_to_date(text,text,"any") wrangle.text_to_numeric(text,text,"any") wrangle.use_engine()	(north,2024-01-31,100.00,10,80.00,100.00) (north,2024-02-29,120.50,10,90.00,120.50) (north,2024-04-30,90.00,,,120.50) (south,2024-01-31,80.00,5,60.00,100.00) (south,2024-02-01,60.00,7,120.50,80.00)
materialized_partition_parts	id text, at timestamp with time zone, revenue double precision, row_number bigint	wrangle.use_engine()	(north,"2024-01-31 23:30:00+00",100,1) (north,"2024-02-29 23:30:00+00",120.5,4) (north,"2024-04-30 23:30:00+00",90,5) (south,"2024-01-31 23:30:00+00",80,2) (south,"2024-02-01 23:30:00+00",60,3)
materialized_typed	id text, date date, revenue numeric, visits bigint	wrangle.clean_text(text) wrangle.null_if_marker(text,text[]) wrangle.text_to_bigint(text,text,"any") wrangle.text_to_date(text,text,"any") wrangle.text_to_numeric(text,text,"any")	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
materialized_order_by	id text, date text, revenue text, visits text	wrangle.text_to_numeric(text,text,"any") wrangle.use_engine()	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
materialized_keep	id text, date date, revenue numeric(10,2), visits integer, delta_revenue numeric, delta_visits bigint	wrangle.check_date(anyelement,boolean,"any") wrangle.delta(integer,integer) wrangle.delta(numeric,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-02-29,120.50,10,20.50,0) (north,2024-04-30,90.00,,-30.50,)
materialized_fill_gaps	id text, date date, revenue numeric(10,2), visits integer	wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.next_value(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-03-31,0.00,) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7) (south,2024-03-01,0.00,) (south,2024-04-01,0.00,)
materialized_fill_gaps_neighbours	id text, date date, revenue numeric(10,2), visits integer	wrangle.fill_backward(anyelement,integer) wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.interpolate(numeric,anycompatible) wrangle.next_value(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10) (north,2024-02-11,107.78,10) (north,2024-02-29,120.50,10) (north,2024-03-10,115.50,) (north,2024-03-24,108.50,) (north,2024-04-07,101.50,) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
materialized_asof_join	id text, date date, revenue numeric(10,2), visits integer, before double precision	wrangle.asof_value(anyelement,"any",boolean,text,boolean,"any",text) wrangle.use_engine()	(north,2024-01-31,100.00,10,) (north,2024-02-29,120.50,10,100) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,) (south,2024-02-01,60.00,7,80)
materialized_asof_join_text	id text, date text, revenue text, visits text, next text	wrangle.asof_value(anyelement,"any",boolean,text,boolean,"any",text,"any") wrangle.text_to_date(text,text,"any") wrangle.use_engine()	(north,2024-01-31,100.00,10,10) (north,2024-02-29,120.50,10,) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,7) (south,2024-02-01,60.00,7,)
materialized_resample	id text, at timestamp with time zone, last double precision, time_avg double precision, increase double precision, mean double precision	wrangle.clean_text(text) wrangle.empty_periods(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.fill_forward_by(anyelement,anycompatible,interval) wrangle.increase(double precision) wrangle.last(anyelement,anycompatible) wrangle.next_value(anyelement,integer) wrangle.period_average(double precision,double precision,double precision,anyelement,anyelement,anyelement,anyelement) wrangle.period_end(timestamp with time zone,text,text) wrangle.period_start(timestamp with time zone,text,"any",text) wrangle.time_integral(double precision,anycompatible) wrangle.use_engine()	(north,"2024-01-24 15:00:00+00",100,100,,100) (north,"2024-02-03 15:00:00+00",100,100,,) (north,"2024-02-13 15:00:00+00",100,100,,) (north,"2024-02-23 15:00:00+00",120.5,107.473958333,20.5,120.5) (north,"2024-03-04 15:00:00+00",120.5,120.5,,) (north,"2024-03-14 15:00:00+00",120.5,120.5,,) (north,"2024-03-24 15:00:00+00",,120.5,,) (north,"2024-04-03 15:00:00+00",,120.5,,) (north,"2024-04-13 15:00:00+00",,120.5,,) (north,"2024-04-23 15:00:00+00",90,112.430208333,90,90) (south,"2024-01-24 15:00:00+00",60,67.5590551181,60,70)
materialized_delta_kpi_back	id text, date date, revenue numeric(10,2), visits integer, delta_revenue_2 numeric, delta_visits_2 bigint, pct_revenue_2 numeric, pct_visits_2 numeric	wrangle.check_period(anyelement,bigint,text,"any") wrangle.delta(bigint,integer) wrangle.delta_back(integer,anycompatible,text,text,interval) wrangle.delta_back(numeric,anycompatible,text,text,interval) wrangle.pct_change_back(integer,anycompatible,text,text,interval) wrangle.pct_change_back(numeric,anycompatible,text,text,interval) wrangle.period_number(anyelement,text,text) wrangle.use_engine()	(north,2024-01-31,100.00,10,,,,) (north,2024-02-29,120.50,10,,,,) (north,2024-04-30,90.00,,-30.50,,-0.25311203319502074689,) (south,2024-01-31,80.00,5,,,,) (south,2024-02-01,60.00,7,,,,)
materialized_partition_expression	id text, date date, revenue numeric(10,2), visits integer, share numeric	wrangle.use_engine()	(north,2024-01-31,100.00,10,1.00000000000000000000) (north,2024-02-29,120.50,10,0.50000000000000000000) (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,1.00000000000000000000) (south,2024-02-01,60.00,7,0.58333333333333333333)
materialized_fill_gaps_text	id text, date text, revenue text, visits text	wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.next_value(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.spell_date(anyelement,text,text) wrangle.text_to_date(text,text,"any") wrangle.use_engine()	(,2023-12-31,,) (,2024-03-31,,) (,2024-05-31,,) (north,2024-01-31,100.00,10) (north,2024-02-29,120.50,10) (north,2024-04-30,90.00,) (south,2024-01-31,80.00,5) (south,2024-02-01,60.00,7)
materialized_fill_gaps_zone	id text, at timestamp with time zone, revenue double precision	wrangle.gap_dates(anyelement,anyelement,anyelement,bigint,bigint,anyelement,anyelement,text,text,"any") wrangle.next_value(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,"2024-01-31 23:30:00+00",100) (north,"2024-02-29 23:30:00+00",120.5) (north,"2024-03-31 23:30:00+00",) (north,"2024-04-30 23:30:00+00",90) (south,"2024-01-31 23:30:00+00",80) (south,"2024-02-01 23:30:00+00",60)
materialized_recipe	id text, date timestamp without time zone, days bigint, revenue numeric, visits bigint, window numeric, ratio numeric, window1 numeric, window2 bigint	wrangle.date_difference(timestamp without time zone,timestamp without time zone,text) wrangle.fill_forward(anyelement,integer) wrangle.prev_value(anyelement,integer) wrangle.read_datetime(text,text) wrangle.read_integer(text,text) wrangle.read_number(text,text) wrangle.rolling_avg(bigint,integer,integer,integer) wrangle.safe_divide(numeric,numeric) wrangle.use_engine()	(north,"2024-01-31 00:00:00",29,100.00,10,,0,10.0000000000000000,10) (north,"2024-02-29 00:00:00",29,120.50,10,100.00,1.205,10.0000000000000000,10) (north,"2024-04-30 00:00:00",30,90.00,,120.50,0.74688796680497925311,10.0000000000000000,10) (south,"2024-01-31 00:00:00",29,80.00,5,,0,5.0000000000000000,5) (south,"2024-02-01 00:00:00",29,60.00,7,80.00,0.75,6.0000000000000000,7)
materialized_recipe_pivot	date date, sum_revenue_north numeric, sum_revenue_south numeric	wrangle.check_pivot(text,text) wrangle.use_engine()	(2024-01-31,100.00,80.00) (2024-02-01,,60.00) (2024-02-29,120.50,) (2024-04-30,90.00,)
materialized_recipe_cells	id text, date date, revenue numeric(10,2), visits integer, window wrangle.cell_int4	wrangle.next(integer,integer) wrangle.next_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10,"(10,f)") (north,2024-02-29,120.50,10,"(,t)") (north,2024-04-30,90.00,,) (south,2024-01-31,80.00,5,"(7,f)") (south,2024-02-01,60.00,7,)
view_guarded	id text, date date, revenue numeric(10,2), visits integer, delta_revenue numeric, delta_visits bigint	wrangle.check_date(anyelement,boolean,"any") wrangle.delta(integer,integer) wrangle.delta(numeric,integer) wrangle.prev_value(anyelement,integer) wrangle.use_engine()	(north,2024-01-31,100.00,10,,) (north,2024-02-29,120.50,10,20.50,0) (north,2024-04-30,90.00,,-30.50,) (south,2024-01-31,80.00,5,,) (south,2024-02-01,60.00,7,-20.00,2)
options	reloptions text[]	\N	({security_invoker=true})
large	changes numeric, medians numeric, places numeric	wrangle.delta(integer,integer) wrangle.rolling_median(integer,integer,integer,integer)	(-83718052687353,117936151168.5,2004538424760)
privileges	has_function_privilege boolean	\N	(f)
\.
COPY kept.deltas (id, date, amount, delta_amount) FROM stdin;
a	2023-12-22	1	\N
a	2023-12-24	4	3
a	2023-12-26	9	5
a	2023-12-28	16	7
a	2023-12-30	25	9
a	2024-01-01	36	11
a	2024-01-03	49	13
a	2024-01-05	64	15
a	2024-01-07	81	17
a	2024-01-09	100	19
it's	2023-12-22	1	\N
it's	2023-12-24	4	3
it's	2023-12-26	9	5
it's	2023-12-28	16	7
it's	2023-12-30	25	9
it's	2024-01-01	36	11
it's	2024-01-03	49	13
it's	2024-01-05	64	15
it's	2024-01-07	81	17
it's	2024-01-09	100	19
\.
COPY kept.sales_2023 (id, date, amount) FROM stdin;
a	2023-12-22	1
a	2023-12-24	4
a	2023-12-26	9
a	2023-12-28	16
a	2023-12-30	25
it's	2023-12-22	1
it's	2023-12-24	4
it's	2023-12-26	9
it's	2023-12-28	16
it's	2023-12-30	25
\.
COPY kept.sales_2024 (id, date, amount) FROM stdin;
a	2024-01-03	49
a	2024-01-05	64
a	2024-01-07	81
a	2024-01-09	100
it's	2024-01-03	49
it's	2024-01-05	64
it's	2024-01-07	81
it's	2024-01-09	100
\.
COPY stored.cell_arrays (cell_bool, cell_date, cell_float4, cell_float8, cell_int2, cell_int4, cell_int8, cell_interval, cell_jsonb, cell_money, cell_numeric, cell_text, cell_time, cell_timestamp, cell_timestamptz, cell_uuid) FROM stdin;
{NULL,"(f,f)","(t,f)","(,t)","(f,f)"}	{NULL,"(2024-02-28,f)","(2024-03-02,f)","(,t)","(2024-02-29,f)"}	{NULL,"(0.125,f)","(0.5,f)","(,t)","(0.25,f)"}	{NULL,"(0.25,f)","(1,f)","(,t)","(0.5,f)"}	{NULL,"(1,f)","(4,f)","(,t)","(2,f)"}	{NULL,"(1,f)","(4,f)","(,t)","(2,f)"}	{NULL,"(1000000000000000001,f)","(4000000000000000004,f)","(,t)","(2000000000000000002,f)"}	{NULL,"(\\"1 mon -02:00:00\\",f)","(\\"4 mons -08:00:00\\",f)","(,t)","(\\"2 mons -04:00:00\\",f)"}	{NULL,"(1,f)","(4,f)","(,t)","(2,f)"}	{NULL,"($1.00,f)","($4.00,f)","(,t)","($2.00,f)"}	{NULL,"(1.10,f)","(4.40,f)","(,t)","(2.20,f)"}	{NULL,"(\\"é\\"\\"\\\\\\\\,\\",f)","(\\"é\\"\\"\\\\\\\\,é\\"\\"\\\\\\\\,é\\"\\"\\\\\\\\,é\\"\\"\\\\\\\\,\\",f)","(,t)","(\\"é\\"\\"\\\\\\\\,é\\"\\"\\\\\\\\,\\",f)"}	{NULL,"(10:00:01,f)","(10:00:04,f)","(,t)","(10:00:02,f)"}	{NULL,"(\\"2024-03-02 01:00:00\\",f)","(\\"2024-03-05 04:00:00\\",f)","(,t)","(\\"2024-03-03 02:00:00\\",f)"}	{NULL,"(\\"2024-03-02 01:00:00+00\\",f)","(\\"2024-03-05 04:00:00+00\\",f)","(,t)","(\\"2024-03-03 02:00:00+00\\",f)"}	{NULL,"(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)","(a87ff679-a2f3-e71d-9181-a67b7542122c,f)","(,t)","(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)"}
\.
COPY stored.cell_uses (cell, amount) FROM stdin;
\N	(1.50,f)
("é""\\\\,",f)	(1.50,f)
("é""\\\\,é""\\\\,é""\\\\,é""\\\\,",f)	(1.50,f)
(,t)	(1.50,f)
("é""\\\\,é""\\\\,",f)	(1.50,f)
\.
COPY stored.cells (n, cell_bool, cell_date, cell_float4, cell_float8, cell_int2, cell_int4, cell_int8, cell_interval, cell_jsonb, cell_money, cell_numeric, cell_text, cell_time, cell_timestamp, cell_timestamptz, cell_uuid) FROM stdin;
1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
2	(f,f)	(2024-02-28,f)	(0.125,f)	(0.25,f)	(1,f)	(1,f)	(1000000000000000001,f)	("1 mon -02:00:00",f)	(1,f)	($1.00,f)	(1.10,f)	("é""\\\\,",f)	(10:00:01,f)	("2024-03-02 01:00:00",f)	("2024-03-02 01:00:00+00",f)	(c4ca4238-a0b9-2382-0dcc-509a6f75849b,f)
3	(t,f)	(2024-03-02,f)	(0.5,f)	(1,f)	(4,f)	(4,f)	(4000000000000000004,f)	("4 mons -08:00:00",f)	(4,f)	($4.00,f)	(4.40,f)	("é""\\\\,é""\\\\,é""\\\\,é""\\\\,",f)	(10:00:04,f)	("2024-03-05 04:00:00",f)	("2024-03-05 04:00:00+00",f)	(a87ff679-a2f3-e71d-9181-a67b7542122c,f)
4	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)	(,t)
5	(f,f)	(2024-02-29,f)	(0.25,f)	(0.5,f)	(2,f)	(2,f)	(2000000000000000002,f)	("2 mons -04:00:00",f)	(2,f)	($2.00,f)	(2.20,f)	("é""\\\\,é""\\\\,",f)	(10:00:02,f)	("2024-03-03 02:00:00",f)	("2024-03-03 02:00:00+00",f)	(c81e728d-9d4c-2f63-6f06-7f89cc14862c,f)
\.
COPY stored.guarded (id, date, revenue, visits) FROM stdin;
north	2024-01-31	100.00	10
north	2024-02-29	120.50	10
north	2024-04-30	90.00	\N
south	2024-01-31	80.00	5
south	2024-02-01	60.00	7
\.
COPY stored.kpi (id, date, revenue, visits) FROM stdin;
north	2024-01-31	100.00	10
north	2024-02-29	120.50	10
north	2024-04-30	90.00	\N
south	2024-01-31	80.00	5
south	2024-02-01	60.00	7
\.
COPY stored.kpi_north (id, at, revenue) FROM stdin;
north	2024-01-31 23:30:00+00	100
north	2024-02-29 23:30:00+00	120.5
north	2024-04-30 23:30:00+00	90
\.
COPY stored.kpi_south (id, at, revenue) FROM stdin;
south	2024-01-31 23:30:00+00	80
south	2024-02-01 23:30:00+00	60
\.
COPY stored.kpi_text (id, date, revenue, visits) FROM stdin;
north	2024-01-31	100.00	10
north	2024-02-29	120.50	10
north	2024-04-30	90.00	\N
south	2024-01-31	80.00	5
south	2024-02-01	60.00	7
\.
COPY stored.samples (n, at, bool, int2, int4, int8, float8, float4, "numeric", money, text, date, "time", "timestamp", timestamptz, "interval", uuid, jsonb, "char", mood, record) FROM stdin;
1	2024-01-01	f	1	1	1000000000000000001	0.25	0.125	1.10	$1.00	é"\\,	2024-02-28	10:00:01	2024-03-02 01:00:00	2024-03-02 01:00:00+00	1 mon -02:00:00	c4ca4238-a0b9-2382-0dcc-509a6f75849b	1	a	fair	(1,f)
2	2024-01-02	t	4	4	4000000000000000004	1	0.5	4.40	$4.00	é"\\,é"\\,é"\\,é"\\,	2024-03-02	10:00:04	2024-03-05 04:00:00	2024-03-05 04:00:00+00	4 mons -08:00:00	a87ff679-a2f3-e71d-9181-a67b7542122c	4	d	fair	(1,f)
3	2024-01-03	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	(1,f)
4	2024-01-05	f	2	2	2000000000000000002	0.5	0.25	2.20	$2.00	é"\\,é"\\,	2024-02-29	10:00:02	2024-03-03 02:00:00	2024-03-03 02:00:00+00	2 mons -04:00:00	c81e728d-9d4c-2f63-6f06-7f89cc14862c	2	b	high	(1,f)
5	2024-01-06	t	7	7	7000000000000000007	1.75	0.875	7.70	$7.00	é"\\,é"\\,é"\\,é"\\,é"\\,é"\\,é"\\,	2024-03-05	10:00:07	2024-03-08 07:00:00	2024-03-08 07:00:00+00	7 mons -14:00:00	8f14e45f-ceea-167a-5a36-dedd4bea2543	7	g	fair	(1,f)
\.
ALTER TABLE ONLY audit.corrected
    ADD CONSTRAINT corrected_pkey PRIMARY KEY (name);
ALTER TABLE ONLY audit.recorded
    ADD CONSTRAINT recorded_pkey PRIMARY KEY (name);
ALTER TABLE ONLY kept.sales
    ADD CONSTRAINT sales_pkey PRIMARY KEY (id, date);
ALTER TABLE ONLY kept.sales_2023
    ADD CONSTRAINT sales_2023_pkey PRIMARY KEY (id, date);
ALTER TABLE ONLY kept.sales_2024
    ADD CONSTRAINT sales_2024_pkey PRIMARY KEY (id, date);
ALTER TABLE ONLY stored.kpi
    ADD CONSTRAINT kpi_pkey PRIMARY KEY (id, date);
CREATE INDEX deltas_id_date_idx ON kept.deltas USING btree (id, date);
CREATE INDEX cell_uses_value_idx ON stored.cell_uses USING btree (((cell).value)) WHERE (NOT wrangle.is_missing(cell));
CREATE INDEX cells_cell_bool_cell_date_cell_float4_cell_float8_cell_int2_idx ON stored.cells USING btree (cell_bool, cell_date, cell_float4, cell_float8, cell_int2, cell_int4, cell_int8, cell_interval, cell_jsonb, cell_money, cell_numeric, cell_text, cell_time, cell_timestamp, cell_timestamptz, cell_uuid);
CREATE UNIQUE INDEX materialized_delta_kpi_id_date_idx ON stored.materialized_delta_kpi USING btree (id, date);
ALTER INDEX kept.sales_pkey ATTACH PARTITION kept.sales_2023_pkey;
ALTER INDEX kept.sales_pkey ATTACH PARTITION kept.sales_2024_pkey;
CREATE CONSTRAINT TRIGGER wrangle_log_change_17015 AFTER INSERT OR DELETE OR UPDATE ON kept.sales FROM kept.deltas NOT DEFERRABLE INITIALLY IMMEDIATE FOR EACH ROW EXECUTE FUNCTION wrangle.log_change('1', 'id', 'date');
ALTER TABLE kept.sales ENABLE ALWAYS TRIGGER wrangle_log_change_17015;
CREATE TRIGGER wrangle_note_edit_17015 AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON kept.deltas FOR EACH STATEMENT EXECUTE FUNCTION wrangle.note_edit('-- Written by wrangle.delta_kpi. To run it, end the call with \gexec in psql,
-- or pass it to wrangle.create_view.
SELECT id,
       date,
       amount,
       wrangle.check_date(
           wrangle.delta(amount) OVER w,
           date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w,
           ''date'', date, ''id'', id) AS delta_amount
FROM kept.sales
WHERE wrangle.use_engine()
WINDOW w AS (PARTITION BY id ORDER BY date)
ORDER BY id, date', 'SELECT id,
    date,
    amount,
    wrangle.check_date(wrangle.delta(amount) OVER w, (date OPERATOR(pg_catalog.=) wrangle.prev_value(date) OVER w), ''date'', date, ''id'', id) AS delta_amount
   FROM kept.sales
  WHERE wrangle.use_engine()
  WINDOW w AS (PARTITION BY id ORDER BY date)
  ORDER BY id, date', 'id', 'date', 'TimeZone', 'UTC', 'DateStyle', 'ISO, MDY', 'IntervalStyle', 'postgres', 'lc_monetary', 'C', 'lc_numeric', 'C', 'lc_time', 'C', 'bytea_output', 'hex', 'extra_float_digits', '1', 'default_text_search_config', 'pg_catalog.english');
ALTER TABLE kept.deltas ENABLE ALWAYS TRIGGER wrangle_note_edit_17015;
ALTER TABLE stored.guarded ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON FUNCTION wrangle.streak(value anyelement) FROM PUBLIC;
REFRESH MATERIALIZED VIEW stored.materialized_asof_join;
REFRESH MATERIALIZED VIEW stored.materialized_asof_join_text;
REFRESH MATERIALIZED VIEW stored.materialized_delta_kpi;
REFRESH MATERIALIZED VIEW stored.materialized_delta_kpi_back;
REFRESH MATERIALIZED VIEW stored.materialized_delta_kpi_text;
REFRESH MATERIALIZED VIEW stored.materialized_delta_kpi_zone;
REFRESH MATERIALIZED VIEW stored.materialized_fill_gaps;
REFRESH MATERIALIZED VIEW stored.materialized_fill_gaps_neighbours;
REFRESH MATERIALIZED VIEW stored.materialized_fill_gaps_text;
REFRESH MATERIALIZED VIEW stored.materialized_fill_gaps_zone;
REFRESH MATERIALIZED VIEW stored.materialized_keep;
REFRESH MATERIALIZED VIEW stored.materialized_order_by;
REFRESH MATERIALIZED VIEW stored.materialized_partition;
REFRESH MATERIALIZED VIEW stored.materialized_partition_expression;
REFRESH MATERIALIZED VIEW stored.materialized_partition_parts;
REFRESH MATERIALIZED VIEW stored.materialized_partition_text;
REFRESH MATERIALIZED VIEW stored.materialized_recipe;
REFRESH MATERIALIZED VIEW stored.materialized_recipe_cells;
REFRESH MATERIALIZED VIEW stored.materialized_recipe_pivot;
REFRESH MATERIALIZED VIEW stored.materialized_resample;
REFRESH MATERIALIZED VIEW stored.materialized_typed;
