-- The extension's objects as text, to compare an updated one with a fresh one.
SELECT concat_ws(E'\n', pg_describe_object(classid, objid, 0), obj_description(objid, classid::regclass::name),
                 (SELECT CASE WHEN prokind <> 'a' THEN pg_get_functiondef(objid)
                              ELSE (SELECT a::text FROM pg_aggregate a WHERE aggfnoid = objid) END
                  FROM pg_proc WHERE pg_proc.tableoid = classid AND pg_proc.oid = objid),
                 (SELECT string_agg(attname || ' ' || format_type(atttypid, atttypmod), ', ' ORDER BY attnum)
                  FROM pg_type JOIN pg_attribute ON attrelid = typrelid
                  WHERE pg_type.tableoid = classid AND pg_type.oid = objid))
FROM pg_depend
WHERE refclassid = 'pg_extension'::regclass AND deptype = 'e'
  AND refobjid = (SELECT oid FROM pg_extension WHERE extname = 'wrangle')
  -- Array types are members only from version 17 on.
  AND pg_describe_object(classid, objid, 0) NOT LIKE 'type %[]'
ORDER BY 1;
