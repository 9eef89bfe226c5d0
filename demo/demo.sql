\ir data.sql
\pset footer off
\set ECHO all
-- PREV: compare each order with the customer's two orders before it.
SELECT date, cust_id, order_id, order_value, back_1, back_2,
       CASE WHEN order_value >= 1.2 * coalesce(back_1 + back_2, 0)
            THEN 'send rebate' ELSE 'send coupon' END AS customer_action
FROM (SELECT *, (wrangle.prev(order_value, 1) OVER w).value AS back_1,
                (wrangle.prev(order_value, 2) OVER w).value AS back_2
      FROM orders WINDOW w AS (PARTITION BY cust_id ORDER BY date, order_id)) o
ORDER BY cust_id, date, order_id;

-- deltaKPI: the change in every KPI since the id's row before. It sorts for you.
SELECT wrangle.delta_kpi('kpi') AS step \gset
:step;

-- Partition: aggregates by customer, beside the rows that they come from.
SELECT wrangle.partition('transactions',
    'sum(gross_revenue) as total, count(order_id) as orders, avg(gross_revenue) as mean,
     min(gross_revenue) as lowest, max(gross_revenue) as highest',
    partition_by => 'customer_id') AS step \gset
:step;

-- Partition: each customer's orders ranked by revenue.
SELECT wrangle.partition('transactions',
    'row_number() as n, rank() as rank, dense_rank() as dense,
     percent_rank() as pct, cum_dist() as cum, ntile(2) as half',
    partition_by => 'customer_id', order_by => 'gross_revenue desc') AS step \gset
:step;

-- Order: the highest scores first, and ties as they stand in the table.
SELECT wrangle.order_by('scores', 'score desc') AS step \gset
:step;

-- Order: ties broken by a second key. A step returns a SELECT; \gexec shows and runs it.
SELECT wrangle.order_by('scores', 'score desc nulls last, date desc nulls first') \gexec

-- Text from a CSV file: typed finds each column's type and format by its values.
TABLE export;
SELECT wrangle.delta_kpi(wrangle.typed('export'), id => 'shop', date => 'month') AS step \gset
:step;

-- A step can be stored as a view. On a larger table it runs on wrangle's engine.
CREATE TABLE daily AS
SELECT id, date '2024-01-01' + day AS date, (id * day) % 500 AS visits
FROM generate_series(0, 199) day, generate_series(1, 1000) id;
ANALYZE daily;
SELECT wrangle.create_view('daily_change', wrangle.delta_kpi('daily'));

EXPLAIN (ANALYZE, COSTS OFF, TIMING OFF) SELECT * FROM daily_change;
