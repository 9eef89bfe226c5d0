#!/usr/bin/env python3
"""Seven-day sums against those that the Robert Koch-Institut publishes.

The data (doi:10.5281/zenodo.22053722, CC BY 4.0) is read from the folder that
WRANGLE_DATA names.
"""

import os
from pathlib import Path

import harness

FILE = "rki_germany_by_age.csv"

LOAD = """
CREATE TABLE cases (day date, ages text, population int, total int, new int,
                    published int, incidence numeric);
COPY cases FROM STDIN (FORMAT csv, HEADER);
"""

COMPARE = """
SELECT count(by_rows), count(*) FILTER (WHERE by_rows = published),
       count(by_time), count(*) FILTER (WHERE by_time = published)
FROM (SELECT published,
             wrangle.rolling_sum(new, 6, min_periods => 7) OVER w AS by_rows,
             wrangle.rolling_sum_by(new, day, '7 days', 7) OVER w AS by_time
      FROM cases WINDOW w AS (PARTITION BY ages ORDER BY day)) AS sums;
"""


def main() -> None:
    if "WRANGLE_DATA" not in os.environ:
        harness.skip("the publisher's seven-day sums", "WRANGLE_DATA is not set")
        return
    rows = Path(os.environ["WRANGLE_DATA"], FILE).read_text(encoding="utf-8")
    with harness.database() as database:
        database.run(f"{LOAD}{rows.rstrip()}\n\\.\nANALYZE cases;")
        for engine in ("off", "auto"):
            harness.check_equal(
                f"all 16,926 full windows match, engine {engine}",
                database.run(f"SET wrangle.engine = {engine};{COMPARE}"),
                "16926|16926|16926|16926",
            )


if __name__ == "__main__":
    main()
    harness.finish()
