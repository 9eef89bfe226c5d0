\echo Use "ALTER EXTENSION wrangle UPDATE" to load this file. \quit

-- New last arguments of existing functions.  To add some, add a row below, and
-- read them in C through step_call.h.  Each needs a default and a built-in type,
-- and the function must have no overloads.
--
-- A user's view or function that calls the old function would block a DROP, and
-- an overload would make its calls ambiguous.  So the signature is changed in
-- the catalog, as the update scripts of contrib's cube and hstore do.  The
-- function keeps its OID, and with it its callers, its grants and its comment.
-- A short-lived model lets CREATE FUNCTION check and encode the new arguments.

DO $extend$
DECLARE
    change pg_catalog.record;
    model pg_catalog.record;
BEGIN
    FOR change IN
        SELECT signature::pg_catalog.regprocedure::pg_catalog.oid AS id, arguments FROM (VALUES
            ('wrangle.create_view(text, text, boolean, boolean)', 'invoker boolean DEFAULT NULL')
        ) AS changes (signature, arguments)
    LOOP
        SELECT * INTO STRICT model FROM pg_catalog.pg_proc WHERE oid OPERATOR(pg_catalog.=) change.id;
        EXECUTE pg_catalog.format(
            'CREATE FUNCTION wrangle.%I(%s, %s) RETURNS %s AS %L, %L LANGUAGE c',
            model.proname, pg_catalog.pg_get_function_arguments(change.id), change.arguments,
            pg_catalog.pg_get_function_result(change.id), model.probin, model.prosrc);

        -- The model is the extension's only other function of that name.
        SELECT * INTO STRICT model FROM pg_catalog.pg_proc
        WHERE oid OPERATOR(pg_catalog.<>) change.id AND proname OPERATOR(pg_catalog.=) model.proname
          AND oid OPERATOR(pg_catalog.=) ANY (
              SELECT objid FROM pg_catalog.pg_depend JOIN pg_catalog.pg_extension e ON e.oid OPERATOR(pg_catalog.=) refobjid
              WHERE extname OPERATOR(pg_catalog.=) 'wrangle' AND deptype OPERATOR(pg_catalog.=) 'e');
        EXECUTE pg_catalog.format('DROP FUNCTION %s', model.oid::pg_catalog.regprocedure);

        UPDATE pg_catalog.pg_proc
        SET pronargs = model.pronargs, proargtypes = model.proargtypes, proargnames = model.proargnames,
            pronargdefaults = model.pronargdefaults, proargdefaults = model.proargdefaults
        WHERE oid OPERATOR(pg_catalog.=) change.id;
    END LOOP;
END
$extend$;

-- Checks of views and sources, which the dbt package calls too

CREATE FUNCTION wrangle.row_security_table(relation regclass) RETURNS regclass
    AS 'MODULE_PATHNAME', 'wrangle_row_security_table' LANGUAGE c STABLE STRICT PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.row_security_table(regclass) IS
    'a table with row security whose rows the relation shows, or NULL';

CREATE FUNCTION wrangle.unqualified_relation(query text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_unqualified_relation' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.unqualified_relation(text) IS
    'the first relation that a source names without its schema, or NULL';
