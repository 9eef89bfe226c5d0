"""The tables and queries of the Citus test."""

# Schemas "spread" and "whole" hold the same rows. Scores are quarters, so that
# their sums do not depend on the order of adding.
SETUP = """
CREATE SCHEMA whole;
CREATE TABLE whole.kpi AS
SELECT id, date '2024-01-01' + n AS date, 'region ' || id % 5 AS region,
       ((id * 37 + n * n) % 1000 / 4.0)::numeric(10, 2) AS revenue,
       nullif((id + n * 13) % 20, 0) AS visits, (id * n % 16 / 4.0)::float8 AS score,
       to_char(date '2024-01-01' + n, 'YYYY-MM-DD') AS day_text, (n * id)::text AS number_text,
       timestamptz '2024-01-01 22:30+00' + n * interval '24 hours' AS at
FROM generate_series(1, 100) AS id, generate_series(0, 99) AS n
WHERE (id + n) % 11 <> 0 ORDER BY md5(id || ':' || n);
ALTER TABLE whole.kpi ADD PRIMARY KEY (id, date);
CREATE TABLE whole.keyless AS SELECT id, date, region, visits FROM whole.kpi;
CREATE TABLE whole.regions AS SELECT DISTINCT region, right(region, 1)::int AS rate FROM whole.kpi;

SET citus.shard_count = 4;
CREATE SCHEMA spread;
CREATE TABLE spread.kpi (LIKE whole.kpi INCLUDING ALL);
CREATE TABLE spread.keyless (LIKE whole.keyless);
CREATE TABLE spread.regions (LIKE whole.regions);
SELECT create_distributed_table('spread.kpi', 'id');
SELECT create_distributed_table('spread.keyless', 'id');
SELECT create_reference_table('spread.regions');
INSERT INTO spread.kpi TABLE whole.kpi;
INSERT INTO spread.keyless TABLE whole.keyless;
INSERT INTO spread.regions TABLE whole.regions;
ANALYZE;
"""

WORKERS = {"workers: WrangleWindow"}
COORDINATOR = {"coordinator: WrangleWindow"}

FUNCTIONS = """
SELECT id, date, wrangle.prev(visits, 2) OVER w, (wrangle.next(region) OVER w).value,
       wrangle.delta(revenue) OVER w, wrangle.pct_change(visits, k => 3) OVER w,
       wrangle.fill_forward(visits, max_rows => 1) OVER w, wrangle.ewma(score, 0.5) OVER w,
       wrangle.rolling_median(revenue, 6) OVER w, wrangle.streak(visits) OVER w,
       wrangle.rolling_list(visits, 2, min_periods => 2) OVER w
FROM kpi WINDOW w AS ({})
"""
BY_TIME = """
SELECT id, date, wrangle.delta_period(revenue, date, 'day') OVER w,
       wrangle.rolling_sum_by(score, at, '7 days') OVER w,
       wrangle.interpolate(visits, date) OVER w,
       wrangle.session_id(at, max_gap => '1 day') OVER w
FROM kpi WINDOW w AS (PARTITION BY id ORDER BY date)
"""

# A name, a query, and the window nodes of its plan.
QUERIES = [
    ("functions by id", FUNCTIONS.format("PARTITION BY id ORDER BY date"), WORKERS),
    ("functions of time by id", BY_TIME, WORKERS),
    (
        "functions by region and id",
        FUNCTIONS.format("PARTITION BY region, id ORDER BY date"),
        WORKERS,
    ),
    (
        "functions by region",
        FUNCTIONS.format("PARTITION BY region ORDER BY date, id"),
        COORDINATOR,
    ),
    ("functions over all rows", FUNCTIONS.format("ORDER BY date, id"), COORDINATOR),
    (
        "a function of groups",
        """SELECT id, wrangle.delta(sum(revenue)) OVER (PARTITION BY id ORDER BY date_trunc('month', at))
           FROM kpi GROUP BY id, date_trunc('month', at)""",
        WORKERS,
    ),
    (
        "a join to a reference table",
        """SELECT id, date, wrangle.delta(revenue * rate) OVER (PARTITION BY id ORDER BY date)
           FROM kpi JOIN regions USING (region)""",
        WORKERS,
    ),
]

RANKS = "'row_number() as n, ntile(3) as third, sum(score) as total, prev(revenue) as before'"
MONTHLY = "SELECT region, date_trunc(''month'', at) AS month, sum(revenue) AS revenue FROM kpi GROUP BY 1, 2"

# The same for the steps. Core's functions get the engine only by the marker.
STEPS = [
    ("delta_kpi", "wrangle.delta_kpi('kpi', pct => true, digits => 2)", WORKERS),
    (
        "delta_kpi by grain",
        "wrangle.delta_kpi('kpi', date => 'at', grain => 'day', time_zone => 'Europe/Berlin')",
        WORKERS,
    ),
    (
        "delta_kpi of text",
        "wrangle.delta_kpi('kpi', date => 'day_text', kpis => 'number_text')",
        WORKERS,
    ),
    (
        "delta_kpi by region",
        f"wrangle.delta_kpi('{MONTHLY}', 'region', 'month')",
        COORDINATOR,
    ),
    (
        "partition with the primary key for ties",
        f"wrangle.partition('kpi', {RANKS}, 'id', 'visits')",
        WORKERS,
    ),
    (
        "partition by region",
        f"wrangle.partition('kpi', {RANKS}, 'region', 'visits')",
        COORDINATOR,
    ),
    (
        "partition with given ties",
        "wrangle.partition('keyless', 'row_number() as n', 'region', 'visits', ties => 'date, id')",
        {"coordinator: WindowAgg"},
    ),
    (
        "partition with no key",
        "wrangle.partition('keyless', 'rank() as place', 'id', 'visits')",
        WORKERS,
    ),
    (
        "keep of partition",
        "wrangle.keep(wrangle.partition('kpi', 'row_number() as n', 'id', 'visits desc'), 'n <= 3')",
        WORKERS,
    ),
    ("order_by", "wrangle.order_by('kpi', 'visits desc, region')", set()),
    (
        "fill_gaps",
        "wrangle.fill_gaps('kpi', start => '2023-12-30', fill => 'visits = 0')",
        WORKERS,
    ),
    (
        "fill_gaps by region",
        f"wrangle.fill_gaps('{MONTHLY}', 'region', 'month', 'month', stop => '2024-06-01')",
        COORDINATOR,
    ),
    (
        "fill_gaps of one series",
        "wrangle.fill_gaps('SELECT date, sum(visits) FROM kpi GROUP BY 1', NULL, start => '2023-12-30', stop => '2024-05-01')",
        COORDINATOR,
    ),
    (
        "delta_kpi of fill_gaps",
        "wrangle.delta_kpi(wrangle.fill_gaps('kpi', fill => 'visits = 0'), kpis => 'visits')",
        WORKERS,
    ),
    (
        "resample",
        "wrangle.resample('kpi', 'first(revenue), last(revenue), sum(visits) / count(*) as mean, time_avg(score), increase(visits)',"
        " date => 'at', grain => '18 hours', fill => 'last = previous(), first = linear()', time_zone => 'Europe/Berlin')",
        WORKERS,
    ),
    (
        "resample of text, without empty periods",
        "wrangle.delta_kpi(wrangle.resample('kpi', 'sum(number_text), time_avg(visits)', date => 'day_text', grain => '2 weeks',"
        " origin => 'sunday', start => '2024-02-01', empty => false), date => 'day_text')",
        WORKERS,
    ),
    (
        "resample by region",
        "wrangle.resample('kpi', 'first(revenue), time_avg(visits), count(*)', 'region', grain => 'month')",
        COORDINATOR,
    ),
    (
        "delta_kpi with back",
        "wrangle.delta_kpi('kpi', date => 'at', grain => 'day', back => '1 month', origin => '06:00', time_zone => 'Asia/Tokyo')",
        WORKERS,
    ),
    (
        "fill_gaps from the neighbours",
        "wrangle.fill_gaps('kpi', fill => $$visits = previous('2 days'), score = linear(), region = next()$$)",
        WORKERS,
    ),
    (
        "partition with expressions",
        "wrangle.partition('kpi', 'visits / sum(visits) as share, avg(revenue) over (rows 6 preceding) as week', 'id', 'date')",
        WORKERS,
    ),
    (
        "asof_join",
        "wrangle.asof_join('keyless', 'kpi', columns => 'revenue, date as before', exact => false, tolerance => '1 day')",
        WORKERS,
    ),
    (
        "asof_join with no tie-break",
        "wrangle.asof_join('kpi', 'keyless', date => 'at = date', columns => 'visits as nearest', direction => 'nearest')",
        WORKERS,
    ),
    (
        "asof_join by region",
        "wrangle.asof_join('keyless', 'kpi', 'region', columns => 'revenue', direction => 'forward')",
        COORDINATOR,
    ),
    (
        "recipe",
        "wrangle.recipe('kpi', E'window value: PREV(visits, 1) group: id order: date\\nderive value: ISMISSING(window) as: ''blank''')",
        WORKERS,
    ),
    (
        "recipe with cells and a sort",
        "wrangle.recipe('kpi', E'window value: NEXT(visits, 2), SUM(revenue) group: id order: date\\nsort order: -score', cells => true)",
        WORKERS,
    ),
    (
        "recipe by region",
        "wrangle.recipe('kpi', 'derive value: ROLLINGSUM(visits, 3, 0) group: region order: date as: ''recent''')",
        COORDINATOR,
    ),
]
