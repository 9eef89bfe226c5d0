"""What the test programs share: a database to talk to, and a way to report.

A test program runs under scripts/with-cluster, prints one "ok - name" or
"not ok - name" line for each check, and ends with finish().
"""

import contextlib
import csv
import difflib
import io
import subprocess
import sys
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

TOP = Path(__file__).resolve().parent.parent

_failures = 0


class SqlError(Exception):
    """A script failed; the argument is what psql printed."""


class Database:
    """Runs scripts through psql, each call on a connection of its own."""

    def __init__(self, name: str) -> None:
        self.name = name

    def _psql(
        self, script: str, options: Sequence[str], stderr: int
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            ["psql", "--no-psqlrc", "--quiet", "--dbname", self.name, *options],
            input=script,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
            check=False,
        )

    def run(self, script: str, *options: str) -> str:
        """Returns the rows unaligned. Raises SqlError at the first error."""
        psql = self._psql(
            script, ["-At", "-v", "ON_ERROR_STOP=1", *options], subprocess.PIPE
        )
        if psql.returncode != 0:
            raise SqlError(psql.stderr)
        return psql.stdout.removesuffix("\n")

    def rows(self, script: str) -> list[list[str]]:
        """Returns the rows as lists of text, with NULL as the empty string."""
        output = self.run(script + "\n;\\echo", "--csv")
        return [row or [""] for row in csv.reader(io.StringIO(output))]

    def error(self, script: str) -> str:
        """Returns the script's error message, or "" if it succeeds."""
        try:
            self.run(script)
        except SqlError as error:
            return str(error)
        return ""

    def transcripts(self, scripts: Sequence[str], *options: str) -> list[str]:
        """Runs the scripts on one connection, going on after errors.

        Returns what psql printed for each, messages included.
        """
        marker = uuid.uuid4().hex
        whole = "".join(f"{script}\n;\n\\echo {marker}\n" for script in scripts)
        output = self._psql(whole, options, subprocess.STDOUT).stdout
        *transcripts, rest = output.split(marker + "\n")
        if len(transcripts) < len(scripts):
            raise SqlError(f"psql stopped in:\n{scripts[len(transcripts)]}\n{rest}")
        return transcripts


@contextlib.contextmanager
def database(*, extension: bool = True, options: str = "") -> Iterator[Database]:
    """A fresh database, dropped afterwards. options are CREATE DATABASE's."""
    server = Database("postgres")
    fresh = Database(f"test_{uuid.uuid4().hex[:12]}")
    server.run(f"CREATE DATABASE {fresh.name} {options}")
    try:
        if extension:
            fresh.run("CREATE EXTENSION wrangle")
        yield fresh
    finally:
        server.error(f"DROP DATABASE {fresh.name} WITH (FORCE)")


def check(name: str, passed: bool, detail: str = "") -> bool:
    """Reports one check, and shows detail if it failed."""
    global _failures
    print(f"{'ok' if passed else 'not ok'} - {name}")
    if not passed:
        _failures += 1
        for line in detail.splitlines():
            print(f"#   {line}")
    sys.stdout.flush()
    return passed


def check_equal(name: str, actual: object, expected: object) -> bool:
    if actual == expected:
        return check(name, True)
    lines = (str(value).splitlines() for value in (expected, actual))
    difference = difflib.unified_diff(
        next(lines), next(lines), "expected", "actual", lineterm=""
    )
    return check(name, False, "\n".join(difference) or f"{actual!r} != {expected!r}")


def skip(name: str, why: str) -> None:
    check(f"{name} # SKIP {why}", True)


def finish() -> NoReturn:
    sys.exit(1 if _failures else 0)
