"""Measures DuckDB and Polars on a copy of a table, held in their own memory.

Each workload gets a new process, so that its memory is its own.
"""

import multiprocessing
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import duckdb
import polars as pl

import polars_workloads
from measure import Answer, Measurement, fastest, measure, own_memory, progress
from server import Server
from workloads import Workload

# DuckDB needs a precision. The tables' amounts all have two places.
DUCKDB_TYPES = {"numeric": "DECIMAL(9, 2)"}


def copy_table(server: Server, table: str, folder: Path) -> Path:
    print(f"  copying {table} for the peers", file=sys.stderr, flush=True)
    csv, parquet = folder / f"{table}.csv", folder / f"{table}.parquet"
    columns = {
        name: DUCKDB_TYPES.get(type_name, type_name)
        for name, type_name in server.column_types(table).items()
    }
    server.export(table, csv)
    with duckdb.connect() as connection:
        connection.execute(
            f"COPY (FROM read_csv('{csv}', header = false, columns = {columns})) "
            f"TO '{parquet}'"
        )
    csv.unlink()
    return parquet


def run_duckdb(data: Path, sql: str) -> Measurement:
    """Every table that was copied beside this one is there, too."""
    connection = duckdb.connect()
    for file in data.parent.glob("*.parquet"):
        connection.execute(f"CREATE TABLE {file.stem} AS FROM '{file}'")
    if "ORDER BY" in sql and "OVER" not in sql and "DISTINCT ON" not in sql:
        plan = str(connection.execute(f"EXPLAIN {sql}").fetchall())
        if "order by" not in plan.lower().replace("_", " "):
            raise RuntimeError(f"DuckDB planned no sort: {plan}")
    return measure(lambda: connection.execute(sql).fetchall()[0], own_memory)


def run_polars(data: Path, workload: Workload, form: int) -> Measurement:
    frame = pl.read_parquet(data).rechunk()
    compute = polars_workloads.forms(workload.name)[form]

    def job() -> Answer:
        # A sum of 32-bit integers would wrap.
        return tuple(compute(frame).cast({pl.Int32: pl.Int64}).sum().row(0))

    return measure(job, own_memory)


def in_new_process(label: str, job: Callable[[], Measurement]) -> Measurement:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return progress(label, pool.submit(job).result)


def measure_duckdb(name: str, data: Path, sql: str) -> Measurement:
    return in_new_process(f"{name}: DuckDB", partial(run_duckdb, data, sql))


def measure_polars(data: Path, workload: Workload) -> Measurement:
    return fastest(
        in_new_process(
            f"{workload.name}: Polars, form {form + 1}",
            partial(run_polars, data, workload, form),
        )
        for form in range(len(polars_workloads.forms(workload.name)))
    )
