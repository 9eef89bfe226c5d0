-- Recipes

CREATE FUNCTION wrangle.recipe(source text, script text, cells boolean DEFAULT false,
                               ties text DEFAULT NULL) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_recipe' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.recipe(text, text, boolean, text) IS
    'compiles a Wrangle recipe to one SELECT';

-- Stored helpers: a recipe's SQL calls these, so users' views depend on them.
-- A reader's cost puts it after the plain conditions of a WHERE.

CREATE FUNCTION wrangle.null_if_blank(value anyelement) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_null_if_blank' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.null_if_blank(anyelement) IS
    'the value, but NULL for the empty string';

CREATE FUNCTION wrangle.check_text_order(value anyelement, column_name text) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_check_text_order' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_text_order(anyelement, text) IS
    'the value, unless it is a text date such as 1/4/16, which a recipe must convert';

CREATE FUNCTION wrangle.read_integer(value text, column_name text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_read_integer' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_integer(text, text) IS
    'reads a whole number; NULL for a blank';

CREATE FUNCTION wrangle.read_boolean(value text, column_name text) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_read_boolean' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_boolean(text, text) IS
    'reads true or false; NULL for a blank';

CREATE FUNCTION wrangle.read_datetime(value text, column_name text) RETURNS timestamp
    AS 'MODULE_PATHNAME', 'wrangle_read_datetime' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_datetime(text, text) IS
    'reads ISO 8601, in UTC where it has an offset; NULL for a blank';

CREATE FUNCTION wrangle.read_datetime(value text, column_name text, format text) RETURNS timestamp
    AS 'MODULE_PATHNAME', 'wrangle_read_datetime' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_datetime(text, text, text) IS
    'reads a date in a format such as mm/dd/yy; NULL for a blank';

CREATE FUNCTION wrangle.read_array(value text, column_name text) RETURNS jsonb
    AS 'MODULE_PATHNAME', 'wrangle_read_array' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_array(text, text) IS
    'reads a JSON array; NULL for a blank';

CREATE FUNCTION wrangle.read_zipcode(value text, column_name text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_read_zipcode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_zipcode(text, text) IS
    'the value, which must be a ZIP code or blank';

CREATE FUNCTION wrangle.is_mismatched(value text, type text) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_is_mismatched' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.is_mismatched(text, text) IS
    'true of a text that is not blank and does not fit a recipe''s type';

CREATE FUNCTION wrangle.is_mismatched(value text, type text, format text) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_is_mismatched' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.is_mismatched(text, text, text) IS
    'true of a text that is not blank and is no date in this format';

-- Arithmetic that is NULL where it is undefined

CREATE FUNCTION wrangle.safe_divide(a numeric, b numeric) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_safe_divide_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_divide(numeric, numeric) IS
    'a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_divide(a float8, b float8) RETURNS float8
    AS 'MODULE_PATHNAME', 'wrangle_safe_divide_float8' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_divide(float8, float8) IS
    'a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_divide(a interval, b float8) RETURNS interval
    AS 'MODULE_PATHNAME', 'wrangle_safe_divide_interval' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_divide(interval, float8) IS
    'a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_mod(a bigint, b bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_safe_mod_bigint' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_mod(bigint, bigint) IS
    'the remainder of a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_mod(a numeric, b numeric) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_safe_mod_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_mod(numeric, numeric) IS
    'the remainder of a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_sqrt(a numeric) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_safe_sqrt_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_sqrt(numeric) IS
    'the square root, or NULL if a is negative';

CREATE FUNCTION wrangle.safe_power(a numeric, b numeric) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_safe_power_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_power(numeric, numeric) IS
    'a to the power b, or NULL if that is no real number';

CREATE FUNCTION wrangle.safe_sqrt(a float8) RETURNS float8
    AS 'MODULE_PATHNAME', 'wrangle_safe_sqrt_float8' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_sqrt(float8) IS
    'the square root, or NULL if a is negative';

CREATE FUNCTION wrangle.safe_power(a float8, b float8) RETURNS float8
    AS 'MODULE_PATHNAME', 'wrangle_safe_power_float8' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_power(float8, float8) IS
    'a to the power b, or NULL if that is no real number';

-- DATEDIF

CREATE FUNCTION wrangle.date_difference(start timestamp, stop timestamp, unit text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_date_difference' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.date_difference(timestamp, timestamp, text) IS
    'the whole units from start to stop';

CREATE FUNCTION wrangle.date_difference(start timestamptz, stop timestamptz, unit text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_date_difference_tz' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.date_difference(timestamptz, timestamptz, text) IS
    'the whole units from start to stop, with days counted in the connection''s time zone';
