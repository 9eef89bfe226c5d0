"""Writes figures as Markdown, and puts them between a page's markers."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from measure import Measurement


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def figure(value: float) -> str:
    """Two significant digits at least, and no exponent."""
    for limit, decimals in ((10, 0), (1, 1), (0.1, 2), (0.01, 3), (0.001, 4)):
        if value >= limit:
            return f"{value:.{decimals}f}"
    return f"{value:.5f}"


def seconds(measurement: Measurement | None) -> str:
    if measurement is None:
        return "cannot"
    value = measurement.seconds
    return f"{value:.2f}" if 1 <= value < 10 else figure(value)


def engine_seconds(measurement: Measurement) -> str:
    """Says so where the planner left the query to core's nodes."""
    ran = "Custom Scan (Wrangle" in measurement.plan
    return seconds(measurement) + ("" if ran else " (core)")


def megabytes(measurement: Measurement | None) -> str:
    return "" if measurement is None else str(round(measurement.peak_bytes / 2**20))


def times(ratio: float) -> str:
    return f"{ratio:.2f}x" if ratio < 10 else f"{ratio:.1f}x"


def ratio(a: Measurement | None, b: Measurement) -> str:
    return "" if a is None else times(a.seconds / b.seconds)


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def at_most(ratio: float, target: float | None) -> str:
    """The ratio, and whether it meets its target if it has one."""
    return times(ratio) + (f" ({target}x {verdict(ratio <= target)})" if target else "")


def at_least(ratio: float, target: float | None) -> str:
    return times(ratio) + (f" ({target}x {verdict(ratio >= target)})" if target else "")


def replace_block(page: Path, name: str, markdown: str) -> None:
    start, end = f"<!-- bench: {name} -->", "<!-- end -->"
    text, found = re.subn(
        f"{start}.*?{end}",
        lambda _: f"{start}\n\n{markdown}\n\n{end}",
        page.read_text(),
        flags=re.DOTALL,
    )
    if found != 1:
        raise ValueError(f"{page} must hold {start} and {end} once")
    page.write_text(text)
