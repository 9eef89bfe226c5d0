#!/usr/bin/env python3
"""Compares the engine with core on seeded random queries.

    query_generator.py [--seed N] [--queries N] [--seconds N]

Every query has one right answer: a function that depends on the order of ties
gets a total order, and floats are quarters, whose sums do not round.
"""

import argparse
import collections
import json
import random
import time

import harness

ROWS = 2500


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

SETUP = f"""
CREATE TYPE mood AS ENUM ('sad', 'fine', 'glad');
CREATE DOMAIN positive AS int CHECK (VALUE > 0);
CREATE TABLE plain AS
SELECT id, {", ".join(f"{value} AS {name}" for name, value in COLUMNS.items())}
FROM generate_series(1, {ROWS}) id ORDER BY hashint4(id);
CREATE TABLE indexed AS TABLE plain;
CREATE INDEX ON indexed (few, id);
CREATE INDEX ON indexed (id);
CREATE TABLE parted (LIKE plain) PARTITION BY HASH (id);
CREATE TABLE parted_0 PARTITION OF parted FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE parted_1 PARTITION OF parted FOR VALUES WITH (MODULUS 2, REMAINDER 1);
INSERT INTO parted TABLE plain;
CREATE TABLE lookup AS SELECT generate_series(0, 1) AS few;
ANALYZE;

CREATE FUNCTION answer(query text, engine text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    PERFORM set_config('wrangle.engine', engine, true);
    EXECUTE query INTO result;
    RETURN coalesce(result, 'empty');
EXCEPTION WHEN data_exception THEN
    RETURN 'error ' || SQLSTATE;
END $$;

CREATE FUNCTION compare(query text, OUT core text, OUT engine text, OUT plan text)
LANGUAGE plpgsql AS $$
BEGIN
    core := answer(query, 'off');
    engine := answer(query, 'all');
    PERFORM set_config('wrangle.engine', 'all', true);
    EXECUTE 'EXPLAIN (VERBOSE, FORMAT JSON) ' || query INTO plan;
END $$;
"""

ORDERED_SOURCE = "(SELECT * FROM indexed ORDER BY few, id)"
SOURCES = [
    "plain",
    "plain",
    "plain",
    "indexed",
    "parted",
    ORDERED_SOURCE,
    "(SELECT * FROM plain WHERE few = 1)",
    "(SELECT * FROM plain WHERE id < 0)",
    "(SELECT * FROM plain JOIN lookup USING (few))",
    "(SELECT * FROM lookup RIGHT JOIN indexed USING (few))",
    "(SELECT * FROM parted_0 UNION ALL SELECT * FROM parted_1)",
]


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.follows_index = False

    def one(self, *options):
        return self.random.choice(options)

    def column(self, exclude=()):
        return self.one(*(name for name in COLUMNS if name not in exclude))

    def key(self):
        if self.random.random() < 0.1:
            return self.one(*KEY_EXPRESSIONS)
        return self.one("few", self.column(), self.column(), self.column())

    def order(self, total):
        if self.follows_index:
            return ["id"] * total
        keys = [
            self.key()
            + self.one("", " DESC")
            + self.one("", " NULLS FIRST", " NULLS LAST")
            for _ in range(self.one(0, 1, 1, 2, 3))
        ]
        return keys + [self.one("id", "id DESC")] * total

    def rows_frame(self):
        near, far = sorted(self.one(0, 1, 2, 7, 40) for _ in range(2))
        start, end = self.one(
            ("UNBOUNDED PRECEDING", "CURRENT ROW"),
            ("UNBOUNDED PRECEDING", f"{far} FOLLOWING"),
            ("UNBOUNDED PRECEDING", f"{far} PRECEDING"),
            (f"{far} PRECEDING", "CURRENT ROW"),
            (f"{far} PRECEDING", f"{near} PRECEDING"),
            (f"{near} PRECEDING", f"{far} PRECEDING"),
            (f"{far} PRECEDING", f"{near} FOLLOWING"),
            (f"{near} FOLLOWING", f"{far} FOLLOWING"),
            ("CURRENT ROW", "CURRENT ROW"),
            (f"{near} PRECEDING", "UNBOUNDED FOLLOWING"),
        )
        return f"ROWS BETWEEN {start} AND {end}"

    def aggregate(self, total):
        name = self.one("sum", "avg", "min", "max", "count")
        if name == "count":
            argument = self.one("*", self.column())
        elif name in ("sum", "avg"):
            argument = self.one(*SUMMABLE)
        else:
            argument = self.column(
                WITHOUT_MIN | (set() if total else AMBIGUOUS) | {"essay"}
            )
        condition = self.one(
            "", "", "", " FILTER (WHERE flag)", " FILTER (WHERE whole > 900)"
        )
        return f"{name}({argument}){condition}"

    def ordered_call(self):
        value, k = self.column(), self.one(1, 1, 2, 30, 1500)
        number = self.one("whole", "price", "quarters", "ratio")
        return self.one(
            "row_number()",
            f"ntile({self.one(1, 4, 100)})",
            f"lag({value})",
            f"lead({value}, {k})",
            f"lag({value}, {self.one(-k, 0, k)})",
            f"lead(whole, {k}, 7)",
            f"first_value({value})",
            f"last_value({value})",
            f"wrangle.prev({value}, {k})",
            f"(wrangle.next({value}, {k}) OVER WINDOW).value",
            f"wrangle.delta({number}, {k})",
            f"wrangle.pct_change({number})",
            f"wrangle.fill_backward({value})",
            f"wrangle.streak({value})",
            f"wrangle.rolling_median({number}, {k}, {self.one(0, 3, -1)})",
            f"wrangle.rolling_sum({number}, {self.one(k, -1)}, {self.one(0, 3, -1)})",
        )

    def window_calls(self, number, partition):
        """One window's definition, and calls over it."""
        total = self.random.random() < 0.65
        order = self.order(total)
        frame = self.one(
            "", "", "RANGE BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING"
        )
        if total and self.random.random() < 0.6:
            frame = self.rows_frame()
        calls = []
        for _ in range(self.one(1, 2, 4)):
            kind = self.random.random()
            if kind < 0.4:
                call = self.aggregate(total)
            elif kind < 0.55 or not total:
                call = self.one(
                    "rank()", "dense_rank()", "percent_rank()", "cume_dist()"
                )
            else:
                call = self.ordered_call()
            call = call if "OVER" in call else f"{call} OVER WINDOW"
            calls.append(call.replace("WINDOW", f"w{number}"))
        clauses = [
            "PARTITION BY " + ", ".join(partition) if partition else "",
            "ORDER BY " + ", ".join(order) if order else "",
            frame,
        ]
        return f"w{number} AS ({' '.join(clauses)})", calls

    def partition(self):
        if self.follows_index:
            return ["few"]
        return [self.key() for _ in range(self.one(0, 1, 1, 1, 2))]

    def window_query(self):
        shared = self.partition()
        windows = [
            self.window_calls(number, self.one(shared, shared, self.partition()))
            for number in range(self.one(1, 1, 2, 3))
        ]
        calls = [call for _, some in windows for call in some]
        if self.random.random() < 0.2:
            calls.append(f"{self.one('rank()', 'dense_rank()')} OVER w0")
            condition = f"c{len(calls) - 1} {self.one('<=', '=', '<')} 3"
        else:
            condition = "true"
        outputs = ", ".join(f"{call} AS c{i}" for i, call in enumerate(calls))
        return (
            f"SELECT sum(hashtextextended(s::text, 0)) FROM (SELECT {self.one('', '', '', 'DISTINCT')} "
            f"id, {self.column({'essay'})}, {outputs} FROM {self.source()} t "
            f"WINDOW {', '.join(definition for definition, _ in windows)} "
            f"{self.one('', '', '', 'ORDER BY id')}) s WHERE {condition}"
        )

    def grouped_query(self):
        first, second = self.random.sample(sorted(set(COLUMNS) - AMBIGUOUS), 2)
        grouping = self.one("{}, {}", "ROLLUP ({}, {})").format(first, second)
        return (
            f"SELECT sum(hashtextextended(s::text, 0)) FROM (SELECT {first}, {second}, "
            f"sum(count(*)) OVER w, rank() OVER (ORDER BY sum(whole) DESC), "
            f"wrangle.delta(sum(price)) OVER w FROM {self.source()} t GROUP BY {grouping} "
            f"WINDOW w AS (PARTITION BY {first} ORDER BY {second}, grouping({first}, {second}))) s"
        )

    def sort_query(self):
        return (
            f"SELECT md5(string_agg(s::text, ',')) FROM (SELECT id, {self.column()}, "
            f"{self.one('1', 'whole + 1', 'row_number() OVER (PARTITION BY few ORDER BY id)')} "
            f"FROM {self.source()} t ORDER BY {', '.join(self.order(True))} "
            f"{self.one('', '', 'OFFSET 7', 'LIMIT 2000')}) s"
        )

    def settings(self):
        parallel = self.random.random() < 0.3
        return (
            f"SET work_mem = '{self.one('64kB', '64kB', '256kB', '4MB', '64MB')}';"
            f"SET max_parallel_workers_per_gather = {self.one(1, 2) * parallel};"
            f"SET parallel_tuple_cost = {self.one(0, 0.1)};"
            f"SET parallel_leader_participation = {self.one('on', 'on', 'off')};"
        )

    def source(self):
        return ORDERED_SOURCE if self.follows_index else self.one(*SOURCES)

    def case(self):
        self.follows_index = self.random.random() < 0.12
        query = self.one(
            *[self.window_query] * 6, self.grouped_query, *[self.sort_query] * 2
        )
        return self.settings(), query()


def run_cases(db, cases):
    """Returns core's answer, the engine's and the engine's plan for each."""
    script = (
        "LOAD 'wrangle'; SET jit = off; SET parallel_setup_cost = 0;"
        "SET min_parallel_table_scan_size = 0;\n"
    )
    for settings, query in cases:
        script += f"{settings} SELECT * FROM compare($query${query}$query$);\n"
    return db.rows(script)


def traits(node):
    """What the engine does in a plan."""
    found = set().union(*map(traits, node.get("Plans", [])))
    if "Custom Plan Provider" in node:
        found |= {"on the engine", node["Custom Plan Provider"]}
        if "Presorted Key" in node:
            found.add("presorted")
        if node["Parallel Aware"]:
            found.add("scattered" if "Hash Key" in node else "funnelled")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--queries", type=int, default=200)
    parser.add_argument("--seconds", type=float, help="go on for so long instead")
    options = parser.parse_args()

    generator = Generator(options.seed)
    deadline = time.monotonic() + (options.seconds or 0)
    counts = collections.Counter()
    failures = []
    with harness.database() as db:
        if db.rows("SELECT 1 FROM pg_collation WHERE collname = 'und-x-icu'"):
            db.run(ICU_COLLATIONS)
        else:
            db.run(PLAIN_COLLATIONS)
        db.run(SETUP)
        while (
            time.monotonic() < deadline
            if options.seconds
            else counts["queries"] < options.queries
        ):
            cases = [generator.case() for _ in range(50)]
            for (settings, query), (core, engine, plan) in zip(
                cases, run_cases(db, cases), strict=True
            ):
                counts.update(["queries", *traits(json.loads(plan)[0]["Plan"])])
                counts["errors"] += core.startswith("error")
                if core != engine:
                    failures.append(
                        f"{settings}\n{query};\n-- core {core}, engine {engine}"
                    )

    print("# " + ", ".join(f"{name}: {count}" for name, count in counts.items()))
    harness.check("the engine agrees with core", not failures, "\n".join(failures[:5]))
    harness.check(
        "the engine ran most queries", counts["on the engine"] > counts["queries"] / 2
    )
    harness.finish()


main()
