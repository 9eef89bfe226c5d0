#!/usr/bin/env python3
"""Checks the steps against figures that the data's publishers computed.

WRANGLE_DATA names a folder with these files, unchanged:

  rki_germany_by_age.csv  Robert Koch-Institut, doi:10.5281/zenodo.22053722,
                          CC BY 4.0
  bls_us_employment.csv   US Bureau of Labor Statistics, from vega-datasets
  faa_birdstrikes.csv     FAA Wildlife Strike Database, from vega-datasets
"""

import csv
import os
from collections import Counter, defaultdict
from pathlib import Path

import harness

SPEED = "Speed IAS in knots"


def header(path):
    with path.open(encoding="utf-8", newline="") as file:
        return next(csv.reader(file))


def load(db, table, path, types, default):
    """Loads a CSV file as it is. Columns not in types get the default type."""
    text = path.read_text(encoding="utf-8")
    columns = ", ".join(f'"{name}" {types.get(name, default)}' for name in header(path))
    db.run(
        f"CREATE TABLE {table} ({columns});\n"
        f"COPY {table} FROM STDIN (FORMAT csv, HEADER);\n{text.rstrip()}\n\\.\n"
    )


def load_through_typed(db, table, path, types, default):
    """Loads it all as text, and leaves the types to wrangle.typed.

    The table keeps the order of the text's rows, which ties go by.
    """
    load(db, f"{table}_raw", path, {}, "text")
    db.run(
        f"SELECT wrangle.typed('{table}_raw') AS step \\gset\n"
        f"CREATE TABLE {table} AS :step;"
    )


def over(step, select):
    """A script that runs select, in which :step is the step's SQL."""
    return f"SELECT wrangle.{step} AS step \\gset\n{select};"


def check_both_ways(db, name, script, expected):
    for engine in ("auto", "off"):
        actual = db.run(f"SET wrangle.engine = {engine};\n{script}")
        harness.check_equal(f"{name}, engine {engine}", actual, expected)


def check_matches(db, name, step, ours, theirs, count):
    """Our column must have count values, each equal to the publisher's."""
    select = (
        f"SELECT count({ours}), count(*) FILTER (WHERE {ours} = {theirs}::numeric)"
        " FROM (:step) AS result"
    )
    check_both_ways(
        db, f"{name}: {count:,} of {count:,}", over(step, select), f"{count}|{count}"
    )


def check_cases(db, folder, load_typed):
    path = folder / "rki_germany_by_age.csv"
    types = {"Meldedatum": "date", "Altersgruppe": "text", "Inzidenz_7-Tage": "numeric"}
    load_typed(db, "rki", path, types, "integer")
    load(db, "rki_text", path, {}, "text")
    for table, options in (
        ("rki", ""),
        ("rki", ", grain => 'day'"),
        ("rki_text", ""),
        ("rki_text", ", kpis => 'faelle_gesamt'"),
    ):
        step = f"delta_kpi('{table}', 'altersgruppe', 'meldedatum'{options})"
        check_matches(db, step, step, '"delta_Faelle_gesamt"', '"Faelle_neu"', 16961)

    for name, compute in (
        ("rows", "rolling_sum(faelle_neu, 6, min_periods => 7)"),
        ("dates", "rolling_sum_by(faelle_neu, meldedatum, '7 days', 7)"),
    ):
        step = f"partition('rki', $${compute} as week$$, 'altersgruppe', 'meldedatum')"
        check_matches(
            db, f"7-day sum by {name}", step, "week", '"Faelle_7-Tage"', 16926
        )

    # The publisher lists every day, so days without cases can be put back.
    step = (
        "fill_gaps(wrangle.keep('rki', 'faelle_neu <> 0'), 'altersgruppe', 'meldedatum',"
        ' start => min("Meldedatum"), stop => max("Meldedatum"),'
        " fill => 'faelle_neu = 0')"
    )
    script = (
        f"SELECT wrangle.{step} AS step FROM rki \\gset\n"
        'SELECT count(*), count(rki.*), bool_or(filled."Bevoelkerung" IS NULL)'
        " FROM (:step) AS filled"
        ' LEFT JOIN rki USING ("Altersgruppe", "Meldedatum", "Faelle_neu");'
    )
    check_both_ways(db, "fill_gaps restores the empty days", script, "16968|16968|t")


def check_employment(db, folder, load_typed):
    path = folder / "bls_us_employment.csv"
    load_typed(db, "bls", path, {"month": "date"}, "numeric")
    load(db, "bls_text", path, {}, "text")
    for step in (
        "delta_kpi('bls', NULL, 'month')",
        "delta_kpi('bls', NULL, 'month', grain => 'month')",
        "delta_kpi('bls_text', NULL, 'month', 'nonfarm')",
        "delta_kpi('bls_text', NULL, 'month', 'nonfarm', grain => 'month')",
    ):
        check_matches(db, step, step, "delta_nonfarm", "nonfarm_change", 119)


def check_bird_strikes(db, folder, load_typed):
    """No figures are published for these, so Python computes them."""
    path = folder / "faa_birdstrikes.csv"
    types = {"Flight Date": "date", "Cost Total $": "integer", SPEED: "integer"}
    load_typed(db, "birds", path, types, "text")
    # Ties go by physical position, where COPY puts some short rows early.
    names = header(path)
    strikes = [
        dict(zip(names, row, strict=True))
        for row in db.rows("SELECT * FROM birds ORDER BY ctid")
    ]

    visits = Counter((row["Airport Name"], row["Flight Date"]) for row in strikes)
    error = db.error(
        "SELECT wrangle.delta_kpi('birds', 'airport name', 'flight date') \\gexec"
    )
    named = any(
        f'"Flight Date" repeats {date} for Airport Name = {airport}' in error
        for (airport, date), count in visits.items()
        if count > 1
    )
    harness.check("delta_kpi names a repeated airport and date", named, error)

    # Python's sort is stable, so its ties too keep that order.
    by_airport = defaultdict(list)
    for row in sorted(strikes, key=lambda row: row["Flight Date"]):
        by_airport[row["Airport Name"]].append(row)
    expected = []
    for airport, rows in sorted(by_airport.items()):
        cost = sum(int(row["Cost Total $"]) for row in rows)
        speeds = ["", *(row[SPEED] for row in rows[:-1])]
        expected += (f"{airport}|{n}|{v}|{cost}" for n, v in enumerate(speeds, 1))
    step = (
        f"partition('birds', 'row_number() as n, prev(\"{SPEED}\") as speed,"
        " sum(\"Cost Total $\") as cost', 'airport name', 'flight date')"
    )
    select = (
        'SELECT "Airport Name" COLLATE "C", n, speed, cost'
        " FROM (:step) AS result ORDER BY 1, 2"
    )
    check_both_ways(
        db, "partition on the bird strikes", over(step, select), "\n".join(expected)
    )

    strikes.sort(key=lambda row: (row[SPEED] == "", -int(row[SPEED] or 0)))
    check_both_ways(
        db,
        "order_by on the bird strikes",
        f"SELECT wrangle.order_by('birds', '{SPEED} desc') \\gexec",
        "\n".join("|".join(row.values()) for row in strikes),
    )


def main():
    folder = os.environ.get("WRANGLE_DATA")
    if not folder:
        harness.skip("real data", "skipped, since WRANGLE_DATA is not set")
    else:
        for load_typed in (load, load_through_typed):
            print(f"# {load_typed.__name__}")
            with harness.database() as db:
                check_cases(db, Path(folder), load_typed)
                check_employment(db, Path(folder), load_typed)
                check_bird_strikes(db, Path(folder), load_typed)
    harness.finish()


if __name__ == "__main__":
    main()
