-- The twelve shapes of the h2o window benchmark, as Apache DataFusion runs it, on a table with the same
-- kinds of key: few values, a thousandth as many as rows, and unique. Sums stand in for returning the rows.

-- table: h2o
SELECT (random() * 9)::int AS id1, (random() * 4999)::int AS id2, (n::int8 * 104729 % 5000011)::int AS id3,
       round((random() * 100)::numeric, 6)::float8 AS v2
FROM generate_series(1, 5000000) n;

-- query: whole table
SELECT sum(x0) FROM (SELECT sum(v2) OVER () AS x0 FROM h2o) s;
-- query: sorted
SELECT sum(x0), sum(x1) FROM (SELECT first_value(v2) OVER (ORDER BY id3) AS x0, row_number() OVER (ORDER BY id3) AS x1 FROM h2o) s;
-- query: three partitions
SELECT sum(x0), sum(x1), sum(x2) FROM (SELECT sum(v2) OVER (PARTITION BY id1) AS x0, sum(v2) OVER (PARTITION BY id2) AS x1, sum(v2) OVER (PARTITION BY id3) AS x2 FROM h2o) s;
-- query: sorted partitions
SELECT sum(x0) FROM (SELECT first_value(v2) OVER (PARTITION BY id2 ORDER BY id3) AS x0 FROM h2o) s;
-- query: neighbours
SELECT sum(x0), sum(x1) FROM (SELECT first_value(v2) OVER (ORDER BY id3 ROWS BETWEEN 1 PRECEDING AND 1 PRECEDING) AS x0, first_value(v2) OVER (ORDER BY id3 ROWS BETWEEN 1 FOLLOWING AND 1 FOLLOWING) AS x1 FROM h2o) s;
-- query: moving average
SELECT sum(x0) FROM (SELECT avg(v2) OVER (ORDER BY id3 ROWS 100 PRECEDING) AS x0 FROM h2o) s;
-- query: running sum
SELECT sum(x0) FROM (SELECT sum(v2) OVER (ORDER BY id3 ROWS UNBOUNDED PRECEDING) AS x0 FROM h2o) s;
-- query: range
SELECT sum(x0) FROM (SELECT sum(v2) OVER (ORDER BY v2 RANGE 3 PRECEDING) AS x0 FROM h2o) s;
-- query: neighbours, partitioned
SELECT sum(x0), sum(x1) FROM (SELECT first_value(v2) OVER (PARTITION BY id2 ORDER BY id3 ROWS BETWEEN 1 PRECEDING AND 1 PRECEDING) AS x0, first_value(v2) OVER (PARTITION BY id2 ORDER BY id3 ROWS BETWEEN 1 FOLLOWING AND 1 FOLLOWING) AS x1 FROM h2o) s;
-- query: moving average, partitioned
SELECT sum(x0) FROM (SELECT avg(v2) OVER (PARTITION BY id2 ORDER BY id3 ROWS 100 PRECEDING) AS x0 FROM h2o) s;
-- query: running sum, partitioned
SELECT sum(x0) FROM (SELECT sum(v2) OVER (PARTITION BY id2 ORDER BY id3 ROWS UNBOUNDED PRECEDING) AS x0 FROM h2o) s;
-- query: range, partitioned
SELECT sum(x0) FROM (SELECT sum(v2) OVER (PARTITION BY id2 ORDER BY v2 RANGE 3 PRECEDING) AS x0 FROM h2o) s;
