-- Window functions in recipes, against definitions in plain SQL.
CREATE SCHEMA recipe_windows;
SET search_path = recipe_windows;

CREATE TABLE t (id int PRIMARY KEY, g int, o int, x int, s text, d date, at timestamp);
INSERT INTO t
SELECT i, i % 3, i * 7 % 11, nullif(i * i % 7, 2), (ARRAY['a', '', 'b', NULL, 'c', 'a', 'b'])[i * 5 % 7 + 1],
       date '2020-01-01' + nullif(i * 3 % 5, 1), timestamp '2020-01-01' + i * interval '25 minutes'
FROM generate_series(60, 1, -1) i;
CREATE TABLE numbered AS SELECT *, row_number() OVER (PARTITION BY g ORDER BY o, id) AS n FROM t;

-- The oracle is an aggregate over the rows from "first" to "last" places away.
CREATE FUNCTION rows_that_agree(formula text, oracle text, first int, last int) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    agreeing bigint;
BEGIN
    EXECUTE format($query$
        SELECT count(*) FROM (%s) r JOIN numbered me USING (id),
        LATERAL (SELECT %s AS value FROM numbered WHERE g = me.g AND n - me.n BETWEEN %s AND %s) oracle
        WHERE r."window" IS NOT DISTINCT FROM oracle.value
    $query$, wrangle.recipe('t', format('window value: %s group: g order: o', formula)), oracle, first, last)
        INTO agreeing;
    RETURN agreeing;
END $$;

SELECT formula, rows_that_agree(formula, oracle, first, last)
FROM (VALUES
    ('PREV(x, 2)', 'min(x)', -2, -2),
    ('NEXT(d, 1)', 'min(d)', 1, 1),
    ('PREV(s, 1)', $$min(coalesce(s, ''))$$, -1, -1),
    ('ISNULL(PREV(x, 1))', 'count(*) = 0', -1, -1),
    ('ISNULL(NEXT(s, 3))', 'count(*) = 0', 3, 3),
    ('ISMISSING(PREV(x, 1))', 'count(x) = 0', -1, -1),
    ('IFNULL(PREV(x, 1), -1)', 'CASE count(*) WHEN 0 THEN -1 ELSE min(x) END', -1, -1),
    ('x - PREV(NEXT(x * 2, 1), 2)', 'me.x - min(x * 2) FILTER (WHERE me.n > 2)', -1, -1),
    ('FILL(x)', '(array_agg(x ORDER BY n DESC) FILTER (WHERE x IS NOT NULL))[1]', -99, 0),
    ('FILL(x, 0, -1)', '(array_agg(x ORDER BY n) FILTER (WHERE x IS NOT NULL))[1]', 0, 99),
    ('FILL(s, 1, 1)', $$coalesce((array_agg(s ORDER BY n <> me.n, n) FILTER (WHERE s <> ''))[1], me.s)$$, -1, 1),
    ('FILL(s, 0, 0)', 'min(s)', 0, 0),
    ('ROWNUMBER()', 'count(*)', -99, 0),
    ('RANK()', '1 + count(*) FILTER (WHERE o < me.o)', -99, 0),
    ('DENSERANK()', 'count(DISTINCT o)', -99, 0),
    ('ROLLINGSUM(x)', 'sum(x)', -99, 0),
    ('ROLLINGSUM(x, 3)', 'sum(x)', -3, 0),
    ('ROLLINGSUM(x, 3, 2)', 'sum(x)', -3, 2),
    ('ROLLINGSUM(x, 0, -1)', 'sum(x)', 0, 99),
    ('ROUND(ROLLINGAVERAGE(x, 2, 1), 9)', 'round(avg(x), 9)', -2, 1),
    ('ROLLINGMIN(x, 2)', 'min(x)', -2, 0),
    ('ROLLINGMAX(s, 1)', $$max(nullif(s, ''))$$, -1, 0),
    ('ROLLINGMODE(x, 4)', 'mode() WITHIN GROUP (ORDER BY x)', -4, 0),
    ('ROLLINGMINDATE(d, 2)', 'min(d)', -2, 0),
    ('ROLLINGMAXDATE(d, 1, 1)', 'max(d)', -1, 1),
    ('ROLLINGMODEDATE(d, 5)', 'mode() WITHIN GROUP (ORDER BY d)', -5, 0),
    ('ROUND(ROLLINGSTDEV(x, 3), 9)', 'round(stddev_pop(x), 9)', -3, 0),
    ('ROUND(ROLLINGSTDEVSAMP(x, 3), 9)', 'round(stddev_samp(x), 9)', -3, 0),
    ('ROUND(ROLLINGVAR(x, 3), 9)', 'round(var_pop(x), 9)', -3, 0),
    ('ROUND(ROLLINGVARSAMP(x, 3), 9)', 'round(var_samp(x), 9)', -3, 0),
    ('ROLLINGCOUNTA(s, 1)', $$count(nullif(s, ''))$$, -1, 0),
    ('ROLLINGKTHLARGEST(x, 3, 4)', '(array_agg(x ORDER BY x DESC NULLS LAST))[3]', -4, 0),
    ('ROLLINGKTHLARGESTUNIQUE(x, 2)', '(array_agg(DISTINCT x ORDER BY x DESC NULLS LAST))[2]', -99, 0),
    ('ROLLINGLIST(x)', 'array_agg(x ORDER BY n) FILTER (WHERE x IS NOT NULL)', -99, 0),
    ('ROLLINGLIST(s, 3, -1, 1)', $$(array_agg(s ORDER BY n) FILTER (WHERE s <> ''))[:3]$$, -99, 1),
    ('ROLLINGLIST(x, 2, 1, 1)', '(array_agg(x ORDER BY n) FILTER (WHERE x IS NOT NULL))[:2]', -1, 1),
    ('ROLLINGLIST(x, 3, 2, -1)', '(array_agg(x ORDER BY n) FILTER (WHERE x IS NOT NULL))[:3]', -2, 99),
    ('ROLLINGLIST(s, 1, 0, -1)', $$(array_agg(s ORDER BY n) FILTER (WHERE s <> ''))[:1]$$, 0, 99),
    ('ROLLINGLIST(s, 4, 1, 5000)', $$(array_agg(s ORDER BY n) FILTER (WHERE s <> ''))[:4]$$, -1, 99),
    ('ROLLINGLIST(d, 5, 5000, 0)', '(array_agg(d ORDER BY n) FILTER (WHERE d IS NOT NULL))[:5]', -99, 0),
    -- An aggregate covers its whole group, though the step has an order.
    ('SUM(x)', 'sum(x)', -99, 99),
    ('ROUND(AVERAGE(x), 9)', 'round(avg(x), 9)', -99, 99),
    ('MIN(s)', $$min(nullif(s, ''))$$, -99, 99),
    ('MAX(d)', 'max(d)', -99, 99),
    ('MAX(x > 3)', 'bool_or(x > 3)', -99, 99),
    ('ANY(s)', $$min(nullif(s, ''))$$, -99, 99),
    ('COUNT()', 'count(*)', -99, 99),
    ('COUNTA(s)', $$count(nullif(s, ''))$$, -99, 99),
    ('SUM(ROLLINGCOUNTA(id))', 'sum(n)', -99, 99)
) AS cases (formula, oracle, first, last);

-- A group's rows are 75 minutes apart, so two or three fit in a session.
SELECT wrangle.recipe('t', $$
keep row: id <= 18
window value: SESSION(at, 150, minute), SESSION(at, 3, hour) group: g
$$) AS query \gset
SELECT g, array_agg("window" ORDER BY id) AS minutes, array_agg(window1 ORDER BY id) AS hours
FROM (:query) q GROUP BY g ORDER BY g;

CREATE TABLE few (k text, x int);
INSERT INTO few VALUES ('b', 1), ('', 2), ('a', NULL), (NULL, 4), ('b', 5), ('a', 6);
\pset null NULL

-- With no order, and among ties: the latest sort, then the source's order.
SELECT wrangle.recipe('few', $$
derive value: ROWNUMBER() as: 'source'
sort order: -x
derive value: ROWNUMBER() as: 'sorted'
derive value: ROWNUMBER() order: k as: 'by_k'
derive value: RANK() order: -k as: 'rank_desc'
derive value: ROWNUMBER() order: -$sourcerownumber as: 'backwards'
sort order: k
derive value: RANK() as: 'rank_sorted'
delete row: x == 1
derive value: $sourcerownumber as: 'still'
derive value: ROWNUMBER() as: 'after'
$$, ties => 'ctid') AS query \gset
:query;

-- Missing and null stay apart through steps, and come out as cells if asked.
SELECT $$
window value: PREV(x, 1), PREV(k, 1)
rename mapping: [window, 'px'], [window1, 'pk']
set col: px value: IF(x > 4, px * 10, px)
settype col: px type: String
settype col: px type: Integer
derive value: ISNULL(px) as: 'px_null'
derive value: ISNULL(pk) as: 'pk_null'
derive value: COUNT() group: px as: 'alike'
sort order: $sourcerownumber
$$ AS script \gset
SELECT wrangle.recipe('few', :'script', ties => 'ctid') AS query \gset
:query;
SELECT wrangle.recipe('few', :'script', cells => true, ties => 'ctid') AS query \gset
:query;

-- A later recipe reads those cells.
SELECT wrangle.recipe(:'query', $$
keep row: ISMISSING(px) && !ISNULL(px) || pk == ''
sort order: x
$$) AS query \gset
:query;

-- A source with no order of its own needs ties only where order decides.
SELECT wrangle.recipe('SELECT * FROM few', 'window value: ROWNUMBER()');
SELECT wrangle.recipe('SELECT * FROM few', 'sort order: $sourcerownumber');
SELECT wrangle.recipe('SELECT * FROM few', $$
window value: ROWNUMBER(), SUM(x)
sort order: -$sourcerownumber
$$, ties => 'k desc, -x') AS query \gset
:query;

SET client_min_messages = warning;
DROP SCHEMA recipe_windows CASCADE;
