-- numeric's fast path, on scaled integers, gives the very bytes that core does.
CREATE SCHEMA function_numeric;
SET search_path = function_numeric;

-- Up to 24 digits, rich in zeros and nines, with the point anywhere and a scale
-- of up to 22; then the edges of 64 bits and of numeric's short form.
CREATE TABLE numbers AS
SELECT id, round((sign || digits || 'e' || exponent)::numeric, greatest(-exponent, 0) + test.pick(id, 5, 3)) AS x
FROM generate_series(1, 60000) id,
     LATERAL (SELECT CASE test.pick(id, 1, 2) WHEN 0 THEN '-' ELSE '' END,
                     left(translate(md5(id::text), 'abcdef', CASE id % 3 WHEN 0 THEN '000000' WHEN 1 THEN '999999'
                                                                         ELSE '135790' END),
                          1 + test.pick(id, 2, 1 + test.pick(id / 8, 3, 24))),
                     test.pick(id / 4, 4, 30) - 20) parts (sign, digits, exponent);

CREATE TABLE edges AS
SELECT sign * x AS x
FROM unnest('{0, 0.0000, 0.000000000000000000, 0.000000000000000001, 0.0000000000000000001, 1, 1.0, 9999, 10000,
              0.9999, 9999999999999999, 1e18, 1e19, 9.2e18, 9.223372036854775807, 922337203685477.5807,
              9223372036854775807, 9223372036854775808, 4611686018427387904, 4611686018427380000, 9223372036854770000,
              4.6e18, 1e63, 1e-63, 1e-64, 1e255, 1e256, NaN, Infinity}'::numeric[]) x, unnest('{1, -1}'::int[]) sign;
INSERT INTO numbers
SELECT 60000 + row_number() OVER (ORDER BY a.ctid, b.ctid, side), CASE side WHEN 1 THEN a.x ELSE b.x END
FROM edges a, edges b, generate_series(1, 2) side;

-- Records compare by their stored bytes under *=.
CREATE TYPE bytes AS (x numeric);
CREATE VIEW comparison AS
SELECT count(*) AS pairs,
       count(*) FILTER (WHERE NOT record_image_eq(ROW(delta)::bytes, ROW(x - previous)::bytes)) AS wrong_deltas,
       count(*) FILTER (WHERE NOT record_image_eq(
           ROW(increase)::bytes, ROW(CASE WHEN x < previous THEN x ELSE x - previous END)::bytes)) AS wrong_increases,
       count(*) FILTER (WHERE NOT record_image_eq(
           ROW(pct_change)::bytes, ROW((x - previous) / nullif(abs(previous), 0))::bytes)) AS wrong_fractions
FROM (SELECT x, lag(x) OVER w AS previous, wrangle.delta(x) OVER w, wrangle.increase(x) OVER w,
             wrangle.pct_change(x) OVER w
      FROM numbers WINDOW w AS (ORDER BY id)) s;

SET wrangle.engine = off;
TABLE comparison;
SET wrangle.engine = auto;
TABLE comparison;

-- Integers take the same path to their fractions.
SELECT test.verify(
    '(SELECT id, 0 AS g, hashint8extended(id, 1) >> test.pick(id, 2, 64) AS x FROM generate_series(1, 10000) id)',
    'wrangle.pct_change(x) OVER w',
    '(x::numeric - lag(x) OVER w) / nullif(abs(lag(x::numeric) OVER w), 0)');

-- interpolate takes the fast path along an integer, and the slow one along a numeric.
SELECT test.verify(
    '(SELECT id, 0 AS g, CASE WHEN test.pick(id, 6, 2) = 0 THEN x END AS x,
             id * 1000000000::int8 + test.pick(id, 7, 2) * test.pick(id, 8, 1000000000) AS at
      FROM numbers WHERE id < 8000 OR id > 64000)',
    'wrangle.interpolate(x, at) OVER w', 'wrangle.interpolate(x, at::numeric) OVER w');

SET client_min_messages = warning;
DROP SCHEMA function_numeric CASCADE;
