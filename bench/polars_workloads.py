"""The main workloads in Polars, each in the forms that a user might write.

They run eagerly, since a lazy frame would drop a sort that only feeds a sum.
"""

from collections.abc import Callable, Sequence

import polars as pl

from workloads import KPIS

Form = Callable[[pl.DataFrame], pl.DataFrame]


def named(columns: Sequence[pl.Expr]) -> list[pl.Expr]:
    return [column.alias(f"c{i}") for i, column in enumerate(columns)]


def windowed(group: str, order: str, columns: Sequence[pl.Expr]) -> list[Form]:
    read = {group, order}.union(*(column.meta.root_names() for column in columns))
    return [
        lambda frame: (
            frame.select(read)
            .sort(group, order)
            .select(named([column.over(group) for column in columns]))
        ),
        lambda frame: frame.select(
            named([column.over(group, order_by=order) for column in columns])
        ),
    ]


def ranks() -> list[pl.Expr]:
    visits, rows = pl.col("visits"), pl.len()
    position = visits.cum_count().cast(pl.Int64)
    return [
        position,
        visits.rank("min").cast(pl.Int64),
        visits.rank("dense").cast(pl.Int64),
        (visits.rank("min") - 1) / (rows - 1),
        visits.rank("max") / rows,
        (position - 1) * 4 // rows + 1,  # ntile, where 4 divides the rows
    ]


def forms(workload: str) -> list[Form]:
    csat = pl.col("csat")
    previous = [pl.col("visits").shift(k) for k in (1, 2)]
    by_id = [
        csat.sum(),
        csat.count().cast(pl.Int64),
        csat.mean(),
        csat.min(),
        csat.max(),
    ]
    every: dict[str, list[Form]] = {
        "prev": windowed("id", "date", previous),
        "prev_text": windowed("cust", "date", previous),
        "delta": windowed("id", "date", [pl.col(kpi).diff() for kpi in KPIS]),
        "partition": [lambda frame: frame.select(named([c.over("id") for c in by_id]))],
        "ranks": windowed("id", "visits", ranks()),
        "rolling_avg": windowed("id", "date", [csat.rolling_mean(100, min_samples=1)]),
        "rolling_max": windowed("id", "date", [csat.rolling_max(100, min_samples=1)]),
        "rolling_median": windowed(
            "id", "date", [csat.rolling_median(100, min_samples=1)]
        ),
        "order": [
            lambda frame: frame.select(
                csat.sort_by("visits", "date", "id", descending=[True, False, False])
            )
        ],
    }
    return every[workload]
