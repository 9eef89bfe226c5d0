"""The tables that several sections read."""

from server import Server

DAYS = 1000


def kpi(server: Server, rows: int) -> str:
    """A thousand days for each id, in random order."""
    return server.table(
        f"kpi_{rows}",
        f"""
        SELECT id, 'C' || lpad(id::text, 6, '0') AS cust, date '2022-01-01' + d AS date,
               round((random() * 1000)::numeric, 2) AS revenue,
               (random() * 500)::int AS visits, random() * 5 AS csat
        FROM generate_series(0, {DAYS - 1}) d, generate_series(1, {rows // DAYS}) id
        ORDER BY random()""",
    )


def daily_sql(ids: int, days: int) -> str:
    """A row for each id and day, stored day by day as a loader would."""
    return f"""
        SELECT id, date '2022-01-01' + d AS date, round((random() * 1000)::numeric, 2) AS revenue
        FROM generate_series(0, {days - 1}) d, generate_series(1, {ids}) id ORDER BY d, id"""


def daily(server: Server, rows: int, has_index: bool) -> str:
    return server.table(
        f"daily_{rows}{'_indexed' * has_index}",
        daily_sql(rows // DAYS, DAYS),
        "id, date" if has_index else None,
    )


def series(server: Server, rows: int) -> str:
    """One series, stored in order so that little sorting hides a kernel's cost.

    A fifth of "patchy" is blank, and all of "gap" but its two ends.
    """
    return server.table(
        f"series_{rows}",
        f"""
        SELECT t, random() * 5 AS x, (random() * 5000)::int AS n,
               CASE WHEN random() > 0.2 THEN t END AS patchy,
               CASE WHEN t IN (1, {rows}) THEN t END AS gap
        FROM generate_series(1, {rows}) t""",
    )
