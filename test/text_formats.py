#!/usr/bin/env python3
"""Spells seeded columns in every format, and has wrangle read them back.

A column must give the values that were spelled, or an error that names its
ambiguity. Python does the spelling, so the two share no code.

Usage: text_formats.py [SEED [COLUMNS FOR EACH FORMAT]]
"""

import json
import random
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal

import harness

BLANKS = ["", " ", "NA", "n/a", "#N/A", "NaN", "NULL", "None", "-", None]

DAYS = [
    *(
        order.replace("/", separator)
        for order in ("%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y")
        for separator in "/-. "
    ),
    *("%-d/%-m/%Y", "%-m/%-d/%y", "%-d.%-m.%Y", "%Y-%-m-%-d", "%y-%m-%d"),
    *("%Y%m%d", "%d%m%Y", "%m%d%Y", "%G-W%V-%u", "%GW%V%u", "%-d %b %Y", "%d-%b-%y"),
    *("%d%b%Y", "%B %-d, %Y", "%b %d %y", "%A, %-d %B %Y", "%Y-%b-%d"),
]
TIMES = [
    *("%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S.%f", "%Y%m%dT%H%M%S", "%Y%m%d%H%M%S"),
    *("%d.%m.%Y %H:%M:%S", "%-m/%-d/%Y %-I:%M:%S %p", "%b %-d, %Y at %I:%M:%S%p"),
    *("%a %b %e %H:%M:%S %Y", "%d/%m/%y %-H:%M:%S"),
]
ZONED = [
    *("%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%d %H:%M:%S %z", "[%d/%b/%Y:%H:%M:%S %z]"),
    *("%a, %d %b %Y %H:%M:%S %z", "%a %b %d %H:%M:%S %z %Y", "%d/%m/%Y %H:%M:%S%z"),
]
IN_UTC = [
    "%Y-%m-%dT%H:%M:%SZ",
    "%a, %d %b %Y %H:%M:%S GMT",
    "%A, %d-%b-%y %H:%M:%S GMT",
]
MONTHS = [
    "%Y-%m",
    "%Y/%m",
    "%m/%Y",
    "%-m/%Y",
    "%b %Y",
    "%B %Y",
    "%b-%y",
    "%Y-%b",
    "%YM%m",
]
QUARTERS = ["%Y-Q{q}", "%YQ{q}", "Q{q} %Y", "Q{q}-%y", "{q}Q%Y"]
WEEKS = ["%G-W%V", "%GW%V", "%G-W%-V", "W%V %G"]

# Thousands mark and decimal mark
MARKS = [
    ("", "."),
    ("", ","),
    (",", "."),
    (".", ","),
    (" ", ","),
    ("\u202f", ","),
    ("'", "."),
]
SHAPES = [
    "{sign}{n}",
    "{sign}${n}",
    "{sign}{n} €",
    "£{sign}{n}",
    "{open}{n}{close}",
    "{sign}{n}%",
]


def moments(rng):
    """A few times, close together or far apart, and often round ones."""
    start = datetime(rng.randrange(1975, 2040), rng.randrange(1, 13), 1)
    step = timedelta(days=rng.choice([1, 1, 7, 31, 366]))
    count = rng.choice([1, 2, 3, 8, 25])
    times = [start + step * rng.randrange(25) for _ in range(count)]
    if rng.random() < 0.2:
        times = [time.replace(day=1) for time in times]
    return [time + timedelta(seconds=rng.randrange(86400)) for time in times]


def first_of_quarter(time):
    return datetime(time.year, time.month - (time.month - 1) % 3, 1)


def midnight(time):
    return datetime(time.year, time.month, time.day)


def date_columns(rng):
    def zoned(time):
        offset = timedelta(minutes=rng.choice([-420, 0, 60, 330]))
        return time.replace(tzinfo=timezone(offset))

    for patterns, cut in (
        (DAYS, midnight),
        (TIMES, lambda time: time),
        (ZONED, zoned),
        (IN_UTC, lambda time: time.replace(tzinfo=UTC)),
        (MONTHS, lambda time: midnight(time).replace(day=1)),
        (QUARTERS, first_of_quarter),
        (WEEKS, lambda time: midnight(time) - timedelta(days=time.weekday())),
    ):
        for pattern in patterns:
            values = [cut(time) for time in moments(rng)]
            case = rng.choice([str, str, str.upper])
            texts = [
                case(value.strftime(pattern.format(q=(value.month + 2) // 3)))
                for value in values
            ]
            yield pattern, "timestamptz", texts, [value.isoformat() for value in values]


def series_columns(rng):
    """Series whose years have two digits, where 24/01/15 fits in two ways.

    Yearly dates in mid-month are left out. With the year first they are spelled
    just as a run of days is, and are read as those.
    """
    start = datetime(rng.randrange(1995, 2027), rng.randrange(1, 13), 1)
    day = timedelta(days=rng.randrange(28))
    places = range(rng.choice([2, 3, 5, 14, 60]))
    # A longer series lacks a few rows.
    places = [n for n in places if n % 5 != 3 or rng.random() < 0.5]

    def months(n):
        year, month = divmod(start.year * 12 + start.month - 1 + n, 12)
        return datetime(year, month + 1, 1)

    for name, values in {
        "days": [start + day + timedelta(days=n) for n in places],
        "weeks": [start + day + timedelta(weeks=n) for n in places],
        "months": [months(n) + day for n in places],
        "quarters": [months(3 * n) + day for n in places],
        "month ends": [months(n) - timedelta(days=1) for n in places],
        "quarter ends": [months(3 * n) - timedelta(days=1) for n in places],
        "third Fridays": [
            months(n) + timedelta(days=14 + (4 - months(n).weekday()) % 7)
            for n in places
        ],
    }.items():
        for order in ("%y/%m/%d", "%d/%m/%y"):
            pattern = order.replace("/", rng.choice("//. "))
            texts = [value.strftime(pattern) for value in values]
            yield f"{order} {name}", "date", texts, [*map(str, values)]


def word_columns(rng):
    for pattern, count in (("%B", 12), ("%b", 12), ("%A", 7), ("%a", 7)):
        places = rng.sample(range(1, count + 1), rng.randint(2, count))
        case = rng.choice([str, str.upper, str.lower])
        # 2024 starts on a Monday.
        days = [
            datetime(2024, n, 1) if count == 12 else datetime(2024, 1, n)
            for n in places
        ]
        yield pattern, "int", [case(day.strftime(pattern)) for day in days], places
    for words in ("false true", "F T", "No Yes", "n y", "OFF ON"):
        truths = [False, True, *(rng.random() < 0.5 for _ in range(rng.randrange(5)))]
        yield words, "boolean", [words.split()[truth] for truth in truths], truths


def number_columns(rng):
    for thousands, point in MARKS:
        for shape in SHAPES:
            places = rng.choice([0, 1, 2, 3])
            limit = 10 ** (rng.choice([1, 3, 4, 7, 20]) + places)
            values = [
                Decimal(rng.randrange(-limit // 3, limit)).scaleb(-places)
                for _ in range(rng.choice([1, 3, 20]))
            ]
            marks = str.maketrans({",": thousands, ".": point})
            texts = [
                shape.format(
                    n=f"{abs(value):,f}".translate(marks),
                    sign="-" * (value < 0),
                    open="(" * (value < 0),
                    close=")" * (value < 0),
                )
                for value in values
            ]
            values = [value / 100 if "%" in shape else value for value in values]
            yield f"{thousands}{point} {shape}", "numeric", texts, [*map(str, values)]
    values = [rng.random() * 10 ** rng.randrange(-20, 20) for _ in range(9)]
    yield "exponent", "numeric", [f"{v:E}" for v in values], [f"{v:E}" for v in values]


def with_mess(rng, texts, values):
    rows = [(rng.choice(["", "", " "]) + text + rng.choice(["", "", "\u00a0"]), value)
            for text, value in zip(texts, values, strict=True)]  # fmt: skip
    rows += [(rng.choice(BLANKS), None) for _ in range(rng.randrange(3))]
    rng.shuffle(rows)
    return rows


def spelled_columns(rng):
    """A column for each format: its name, a type, and rows of a text and its value."""
    return [
        (name, kind, with_mess(rng, texts, values))
        for columns in (date_columns, series_columns, word_columns, number_columns)
        for name, kind, texts, values in columns(rng)
    ]


# typed must give the values, and order_by their order. A name has only an
# order, which is given as an int.
JUDGE = """
CREATE FUNCTION judge(rows jsonb, type text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    source text := format('SELECT r ->> 0 AS k, (r ->> 1)::%s AS wanted, 0 AS n
                           FROM jsonb_array_elements(%L) r', type, rows);
    are_equal boolean := true;
    is_sorted boolean;
BEGIN
    IF type <> 'int' THEN
        EXECUTE format('SELECT bool_and(k IS NOT DISTINCT FROM wanted) FROM (%s) s',
                       wrangle.typed(source)) INTO are_equal;
    END IF;
    EXECUTE format('SELECT array_agg(wanted) = (SELECT array_agg(wanted ORDER BY wanted) FROM (%s) s)
                    FROM (%s) s', source, wrangle.order_by(source, 'k')) INTO is_sorted;
    RETURN CASE WHEN are_equal AND is_sorted THEN 'right' ELSE 'wrong' END;
EXCEPTION WHEN OTHERS THEN
    RETURN CASE WHEN SQLERRM LIKE '% are ambiguous' THEN 'ambiguous' ELSE SQLERRM END;
END $$;
"""


def judge(db, columns):
    """What became of each column. The database needs JUDGE."""
    return db.run(
        "SET TimeZone = UTC; SET jit = off;"
        + "".join(
            f"SELECT judge($j${json.dumps(rows)}$j$, '{kind}');\n"
            for _, kind, rows in columns
        )
    ).splitlines()


def misread(columns, outcomes):
    return [
        f"{name}: {outcome}: {[text for text, _ in rows]}"
        for (name, _, rows), outcome in zip(columns, outcomes, strict=True)
        if outcome not in ("right", "ambiguous")
    ]


def main():
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 20
    rng = random.Random(seed)
    columns = [column for _ in range(rounds) for column in spelled_columns(rng)]
    with harness.database() as db:
        db.run(JUDGE)
        outcomes = judge(db, columns)

    judged = [*zip(columns, outcomes, strict=True)]
    print(f"# {dict(Counter(outcomes))}")
    others = misread(columns, outcomes)
    harness.check("no column gives another result", not others, "\n".join(others[:30]))
    never_read = {name for name, _, _ in columns} - {
        name for (name, _, _), outcome in judged if outcome == "right"
    }
    # Two digits of a year before the month are nearly always a day as well.
    never_read = {name for name in never_read if not name.startswith("%y")}
    harness.check("each format is read unaided", not never_read, str(never_read))
    # A day past 12 is enough, in the columns that people commonly have.
    harness.check_equal(
        "days in a row are read with the day first",
        [
            rows
            for (name, _, rows), outcome in judged
            if name == "%d/%m/%y days"
            and outcome != "right"
            and any(value and int(value[8:10]) > 12 for _, value in rows)
        ],
        [],
    )
    harness.finish()


if __name__ == "__main__":
    main()
