"""What wrangle.engine = 'all' costs the small queries that it cannot speed up."""

from context import Context
from report import at_most, figure, table
from server import Server, connect

MOST_TIMES_STOCK = 1.05
ROUNDS, QUERIES = 9, 1000

CASES = {
    "point select": "SELECT v FROM small WHERE id = 77",
    "20-row window": "SELECT sum(v) OVER (ORDER BY v), lag(v) OVER (ORDER BY v)"
    " FROM small WHERE id BETWEEN 101 AND 120",
}


def cpu_seconds(sql: str, setup: str) -> float:
    """What a new backend spends on the query, each time parsed and planned."""
    with connect() as connection:
        connection.execute(setup)
        connection.execute(sql)
        before = Server.cpu_seconds(connection.info.backend_pid)
        for _ in range(QUERIES):
            connection.execute(sql)
        return (Server.cpu_seconds(connection.info.backend_pid) - before) / QUERIES


def run(context: Context) -> str:
    context.server.table(
        "small",
        "SELECT id, id * 37 % 101 AS v FROM generate_series(1, 100000) id",
        "id",
    )
    rows = []
    for name, sql in context.chosen(CASES).items():
        rounds = [
            [
                cpu_seconds(sql, setup)
                for setup in ("SELECT", "LOAD 'wrangle'; SET wrangle.engine = 'all'")
            ]
            for _ in range(ROUNDS)
        ]
        stock, ours = map(min, zip(*rounds, strict=True))
        times = at_most(ours / stock, MOST_TIMES_STOCK)
        rows.append([name, figure(stock * 1e6), figure(ours * 1e6), times])
    return "Microseconds of the backend's CPU time:\n\n" + table(
        ["Query", "Without the library", "Under `all`", "Times"], rows
    )
