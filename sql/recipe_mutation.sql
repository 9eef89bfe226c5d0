-- Seeded edits of valid recipes give SQL that plans, or an error with a place.
CREATE SCHEMA recipe_mutation;
SET search_path = recipe_mutation;
SET jit = off;

CREATE TYPE mood AS ENUM ('sad', 'fine');
CREATE TABLE t (id int PRIMARY KEY, x int, n numeric, f real, s text, v varchar(9), d date, ts timestamptz,
                b boolean, j json, m money, e mood, a int[], i interval, "two words" text);

CREATE TABLE seeds AS SELECT row_number() OVER () AS n, script FROM unnest(ARRAY[
$$window value: PREV(x, 1), NEXT(s, 2), RANK() group: id order: -d, $sourcerownumber
derive value: IF(ISNULL(window), x / n, window * 2) as: 'r'$$,
$$set col: x~f value: IFMISSING($col, 0) + ROLLINGSUM($col, 3, 1) row: b order: ts
sort order: -x, s$$,
$$derive type: single value: CASE([x > 1 && !b, 'a', IN(s, ['b', 'c']), v, NULL()])
rename type: manual mapping: [column1, 'c'], [{two words}, 'w']$$,
$$filter type: lessThan col: d lessThan: '2016-01-04' lessThanEqual: true action: Keep
settype col: s, v type: 'Datetime', 'mm/dd/yy'$$,
$$derive value: MERGE([UPPER(s), LEFT(v, x), ROUND(f, 2), DATEDIF(d, ts, day)], '-') as: 'z'
move col: z before: id$$,
$$keep row: COALESCE([FILL(n, -1, 1), MAX(x), 1.5]) % 2 == 0 group: e
deduplicate // all$$,
$$rollinglist(s, 5), SESSION(ts, 1, hour), ROLLINGKTHLARGEST(n, 2), COUNTA(e) order: x
drop col: j~a action: Drop$$,
$$set col: d value: b ? DATEADD(d, -x, month) : DATE(YEAR(ts), 1, 1)
filter col: s mismatched: 'Integer' action: Delete$$,
$$delete row: IFNULL(PREV(e, 1), '') == e || POW(m, 2) >= ABS(f - 1) order: i
rename type: findAndReplace col: * on: /^t/ with: 'u'$$,
$$join with: t col: x = current_dataset.x, s = t.s, t.d row: current_dataset.n == t.f && t.v == s type: full
groupby group: x, s value: MAXIF(d, x > 1), LIST(s, 2), COUNTDISTINCT(x)$$,
$$union with: t mapping: {'as': 'x', 'sources': current_dataset.x, t.n}, {'as': 's', 'sources': v, t.d}
unpivot col: x, s groupEvery: 1$$,
$$lookup with: t col: x key: t.id
flatten col: a
unnest col: j keys: 'a', '[0]' pluck: true
pivot col: e, d group: b value: SUM(n), ANY(ts)$$]) script;

CREATE FUNCTION pick(choices text[]) RETURNS text
RETURN choices[1 + floor(random() * cardinality(choices))];

-- Most edits swap a token for another of its kind, so as to get past the parser.
CREATE FUNCTION mutate(script text, vocabulary text[]) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    tokens text[] := ARRAY(SELECT m[1] FROM regexp_matches(script, '''[^'']*''|\w+|[=!<>&|]+|\s+|.', 'g') m);
    operands text[] := ARRAY['id', 'x', 'n', 'f', 's', 'v', 'd', 'ts', 'b', 'j', 'm', 'e', 'a', 'i', '0', '1', '2',
        '-1', '1.5', '2147483647', 'true', 'NULL()', '''''', '''a''', '''2016-01-04''', 'PREV(x, 1)', 'NEXT(a, 1)'];
    place int;
BEGIN
    LOOP
        place := 1 + floor(random() * cardinality(tokens));
        EXIT WHEN tokens[place] = ANY (operands) OR tokens[place] ~ '^[A-Z]+$' OR random() < 0.05;
    END LOOP;
    tokens[place] := CASE
        WHEN tokens[place] = ANY (operands) THEN pick(operands)
        WHEN tokens[place] ~ '^[A-Z]+$' THEN pick(ARRAY(SELECT w FROM unnest(vocabulary) w WHERE w ~ '^[A-Z]+$'))
        ELSE pick(ARRAY['', repeat(tokens[place], 2), pick(vocabulary), chr(1 + floor(random() * 300)::int)]) END;
    RETURN array_to_string(tokens, '');
END $$;

CREATE FUNCTION outcome(script text, cells boolean) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    query text;
BEGIN
    query := wrangle.recipe('t', script, cells);
    EXECUTE 'EXPLAIN ' || query;
    RETURN 'plans';
EXCEPTION WHEN OTHERS THEN
    IF query IS NULL AND SQLERRM ~ '^line \d+, column \d+: ' AND SQLSTATE !~ '^XX' THEN
        RETURN 'refused';
    ELSIF query IS NOT NULL AND SQLSTATE ~ '^22' THEN
        RETURN 'refused';  -- The planner worked out a constant, such as DATE(1, 0, 0).
    END IF;
    RETURN SQLERRM;
END $$;

SELECT DISTINCT outcome(script, true) FROM seeds;

SELECT setseed(0.5);
CREATE TABLE trials AS
SELECT script, outcome(script, round % 2 = 0)
FROM (SELECT round, CASE WHEN round % 3 = 0 THEN mutate(mutate(script, words), words)
                         ELSE mutate(script, words) END AS script
      FROM (SELECT array_agg(DISTINCT m[1]) AS words
            FROM seeds, regexp_matches(script, '\w+|[=!<>&|]+|\S', 'g') m) vocabulary,
           seeds, generate_series(1, 300) round) mutants;

SELECT outcome, count(*) > 500 AS often FROM trials WHERE outcome IN ('plans', 'refused') GROUP BY 1 ORDER BY 1;
SELECT * FROM trials WHERE outcome NOT IN ('plans', 'refused');

SET client_min_messages = warning;
DROP SCHEMA recipe_mutation CASCADE;
