-- The kinds of query in everyday.sql, on another table and in other words.
-- It shows whether the engine is fast at each kind, or only at those twenty.

-- table: events
SELECT n AS event_id, md5((n::int8 * 7919 % 60000)::text)::uuid AS visitor, 'page/' || (power(random(), 3) * 800)::int AS page,
       (ARRAY['DE', 'FR', 'US', 'BR', 'IN', 'JP', 'GB'])[1 + (random() * 6)::int]::varchar(2) AS country,
       timestamptz '2024-01-01 00:00Z' + (n::int8 * 15485863 % 2000003) * interval '7 s' AS seen,
       (random() * 5000)::int8 AS millis, (random() * 100)::float8 AS score,
       CASE WHEN random() < 0.2 THEN (random() * 90)::numeric(8, 2) END AS paid, repeat(md5(n::text), 2) AS agent
FROM generate_series(1, 2000000) n;

-- query: first touch
WITH ranked AS (SELECT e.*, row_number() OVER (PARTITION BY visitor ORDER BY seen) AS rn FROM events e)
SELECT count(*), sum(length(agent)), sum(millis) FROM ranked WHERE rn < 2;
-- query: slowest pages
SELECT sum(millis) FROM (SELECT millis, dense_rank() OVER (PARTITION BY country, page ORDER BY millis DESC) AS r FROM events) t WHERE r BETWEEN 1 AND 5;
-- query: last payment
SELECT sum(paid) FROM (SELECT DISTINCT ON (visitor) visitor, paid FROM events WHERE paid IS NOT NULL ORDER BY visitor, seen DESC) t;
-- query: above average
SELECT count(*) FROM (SELECT score, avg(score) OVER (PARTITION BY page) AS mean FROM events) t WHERE score > mean * 1.5;
-- query: spread in country
SELECT sum(x) FROM (SELECT max(millis) OVER w - min(millis) OVER w + count(*) OVER () AS x FROM events WINDOW w AS (PARTITION BY country)) t;
-- query: time to next
SELECT sum(x) FROM (SELECT extract(epoch FROM lead(seen) OVER (PARTITION BY visitor ORDER BY seen) - seen) AS x FROM events) t;
-- query: next page
SELECT count(*) FROM (SELECT page, lead(page, 1, 'exit') OVER (PARTITION BY visitor ORDER BY seen) AS after FROM events) t WHERE after <> page;
-- query: last hour
SELECT sum(x) FROM (SELECT count(*) OVER (PARTITION BY country ORDER BY seen RANGE BETWEEN interval '1 hour' PRECEDING AND CURRENT ROW) AS x FROM events) t;
-- query: neighbours
SELECT sum(x) FROM (SELECT avg(score) OVER (PARTITION BY page ORDER BY seen ROWS BETWEEN 5 PRECEDING AND 5 FOLLOWING EXCLUDE CURRENT ROW) AS x FROM events) t;
-- query: groups
SELECT sum(x) FROM (SELECT sum(millis) OVER (PARTITION BY page ORDER BY millis GROUPS BETWEEN 2 PRECEDING AND CURRENT ROW) AS x FROM events) t;
-- query: correlation
SELECT sum(x) FROM (SELECT covar_pop(score, millis) OVER (PARTITION BY visitor) AS x FROM events) t;
-- query: percentile
SELECT sum(x * millis) FROM (SELECT millis, percent_rank() OVER (ORDER BY score) AS x FROM events WHERE country IN ('DE', 'FR', 'US')) t;
-- query: running best
SELECT sum(x) FROM (SELECT max(paid) OVER (PARTITION BY visitor ORDER BY seen ROWS UNBOUNDED PRECEDING) AS x FROM events) t;
-- query: daily share
SELECT sum(x * x) FROM (SELECT count(*)::float8 / sum(count(*)) OVER (PARTITION BY country) AS x FROM events GROUP BY country, page) t;
-- query: islands
SELECT count(*), max(n) FROM (SELECT count(*) AS n FROM (SELECT visitor, country,
  row_number() OVER (PARTITION BY visitor ORDER BY seen) - row_number() OVER (PARTITION BY visitor, country ORDER BY seen) AS island FROM events) t
  GROUP BY visitor, country, island) u;
