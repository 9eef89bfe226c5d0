"""Random expressions over a row, for filters, keys and arguments.

Unless a query may fail, they keep to columns and operators that cannot.
"""

from generator.windows import Windows

INTEGERS = ["few", "pair", "small", "whole", "positive", "3", "$1", "NULL::int"]
FRACTIONS = ["single", "quarters", "price", "scaled", "2.50"]
EDGE_NUMBERS = ["sparse", "extreme", "special", "ratio", "odd_number", "$2"]
NUMBER_TYPES = ["int2", "int4", "int8", "float4", "float8", "numeric", "numeric(5, 1)"]
TIMES = ["day", "edge_day", "stamp", "day::timestamp", "date '2020-06-01'"]
TEXTS = ["code", "label", "padded", "essay", "'C7'::text", "'v3'::varchar"]
COMPARISONS = ["=", "<>", "<", "<=", ">", ">=", "IS DISTINCT FROM"]


class Expressions(Windows):
    def number(self, depth=2):
        if depth == 0 or self.chance(0.2):
            return self.one(*INTEGERS, *FRACTIONS, *EDGE_NUMBERS * self.may_fail)
        a, b = self.number(depth - 1), self.number(0)
        if not self.may_fail:
            b = self.one("few", "3", "price", "quarters")
        forms = [
            f"({a} {self.one('+', '-', '*')} {b})",
            f"({b} {self.one('+', '-', '*')} {a})",
            f"{self.one('-', 'abs', 'round', 'floor', 'sign')}({a})",
            f"{self.one('coalesce', 'nullif', 'greatest', 'least')}({a}, {b})",
            f"CASE WHEN {self.condition(depth - 1)} THEN {a} ELSE {b} END",
            f"CASE few WHEN 0 THEN {a} WHEN 1 THEN {b} END",
            f"CASE WHEN {b} <> 0 THEN {a} / {b} END",
            f"({a})::{self.one('float8', 'numeric', 'int8')}",
            f"round(({a})::numeric, {self.one(-1, 0, 1, 3)})",
            f"({self.one('whole', 'sparse', 'price')} % {self.one(7, -1, 'positive')})",
            f"extract({self.one('year', 'month', 'dow', 'epoch')} FROM {self.one('day', 'stamp')})",
            "(day - date '2020-03-01')",
            f"length({self.one(*TEXTS)})",
        ]
        risky = [f"({a} / {b})", f"({a})::{self.one(*NUMBER_TYPES)}"]
        return self.one(*forms, *risky * self.may_fail)

    def time(self):
        time = self.one(*TIMES)
        unit = self.one("hour", "day", "week", "month", "quarter", "year")
        return self.one(
            time,
            f"({time})::{self.one('date', 'timestamp', 'timestamptz')}",
            f"date_trunc('{unit}', {time})",
            f"wrangle.period_start({time}, '{self.one(1, 1, 2, 6)} {self.one('day', 'week', 'month')}')",
            f"wrangle.period_start({self.one('stamp', 'stamp::timestamp')}, '{self.one('15 minutes', '1 hour')}')",
            f"({time} {self.one('+', '-')} span)",
            f"({self.one('day', 'edge_day')} {self.one('+', '-')} whole)",
        )

    def condition(self, depth=2):
        compare = self.one(*COMPARISONS)
        forms = [
            f"{self.number(depth)} {compare} {self.number(0)}",
            f"{self.one(*EDGE_NUMBERS)} {compare} {self.one(*EDGE_NUMBERS[:3], *INTEGERS)}",
            f"{self.time()} {compare} {self.time()}",
            f"{self.one(*TEXTS)} {compare} {self.one(*TEXTS)}",
            f"{self.one('letter', 'word')} {compare} 'M'",
            f"{self.one(*TEXTS)} LIKE '%1%'",
            f"{self.column()} IS {self.one('', 'NOT ')}NULL",
            f"{self.number(0)} {self.one('', 'NOT ')}IN (0, 1, {self.one(2, 2.5, 'NULL', 'few')})",
            f"flag IS {self.one('TRUE', 'NOT FALSE', 'UNKNOWN')}",
        ]
        if depth == 0 or self.chance(0.5):
            return f"({self.one(*forms)})"
        a, b = self.condition(depth - 1), self.condition(depth - 1)
        return self.one(f"({a} AND {b})", f"({a} OR {b})", f"(NOT {a})")

    def expression(self):
        return self.one(self.number, self.number, self.time, self.condition)()
