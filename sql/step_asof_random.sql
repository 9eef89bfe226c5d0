-- asof_join against its definition in plain SQL, by each way of running it
\pset format unaligned
\pset tuples_only on
SET TimeZone = 'Europe/Berlin';
SET jit = off;
CREATE SCHEMA asof;
SET search_path = asof;

-- Hours around a clock change, with ties, NULL keys, and ids that one side lacks
CREATE TABLE events AS
SELECT n, nullif(test.pick(n, 1, 22), 21) AS id, nullif(test.pick(n, 2, 1500), 7) AS hour,
       nullif(repeat('v', test.pick(n, 3, 20)) || n % 50, '0') AS v
FROM generate_series(1, 6150) n;
CREATE VIEW dated AS
SELECT n, id, hour, v, hour / 4.0 AS exact, hour / 4.0::float8 AS float, date '2025-10-01' + hour AS day,
       timestamptz '2025-10-01 00:00+00' + hour * interval '1 hour' AS instant
FROM events;
CREATE TABLE source AS SELECT n AS row, id, hour, exact, float, day, instant FROM dated WHERE n <= 150;
CREATE TABLE other AS SELECT * FROM dated WHERE n > 150 AND id IS DISTINCT FROM 0;
ALTER TABLE other ADD PRIMARY KEY (n);
CREATE INDEX ON other (id, hour);
CREATE INDEX ON other (id, exact);
CREATE INDEX ON other (id, float);
CREATE INDEX ON other (id, day);
CREATE INDEX ON other (id, instant);
ANALYZE source, other;

-- The number of matches, or the first way that gives other rows than the definition
CREATE FUNCTION verify(date text, direction text, exact boolean, tolerance text) RETURNS text
LANGUAGE plpgsql SET wrangle.engine = off SET work_mem = '4MB' SET enable_indexscan = on SET random_page_cost = 0.01
SET parallel_setup_cost = 1000 SET parallel_tuple_cost = 0.1 SET min_parallel_table_scan_size = '8MB' AS $$
DECLARE
    query text := format(E'SELECT row, n, v FROM (\n%s\n) j',
        wrangle.asof_join('source', 'other', 'id', date, 'n, v', direction, tolerance, exact));
    expected text := test.rows_of(format(
        'SELECT row, n, v FROM source s LEFT JOIN LATERAL (
             SELECT n, v FROM other o
             WHERE o.id = s.id AND %2$s AND (%3$L OR o.%1$I <> s.%1$I)
               AND (%4$L IS NULL OR least(o.%1$I, s.%1$I) >= greatest(o.%1$I, s.%1$I) - %4$L::%5$s)
             ORDER BY abs(o.hour - s.hour), o.hour, CASE WHEN o.hour > s.hour OR %6$L THEN n ELSE -n END LIMIT 1) o ON true',
        date,
        CASE direction WHEN 'backward' THEN 'o.hour <= s.hour' WHEN 'forward' THEN 'o.hour >= s.hour'
                       ELSE 'o.hour + s.hour IS NOT NULL' END,
        exact, tolerance, CASE WHEN date IN ('day', 'instant') THEN 'interval' ELSE 'numeric' END, direction = 'forward'));
    way text;
    node text;
BEGIN
    FOR way, node IN VALUES ('core', 'WindowAgg'), ('lookups', 'asof lookup'), ('sort', 'WrangleWindow'),
                            ('parallel', 'Gather') LOOP
        PERFORM set_config('wrangle.engine', CASE way WHEN 'core' THEN 'off' ELSE 'auto' END, true),
                set_config('enable_indexscan', (way = 'lookups')::text, true);
        IF way = 'parallel' THEN
            CONTINUE WHEN tolerance IS NOT NULL OR exact;
            SET LOCAL work_mem = '64kB';
            SET LOCAL parallel_setup_cost = 0;
            SET LOCAL parallel_tuple_cost = 0;
            SET LOCAL min_parallel_table_scan_size = 0;
        END IF;
        IF NOT test.plan_has(query, node) THEN
            RETURN way || ' was not planned';
        ELSIF test.rows_of(query) IS DISTINCT FROM expected THEN
            RETURN way || ' differs';
        END IF;
    END LOOP;
    RETURN regexp_count(expected, ',\d+,');
END $$;

SELECT date, tolerance, string_agg(verify(date, direction, exact, tolerance), ' ' ORDER BY direction, exact)
FROM (VALUES ('hour', NULL), ('hour', '2.5'), ('exact', '0.75'), ('float', '0.75'), ('day', '3 days'),
             ('instant', '2 hours'), ('instant', '1 day 1 hour')) AS cases (date, tolerance),
     unnest('{backward, forward, nearest}'::text[]) direction, unnest('{false, true}'::boolean[]) exact
GROUP BY 1, 2 ORDER BY 1, 2;

-- One stored view is planned by its tables and filters of the day.
CREATE TABLE trades AS SELECT n, n % 10 AS id, timestamp '2024-01-01' + n * interval '7 hours' AS date FROM generate_series(1, 20) n;
CREATE TABLE quotes (id smallint, date date, bid int) PARTITION BY RANGE (date);
CREATE TABLE quotes_early PARTITION OF quotes FOR VALUES FROM (MINVALUE) TO ('2024-01-03');
CREATE TABLE quotes_late PARTITION OF quotes FOR VALUES FROM ('2024-01-03') TO ('2100-01-01');
CREATE TABLE quotes_empty PARTITION OF quotes DEFAULT;
INSERT INTO quotes SELECT n % 10, date '2021-01-01' + n / 10, n FROM generate_series(1, 20000) n;
ANALYZE trades, quotes;
SELECT wrangle.create_view('priced', wrangle.asof_join('trades', 'quotes'));
CREATE VIEW state AS SELECT test.plan_has('TABLE priced', 'asof lookup') AS looks_up, sum(bid) FROM priced;
TABLE state;

-- Neither of these indexes leads straight to a match.
CREATE INDEX by_date ON quotes (date);
CREATE INDEX by_date_id ON quotes (date, id);
TABLE state;
CREATE INDEX by_id_date ON quotes (id, date);
TABLE state;
PREPARE one_id AS SELECT sum(bid) FROM priced WHERE id = $1 AND n > $2 AND bid > 0;
SET plan_cache_mode = force_generic_plan;
EXECUTE one_id(3, 5);
SELECT id, (SELECT sum(bid) FROM priced WHERE priced.n = t.n + 10) FROM trades t WHERE n = 3;
INSERT INTO trades SELECT n, NULL, '2024-01-01' FROM generate_series(21, 20000) n;
TABLE state;
SELECT test.plan_has('SELECT * FROM priced WHERE n = 13', 'asof lookup'), bid FROM priced WHERE n = 13;
DROP INDEX by_id_date;
SELECT test.plan_has('SELECT * FROM priced WHERE n = 13', 'asof lookup'), bid FROM priced WHERE n = 13;

-- A filter on the id reaches both tables.
SELECT test.plan_has(query, 'Filter: (id = 3)'), test.plan_has(query, 'Filter: ((id IS NOT NULL) AND ((id)::integer = 3))')
FROM (VALUES ('SELECT * FROM priced WHERE id = 3')) AS filtered (query);

-- Lookups see only what row security shows, and need the right to read.
CREATE ROLE regress_asof;
GRANT USAGE ON SCHEMA asof TO regress_asof;
GRANT SELECT ON source, other TO regress_asof;
SELECT format(E'SELECT count(n), count(n) FILTER (WHERE n %% 2 = 1) FROM (\n%s\n) j',
              wrangle.asof_join('SELECT * FROM source WHERE row <= 10', 'other', date => 'hour', columns => 'n')) AS query \gset
ALTER TABLE other ENABLE ROW LEVEL SECURITY;
CREATE POLICY even ON other USING (n % 2 <> 1);
SET ROLE regress_asof;
SELECT test.plan_has(:'query', 'asof lookup'), test.rows_of(:'query');
RESET ROLE;
REVOKE SELECT ON other FROM regress_asof;
SET ROLE regress_asof;
SELECT test.error_of(:'query');
RESET ROLE;

SET client_min_messages = warning;
DROP SCHEMA asof CASCADE;
DROP ROLE regress_asof;
