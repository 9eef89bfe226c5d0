-- The example of the vendor's PREV page, step for step.
SET DateStyle = ISO;
CREATE TEMP TABLE orders ("Date" text, "CustId" text, "OrderId" text, "OrderValue" int);
INSERT INTO orders VALUES
    ('1/4/16', 'C001', 'Ord002', 500), ('1/11/16', 'C003', 'Ord005', 200),
    ('1/20/16', 'C002', 'Ord007', 300), ('1/21/16', 'C003', 'Ord008', 400),
    ('1/4/16', 'C001', 'Ord001', 100), ('1/7/16', 'C002', 'Ord003', 600),
    ('1/8/16', 'C003', 'Ord004', 700), ('1/21/16', 'C002', 'Ord009', 200),
    ('1/15/16', 'C001', 'Ord006', 900);

-- The dates are text, and 1/20/16 shows that the month comes first.
SELECT wrangle.recipe('orders', 'prev(OrderValue, 1) order:Date group:CustId') AS query \gset
SELECT count("window") FROM (:query) q WHERE "CustId" = 'C001';

-- The page dates Ord002 1/4/16 in its source, tied with Ord001, and later in
-- its result.  So the order id breaks the tie.
SELECT $$
settype col: Date type: 'Datetime', 'mm/dd/yy'
prev(OrderValue, 1) order:Date group:CustId
window value: PREV(OrderValue, 2) group: CustId order: Date
rename type: manual mapping: [window,'OrderValue_1']
rename type: manual mapping: [window1,'OrderValue_2']
$$ AS history, $$
drop col: OrderValue_1, OrderValue_2
sort order: CustId, Date
$$ AS ending \gset

SELECT wrangle.recipe('orders', :'history' || 'sort order: CustId, Date', ties => 'OrderId') AS query \gset
:query;

-- The first formula.  The prose says 90% for the second, but it uses 1.2.
SELECT wrangle.recipe('orders', :'history' || $$
derive type: single value: IF(OrderValue >= (1.2 * (OrderValue_1 + OrderValue_2)), 'send rebate', 'no action') as: 'CustomerAction'
$$ || :'ending', ties => 'OrderId') AS query \gset
:query;

-- In three-valued logic, the six rows without two earlier orders get a card.
SELECT wrangle.recipe('orders', :'history' || $$
derive type: single value: IF(OrderValue >= (1.2 * (OrderValue_1 + OrderValue_2)), 'send rebate',
    IF(OrderValue <= (1.2 * (OrderValue_1 + OrderValue_2)), 'send coupon', 'send holiday card'))
    as: 'CustomerAction'
$$ || :'ending', ties => 'OrderId') AS query \gset
:query;

-- The page's table comes from an engine where x >= null held.  Counting an
-- unknown sum as 0 gives all nine of its labels.
SELECT wrangle.recipe('orders', :'history' || $$
derive type: single value: IF(OrderValue >= (1.2 * COALESCE([OrderValue_1 + OrderValue_2, 0])), 'send rebate',
    IF(OrderValue <= (1.2 * COALESCE([OrderValue_1 + OrderValue_2, 0])), 'send coupon', 'send holiday card'))
    as: 'CustomerAction'
$$ || :'ending', ties => 'OrderId') AS query \gset
:query;

-- A k past the group's size gives null, which is also missing.
SELECT wrangle.recipe('orders', $$
prev(OrderValue, 3) order: OrderId group: CustId
keep row: ISNULL(window) && ISMISSING(window)
$$) AS query \gset
SELECT count(*) FROM (:query) q;

DROP TABLE orders;
