"""asof_join agrees with pandas's merge_asof, on random rows across a clock change.

The keys have no NULLs, which pandas matches or refuses.
"""

import itertools
import random

import pandas
import psycopg

import harness

START = pandas.Timestamp("2024-10-26", tz="UTC")

# Each date column, with tolerances as wrangle and pandas take them.
TOLERANCES = {
    "at": [(None, None), ("25 minutes", pandas.Timedelta(minutes=25))],
    "minute": [("0", 0), ("30", 30)],
}


def make_side(generator, rows):
    """Rows often tie, and pandas breaks ties by their order, which n follows."""
    minutes = sorted(10 * generator.randrange(400) for _ in range(rows))
    return pandas.DataFrame(
        {
            "n": range(rows),
            "id": [generator.choice("abcde") for _ in minutes],
            "minute": minutes,
            "at": [START + pandas.Timedelta(minutes=minute) for minute in minutes],
        }
    )


def load(connection, name, frame):
    connection.execute(
        f"CREATE TABLE {name} (n int PRIMARY KEY, id text, minute int, at timestamptz)"
    )
    with connection.cursor().copy(f"COPY {name} FROM STDIN") as copy:
        for row in frame.sample(frac=1, random_state=1).itertuples(index=False):
            copy.write_row(row)


def by_wrangle(connection, *arguments):
    (query,) = connection.execute(
        "SELECT wrangle.asof_join('trades', 'quotes', 'id', %s, 'n as quote', %s, %s::text, %s)",
        arguments,
    ).fetchone()
    rows = connection.execute(
        f"SELECT coalesce(quote, -1) FROM ({query}\n) j ORDER BY n"
    )
    return [quote for (quote,) in rows]


def check_against_pandas(connection):
    generator = random.Random(13)
    trades, quotes = make_side(generator, 500), make_side(generator, 800)
    load(connection, "trades", trades)
    load(connection, "quotes", quotes)
    connection.execute("SET TimeZone = 'Europe/Berlin'")
    for date, direction, exact in itertools.product(
        TOLERANCES, ["backward", "forward", "nearest"], [True, False]
    ):
        for ours, theirs in TOLERANCES[date]:
            merged = pandas.merge_asof(
                trades,
                quotes,
                on=date,
                by="id",
                direction=direction,
                tolerance=theirs,
                allow_exact_matches=exact,
            )
            harness.check_equal(
                f"asof_join by {date}, {direction}, exact {exact}, within {ours}",
                by_wrangle(connection, date, direction, ours, exact),
                merged["n_y"].fillna(-1).astype(int).tolist(),
            )


with (
    harness.database() as db,
    psycopg.connect(dbname=db.name, autocommit=True) as connection,
):
    check_against_pandas(connection)
harness.finish()
