"""CREATE TABLE AS of a step, as dbt runs it, against a plain copy of its rows."""

from functools import partial

import tables
from context import Context
from measure import Answer, Measurement, measure, progress
from report import at_most, seconds, table
from sections.steps import STEPS
from server import Server, Settings

MOST_TIMES_COPY = 1.5


def create_and_forget(server: Server, sql: str) -> Answer:
    server.execute(f"BEGIN; CREATE TABLE stored AS {sql}\n; ROLLBACK")
    return ()


def time_storing(server: Server, label: str, sql: str) -> Measurement:
    server.configure(Settings("auto"))
    job = partial(create_and_forget, server, sql)
    return progress(label, partial(measure, job, server.memory))


def run(context: Context) -> str:
    server = context.server
    kpi = tables.kpi(server, context.rows)
    rows = []
    for step, arguments, _ in context.chosen(STEPS).values():
        (sql,) = server.row(f"SELECT wrangle.{step}('{kpi}', {arguments})")
        result = server.table(f"result_of_{step}", sql)
        copy = time_storing(server, f"copy of {step}'s rows", f"TABLE {result}")
        ours = time_storing(server, f"store {step}", sql)
        server.drop(result)
        times = at_most(ours.seconds / copy.seconds, MOST_TIMES_COPY)
        rows.append([step, seconds(copy), seconds(ours), times])
    return f"Seconds for {context.rows:,} rows:\n\n" + table(
        ["Step", "Plain copy", "Step", "Times the copy"], rows
    )
