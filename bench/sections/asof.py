"""asof_join, beside DuckDB's ASOF JOIN and a LATERAL subquery written by hand."""

import tempfile
from pathlib import Path

import peers
from context import Context
from measure import Measurement, require_same_answer
from report import at_most, engine_seconds, seconds, table
from server import Server

MOST_TIMES_DUCKDB = 1
MOST_TIMES_LATERAL = 2
SYMBOLS = 1000
FEW = 100
SUMS = "SELECT count(bid), sum(bid), sum(ask), sum(size)"


def events(rows: int, columns: str) -> str:
    """In random order, and no two of one symbol at once."""
    return f"""
        SELECT n % {SYMBOLS} AS id, {columns},
               timestamp '2024-01-01' + (n + random() * 0.9) * interval '30 days' / {rows} AS date
        FROM generate_series(0, {rows - 1}) n ORDER BY random()"""


def trades(server: Server, rows: int) -> str:
    return server.table(
        f"asof_trades_{rows}", events(rows, "(1 + random() * 500)::int AS size")
    )


def quotes(server: Server, rows: int, index: str | None) -> str:
    return server.table(
        f"asof_quotes_{rows}{'_indexed' if index else ''}",
        events(rows, "random() * 100 AS bid, random() * 100 AS ask"),
        index,
    )


def by_step(server: Server, source: str, other: str) -> Measurement:
    (step,) = server.row("SELECT wrangle.asof_join(%s, %s)", [source, other])
    return server.wrangle(source, f"{SUMS} FROM (\n{step}\n) AS joined")


def many(context: Context) -> tuple[Measurement, Measurement]:
    server = context.server
    source, other = trades(server, context.rows), quotes(server, context.rows, None)
    with tempfile.TemporaryDirectory() as folder:
        peers.copy_table(server, source, Path(folder))
        duckdb = peers.measure_duckdb(
            "many",
            peers.copy_table(server, other, Path(folder)),
            f"{SUMS} FROM {source} t ASOF LEFT JOIN {other} q"
            " ON t.id = q.id AND t.date >= q.date",
        )
    return by_step(server, source, other), duckdb


def few(context: Context) -> tuple[Measurement, Measurement]:
    server = context.server
    source, other = trades(server, FEW), quotes(server, context.rows, "id, date")
    lateral = server.stock(
        "few",
        f"{SUMS} FROM {source} t LEFT JOIN LATERAL (SELECT bid, ask FROM {other} q"
        " WHERE q.id = t.id AND q.date <= t.date ORDER BY q.date DESC LIMIT 1) q ON true",
    )
    return by_step(server, source, other), lateral


def run(context: Context) -> str:
    cases = {
        "many": (many, f"{context.rows:,}, no index", "DuckDB", MOST_TIMES_DUCKDB),
        "few": (few, f"{FEW}, quotes indexed", "`LATERAL`", MOST_TIMES_LATERAL),
    }
    rows = []
    for job, label, peer, target in context.chosen(cases).values():
        ours, theirs = job(context)
        require_same_answer(ours, theirs)
        ratio = at_most(ours.seconds / theirs.seconds, target)
        rows.append([label, engine_seconds(ours), peer, seconds(theirs), ratio])
    return f"Seconds against {context.rows:,} quotes:\n\n" + table(
        ["Trades", "`asof_join`", "Beside", "Its time", "Times that"], rows
    )
