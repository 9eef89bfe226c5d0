CREATE SCHEMA step_partition;
SET search_path = step_partition;
SET DateStyle = ISO;
\pset null NULL
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE TABLE t (n int PRIMARY KEY, g text, day date, price numeric, qty int);
INSERT INTO t VALUES (4, 'a', '2024-01-09', 4, NULL), (2, 'a', '2024-01-02', 2, 20),
    (3, 'a', '2024-01-02', 3, 30), (1, 'a', '2024-01-01', 1, 10), (5, 'b', NULL, 5, 50);
CREATE VIEW a AS SELECT * FROM t WHERE g = 'a';

-- Expressions, FILTER, and wrangle's own functions, with named arguments too.
SELECT wrangle.partition('t',
    'sum(price * qty) as total, count(*) filter (where qty > 10) as big, prev(qty) as before,
     wrangle.next(qty, k => 2) as after, fill_forward(qty) as qty, rank() as place',
    'g', 'day') AS query \gset
\echo :query
SELECT wrangle.order_by(:'query', 'n') :run

-- ROWS frames follow the tie-break; whatever speaks of peers does not.
SELECT wrangle.order_by(wrangle.partition('a', 'sum(n)', order_by => 'day', frame => frame, ties => 'n'), 'n')
FROM unnest(ARRAY[
    'rows unbounded preceding',
    'range unbounded preceding',
    'range between ''1 day'' preceding and current row',
    'groups between 1 following and unbounded following',
    'rows between unbounded preceding and unbounded following exclude group',
    'ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING EXCLUDE CURRENT ROW -- a comment']) AS frame :run

-- An expression as the key, and a frame that needs no order.
SELECT wrangle.order_by(wrangle.partition('t', 'max(n)', 'n % 2',
    frame => 'rows between unbounded preceding and unbounded following'), 'n') :run

-- NULLs go last in a descending key, so the top two are not NULL.
SELECT wrangle.order_by(wrangle.keep(
    wrangle.partition('t', 'rank() as place', order_by => 'qty desc'), 'place <= 2'), 'place') :run

-- Every window function of the extension is known.
CREATE FUNCTION is_known(name name) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM wrangle.partition('t', name || '()', order_by => 'n');
    RETURN true;
EXCEPTION WHEN OTHERS THEN
    RETURN SQLERRM LIKE 'function wrangle.%';
END $$;
SELECT bool_and(is_known(proname)) AS all_known, is_known('keep') AS step_known
FROM (SELECT DISTINCT proname FROM pg_proc
      WHERE pronamespace = 'wrangle'::regnamespace AND prokind = 'w') functions;

-- A bare text key that holds dates like 1/4/16
CREATE TABLE orders (date varchar, value int);
INSERT INTO orders VALUES ('1/4/16', 1), ('1/12/16', 2);
SELECT wrangle.partition('orders', 'prev(value)', order_by => 'date') :run
SELECT wrangle.partition('orders', 'prev(value)', order_by => 'value > 0', ties => 'date') :run
SELECT wrangle.partition('orders', 'prev(value)', order_by => key)
FROM unnest(ARRAY['to_date(date, ''MM/DD/YY'')', 'date::text']) AS key :run

-- Refusals
SELECT wrangle.partition('t', 'rank()', 'g');
SELECT wrangle.partition('t', 'prev(qty)', ties => 'n');
SELECT wrangle.partition('t', 'sum(qty)', frame => 'rows 1 preceding');
SELECT wrangle.partition('t', 'rolling_sum(qty, 1)', order_by => 'n', frame => 'rows 1 preceding');
SELECT wrangle.partition('t', 'public.sum(qty)');
SELECT wrangle.partition('t', 'sum(qty) / 2');
SELECT wrangle.partition('t', 'sum(qty) over ()', 'g');
SELECT wrangle.partition('t', 'sum(max(qty))');
SELECT wrangle.partition('t', 'sum(qty), sum(price)');
SELECT wrangle.partition('t', 'sum(qty),');
SELECT wrangle.partition('t', 'sum(qty)', 'g desc');
SELECT wrangle.partition('t', 'sum(qty)', order_by => 'n', frame => 'rows 1 before');
SELECT wrangle.partition('t', 'sum(qty)', order_by => 'n', frame => 'rows qty preceding');
SELECT wrangle.partition('SELECT 1 AS count', 'count(*)');

-- An order that no call uses is refused, and the hint's frame gives a running total.
SELECT wrangle.partition('a', 'sum(price) as running, count(*)', order_by => 'day');
SELECT wrangle.partition('a', 'sum(price) as running', order_by => 'day',
                         frame => 'rows between unbounded preceding and current row') :run

-- A type's own min and max come before those of a type that it converts to.
CREATE TYPE level AS ENUM ('low', 'high');
CREATE FUNCTION lower_level(a level, b level) RETURNS level STRICT RETURN least(a, b);
CREATE AGGREGATE min(level) (SFUNC = lower_level, STYPE = level);
SELECT substring(wrangle.partition('SELECT level ''low'' AS l', 'min(l), max(l)') FROM '\S*min.*max\(l\)') AS calls;

SET client_min_messages = warning;
DROP SCHEMA step_partition CASCADE;
