"""Awkward inputs: the same plain SQL with the engine on and off."""

from dataclasses import dataclass

from context import Context
from measure import require_same_answer
from report import engine_seconds, ratio, seconds, table
from workloads import summed

THOUSAND_GROUPS = "i % 1000"


@dataclass(frozen=True)
class Shape:
    key: str = THOUSAND_GROUPS  # the partition key of row i
    payload: str = ""  # a text column that is carried through the window
    share: float = 1  # of the section's rows
    rows: int | None = None
    index: str | None = None
    where: str = ""


SHAPES = {
    "one_group": Shape("(random() * 0)::int"),
    "groups_of_two": Shape("i / 2"),
    "skew": Shape("(1 / (random() + 0.00001))::int"),
    "sparse_int8": Shape(f"hashint8extended({THOUSAND_GROUPS}, 0)"),
    "uuid": Shape("md5((i / 10)::text)::uuid"),
    "icu_text": Shape('md5((i / 10)::text) COLLATE "en-x-icu"'),
    "wide_rows": Shape(payload="repeat(md5(i::text), 30)", share=0.4),
    "toasted_rows": Shape(
        payload="(SELECT string_agg(md5((i + j)::text), '') FROM generate_series(1, 150) j)",
        share=0.04,
    ),
    "indexed": Shape(index="key, t"),
    "one_id": Shape(index="key, t", where="WHERE key = 7"),
    "hundred_rows": Shape("i % 10", rows=100),
}


def query(table_name: str, shape: Shape) -> str:
    inner = (
        f"(SELECT *, lag(v) OVER w AS previous, rank() OVER w AS place FROM {table_name} "
        f"{shape.where} WINDOW w AS (PARTITION BY key ORDER BY t)) windowed"
    )
    carried = ["octet_length(payload)"] if shape.payload else []
    return summed(["previous", "place", *carried], inner)


def run(context: Context) -> str:
    server = context.server
    rows = []
    for name, shape in context.chosen(SHAPES).items():
        length = shape.rows or int(context.rows // 10 * shape.share)
        payload = f", {shape.payload} AS payload" if shape.payload else ""
        table_name = server.table(
            f"shape_{name}",
            f"SELECT {shape.key} AS key, i AS t, (random() * 500)::int AS v{payload} "
            f"FROM generate_series(1, {length}) i ORDER BY random()",
            shape.index,
        )
        core = server.stock(name, query(table_name, shape))
        ours = server.wrangle(name, query(table_name, shape))
        require_same_answer(core, ours)
        rows.append(
            [
                name,
                f"{length:,}",
                seconds(core),
                engine_seconds(ours),
                ratio(core, ours),
            ]
        )
    return "Seconds:\n\n" + table(["Shape", "Rows", "Off", "All", "Speed-up"], rows)
