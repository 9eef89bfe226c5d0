-- Small tables for "make demo" and "make psql".
CREATE EXTENSION wrangle;

CREATE TABLE orders (date date, cust_id text, order_id text PRIMARY KEY, order_value int);
INSERT INTO orders VALUES
    ('2016-01-04', 'C001', 'Ord002', 500),
    ('2016-01-11', 'C003', 'Ord005', 200),
    ('2016-01-20', 'C002', 'Ord007', 300),
    ('2016-01-21', 'C003', 'Ord008', 400),
    ('2016-01-04', 'C001', 'Ord001', 100),
    ('2016-01-07', 'C002', 'Ord003', 600),
    ('2016-01-08', 'C003', 'Ord004', 700),
    ('2016-01-21', 'C002', 'Ord009', 200),
    ('2016-01-15', 'C001', 'Ord006', 900);

CREATE TABLE kpi (id text, date date, kpi_revenue numeric, kpi_visits int, kpi_csat numeric);
INSERT INTO kpi VALUES
    ('B', '2024-01-02', 180.00, 31, 3.9),
    ('A', '2024-01-03', 110.25, 15, 4.4),
    ('A', '2024-01-01', 100.00, 10, 4.2),
    ('B', '2024-01-01', 200.00, 25, 4.0),
    ('A', '2024-01-02', 120.50, 14, 4.3);

CREATE TABLE transactions (order_id int PRIMARY KEY, customer_id text, order_date date, gross_revenue numeric);
INSERT INTO transactions VALUES
    (1, 'A', '2024-03-01', 40),
    (2, 'B', '2024-03-01', 15),
    (3, 'A', '2024-03-04', 90),
    (4, 'A', '2024-03-09', 40),
    (5, 'B', '2024-03-12', 60),
    (6, 'A', '2024-03-15', 10);

CREATE TABLE scores (test text, score int, student text, date date);
INSERT INTO scores VALUES
    ('quiz', 83, 'jane', '2020-04-01'),
    ('quiz', 35, 'pat', '2020-04-01'),
    ('quiz', 89, 'sam', '2020-04-01'),
    ('midterm', 74, 'jane', '2020-05-01'),
    ('midterm', 62, 'pat', '2020-05-01'),
    ('midterm', 100, 'sam', '2020-05-01'),
    ('final', 77, 'jane', '2020-06-01'),
    ('final', 59, 'pat', '2020-06-01'),
    ('final', 100, 'sam', '2020-06-01');

-- A spreadsheet's export, loaded with every column as text.
CREATE TABLE export (shop text, month text, " revenue " text, margin text);
INSERT INTO export VALUES
    ('north ', 'Jan-24', '$1,200.50', '12%'), ('north', 'Feb-24', '$1,310.00', 'N/A'),
    ('north', 'Mar-24', '($45.25)', '9.5%'), ('south', 'Jan-24', '$980.00', '11%'),
    ('south', 'Feb-24', '$1,020.00', '14%'), ('', '', '', '');
