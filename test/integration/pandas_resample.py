"""resample agrees with pandas where the two mean the same, and the manual's
example of reading a step into pandas runs.
"""

import os
import random
import re

import pandas
import psycopg

import harness

# pandas counts short periods in elapsed time from the first day on, so only
# those that divide an hour are the same across a clock change.
CASES = [
    ("15 minutes", None, "Europe/Berlin", {"rule": "15min"}),
    ("hour", None, "Asia/Kolkata", {"rule": "h"}),
    ("8 hours", "06:00", "UTC", {"rule": "8h", "offset": "6h"}),
    ("7 hours", "2024-01-01", "UTC", {"rule": "7h", "origin": "2024-01-01 00:00Z"}),
    ("day", None, "Europe/Berlin", {"rule": "D"}),
    ("day", None, "America/New_York", {"rule": "D"}),
    ("week", "sunday", "Europe/Berlin", {"rule": "W-SUN"}),
    ("month", None, "America/New_York", {"rule": "MS"}),
    ("quarter", "2024-02-01", "Europe/Berlin", {"rule": "QS-FEB"}),
]
COMPUTE = """first(v), max(v), min(v), last(v), sum(v), avg(v), count(v),
             last(v) as held, last(v) as ahead, last(v) as line"""
FILL = "held = previous(), ahead = next(), line = linear()"


def make_events():
    """No two are at once, since pandas breaks ties by the rows' order."""
    generator = random.Random(13)
    start = pandas.Timestamp("2024-01-15", tz="UTC")
    minutes = sorted(generator.sample(range(330 * 1440), 3000))
    return pandas.Series(
        [generator.uniform(-50, 50) for _ in minutes],
        [start + pandas.Timedelta(minutes=minute) for minute in minutes],
    )


def by_pandas(events, zone, options):
    groups = events.tz_convert(zone).resample(**options, closed="left", label="left")
    last = groups.last()
    return pandas.DataFrame(
        {
            "first": groups.first(),
            "max": groups.max(),
            "min": groups.min(),
            "last": last,
            "sum": groups.sum(min_count=1),
            "avg": groups.mean(),
            "count": groups.count(),
            "held": last.ffill(),
            "ahead": last.bfill(),
            "line": last.interpolate("time"),
        }
    )


def by_wrangle(connection, grain, origin, zone):
    (query,) = connection.execute(
        "SELECT wrangle.resample('events', %s, NULL, grain => %s, origin => %s::text,"
        " fill => %s, time_zone => %s)",
        [COMPUTE, grain, origin, FILL, zone],
    ).fetchone()
    rows = connection.execute(query)
    names = [column.name for column in rows.description]
    frame = pandas.DataFrame(rows.fetchall(), columns=names)
    return frame.set_index(pandas.to_datetime(frame.pop("date"), utc=True))


def check_against_pandas(connection):
    events = make_events()
    connection.execute("CREATE TABLE events (date timestamptz, v float8)")
    with connection.cursor().copy("COPY events FROM STDIN") as copy:
        for row in events.items():
            copy.write_row(row)
    for grain, origin, zone, options in CASES:
        theirs = by_pandas(events, zone, options).tz_convert("UTC")
        ours = by_wrangle(connection, grain, origin, zone)
        problem = ""
        try:
            pandas.testing.assert_frame_equal(
                ours,
                theirs,
                check_index_type=False,
                check_names=False,
                check_freq=False,
                rtol=1e-9,
            )
        except AssertionError as error:
            problem = str(error)
        harness.check(
            f"resample by {grain} in {zone} is pandas's", not problem, problem
        )


def check_manual(db):
    page = (harness.TOP / "docs/tasks.md").read_text()
    db.run(re.search(r"CREATE TABLE trades .*?\n\n", page, re.DOTALL)[0])
    os.environ["PGDATABASE"] = db.name
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    bars = names["bars"][["close", "volume"]].fillna(-1)
    harness.check_equal(
        "the manual reads a step into pandas",
        bars.to_numpy().tolist(),
        [[10.2, 350], [-1, -1], [9.9, 300]],
    )


with harness.database() as db:
    with psycopg.connect(dbname=db.name, autocommit=True) as connection:
        check_against_pandas(connection)
    check_manual(db)
harness.finish()
