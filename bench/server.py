"""Loads tables into the throwaway server, and measures queries on it."""

import dataclasses
import os
import shutil
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psycopg

from measure import Answer, Measurement, measure, private_memory, progress

DEFAULT_WORK_MEM = "4MB"


@dataclass(frozen=True)
class Settings:
    engine: str
    work_mem: str = DEFAULT_WORK_MEM
    serial: bool = False

    def __str__(self) -> str:
        return f"engine {self.engine}, {self.work_mem}{', serial' * self.serial}"


def connect() -> Any:
    return psycopg.connect(autocommit=True, prepare_threshold=None)


class Server:
    def __init__(self) -> None:
        self.connection = connect()
        self.execute("CREATE EXTENSION wrangle; CREATE EXTENSION pg_prewarm")
        pid_file = Path(self.row("SHOW data_directory")[0], "postmaster.pid")
        postmaster = pid_file.read_text().split()[0]
        self.children = Path(f"/proc/{postmaster}/task/{postmaster}/children")
        self.tables: set[str] = set()
        self.measured: dict[tuple[str, Settings], Measurement] = {}

    def execute(self, sql: str) -> None:
        self.connection.execute(sql)

    def row(self, sql: str, parameters: Sequence[Any] | None = None) -> Answer:
        return tuple(self.connection.execute(sql, parameters).fetchone() or ())

    def plan(self, sql: str) -> str:
        return "\n".join(row[0] for row in self.connection.execute(f"EXPLAIN {sql}"))

    def table(self, name: str, query: str, index: str | None = None) -> str:
        """Creates the table on first use, frozen, analyzed and in the kernel's cache."""
        if name not in self.tables:
            print(f"  creating {name}", file=sys.stderr, flush=True)
            self.execute("RESET ALL; SET work_mem = '1GB'; SELECT setseed(0.42)")
            self.execute(f"CREATE TABLE {name} AS {query}\n")
            if index:
                self.execute(f"CREATE INDEX ON {name} ({index})")
            self.execute(f"VACUUM (FREEZE, ANALYZE) {name}")
            self.execute(f"CHECKPOINT; SELECT pg_prewarm('{name}', 'read')")
            os.sync()
            self.tables.add(name)
        return name

    def drop(self, name: str) -> None:
        self.execute(f"DROP TABLE {name}")
        self.tables.remove(name)

    def column_types(self, table: str) -> dict[str, str]:
        return dict(
            self.connection.execute(
                "SELECT attname, format_type(atttypid, atttypmod) FROM pg_attribute"
                " WHERE attrelid = %s::regclass AND attnum > 0 ORDER BY attnum",
                [table],
            )
        )

    @staticmethod
    def cpu_seconds(pid: int) -> float:
        return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9

    def export(self, table: str, path: Path) -> None:
        with (
            path.open("wb") as file,
            self.connection.cursor().copy(f"COPY {table} TO STDOUT CSV") as copy,
        ):
            for block in copy:
                file.write(block)

    def memory(self) -> int:
        """What all backends and workers hold, with the segments they share."""
        pids = map(int, self.children.read_text().split())
        return private_memory(pids) + shutil.disk_usage("/dev/shm").used

    def configure(self, settings: Settings) -> None:
        """Starts a new backend: an old one would reuse memory that it kept."""
        old_backend = Path(f"/proc/{self.connection.info.backend_pid}")
        self.connection.close()
        while old_backend.exists():
            time.sleep(0.005)
        self.connection = connect()
        self.execute(
            f"LOAD 'wrangle'; SET wrangle.engine = '{settings.engine}';"
            f"SET work_mem = '{settings.work_mem}'"
        )
        if settings.serial:
            self.execute("SET max_parallel_workers_per_gather = 0")

    def measure(self, name: str, sql: str, settings: Settings) -> Measurement:
        """Sections that ask for the same measurement share it."""
        if (sql, settings) not in self.measured:
            self.configure(settings)
            result = progress(
                f"{name}: {settings}",
                lambda: measure(lambda: self.row(sql), self.memory),
            )
            self.measured[sql, settings] = dataclasses.replace(
                result, plan=self.plan(sql)
            )
        return self.measured[sql, settings]

    def stock(self, name: str, sql: str) -> Measurement:
        return self.measure(name, sql, Settings("off"))

    def wrangle(self, name: str, sql: str, serial: bool = False) -> Measurement:
        """The default engine setting, or "all" for SQL that never names wrangle."""
        engine = "auto" if "wrangle." in sql else "all"
        return self.measure(name, sql, Settings(engine, serial=serial))
