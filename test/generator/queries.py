"""Random queries, each with one right answer, and the settings to run them under."""

import dataclasses

from generator import tables
from generator.steps import Steps
from generator.windows import define

# Their equal values print alike, and they are short.
PLAIN_COLUMNS = sorted(set(tables.COLUMNS) - tables.AMBIGUOUS - {"essay"})


@dataclasses.dataclass
class Case:
    shape: str
    settings: str
    query: str
    steps: str  # SQL for the text that takes the place of STEPS in the query
    parameters: str
    fetches: int  # rows to take through a cursor, or 0 for a query with one row
    may_fail: bool


def digest(query):
    return f"SELECT sum(hashtextextended(s::text, 0)) FROM ({query}) s"


def ordered_digest(query):
    return f"SELECT md5(string_agg(s::text, ',')) FROM ({query}) s"


class Queries(Steps):
    def source(self, *likely):
        if self.follows_index:
            return tables.ORDERED_SOURCE
        source = self.one(*tables.SOURCES, *likely * len(tables.SOURCES))
        if self.chance(0.15):
            return f"(SELECT * FROM {source} t WHERE {self.condition()})"
        return source

    def select(self, windows, columns="", source=None):
        calls = [call for window in windows for call in window.calls]
        if columns.startswith("DISTINCT"):  # Equal values may print differently.
            calls = [f'({call})::text COLLATE "C"' for call in calls]
        outputs = ", ".join(f"{call} AS c{i}" for i, call in enumerate(calls))
        definitions = ", ".join(f"{w.name} AS {w.definition}" for w in windows)
        columns = columns or f"id, {self.column({'essay'})} AS carried"
        return (
            f"SELECT {columns}, {outputs} FROM {source or self.source()} t "
            f"WINDOW {definitions}"
        )

    def window_query(self):
        windows = self.windows()
        query = self.select(windows, self.one("", "", "", "DISTINCT few"))
        if "DISTINCT few" in query or self.chance(0.6):
            return digest(query)
        keys = [key for key in self.one(*windows).keys if key != "1 + 1"]
        return ordered_digest(f"{query} ORDER BY {', '.join([*keys, 'id'])}")

    def rank_filter(self):
        k = self.one(0, 1, 1, 2, 3, 20, "$1", "$2", "(SELECT 2)")
        return self.one(
            f"place {self.one('<', '<=', '=')} {k}",
            f"{k} >= place",
            f"place BETWEEN 2 AND {k}",
            f"place IN (1, {k})",
            f"place <= {k} AND id % 2 = 0",
            f"place > {k}",
        )

    def first_rows_query(self):
        function = self.one("row_number", "rank", "dense_rank")
        total = function == "row_number" or self.chance(0.3)
        window = define(self.partition(), self.order(total))
        others = "".join(
            f", {self.call('w', total)}" for _ in range(self.one(0, 0, 0, 1, 2))
        )
        columns = self.one("id", f"id, {self.column()} AS carried", "t.*")
        ranked = (
            f"SELECT {columns}, {function}() OVER w AS place{others} "
            f"FROM {self.source()} t WINDOW w AS {window}"
        )
        return digest(f"SELECT * FROM ({ranked}) r WHERE {self.rank_filter()}")

    def tied_first_rows_query(self):
        """Which of the tied rows come first is open, but not their keys."""
        group, key = self.random.sample(PLAIN_COLUMNS, 2)
        window = define([group], [key + self.direction()])
        return digest(
            f"SELECT * FROM (SELECT {group}, {key}, row_number() OVER {window} AS place "
            f"FROM {self.source()} t) r WHERE place <= {self.one(1, 3)}"
        )

    def distinct_on_query(self):
        keys = ", ".join(self.key() for _ in range(self.one(1, 1, 2)))
        columns = self.one("id", "*", "id, rank() OVER (ORDER BY whole)")
        return ordered_digest(
            f"SELECT DISTINCT ON ({keys}) {columns} FROM {self.source()} t "
            f"ORDER BY {keys}{self.direction()}, {', '.join(self.order(True))}"
        )

    def grouped_query(self):
        first, second = self.random.sample(PLAIN_COLUMNS, 2)
        grouping = self.one("{}, {}", "{}, {}", "ROLLUP ({}, {})").format(first, second)
        return digest(
            f"SELECT {first}, {second}, {self.group_aggregate()}, sum(count(*)) OVER w, "
            f"rank() OVER (ORDER BY sum(whole) DESC), wrangle.delta(sum(price)) OVER w "
            f"FROM {self.source()} t GROUP BY {grouping} "
            f"{self.one('', '', 'HAVING count(*) > 1')} WINDOW w AS "
            f"(PARTITION BY {first} ORDER BY {second}, grouping({first}, {second}))"
        )

    def group_aggregate(self):
        aggregate = self.aggregate(False)
        return "count(*)" if aggregate.startswith("ROUNDED") else aggregate

    def plain_grouped_query(self):
        keys = [
            self.one(
                *PLAIN_COLUMNS, "few", "id", "essay", self.time(), self.condition()
            )
            for _ in range(self.one(0, 1, 1, 2, 3))
        ]
        source = f"FROM {self.source('overrated')} t"
        if keys and self.chance(0.2):
            return digest(f"SELECT DISTINCT {', '.join(keys)} {source}")
        calls = [self.group_aggregate() for _ in range(self.one(1, 2, 5))]
        calls.append(f"count({self.one('', '', 'DISTINCT ')}{self.expression()})")
        places = ", ".join(str(i + 1) for i in range(len(keys))) or "()"
        having = self.one("", "", "HAVING count(*) > 1", "HAVING sum(whole) > $1")
        query = f"SELECT {', '.join(keys + calls)} {source} GROUP BY {places} {having}"
        if keys and self.chance(0.3):
            return ordered_digest(f"{query} ORDER BY {places}{self.direction()}")
        return digest(query)

    def totals_query(self):
        windows = (define(self.partition(), []) for _ in range(self.one(1, 1, 2)))
        calls = ", ".join(f"{self.group_aggregate()} OVER {w}" for w in windows)
        return digest(
            f"SELECT id, {self.column()}, {calls} FROM {self.source('overrated')} t"
        )

    def computed_query(self):
        """Expressions below an engine node, in it, and in its filter."""
        below = ", ".join(f"{self.expression()} AS e{i}" for i in range(3))
        rows = (
            f"SELECT *, lag(e0) OVER (ORDER BY id), {self.expression()} AS above "
            f"FROM (SELECT *, {below} FROM {self.source()} t) t"
        )
        return digest(
            f"SELECT id, lag, e1, e2, above FROM ({rows}) r WHERE {self.condition()}"
        )

    def union_query(self):
        """Core flattens the branches, whose columns are then numbered apart."""
        first, second = (
            f'SELECT 1 AS k, c0::text COLLATE "C" AS c, id FROM ({self.select(self.windows())}) r'
            for _ in range(2)
        )
        rows = (
            f"{first} {self.one('UNION ALL', 'UNION ALL', 'UNION', 'EXCEPT')} {second}"
        )
        return digest(
            self.one(
                f"SELECT id, count(c), max(c) FROM ({rows}) u GROUP BY id",
                f"SELECT *, rank() OVER (ORDER BY id) FROM ({rows}) u",
                f"WITH u AS ({rows}) SELECT * FROM u JOIN u v USING (id)",
            )
        )

    def nested_query(self):
        """Windows or a grouping over windows, often in the same order."""
        partition = self.partition()
        inner = self.select([self.window("v", partition)], "t.*")
        if self.chance(0.6):
            outer = self.window("w", self.one(partition, partition, self.partition()))
            return digest(self.select([outer], "id, t.c0 AS inner_call", f"({inner})"))
        keys = ", ".join(self.random.sample(PLAIN_COLUMNS, self.one(1, 2)))
        return digest(
            self.one(
                f"SELECT {keys}, count(c0), {self.group_aggregate()} "
                f"FROM ({inner}) t GROUP BY {keys}",
                f"SELECT DISTINCT {keys}, c0 IS NULL FROM ({inner}) t",
                f"SELECT count(c0), {self.group_aggregate()} FROM ({inner}) t",
            )
        )

    def sorted_rows(self):
        third = self.one("1", "whole + 1", "rank() OVER (PARTITION BY few ORDER BY id)")
        return (
            f"SELECT id, {self.column()}, {third} FROM {self.source()} t "
            f"ORDER BY {', '.join(self.order(True))}"
        )

    def sort_query(self):
        limit = self.one("", "", "OFFSET 7", "LIMIT 2000", "LIMIT $1")
        return ordered_digest(f"{self.sorted_rows()} {limit}")

    def streamed_rows(self):
        """Rows that come in the order of id, so that core can stop at any."""
        window = self.window("w", [])
        frame = self.one("", self.frame("ROWS", ["0", "1", "3"]))
        window.definition = define([], ["id"], frame)
        source = self.source()
        if self.may_fail and self.chance(0.3):
            source = f"(SELECT * FROM indexed WHERE {self.failing()} < 200)"
        return self.select([window], source=source)

    def early_stop_query(self):
        rows = self.streamed_rows()
        count = self.one(1, 3, self.rows // 2)
        return self.one(
            digest(f"{rows} ORDER BY id LIMIT {count}"),
            digest(f"SELECT * FROM ({rows}) r ORDER BY id LIMIT $1"),
            f"SELECT EXISTS (SELECT FROM ({rows}) r WHERE c0 IS NOT NULL)",
            digest(
                f"SELECT * FROM (SELECT r.*, row_number() OVER (ORDER BY id) AS place "
                f"FROM ({rows}) r) q WHERE place <= {count}"
            ),
        )

    def cursor_query(self):
        return self.one(self.sorted_rows(), f"{self.streamed_rows()} ORDER BY id")

    def rescan_query(self):
        source = self.one(self.source(), "(SELECT * FROM plain WHERE few <> g)")
        rows = self.select(self.windows(), source=source)
        return digest(
            f"SELECT * FROM generate_series(0, 2) g LEFT JOIN LATERAL ({rows}) r "
            f"ON {self.one('true', 'r.id > g')}"
        )

    def steps_query(self):
        return digest("SELECT id, date, v FROM (STEPS) v")

    def date_filter_query(self):
        return digest(f"SELECT id, date, v FROM (STEPS) v WHERE {self.date_filter()}")

    def settings(self, schema):
        workers = self.one(1, 2) * self.chance(0.3)

        # A parallel plan can also run in the leader alone, which starts sooner.
        started = 8 * self.chance(0.4 if self.rows > 100 else 0.02)
        settings = {
            "search_path": f"{schema}, public",
            "work_mem": self.one("'64kB'", "'64kB'", "'256kB'", "'4MB'", "'64MB'"),
            "max_parallel_workers_per_gather": workers,
            "max_parallel_workers": started,
            "parallel_tuple_cost": self.one(0, 0.1),
            "parallel_leader_participation": self.one("on", "on", "off"),
            "enable_material": self.one("on", "off"),
            "enable_hashagg": self.one("on", "off"),
            "TimeZone": self.one("UTC", "'America/Santiago'", "'Europe/Berlin'"),
            "plan_cache_mode": self.one("force_custom_plan", "force_generic_plan"),
        }
        return " ".join(f"SET {name} = {value};" for name, value in settings.items())

    def case(self, size_weights, steps_weight):
        shapes = {
            self.window_query: 10,
            self.first_rows_query: 3,
            self.tied_first_rows_query: 0.5,
            self.distinct_on_query: 1,
            self.grouped_query: 1,
            self.plain_grouped_query: 5,
            self.totals_query: 2,
            self.computed_query: 3,
            self.union_query: 1,
            self.nested_query: 3,
            self.sort_query: 1,
            self.early_stop_query: 3,
            self.cursor_query: 1,
            self.rescan_query: 1,
            self.steps_query: 0.25 * steps_weight,
            self.date_filter_query: steps_weight,
        }
        (shape,) = self.random.choices(list(shapes), list(shapes.values()))
        (schema,) = self.random.choices(list(tables.SIZES), size_weights)
        self.rows = tables.SIZES[schema]
        self.follows_index = self.chance(0.12)
        stops = shape in (self.early_stop_query, self.cursor_query)
        self.may_fail = self.chance(0.6 if stops else 0.1)
        has_steps = shape in (self.steps_query, self.date_filter_query)
        if has_steps:  # A step refuses a blank or repeated date.
            schema, self.rows, self.may_fail = "series", 3000, True
        return Case(
            shape.__name__.removesuffix("_query").replace("_", " "),
            self.settings(schema),
            shape(),
            self.nested_steps() if has_steps else "",
            f"{self.one(1, 2, 5)}, {self.one(0, 1, 3)}",
            self.one(1, 5, self.rows) if shape == self.cursor_query else 0,
            self.may_fail,
        )
