-- Operators and scalar functions.  Each case gives its own answer, so the
-- queries here list only the cases that went wrong.
CREATE SCHEMA recipe_formulas;
SET search_path = recipe_formulas;
SET DateStyle = ISO;
SET TimeZone = 'Europe/Berlin';
SET IntervalStyle = postgres;

CREATE TYPE mood AS ENUM ('sad', 'fine');
CREATE DOMAIN feeling AS mood;
CREATE TABLE one AS
SELECT 7 AS i, 2147483647 AS big, (-32768)::int2 AS small, 0 AS zero, NULL::int AS nothing,
       2.5 AS n, 2.5::float8 AS f, 0.1::real AS r, 3::money AS price, true AS yes,
       ' Ab c '::text AS s, ''::text AS empty, NULL::text AS no_text, 'ab'::char(4) AS padded,
       date '2016-01-31' AS d, timestamp '2016-03-01 12:30' AS ts, '2016-02-03' AS iso,
       timestamptz '2016-03-26 12:00' AS before_dst, timestamptz '2016-03-27 12:00' AS after_dst,
       interval '3 hours' AS span, 'fine'::feeling AS mood, 5 AS "unit price", 6 AS "1960",
       8 AS value, 9 AS "Größe", 12345.67::real AS long_real, 1234567890123457::float8 AS long_float,
       '1/4/16' AS us_date;

CREATE FUNCTION answer(formula text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format('SELECT column1::text FROM (%s) q', wrangle.recipe('one', 'derive value: ' || formula))
        INTO result;
    RETURN result;
EXCEPTION WHEN OTHERS THEN
    RETURN 'error ' || SQLSTATE;
END $$;

CREATE TABLE cases (formula text, expected text);
COPY cases FROM stdin WITH (FORMAT csv, DELIMITER '#', QUOTE '`', NULL 'null');
1 + 2 * 3 - 4#3
(1 + 2) * 3#9
10 - 3 - 2#5
2 - -i#9
- -3#3
ADD(1, MULTIPLY(i, subtract(5, DIVIDE(6, 2))))#15
i / 2#3.5
i / zero#null
f / 0#null
i % 4#3
IF(yes, 10, IF(yes, '', NULL())) > 9#true
ISNULL(IF(!yes, 10, IF(yes, '', NULL())))#false
ISNULL(IF(!yes, 10, IF(!yes, '', NULL())))#true
IFMISSING(nothing, '007')#007
IFMISSING(nothing, '0') + 1#1
ROUND(long_real, 2)#12345.67
MOD(long_real, 10)#5.67
MOD(long_float, 10)#7
ROUND(long_float) == long_float#true
r * 10#1
SUM(r) == 0.1#true
long_real == 12345.67#true
r == n / 25#true
IF(!yes, r, 1234567.89)#1234567.89
IF(yes, r, big)#0.1
IF(!yes, r, big)#2147483647
POW(10, -20)#0.00000000000000000001
ROUND(POW(0.5, 70) * POW(2, 70), 12)#1.000000000000
POW(0, 2) + POW(-0.1, 3)#-0.001
us_date > '2015-12-31'#error 22007
iso > '2015-12-31'#true
-i % 4#-3
MOD(i, zero)#null
f % 1#0.5
n % 0#null
big + 1#2147483648
big * big#4611686014132420609
big * big * big#error 22003
-small#32768
ABS(small)#32768
9007199254740993 / 1#9007199254740993
i + nothing#null
i + NULL()#null
i + '3'#10
1e2 + .5#100.5
price / 2#1.5
price > 2#true
ts + span * 2#2016-03-01 18:30:00
span / 2#01:30:00
span / zero#null
{unit price} + {1960} + VALUE + größe#28
ROUND(n)#3
ROUND(f)#3
ROUND(-f)#-3
ROUND(2.345, 2)#2.35
ROUND(1250, -2)#1300
FLOOR(-n)#-3
CEILING(f)#3
FLOOR(9007199254740993)#9007199254740993
POW(2, 62)#4611686018427387904
POW(1.1, 2)#1.21
POW(f, 2)#6.25
POW(zero, -1)#null
POW(-i, 0.5)#null
POW(-2, 3)#-8
POW(-f, f)#null
POW(f - f, -1)#null
SQRT(f * 10)#5
SQRT(-n)#null
f / 2 + n % 2#1.75
SQRT(i + 9)#4
SQRT(-f)#null
i < 8 && i <= 7 && i > 6 && i >= 7 && i == 7 && i != 8 && i <> 6#true
EQUAL(i, 7) && NOTEQUAL(i, 1) && LESSTHAN(i, 8) && GREATERTHAN(i, 6)#true
LESSTHANEQUAL(i, 6) || GREATERTHANEQUAL(i, 8)#false
true || false && false#true
!yes || yes#true
AND(yes, true, NOT(false))#true
OR(false, nothing > 0)#null
yes || nothing > 0#true
!(nothing > 0)#null
nothing == NULL()#null
r == 0.1#true
mood > 'sad'#true
mood == 'angry'#error 22P02
yes == 'true'#true
padded == 'ab'#true
d == '2016-01-31'#true
d < '2016-01-31T00:00:01'#true
before_dst == '2016-03-26T11:00Z'#true
IN(i, [1, 7])#true
IN(s, ['a', 'b'])#false
IN(d, ['2016-01-31'])#true
IN(mood, ['sad', 'fine'])#true
IN(nothing, [1])#null
IF(nothing > 0, 'then', 'else')#else
IF(false, 1)#null
i > 9 ? 'a' : i > 5 ? 'b' : 'c'#b
CASE([i > 9, 1, i > 8, 2, 3.5])#3.5
CASE([i > 9, 1, yes, 2])#2
CASE([i > 9, 1])#null
IF(yes, i, 'n/a')#7
IF(!yes, i, 'n/a')#n/a
IF(yes, d, s)#2016-01-31
IF(!yes, d, '2020-02-02') > d#true
COALESCE([no_text, empty, 'x', s])#x
COALESCE(nothing, i)#7
COALESCE(no_text, padded)#ab
IFMISSING(empty, 'd')#d
IFMISSING(no_text, 'd')#d
IFMISSING(' ', 'd') == ' '#true
IFMISSING(nothing, '0') + 1#1
IFNULL(empty, 'd')#
IFNULL(no_text, 'd')#d
ISMISSING(empty) && ISMISSING([no_text]) && ISMISSING(nothing) && ISMISSING('')#true
ISMISSING([i, s])#false
ISMISSING(i~nothing)#true
ISNULL(empty)#false
ISNULL(no_text) && ISNULL(NULL())#true
ISNULL(IF(yes, '', 1))#false
ISMISSING(IF(yes, '', 1))#true
ISNULL(IF(yes, '', 1) + 1)#true
IFNULL(IF(yes, '', 1), 5)#null
IFMISSING(IF(yes, '', 1), 5)#5
ISNULL(IFMISSING(nothing, ''))#false
MERGE([s, i, no_text, d, yes], '|')# Ab c |7||2016-01-31|true
MERGE([ts])#2016-03-01T12:30:00
MERGE(['a', "b"])#ab
MERGE([UPPER(s), LOWER(s)], '.')# AB C . ab c 
TRIM(MERGE(['\t', s, '\r\n']))#Ab c
LEN(s) + LEN(1234) + LEN('é')#11
LEFT('abcde', 2)#ab
RIGHT('abcde', i - 5)#de
LEFT('abcde', -1)#
RIGHT('abcde', nothing)#null
SUBSTRING('abcde', 1, 3)#bc
SUBSTRING('abcde', 3, 99)#de
SUBSTRING('abcde', 3, 1)#
'it\'s \"\\\/\u00e9 C:\data'#it's "\/é C:\data
'http://x' // comment#http://x
YEAR(d) * 10000 + MONTH(ts) * 100 + DAY(iso)#20160303
DATE(2016, 2, i + 22)#2016-02-29
DATE(2015, 2, i + 22)#error 22008
DATEADD(d, 1, month)#2016-02-29
DATEADD(d, -i, DAY)#2016-01-24
DATEADD(d, 36, hour)#2016-02-01 12:00:00
DATEADD(before_dst, 1, day) == after_dst#true
DATEDIF(d, ts, day)#30
DATEDIF(ts, d, day)#-30
DATEDIF(d, ts, week)#4
DATEDIF(d, '2016-02-29', month)#1
DATEDIF(d, '2018-01-30', year)#1
DATEDIF(d, ts, minute)#43950
DATEDIF(before_dst, after_dst, day)#1
DATEDIF(before_dst, after_dst, hour)#23
(DATE(2016, 2, 2) - d) / 86400000#2
\.

SELECT count(*) FROM cases;
SELECT * FROM (SELECT *, answer(formula) FROM cases) c WHERE answer IS DISTINCT FROM expected;

-- A timestamptz has the days of the zone that called the recipe, and text has those that it names.
CREATE TABLE instants AS SELECT '2024-01-31 23:30Z'::timestamptz AS at, '2024-02-01T00:30+14:00'::text AS written;
SELECT wrangle.create_view('dated', wrangle.recipe('instants', $$derive value: MERGE([MONTH(at), HOUR(at), DATEFORMAT(at, 'dd HH'),
    DATEFORMAT(at, 'dd HHX'), DAY(DATEADD(at, 1, month)), DATEDIF(DATE(2024, 1, 1), at, day), EOMONTH(at, 0),
    MONTH(written), DATEFORMAT(written, 'dd HH'), DATEFORMAT(written, 'dd HHX')], ', ') as: 'parts'$$));
SET TimeZone = 'America/Denver';
SELECT parts FROM dated;

-- It meets a local time in that zone too, unless that time's own zone is known.  Every test here is true.
CREATE VIEW meetings AS SELECT '2024-02-29 20:30-07'::timestamptz AS at, '2024-03-01'::date AS day,
    '2024-03-01T04:30+01:00'::text AS same, '2024-03-01T00:30+01:00'::text AS early, now() + interval '90 minutes' AS soon;
CREATE TABLE meeting_tests AS SELECT test, wrangle.recipe('meetings', format($$derive value: %s as: 'holds'$$, test)) AS query
FROM unnest(ARRAY[$$at < '2024-03-01'$$, $$at < day$$, $$IN(at, ['2024-02-29 20:30'])$$, $$day == '2024-03-01T07:00Z'$$,
    $$HOUR(COALESCE([day, at])) == 0$$, $$HOUR(IF(true, day, at)) == 0$$,
    $$soon > NOW()$$, $$DATEDIF(NOW(), soon, hour) == 1$$, $$DATEDIF(NOW('Asia/Tokyo'), soon, hour) == 1$$,
    $$soon < DATEADD(NOW('-11:00'), 2, hour)$$, $$DATEDIF(COALESCE([NULL(), NOW()]), soon, hour) == 1$$,
    $$at == same$$, $$DATEDIF(at, same, minute) == 0$$, $$at == CONVERTFROMUTC(at, 'Asia/Tokyo')$$,
    $$at == CONVERTTOUTC('2024-03-01 12:30', 'Asia/Tokyo')$$, $$early >= '2024-03-01'$$, $$early >= day$$]) test
UNION ALL SELECT 'settype', wrangle.recipe('meetings', $$settype col: same type: Datetime
    derive value: at == same as: 'holds'$$);
CREATE FUNCTION holds(query text, OUT holds boolean) LANGUAGE plpgsql SET TimeZone = 'Asia/Kolkata' AS $$
BEGIN
    EXECUTE format('SELECT holds FROM (%s) q', query) INTO holds;
END $$;
SELECT count(*) AS tests, string_agg(test, '; ') FILTER (WHERE holds(query) IS NOT TRUE) AS failed FROM meeting_tests;

-- Numbers and dates are written the same in any DateStyle.
SET DateStyle = 'SQL, DMY';
SELECT answer($$MERGE([d, DAY('2016-01-04'), d > '2016-02-01'], ' ')$$);

SET client_min_messages = warning;
DROP SCHEMA recipe_formulas CASCADE;
