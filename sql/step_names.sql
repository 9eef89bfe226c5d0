CREATE SCHEMA step_names;
SET search_path = step_names;
SET DateStyle = ISO;
\pset null NULL
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE TABLE "Odd; Table" (gone int, "Airport Name" text, "Date" date, "Cost Total $" int,
                           "it's, ""so""" int, "売上" int, "order" int, "user" text);
ALTER TABLE "Odd; Table" DROP gone;
INSERT INTO "Odd; Table" VALUES ('x', '2024-01-01', 1, 10, 100, 2, 'ann'), ('x', '2024-01-03', 3, 30, 300, 1, 'bob');
\set odd '''"Odd; Table"'''

-- Lists take names as people write them.
SELECT wrangle.delta_kpi(:odd, ' airport name ', kpis => 'COST TOTAL $ ,"it''s, ""so""", 売上') :run
SELECT wrangle.order_by(:odd, 'airport name, cost total $ DESC nulls first, order, user') :run
SELECT wrangle.partition(:odd, 'sum(売上) as "a; b", count(*) AS Fresh, min(DATE) as DATE', 'Airport Name', 'order',
                         'rows between unbounded preceding and unbounded following') :run
SELECT wrangle.fill_gaps(:odd, 'airport name', fill => 'cost total $ = 0, "it''s, ""so""" = -1, user = ''a, b''') :run

-- SQL would read this as the current role, and keep no row.
SELECT wrangle.keep(:odd, 'user = ''ann''');
SELECT wrangle.keep(:odd, '"user" = ''ann''') :run

-- The exact name wins; otherwise only one may match.
CREATE TABLE "Cases" (rev int, "Rev" int, "Qty" int);
INSERT INTO "Cases" VALUES (1, 2, 3), (2, 1, 4);
SELECT wrangle.keep('Cases', 'rev = 1 AND Rev = 2 AND qty = 3') :run
SELECT wrangle.keep('Cases', 'EXISTS (SELECT FROM (VALUES (4)) v (rev) WHERE Rev = QTY)') :run
SELECT wrangle.keep('Cases', 'REV = 1');
SELECT wrangle.keep('Cases', '"qty" = 1');
SELECT wrangle.order_by('Cases', 'qyt');
SELECT wrangle.delta_kpi(:odd, 'airport');
SELECT wrangle.order_by(:odd, 'airport nam desc');
CREATE TABLE "Sales Data" (x int);
SELECT wrangle.keep('Sales Data', 'true');

-- Malformed lists
SELECT wrangle.delta_kpi(:odd, '');
SELECT wrangle.delta_kpi(:odd, 'user,');
SELECT wrangle.delta_kpi(:odd, '"user');
SELECT wrangle.delta_kpi(:odd, 'user, USER');

-- Generated names are never overwritten or cut.
SELECT wrangle.delta_kpi('SELECT 1 AS id, 1 AS date, 1 AS x, 1 AS delta_x');
SELECT wrangle.delta_kpi(format('SELECT 1 AS id, 1 AS date, 1 AS %s', repeat('x', 58)));
SELECT wrangle.delta_kpi(format('SELECT 1 AS id, 1 AS date, 1 AS %s', repeat('x', 57))) IS NOT NULL AS fits;
SET client_min_messages = warning;
SELECT wrangle.partition('Cases', 'count(*) as ' || repeat('x', 64));
SELECT wrangle.partition('Cases', format('count(*) as "%s"', repeat('é', 32)));

-- Names that the steps use themselves, and line ends within names and values
SELECT wrangle.fill_gaps($$SELECT date '2024-01-01' AS date, 1 AS added, 2 AS present, 3 AS source$$,
                         NULL, start => '2024-01-01', stop => '2024-01-02') :run
SELECT wrangle.keep(wrangle.keep(E'SELECT ''a\n--b\\'' AS "c\nd''"', 'true'), E'"c\nd''" = ''a\n--b\\''') :run

-- A CSV header leaves spaces, no-break spaces and a byte order mark around names.
CREATE TABLE header (U&"\FEFFid" int, " Date" date, U&"Sales\00A0" int, " a" int, "a " int, "B" int, " b" int);
INSERT INTO header VALUES (1, '2024-01-01', 5, 1, 2, 3, 4), (1, '2024-01-03', 8, 1, 2, 3, 4);
CREATE FUNCTION results(query text, name text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format('SELECT array_agg(%1$I ORDER BY %1$I) FROM (%2$s) q', name, query) INTO result;
    RETURN result;
END $$;
SELECT results(wrangle.delta_kpi('header', kpis => 'sales'), U&'delta_Sales\00A0') AS delta_kpi,
       results(wrangle.fill_gaps('header', fill => 'sales = 0'), U&'Sales\00A0') AS fill_gaps,
       results(wrangle.partition('header', 'prev(sales + id) as p', 'id', 'date desc'), 'p') AS partition,
       results(wrangle.keep('header', 'SALES > 5 AND b = 3'), ' Date') AS keep,
       results(wrangle.recipe('header', $$derive value: PREV(sales, 1) + { a} group: id order: date as: 'p'$$), 'p') AS recipe;
SELECT wrangle.order_by('header', 'a');
SELECT wrangle.order_by('header', '"Date"');

-- 1,600 columns
SELECT format('CREATE TABLE wide (id int, date date, %s)', string_agg(format('c%s int', i), ', ')) AS make
FROM generate_series(1, 1598) i \gset
:make;
INSERT INTO wide (id, date, c2, c1598) VALUES (1, '2024-01-01', 1, 1), (1, '2024-01-03', 1, 1);
SELECT wrangle.partition(wrangle.fill_gaps('wide', fill => 'c1598 = 5'), 'sum(c1598) as c1') AS query \gset
SELECT date, c1, c2, c1598 FROM (:query) AS widest ORDER BY date;
SELECT wrangle.delta_kpi('wide');
SELECT wrangle.partition('wide', 'count(*)');
SELECT wrangle.order_by('Cases', repeat('rev, ', 1600) || 'rev');

DROP SCHEMA step_names CASCADE;
