-- Maintained tables.  After each refresh, a table must equal its query.
CREATE SCHEMA maintain_test;
SET search_path = maintain_test;
SET client_min_messages = warning;
\pset format unaligned
\pset tuples_only on

-- Refreshes each table, and says how many rows it wrote and how many differ.
CREATE FUNCTION refresh_all() RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
    kept record;
    written bigint;
    wrong bigint;
BEGIN
    FOR kept IN SELECT name, query FROM wrangle.maintained ORDER BY name::text LOOP
        written := wrangle.refresh(kept.name);
        EXECUTE format('WITH a AS (SELECT stored::text FROM %s stored), b AS (SELECT fresh::text FROM (%s) fresh)
                        SELECT count(*) FROM ((TABLE a EXCEPT ALL TABLE b) UNION ALL (TABLE b EXCEPT ALL TABLE a)) d',
                       kept.name, kept.query) INTO wrong;
        RETURN NEXT format('%s: %s written%s', kept.name, written, ', WRONG: ' || nullif(wrong, 0));
    END LOOP;
END $$;

-- A late row changes the delta after it, and every running sum after it.
CREATE TABLE ticks (id text, t int, v int, PRIMARY KEY (id, t)) PARTITION BY RANGE (t);
CREATE TABLE ticks_early PARTITION OF ticks FOR VALUES FROM (0) TO (2);
CREATE TABLE ticks_late PARTITION OF ticks FOR VALUES FROM (2) TO (100);
INSERT INTO ticks VALUES ('a', 1, 10), ('a', 5, 30), ('a', 9, 70);
SELECT wrangle.maintain('deltas', 'SELECT id, t, wrangle.delta(v) OVER (PARTITION BY id ORDER BY t) FROM ticks', date => 't');
SELECT wrangle.maintain('totals', 'SELECT id, t, sum(v) OVER (PARTITION BY id ORDER BY t) FROM ticks', date => 't');
SELECT refresh_all();
INSERT INTO ticks VALUES ('a', 3, 25);
SELECT name, pending_changes, last_refresh <= clock_timestamp(), problem, id, date FROM wrangle.maintained ORDER BY 1;
SELECT refresh_all();
SELECT array_agg(delta ORDER BY t) = '{NULL, 15, 5, 40}' FROM deltas;
SELECT array_agg(sum ORDER BY t) = '{10, 35, 65, 135}' FROM totals;

-- Partitions: emptied, written straight into, left, detached, attached, dropped
DELETE FROM ticks WHERE t = 3;
SELECT refresh_all();
TRUNCATE ticks_early;
SELECT name, pending_changes FROM wrangle.maintained ORDER BY 1;
SELECT refresh_all();
SELECT array_agg(delta ORDER BY t) = '{NULL, 40}' FROM deltas;
INSERT INTO ticks_early VALUES ('a', 0, 1);
SELECT refresh_all();
UPDATE ticks SET t = 7 WHERE t = 0;
SELECT refresh_all();
CREATE TABLE ticks_far (v int, t int NOT NULL, id text NOT NULL);
INSERT INTO ticks_far VALUES (4, 100, 'a');
ALTER TABLE ticks ATTACH PARTITION ticks_far FOR VALUES FROM (100) TO (200);
SELECT refresh_all();
INSERT INTO ticks_far VALUES (5, 101, 'a');
SELECT refresh_all();
ALTER TABLE ticks DETACH PARTITION ticks_late;
SELECT refresh_all();
DELETE FROM ticks_late WHERE t = 7;
SELECT sum(pending_changes) FROM wrangle.maintained;
ALTER TABLE ticks ATTACH PARTITION ticks_late FOR VALUES FROM (2) TO (100);
SELECT refresh_all();
DROP TABLE ticks_far;
SELECT refresh_all();

-- DROP TABLE takes the triggers and the log with it.
INSERT INTO ticks VALUES ('b', 1, 1);
DROP TABLE deltas, totals;
SELECT count(*) FROM pg_trigger WHERE tgrelid IN (SELECT relid FROM pg_partition_tree('ticks'));
SELECT (SELECT count(*) FROM wrangle.change_log), (SELECT count(*) FROM wrangle.last_refresh);

-- Each shape of query writes only the rows within reach.
CREATE TABLE sales (id int, date date, amount int);
INSERT INTO sales SELECT id, date '2024-01-01' + d, (id * 31 + d * d) % 50 + 1
FROM generate_series(1, 10) id, generate_series(0, 199) d WHERE (id + d) % 7 > 0;
CREATE INDEX ON sales (id, date);
CREATE TABLE stores (id int PRIMARY KEY, region text);
INSERT INTO stores SELECT id, 'r' || id % 3 FROM generate_series(1, 10) id;
CREATE TABLE rates (region text, rate int);
INSERT INTO rates VALUES ('r0', 1), ('r1', 2), ('r2', 3);
CREATE VIEW large_sales AS SELECT * FROM sales WHERE amount > 25;

SELECT wrangle.maintain(name, query) FROM (VALUES
    ('a_deltas', wrangle.delta_kpi('sales')),
    ('b_filtered', wrangle.delta_kpi('large_sales')),
    ('c_rolling', $$SELECT id, date, sum(amount) OVER (PARTITION BY id ORDER BY date RANGE '6 days' PRECEDING) FROM sales$$),
    ('d_centred', 'SELECT id, date, wrangle.rolling_max(amount, 2, 2) OVER (PARTITION BY id ORDER BY date) FROM sales'),
    ('e_descending', 'SELECT id, date, lag(amount, 3) OVER (PARTITION BY id ORDER BY date DESC) FROM sales'),
    ('f_monthly', wrangle.delta_kpi($$SELECT id, date_trunc('month', date::timestamp) AS date, sum(amount) AS amount FROM sales GROUP BY 1, 2$$)),
    ('g_filled', wrangle.delta_kpi(wrangle.fill_gaps('sales', grain => 'day'))),
    ('h_shares', 'SELECT id, date, amount * 1000 / sum(amount) OVER (PARTITION BY id) AS share FROM sales'),
    ('i_joined', 'SELECT id, date, region, amount - lag(amount) OVER (PARTITION BY id ORDER BY date) AS change FROM sales JOIN stores USING (id)'),
    ('j_rated', 'SELECT id, date, amount * rate AS value FROM sales JOIN stores USING (id) JOIN rates USING (region)'),
    ('k_latest', 'SELECT DISTINCT ON (id) * FROM sales ORDER BY id, date DESC'),
    ('l_with', 'WITH c AS (SELECT *, lag(amount) OVER (PARTITION BY id ORDER BY date) AS last FROM sales)
                SELECT id, date, lead(last, 2) OVER (PARTITION BY id ORDER BY date) FROM c')
) v (name, query);
SELECT refresh_all();
INSERT INTO sales SELECT id, '2024-07-19', 40 FROM generate_series(1, 10) id;
SELECT refresh_all();
UPDATE sales SET amount = 50 WHERE id = 3 AND date = '2024-03-31';
SELECT refresh_all();
UPDATE sales SET id = 11 WHERE id = 4 AND date < '2024-01-05';
DELETE FROM sales WHERE id = 5 AND date BETWEEN '2024-02-01' AND '2024-02-29';
SELECT refresh_all();
MERGE INTO sales USING (VALUES (6, date '2024-04-02'), (6, '2023-12-01')) v (id, date) ON (sales.id, sales.date) = (v.id, v.date)
WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (id, date, 30);
COPY sales FROM STDIN;
7	2024-09-01	44
\.
SELECT refresh_all();
UPDATE stores SET region = 'r0' WHERE id = 1;
SELECT r FROM refresh_all() r WHERE r !~ ': 0 written$';
UPDATE rates SET rate = 5;
SELECT r FROM refresh_all() r WHERE r !~ ': 0 written$';

-- Rows with no date or no id, which the steps refuse, and a write that is rolled back
BEGIN;
DROP TABLE a_deltas, b_filtered, f_monthly, g_filled;
INSERT INTO sales VALUES (8, NULL, 30);
SELECT refresh_all();
INSERT INTO sales VALUES (8, '2024-07-20', 31);
SELECT refresh_all();
INSERT INTO sales VALUES (NULL, '2024-07-20', 31);
SELECT r FROM refresh_all() r WHERE r ~ 'WRONG';
DELETE FROM sales;
ROLLBACK;
SELECT sum(pending_changes) FROM wrangle.maintained;

-- A view that is made anew with the same query, as dbt does, costs nothing.
DROP VIEW large_sales;
CREATE VIEW large_sales AS /* again */ SELECT * FROM sales WHERE amount > 25;
SELECT sum(pending_changes) FROM wrangle.maintained;
SELECT wrangle.refresh('b_filtered');

-- A view that is replaced, an edit by hand, and a trigger that was off
CREATE OR REPLACE VIEW large_sales AS SELECT * FROM sales WHERE amount > 45;
DELETE FROM c_rolling WHERE id = 1;
SELECT r FROM refresh_all() r WHERE r !~ ': 0 written$';
DROP TABLE b_filtered, c_rolling, d_centred, e_descending, f_monthly, g_filled, h_shares, i_joined, j_rated, k_latest, l_with;
ALTER TABLE sales DISABLE TRIGGER ALL;
DELETE FROM sales WHERE id > 2 OR id IS NULL;
SELECT refresh_all();
SELECT tgname AS trigger FROM pg_trigger WHERE tgrelid = 'sales'::regclass \gset
DELETE FROM sales WHERE id = 2;
ALTER TABLE sales ENABLE ALWAYS TRIGGER :"trigger";
SELECT refresh_all();
SELECT refresh_all();

-- A source that was altered still takes writes, and the refresh says what is wrong.
ALTER TABLE sales RENAME date TO day;
INSERT INTO sales VALUES (1, '2024-08-01', 1);
SELECT wrangle.refresh('a_deltas');
SELECT pending_changes > 0, problem FROM wrangle.maintained;
ALTER TABLE sales RENAME day TO date;
SELECT refresh_all();
DROP VIEW large_sales;
ALTER TABLE sales ALTER amount TYPE numeric;
SELECT wrangle.refresh('a_deltas');
ALTER TABLE sales ALTER amount TYPE int;
ALTER TABLE sales RENAME TO old_sales;
SELECT wrangle.refresh('a_deltas');
CREATE TABLE sales (LIKE old_sales INCLUDING ALL);
SELECT wrangle.refresh('a_deltas');
DROP TABLE a_deltas, old_sales;

-- A failed refresh changes nothing, and keeps the log.
INSERT INTO sales VALUES (1, '2024-01-01', 2);
SELECT wrangle.maintain('inverse', 'SELECT id, date, 10 / amount AS x FROM sales');
INSERT INTO sales VALUES (1, '2024-01-02', 0), (2, '2024-01-02', 5);
SELECT wrangle.refresh('inverse');
SELECT (SELECT count(*) FROM inverse), pending_changes FROM wrangle.maintained;
DELETE FROM sales WHERE amount = 0;
SELECT refresh_all();
DROP TABLE inverse;

-- A view with the same text still counts as replaced if a type in it is.
CREATE TYPE size AS ENUM ('2', '5');
CREATE VIEW sized AS SELECT id, date, amount::text::size > '2' AS is_large FROM sales;
SELECT wrangle.maintain('sizes', 'TABLE sized');
DROP TYPE size CASCADE;
CREATE TYPE size AS ENUM ('5', '2');
CREATE VIEW sized AS SELECT id, date, amount::text::size > '2' AS is_large FROM sales;
SELECT refresh_all();
DROP TABLE sizes;
DROP TYPE size CASCADE;

-- So does a column, and a view that now reads its two tables the other way round.
CREATE TABLE gains AS SELECT 1 AS id, 7 AS amount;
CREATE TABLE losses AS SELECT 1 AS id, 2 AS amount;
CREATE VIEW net AS SELECT id, a.amount - b.amount AS amount FROM gains a JOIN losses b USING (id);
SELECT wrangle.maintain('nets', 'TABLE net', date => NULL), wrangle.maintain('copied', 'TABLE gains', date => NULL);
DROP VIEW net;
CREATE VIEW net AS SELECT id, a.amount - b.amount AS amount FROM losses a JOIN gains b USING (id);
SELECT wrangle.refresh('nets');
DROP VIEW net;
DROP TABLE nets;
ALTER TABLE gains DROP amount, ADD amount int DEFAULT 9;
SELECT refresh_all();
DROP TABLE copied;

-- Several ids, none, text dates, and a time zone that the refresher does not share
CREATE TABLE visits (site text, "Page" varchar(9), at timestamptz, hits int);
CREATE INDEX ON visits (site, "Page", at);
CREATE INDEX ON visits (at);
INSERT INTO visits SELECT 's' || n % 2, 'p' || n % 3, timestamptz '2024-03-01Z' + n * interval '5 hours', n FROM generate_series(1, 500) n;
CREATE TABLE typed_in (id text, date text, amount text);
INSERT INTO typed_in VALUES ('a', '13/01/2024', '1,200.5'), ('a', '15/01/2024', '1,500'), ('b', '13/01/2024', '7');
SET timezone = 'America/Santiago';
SELECT wrangle.maintain('by_page', $$SELECT site, "Page", at::date AS day, sum(hits) FROM visits GROUP BY 1, 2, 3$$, 'site, Page', 'day');
SELECT wrangle.maintain('overall', 'SELECT at, hits - lag(hits) OVER (ORDER BY at) AS change FROM visits', NULL, 'at');
SELECT wrangle.maintain('typed_deltas', wrangle.delta_kpi('typed_in'));
INSERT INTO visits VALUES ('s0', 'p1', '2024-04-07 02:30Z', 1000);
INSERT INTO typed_in VALUES ('a', '14/01/2024', '1,250');
SET timezone = 'Asia/Tokyo';
SELECT wrangle.refresh('by_page');
SET timezone = 'America/Santiago';
SELECT refresh_all();
RESET timezone;
DROP TABLE by_page, overall, typed_deltas;

-- A later row that does not fit the stored query: the hint says how to change that.
SELECT wrangle.maintain('typed_rows', wrangle.typed('typed_in'));
INSERT INTO typed_in VALUES ('b', '2024-01-16', '8');
SELECT wrangle.refresh('typed_rows');
DROP TABLE typed_rows;

-- Results with no date: a total for each id, and one for all
SELECT wrangle.maintain('site_totals', 'SELECT site, sum(hits) FROM visits GROUP BY 1', 'site', NULL);
SELECT wrangle.maintain('grand_total', 'SELECT sum(hits) FROM visits', NULL, NULL);
INSERT INTO visits VALUES ('s1', 'p0', '2024-05-01Z', 5);
SELECT refresh_all();
SELECT name, id IS NULL, date IS NULL FROM wrangle.maintained ORDER BY name::text;
DROP TABLE site_totals, grand_total;

-- As one series, a query may mix its ids.
SELECT wrangle.maintain(name, query, NULL, 'at') FROM (VALUES
    ('latest', 'SELECT * FROM visits ORDER BY at DESC, hits LIMIT 3'),
    ('latest_deltas', 'SELECT at, hits - lag(hits) OVER (ORDER BY at, hits) AS change
                       FROM (SELECT * FROM visits ORDER BY at DESC, hits LIMIT 9) AS latest'),
    ('rolled_up', 'SELECT at, site, sum(hits) FROM visits GROUP BY ROLLUP (at, site)'),
    ('shares', 'SELECT at, site, hits * 100 / sum(hits) OVER (PARTITION BY at) AS share FROM visits')
) v (name, query);
INSERT INTO visits VALUES ('s0', 'p0', '2024-05-01Z', 15), ('s0', 'p0', '2025-01-01Z', 1);
SELECT refresh_all();
DROP TABLE latest, latest_deltas, rolled_up, shares;

-- The defaults of id and date, where the query has no such column
SELECT wrangle.maintain('no', 'SELECT at, site, hits FROM visits');
SELECT wrangle.maintain('no', 'SELECT at FROM visits');
SELECT wrangle.maintain('no', 'SELECT site, hits AS data, at FROM visits', id => 'site');

-- An as-of join watches both of its sides, and resample recomputes the periods near a change.
CREATE TABLE prices (id int, date date, price int, PRIMARY KEY (id, date));
TRUNCATE sales;
INSERT INTO sales SELECT id, date '2024-01-01' + d, d FROM generate_series(1, 4) id, generate_series(0, 299, 3) d;
INSERT INTO prices SELECT id, '2024-01-01', id FROM generate_series(1, 4) id;
SELECT wrangle.maintain('priced', wrangle.asof_join('sales', 'prices'));
SELECT wrangle.maintain('resampled', wrangle.delta_kpi(wrangle.resample('sales', 'sum(amount) AS amount', grain => 'week')));
INSERT INTO prices VALUES (2, '2024-06-01', 20);
SELECT refresh_all();
DELETE FROM sales WHERE id = 3 AND date BETWEEN '2024-05-01' AND '2024-05-20';
SELECT refresh_all();
DROP TABLE priced, resampled;

-- What cannot be kept right is refused.
CREATE MATERIALIZED VIEW frozen AS TABLE sales;
CREATE UNLOGGED TABLE fleeting (LIKE sales);
CREATE FUNCTION rate() RETURNS int LANGUAGE sql STABLE RETURN (SELECT max(rate) FROM rates);
SELECT wrangle.maintain('no', 'SELECT id, date, rank() OVER (PARTITION BY date ORDER BY amount) FROM sales');
SELECT wrangle.maintain('no', 'SELECT max(id) AS id, date FROM sales GROUP BY date');
SELECT wrangle.maintain('no', 'SELECT * FROM sales ORDER BY date LIMIT 5');
SELECT wrangle.maintain('no', 'SELECT * FROM sales WHERE date > current_date - 30');
SELECT wrangle.maintain('no', 'SELECT *, random() FROM sales');
SELECT wrangle.maintain('no', 'SELECT *, rate() FROM sales');
SELECT wrangle.maintain('no', 'frozen');
SELECT wrangle.maintain('no', 'fleeting');
SELECT wrangle.maintain('no', 'sales', id => 'store');
SELECT wrangle.maintain('no', 'DELETE FROM sales RETURNING *');
SELECT wrangle.maintain('stores', 'sales');
SELECT wrangle.maintain('pg_temp.no', 'sales');
SELECT wrangle.refresh('stores');
SELECT wrangle.refresh('nowhere');
SELECT count(*) FROM wrangle.maintained;

DROP SCHEMA maintain_test CASCADE;
