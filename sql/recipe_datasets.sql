-- join, lookup and union, against SQL written by hand.
CREATE SCHEMA recipe_datasets;
SET search_path = recipe_datasets;
SET jit = off;
SET DateStyle = ISO;
\pset format unaligned
\pset tuples_only on

CREATE TABLE sales (id int PRIMARY KEY, sku text, qty text, day text);
INSERT INTO sales SELECT i, (ARRAY['a', 'b', 'c', 'z', '', NULL])[1 + test.pick(i, 1, 6)], test.pick(i, 2, 20),
                         to_char(date '2024-01-10' + i % 9, 'DD/MM/YYYY') FROM generate_series(1, 60) i;
CREATE TABLE "price list" (sku text, "net price" text, qty text);
INSERT INTO "price list" VALUES ('a', '1.50', '1'), ('b', '10', '2'), ('b', '11', '3'), ('y', '7', '4'), ('', '0', '5'), (NULL, '0', '6');

-- Blank keys match nothing, in any kind of join.
SELECT kind, test.recipe_equals('sales',
    'join with: price list.csv col: id = current_dataset.id, {net price} = price list.csv.{net price}, price list.csv.qty, current_dataset.qty
     row: current_dataset.sku == price list.csv.sku type: ' || kind,
    format($$SELECT id, "net price", p.qty, s.qty AS qty1 FROM sales s %s JOIN "price list" p ON nullif(s.sku, '') = p.sku$$, kind))
FROM unnest(ARRAY['inner', 'left', 'right', 'full']) kind;
SELECT test.recipe_equals('sales', 'join type: inner col: n = current_dataset.id, p = price list.{net price} with: price list',
                          'SELECT id AS n, "net price" AS p FROM sales, "price list"');
SELECT test.recipe_equals('sales', $$join with: price list col: old_name.id, {price list}.{net price}
    row: (old_name.sku == {price list}.sku) && old_name.qty > {price list}.{net price}
    derive value: {net price} * 2 as: 'twice'$$,
    $$SELECT id, "net price", "net price"::numeric * 2 AS twice FROM sales s JOIN "price list" p
      ON nullif(s.sku, '') = p.sku AND s.qty::int > "net price"::numeric$$);
SELECT test.recipe_equals('sales', 'lookup with: price list col: current_dataset.sku key: price list.sku',
    $$SELECT id, s.sku, "net price", p.qty AS qty1, s.qty, day FROM sales s LEFT JOIN "price list" p ON nullif(s.sku, '') = p.sku$$);

-- What was computed before an outer join is NULL in the rows that it adds, however long the recipe.
SELECT test.recipe_equals('sales', E'derive value: 1 as: one\nderive value: id + 0 as: n\n' ||
    repeat(E'set col: n value: MAX(n) + 1 group: id\n', steps) ||
    'join with: price list col: one, n, price list.qty row: current_dataset.sku == price list.sku type: right
     derive value: IFNULL(one, 0) as: zero',
    format($$SELECT one, coalesce(one, 0) AS zero, id::bigint + %s AS n, p.qty
             FROM (SELECT *, 1 AS one FROM sales) s RIGHT JOIN "price list" p ON nullif(s.sku, '') = p.sku$$, steps))
FROM unnest(ARRAY[0, 30]) steps;

-- Keys are text, unless one is typed or they are dates in different spellings.
CREATE TABLE codes (code text, n int, day text);
INSERT INTO codes VALUES ('007', 7, '2024-01-13'), ('7', 8, 'Jan');
INSERT INTO codes VALUES ('9', 9, '2024-01-14'), ('10', 10, '2024-01-15');
SELECT test.recipe($$SELECT '7' AS k$$, 'join with: codes col: codes.n row: k == codes.code');
SELECT test.recipe($$SELECT '07' AS k$$, 'join with: codes col: codes.code row: k == codes.n');
SELECT test.recipe($$SELECT '13/01/2024' AS k$$, 'lookup with: codes col: k key: day');

-- A value that a join removes is never converted.
SELECT test.recipe($$SELECT * FROM (VALUES ('a', '5'), ('b', '6'), ('q', 'x')) v (sku, n)$$,
                   E'join with: price list col: n row: current_dataset.sku == price list.sku\nkeep row: n > 5');

CREATE TABLE may (id serial, amount int, note text);
CREATE TABLE "June – 2" (ref serial, amount text, day date);
INSERT INTO may (amount, note) VALUES (1, 'x'), (1, 'x');
INSERT INTO "June – 2" (amount, day) VALUES ('007', '2024-06-01');
SELECT test.recipe('may', $$union with: may,June – 2 mapping:
    {'as': 'id', 'sources': current_dataset.id,may.id,June – 2.ref},
    {'as': 'amount', 'sources': June – 2.amount,current_dataset.amount},
    {'sources': may.id,June – 2.day, 'as': 'mixed'}
    derive value: $sourcerownumber as: 'n'$$);
SELECT test.recipe('may', 'union with: June – 2');
SELECT test.recipe('may', E'sort order: -id\nunion with: may\nderive value: ROWNUMBER() as: n\ndrop col: amount, note');
SELECT test.recipe('may', E'union with: May\ngroupby value: COUNT()');

-- Finding a dataset
CREATE TABLE "may.csv" AS SELECT 'exact' AS found;
SELECT name, test.recipe('SELECT 1 AS one', format('join with: %s', name), '{"mapped": "SELECT ''mapped'' AS found"}')
FROM unnest(ARRAY['may.csv', '''may.csv'' // a comment', 'mapped', 'mapped.xlsx', 'it''s gone.csv']) name;
SELECT test.recipe('may', 'join with: may', datasets) FROM unnest(ARRAY['[]', '{"may": 1}', '{"may": "DELETE FROM may"}']::jsonb[]) datasets;

SELECT test.recipe('may', script) FROM unnest(ARRAY[
    'join col: id', E'join col: id\nunion with: may', 'join with: col: id', 'join with: may type: sideways',
    'join with: may row: current_dataset.id == mya.id', 'join with: may row: current_dataset.id = may.id',
    'join with: may row: id = 1', 'join with: may col: may.nope', 'join with: may row: RANK() > 1',
    'lookup with: may col: may.id key: may.id', 'union with: may mapping: id',
    $$union with: may mapping: {'as': 'a', 'sources': may.id, may.note}$$,
    'union with: may' || repeat(',may', 100)]) script;

-- A dataset is read as the caller, and a view depends on it and follows its row security.
CREATE ROLE regress_recipe_reader;
GRANT USAGE ON SCHEMA recipe_datasets TO regress_recipe_reader;
GRANT SELECT ON sales TO regress_recipe_reader;
\set script 'join with: price list col: price list.{net price} row: current_dataset.sku == price list.sku\npivot col: {net price}'
SET ROLE regress_recipe_reader;
SELECT test.recipe('sales', :'script');
RESET ROLE;
GRANT SELECT ON "price list" TO regress_recipe_reader;
ALTER TABLE "price list" ENABLE ROW LEVEL SECURITY;
CREATE POLICY only_a ON "price list" USING (sku = 'a');
SELECT wrangle.create_view('joined', wrangle.recipe('sales', 'lookup with: price list col: sku key: sku'));
GRANT SELECT ON joined TO regress_recipe_reader;
SET ROLE regress_recipe_reader;
SELECT test.column_names(wrangle.recipe('sales', :'script'));
SELECT DISTINCT "net price" FROM joined WHERE "net price" IS NOT NULL;
RESET ROLE;
\set VERBOSITY terse
DROP TABLE "price list";
DROP OWNED BY regress_recipe_reader;
DROP ROLE regress_recipe_reader;

SET client_min_messages = warning;
DROP SCHEMA recipe_datasets CASCADE;
