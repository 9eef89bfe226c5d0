"""How a rolling statistic's time grows with the width of its window."""

import tables
from context import Context
from report import engine_seconds, table, times, verdict
from workloads import summed

WIDTHS = (10, 100, 10_000)

# The arguments before the width, and the most that the time may grow.
STATISTICS = {
    "rolling_sum": ("x", 1.5),
    "rolling_avg": ("x", 1.5),
    "rolling_min": ("x", 1.5),
    "rolling_max": ("x", 1.5),
    "rolling_var_samp": ("x", 1.5),
    "rolling_median": ("x", 3),
    "rolling_quantile": ("x, 0.9", 3),
    "rolling_mode": ("n", 3),
    "rolling_count_distinct": ("n", 3),
}


def run(context: Context) -> str:
    length = context.rows // 5
    series = tables.series(context.server, length)
    rows = []
    for name, (arguments, target) in context.chosen(STATISTICS).items():
        results = [
            context.server.wrangle(
                f"{name} of {width}",
                summed(
                    [f"wrangle.{name}({arguments}, {width - 1}) OVER (ORDER BY t)"],
                    series,
                ),
            )
            for width in WIDTHS
        ]
        growth = results[-1].seconds / results[0].seconds
        rows.append(
            [
                name,
                *map(engine_seconds, results),
                times(growth),
                f"{target}x {verdict(growth <= target)}",
            ]
        )
    return f"Seconds for one series of {length:,} rows:\n\n" + table(
        ["Function", *(f"Width {width:,}" for width in WIDTHS), "Growth", "Target"],
        rows,
    )
