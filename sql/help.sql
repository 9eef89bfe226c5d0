-- wrangle.help has one row for each name that users call, and any role may read it.
CREATE ROLE regress_help_reader;
SET ROLE regress_help_reader;
\pset format unaligned
SELECT * FROM wrangle.help WHERE name IN ('delta_kpi', 'is_missing', 'keep', 'prev', 'rolling_sum', 'use_engine');
SELECT kind, string_agg(name, ' ' ORDER BY name) FROM wrangle.help
WHERE name NOT LIKE 'rolling%' GROUP BY kind ORDER BY kind;
RESET ROLE;
DROP ROLE regress_help_reader;

-- No function is left out for want of a comment.
SELECT proname FROM pg_proc
WHERE pronamespace = 'wrangle'::regnamespace AND obj_description(oid, 'pg_proc') IS NULL;

-- A comment alone puts a new function in, or keeps it out.
BEGIN;
CREATE FUNCTION wrangle.twice(n int DEFAULT 2) RETURNS int RETURN 2 * n;
COMMENT ON FUNCTION wrangle.twice IS 'n doubled';
SELECT * FROM wrangle.help WHERE name = 'twice';
COMMENT ON FUNCTION wrangle.twice IS 'internal: n doubled';
SELECT * FROM wrangle.help WHERE name = 'twice';
ROLLBACK;
