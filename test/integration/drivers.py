"""A read-only role uses wrangle through psycopg, ODBC and JDBC.

Each query must give what its plain-SQL equal gives through the same driver,
in column types that the driver knows.
"""

import contextlib
import subprocess
import tempfile
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import psycopg
import pyodbc
from logins import create_reader

import harness

# Enough for a driver to prepare the statement, and the server to go generic.
RUNS = 12

SETUP = """
CREATE TABLE sales AS
SELECT id, date '2024-01-01' + n AS date, 'note ' || n % 7 AS note,
       ((id * 37 + n * n) % 1000 / 4.0)::numeric(10, 2) AS revenue,
       (id + n * 13) % 50 AS visits, (id * n % 16 / 4.0)::float8 AS score
FROM generate_series(1, 30) AS id, generate_series(0, 119) AS n
WHERE (id + n) % 11 <> 0 ORDER BY md5(id || ':' || n);
ANALYZE sales;

CREATE VIEW plain AS TABLE sales;
SELECT wrangle.create_view('deltas', wrangle.delta_kpi('sales'));
SELECT wrangle.create_view('places',
    wrangle.partition('sales', 'row_number() as place', 'id', 'revenue desc'));
SELECT wrangle.create_view('every_day', wrangle.fill_gaps('sales', fill => 'visits = 0'));
SELECT wrangle.create_view('earlier', wrangle.recipe('sales',
    'derive value: PREV(visits, 1) group: id order: date as: ''earlier'''));
"""
WINDOW = "FROM plain WINDOW w AS (PARTITION BY id ORDER BY date) ORDER BY id, date"


@dataclass
class Case:
    name: str
    types: str
    sql: str
    parameters: tuple
    plain_sql: str


CASES = [
    Case(
        "a delta_kpi view",
        "int4 date numeric int8 float8",
        """SELECT id, date, delta_revenue, delta_visits, delta_score
           FROM deltas WHERE id = ? AND date >= ? ORDER BY date""",
        (7, date(2024, 2, 1)),
        f"""SELECT * FROM (
                SELECT id, date, revenue - lag(revenue) OVER w,
                       visits::int8 - lag(visits) OVER w, score - lag(score) OVER w {WINDOW}
            ) AS deltas WHERE id = 7 AND date >= '2024-02-01' ORDER BY date""",
    ),
    Case(
        "a partition view",
        "int4 int8 numeric",
        "SELECT id, place, revenue FROM places WHERE place <= ? ORDER BY id, place",
        (3,),
        """SELECT * FROM (
               SELECT id, row_number() OVER (PARTITION BY id ORDER BY revenue DESC) AS place,
                      revenue FROM plain
           ) AS places WHERE place <= 3 ORDER BY id, place""",
    ),
    Case(
        "a fill_gaps view",
        "date int4",
        "SELECT date, visits FROM every_day WHERE id = ? ORDER BY date",
        (2,),
        """SELECT date '2024-01-01' + n, coalesce(visits, 0)
           FROM generate_series(0, 118) AS n
           LEFT JOIN plain ON id = 2 AND date = date '2024-01-01' + n
           ORDER BY 1""",
    ),
    Case(
        "a recipe view",
        "int4",
        "SELECT earlier FROM earlier WHERE id > ? ORDER BY id, date",
        (0,),
        f"SELECT lag(visits) OVER w {WINDOW}",
    ),
    Case(
        "the window functions",
        "int4 bool text numeric int8 float8 int8 int4 float8",
        f"""SELECT (wrangle.prev(visits, ?) OVER w).value,
                   (wrangle.next(visits, k => ?) OVER w).missing,
                   wrangle.prev_value(note, ?) OVER w,
                   wrangle.delta(revenue, ?) OVER w,
                   wrangle.rolling_sum(visits, ?, ?) OVER w,
                   wrangle.rolling_max_by(score, date, CAST(? AS interval)) OVER w,
                   wrangle.delta_period(visits, date, ?) OVER w,
                   wrangle.fill_forward(visits, max_rows => ?) OVER w,
                   wrangle.rolling_quantile(score, ?, ?) OVER w {WINDOW}""",
        (2, 1, 3, 1, 6, 1, "7 days", "day", 2, 1.0, 4),
        f"""SELECT lag(visits, 2) OVER w,
                   lead(visits IS NULL) OVER w,
                   lag(note, 3) OVER w,
                   revenue - lag(revenue) OVER w,
                   sum(visits) OVER (w ROWS BETWEEN 6 PRECEDING AND 1 FOLLOWING),
                   max(score) OVER (w RANGE '6 days' PRECEDING),
                   CASE date - lag(date) OVER w WHEN 1 THEN visits::int8 - lag(visits) OVER w END,
                   visits,
                   max(score) OVER (w ROWS 4 PRECEDING) {WINDOW}""",
    ),
]


class DriverError(Exception):
    """The argument starts with the SQLSTATE."""


# Each driver's run() returns (types, rows) for each run of one statement.
# type_names has its names for PostgreSQL's types.


class Psycopg:
    name = "psycopg"
    type_names = {}

    def __init__(self, login):
        self.login = login

    def run(self, sql, parameters=(), runs=1):
        results = []
        try:
            with psycopg.connect(**vars(self.login)) as connection:
                known = connection.adapters.types
                for run in range(runs):
                    cursor = connection.execute(
                        sql.replace("?", "%s"), parameters, binary=run % 2 == 1
                    )
                    types = [known[c.type_code].name for c in cursor.description]
                    results.append((types, cursor.fetchall()))
        except psycopg.Error as error:
            raise DriverError(f"{error.sqlstate} {error}") from error
        return results


class Odbc:
    name = "ODBC"
    type_names = {"int4": "int", "int8": "int", "float8": "float"}
    type_names |= {"numeric": "Decimal", "text": "str"}

    def __init__(self, login):
        self.address = (
            f"Driver={{PostgreSQL Unicode}};Server={login.host};Port={login.port};"
            f"Database={login.dbname};Uid={login.user};Pwd={login.password};BoolsAsChar=0"
        )

    def run(self, sql, parameters=(), runs=1):
        results = []
        try:
            with contextlib.closing(pyodbc.connect(self.address)) as connection:
                cursor = connection.cursor()
                for _ in range(runs):
                    cursor.execute(sql, *parameters)
                    types = [column[1].__name__ for column in cursor.description]
                    results.append((types, [tuple(row) for row in cursor]))
        except pyodbc.Error as error:
            raise DriverError(" ".join(error.args)) from error
        return results


class Jdbc:
    name = "JDBC"
    type_names = {"int4": "INTEGER", "int8": "BIGINT", "float8": "DOUBLE"}
    type_names |= {"numeric": "NUMERIC", "text": "VARCHAR"}
    type_names |= {"date": "DATE", "bool": "BIT"}

    def __init__(self, login, classes):
        self.login = login
        self.class_path = f"{classes}:/usr/share/java/postgresql.jar"
        source = Path(__file__).with_name("Query.java")
        subprocess.run(["javac", "-d", classes, source], check=True)

    def run(self, sql, parameters=(), runs=1):
        typed = [f"{type(value).__name__}:{value}" for value in parameters]
        java = subprocess.run(
            ["java", "-cp", self.class_path, "Query", str(runs), sql, *typed],
            env=self.login.environment(),
            capture_output=True,
            text=True,
        )
        if java.returncode != 0:
            raise DriverError(java.stderr)
        tables = [
            [line.split("\t") for line in output.splitlines()]
            for output in java.stdout.split("\n--\n")[:-1]
        ]
        return [(types, rows) for types, *rows in tables]


def check_case(driver, case):
    name = f"{driver.name}: {case.name}"
    [(_, expected)] = driver.run(case.plain_sql)
    results = driver.run(case.sql, case.parameters, RUNS)
    wrong = [
        f"run {run}: {row} is not {expected_row}"
        for run, (_, rows) in enumerate(results)
        for row, expected_row in zip(rows, expected, strict=True)
        if row != expected_row
    ]
    harness.check(
        f"{name}, with bound parameters",
        bool(expected) and len(results) == RUNS and not wrong,
        "\n".join(wrong[:5]),
    )
    harness.check_equal(
        f"{name}, in ordinary types",
        {" ".join(types) for types, _ in results},
        {" ".join(driver.type_names.get(t, t) for t in case.types.split())},
    )


def check_step_call(driver):
    [(_, lines)] = driver.run(
        "SELECT wrangle.delta_kpi(?, kpis => ?, digits => ?)", ("plain", "visits", 2)
    )
    query = "\n".join(line for [line] in lines)
    harness.check_equal(
        f"{driver.name}: calls a step, then runs its SELECT",
        driver.run(f"SELECT id, date, delta_visits FROM (\n{query}) AS step"),
        driver.run("SELECT id, date, delta_visits FROM deltas ORDER BY id, date"),
    )


def check_error(driver, name, sqlstate, sql, parameters=()):
    try:
        driver.run(sql, parameters)
        message = "no error"
    except DriverError as error:
        message = str(error)
    harness.check(f"{driver.name}: {name}", message.startswith(sqlstate), message)


def check_driver(driver):
    for case in CASES:
        check_case(driver, case)
    check_step_call(driver)
    check_error(driver, "the role cannot read the table", "42501", "TABLE sales")
    check_error(
        driver,
        "a bad parameter gets its SQLSTATE",
        "22023",
        f"SELECT wrangle.prev_value(visits, ?) OVER w {WINDOW}",
        (0,),
    )


with harness.database() as db, tempfile.TemporaryDirectory() as classes:
    db.run(SETUP)
    reader = create_reader(db, "plain, deltas, places, every_day, earlier")
    for driver in Psycopg(reader), Odbc(reader), Jdbc(reader, classes):
        check_driver(driver)
harness.finish()
