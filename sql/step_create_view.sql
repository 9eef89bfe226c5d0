CREATE SCHEMA step_create_view;
SET search_path = step_create_view;
CREATE ROLE regress_view_owner;
CREATE ROLE regress_view_reader;
CREATE ROLE regress_view_other;
GRANT ALL ON SCHEMA step_create_view TO PUBLIC;

CREATE TABLE t (a int, b int);
INSERT INTO t VALUES (1, 10), (2, 20);
GRANT SELECT ON t TO regress_view_owner;

CREATE FUNCTION describe(view regclass, OUT kind "char", OUT owner regrole, OUT options text[],
                         OUT readers text, OUT comment text)
BEGIN ATOMIC
    SELECT relkind, relowner, reloptions,
           (SELECT string_agg(concat(grantee::regrole, CASE WHEN is_grantable THEN '*' END, place), ' '
                              ORDER BY grantee::regrole::text, place)
            FROM (SELECT relacl, '' UNION ALL
                  SELECT attacl, '.' || attname FROM pg_attribute WHERE attrelid = view) lists (acl, place),
                 aclexplode(acl)
            WHERE privilege_type = 'SELECT'),
           concat_ws(', ', obj_description(view), col_description(view, 1))
    FROM pg_class WHERE oid = view;
END;

SELECT wrangle.create_view('V', wrangle.keep('t', 'a = 1') || ';') AS view \gset
TABLE :view;
SELECT wrangle.create_view('step_create_view."My; View"', 't', materialized => true) AS view \gset
TABLE :view;
SELECT wrangle.create_view('v', 't');

ALTER VIEW v OWNER TO regress_view_owner;
ALTER VIEW v SET (security_barrier);
GRANT SELECT ON v TO regress_view_reader WITH GRANT OPTION;
GRANT SELECT (b) ON v TO PUBLIC;
COMMENT ON VIEW v IS 'it''s a view';
COMMENT ON COLUMN v.b IS 'b';
CREATE VIEW dependant AS SELECT a FROM v;
SELECT 'v'::regclass::oid AS old \gset

-- A column at the end is added in place.
SELECT wrangle.create_view('v', wrangle.partition('t', 'sum(b)'), replace => true)::oid = :old AS in_place;
SELECT * FROM describe('v');
TABLE dependant;

-- Otherwise what depends on it is named, and it stays as it was.
SELECT wrangle.create_view('v', 'SELECT b FROM t', replace => true);
DROP VIEW dependant;
CREATE RULE ignored AS ON DELETE TO v DO INSTEAD NOTHING;
SELECT wrangle.create_view('v', 'SELECT b FROM t', replace => true);
DROP RULE ignored ON v;

-- Recreated, it has the same readers, and none from default privileges.
ALTER DEFAULT PRIVILEGES IN SCHEMA step_create_view GRANT SELECT ON TABLES TO regress_view_other;
SELECT wrangle.create_view('v', 'SELECT b FROM t', replace => true)::oid = :old AS in_place;
SELECT * FROM describe('v');

-- A materialized view is filled with its owner's rights, and keeps its indexes.
ALTER TABLE t ENABLE ROW LEVEL SECURITY;
CREATE POLICY first ON t USING (a = 1);
SELECT wrangle.create_view('v', 'SELECT b FROM t', true, true, false);
CREATE UNIQUE INDEX v_b ON v (b);
SET ROLE regress_view_owner;
SELECT wrangle.create_view('v', 'SELECT b, a FROM t', true, true, false);
RESET ROLE;
SELECT wrangle.create_view('v', 'SELECT b, a FROM t', true, true, false);
SELECT * FROM describe('v');
SELECT indexdef FROM pg_indexes WHERE indexname = 'v_b';
TABLE v;
SELECT wrangle.create_view('v', 't', false, true);
ALTER TABLE t DISABLE ROW LEVEL SECURITY;

-- Materializing this one would show its readers the owner's rows.
CREATE VIEW invoker WITH (security_invoker = on) AS TABLE t;
SELECT wrangle.create_view('invoker', 't', true, true);

-- Refusals
CREATE VIEW above AS TABLE invoker;
SELECT wrangle.create_view('invoker', wrangle.keep('above', 'a = 1'), replace => true);
SELECT wrangle.create_view('t', 'SELECT 1', replace => true);
SELECT wrangle.create_view('w', 'SELECT 1; DROP TABLE t');
SELECT wrangle.create_view('w AS SELECT 1; --', 't');
SELECT wrangle.create_view(repeat('w', 64), 't');
SELECT wrangle.create_view(NULL, 't');
SET ROLE regress_view_other;
SELECT wrangle.create_view('v', 'SELECT 1', replace => true);
RESET ROLE;

-- A grant that was passed on cannot be made again by its grantor.
SELECT wrangle.create_view('lent', 't');
GRANT SELECT ON lent TO regress_view_reader WITH GRANT OPTION;
SET ROLE regress_view_reader;
GRANT SELECT (a) ON lent TO regress_view_other;
RESET ROLE;
SELECT wrangle.create_view('lent', 'SELECT a FROM t', replace => true);

-- A materialized view and its indexes stay in their tablespace.
SET allow_in_place_tablespaces = on;
CREATE TABLESPACE regress_view_space LOCATION '';
CREATE MATERIALIZED VIEW placed TABLESPACE regress_view_space AS TABLE t;
CREATE INDEX placed_a ON placed (a) TABLESPACE regress_view_space;
CREATE INDEX placed_not ON placed (a);
SELECT wrangle.create_view('placed', 'SELECT a FROM t', true, true);
SELECT relname FROM pg_class JOIN pg_tablespace s ON s.oid = reltablespace WHERE spcname = 'regress_view_space' ORDER BY 1;
DROP MATERIALIZED VIEW placed;
DROP TABLESPACE regress_view_space;

-- A view over a temporary table is temporary.
CREATE TEMP TABLE scratch AS SELECT 1 AS a;
SELECT wrangle.create_view('fleeting', wrangle.keep('scratch', 'true'));
SELECT wrangle.create_view('fleeting', 'SELECT a AS b FROM scratch', replace => true);
SELECT relpersistence, b FROM pg_class, fleeting WHERE oid = 'fleeting'::regclass;

SET client_min_messages = warning;
DROP SCHEMA step_create_view CASCADE;
DROP ROLE regress_view_owner, regress_view_reader, regress_view_other;
