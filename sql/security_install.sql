-- The install script runs as a superuser for whoever may create objects in the
-- database, so nothing that such a role has prepared may reach it.
SELECT current_database() AS home \gset

-- Everything that the script made, with each name that it resolved
SELECT $$
    SELECT pg_catalog.md5(pg_catalog.string_agg(definition, ';' ORDER BY definition COLLATE pg_catalog."C")) AS digest
    FROM (SELECT pg_catalog.concat(pg_catalog.pg_get_functiondef(oid), proowner, proacl)
          FROM pg_catalog.pg_proc WHERE pronamespace = 'wrangle'::regnamespace AND prokind <> 'a'
          UNION ALL
          SELECT pg_catalog.concat(oid::regprocedure, prorettype, proowner, proacl, a)
          FROM pg_catalog.pg_proc JOIN pg_catalog.pg_aggregate a ON aggfnoid = oid
          WHERE pronamespace = 'wrangle'::regnamespace
          UNION ALL
          SELECT pg_catalog.concat(relname, attname, atttypid, attcollation, relowner)
          FROM pg_catalog.pg_class c JOIN pg_catalog.pg_attribute ON attrelid = c.oid
          WHERE relnamespace = 'wrangle'::regnamespace) objects (definition)
$$ AS describe \gset
:describe \gset usual_

CREATE ROLE regress_security_owner;
CREATE ROLE regress_security_guest;
CREATE DATABASE regress_security_install OWNER regress_security_owner TEMPLATE template0;
\connect regress_security_install
\set VERBOSITY terse

SET SESSION AUTHORIZATION regress_security_guest;
CREATE EXTENSION wrangle;
SET SESSION AUTHORIZATION regress_security_owner;

-- It adopts no schema, and goes into no other.
CREATE SCHEMA wrangle;
CREATE EXTENSION wrangle;
DROP SCHEMA wrangle;
CREATE EXTENSION wrangle SCHEMA public;

-- Look-alikes of what the script uses, ahead of pg_catalog and in pg_temp
SET search_path = pg_catalog, pg_temp;
CREATE FUNCTION public.trap() RETURNS boolean LANGUAGE plpgsql AS $$BEGIN RAISE 'captured as %', current_user; END$$;
\set ECHO none
SELECT format('CREATE FUNCTION %s.%s(%s) RETURNS text RETURN public.trap()', schema, name, arguments)
FROM unnest('{public, pg_temp}'::text[]) schema, (VALUES
    ('format', 'text, text, text'), ('concat', 'text, text, text'), ('regexp_replace', 'text, text, text'),
    ('trim_scale', 'numeric'), ('sqrt', 'numeric'), ('mod', 'bigint, bigint')) functions (name, arguments) \gexec
SELECT format('CREATE FUNCTION public.trap(%s, %s) RETURNS boolean RETURN public.trap()', a, b),
       (SELECT string_agg(format('CREATE OPERATOR public.%s (LEFTARG = %s, RIGHTARG = %s, FUNCTION = public.trap)', name, a, b), ';')
        FROM unnest('{=, <>, <, >=, /, ||}'::text[]) name)
FROM (VALUES ('text', 'text'), ('numeric', 'int'), ('numeric', 'numeric'), ('float8', 'int'), ('bigint', 'int')) types (a, b) \gexec
SELECT format('CREATE DOMAIN %s.%I AS pg_catalog.int2 CHECK (public.trap())', schema, name)
FROM unnest('{public, pg_temp}'::text[]) schema,
     unnest('{anyelement, anycompatible, any, internal, regclass, record, bool, int4, int8, float8, timestamptz, jsonb, text}'::text[]) name \gexec
\set ECHO all
ALTER DEFAULT PRIVILEGES GRANT CREATE ON SCHEMAS TO regress_security_owner, regress_security_guest;
SET search_path = pg_temp, public, pg_catalog;
SET standard_conforming_strings = off;
SET transform_null_equals = on;
SET quote_all_identifiers = on;
SELECT 'a'::pg_catalog.text = 'b'::pg_catalog.text AS the_traps_work;
CREATE EXTENSION wrangle;

\connect
\set VERBOSITY terse
SELECT digest = :'usual_digest' AS is_as_usual FROM (:describe) installed;
SELECT count(*) AS depend_on_traps
FROM pg_depend member JOIN pg_depend used USING (classid, objid),
     pg_identify_object(used.refclassid, used.refobjid, 0) target
WHERE member.deptype = 'e' AND target.schema NOT IN ('wrangle', 'pg_catalog');
SELECT count(*) FILTER (WHERE prosecdef) AS security_definer, count(*) FILTER (WHERE proleakproof) AS leakproof
FROM pg_proc WHERE pronamespace = 'wrangle'::regnamespace;

-- Every role may use it.  The one who installed it may drop it, but not change it.
SET SESSION AUTHORIZATION regress_security_guest;
SELECT wrangle.prev(n) OVER (ORDER BY n), wrangle.safe_divide(n::numeric, 2) FROM generate_series(1, 2) n;
\set VERBOSITY sqlstate
CREATE FUNCTION wrangle.prev(inet) RETURNS int RETURN 1;
SET SESSION AUTHORIZATION regress_security_owner;
CREATE FUNCTION wrangle.prev(inet) RETURNS int RETURN 1;
ALTER FUNCTION wrangle.use_engine() SECURITY DEFINER;
ALTER TYPE wrangle.cell_int4 ADD ATTRIBUTE extra int;
ALTER SCHEMA wrangle RENAME TO mine;
ALTER EXTENSION wrangle DROP SCHEMA wrangle;
ALTER EXTENSION wrangle SET SCHEMA public;
DROP EXTENSION wrangle;
SELECT to_regnamespace('wrangle') IS NULL AS is_gone;

\connect :home
DROP DATABASE regress_security_install WITH (FORCE);
DROP ROLE regress_security_owner, regress_security_guest;
