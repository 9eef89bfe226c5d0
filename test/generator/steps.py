"""Random nestings of steps and windows over series, and date filters on them."""

from generator.expressions import Expressions

# Ids that are dense, sparse, dead, new, or seen only on the last day of a month.
ROWS = """
SELECT id, date '2023-10-01' + d AS day, abs(hashint4(id * 1000 + d)) % 9 AS v
FROM generate_series(1, 9) id, generate_series(0, 599) d
WHERE CASE id WHEN 4 THEN d % 97 = 3 WHEN 5 THEN d < 90 WHEN 6 THEN d > 560 WHEN 7 THEN d NOT BETWEEN 20 AND 530
              WHEN 8 THEN extract(day FROM date '2023-10-02' + d) = 1 ELSE hashint4(id + d * 31) % 5 <> 0 END
"""
CREATE_TABLES = f"""
CREATE SCHEMA series;
SET search_path = series;
SET timezone = 'America/Santiago';
CREATE TABLE plain (id int, date date, v int);
INSERT INTO plain {ROWS};
CREATE TABLE keyed (LIKE plain, PRIMARY KEY (id, date));
CREATE TABLE parts (LIKE plain, PRIMARY KEY (id, date)) PARTITION BY RANGE (date);
CREATE TABLE parts_1 PARTITION OF parts FOR VALUES FROM (MINVALUE) TO ('2024-03-01');
CREATE TABLE parts_2 PARTITION OF parts FOR VALUES FROM ('2024-03-01') TO ('2025-01-01');
CREATE TABLE parts_3 PARTITION OF parts DEFAULT;
INSERT INTO keyed TABLE plain;
INSERT INTO parts TABLE plain;
CREATE TABLE stamped AS SELECT 's' || id AS id, date + (v * 3 % 24) * interval '1 hour' AS date, v FROM plain;
CREATE TABLE zoned AS SELECT id, date::timestamptz, v FROM stamped;
CREATE TABLE holes AS SELECT nullif(id, 2) AS id, date, v FROM plain UNION ALL SELECT generate_series(3, 7), NULL, 4;
CREATE TABLE bare_holes AS TABLE holes;
CREATE INDEX ON stamped (id, date DESC);
CREATE INDEX ON zoned (id, date);
CREATE INDEX ON holes (id, date);
CREATE TABLE names AS SELECT generate_series(1, 8) AS id;
ANALYZE plain, keyed, parts, stamped, zoned, holes, bare_holes, names;
"""
TABLES = ["plain", "keyed", "parts", "stamped", "zoned", "holes", "bare_holes"]


class Steps(Expressions):
    def series_call(self):
        n, m = self.random.randint(1, 9), self.random.randint(0, 3)
        span = self.random.choice(["3 days", "36 hours", "1 month", "2 weeks"])
        order = self.random.choice(["date"] * 6 + ["date DESC", "date NULLS FIRST"])
        over = f"PARTITION BY id ORDER BY {order}"
        forward = "OVER (PARTITION BY id ORDER BY date)"
        return self.random.choice(
            [
                f"lag(v, {n}, 0) OVER ({over})",
                f"lead(v, {self.random.choice([n, -n])}) OVER ({over})",
                f"sum(v) OVER ({over} ROWS BETWEEN {n} PRECEDING AND {m} FOLLOWING)",
                f"sum(v) OVER ({over} RANGE '{span}' PRECEDING)",
                f"max(v) OVER ({over} RANGE BETWEEN '1 day' FOLLOWING AND '{span}' FOLLOWING)",
                f"first_value(v) OVER ({over} ROWS {n} PRECEDING)",
                f"sum(v) OVER ({over})",
                f"count(*) OVER ({over} ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)",
                f"sum(v) OVER (PARTITION BY id, date_trunc('month', date) ORDER BY {order})",
                f"count(*) OVER (ORDER BY date RANGE '{span}' PRECEDING)",
                f"lag(v) OVER ({over}) + sum(v) OVER (PARTITION BY date)",
                f"lag(v) OVER (PARTITION BY id, v > 4 ORDER BY {order})",
                f"1000 / (count(*) OVER ({over} ROWS 3 PRECEDING) - (date > '2023-11-15' AND id::text ~ '[13]')::int)",
                f"lag(v, {n}) OVER (ORDER BY date, id)",
                f"wrangle.delta(v, {n}) OVER ({over})",
                f"wrangle.rolling_sum(v, {n}, {m}) OVER ({over})",
                f"wrangle.rolling_max_by(v, date, '{span}') {forward}",
                f"wrangle.fill_forward(nullif(v, 2), {n}) OVER ({over})",
                f"wrangle.fill_backward_by(nullif(v, 2), date, '{span}') {forward}",
                f"(wrangle.prev_period(v, date, 'day', '{self.random.choice(['1 month', '1 year'])}') {forward}).value",
            ]
        )

    def next_level(self, source):
        """SQL for the text of a query with id, date and v, given the same for its source."""
        grain = self.random.choice(["day", "week", "month", "3 days"])
        grid = self.random.choice(
            ["", "", ", stop => '2025-07-01'", ", start => '2023-09-01'"]
        )
        tolerance = self.one("", ", tolerance => interval '3 days'")
        summary = self.one("first(v)", "last(v)", "median(v)", "count_distinct(v)")
        filler = self.one("previous()", "next()", "-1")

        def select(items, rest=""):
            return f"format($q$SELECT {items} FROM (%s) s {rest}$q$, {source})"

        def renamed(column, step):
            return f"format('SELECT id, date, {column} AS v FROM (%s) s', {step})"

        return self.random.choice(
            [select(f"id, date, ({self.series_call()})::int AS v") for _ in range(9)]
            + [
                renamed("delta_v", f"wrangle.delta_kpi({source}, kpis => 'v')"),
                renamed("delta_v", f"wrangle.delta_kpi({source}, kpis => 'v')"),
                renamed(
                    "x",
                    f"wrangle.partition({source}, 'sum(v) AS x', 'id', 'date', 'rows 4 preceding')",
                ),
                f"wrangle.resample({source}, 'sum(v) AS v', grain => '{grain}'{grid})",
                f"wrangle.resample({source}, 'count(*) AS v', grain => '{grain}', empty => false)",
                f"wrangle.fill_gaps({source}, fill => 'v = 0'{grid})",
                renamed(
                    "delta_v",
                    f"wrangle.delta_kpi({source}, kpis => 'v', grain => 'day', back => '1 month')",
                ),
                renamed(
                    "found",
                    f"wrangle.asof_join({source}, format('SELECT id, date, v AS found FROM (%s) s', {source}),"
                    f" direction => '{self.one('backward', 'forward', 'nearest')}', exact => false{tolerance})",
                ),
                f"wrangle.resample({source}, '{summary}::int AS v', grain => '{grain}', fill => 'v = {filler}')",
                f"wrangle.keep({source}, 'v > {self.random.randint(0, 7)}')",
                select(
                    "id, date_trunc('month', date) AS date, sum(v) AS v",
                    "GROUP BY 1, 2",
                ),
                select(
                    "id, (date::timestamptz AT TIME ZONE 'Asia/Tokyo')::date AS date, max(v) AS v",
                    "GROUP BY 1, 2",
                ),
                select("s.*", "JOIN names ON names.id::text = right(s.id::text, 1)"),
            ]
        )

    def date_filter(self):
        def day():
            month = f"date '2023-10-01' + interval '{self.random.choice([self.random.randint(0, 20), 17, 18, 19])} months'"
            return self.random.choice(
                [
                    f"({month})::date + {self.random.choice([-1, 0, 0, 1, 14])}",
                    f"{month} + interval '11 hours'",
                    f"now() + ({month} - now())",
                    f"(SELECT max(date) - {self.random.randint(0, 90)} FROM plain)",
                ]
            )

        start = day()
        return self.random.choice(
            [
                f"date >= {start}",
                f"{start} < date",
                f"date BETWEEN {start} AND {start} + interval '{self.random.randint(0, 45)} days'",
                f"date < {start} - interval '1 year'",
                f"date = {start}",
                f"date_trunc('month', date) = date_trunc('month', {start})",
                f"date::date > {start} AND id::text ~ '[147]'",
                f"date > {start} AND v > 2",
            ]
        )

    def nested_steps(self):
        """SQL for the text of a query with id, date and v."""
        steps = f"'TABLE {self.one(*TABLES)}'"
        for _ in range(self.random.randint(1, 3)):
            steps = self.next_level(steps)
        return steps
