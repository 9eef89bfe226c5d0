"""What a section of the benchmark is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from server import Server

Case = TypeVar("Case")


@dataclass(frozen=True)
class Context:
    server: Server
    rows: int  # of the main table; the other tables scale with it
    only: Sequence[str]
    chart: Path | None

    def chosen(self, cases: Mapping[str, Case]) -> dict[str, Case]:
        return {n: case for n, case in cases.items() if not self.only or n in self.only}
