"""The manual's maintained report is right after each load and correction of a CSV file."""

import sales_file as sales

import harness

REFRESH_ALL = "SELECT wrangle.refresh(name) FROM wrangle.maintained"


def check_dialect(db, name, dialect):
    def check(after, rows):
        sales.check_report(f"{name} file: after {after}", db, "monthly_report", rows)

    sales.maintain_report(db, dialect)
    check("the first load", sales.FIRST)

    sales.load(db, dialect, sales.LATER)
    db.run(REFRESH_ALL)
    check("new and late rows", sales.FIRST + sales.LATER)

    db.run(sales.CORRECTIONS + REFRESH_ALL)
    check("corrections", sales.CORRECTED)

    db.run("TRUNCATE export")
    sales.load(db, dialect, sales.LATER)
    db.run(REFRESH_ALL)
    check("a file that replaces the others", sales.LATER)


for name, dialect in (
    ("US", sales.US),
    ("German", sales.GERMAN),
    ("British", sales.BRITISH),
):
    with harness.database() as db:
        check_dialect(db, name, dialect)
harness.finish()
