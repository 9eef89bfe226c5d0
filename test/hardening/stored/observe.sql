-- How a database that holds schema "stored" checks itself.  This travels in
-- every dump, and can be run again to bring an old dump's copy up to date.
SET client_min_messages = warning;
CREATE SCHEMA IF NOT EXISTS audit;

-- A relation's rows as one text, or the SQLSTATE that reading them raises.
CREATE OR REPLACE FUNCTION audit.rows_of(query text) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format('SELECT string_agg(whole_row::text, '' '' ORDER BY whole_row::text COLLATE "C")
                    FROM (%s) whole_row', query) INTO result;
    RETURN result;
EXCEPTION WHEN OTHERS THEN
    RETURN 'error ' || SQLSTATE;
END $$;

-- Each relation's column types, the functions that it is bound to, and its
-- rows.  A step's wording may change, so its text is judged by what it returns.
CREATE OR REPLACE FUNCTION audit.observe(OUT name text, OUT columns text, OUT calls text, OUT rows text)
RETURNS SETOF record
LANGUAGE plpgsql SET search_path = '' SET TimeZone = 'UTC' SET DateStyle = 'ISO'
SET IntervalStyle = 'postgres' SET lc_monetary = 'C' SET extra_float_digits = -3 AS $$
DECLARE
    relation regclass;
    written text;
BEGIN
    FOR relation, name IN
        SELECT oid, relname FROM pg_class
        WHERE relnamespace = 'stored'::regnamespace AND relkind IN ('r', 'v', 'm')
    LOOP
        SELECT string_agg(attname || ' ' || format_type(atttypid, atttypmod), ', ' ORDER BY attnum)
        INTO columns FROM pg_attribute WHERE attrelid = relation AND attnum > 0;
        SELECT string_agg(DISTINCT refobjid::regprocedure::text COLLATE "C", ' ')
        INTO calls FROM pg_rewrite JOIN pg_depend ON classid = pg_rewrite.tableoid AND objid = pg_rewrite.oid
        WHERE ev_class = relation AND refclassid = 'pg_proc'::regclass;

        IF calls ~ '^wrangle.(create_view|maintain|refresh)[(]' THEN
            rows := 'not read, since it writes';
        ELSIF columns LIKE 'shortest_query text,%' THEN
            rows := '';
            BEGIN
                FOR written IN EXECUTE format('SELECT unnest(ARRAY[shortest_query, positional_query, named_query]) FROM %s', relation) LOOP
                    rows := rows || audit.rows_of(written) || ' ';
                END LOOP;
            EXCEPTION WHEN object_not_in_prerequisite_state THEN
                rows := 'awaits the update';
            END;
        ELSE
            rows := audit.rows_of('TABLE ' || relation);
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;

CREATE TABLE IF NOT EXISTS audit.recorded (name text PRIMARY KEY, columns text, calls text, rows text);

-- What today's library gives in place of a wrong result that a release recorded.
CREATE TABLE IF NOT EXISTS audit.corrected (name text PRIMARY KEY, rows text);

-- A function may gain arguments at its end, and a step may await the update.
CREATE OR REPLACE VIEW audit.differences AS
SELECT name, recorded::text AS was, observed::text AS now
FROM audit.recorded FULL JOIN audit.observe() observed USING (name) LEFT JOIN audit.corrected USING (name)
WHERE recorded.columns IS DISTINCT FROM observed.columns
   OR coalesce(observed.calls, '') NOT LIKE coalesce(replace(recorded.calls, ')', '%)'), '')
   OR observed.rows IS DISTINCT FROM coalesce(corrected.rows, recorded.rows)
      AND (observed.rows, true) IS DISTINCT FROM ('awaits the update', (
          SELECT installed_version <> default_version FROM pg_available_extensions e WHERE e.name = 'wrangle'));
