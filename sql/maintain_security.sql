-- Who may do what with a maintained table, and whose code runs as whom.
SET client_min_messages = warning;
\pset format unaligned
\pset tuples_only on
CREATE ROLE regress_keeper;
CREATE ROLE regress_writer;
CREATE SCHEMA keeper AUTHORIZATION regress_keeper;
CREATE SCHEMA writer AUTHORIZATION regress_writer;
GRANT USAGE ON SCHEMA keeper, writer TO PUBLIC;

SET SESSION AUTHORIZATION regress_keeper;
CREATE TABLE keeper.sales (id text, date date, amount int, PRIMARY KEY (id, date));
GRANT INSERT ON keeper.sales TO regress_writer;
CREATE FUNCTION keeper.who() RETURNS text IMMUTABLE LANGUAGE plpgsql
    AS $$BEGIN RETURN current_user || ' ' || upper('a'::varchar); END$$;
SELECT wrangle.maintain('keeper.deltas', wrangle.delta_kpi('SELECT *, keeper.who() FROM keeper.sales'));

-- A role that may only insert can do so, with decoys first on its search path.
SET SESSION AUTHORIZATION regress_writer;
CREATE TEMP TABLE change_log (n int);
CREATE FUNCTION writer.upper(varchar) RETURNS text RETURN 'decoy';
SET search_path = writer, pg_catalog;
INSERT INTO keeper.sales VALUES ('a', '2024-01-01', 1), ('a', '2024-01-02', 5);
SELECT count(*) FROM pg_temp.change_log;

-- It can neither read nor write the log, nor learn of the table, nor refresh it.
TABLE wrangle.change_log;
INSERT INTO wrangle.change_log VALUES ('keeper.deltas'::regclass, 1, '');
DELETE FROM wrangle.last_refresh;
SELECT count(*) FROM wrangle.maintained;
SELECT wrangle.maintained_state('keeper.deltas');
SELECT wrangle.refresh('keeper.deltas');
CREATE TABLE writer.own (id text, date date, amount int);
CREATE CONSTRAINT TRIGGER forged AFTER INSERT ON writer.own FROM keeper.deltas
    FOR EACH ROW EXECUTE FUNCTION wrangle.log_change('1', 'id', 'date');
CREATE TRIGGER forged AFTER INSERT ON writer.own FOR EACH ROW EXECUTE FUNCTION wrangle.log_change('1', 'id', 'date');
INSERT INTO writer.own VALUES ('a', '2024-01-01', 1);

-- Watching a table takes the rights to read it and to put triggers on it.
SELECT wrangle.maintain('writer.copy', 'keeper.sales');
\set SHOW_CONTEXT never
SET SESSION AUTHORIZATION regress_keeper;
GRANT SELECT ON keeper.sales TO regress_writer;
SET SESSION AUTHORIZATION regress_writer;
SELECT wrangle.maintain('writer.copy', 'keeper.sales');

-- Whoever refreshes, the query runs as the owner and finds no decoy.
RESET SESSION AUTHORIZATION;
SELECT wrangle.refresh('keeper.deltas');
SELECT who, delta_amount FROM keeper.deltas ORDER BY date;
SHOW search_path;
RESET search_path;

-- A forged definition runs with the forger's rights alone.
SET SESSION AUTHORIZATION regress_writer;
CREATE TABLE writer.bait (id text, date int);
CREATE TRIGGER forged AFTER INSERT ON writer.bait
    EXECUTE FUNCTION wrangle.note_edit('', 'SELECT keeper.who() AS id, 1 AS date', 'id', 'date');
ALTER TABLE writer.bait ENABLE ALWAYS TRIGGER forged;
RESET SESSION AUTHORIZATION;
SELECT wrangle.refresh('writer.bait');
TABLE writer.bait;
DROP TABLE writer.bait;

-- The right to put triggers on another's table is not enough to forge one there.
GRANT TRIGGER ON keeper.sales TO regress_writer;
SET SESSION AUTHORIZATION regress_writer;
CREATE TRIGGER forged AFTER INSERT ON keeper.sales EXECUTE FUNCTION wrangle.note_edit('', 'TABLE writer.own', 'id', 'date');
SELECT wrangle.maintained_state('keeper.sales');

-- Row security on a source is refused, also when it comes later.
SET SESSION AUTHORIZATION regress_keeper;
ALTER TABLE keeper.sales ENABLE ROW LEVEL SECURITY;
SELECT wrangle.maintain('keeper.again', 'keeper.sales');
SELECT wrangle.refresh('keeper.deltas');
SELECT name, problem FROM wrangle.maintained;

RESET SESSION AUTHORIZATION;
DROP OWNED BY regress_keeper, regress_writer;
DROP ROLE regress_keeper, regress_writer;
SELECT count(*) FROM wrangle.last_refresh;
