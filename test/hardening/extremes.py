#!/usr/bin/env python3
"""Every window function, on its types' extreme values and with extreme options.

A call may be refused, but not by an internal error, and both executors must
give the same results or the same error.
"""

import itertools

import harness
from session import finish

INT = 2147483647
FLOATS = "-infinity -{0} -0 0 {1} {0} infinity NaN"
# In ascending order
VALUES = {
    "int2": "-32768 -1 0 1 32767",
    "int4": f"{-INT - 1} -1 0 1 {INT}",
    "int8": f"{-(2**63)} -1 0 1 {2**63 - 1}",
    "float4": FLOATS.format("3.4e38", "1e-45"),
    "float8": FLOATS.format("1.797e308", "5e-324"),
    "numeric": f"-infinity -1e400 {-(2**63)} 0 1e-400 0.000000000000000001 {2**63 - 1} 1e400 infinity NaN",
    "money": "-92233720368547758.08 0 92233720368547758.07",
    "interval": "-178000000years -2562047788hours 0 2562047788hours 2147483647days 178000000years",
    "time": "00:00 24:00",
    "date": "-infinity 4714-11-24BC 0001-01-01 2000-02-29 294276-12-31 5874897-12-31 infinity",
    "timestamp": "-infinity 4714-11-24BC 0001-01-01 2000-02-29 294276-12-31T23:59:59.999999 infinity",
    "timestamptz": "-infinity 4714-11-25BC 0001-01-01 2000-02-29 294276-12-31T00:00 infinity",
}
TIMES = ["date", "timestamp", "timestamptz"]
SPANS = [
    "'1 day'",
    "'1 month -29 days'",
    "'178000000 years'",
    f"'{INT} days'",
    "'2562047784 hours'",
    f"'{INT} months -{INT} days'",
]
OPTIONS = {
    "k": [1, INT],
    "max_rows": [0, INT],
    "preceding": [1, -1, INT],
    "following": [0, INT],
    "min_periods": [0, INT],
    "fraction": ["1e-300", 1],
    "alpha": ["5e-324", 1],
    "grain": ["'second'", "'day'", "'week'", "'year'"],
    "back": ["NULL", *SPANS[2:5]],
    **dict.fromkeys(["max_age", "half_life", "within", "max_gap", "max_length"], SPANS),
}

# Those that take a time zone are the steps' own helpers.
SIGNATURES = """
SELECT proname, t.typname, array_to_string(proargnames, ' ') FROM pg_proc p JOIN pg_type t ON t.oid = proargtypes[0]
WHERE pronamespace = 'wrangle'::regnamespace AND prokind = 'w' AND 'time_zone' <> ALL (proargnames) ORDER BY 1, 2"""

OUTCOME = """
CREATE FUNCTION outcome(query text, engine text) RETURNS text LANGUAGE plpgsql SET jit = off SET TimeZone = 'America/New_York' AS $$
DECLARE
    result text;
BEGIN
    PERFORM set_config('wrangle.engine', engine, true);
    EXECUTE query INTO result;
    RETURN result;
EXCEPTION WHEN OTHERS THEN
    RETURN 'error ' || SQLSTATE;
END $$;
"""


def array(type_name):
    return f"'{{{','.join(VALUES[type_name].split())}}}'::{type_name}[]"


def queries(name, value_type, arguments, turn):
    """The turn picks a few of the combinations of options and types of "at"."""
    options = [[f'"{a}" => {v}' for v in OPTIONS[a]] for a in arguments if a in OPTIONS]
    at_types = TIMES + (
        ["int8", "float8", "numeric"]
        if name in ("interpolate", "delta_checked")
        else []
    )
    ways = list(
        itertools.product(
            at_types if "at" in arguments else ["int4"], itertools.product(*options)
        )
    )
    stride = -(-len(ways) // 8) | 1
    for number, (at_type, given) in enumerate(ways[turn % stride :: stride]):
        call = ", ".join(
            [f"{a} => {a}" for a in arguments if a not in OPTIONS] + list(given)
        )
        yield f"""SELECT array_agg(r::text ORDER BY n) FROM (SELECT n, wrangle.{name}({call}) OVER (ORDER BY n) r
            FROM unnest({array(at_type)}) WITH ORDINALITY a(at, n),
            LATERAL (SELECT CASE WHEN n <> 3 THEN v[1 + (n + {turn + number}) % cardinality(v)] END AS value
                     FROM (SELECT {array(value_type)} v) v) v) s"""


with harness.database() as db:
    db.run(OUTCOME)
    cases = []
    for turn, (name, declared, arguments) in enumerate(db.rows(SIGNATURES)):
        types = (
            ["int8", "float8", "numeric", "interval"]
            if declared.startswith("any")
            else [declared]
        )
        for value_type in sorted(VALUES.keys() & types):
            cases += queries(name, value_type, arguments.split(), turn)
    script = "".join(
        f"SELECT outcome(q, 'off'), outcome(q, 'auto') FROM (SELECT $q${case}$q$ q) q;\n"
        for case in cases
    )
    outcomes = list(zip(cases, db.rows(script), strict=True))
    refused = sum(core.startswith("error") for _, (core, _) in outcomes)
    print(f"# calls: {len(cases)}, refused: {refused}")
    # Where several rows are at fault, each executor may report another.
    differing = [
        f"{case}\n{pair}"
        for case, pair in outcomes
        if pair[0] != pair[1] and not all(one.startswith("error 22") for one in pair)
    ]
    unclean = [
        f"{case}\n{pair}"
        for case, pair in outcomes
        if pair[0].startswith("error") and pair[0][6:8] != "22"
    ]
    harness.check("both executors agree", not differing, "\n".join(differing[:5]))
    harness.check("only data errors refuse a call", not unclean, "\n".join(unclean[:5]))
    harness.check("most calls succeed", refused < len(cases) / 2)
finish()
