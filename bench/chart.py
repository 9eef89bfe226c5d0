"""Draws the main workloads as an SVG bar chart."""

from collections.abc import Mapping

from measure import Measurement
from report import seconds

COLOURS = {
    "PostgreSQL": "#8c959f",
    "wrangle": "#0969da",
    "DuckDB": "#d4a72c",
    "Polars": "#4ac26b",
}
COLUMNS = 3
PANEL_WIDTH, PANEL_HEIGHT = 280, 104
LABEL_WIDTH, BAR_WIDTH, BAR_HEIGHT = 78, 140, 16
MARGIN, HEADING = 16, 44


def text(x: float, y: float, content: str, weight: str = "normal") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" font-weight="{weight}">{content}</text>'


def panel(
    left: int, top: int, name: str, results: Mapping[str, Measurement | None]
) -> list[str]:
    slowest = max(result.seconds for result in results.values() if result)
    parts = [text(left, top + 12, name, "bold")]
    for i, (system, colour) in enumerate(COLOURS.items()):
        result = results[system]
        x, y = left + LABEL_WIDTH, top + 20 + i * (BAR_HEIGHT + 2)
        width = BAR_WIDTH * result.seconds / slowest if result else 0
        parts += [
            text(left, y + 12, system),
            f'<rect x="{x}" y="{y}" width="{width:.1f}" height="{BAR_HEIGHT}" fill="{colour}"/>',
            text(x + width + 5, y + 12, seconds(result)),
        ]
    return parts


def draw(title: str, workloads: Mapping[str, Mapping[str, Measurement | None]]) -> str:
    """One panel a workload, each on a linear scale of its own."""
    width = 2 * MARGIN + COLUMNS * PANEL_WIDTH
    height = HEADING + MARGIN + PANEL_HEIGHT * -(-len(workloads) // COLUMNS)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="12" fill="#1f2328" role="img">',
        f"<title>{title}</title>",
        '<rect width="100%" height="100%" fill="white"/>',
        text(MARGIN, MARGIN + 10, title, "bold"),
    ]
    for i, (name, results) in enumerate(workloads.items()):
        row, column = divmod(i, COLUMNS)
        left, top = MARGIN + column * PANEL_WIDTH, HEADING + row * PANEL_HEIGHT
        parts += panel(left, top, name, results)
    return "\n".join([*parts, "</svg>\n"])
