-- How a database that holds schema "stored" checks itself.  This travels in
-- every dump, so a release's dump needs nothing from today's tree.
CREATE SCHEMA audit;

-- A relation's rows as one text, or the SQLSTATE that reading them raises.
CREATE FUNCTION audit.rows_of(query text) RETURNS text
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
CREATE FUNCTION audit.observe(OUT name text, OUT columns text, OUT calls text, OUT rows text)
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

        IF calls LIKE 'wrangle.create_view(%' THEN
            rows := 'not read, since it writes';
        ELSIF columns LIKE 'shortest_query text,%' THEN
            rows := '';
            FOR written IN EXECUTE format('SELECT unnest(ARRAY[shortest_query, positional_query, named_query]) FROM %s', relation) LOOP
                rows := rows || audit.rows_of(written) || ' ';
            END LOOP;
        ELSE
            rows := audit.rows_of('TABLE ' || relation);
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;

CREATE TABLE audit.recorded (name text PRIMARY KEY, columns text, calls text, rows text);

CREATE VIEW audit.differences AS
SELECT name, recorded::text AS was, observed::text AS now
FROM audit.recorded FULL JOIN audit.observe() observed USING (name)
WHERE recorded::text IS DISTINCT FROM observed::text;
