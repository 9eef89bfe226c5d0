"""Random windows, and calls over them.

Each call has one right result: one that depends on the order of ties gets a
window with a total order.
"""

import dataclasses
import random

from generator import tables

# A key that a RANGE frame can measure, and offsets for it
MEASURES = {
    "whole": ["0", "3", "200"],
    "small": ["1", "5"],
    "extreme": ["1", "9223372036854775807"],
    "price": ["0.5", "20"],
    "quarters": ["0.25", "100"],
    "special": ["1", "'Infinity'"],
    "day": ["'3 days'", "'1 month'"],
    "stamp": ["'20 days'", "'1 year'"],
    "clock": ["'7 min'", "'3 hours'"],
}
EXACT_NUMBERS = ["small", "whole", "price", "scaled", "sparse"]
SPREADS = ["var_pop", "var_samp", "stddev_pop", "stddev_samp"]
PAIRED = ["covar_pop", "covar_samp", "regr_sxx", "regr_avgy", "regr_count"]


@dataclasses.dataclass
class Window:
    name: str
    definition: str
    calls: list[str]
    keys: list[str]  # of its sort


class Windows:
    """$1 is a small positive int, and $2 a bigint from 0 to 3."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.rows = 0
        self.follows_index = False
        self.may_fail = False

    def one(self, *options):
        return self.random.choice(options)

    def chance(self, share):
        return self.random.random() < share

    def column(self, exclude=()):
        return self.one(*(name for name in tables.COLUMNS if name not in exclude))

    def key(self):
        if self.chance(0.1):
            return self.one(*tables.KEY_EXPRESSIONS)
        return self.one("few", self.column(), self.column(), self.column())

    def direction(self):
        return self.one("", " DESC") + self.one("", " NULLS FIRST", " NULLS LAST")

    def order(self, total):
        if self.follows_index:
            return ["id"] * total
        keys = [self.key() + self.direction() for _ in range(self.one(0, 1, 1, 2, 3))]
        return keys + [self.one("id", "id DESC")] * total

    def partition(self):
        if self.follows_index:
            return ["few"]
        return [self.key() for _ in range(self.one(0, 1, 1, 1, 2))]

    def failing(self):
        """An int that raises an error in one row."""
        return f"100 / (id - {self.random.randint(1, self.rows)})"

    def integer(self):
        if self.may_fail and self.chance(0.5):
            return self.failing()
        return self.one("whole", "whole", "whole * 2", "few + id", "small::int")

    def frame(self, mode, offsets):
        bounds = [
            "UNBOUNDED PRECEDING",
            "{} PRECEDING",
            "CURRENT ROW",
            "{} FOLLOWING",
            "UNBOUNDED FOLLOWING",
        ]
        first = self.random.randrange(4)
        last = self.random.randint(max(first, 1), 4)
        start, end = (bounds[i].format(self.one(*offsets)) for i in (first, last))
        excluded = self.one("CURRENT ROW", "GROUP", "TIES")
        exclusion = f" EXCLUDE {excluded}" * self.chance(0.2)

        # Core can take seconds over such a frame on a large table.
        is_quadratic = (first > 0 and last == 4) or (first == 0 and exclusion)
        if is_quadratic and self.rows > 1000 and self.chance(0.95):
            return self.frame(mode, offsets)
        return f"{mode} BETWEEN {start} AND {end}{exclusion}"

    def order_and_frame(self):
        """Also tells whether the order is total."""
        counts = ["0", "1", "2", "7", "40", "$2", "(SELECT 2)"]
        kind = self.one("default", "default", "rows", "rows", "groups", "range")
        if kind == "range" and not self.follows_index:
            key = self.one(*MEASURES)
            return [key + self.direction()], self.frame("RANGE", MEASURES[key]), False
        total = kind == "rows" or self.chance(0.5)
        order = self.order(total)
        if kind == "rows" or (kind == "groups" and order):
            return order, self.frame(kind.upper(), counts), total
        whole = "RANGE BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING"
        return order, self.one("", "", whole), total

    def timed_row(self):
        return f"({self.one('day', 'few', 'special', 'code')}, {self.column()}, id)"

    def aggregate(self, total):
        ambiguous = set() if total else tables.AMBIGUOUS
        extreme = self.column(tables.WITHOUT_MIN | ambiguous | {"essay"})
        calls = [
            f"count({self.one('*', self.column(), self.integer())})",
            f"sum({self.one(*tables.SUMMABLE, self.integer())})",
            f"{self.one('sum', 'avg')}({self.one(*tables.SUMMABLE)})",
            f"{self.one('min', 'max')}({extreme})",
            f"{self.one('min', 'max', 'own_sum', 'own_max')}({self.integer()})",
            f"{self.one('bool_and', 'bool_or', 'every')}(flag)",
            f"{self.one('bit_and', 'bit_or', 'bit_xor')}({self.integer()})",
            f"{self.one(*SPREADS)}({self.one(*EXACT_NUMBERS)})",
            f"ROUNDED {self.one(*SPREADS)}(quarters)",
            f"ROUNDED {self.one(*PAIRED)}(quarters, single)",
            f"wrangle.{self.one('first', 'last')}({self.column()}, {self.one('id', '-id', self.timed_row(), self.timed_row())})",
            self.one(
                f"wrangle.median({self.one('small', 'whole', 'quarters')})",
                f"wrangle.quantile(quarters, {self.one(0, 0.25, 1)})",
                f"wrangle.mode({self.one('few', 'small', 'day', 'code')})",
                f"wrangle.count_distinct({self.column({'essay'})})",
                "ROUNDED wrangle.time_avg(quarters, date '2020-01-01' + id)",
            ),
        ]
        if total and self.rows < 100:
            calls += [
                f"string_agg({self.one('code', 'label || id')}, ',')",
                f"{self.one('array_agg', 'jsonb_agg')}({self.one('day', 'price')})",
            ]
        condition = self.one("flag", "whole > 500", f"{self.integer()} > 0")
        return self.one(*calls) + f" FILTER (WHERE {condition})" * self.chance(0.25)

    def ordered_call(self):
        value = self.one(self.column(), self.column(), self.integer(), "code || id")
        k = self.one(1, 1, 2, 30, 1500)
        offset = self.one(k, -k, 0, "$1", "few", "small")
        number = self.one("whole", "price", "quarters", "ratio", self.integer())
        return self.one(
            "row_number()",
            f"ntile({self.one(1, 4, 100, '$1', 'few + 1')})",
            f"{self.one('lag', 'lead')}({value})",
            f"{self.one('lag', 'lead')}({value}, {offset})",
            f"lead(whole, {offset}, {self.one('7', self.integer())})",
            f"{self.one('first_value', 'last_value')}({value})",
            f"nth_value({value}, {self.one(k, '$1', 'few + 1')})",
            f"wrangle.prev({value}, {self.one(k, '$1')})",
            f"(wrangle.next({value}, {k}) OVER WINDOW).value",
            f"wrangle.delta({number}, {k})",
            f"wrangle.pct_change({number})",
            f"wrangle.{self.one('fill_backward', 'streak')}({value})",
            f"wrangle.rolling_median({number}, {k}, {self.one(0, 3, -1)})",
            f"wrangle.rolling_sum({number}, {self.one(k, -1)}, {self.one(0, 3, -1)})",
        )

    def call(self, window, total):
        kind = self.random.random()
        if kind < 0.01:
            call = "sum(volatile(whole))"
        elif kind < 0.45:
            call = self.aggregate(total)
        elif kind < 0.55 or not total:
            call = self.one("rank()", "dense_rank()", "percent_rank()", "cume_dist()")
        else:
            call = self.ordered_call()
        call = call if "OVER" in call else f"{call} OVER WINDOW"
        call = call.replace("WINDOW", window)

        # Quarters have spreads with small denominators, which keep clear of this cut.
        if call.startswith("ROUNDED "):
            return f"floor({call.removeprefix('ROUNDED ')} * 9.87654321 + pi())"
        return call

    def window(self, name, partition):
        order, frame, total = self.order_and_frame()
        calls = [self.call(name, total) for _ in range(self.one(1, 1, 2, 4))]
        return Window(name, define(partition, order, frame), calls, partition + order)

    def windows(self):
        shared = self.partition()
        return [
            self.window(f"w{i}", self.one(shared, shared[::-1], self.partition()))
            for i in range(self.one(1, 1, 1, 2, 3))
        ]


def define(partition, order, frame=""):
    clauses = [
        "PARTITION BY " + ", ".join(partition) if partition else "",
        "ORDER BY " + ", ".join(order) if order else "",
        frame,
    ]
    return f"({' '.join(clauses)})"
