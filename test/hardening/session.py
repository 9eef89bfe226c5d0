"""A connection that stays open, and a view of its backend from outside.

Time is the backend's CPU time, which a busy machine does not stretch. Both it
and memory are read from Linux's /proc.
"""

import os
import re
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from queue import Empty, Queue

import harness

# Only a hang lasts so long, in seconds on the clock.
PATIENCE = 300

# The longest that a cancel may take, in seconds of the backend's CPU time
CANCEL_BOUND = 1.0

PARALLEL = """SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0;
    SET min_parallel_table_scan_size = 0; SET max_parallel_workers_per_gather = 2;"""

_DONE = "-- done --"


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the server never reached the awaited state")
        time.sleep(0.01)


class Session:
    """Goes on after errors, which come back as "ERROR:  SQLSTATE: message"."""

    def __init__(self, db: harness.Database) -> None:
        self._psql = subprocess.Popen(
            ["psql", "-XqAt", "-v", "VERBOSITY=verbose", "--dbname", db.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._answers: Queue[str] = Queue()
        threading.Thread(target=self._collect, daemon=True).start()
        self.pid = int(
            self.run("LOAD 'wrangle'; SET jit = off; SELECT pg_backend_pid()")
        )

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self._psql.kill()
        self._psql.wait()

    def _collect(self) -> None:
        assert self._psql.stdout
        lines: list[str] = []
        for line in self._psql.stdout:
            if line.strip() == _DONE:
                self._answers.put("".join(lines).strip())
                lines = []
            else:
                lines.append(line)
        self._answers.put("".join(lines).strip())

    def send(self, script: str) -> None:
        """Starts the script. Its answer must be fetched before the next."""
        assert self._psql.stdin
        self._psql.stdin.write(f"{script}\n;\n\\echo {_DONE}\n")
        self._psql.stdin.flush()

    def has_answer(self) -> bool:
        return not self._answers.empty()

    def answer(self) -> str:
        try:
            return self._answers.get(timeout=PATIENCE)
        except Empty:
            raise TimeoutError("the server did not answer") from None

    def run(self, script: str) -> str:
        self.send(script)
        return self.answer()

    def plan(self, query: str) -> str:
        return self.run(f"EXPLAIN (COSTS OFF) {query}")

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def memory(self, field: str) -> int:
        """A figure of the process's status, such as VmData, in bytes."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"\n{field}:")[2].split()[0]) * 1024

    def cap_memory(self, megabytes: int) -> None:
        """From now on, the backend cannot allocate more than so much."""
        limit = self.memory("VmData") + megabytes * 1024 * 1024
        # Run by the server, since only a process's owner may set its limits.
        command = f"prlimit --pid {self.pid} --data={limit}:"
        if complaint := self.run(f"COPY (SELECT WHERE false) TO PROGRAM '{command}'"):
            raise harness.SqlError(complaint)


def run_watched(session: Session, other: Session, script: str) -> tuple[str, float]:
    """Returns the answer, and the longest that a cancel would have had to wait.

    A backend that is asked to log its memory does so where it would notice a cancel.
    """
    log = Path(os.environ["WRANGLE_SERVER_LOG"])
    longest = 0.0
    session.send(script)
    while not session.has_answer():
        size = log.stat().st_size
        other.run(f"SELECT pg_log_backend_memory_contexts({session.pid})")
        start = session.cpu_seconds()
        wait_until(lambda size=size: log.stat().st_size > size or session.has_answer())
        longest = max(longest, session.cpu_seconds() - start)
        time.sleep(0.1)
    return session.answer(), longest


def sqlstate(answer: str) -> str:
    """That of the first error, or "" if there was none."""
    found = re.search(r"^(?:ERROR|FATAL):  (\w{5}):", answer, re.MULTILINE)
    return found[1] if found else ""


def temporary_files(session: Session) -> str:
    return session.run("SELECT pg_ls_dir('base/pgsql_tmp', true, false)")


def leftovers(session: Session) -> str:
    """What a statement that has ended left amiss; "" if nothing."""
    total = session.run(
        "SELECT sum(d) FROM (SELECT wrangle.delta(n * n) OVER (ORDER BY n) d"
        " FROM generate_series(1, 100) n) s"
    )
    if total != "9999":
        return f"the next query gave: {total}"
    files = temporary_files(session)
    return files and f"temporary files are left: {files}"


def finish() -> None:
    """Ends a program, once its server's log shows no crash and no leak."""
    log = Path(os.environ["WRANGLE_SERVER_LOG"]).read_text(errors="replace")
    alarms = re.findall(r"(?:terminated by signal|TRAP: |WARNING: ).*", log)
    harness.check(
        "the server logged no crash or warning", not alarms, "\n".join(alarms[:10])
    )
    harness.finish()
