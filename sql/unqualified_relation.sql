-- The relation that a dbt macro would refuse, if any
\pset tuples_only on
\pset format unaligned
SELECT query, wrangle.unqualified_relation(query) FROM (VALUES
    ('Daily'), (' "a.b (c)" '), ('s.daily'), ('"db"."s"."a b"'), ('VALUES(1)'), ('TABLE daily'),
    ('SELECT ''FROM daily'' FROM s.t, generate_series(1, 2) -- FROM daily'),
    ('SELECT * FROM s.t JOIN daily USING (id)'),
    ('SELECT (SELECT max(n) FROM daily) FROM s.t'),
    ('TABLE s.t UNION TABLE daily'),
    ('WITH a AS (TABLE s.t), b AS (TABLE a) SELECT * FROM b, (TABLE a) AS inside'),
    ('WITH daily AS (TABLE daily) TABLE daily'),
    ('WITH a AS (TABLE b), b AS (SELECT 1) TABLE a'),
    ('WITH RECURSIVE a AS (TABLE b), b AS (SELECT 1 UNION TABLE b) TABLE a'),
    ('WITH RECURSIVE a AS (TABLE daily) TABLE a'),
    ('SELECT * FROM (WITH a AS (SELECT 1) TABLE a) AS inside, a')) AS queries (query);
