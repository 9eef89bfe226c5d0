"""Sales as spreadsheets export them, and their monthly report computed in Python."""

import csv
import io
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

import docs
import harness

STORES = ["north", "south, old town", "zürich"]


class Sale(NamedTuple):
    store: str
    day: date
    amount: Decimal | None


@dataclass
class Dialect:
    delimiter: str
    day: Callable[[date], str]
    amount: Callable[[Decimal], str]

    def export(self, sales):
        """The file's text, with Excel's byte order mark, CRLF and empty last row."""
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.delimiter)
        writer.writerow(["Store", "Sold On", "Amount"])
        for store, day, amount in sales:
            writer.writerow(
                [store, self.day(day), "" if amount is None else self.amount(amount)]
            )
        writer.writerow(["", "", ""])
        return "\ufeff" + text.getvalue()


US = Dialect(
    ",",
    lambda day: f"{day.month}/{day.day}/{day.year}",
    lambda amount: f"${amount:,.2f} " if amount >= 0 else f"(${-amount:,.2f})",
)
GERMAN = Dialect(
    ";",
    lambda day: f"{day:%d.%m.%Y}",
    lambda amount: f"{amount:,.2f} €".translate(str.maketrans(",.", ".,")),
)
BRITISH = Dialect(",", lambda day: f"{day:%d-%b-%y}", lambda amount: f"£{amount:,.2f}")


def make_sales(seed, count, days):
    """Few enough that some months are empty. Some are refunds, and some are blank."""
    draw = random.Random(seed)
    return [
        Sale(
            draw.choice(STORES),
            date(2022, 1, 1) + timedelta(draw.randrange(days)),
            None if n % 20 == 19 else Decimal(draw.randrange(-50000, 500000)) / 100,
        )
        for n in range(count)
    ]


FIRST = make_sales(1, 150, days=900)
LATER = make_sales(2, 40, days=1090)

# Two corrections, in SQL for the table "export" and in Python.
CORRECTIONS = """
UPDATE export SET "Store" = 'west' WHERE "Store" = 'north' AND "Sold On" ~ '23$';
DELETE FROM export WHERE "Store" = 'zürich' AND "Sold On" ~ '22$';
"""
CORRECTED = [
    sale._replace(store="west")
    if (sale.store, sale.day.year) == ("north", 2023)
    else sale
    for sale in FIRST + LATER
    if (sale.store, sale.day.year) != ("zürich", 2022)
]


def monthly_report(sales):
    """(store, month): (revenue, its change from a year before).

    An empty month has 0, and one whose amounts are all blank has None.
    """
    sold = {(store, day.year * 12 + day.month - 1) for store, day, _ in sales}
    sums = Counter()
    for store, day, amount in sales:
        if amount is not None:
            sums[store, day.year * 12 + day.month - 1] += amount
    revenues = {}
    for store in {store for store, _ in sold}:
        months = [month for other, month in sold if other == store]
        for month in range(min(months), max(months) + 1):
            revenues[store, month] = (
                sums.get((store, month)) if (store, month) in sold else 0
            )
    report = {}
    for (store, month), revenue in revenues.items():
        before = revenues.get((store, month - 12))
        change = None if revenue is None or before is None else revenue - before
        report[store, date(month // 12, month % 12 + 1, 1)] = revenue, change
    return report


def check_report(name, db, table, sales):
    def number(text):
        return Decimal(text) if text else None

    stored = [
        ((store, date.fromisoformat(month)), (number(revenue), number(change)))
        for store, month, revenue, change in db.rows(f"TABLE {table} ORDER BY 1, 2")
    ]
    harness.check_equal(name, stored, sorted(monthly_report(sales).items()))


def load(db, dialect, sales):
    db.run(
        f"COPY export FROM STDIN (FORMAT csv, HEADER, DELIMITER '{dialect.delimiter}');\n"
        f"{dialect.export(sales)}\\.\r\n"
    )


def maintain_report(db, dialect):
    """Makes the manual's monthly_report, of the FIRST sales."""
    manual = (harness.TOP / "docs/maintained.md").read_text(encoding="utf-8")
    [statement] = [
        example.sql
        for example in docs.find_examples(manual)
        if "maintain('monthly_report'" in example.sql
    ]
    db.run('CREATE TABLE export ("Store" text, "Sold On" text, "Amount" text)')
    load(db, dialect, FIRST)
    db.run(statement)
