-- Stored helpers: the steps' SQL calls these, so users' views depend on them.
-- "id" holds pairs of a column's name and its value, which errors show.

CREATE FUNCTION wrangle.check_text_key(value anyelement, column_name text) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_check_text_key' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_text_key(anyelement, text) IS
    'the value, unless it is a text date such as 1/4/16 that does not sort in time';

CREATE FUNCTION wrangle.read_timestamp(value text, column_name text) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'wrangle_read_timestamp' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.read_timestamp(text, text) IS
    'reads ISO 8601, as UTC where it has no offset; NULL for a blank';

CREATE FUNCTION wrangle.read_timestamp(value text, column_name text, VARIADIC id "any") RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'wrangle_read_timestamp' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.read_timestamp(text, text, "any") IS
    'reads ISO 8601, and names the id in its error';

CREATE FUNCTION wrangle.read_number(value text, column_name text) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_read_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.read_number(text, text) IS
    'reads a decimal number; NULL for a blank';

CREATE FUNCTION wrangle.read_number(value text, column_name text, VARIADIC id "any") RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_read_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.read_number(text, text, "any") IS
    'reads a decimal number, and names the id in its error';

-- "keys" holds the same pairs for the date column, and then for the ids.

CREATE FUNCTION wrangle.check_date(result anyelement, is_repeated boolean, VARIADIC keys "any") RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_check_date' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_date(anyelement, boolean, "any") IS
    'the result, unless the row repeats a date or lacks its date or id';

CREATE FUNCTION wrangle.check_period(result anyelement, periods_apart bigint, grain text, VARIADIC keys "any") RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_check_period' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_period(anyelement, bigint, text, "any") IS
    'the result if the previous row is one period back; refuses two rows in a period';

CREATE FUNCTION wrangle.period_number(at anyelement, grain text, time_zone text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_period_number' LANGUAGE c STABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.period_number(anyelement, text, text) IS
    'numbers the calendar periods, so that neighbours differ by one';

CREATE FUNCTION wrangle.gap_dates(
    at anyelement, next_at anyelement, last_at anyelement, row_number bigint, row_count bigint,
    start anyelement, stop anyelement, grain text, time_zone text, VARIADIC keys "any"
) RETURNS SETOF anyelement
    AS 'MODULE_PATHNAME', 'wrangle_gap_dates' LANGUAGE c STABLE PARALLEL SAFE ROWS 2;
COMMENT ON FUNCTION wrangle.gap_dates(anyelement, anyelement, anyelement, bigint, bigint, anyelement, anyelement, text, text, "any") IS
    'NULL for the row itself, then the start of each absent period beside it';

-- Table steps.  They may look at temporary tables, which a worker cannot.

CREATE FUNCTION wrangle.delta_kpi(
    source text, id text DEFAULT 'id', date text DEFAULT 'date', kpis text DEFAULT NULL,
    grain text DEFAULT NULL, pct boolean DEFAULT false, digits integer DEFAULT NULL,
    time_zone text DEFAULT NULL
) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_delta_kpi' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.delta_kpi(text, text, text, text, text, boolean, integer, text) IS
    'writes a SELECT that appends the change of each KPI, for each id in time';

CREATE FUNCTION wrangle.partition(
    source text, compute text, partition_by text DEFAULT NULL, order_by text DEFAULT NULL,
    frame text DEFAULT NULL, ties text DEFAULT NULL
) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_partition' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.partition(text, text, text, text, text, text) IS
    'writes a SELECT that computes aggregates, ranks and window functions for each row';

CREATE FUNCTION wrangle.order_by(source text, keys text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_order_by' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.order_by(text, text) IS
    'writes a SELECT that sorts the source';

CREATE FUNCTION wrangle.keep(source text, condition text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_keep' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.keep(text, text) IS
    'writes a SELECT of the rows where the condition holds';

CREATE FUNCTION wrangle.fill_gaps(
    source text, id text DEFAULT 'id', date text DEFAULT 'date', grain text DEFAULT 'day',
    start anycompatible DEFAULT NULL, stop anycompatible DEFAULT NULL, fill text DEFAULT NULL,
    time_zone text DEFAULT NULL
) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_fill_gaps' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.fill_gaps(text, text, text, text, anycompatible, anycompatible, text, text) IS
    'writes a SELECT that adds a row for each absent period';

CREATE FUNCTION wrangle.create_view(
    name text, query text, materialized boolean DEFAULT false, replace boolean DEFAULT false
) RETURNS regclass
    AS 'MODULE_PATHNAME', 'wrangle_create_view' LANGUAGE c VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.create_view(text, text, boolean, boolean) IS
    'stores a query as a view or a materialized view';

