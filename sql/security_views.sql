-- create_view over tables with row security
CREATE SCHEMA security_views;
SET search_path = security_views;
\pset tuples_only on
\pset format unaligned
CREATE ROLE regress_landlord;
CREATE ROLE regress_tenant;
GRANT ALL ON SCHEMA security_views TO PUBLIC;
SET ROLE regress_landlord;

CREATE TABLE pay (id text, date date, amount int) PARTITION BY RANGE (date);
CREATE TABLE pay_all PARTITION OF pay DEFAULT PARTITION BY LIST (id);
CREATE TABLE pay_leaf PARTITION OF pay_all DEFAULT;
INSERT INTO pay VALUES ('regress_tenant', '2024-01-01', 1), ('regress_tenant', '2024-01-02', 3), ('other', '2024-01-01', 9);
CREATE TABLE open AS TABLE pay;
CREATE TABLE parent (LIKE pay);
CREATE TABLE child () INHERITS (parent);
CREATE TABLE sibling () INHERITS (parent);
SELECT wrangle.create_view('early', 'pay');
ALTER TABLE pay ENABLE ROW LEVEL SECURITY;
ALTER TABLE child ENABLE ROW LEVEL SECURITY;
CREATE POLICY own ON pay USING (id = current_user);
CREATE VIEW as_reader WITH (security_invoker) AS TABLE pay;
CREATE VIEW above AS TABLE as_reader;
CREATE MATERIALIZED VIEW copied AS TABLE pay;
CREATE FUNCTION pay_rows() RETURNS SETOF pay BEGIN ATOMIC TABLE pay; END;
GRANT SELECT ON pay, open, as_reader, above TO regress_tenant;

-- Stores the query as "v", and tells its options and whose rows the tenant sees.
CREATE FUNCTION seen(query text, materialized boolean DEFAULT false, invoker boolean DEFAULT NULL,
                     replace boolean DEFAULT false) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    options text;
    ids text;
BEGIN
    IF NOT replace THEN
        PERFORM wrangle.create_view('v', 'open', replace => true, invoker => false);
        DROP VIEW v;
    END IF;
    PERFORM wrangle.create_view('v', query, materialized, replace, invoker);
    GRANT SELECT ON v TO regress_tenant;
    options := (SELECT reloptions FROM pg_class WHERE oid = to_regclass('v'));
    BEGIN
        SET LOCAL ROLE regress_tenant;
        EXECUTE 'SELECT string_agg(DISTINCT id, '' '') FROM v' INTO ids;
    EXCEPTION WHEN insufficient_privilege THEN
        ids := SQLERRM;
    END;
    SET LOCAL ROLE regress_landlord;
    RETURN concat_ws(' ', options, ids);
EXCEPTION WHEN feature_not_supported THEN
    RETURN SQLERRM;
END $$;

SELECT name, seen(query), seen(query, materialized => true) FROM (VALUES
    ('step', wrangle.delta_kpi('pay')),
    ('subquery', 'SELECT * FROM open WHERE id IN (SELECT id FROM pay)'),
    ('CTE', 'WITH c AS MATERIALIZED (TABLE pay) TABLE c'),
    ('union', 'SELECT * FROM open WHERE false UNION ALL TABLE pay'),
    ('views', wrangle.delta_kpi('above')),
    ('function', 'SELECT * FROM pay_rows()'),
    ('materialized view', 'copied'),
    ('partition', 'pay_leaf'),
    ('parent', 'parent'),
    ('sibling', 'sibling'),
    ('no row security', wrangle.delta_kpi('open'))) AS queries (name, query);

-- An inner view's rights are not passed on to a role that lacks that view.
SELECT seen('early');

-- "invoker" decides it outright.
SELECT seen('pay', invoker => false), seen('pay', true, false), seen('open', invoker => true);
SELECT wrangle.create_view('w', 'pay', materialized => true);
SELECT wrangle.create_view('w', 'open', materialized => true, invoker => true);

-- Replaced in place or recreated, it gains the option, and loses it only on request.
SELECT seen('open');
ALTER VIEW v SET (security_barrier, security_invoker = false);
SELECT seen('pay', replace => true);
SELECT seen('open', replace => true);
SELECT seen('pay', invoker => false, replace => true);
SELECT seen('SELECT id FROM pay', replace => true);
SELECT seen('pay', true, false, replace => true);
SELECT seen('pay', true, replace => true);
SELECT seen('pay', replace => true);

-- A view that is older than the row security can be found.
SELECT wrangle.row_security_table('early'), wrangle.row_security_table('open') IS NULL;

RESET ROLE;
SET client_min_messages = warning;
DROP SCHEMA security_views CASCADE;
DROP ROLE regress_landlord, regress_tenant;
