\echo Use "CREATE EXTENSION wrangle" to load this file. \quit

CREATE SCHEMA wrangle;
GRANT USAGE ON SCHEMA wrangle TO PUBLIC;
COMMENT ON SCHEMA wrangle IS 'ordered analytics';

-- The engine's two ways in

CREATE FUNCTION wrangle.window_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'wrangle_window_support' LANGUAGE c STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.window_support(internal) IS
    'planner support for the window functions';

CREATE FUNCTION wrangle.use_engine_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'wrangle_use_engine_support' LANGUAGE c STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.use_engine_support(internal) IS
    'planner support for use_engine';

CREATE FUNCTION wrangle.use_engine() RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_use_engine' LANGUAGE c STABLE PARALLEL SAFE
    SUPPORT wrangle.use_engine_support;
COMMENT ON FUNCTION wrangle.use_engine() IS
    'always true; offers the statement that holds it to the engine';

