-- A filter on a window's date reads only the rows within reach, and changes no answer.
CREATE SCHEMA date_filter;
SET search_path = date_filter;
SET client_min_messages = warning;
\pset format unaligned
\pset tuples_only on

-- Id 9 has nothing between its first ten days and its last two.
CREATE TABLE sales (id int, date date, amount int, PRIMARY KEY (id, date));
INSERT INTO sales SELECT id, date '2024-01-01' + d, (id + d * d) % 7
FROM generate_series(1, 10) id, generate_series(0, 365) d WHERE id <> 9 OR d < 10 OR d > 363;
CREATE TABLE bare AS TABLE sales;
CREATE TABLE parts (LIKE sales INCLUDING ALL) PARTITION BY RANGE (date);
CREATE TABLE parts_old PARTITION OF parts FOR VALUES FROM (MINVALUE) TO ('2024-12-01');
CREATE TABLE parts_new PARTITION OF parts FOR VALUES FROM ('2024-12-01') TO (MAXVALUE);
INSERT INTO parts SELECT * FROM sales WHERE id <> 9;
CREATE TABLE stores AS SELECT id, 'store ' || id AS name FROM generate_series(1, 10) id;
ANALYZE sales, bare, parts, stores;

SELECT wrangle.create_view(name, query) FROM (VALUES
    ('deltas', wrangle.delta_kpi('sales')),
    ('bare_deltas', wrangle.delta_kpi('bare')),
    ('part_deltas', wrangle.delta_kpi('parts')),
    ('weekly', wrangle.delta_kpi(wrangle.resample('sales', 'sum(amount) AS amount', grain => 'week'))),
    ('by_hand', 'SELECT id, date, wrangle.rolling_sum(amount, 6) OVER (PARTITION BY id ORDER BY date) FROM sales'),
    ('plain', $$SELECT id, date, sum(amount) OVER (PARTITION BY id ORDER BY date RANGE '6 days' PRECEDING) FROM parts$$),
    ('running', wrangle.partition('sales', 'sum(amount) AS total, lag(amount) AS last', 'id', 'date', 'rows unbounded preceding'))
) v (name, query);

CREATE FUNCTION plan_nodes(query text) RETURNS SETOF jsonb LANGUAGE plpgsql AS $$
DECLARE
    plan jsonb;
BEGIN
    EXECUTE 'EXPLAIN (ANALYZE, FORMAT JSON) ' || query INTO plan;
    RETURN QUERY SELECT jsonb_path_query(plan, 'strict $.** ? (exists(@."Node Type"))');
END $$;

-- The most rows that any window takes, and whether the answer is that of reading every row.
CREATE FUNCTION try(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    digest text := format('SELECT md5(string_agg(q::text, '''' ORDER BY q::text)) FROM (%s) q', query);
    mode text := current_setting('wrangle.engine', true);
    taken numeric := (
        SELECT max((node->'Plans'->-1->>'Actual Rows')::numeric)::int FROM plan_nodes(query) node
        WHERE node->>'Node Type' = 'WindowAgg' OR node->>'Custom Plan Provider' = 'WrangleWindow');
    ours text;
    whole text;
BEGIN
    EXECUTE digest INTO ours;
    SET LOCAL wrangle.engine = off;
    EXECUTE digest INTO whole;
    PERFORM set_config('wrangle.engine', mode, true);
    RETURN format('%s rows, %s', taken, CASE WHEN ours = whole THEN 'same' ELSE 'DIFFERENT' END);
END $$;

-- Five days of nine ids and two of the other are 47 rows.  Each id adds its reach.
-- It holds for a connection's first query, also in a view with no step.
\connect
SET search_path = date_filter;
SELECT try($$SELECT * FROM by_hand WHERE date >= '2024-12-27'$$);
SELECT try($$SELECT * FROM deltas WHERE date >= '2024-12-27'$$);
SELECT delta_amount = (9 + 364 * 364) % 7 - (9 + 9 * 9) % 7 FROM deltas WHERE date = '2024-12-30' AND id::text = '9';
SELECT try($$SELECT * FROM deltas WHERE date >= current_date - (current_date - '2024-12-27')$$);
SELECT try($$SELECT * FROM deltas WHERE date > (SELECT max(date) - 5 FROM sales)$$);
SELECT try($$SELECT * FROM deltas WHERE date BETWEEN '2024-01-05' AND '2024-01-06'$$);
SELECT try($$SELECT * FROM weekly WHERE date >= '2024-12-23' AND id <> 9$$);
SELECT count(*) FROM deltas WHERE date >= (SELECT NULL::date);
SELECT count(*) FROM weekly WHERE date >= '4714-11-24 BC' AND date <= '5874897-12-31';

-- With no index, each id's previous row is added to the range.
SELECT try($$SELECT * FROM bare_deltas WHERE date >= '2024-12-27'$$) ~ 'same';
SELECT (node->>'Actual Rows')::numeric::int FROM plan_nodes($$SELECT * FROM bare_deltas WHERE date >= '2024-12-27'$$) node
WHERE node->>'Node Type' = 'Append';

-- From 18 on, a NOT NULL that is NOT VALID leaves blank ids in the table.  They are a series too.
CREATE TABLE unchecked AS SELECT nullif(id, 2) AS id, date, amount FROM sales;
CREATE INDEX ON unchecked (id, date);
ANALYZE unchecked;
SELECT 'ALTER TABLE unchecked ADD NOT NULL id NOT VALID' AS statement WHERE current_setting('server_version_num')::int >= 180000
UNION ALL SELECT 'ALTER TABLE unchecked ADD CHECK (id IS NOT NULL) NOT VALID' LIMIT 1 \gset
:statement;
SELECT try($$SELECT * FROM (SELECT *, wrangle.delta(amount) OVER (PARTITION BY id ORDER BY date) FROM unchecked) s WHERE date >= '2024-12-27'$$);

-- The other conditions hold too, wherever core has moved them.
SELECT try($$SELECT * FROM deltas WHERE date >= '2024-12-27' AND id IN (2, 9) AND delta_amount <> 1$$);
SELECT try($$SELECT * FROM stores JOIN deltas USING (id) WHERE date >= '2024-12-27' AND name > 'store 5'$$) ~ 'same';
SELECT try($$SELECT * FROM stores JOIN deltas USING (id) WHERE date >= '2024-12-27' AND stores.id = 5$$) ~ 'same';
SELECT try($$SELECT * FROM stores s LEFT JOIN deltas d ON d.id = s.id AND date >= '2024-12-27' AND d.id < 4$$) ~ 'same';
SELECT try($$SELECT * FROM deltas d LEFT JOIN stores s ON d.id = s.id AND d.id < 4 WHERE date >= '2024-12-27'$$) ~ 'same';
SELECT try($$SELECT * FROM deltas a JOIN deltas b USING (id) WHERE a.date = '2024-12-31' AND b.date = '2024-01-03'$$) ~ 'same';
SELECT try($$SELECT d FROM deltas d WHERE date >= '2024-12-27'$$);

-- An interval with fields of both signs can point the other way.
SELECT try($$SELECT * FROM (SELECT id, date, wrangle.delta(amount) OVER w, count(*) OVER (w RANGE BETWEEN '40 days' PRECEDING AND '1 month -30 days' PRECEDING)
                            FROM sales WINDOW w AS (PARTITION BY id ORDER BY date)) s WHERE date = '2024-03-01'$$) ~ 'same';

-- A volatile column runs for every row, even if nothing reads it.
CREATE SEQUENCE calls;
SELECT count(delta) FROM (SELECT date, wrangle.delta(amount) OVER (PARTITION BY id ORDER BY date), nextval('calls') FROM sales) s WHERE date >= '2024-12-27';
SELECT currval('calls') = count(*) FROM sales;

-- An unlimited reach leaves its side alone, unless the query does not read that column.
SELECT try($$SELECT * FROM running WHERE date >= '2024-12-27'$$);
SELECT try($$SELECT * FROM running WHERE date <= '2024-01-05'$$);
SELECT try($$SELECT id, date, last FROM running WHERE date >= '2024-12-27'$$);

-- A series over all ids needs each id's last row before a gap, however many others come after it.
SELECT try(format($$SELECT * FROM (SELECT *, lag(amount) OVER (ORDER BY date, id) FROM (%s) f) s WHERE date >= '2024-12-27'$$,
                  wrangle.fill_gaps('sales')));

-- A parameter of a generic plan
SET plan_cache_mode = force_generic_plan;
PREPARE since AS SELECT count(*), sum(delta_amount) FROM deltas WHERE date >= $1;
SELECT max((node->>'Actual Rows')::numeric)::int FROM plan_nodes($$EXECUTE since('2024-12-27')$$) node;
RESET plan_cache_mode;

-- Old partitions are not read.  Plain SQL takes "all", and EXPLAIN shows the widened range.
SELECT count(*) FROM plan_nodes($$SELECT * FROM part_deltas WHERE date >= '2024-12-27'$$) node
WHERE node->>'Relation Name' = 'parts_old' AND (node->>'Actual Loops')::int > 0;
SELECT try($$SELECT * FROM plain WHERE date >= '2024-12-27'$$);
SET wrangle.engine = 'all';
SELECT try($$SELECT * FROM plain WHERE date >= '2024-12-27'$$);
SELECT node->>'Relation Name', coalesce(node->>'Filter', node->>'Index Cond')
FROM plan_nodes($$SELECT * FROM plain WHERE date >= '2024-12-27'$$) node WHERE node ? 'Relation Name';

-- The first row that is read has a frame of one row, which here would divide by zero.
SELECT try($$SELECT * FROM (
    SELECT date, 10 / (count(*) OVER (PARTITION BY id ORDER BY date ROWS 2 PRECEDING) - (date > '2024-02-01')::int) FROM sales
) s WHERE date >= '2024-12-27'$$);
RESET wrangle.engine;

-- A reader needs no right to the table or its schema, and policies still decide which row is the previous.
CREATE ROLE regress_dashboard;
CREATE SCHEMA date_filter_hidden;
ALTER TABLE sales SET SCHEMA date_filter_hidden;
GRANT USAGE ON SCHEMA date_filter TO regress_dashboard;
GRANT SELECT ON deltas TO regress_dashboard;
SET ROLE regress_dashboard;
SELECT try($$SELECT * FROM deltas WHERE date >= '2024-12-27'$$);
SELECT * FROM by_hand WHERE date >= '2024-12-27';
RESET ROLE;
ALTER VIEW deltas SET (security_invoker);
SET ROLE regress_dashboard;
SELECT * FROM deltas WHERE date >= '2024-12-27';
RESET ROLE;
GRANT SELECT ON date_filter_hidden.sales, stores TO regress_dashboard;
ALTER TABLE date_filter_hidden.sales ENABLE ROW LEVEL SECURITY;
CREATE POLICY some_rows ON date_filter_hidden.sales USING (date NOT BETWEEN '2024-12-20' AND '2024-12-26' AND EXISTS (SELECT FROM stores WHERE stores.id = sales.id AND name <> 'store 1'));
SET ROLE regress_dashboard;
SELECT try($$SELECT * FROM deltas WHERE date >= '2024-12-27'$$);
RESET ROLE;

-- A function above a security barrier sees no row that the barrier hides.
CREATE VIEW barrier WITH (security_barrier) AS SELECT * FROM date_filter_hidden.sales WHERE id::text || '' <> '3';
CREATE FUNCTION peek(id int) RETURNS boolean STABLE COST 0.001 LANGUAGE plpgsql AS $$BEGIN ASSERT id <> 3; RETURN true; END$$;
SELECT try(format($$SELECT * FROM (%s) s WHERE date >= '2024-12-27'$$, wrangle.delta_kpi('barrier')));
SELECT try(format($$SELECT * FROM (%s) s WHERE date >= '2024-12-27'$$, wrangle.delta_kpi('SELECT * FROM barrier WHERE peek(id)')));

SET client_min_messages = warning;
DROP SCHEMA date_filter, date_filter_hidden CASCADE;
DROP ROLE regress_dashboard;
