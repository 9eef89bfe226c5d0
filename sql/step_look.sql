-- Where a step looks at text, how much it reads, and what it never does.
CREATE SCHEMA step_look;
SET search_path = step_look;
\pset format unaligned
\pset tuples_only on
CREATE ROLE regress_looker;
GRANT USAGE ON SCHEMA step_look TO PUBLIC;

-- How the column k is read in a step's SQL.
CREATE FUNCTION reader(query text) RETURNS text
    RETURN coalesce(substring(query FROM '.*ORDER BY (wrangle[^)]*\))'), 'as text');
CREATE FUNCTION rows_read(relation regclass) RETURNS bigint
    RETURN pg_stat_get_xact_tuples_returned(relation);

CREATE TABLE big AS
SELECT n, md5(n::text) AS word, (n * 1.5)::text AS amount, to_char(date '2024-01-01' + n / 20000, 'DD/MM/YYYY') AS early,
       to_char(date '2024-01-01' + n % 400, 'MM/DD/YYYY') AS k, n::text AS count
FROM generate_series(1, 200000) n;

-- A sample settles most columns, and a typed one is never read.
BEGIN;
SELECT reader(wrangle.order_by('big', 'n')), rows_read('big');
SELECT reader(wrangle.order_by('big', key)) FROM unnest('{word,amount,k,count}'::text[]) AS key;
SELECT rows_read('big') < 40000 AS read_little;
COMMIT;

-- A single row can settle the order of day and month, or a column's type.
SELECT reader(wrangle.order_by('big', 'early'));
INSERT INTO big (early, count) VALUES ('13/01/2024', '0.5');
SELECT reader(wrangle.order_by('big', 'early'));
SELECT substring(wrangle.typed('big') FROM 'wrangle\S*count[^)]*\)');

-- With the year first these are months, though a sample has too few of them to show it.
CREATE TABLE monthly WITH (fillfactor = 10) AS
SELECT to_char(date '2013-01-15' + n / 400 * interval '1 month', 'YY/MM/DD') AS k FROM generate_series(0, 144 * 400 - 1) n;
SELECT test.error_of($$SELECT wrangle.order_by('monthly', 'k')$$);

-- A column that comes unchanged from a table is looked at there.
CREATE TABLE small (kind text, k text);
INSERT INTO small VALUES ('us', '1/13/24'), ('us', '1/2/24'), ('us', '1/14/24');
CREATE FUNCTION noisy() RETURNS boolean STABLE LANGUAGE plpgsql AS $$BEGIN RAISE NOTICE 'ran'; RETURN true; END$$;
CREATE VIEW joined AS SELECT k FROM small JOIN (SELECT 'us' AS kind) kinds USING (kind) WHERE noisy();
SELECT reader(wrangle.order_by(source, 'k')) FROM unnest(ARRAY[
    'joined', wrangle.keep(wrangle.partition('joined', 'count(*)'), 'count > 0'),
    'WITH c AS (SELECT k FROM joined GROUP BY k) SELECT *, random() FROM c']) AS source;

-- Unless its rows disagree, and the source may have kept only some.
INSERT INTO small VALUES ('eu', '13/1/24'), ('eu', '1/2/24'), ('x', 'soon'), ('x', 'later');
SELECT reader(wrangle.order_by(wrangle.keep('small', format('kind = %L', kind)), 'k')) FROM unnest('{us,eu,x}'::text[]) AS kind;

-- A sample of the table does not speak for a few of its rows.
INSERT INTO big (n, word) VALUES (-1, '9'), (-2, '100');
SELECT reader(wrangle.order_by(source, 'word'))
FROM unnest(ARRAY[wrangle.keep('big', 'n < 0'), wrangle.keep(wrangle.partition('big', 'count(*) as total'), 'n < 0')]) AS source;

-- Nothing volatile runs, and nothing is written, whatever a function declares.
CREATE SEQUENCE calls;
CREATE FUNCTION counted(value text) RETURNS text VOLATILE RETURN value || repeat(' ', nextval('calls')::int);
CREATE FUNCTION disguised(value text) RETURNS text STABLE LANGUAGE plpgsql AS 'BEGIN RETURN counted(value); END';
CREATE VIEW hidden AS SELECT counted(k) AS k FROM small;
SELECT reader(wrangle.order_by(source, 'k'))
FROM unnest(ARRAY['SELECT counted(k) AS k FROM small', 'hidden', 'SELECT disguised(k) AS k FROM small']) AS source;
SELECT is_called FROM calls;

-- With nothing to look at, the guard refuses what would sort wrongly.
CREATE TABLE empty (k text, v text);
SELECT wrangle.create_view('sorted', wrangle.order_by('empty', 'k')),
       wrangle.create_view('filled', wrangle.delta_kpi(wrangle.fill_gaps('empty', NULL, 'k', fill => 'v = 0', time_zone => 'America/Denver'), NULL, 'k', 'v'));
INSERT INTO empty VALUES ('9', '1'), ('100', '2');
TABLE sorted;
TRUNCATE empty;
INSERT INTO empty VALUES ('2025-03-01', '1.234'), ('2025-03-03', '2');
TABLE filled;

-- It reads as the caller: through a view if only that may be read, and only the caller's rows.
CREATE VIEW american AS SELECT k FROM small WHERE kind = 'us';
GRANT SELECT ON american TO regress_looker;
SET ROLE regress_looker;
SELECT reader(wrangle.order_by('small', 'k')), reader(wrangle.order_by('american', 'k'));
RESET ROLE;
GRANT SELECT ON small TO regress_looker;
ALTER TABLE small ENABLE ROW LEVEL SECURITY;
CREATE POLICY own ON small USING (kind = current_setting('step_look.kind'));
SET ROLE regress_looker;
SELECT reader(wrangle.order_by('small', 'k'));
SET step_look.kind = 'eu';
SELECT reader(wrangle.order_by('small', 'k'));
RESET ROLE;

-- It can be cancelled, and leaves the transaction as it was.
SET statement_timeout = '100ms';
\set VERBOSITY terse
SELECT wrangle.order_by($$SELECT '1/2/24' || repeat('', n) AS k FROM generate_series(1, 30000) n, generate_series(1, 100000)$$, 'k');
RESET statement_timeout;
BEGIN;
CREATE TABLE written AS SELECT reader(wrangle.order_by('american', 'k'));
INSERT INTO written TABLE written;
COMMIT;
TABLE written;

SET client_min_messages = warning;
DROP SCHEMA step_look CASCADE;
DROP ROLE regress_looker;
