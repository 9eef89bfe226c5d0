-- Patterns, and the verbs for text.  Each case lists the result that its definition gives,
-- and only those that differ are shown.  test/patterns.py checks generated patterns.
CREATE SCHEMA recipe_patterns;
SET search_path = recipe_patterns;
SET jit = off;
SET DateStyle = ISO;
\pset format unaligned
\pset tuples_only on

CREATE FUNCTION outcome(value text, script text) RETURNS text
RETURN test.recipe(format('SELECT %L::text AS s', value), script);

SELECT count(*), string_agg(format('%s gives %s', script, actual), E'\n') FILTER (WHERE actual <> expected)
FROM (VALUES
    ('a cat, a category', $$replace col: s on: /\bcat\b/ with: 'X' global: true$$, 's: ("a X, a category")'),
    ('é1٣', $$replace col: s on: /\w|\d/ with: '_' global: true$$, 's: (é_٣)'),
    ('Mrs', $$replace col: s on: /Mr|Mrs/ with: 'X'$$, 's: (Xs)'),
    ('a(b)  c(d)', $$replace col: s on: /\s*\(.*?\)\s*/ with: '-' global: true$$, 's: (a-c-)'),
    ('a_b_c', $$replace col: s on: /(?P<x>.*?)_(.*)/ with: '$2+${x}\$'$$, 's: (b_c+a$)'),
    ('a.*b', $$replace col: s on: /\Q.*\E/ with: '[$0]'$$, 's: (a[.*]b)'),
    ('a.b', $$replace col: s on: '.' with: '$1'$$, 's: (a$1b)'),
    (repeat('a', 302), $$replace col: s on: /a{300}/ with: ''$$, 's: (aa)'),
    ('[a.b]', $$replacepatterns col: * on: `]|[|.` with: '' global: true$$, 's: (ab)'),
    ('x12-Ab_', $$replace col: s on: `#{2}{delim}{upper}{lower}+{end}` with: '!'$$, 's: (x!)'),
    ('abcA', $$replace col: s on: `{![a]}` with: '' global: true ignoreCase: true$$, 's: (aA)'),
    ('1a2a', $$replace col: s on: 'a' after: '2' with: '-'$$, 's: (1a2-)'),
    ('<a><b>', $$replace col: s after: '<' before: '>' with: '' global: true$$, 's: (<><>)'),
    ('abcd', $$replace col: s at: 1, 3 with: '-'$$, 's: (a-d)'),
    (NULL, $$replace col: s on: `{start}{end}` with: 'none'$$, 's: (none)'),
    ('x', $$replace col: s on: 'x' with: '\'); --\\1'$$, $$s: ("'); --\\1")$$),
    ('31.01.2024', $$convertpattern col: s cases: [`#`, 'no'], [`({dd}).({mm}).({yyyy})`, '$3-$2-$1'] after: `{start}` before: `{end}`$$, 's: (2024-01-31)'),
    ('a,b,c,d', $$split col: s on: ',' limit: 2$$, 's1, s2, s3: (a,b,"c,d")'),
    ('a,', $$splitpatterns col: s type: on on: ',' limit: 2$$, 's1, s2, s3: (a,"",)'),
    ('|é,b|,c,5|,d', $$split col: s on: ',' limit: 3 quote: '|'$$, 's1, s2, s3, s4: ("|é,b|",c,5|,d)'),
    ('aB', $$split col: s on: /(?=[A-Z])/$$, 's1, s2: (a,B)'),
    ('a-b:c-d', $$split col: s delimiters: ':', '-'$$, 's1, s2, s3: (a-b,c,d)'),
    ('abcde', $$split col: s positions: 1, 3$$, 's1, s2, s3: (a,bc,de)'),
    ('abcde', $$split col: s every: 2 limit: 2$$, 's1, s2, s3: (ab,cd,e)'),
    ('abcde', $$split col: s at: 1, 3$$, 's1, s2: (a,de)'),
    ('a<b>c', $$split col: s from: '<' to: '>'$$, 's1, s2: (a,c)'),
    ('a1b22', $$extract col: s on: `#+` limit: 3$$, 's, s1, s2, s3: (a1b22,1,22,)'),
    ('12ab/c/', $$extractbetweendelimiters col: s start: `#+` end: '/'$$, 's, s1: (12ab/c/,ab)'),
    ('ab:c', $$extract col: s to: ':'$$, 's, s1: (ab:c,ab:)'),
    ('a@b.org', $$extractpatterns col: s type: custom on: `{url}` start: `@` end: `{end}`$$, 's, s1: (a@b.org,b.org)'),
    ('a;b', $$extractlist col: s on: `{any}+` delimiter: ';'$$, 's, extractlist_s: (a;b,"[""a"", ""b""]")'),
    (NULL, $$extractlist col: s on: `#` as: l$$, 's, l: (,[])'),
    ('aAa', $$countpattern col: s on: 'a'$$, 's, countpattern_s: (aAa,2)'),
    ('x.Y. dE', $$textformat col: s type: propercase$$, 's: ("X.y. De")'),
    ('"a"', $$textformat col: s type: trimquotes$$, 's: (a)'),
    ('é-1!', $$textformat col: s type: removesymbols$$, 's: (é1)'),
    ('é', $$textformat col: s type: removeaccents$$, 's: (e)'),
    ('a', $$textformat col: s type: prefix text: '#'$$, 's: (#a)'),
    ('7', $$textformat col: s type: pad length: 3 text: '0'$$, 's: (007)'),
    ('2024-01-31', $$dateformat col: s type: custom format: 'd.M.yy'$$, 's: (31.1.24)'),
    ('a', $$merge col: s, 'b', s with: '-' as: m$$, 's, m: (a,a-b-a)'),
    ('2', $$case col: s colCases: [1, 'x'], [2, 'y'] default: 'z' as: c$$, 's, c: (2,y)'),
    ('2', $$case if: s > 10 then: 'x' else: 'y' as: c$$, 's, c: (2,y)'),
    ('2', $$case cases: [s > 10, 'x'] as: c$$, 's, c: (2,)'),
    (NULL, $$replacemissing col: s with: custom text: 'x'$$, 's: (x)'),
    ('abc', $$replacemismatched col: s type: Integer with: null$$, 's: ()'),
    ('a1', $$filter col: s endsWith: `#` action: Keep$$, 's: (a1)')
) cases (value, script, expected), outcome(value, script) actual;

SELECT count(*), string_agg(format('%s gives %s', formula, actual), E'\n') FILTER (WHERE actual <> format('v: (%s)', expected))
FROM (VALUES
    ('a.b', $$MATCHES(s, ['x', /^A/], true)$$, 't'), (NULL, $$MATCHES(s, 'x')$$, 'f'),
    ('ab', $$STARTSWITH(s, /x|b/)$$, 'f'), ('a.', $$ENDSWITH('ab', s)$$, 'f'), ('a.', $$ENDSWITH('xA.', s, true)$$, 't'),
    ('abab', $$FIND(s, 'b', false, 2)$$, '3'), ('abab', $$FIND(s, 'x')$$, ''),
    ('abab', $$RIGHTFIND(s, 'a')$$, '2'), ('ababa', $$FINDNTH(s, 'a', 3)$$, '4'),
    ('a1b2', $$SUBSTITUTE(s, `#`, '')$$, 'ab'), ('.', $$SUBSTITUTE('a.b', s, MERGE([s, s]))$$, 'a..b'),
    ('abc', $$PAD(s, 2)$$, 'abc'), ('a', $$PAD(s, 3, '-', right)$$, 'a--'), ('a', $$EXACT(s, 'A', true)$$, 't'),
    ('é', $$BASE64DECODE(BASE64ENCODE(CHAR(UNICODE(s))))$$, 'é'),
    ('https://me@www.app.example.com:80/a.b?c=d.e', $$MERGE([HOST(s), SUBDOMAIN(s), DOMAIN(s), SUFFIX(s)], '|')$$, 'www.app.example.com|www.app|example|com'),
    ('http://1.2.3.4', $$DOMAIN(s)$$, ''),
    ('2024-03-05 14:07:09', $$DATEFORMAT(s, 'EEE_MMMM_d\'of\'yyyy_h:mm:ssa')$$, 'Tue_March_5of2024_2:07:09PM'),
    ('2024-03-05', $$DATEADD(DATEFORMAT(s, 'dd/MM/yyyy'), 1, day)$$, '06/03/2024'),
    ('86400123', $$UNIXTIMEFORMAT(s, 'yyyy-MM-dd_HH:mm:ss:SSS')$$, '1970-01-02_00:00:00:123'),
    ('1970-01-02', $$UNIXTIME(s)$$, '86400000'), ('5 Mar 24', $$PARSEDATE(s, ['yyyy-MM-dd', 'd MMM yy'])$$, '2024-03-05'),
    ('2022-01-01', $$WEEKNUM(s)$$, '1'), ('2022-01-02', $$WEEKNUM(s)$$, '2'), ('2023-01-07', $$WEEKNUM(s)$$, '1'),
    ('2022-01-02', $$MERGE([WEEKDAY(s), WEEKDAYNAME(s), MONTHNAME(s), HOUR(s)])$$, '7SundayJanuary0'),
    ('2024-01-31', $$EOMONTH(s, 1)$$, '2024-02-29'), ('2024-07-01 12:00', $$HOUR(CONVERTFROMUTC(s, 'Europe/Paris'))$$, '14'),
    ('', $$DATEDIF(NOW(), NOW('Asia/Tokyo'), hour)$$, '9'), ('', $$DATEDIF(TODAY(), NOW(), day)$$, '0'),
    ('5', $$ARRAYMERGE(RANGE(s, 0, -2), '|')$$, '5|3|1'), ('[1, 2, 3]', $$ARRAYLEN(s)$$, '3'),
    ('[3, "1", 2, 3]', $$ARRAYMERGE(ARRAYINTERSECT([s, '[1, 3]']))$$, '31'),
    ('[2, 1, 2]', $$ARRAYMERGE(ARRAYUNIQUE([s]))$$, '21'), ('[1]', $$ARRAYMERGE(ARRAYCONCAT([s, s]))$$, '11'),
    ('[5, 6, 7]', $$MERGE([ARRAYELEMENTAT(s, -1), ARRAYINDEXOF(s, 6), ARRAYMERGE(ARRAYSLICE(s, 1, 2))])$$, '716'),
    ('["k", "k"]', $$ARRAYSTOMAP(s, [1, 2, 3], 'z')$$, '"{""k"": [1, 2], ""z"": [3]}"'), ('{"a": 1}', $$ARRAYMERGE(KEYS(s))$$, 'a'),
    ('{a,"b \"c",NULL}', $$ARRAYMERGE(s, '|')$$, '"a|b ""c|"'),
    ('(555) 123-4567', $$ISVALID(s, ['Phone'])$$, 't'), ('12', $$ISMISMATCHED(s, ['Phone'])$$, 't'),
    (NULL, $$ISMISMATCHED(s, 'Integer') || ISVALID(s, 'Integer')$$, 'f'), ('x', $$IFMISMATCHED(s, ['Integer'], 0)$$, '0'),
    ('8', $$LOG(s, 2)$$, '3'), ('-1.57', $$TRUNC(s, 1)$$, '-1.5'), ('0', $$LN(s)$$, '')
) cases (value, formula, expected), outcome(value, format('select values: [%s, v]', formula)) actual;

CREATE TABLE amounts (id int PRIMARY KEY, n text);
INSERT INTO amounts VALUES (1, '0'), (2, '25'), (3, NULL), (4, '74'), (5, '100');
SELECT test.recipe_equals('amounts', 'bin options: equalBins col: n bins: 4 as: b', 'SELECT *, CASE WHEN n::int = 100 THEN 3 ELSE n::int / 25 END AS b FROM amounts');
SELECT test.recipe_equals('amounts', 'bin col: n binValues: 25, 80 default: 0 as: b',
    'SELECT *, (SELECT count(*) FROM unnest(ARRAY[25, 80]) bound WHERE n::int >= bound) AS b FROM amounts');
SELECT test.recipe_equals('amounts', 'replacemissing col: n with: sum', $$SELECT id, coalesce(n, '199') AS n FROM amounts$$);
SELECT test.recipe_equals('amounts', 'replacemissing col: n with: lastValid', $$SELECT id, coalesce(n, '25') AS n FROM amounts$$);

-- A raw file becomes the table that it was written from.
CREATE TABLE people AS SELECT n::text AS id, format('"%s", Jr.%s', n, repeat(E'\n', n % 2)) AS name FROM generate_series(1, 500) n;
CREATE TABLE file AS SELECT E'id,name\n' || string_agg(format(E'%s,"%s"\n', id, replace(name, '"', '""')), '') AS column1 FROM people;
SELECT test.recipe_equals('file', $$splitrows col: column1 on: '\n' quote: '"'
    split col: column1 on: ',' quote: '"'
    replace col: * on: `{start}"|"{end}` with: '' global: true
    replace col: * on: '""' with: '"' global: true
    header$$, 'TABLE people');

-- What is refused
SELECT outcome('a', format($$replace col: s on: %s with: '$1'$$, pattern)) FROM unnest(ARRAY[
    '/(a)\1/', '/\p{L}/', '/\y/', '/a++/', '/(?>a)/', '/a{,2}/', '/a{1001}/', '/(a/', '/[a/', '/(|a)*/', '/(a+)+/',
    '/a*(?:ab)?/', '`{nothing}`', '`+`', '/' || repeat('(', 101) || '/']) pattern;
SELECT outcome('a', script) FROM unnest(ARRAY[
    $$replace col: s on: /(a)/ with: '$2'$$, $$split col: s on: ',' limit: 2000000000$$, $$split col: s positions: 3, 1$$,
    $$derive value: PARSEDATE(s, ['yyyy-mm-dd'])$$, $$derive value: RANGE(0, 1e12, 1)$$, $$derive value: NOW('Mars')$$]) script;

-- A function that repeats its argument does not double the SQL at each level.
SELECT outcome('a', format('set col: s value: %ss%s', repeat('PAD(', 40), repeat(', 3)', 40)));
