"""The tables that the generated queries read.

Each size of table has a schema, and the same tables are in each. Floats are
quarters, whose sums do not round.
"""

SIZES = {"tiny": 9, "little": 60, "middling": 700, "large": 2500}


def pick(salt, bound):
    return f"((hashint8extended(id, {salt}) & 9223372036854775807) % {bound})::int"


def nullable(salt, expression):
    return f"CASE WHEN {pick(salt + 100, 9)} > 0 THEN {expression} END"


def choice(salt, *values):
    return f"(ARRAY[{', '.join(values)}])[1 + {pick(salt, len(values))}]"


SPECIAL_FLOATS = ("'NaN'::float8", "'Infinity'", "'-Infinity'", "0", "'-0'", "1.5")
COLUMNS = {
    "few": pick(1, 3),
    "pair": "id / 2",
    "skewed": f"CASE WHEN {pick(2, 10)} > 0 THEN 0 ELSE {pick(3, 50)} END",
    "flag": nullable(4, f"{pick(4, 2)} = 0"),
    "small": nullable(5, f"({pick(5, 40)} - 20)::int2"),
    "whole": nullable(6, f"{pick(6, 2000)} - 1000"),
    "sparse": nullable(7, f"hashint8extended({pick(7, 300)}, 0)"),
    "extreme": nullable(
        8, choice(8, "-9223372036854775808", "9223372036854775807", "0", "1") + "::int8"
    ),
    "single": nullable(9, f"({pick(9, 100)} / 4.0)::float4"),
    "quarters": nullable(10, f"({pick(10, 4000)} / 4.0 - 500)::float8"),
    "special": nullable(11, choice(11, *SPECIAL_FLOATS)),
    "price": nullable(12, f"round({pick(12, 9000)} / 100.0 - 40, 2)"),
    "scaled": nullable(13, f"round({pick(13, 30)} / 2.0, 1 + {pick(14, 3)})"),
    "ratio": nullable(
        15, f"({pick(15, 500)} - 250) / 7.0 * 10::numeric ^ {pick(16, 25)}"
    ),
    "odd_number": nullable(
        17, choice(17, "'NaN'::numeric", "'Infinity'", "'-Infinity'", "0", "2.5")
    ),
    "cash": nullable(18, f"{pick(18, 500)}::money"),
    "day": nullable(19, f"date '2020-01-01' + {pick(19, 400)}"),
    "edge_day": nullable(
        20, choice(20, "'infinity'::date", "'-infinity'", "'2020-02-29'")
    ),
    "stamp": nullable(
        21, f"timestamptz '2020-01-01 UTC' + {pick(21, 10**8)} * interval '1.5 s'"
    ),
    "clock": nullable(22, f"time '00:00' + {pick(22, 90)} * interval '7 min'"),
    "span": nullable(
        23,
        choice(
            23, "interval '1 day'", "'24 hours'", "'1 month'", "'30 days'", "'-5 s'"
        ),
    ),
    "code": nullable(24, f"repeat('C' || {pick(24, 60)}, {pick(25, 3)})"),
    "word": nullable(26, f"md5({pick(26, 2000)}::text) COLLATE english"),
    "letter": nullable(
        27, choice(27, "'m'", "'M'", "'k'", "'K'", "'é'", "'z'") + " COLLATE any_case"
    ),
    "padded": nullable(28, f"({pick(28, 12)})::text::char(4)"),
    "label": nullable(29, f"('v' || {pick(29, 12)})::varchar(9)"),
    "guid": nullable(30, f"md5({pick(30, 200)}::text)::uuid"),
    "mood": nullable(31, choice(31, "'sad'::mood", "'fine'", "'glad'")),
    "positive": nullable(32, f"(1 + {pick(32, 25)})::positive"),
    "list": nullable(33, f"ARRAY[{pick(33, 4)}, {pick(34, 4)}]"),
    "document": nullable(35, f"jsonb_build_object('a', {pick(35, 20)})"),
    "essay": nullable(
        36,
        f"repeat(md5({pick(36, 9)}::text), CASE WHEN {pick(37, 40)} = 0 THEN 9000 ELSE 3 END)",
    ),
}

# Equal values of these can print differently, so the order of ties shows.
AMBIGUOUS = {"special", "scaled", "ratio", "span", "letter"}
SUMMABLE = [
    "small",
    "whole",
    "sparse",
    "extreme",
    "single",
    "quarters",
    "special",
    "price",
    "scaled",
    "ratio",
    "odd_number",
    "span",
    "positive",
    "whole * 2",
]
WITHOUT_MIN = {"flag", "guid", "document"}
KEY_EXPRESSIONS = [
    "whole % 7",
    "code COLLATE english",
    "upper(label)",
    "1 + 1",
    'word COLLATE "C"',
    "(few, flag)",
]

ICU_COLLATIONS = """
CREATE COLLATION english (provider = icu, locale = 'en');
CREATE COLLATION any_case (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
"""
# A server without ICU runs the same queries under these.
PLAIN_COLLATIONS = """
CREATE COLLATION english FROM "C";
CREATE COLLATION any_case FROM "C";
"""

TYPES = """
CREATE TYPE mood AS ENUM ('sad', 'fine', 'glad');
CREATE DOMAIN positive AS int CHECK (VALUE > 0);
CREATE FUNCTION volatile(n int) RETURNS int VOLATILE LANGUAGE plpgsql AS 'BEGIN RETURN n; END';
CREATE AGGREGATE own_sum(int) (sfunc = int4pl, stype = int, initcond = 0);
CREATE AGGREGATE own_max(int) (sfunc = int4larger, combinefunc = int4larger, stype = int);
"""


def create_tables(schema, rows):
    columns = ", ".join(f"{value} AS {name}" for name, value in COLUMNS.items())
    return f"""
CREATE SCHEMA {schema};
SET search_path = {schema}, public;
CREATE TABLE plain AS SELECT id, {columns} FROM generate_series(1, {rows}) id ORDER BY hashint4(id);
CREATE TABLE indexed AS TABLE plain;
CREATE INDEX ON indexed (few, id);
CREATE INDEX ON indexed (id);
CREATE TABLE parted (LIKE plain) PARTITION BY HASH (id);
CREATE TABLE parted_0 PARTITION OF parted FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE parted_1 PARTITION OF parted FOR VALUES WITH (MODULUS 2, REMAINDER 1);
INSERT INTO parted TABLE plain;
CREATE TABLE lookup AS SELECT generate_series(0, 1) AS few;
-- The engine groups only what it expects to be many rows.
CREATE TABLE overrated WITH (autovacuum_enabled = off) AS TABLE plain;
ANALYZE plain, indexed, parted, lookup, overrated;
UPDATE pg_class SET reltuples = 100000 WHERE oid = 'overrated'::regclass;
"""


ORDERED_SOURCE = "(SELECT * FROM indexed ORDER BY few, id)"
SOURCES = [
    "plain",
    "plain",
    "overrated",
    "overrated",
    "indexed",
    "parted",
    ORDERED_SOURCE,
    "(SELECT * FROM plain WHERE few = 1)",
    "(SELECT * FROM plain WHERE id < 0)",
    "(SELECT * FROM plain JOIN lookup USING (few))",
    "(SELECT * FROM lookup RIGHT JOIN indexed USING (few))",
    "(SELECT * FROM parted_0 UNION ALL SELECT * FROM parted_1)",
]
