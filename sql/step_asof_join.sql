\pset format unaligned
\pset tuples_only on
SET DateStyle = ISO;
SET TimeZone = 'UTC';
CREATE SCHEMA asof;
SET search_path = asof;

-- A join's rows, which must be the same with and without the engine
CREATE FUNCTION joined(query text) RETURNS text LANGUAGE plpgsql SET wrangle.engine = off AS $$
DECLARE
    by_core text := test.rows_of(query);
BEGIN
    SET LOCAL wrangle.engine = auto;
    RETURN CASE WHEN test.rows_of(query) = by_core THEN by_core ELSE 'executors differ' END;
END $$;

-- The same for one series, given as rows of (date) and of (date, v)
CREATE FUNCTION series(source text, other text, direction text = 'backward', tolerance text = NULL, exact boolean = true)
RETURNS text RETURN joined(wrangle.asof_join(
    format('SELECT * FROM (VALUES %s) s (date)', source), format('SELECT * FROM (VALUES %s) o (date, v)', other),
    NULL, direction => direction, tolerance => tolerance, exact => exact));

-- A NULL value is not skipped, and a later filter does not change the match.
SELECT joined(wrangle.asof_join('SELECT 7 AS date', 'SELECT * FROM (VALUES (2, 30), (6, NULL)) o (date, v)',
                                NULL, columns => 'v, date as at'));
SELECT joined(wrangle.keep(wrangle.asof_join('SELECT * FROM (VALUES (3), (9)) s (date)',
    $$SELECT * FROM (VALUES (1, 'ok'), (8, 'bad')) o (date, v)$$, NULL), $$v = 'ok'$$));

-- The tolerance holds for a strict match and for the nearest, and is inclusive.
SELECT series('(20), (20)', $$(11, 'a'), (20, 'b')$$, tolerance => t, exact => false) FROM unnest('{5, 9}'::text[]) t;
SELECT series('(12), (40)', $$(11, 'a'), (50, 'b')$$, 'nearest', '3');
SELECT series('(11), (12)', $$(11, 'a')$$, tolerance => '0');

-- A date is its midnight, on either side.
SELECT series($$(date '2024-05-06')$$, $$(timestamp '2024-05-05 18:00', 'a'), ('2024-05-06 09:00', 'b')$$,
              tolerance => '12 hours');
SELECT series($$(timestamp '2024-05-05 23:59'), ('2024-05-06 00:00')$$, $$(date '2024-05-05', 'a'), ('2024-05-06', 'b')$$);

-- Of two rows equally near the earlier wins.
SELECT series('(0), (14), (15), (16), (20), (99), (NULL)', $$(10, 'a'), (20, 'b'), (NULL, 'c')$$, ' Nearest ');
SELECT series('(10), (20), (30)', $$(10, 'a'), (20, 'b'), (30, 'c')$$, d, exact => false)
FROM unnest('{backward, forward, nearest}'::text[]) d;

-- Distances do not overflow, and an infinity is near only to itself.
SELECT series('(0::int8), (9223372036854775807)', $$((-9223372036854775808)::int8, 'a')$$, tolerance => '9223372036854775808');
SELECT series($$(date '2024-01-01'), ('infinity')$$, $$(date '-infinity', 'a'), ('infinity', 'b')$$, 'nearest', t)
FROM unnest('{NULL, 100000 years}'::text[]) t;
SELECT series(format($$(1::%s), ('Infinity'), ('NaN')$$, type), format($$(0.5::%s, 'a'), ('Infinity', 'b')$$, type), 'nearest', '0.5')
FROM unnest('{numeric, float4, float8}'::text[]) type;

-- Between dates a number counts days.  Months lead from a last day to a last day.
SELECT series($$(date '2024-01-03'), ('2024-01-04')$$, $$(date '2024-01-01', 'a')$$, tolerance => t)
FROM unnest('{2, 2 days, 60 hours}'::text[]) t;
SELECT series($$(date '2024-04-30')$$, o, tolerance => '1 month')
FROM unnest(ARRAY[$$(date '2024-03-31', 'a')$$, $$(date '2024-03-30', 'a')$$]) o;

-- A view keeps the zone of its maker: for a date's midnight, and for a day of 25 hours.
SET TimeZone = 'Europe/Berlin';
SELECT wrangle.create_view('zoned', wrangle.asof_join(
    $$SELECT * FROM (VALUES (timestamptz '2025-10-25 23:59'), ('2025-10-27 00:00'), ('2025-10-27 00:01')) s (date)$$,
    $$SELECT date '2025-10-26' AS date, 'a' AS v$$, NULL, tolerance => interval '1 day'));
SET TimeZone = 'UTC';
SELECT joined('TABLE zoned');

-- Names that differ, several ids, ids of two types, and NULL keys
CREATE DOMAIN amount AS numeric(6, 2) NOT NULL;
CREATE TABLE trades (n int PRIMARY KEY, "Symbol" varchar(4), venue int, "trade time" timestamp, paid amount);
CREATE TABLE quotes (ticker text, venue bigint, date timestamp, bid amount, note json, at int, is_source text COLLATE "C");
INSERT INTO trades VALUES (1, 'A', 1, '2024-01-02', 1), (2, 'A', 2, '2024-01-02', 2), (3, NULL, 1, '2024-01-02', 3),
                          (4, 'A', 1, NULL, 4), (5, 'B', 1, '2024-01-01', 5);
INSERT INTO quotes VALUES ('A', 1, '2024-01-01', 10, '{}', 2, 'x'), ('A', 1, '2024-01-01', 11, '[]', 1, 'y'),
                          (NULL, 1, '2024-01-01', 12, '1', 3, 'z'), ('A', 2, NULL, 13, '2', 4, 'z'),
                          ('A', 5000000000, '2024-01-01', 14, '3', 5, 'z'), ('B', 1, '2024-01-03', 15, '4', 6, 'z');
\set keys 'id => ''symbol = ticker, venue'', date => ''trade time=date'''
SELECT wrangle.create_view('priced', wrangle.asof_join('trades', 'quotes', :keys));
SELECT joined('TABLE priced');
SELECT attname, format_type(atttypid, atttypmod), attcollation::regcollation FROM pg_attribute
WHERE attrelid = 'priced'::regclass ORDER BY attnum;
SELECT wrangle.asof_join('trades', 'quotes', :keys, columns => 'bid AS Best, date as "Quoted, at"', tolerance => '90 min');

-- Ties go by position, by "ties", or by a key.  Looking forward, the first wins.
SELECT joined(wrangle.asof_join('SELECT * FROM trades WHERE n = 1', 'quotes', :keys, columns => 'bid', ties => t))
FROM unnest('{NULL, at, at desc}'::text[]) t;
SELECT joined(wrangle.asof_join($$SELECT 'A' AS ticker, 1 AS venue, date '2023-12-31'$$, 'quotes', 'ticker, venue',
                                columns => 'bid', direction => d))
FROM unnest('{forward, nearest}'::text[]) d;

-- With no tie-break, only a match of tied rows that differ is an error.
SELECT test.error_of(wrangle.asof_join('trades', 'TABLE quotes', :keys, columns => 'bid'));
SELECT test.error_of(wrangle.asof_join('SELECT 0 AS date', 'SELECT * FROM (VALUES (1, 5), (1, NULL), (1, 5)) o (date, v)',
                                       NULL, direction => 'forward'));
SELECT series('(1), (3)', $$(1, 'a'), (1, 'a'), (2, 'b'), (2, 'c'), (3, 'd')$$);

-- The source's key is seen through the join, so a later step can break ties by it.
SELECT wrangle.partition('priced', 'row_number() as place', order_by => 'bid') ~ 'ORDER BY bid, n';
SELECT joined(wrangle.asof_join('SELECT 1 AS venue, date ''2024-01-05''', 'priced', 'venue', 'date = trade time', 'n'));

-- Text is read as what it holds, and is returned as it was.
CREATE TABLE sales (day text);
CREATE TABLE rates (day text, rate text, version text);
INSERT INTO sales VALUES ('2/1/2024'), ('13/1/2024'), ('N/A');
SELECT wrangle.create_view('early', wrangle.asof_join('SELECT date ''2024-01-09'' AS day', 'rates', NULL, 'day', 'rate'));
INSERT INTO rates VALUES ('2024-01-09', '1.1', '9');
SELECT joined('TABLE early');
TRUNCATE rates;
INSERT INTO rates VALUES ('Jan 1, 2024', '1.0', '1'), ('Jan 10, 2024', '1.2', '10'), ('Jan 10, 2024', '1.1', '9'), ('', '0', '1');
SELECT joined(wrangle.asof_join('sales', 'rates', NULL, 'day', 'rate', ties => 'version'));
SELECT joined(wrangle.asof_join('SELECT 9.5 AS version', 'rates', NULL, 'version', 'rate', 'forward', 0.5));

-- Steps nest on both sides, and so do cells.
SELECT joined(wrangle.delta_kpi(wrangle.asof_join(
    wrangle.fill_gaps($$SELECT 1 AS id, date '2024-01-01'$$, stop => '2024-01-03'),
    wrangle.partition($$SELECT 1 AS id, date '2024-01-01' + 2 * n AS date, 10 * n AS v FROM generate_series(0, 1) n$$,
                      'prev(v) as before', 'id', 'date')), kpis => 'v'));

-- Bad input
SELECT test.error_of(format('SELECT wrangle.asof_join(''trades'', ''quotes'', %s)', arguments)) FROM unnest(ARRAY[
    $$date => 'trade time = date'$$,
    $$'symbol', 'trade time = date'$$,
    $$'symbol = ticker', 'n, venue = venue'$$,
    $$'symbol = ticker', 'venue, n = at'$$,
    $$'symbol =', 'trade time = date'$$,
    $$'symbol = venue', 'trade time = date'$$,
    $$'n = note', 'trade time = date'$$,
    $$'symbol = ticker', 'trade time = at'$$,
    $$'symbol = ticker', 'trade time = note'$$,
    $$'venue', 'venue'$$,
    $$'symbol = ticker', 'trade time = date'$$,
    $$'symbol = ticker', 'trade time = date', 'bid, at as bid'$$,
    $$'symbol = ticker', 'trade time = date', 'bids'$$,
    $$'symbol = ticker', 'trade time = date', 'bid', 'back'$$,
    $$'symbol = ticker', 'trade time = date', 'bid', tolerance => 5$$,
    $$'symbol = ticker', 'trade time = date', 'bid', tolerance => '-1 hour'$$,
    $$'symbol = ticker', 'trade time = date', 'bid', tolerance => 'soon'$$,
    $$'symbol = ticker', 'n = at', 'bid', tolerance => '1 day'$$,
    $$'symbol = ticker', 'n = at', 'bid', tolerance => 'NaN'$$,
    $$'symbol = ticker', 'n = at', 'bid', exact => NULL$$]) arguments;
SELECT test.error_of($$SELECT wrangle.asof_join('sales', 'sales', NULL, 'day')$$);
SELECT test.error_of($$SELECT wrangle.asof_join('sales', NULL)$$);
SELECT test.error_of($$SELECT wrangle.asof_join('SELECT ''a'' COLLATE "POSIX" AS is_source, 1 AS at', 'quotes', 'is_source', 'at')$$);

SET client_min_messages = warning;
DROP SCHEMA asof CASCADE;
