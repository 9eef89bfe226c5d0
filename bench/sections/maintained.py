"""What a refresh costs, and what watching a table costs its writers."""

import time

import tables
from context import Context
from report import at_least, at_most, figure, table
from server import Server, Settings

STEP = "wrangle.delta_kpi('watched', kpis => 'revenue')"
NEW_DAYS = """INSERT INTO watched SELECT id, last + n, 1
    FROM (SELECT max(date) AS last FROM watched WHERE id = 1) l,
         generate_series(1, {days}) n, generate_series(1, {ids}) id"""
SCATTERED = """SELECT n * 37 % {ids} + 1, date '2022-01-01' + n * 13 % {days}
    FROM generate_series(1, 100) n"""
LATE_ROWS = f"INSERT INTO watched {SCATTERED}"
UNDO_LATE_ROWS = f"DELETE FROM watched WHERE (id, date) IN ({SCATTERED})"
REFRESH = "SELECT wrangle.refresh('kept')"
RUNS = 3


def clock(server: Server, sql: str) -> float:
    start = time.perf_counter()
    server.execute(sql)
    return time.perf_counter() - start


def load(server: Server, ids: int, days: int) -> None:
    server.table("watched", tables.daily_sql(ids, days), "id, date")
    server.configure(Settings("auto"))


def time_refreshes(server: Server, ids: int, days: int) -> list[float]:
    """The best time after a new day, and after late rows."""
    new_day, late = [], []
    for _ in range(RUNS):
        server.execute(NEW_DAYS.format(ids=ids, days=1))
        new_day.append(clock(server, REFRESH))
        server.execute(UNDO_LATE_ROWS.format(ids=ids, days=days) + ";" + REFRESH)
        server.execute(LATE_ROWS.format(ids=ids, days=days))
        late.append(clock(server, REFRESH))
    return [min(new_day), min(late)]


def time_writes(server: Server, ids: int) -> dict[str, float]:
    """Each writes eight days of every id, and is rolled back."""
    first_days = "watched WHERE date < '2022-01-09'"
    (folder,) = server.row("SHOW data_directory")
    file = f"'{folder}/days'"
    server.execute(f"COPY (SELECT id, date - 8, revenue FROM {first_days}) TO {file}")
    writes = {
        "`INSERT`": NEW_DAYS.format(ids=ids, days=8),
        "`UPDATE`": f"""UPDATE watched SET revenue = 2
            WHERE id = ANY (ARRAY(SELECT generate_series(1, {ids}))) AND date < '2022-01-09'""",
        "`COPY`": f"COPY watched FROM {file}",
    }
    return {
        name: min(clock(server, f"BEGIN; {sql}; ROLLBACK") for _ in range(RUNS))
        for name, sql in writes.items()
    }


def run(context: Context) -> str:
    server = context.server
    ids = context.rows // tables.DAYS
    maintain = f"SELECT wrangle.maintain('kept', {STEP})"

    load(server, ids, tables.DAYS // 10)
    server.execute(maintain)
    short = time_refreshes(server, ids, tables.DAYS // 10)
    server.execute("DROP TABLE kept")
    server.drop("watched")

    load(server, ids, tables.DAYS)
    server.execute(f"""SELECT wrangle.create_view('whole', {STEP}, materialized => true);
                       CREATE INDEX ON whole (id, date)""")
    whole = clock(server, "REFRESH MATERIALIZED VIEW whole")
    server.execute("DROP MATERIALIZED VIEW whole")
    unwatched = time_writes(server, ids)
    server.execute(maintain)
    watched = time_writes(server, ids)
    long = time_refreshes(server, ids, tables.DAYS)
    server.execute("UPDATE watched SET revenue = revenue + 1")
    server.execute("VACUUM watched")
    everything = clock(server, REFRESH)
    server.execute("DROP TABLE kept")
    server.drop("watched")

    refreshes = [
        [
            name,
            figure(seconds),
            at_least(whole / seconds, 50),
            at_most(seconds / less, 2),
        ]
        for name, seconds, less in zip(
            ["A new day for every id", "100 late rows"], long, short, strict=True
        )
    ]
    writes = [
        [name, figure(plain), figure(watched[name]), at_most(watched[name] / plain, 2)]
        for name, plain in unwatched.items()
    ]
    return "\n\n".join(
        [
            f"On {context.rows:,} rows, `REFRESH MATERIALIZED VIEW` takes {figure(whole)} s. "
            f"After every row has changed, `refresh` takes {figure(everything)} s: "
            f"{at_most(everything / whole, 1.5)}.",
            table(
                [
                    "`refresh` after",
                    "Seconds",
                    "Times faster",
                    "Against a tenth of the history",
                ],
                refreshes,
            ),
            table(
                [f"Writing {8 * ids:,} rows", "Unwatched", "Watched", "Times slower"],
                writes,
            ),
        ]
    )
