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

-- Table steps.  They may look at temporary tables, which a worker cannot.

CREATE FUNCTION wrangle.order_by(source text, keys text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_order_by' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.order_by(text, text) IS
    'writes a SELECT that sorts the source';

CREATE FUNCTION wrangle.keep(source text, condition text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_keep' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.keep(text, text) IS
    'writes a SELECT of the rows where the condition holds';

