#!/usr/bin/env python3
"""Compares the outputs of PostgreSQL's regression suite in FOLDER/off and FOLDER/all.

A plan may differ, and so may the order of rows that no ORDER BY sets. Any other
difference must be listed in accepted.txt, by its test and its statement's checksum.
"""

import collections
import difflib
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import harness

# A result as psql prints it: a heading, a rule, the rows and their count
TABLE = re.compile(r"^( .*)\n[-+]+\n((?:.*\n)*?)\(\d+ rows?\)\n", re.MULTILINE)


def results(output: str) -> Iterator[tuple[str, str, list[str]]]:
    """Yields the text that leads up to each result, its heading and its rows."""
    end = 0
    for table in TABLE.finditer(output):
        rows = [" ".join(row.split()) for row in table[2].splitlines()]
        yield output[end : table.start()], " ".join(table[1].split()), rows
        end = table.end()
    yield output[end:], "", []


def last_statement(text: str) -> str:
    code = re.sub(
        r"--.*|^(?:NOTICE|ERROR|DETAIL|HINT|LINE \d+):.*", "", text, flags=re.MULTILINE
    )
    return " ".join(code.rstrip("; \n").rpartition(";")[2].split())


def sets_order(statement: str) -> bool:
    """Has it an ORDER BY outside all parentheses?"""
    while (outer := re.sub(r"\([^()]*\)", "", statement)) != statement:
        statement = outer
    return "order by" in statement.lower()


def differences(off: Path, on: Path) -> Iterator[tuple[str, str, str]]:
    """Yields the kind, the statement and the lines that differ."""
    outputs = (results(path.read_text(errors="replace")) for path in (off, on))
    for (text, heading, rows), other in zip(*outputs, strict=False):
        statement = last_statement(text)
        if (text, heading, rows) == other:
            kind = "same"
        elif (text, heading) != other[:2]:
            kind = "other"
        elif re.search("query plan|explain", heading, re.IGNORECASE):
            kind = "plan"
        elif sorted(rows) == sorted(other[2]) and not sets_order(statement):
            kind = "unordered"
        else:
            kind = "other"
        lines = difflib.unified_diff(
            text.splitlines() + rows, other[0].splitlines() + other[2], n=0, lineterm=""
        )
        yield kind, statement, "\n".join(list(lines)[2:20])


def main() -> None:
    folder = Path(sys.argv[1])
    accepted = Path(__file__).with_name("accepted.txt").read_text().splitlines()
    counts: collections.Counter[str] = collections.Counter()
    for off in sorted((folder / "off").glob("*.out")):
        failures = []
        for kind, statement, lines in differences(off, folder / "all" / off.name):
            name = f"{off.stem} {zlib.crc32(statement.encode()):08x}"
            if kind == "other" and name not in accepted:
                failures.append(f"{name}: {statement}\n{lines}")
            counts[kind] += 1
        harness.check(off.stem, not failures, "\n".join(failures))
    print("# " + ", ".join(f"{kind}: {n}" for kind, n in counts.most_common()))
    harness.check("the engine ran", counts["plan"] > 0)
    log = (folder / "all.log").read_text(errors="replace")
    harness.check("the server never crashed", "terminated by signal" not in log)
    harness.finish()


main()
