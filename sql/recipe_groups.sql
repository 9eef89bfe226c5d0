-- groupby, pivot and the aggregates, against SQL written by hand.
CREATE SCHEMA recipe_groups;
SET search_path = recipe_groups;
SET jit = off;
SET DateStyle = ISO;
\pset format unaligned
\pset tuples_only on

CREATE TABLE t (id int PRIMARY KEY, g text, k text, x text, word text, day text);
INSERT INTO t SELECT i, 'g' || test.pick(i, 1, 4), (ARRAY['P1', 'P10', 'P2', 'it''s "$1"'])[1 + test.pick(i, 2, 4)],
                     CASE WHEN i % 7 > 0 THEN test.pick(i, 3, 30)::text WHEN i % 2 = 0 THEN '' END,
                     (ARRAY['ant', 'bee', 'cow', '', NULL])[1 + test.pick(i, 4, 5)],
                     to_char(date '2023-12-01' + test.pick(i, 5, 90), 'DD/MM/YYYY')
FROM generate_series(1, 200) i;
CREATE VIEW typed AS SELECT id, g, k, nullif(x, '')::numeric AS x, nullif(word, '') AS word, to_date(day, 'DD/MM/YYYY') AS day FROM t;

-- Each aggregate, and its twin with a condition, in a grouping and over a window.
CREATE TABLE aggregates (n serial, name text, arguments text, by_hand text);
COPY aggregates (name, arguments, by_hand) FROM stdin (DELIMITER '|');
COUNTA|word|count(word)
COUNTDISTINCT|word|count(DISTINCT word)
SUM|x|sum(x)
AVERAGE|x|avg(x)
STDEV|x|stddev_pop(x)
STDEVSAMP|x|stddev_samp(x)
VAR|x|var_pop(x)
VARSAMP|x|var_samp(x)
CORREL|x, id|corr(x, id)
COVAR|x, id|covar_pop(x, id)
COVARSAMP|x, id|covar_samp(x, id)
MEDIAN|x|percentile_cont(0.5) WITHIN GROUP (ORDER BY x)
PERCENTILE|x, 90|percentile_cont(0.9) WITHIN GROUP (ORDER BY x)
QUARTILE|x, 1|percentile_cont(0.25) WITHIN GROUP (ORDER BY x)
ANY|word|min(word)
MODE|word|mode() WITHIN GROUP (ORDER BY word)
MIN|x|min(x)
MAX|x|max(x)
MAX|day|max(day)
MAX|word|max(word)
MAX|x > 28|bool_or(x > 28)
MINDATE|day|min(day)
MAXDATE|day|max(day)
MODEDATE|day|mode() WITHIN GROUP (ORDER BY day)
KTHLARGEST|x, 3|(array_agg(x ORDER BY x DESC NULLS LAST))[3]
KTHLARGESTUNIQUE|x, 3|(array_agg(DISTINCT x ORDER BY x DESC NULLS LAST))[3]
LIST|word, 4|to_jsonb((array_remove(array_agg(word ORDER BY id), NULL))[1:4])
UNIQUE|word, 2|to_jsonb((array_agg(DISTINCT word))[1:2])
\.
CREATE FUNCTION rounded(value text) RETURNS text
RETURN CASE WHEN value ~ '^-?[0-9.]+$' THEN round(value::numeric, 6)::text ELSE value END;
CREATE FUNCTION agrees(script text, by_hand text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    result boolean;
BEGIN
    EXECUTE format('SELECT bool_and(rounded(a.r::text) = rounded(b.r::text) IS TRUE) FROM (%s) a (g, r) FULL JOIN (%s) b (g, r) USING (g)',
                   wrangle.recipe('t', script), by_hand) INTO result;
    RETURN result;
END $$;
SELECT count(*), string_agg(script, E'\n') FILTER (WHERE agrees(script, query) IS NOT TRUE)
FROM aggregates,
     LATERAL (VALUES (format('%s(%s)', name, arguments), 'true'),
                     (format('%sIF(%s, id > 90)', name, arguments), 'id > 90')) AS calls (call, condition),
     format('SELECT g, %s FROM typed WHERE %s GROUP BY g', by_hand, condition) AS query,
     unnest(ARRAY[format('groupby group: g value: %s type: agg', call),
                  format(E'derive value: %s group: g as: r\nselect values: g, r', call)]) AS script;

SELECT test.recipe_equals('t', script, by_hand) FROM (VALUES
    ('groupby group: k, g value: COUNT(), COUNTIF(x > 9), SUM(x), SUM(x), ROUND(SUM(x) / COUNT(), 2)',
     'SELECT k, g, count(*) AS row_count, count(*) FILTER (WHERE x > 9) AS countif, sum(x) AS sum_x, sum(x) AS sum_x1,
             round(sum(x) / count(*), 2) AS round_x FROM typed GROUP BY 1, 2'),
    ('groupby group: g, g type: agg', 'SELECT DISTINCT g, g AS g1 FROM t'),
    ('aggregate value: MAX(x)', 'SELECT max(x) AS max_x FROM typed'),
    (E'groupby value: SUM(x)\nselect values: [1, one]', 'SELECT 1 AS one'),
    ('pivot group: YEAR(day) value: COUNT()', 'SELECT extract(year FROM day) AS column1, count(*) AS row_count FROM typed GROUP BY 1'),
    (E'groupby group: g value: SUM(x) type: flatAgg\ndrop col: g~day', 'SELECT id, sum(x) OVER (PARTITION BY g) AS sum_x FROM typed'),
    (E'groupby group: x\nkeep row: x != \'\'\nderive value: ROWNUMBER() as: n',
     'SELECT row_number() OVER (ORDER BY x) AS n, x FROM typed WHERE x IS NOT NULL GROUP BY x'),
    (E'keep row: k != \'P2\'\npivot col: k group: g value: SUM(x), COUNT() limit: 3',
     $$SELECT g, sum(x) FILTER (WHERE k = 'P1') AS "sum_x_P1", count(*) FILTER (WHERE k = 'P1') AS "row_count_P1",
              sum(x) FILTER (WHERE k = 'P10') AS "sum_x_P10", count(*) FILTER (WHERE k = 'P10') AS "row_count_P10",
              sum(x) FILTER (WHERE k ~ '^it') AS "sum_x_it's ""$1""", count(*) FILTER (WHERE k ~ '^it') AS "row_count_it's ""$1"""
       FROM typed WHERE k <> 'P2' GROUP BY g$$)) AS cases (script, by_hand);

-- An earlier sort by the groups holds.
SELECT wrangle.recipe('t', E'sort order: -g, x\ngroupby group: g') AS query \gset
:query;

CREATE TABLE few (a text, b date, n numeric, v text);
INSERT INTO few VALUES ('x', '2024-01-02', 1.0, 'p'), ('X', '2024-01-02', 1.0, 'q'), ('', NULL, 10, 'r'), (NULL, NULL, 2, 's');
SELECT test.recipe('few', script) FROM unnest(ARRAY[
    'pivot col: a value: ANY(v)', 'pivot col: b, n', 'pivot col: n value: LIST(v)',
    $$valuestocols col: a value: 'yes' default: 'no'$$,
    'pivot col: n limit: 2', 'pivot col: n limit: 0', 'groupby value: n', 'groupby value: SUMM(n)',
    'groupby group: a value: SUM(n) + n', 'groupby type: agg', 'groupby value: QUARTILE(n, 5)',
    E'groupby group: a\nderive value: $sourcerownumber']) script;

-- A later value with no column is an error, and never dropped.
SELECT wrangle.create_view('wide', wrangle.recipe('few', 'pivot col: v group: n'));
INSERT INTO few (v, n) VALUES ('new', 2);
SELECT n FROM wide;
UPDATE few SET v = NULL WHERE v = 'new';
SELECT n FROM wide;

-- A value that comes late in a long table, and one that a join removes, are told apart.
CREATE TABLE long AS SELECT i, CASE WHEN i = 25000 THEN 3 ELSE i % 2 END AS k FROM generate_series(1, 25000) i;
CREATE TABLE names AS SELECT k, 'n' || k AS name FROM generate_series(0, 4) k;
SELECT test.recipe('long', E'join with: names col: names.name row: current_dataset.k == names.k\npivot col: name');
SELECT test.recipe('long', E'keep row: i > 1\npivot col: k');
DELETE FROM names WHERE k > 1;
SELECT test.recipe('long', format(E'join with: names col: names.name row: current_dataset.k == names.k type: %s\npivot col: name', kind))
FROM unnest(ARRAY['inner', 'left']) kind;

-- The limit on columns
SELECT cardinality(string_to_array(test.column_names(wrangle.recipe('long', E'keep row: i <= 1600\npivot col: i')), ','));
SELECT test.recipe('long', script) FROM unnest(ARRAY['pivot col: i', E'keep row: i <= 801\npivot col: i value: COUNT(), SUM(k)']) script;
SELECT test.recipe('SELECT random() AS r', 'pivot col: r');

SET client_min_messages = warning;
DROP SCHEMA recipe_groups CASCADE;
