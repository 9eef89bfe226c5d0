CREATE EXTENSION wrangle;

-- Helpers that all suites share
CREATE SCHEMA test;
GRANT USAGE ON SCHEMA test TO PUBLIC;

-- A number from 0 to bound - 1 that depends only on the row and the seed.
-- random() differs between server versions.
CREATE FUNCTION test.pick(row_id bigint, seed int, bound int) RETURNS int
    IMMUTABLE PARALLEL SAFE
    RETURN (hashint8extended(row_id, seed) & 9223372036854775807) % bound;

-- The same, from 0 up to but excluding 1
CREATE FUNCTION test.uniform(row_id bigint, seed int) RETURNS float8
    IMMUTABLE PARALLEL SAFE
    RETURN (hashint8extended(row_id, seed) & 9007199254740991) / 9007199254740992::float8;

-- Does the query's plan mention the node, such as 'WrangleWindow' or 'WindowAgg'?
CREATE FUNCTION test.plan_has(query text, node text) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    line text;
BEGIN
    FOR line IN EXECUTE 'EXPLAIN (COSTS OFF) ' || query LOOP
        IF strpos(line, node) > 0 THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END $$;
