-- deltaKPI's description has no table, so this one has its column names.  It
-- allows dates that do not decrease, yet forbids duplicates: they are an error.
CREATE SCHEMA document_delta_kpi;
SET search_path = document_delta_kpi;
SET DateStyle = ISO;
\pset null NULL
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE TABLE kpi (id text, date date, kpi_revenue numeric, kpi_visits int, kpi_csat float8);
INSERT INTO kpi VALUES
    ('B', '2024-01-03', 75.25, 4, 3.9),
    ('A', '2024-01-02', 120.50, 12, 4.2),
    ('B', '2024-01-01', 80.00, 5, 4.0),
    ('A', '2024-01-03', 90.00, 9, 4.5),
    ('C', '2024-01-02', 10.00, 1, 5.0),
    ('A', '2024-01-01', 100.00, 10, 4.1);

SELECT wrangle.delta_kpi('kpi') AS query \gset
\echo :query
:query;

-- Its checklist: the row count, the names, NULL in the first rows, and current
-- minus previous in the others.
SELECT wrangle.create_view('result', :'query');
SELECT count(*) = (SELECT count(*) FROM kpi) AS same_row_count FROM result;
SELECT attname, atttypid::regtype FROM pg_attribute
WHERE attrelid = 'result'::regclass AND attname LIKE 'delta%' ORDER BY attnum;
SELECT id, date FROM result
WHERE num_nulls(delta_kpi_revenue, delta_kpi_visits, delta_kpi_csat) = 3;
SELECT count(*) AS later_rows,
       bool_and(r.delta_kpi_revenue = r.kpi_revenue - p.kpi_revenue
            AND r.delta_kpi_visits = r.kpi_visits - p.kpi_visits
            AND r.delta_kpi_csat = r.kpi_csat - p.kpi_csat) AS current_minus_previous
FROM result r
JOIN kpi p ON p.id = r.id
 AND p.date = (SELECT max(date) FROM kpi WHERE id = r.id AND date < r.date);

-- Troubleshooting 1: unsorted input, or other column names.  The step sorts
-- (the table above is shuffled) and takes any names; the function checks.
CREATE VIEW renamed AS SELECT id AS customer_id, date AS order_date, kpi_visits FROM kpi;
SELECT wrangle.delta_kpi('renamed');
SELECT wrangle.delta_kpi('renamed', 'customer_id');
SELECT wrangle.delta_kpi('renamed', 'customer_id', 'order_date') :run
\set VERBOSITY sqlstate
SELECT wrangle.delta_checked(kpi_visits, date) OVER (PARTITION BY id ORDER BY kpi_visits) FROM kpi;
\set VERBOSITY default

-- Troubleshooting 2: all deltas NULL, from KPIs that are not chosen or are not
-- numbers.  Each cause is an error.
CREATE TABLE loaded (id text, date text, kpi_revenue text);
INSERT INTO loaded VALUES ('A', '2024-01-01', '900'), ('A', '2024-01-02', '1,234');
SELECT wrangle.delta_kpi('SELECT id, date, id AS note FROM loaded');
SELECT wrangle.delta_kpi('loaded', kpis => 'kpi_revenue') :run
UPDATE loaded SET kpi_revenue = replace(kpi_revenue, ',', '');
SELECT wrangle.delta_kpi('loaded', kpis => 'kpi_revenue') :run

-- Troubleshooting 3: a duplicate date within an id.
INSERT INTO kpi VALUES ('B', '2024-01-03', 1, 1, 1);
TABLE result;
DELETE FROM kpi WHERE kpi_revenue = 1;

-- Troubleshooting 4: many decimals.
SELECT wrangle.delta_kpi('kpi', kpis => 'kpi_csat', digits => 2) :run

SET client_min_messages = warning;
DROP SCHEMA document_delta_kpi CASCADE;
