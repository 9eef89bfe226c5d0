-- The Partition node's scenario.  Its tables are pictures, so the rows are ours.
CREATE SCHEMA document_partition;
SET search_path = document_partition;
SET DateStyle = ISO;
\pset null NULL
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE TABLE transactions (
    order_id int PRIMARY KEY, customer_id text, order_date date, gross_revenue numeric);
INSERT INTO transactions VALUES
    (5, 'A', '2021-03-01', 20), (1, 'A', '2021-01-05', 100), (3, 'A', '2021-02-10', 50),
    (4, 'A', '2021-02-11', 50), (2, 'B', '2021-01-07', 30), (6, 'B', '2021-03-15', 90),
    (7, 'C', '2021-04-01', NULL);

-- The five aggregates keep every row, and agree with GROUP BY.
SELECT wrangle.partition('transactions',
    'SUM(gross_revenue) AS total, COUNT(order_id) AS orders, AVG(gross_revenue) AS mean,
     MIN(gross_revenue) AS least, MAX(gross_revenue) AS most', 'customer_id') AS query \gset
\echo :query
SELECT wrangle.order_by(:'query', 'customer_id, order_id') :run
SELECT count(*) AS agreeing_rows
FROM (:query) p
JOIN (SELECT customer_id, sum(gross_revenue), count(order_id), avg(gross_revenue),
             min(gross_revenue), max(gross_revenue)
      FROM transactions GROUP BY 1) g USING (customer_id)
WHERE (total, orders, mean, least, most) IS NOT DISTINCT FROM (sum, count, avg, min, max);

-- The six ranking functions.  Orders 3 and 4 share a medal, and the sum still
-- covers the whole partition.
SELECT wrangle.order_by(wrangle.partition('transactions',
    'row_number(), rank(), dense_rank(), percent_rank(), cum_dist(), ntile(3), sum(gross_revenue)',
    'customer_id', 'gross_revenue desc'), 'customer_id, row_number') :run

-- A frame.
SELECT wrangle.order_by(wrangle.partition('transactions', 'avg(gross_revenue) as moving',
    'customer_id', 'order_date', 'rows between 1 preceding and current row'),
    'customer_id, order_date') :run

-- A target that exists is replaced in place; the other call sees the source's.
SELECT wrangle.order_by(wrangle.partition('transactions',
    'sum(gross_revenue) as gross_revenue, max(gross_revenue) as largest', 'customer_id'),
    'order_id') :run

SET client_min_messages = warning;
DROP SCHEMA document_partition CASCADE;
