#!/usr/bin/env python3
"""The demo runs, and shows what it says it does."""

import harness

with harness.database(extension=False) as db:
    lines = db.run(f"\\i '{harness.TOP}/demo/demo.sql'").splitlines()

for name, line in {
    "PREV": "2016-01-21|C003|Ord008|400|200|700|send coupon",
    "deltaKPI": "A|2024-01-03|110.25|15|4.4|-10.25|1|0.1",
    "Partition": "5|B|2024-03-12|60|75|2|37.5000000000000000|15|60",
    "typed": "north|2024-03-01|-45.25|0.095|-1355.25|",
    "Order": "midterm|100|sam|2020-05-01",
}.items():
    harness.check(f"the demo shows {name}", line in lines, "\n".join(lines))
harness.check(
    "the demo's plan has the engine",
    any("Custom Scan (WrangleWindow)" in line for line in lines),
    "\n".join(lines),
)
harness.finish()
