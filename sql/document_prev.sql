-- The example of Wrangle's PREV function, in SQL
CREATE TEMP TABLE orders (date date, cust_id text, order_id text, order_value int);
SET DateStyle = 'ISO, MDY';

-- The vendor dates Ord002 1/4/16 here, tied with Ord001, and 1/7/16 in its
-- result.  Ordering by date and then order id gives the printed order either way.
INSERT INTO orders VALUES
    ('1/4/16', 'C001', 'Ord002', 500),
    ('1/11/16', 'C003', 'Ord005', 200),
    ('1/20/16', 'C002', 'Ord007', 300),
    ('1/21/16', 'C003', 'Ord008', 400),
    ('1/4/16', 'C001', 'Ord001', 100),
    ('1/7/16', 'C002', 'Ord003', 600),
    ('1/8/16', 'C003', 'Ord004', 700),
    ('1/21/16', 'C002', 'Ord009', 200),
    ('1/15/16', 'C001', 'Ord006', 900);

CREATE TEMP VIEW history AS
SELECT *, (wrangle.prev(order_value, 1) OVER w).value AS order_value_1,
          (wrangle.prev(order_value, 2) OVER w).value AS order_value_2
FROM orders WINDOW w AS (PARTITION BY cust_id ORDER BY date, order_id);

-- The vendor prints the groups as C001, C003, C002, which is arbitrary.
SELECT * FROM history ORDER BY cust_id, date, order_id;

-- Its prose gives a coupon below 90% of the last two orders, and its formula at
-- up to 120%.  This follows the formula.
CREATE FUNCTION pg_temp.action(order_value int, earlier int) RETURNS text
RETURN CASE WHEN order_value >= 1.2 * earlier THEN 'send rebate'
            WHEN order_value <= 1.2 * earlier THEN 'send coupon'
            ELSE 'send holiday card' END;

-- The printed result gives a rebate to rows without two earlier orders, because
-- Wrangle once held "x >= null" true.  coalesce() reproduces all nine labels.
-- Under SQL's logic, which Wrangle now shares, those six rows get a card.
SELECT order_id, printed,
       pg_temp.action(order_value, coalesce(order_value_1 + order_value_2, 0)) = printed AS reproduced,
       pg_temp.action(order_value, order_value_1 + order_value_2) AS without_coalesce
FROM history JOIN (VALUES
    ('Ord001', 'send rebate'), ('Ord002', 'send rebate'), ('Ord006', 'send rebate'),
    ('Ord004', 'send rebate'), ('Ord005', 'send rebate'), ('Ord008', 'send coupon'),
    ('Ord003', 'send rebate'), ('Ord007', 'send rebate'), ('Ord009', 'send coupon')
    ) document (order_id, printed) USING (order_id)
ORDER BY cust_id, date, order_id;

-- A k past the group's size gives "missing" in one line of its page and "null"
-- in the next.  Both hold.
SELECT count(*) AS rows, bool_and(cell IS NULL) AS all_null, bool_and(wrangle.is_missing(cell)) AS all_missing
FROM (SELECT wrangle.prev(order_value, 3) OVER (PARTITION BY cust_id ORDER BY date, order_id) AS cell
      FROM orders) s;

-- A row that exists but holds a blank gives "a missing, non-null value".
UPDATE orders SET order_value = NULL WHERE order_id = 'Ord002';
SELECT order_id, cell, cell IS NULL AS is_null, cell IS NOT NULL AS is_not_null, (cell).missing, (cell).value,
       wrangle.is_missing(cell)
FROM (SELECT *, wrangle.prev(order_value) OVER (ORDER BY date, order_id) AS cell
      FROM orders WHERE cust_id = 'C001') s
ORDER BY date, order_id;

-- Without a group, the whole table is one.
SELECT order_id, wrangle.prev(order_id, 1) OVER (ORDER BY date, order_id) FROM orders ORDER BY date, order_id;

-- "Value must be a positive integer.  For negative values, see NEXT."
SELECT wrangle.prev(order_value, -1) OVER (ORDER BY date) FROM orders;
SELECT order_id, wrangle.next(order_value, 1) OVER (ORDER BY date, order_id)
FROM orders WHERE cust_id = 'C001' ORDER BY date, order_id;

DROP VIEW history;
DROP TABLE orders;
