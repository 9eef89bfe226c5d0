"""The main workloads, as each SQL engine spells them."""

from collections.abc import Sequence
from dataclasses import dataclass

BY_DATE = "PARTITION BY id ORDER BY date"
LAST_100 = "OVER (w ROWS 99 PRECEDING)"
KPIS = ("revenue", "visits", "csat")


def summed(columns: Sequence[str], rest: str) -> str:
    """Sums every column, so that no work is skipped and answers compare."""
    sums = ", ".join(f"sum(c{i})" for i in range(len(columns)))
    named = ", ".join(f"{column} AS c{i}" for i, column in enumerate(columns))
    return f"SELECT {sums} FROM (SELECT {named} FROM {rest}) computed"


@dataclass(frozen=True)
class Workload:
    name: str
    clause: str
    standard: Sequence[str]  # the columns in standard SQL
    wrangle: Sequence[str] = ()  # the columns for wrangle, where they differ
    stock_can: bool = True

    def standard_sql(self, table: str) -> str:
        return summed(self.standard, f"{table} {self.clause}")

    def wrangle_sql(self, table: str) -> str:
        return summed(self.wrangle or self.standard, f"{table} {self.clause}")


def window(definition: str) -> str:
    return f"WINDOW w AS ({definition})"


def previous(name: str, key: str) -> Workload:
    return Workload(
        name,
        window(f"PARTITION BY {key} ORDER BY date"),
        [f"lag(visits, {k}) OVER w" for k in (1, 2)],
        [f"(wrangle.prev(visits, {k}) OVER w).value" for k in (1, 2)],
    )


def rolling(statistic: str, stock_can: bool = True) -> Workload:
    return Workload(
        f"rolling_{statistic}",
        window(BY_DATE),
        [f"{statistic}(csat) {LAST_100}"],
        [f"wrangle.rolling_{statistic}(csat, 99) OVER w"],
        stock_can,
    )


RANKS = (
    "row_number()",
    "rank()",
    "dense_rank()",
    "percent_rank()",
    "cume_dist()",
    "ntile(4)",
)
AGGREGATES = ("sum", "count", "avg", "min", "max")
ORDER_KEYS = "visits DESC, date, id"

SCAN = Workload("scan", "", ["visits"])
WORKLOADS = {
    workload.name: workload
    for workload in (
        previous("prev", "id"),
        previous("prev_text", "cust"),
        Workload(
            "delta",
            window(BY_DATE),
            [f"{kpi} - lag({kpi}) OVER w" for kpi in KPIS],
            [f"wrangle.delta({kpi}) OVER w" for kpi in KPIS],
        ),
        Workload(
            "partition",
            window("PARTITION BY id"),
            [f"{aggregate}(csat) OVER w" for aggregate in AGGREGATES],
        ),
        Workload(
            "ranks",
            window("PARTITION BY id ORDER BY visits"),
            [f"{call} OVER w" for call in RANKS],
        ),
        rolling("avg"),
        rolling("max"),
        rolling("median", stock_can=False),
        Workload("order", f"ORDER BY {ORDER_KEYS}", ["csat"]),
    )
}
