"""resample to price bars, beside the usual SQL and DuckDB."""

import tempfile
from pathlib import Path

import peers
from context import Context
from measure import require_same_answer
from report import at_least, at_most, engine_seconds, megabytes, seconds, table

MOST_TIMES_DUCKDB = 1.5
LEAST_TIMES_STOCK = 5
SYMBOLS = 100
DAYS = 30
GRAINS = {"hour": "1 hour", "day": "1 day"}

BAR = (
    "{open} AS open, max(price) AS high, min(price) AS low,"
    " {close} AS close, sum(size) AS volume"
)
OURS = BAR.format(open="first(price)", close="last(price)")
STOCK = BAR.format(
    open="(array_agg(price ORDER BY ts))[1]",
    close="(array_agg(price ORDER BY ts DESC))[1]",
)
DUCKDB = BAR.format(open="arg_min(price, ts)", close="arg_max(price, ts)")


def summed(bars: str) -> str:
    return (
        "SELECT count(open), sum(open), sum(high), sum(low), sum(close), sum(volume)"
        f" FROM (\n{bars}\n) AS bars"
    )


def grouped(items: str, trades: str, unit: str) -> str:
    return summed(
        f"SELECT symbol, date_trunc('{unit}', ts), {items} FROM {trades} GROUP BY 1, 2"
    )


def run(context: Context) -> str:
    server = context.server
    # In order of time, as trades arrive, and no two at once.
    trades = server.table(
        f"bar_trades_{context.rows}",
        f"""
        SELECT 'S' || floor(random() * {SYMBOLS}) AS symbol,
               timestamp '2024-01-01' + n * interval '{DAYS} days' / {context.rows} AS ts,
               round((50 + random() * 100)::numeric, 2)::float8 AS price,
               (1 + random() * 500)::int AS size
        FROM generate_series(0, {context.rows - 1}) n""",
    )
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        copy = peers.copy_table(server, trades, Path(folder))
        for unit, grain in context.chosen(GRAINS).items():
            (step,) = server.row(
                "SELECT wrangle.resample(%s, %s, 'symbol', 'ts', %s)",
                [trades, OURS, grain],
            )
            stock = server.stock(unit, grouped(STOCK, trades, unit))
            ours = server.wrangle(unit, summed(step))
            duckdb = peers.measure_duckdb(unit, copy, grouped(DUCKDB, trades, unit))
            require_same_answer(ours, stock, duckdb)
            rows.append(
                [
                    grain,
                    f"{ours.answer[0]:,}",
                    seconds(stock),
                    engine_seconds(ours),
                    seconds(duckdb),
                    at_least(stock.seconds / ours.seconds, LEAST_TIMES_STOCK),
                    at_most(ours.seconds / duckdb.seconds, MOST_TIMES_DUCKDB),
                    megabytes(ours),
                ]
            )
    header = ["Grain", "Bars", "Stock", "wrangle", "DuckDB", "Speed-up"]
    return f"Seconds for {context.rows:,} trades:\n\n" + table(
        [*header, "Times DuckDB's", "MB"], rows
    )
