#!/usr/bin/env python3
"""Fuzzes the readers of text, and the steps that look at a text column.

Each round spells a column in every format, which must read back as its values
or be refused as ambiguous. It then mutates those texts, and the formats too.
Whatever reads them must give a result or an error of class 22 or 42.

Usage: text_readers.py SECONDS [SEED]

It runs under scripts/with-cluster or scripts/with-sanitizers. A round depends
only on the seed and its own number.
"""

import contextlib
import itertools
import json
import random
import sys
import time
from collections import Counter

import harness
import text_formats

# Python's name for each. SQL_ASCII takes any bytes, so it gets broken UTF-8.
ENCODINGS = {
    "UTF8": "utf-8",
    "SQL_ASCII": "utf-8",
    "LATIN1": "latin-1",
    "EUC_JP": "euc_jp",
}

PIECES = [
    *"0123456789-+/.,:'\"\\%$()[]{} \t\n\feETZWQM_#",
    *"€£¥−’年月日é\u0301\u00a0\u202f\u200b\u3000\ufeff٣９İß😀",
    *("00", "24", "31", "53", "60", "99", "366", "0000", "9999", "2147483648"),
    *("9223372036854775808", "e131071", "e-16383", "e99999999999", "inf", "NaN"),
    *("Feb", "sept", "Monday", "th", " at ", " PM", "a.m.", " GMT", " IST", "+15:59"),
    *("-99", "+05:30:15", " (CET)", " Asia/Dubai", ".9999999", "R$", "N/A", "yes"),
    *('[1, "a"]', '{"a": 1}', "{a,b}", "\\u0000", "today", "epoch", " BC", "TZH"),
]
FORMAT_PIECES = [
    *("YYYY", "IYYY", "YY", "Q", "MM", "Mon", "DD", "DDD", "Dy", "IW", "ID", "HH24"),
    *("HH12", "MI", "SS", "US", "AM", "time", "OF", "TZH:TZM", "FM", '"Q"', '"', "T"),
    *(" or ", "/", "-", " ", ".", ",", "$", "€", "ISO 8601"),
]
DATE_FORMATS = [
    *("ISO 8601", "DD/MM/YYYY or MM/DD/YYYY", "YY/MM/DD", "DD Mon YYYY OF", "Mon-YY"),
    *("YYYYMMDDHH24MISS", 'IYYY-"W"IW-ID', 'YYYY-"Q"Q', "Dy Mon DD time YYYY"),
]
NUMBER_FORMATS = [".", ",", ". or ,", "$.", "€,", ". no codes"]

# $1 is a text, $2 a format for dates and $3 one for numbers. No result may be false.
READERS = [
    *(
        f"wrangle.text_to_{kind}($1, $2, 'k')::text"
        for kind in ("date", "timestamp", "timestamptz", "zone")
    ),
    *(f"wrangle.text_to_{kind}($1, $3, 'k')::text" for kind in ("numeric", "bigint")),
    *(
        f"wrangle.read_{kind}($1, 'k')::text"
        for kind in ["number", "integer", "datetime", "array", "object", "zipcode"]
    ),
    "wrangle.text_to_boolean($1, 'k')::int",
    "wrangle.read_datetime($1, 'k', $2)",
    "wrangle.null_if_marker($1, ARRAY[$2, $3])",
    "wrangle.spell_date(timestamptz '2024-01-31 09:05Z', $2 || right($1, 40), '+05:30')",
    "wrangle.clean_text($1) IS NOT DISTINCT FROM wrangle.clean_text(wrangle.clean_text($1))",
    "wrangle.is_misfit_date($1, $2, true) = refuses('text_to_date', $1, $2)",
    "wrangle.is_misfit_number($1, $3, false) = refuses('text_to_numeric', $1, $3)",
    "wrangle.is_misfit_number($1, $3, true) = refuses('text_to_bigint', $1, $3)",
]

# $1 is a source with the text column k, and $4 one of its values.
STEPS = [
    "typed($1)",
    "typed($1, format('k timestamp %L', $2), $4)",
    "typed($1, format('k numeric %L', $3))",
    "typed($1, 'k date')",
    "order_by($1, 'k')",
    "keep($1, format('k > %L', $4))",
    "partition($1, 'max(k), sum(k)')",
    "delta_kpi($1, NULL, 'n', 'k')",
    "delta_kpi($1, NULL, 'k', 'n', 'week')",
    "fill_gaps($1, NULL, 'k', 'year')",
    "fill_gaps($1, 'n', 'k', 'month', stop => $4)",
    "resample($1, 'sum(n)', NULL, 'k', 'quarter', empty => false)",
    "asof_join($1, $1, NULL, 'k', 'n as m', ties => 'n')",
    "recipe($1, 'sort order: k')",
    "recipe($1, E'settype col: k type: Datetime\\nderive value: MONTH(k)')",
    "recipe($1, 'derive value: k * 2', mismatched => 'null')",
]

# Texts travel as hex, and only SQLSTATEs come back, so that any encoding will do.
SETUP = """
CREATE FUNCTION unhex(hex text) RETURNS text RETURN convert_from(decode(hex, 'hex'), getdatabaseencoding());

CREATE FUNCTION refuses(reader text, value text, format text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('SELECT wrangle.%s($1, $2, ''k'')', reader) USING value, format;
    RETURN false;
EXCEPTION WHEN data_exception THEN
    RETURN true;
END $$;

CREATE FUNCTION outcome(call text, is_step boolean, hex text[]) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    texts text[] := ARRAY(SELECT unhex(h) FROM unnest(hex) h);
    result text;
BEGIN
    IF is_step THEN
        EXECUTE 'SELECT wrangle.' || call INTO result
        USING format('SELECT * FROM unnest(%L::text[]) WITH ORDINALITY AS cells (k, n)', texts[3:]),
              texts[1], texts[2], texts[3];
        EXECUTE format('SELECT count(s::text) FROM (SELECT * FROM (%s) s LIMIT 100) s', result);
        RETURN 'value';
    END IF;
    -- A long value has a block of memory to itself, so ASan sees a read past its end.
    EXECUTE format('SELECT (%s)::text', replace(call, '$1', '($4 || $1)')) INTO result
    USING texts[3], texts[1], texts[2], repeat(' ', 8196 + 8 - octet_length(texts[3]) % 8);
    RETURN CASE WHEN result = 'false' THEN 'false' ELSE 'value' END;
EXCEPTION WHEN OTHERS THEN
    RETURN SQLSTATE;
END $$;
"""


def mutate(rng, text, pieces):
    for _ in range(rng.choice([1, 1, 1, 2, 5])):
        start = rng.randint(0, len(text))
        end = min(len(text), start + rng.choice([0, 0, 1, 1, 2, 4, 99]))
        new = rng.choice(["", text[start:end] * 2, *rng.choices(pieces, k=4)])
        if rng.random() < 0.01:
            new *= rng.choice([30, 1000, 140_000]) // max(len(new), 1)
        text = text[:start] + new + text[end:]
    return text


def some_format(rng, usual):
    if rng.random() < 0.8:
        return rng.choice(usual)
    return mutate(rng, rng.choice(["", *usual]), FORMAT_PIECES)


def encode(rng, text, encoding):
    data = text.encode(ENCODINGS[encoding], "ignore")
    if encoding == "SQL_ASCII" and rng.random() < 0.2:
        place = rng.randint(0, len(data))
        return data[:place] + bytes([rng.randint(0x80, 0xFF)]) * rng.randint(0, 2)
    return data


def mutated_cases(rng, columns, encoding):
    """Yields a call, whether it is a step, and its two formats and texts."""
    for _, _, rows in columns:
        texts = [text or "" for text, _ in rows]
        share = rng.choice([0, 0.2, 1])
        calls = [
            (call, False, [mutate(rng, rng.choice([*texts, ""]), PIECES)])
            for call in rng.sample(READERS, 12)
        ] + [
            (
                call,
                True,
                [mutate(rng, t, PIECES) if rng.random() < share else t for t in texts],
            )
            for call in rng.sample(STEPS, 3)
        ]
        for call, is_step, values in calls:
            formats = [some_format(rng, DATE_FORMATS), some_format(rng, NUMBER_FORMATS)]
            yield call, is_step, [encode(rng, t, encoding) for t in formats + values]


def outcomes_of(db, cases):
    listed = [
        {"call": call, "is_step": is_step, "hex": [text.hex() for text in texts]}
        for call, is_step, texts in cases
    ]
    return db.run(f"""SET jit = off; SET statement_timeout = '5min';
        SELECT outcome(call, is_step, hex)
        FROM json_to_recordset($j${json.dumps(listed)}$j$) AS c (call text, is_step boolean, hex text[])
        """).splitlines()


def is_clean(call, outcome):
    is_repeated_date = outcome == "21000" and call.startswith("delta_kpi")
    return outcome.startswith(("value", "22", "42")) or is_repeated_date


def main():
    deadline = time.monotonic() + int(sys.argv[1])
    seed = int(sys.argv[2]) if len(sys.argv) > 2 else 1
    spelled, mutated, misread, unclean = Counter(), Counter(), [], []
    with contextlib.ExitStack() as stack:
        databases = {}
        for encoding in ENCODINGS:
            options = f"TEMPLATE template0 ENCODING '{encoding}'"
            databases[encoding] = stack.enter_context(harness.database(options=options))
            databases[encoding].run(SETUP + text_formats.JUDGE)

        for number, encoding in enumerate(itertools.cycle(["UTF8", *ENCODINGS]), 1):
            rng = random.Random(f"{seed} {number}")
            columns = text_formats.spelled_columns(rng)
            cases = list(mutated_cases(rng, columns, encoding))
            try:
                verdicts = text_formats.judge(databases["UTF8"], columns)
                outcomes = outcomes_of(databases[encoding], cases)
            except harness.SqlError as error:
                unclean.append(f"round {number}: {str(error)[:500]}")
                break
            spelled.update(verdicts)
            misread += text_formats.misread(columns, verdicts)
            mutated.update(outcomes)
            unclean += [
                f"{outcome} in {encoding}: {call}: {str(texts)[:300]}"
                for (call, _, texts), outcome in zip(cases, outcomes, strict=True)
                if not is_clean(call, outcome)
            ]
            if time.monotonic() > deadline:
                break

    print(f"# seed {seed}, {number} rounds")
    print(f"# {spelled.total()} spelled columns: {dict(spelled.most_common(5))}")
    print(f"# {mutated.total()} calls on mutated text: {dict(mutated.most_common())}")
    harness.check("no column is misread", not misread, "\n".join(misread[:30]))
    harness.check(
        "mutated text gives a value or a clean error",
        not unclean,
        "\n".join(unclean[:30]),
    )
    harness.finish()


if __name__ == "__main__":
    main()
