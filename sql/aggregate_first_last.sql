-- first and last, against their definition: the ends of ORDER BY at, value.
\pset format unaligned
CREATE TABLE timed AS
SELECT id, test.pick(id, 1, 7) AS g, nullif(test.pick(id, 2, 40), 0) AS at,
       nullif(test.pick(id, 3, 9), 0) AS n,
       (ARRAY['', NULL, 'a', 'b', repeat('c', 3000)])[1 + test.pick(id, 4, 5)] AS s
FROM generate_series(1, 600) id;
ANALYZE timed;

-- Groups, in one process and in several.  Ties in "at" are common.
CREATE VIEW timed_differences AS
SELECT count(*) AS groups, count(*) FILTER (WHERE ours IS DISTINCT FROM plain) AS differences
FROM (SELECT g, ROW(wrangle.first(n, at), wrangle.last(n, at), wrangle.first(s, at::numeric),
                    wrangle.last(s, at::text), wrangle.last(n::numeric, (at, id))) AS ours
      FROM timed WHERE at IS NOT NULL GROUP BY g) a
JOIN (SELECT g, ROW((array_agg(n ORDER BY at, n) FILTER (WHERE n > 0))[1],
                    (array_agg(n ORDER BY at DESC, n DESC) FILTER (WHERE n > 0))[1],
                    (array_agg(s ORDER BY at, s) FILTER (WHERE s <> ''))[1],
                    (array_agg(s ORDER BY at::text DESC, s DESC) FILTER (WHERE s <> ''))[1],
                    (array_agg(n::numeric ORDER BY at DESC, id DESC) FILTER (WHERE n > 0))[1]) AS plain
      FROM timed WHERE at IS NOT NULL GROUP BY g) b USING (g);
TABLE timed_differences;
BEGIN;
SET LOCAL parallel_setup_cost = 0;
SET LOCAL parallel_tuple_cost = 0;
SET LOCAL min_parallel_table_scan_size = 0;
SET LOCAL wrangle.engine = off;
SELECT test.plan_has('TABLE timed_differences', 'Partial');
TABLE timed_differences;
COMMIT;

-- Frames, whose order is not that of "at"
SELECT frame, test.rows_of(format($$
    SELECT count(*) FILTER (WHERE (f, l) IS DISTINCT FROM (
        (SELECT v FROM unnest(ns, ats) u(v, t) WHERE v > 0 AND t > 0 ORDER BY t, v LIMIT 1),
        (SELECT v FROM unnest(ss, ats) u(v, t) WHERE v <> '' AND t > 0 ORDER BY t DESC, v DESC LIMIT 1)))
    FROM (SELECT wrangle.first(n, at) OVER w AS f, wrangle.last(left(s, 2), at) OVER w AS l,
                 array_agg(n) OVER w AS ns, array_agg(left(s, 2)) OVER w AS ss, array_agg(at) OVER w AS ats
          FROM timed WINDOW w AS (PARTITION BY g ORDER BY id %s)) r$$, frame)) AS differences
FROM unnest(ARRAY['', 'ROWS 5 PRECEDING', 'ROWS BETWEEN 2 FOLLOWING AND UNBOUNDED FOLLOWING',
                  'RANGE BETWEEN 40 PRECEDING AND 10 PRECEDING',
                  'GROUPS BETWEEN 3 PRECEDING AND 3 FOLLOWING EXCLUDE CURRENT ROW']) frame;

-- Values that are equal, or have no order, go by their bytes in either order of arrival.
SELECT wrangle.first(n, 1), wrangle.last(n, 1), wrangle.first(j, 1), wrangle.last(j, 1)
FROM (VALUES (1.0, '[1]'::json), (1.00, '[2]')) v(n, j)
UNION ALL
SELECT wrangle.first(n, 1), wrangle.last(n, 1), wrangle.first(j, 1), wrangle.last(j, 1)
FROM (VALUES (1.00, '[2]'::json), (1.0, '[1]')) v(n, j);

SELECT wrangle.first(n, at) IS NULL AS no_rows FROM timed WHERE false;
SELECT test.error_of('SELECT wrangle.last(n, point(at, at)) FROM timed');

DROP VIEW timed_differences;
DROP TABLE timed;
