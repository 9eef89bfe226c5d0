"""What ten times the rows cost, on the engine and under a spilling WindowAgg."""

from collections.abc import Callable

import tables
from context import Context
from measure import Measurement, require_same_answer
from report import engine_seconds, megabytes, seconds, table, times, verdict
from server import Settings
from workloads import summed

TARGET = 13
CALLS = {
    "rolling_avg": "rolling_avg(x, 99)",
    "rolling_max": "rolling_max(x, 50, 50)",
    "rolling_median": "rolling_median(x, 99)",
    "fill_forward": "fill_forward(gap)",
    "fill_backward": "fill_backward(gap)",
    "interpolate": "interpolate(gap, t)",
}
EXECUTORS: dict[str, tuple[Settings, Callable[[Measurement], str]]] = {
    "engine": (Settings("auto"), engine_seconds),
    "WindowAgg, 64kB": (Settings("off", "64kB"), seconds),
}


def run(context: Context) -> str:
    server = context.server
    lengths = (context.rows // 50, context.rows // 5)
    rows = []
    for name, call in context.chosen(CALLS).items():
        queries = {
            n: summed([f"wrangle.{call} OVER (ORDER BY t)"], tables.series(server, n))
            for n in lengths
        }
        longest = []
        for executor, (settings, show) in EXECUTORS.items():
            short, long = (
                server.measure(f"{name} on {n}", sql, settings)
                for n, sql in queries.items()
            )
            longest.append(long)
            growth = long.seconds / short.seconds
            rows.append(
                [
                    f"`{call}`",
                    executor,
                    show(short),
                    show(long),
                    f"{times(growth)} ({TARGET}x {verdict(growth <= TARGET)})",
                    megabytes(long),
                ]
            )
        require_same_answer(*longest)
    return "Seconds for one series:\n\n" + table(
        ["Call", "Run by", *(f"{n:,} rows" for n in lengths), "Growth", "Peak MB"], rows
    )
