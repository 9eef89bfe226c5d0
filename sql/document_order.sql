-- The Order step's examples.
CREATE SCHEMA document_order;
SET search_path = document_order;
SET DateStyle = ISO;
\pset null NULL
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE TABLE overview (student text, score int);
INSERT INTO overview VALUES ('jane', 83), ('neal', 35), ('sam', 74), ('pat', 62);
SELECT wrangle.order_by('overview', 'score desc') AS query \gset
\echo :query
:query;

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

-- Both examples say ASC on score, but print descending scores.  DESC gives the
-- printed tables, with the first one's tie in source order.
SELECT wrangle.order_by('scores', 'score desc') :run
SELECT wrangle.order_by('scores', 'score desc nulls last, date desc nulls first') :run

-- What their words ask for.
SELECT wrangle.order_by('scores', 'score asc') :run
SELECT wrangle.order_by('scores', 'score asc nulls last, date desc nulls first') :run

-- The four placements of NULL, then the default, which is last both ways.
INSERT INTO overview VALUES ('kim', NULL);
SELECT wrangle.order_by('overview', 'score ' || direction)
FROM unnest(ARRAY['ASC NULLS FIRST', 'ASC NULLS LAST', 'DESC NULLS FIRST', 'DESC NULLS LAST',
                  'ASC', 'DESC']) AS direction :run

-- Geography is refused by its name, since PostGIS does give it an order.
CREATE TYPE geography AS (latitude float8, longitude float8);
CREATE DOMAIN site AS geography;
CREATE TABLE places (location geography, site site, route geography[], details json);
SELECT wrangle.order_by('places', 'location');
SELECT wrangle.order_by('places', 'site');
SELECT wrangle.order_by('places', 'route');
SELECT wrangle.order_by('places', 'details');

SET client_min_messages = warning;
DROP SCHEMA document_order CASCADE;
