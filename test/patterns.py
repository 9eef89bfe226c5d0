"""Checks the translation of patterns against Python's re, on generated ones.

A pattern may be refused, but not too many, and none may give another result.
Usage: patterns.py [COUNT [SEED]]
"""

import json
import random
import re
import sys

from harness import check, database, finish

ATOMS = ["a", "a", "b", "b", "A", "1", " ", "é", ".", "[ab]", "[^a]", r"\d", r"\w"]
ATOMS += [r"\W", r"\s", r"[^\d\s]", r"\x61", r"\n", r"\.", "[]a-]"]
EDGES = ["^", "$", r"\b", r"\B", r"\A", r"\z", "(?<=a)", "(?<!ab)"]
REPEATS = ["*", "+", "?", "{2}", "{1,2}", "{0,2}", "{2,}"]
SETUP = """
CREATE TABLE texts AS
SELECT n::int, s FROM jsonb_array_elements_text($json${}$json$) WITH ORDINALITY t (s, n);
CREATE FUNCTION results(script text) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE result jsonb;
BEGIN
    EXECUTE format('SELECT jsonb_agg(to_jsonb(r) ORDER BY n) FROM (%s) r',
                   wrangle.recipe('texts', script)) INTO result;
    RETURN result;
EXCEPTION WHEN feature_not_supported OR program_limit_exceeded THEN
    RETURN '[]';
END $$;
"""


def make_item(rng, depth):
    roll = rng.random()
    if roll < 0.1:
        return rng.choice(EDGES)
    if roll < 0.14 and depth > 0:
        return f"(?{rng.choice('=!')}{make_pattern(rng, 0)})"
    if roll < 0.45 and depth > 0:
        opener = rng.choice(["(", "(", "(", "(?:", "(?i:", "(?s:"])
        item = f"{opener}{make_pattern(rng, depth - 1)})"
    else:
        item = rng.choice(ATOMS)
    if rng.random() < 0.45:
        item += rng.choice(REPEATS) + rng.choice(["", "", "?"])
    return item


def make_pattern(rng, depth):
    return "|".join(
        "".join(make_item(rng, depth) for _ in range(rng.randint(1, 3)))
        for _ in range(rng.choice([1, 1, 1, 2]))
    )


def in_python(flags, pattern):
    """Python's $ also matches before a last newline, and its \\B not in ''."""
    pattern = pattern.replace(r"\z", r"\Z").replace(r"\B", r"(?:\B|\A\Z)")
    if "m" not in flags:
        pattern = pattern.replace("$", r"\Z")
    return re.compile(flags + pattern, re.ASCII)


def matches(regex, text):
    """After an empty match the search moves on, as in RE2 and Java."""
    start = 0
    while start <= len(text) and (match := regex.search(text, start)):
        yield match
        start = match.end() + (match.end() == match.start())


def expected_row(regex, groups, number, text):
    replaced, copied = "", 0
    for match in matches(regex, text):
        parts = "|".join(match[group] or "" for group in groups)
        replaced += f"{text[copied : match.start()]}<{parts}>"
        copied = match.end()
    return {
        "n": number,
        "s": replaced + text[copied:],
        "found": regex.search(text) is not None,
        "list": [match[0] for match in matches(regex, text) if match[0]],
    }


def main(count=600, seed=1):
    rng = random.Random(seed)
    texts = [
        "".join(rng.choices("aaabbA1 é.\n", k=rng.randint(0, 7))) for _ in range(80)
    ]
    cases, scripts = [], []
    for _ in range(count):
        flags = rng.choice(["", "", "", "(?i)", "(?m)", "(?s)"])
        pattern = make_pattern(rng, 2)
        regex = in_python(flags, pattern)
        groups = [0] + [
            g + 1 for g in range(min(regex.groups, 9)) if rng.random() < 0.7
        ]
        on = f"/{flags}{pattern}/"
        cases.append((on, regex, groups))
        scripts.append(
            f"derive value: MATCHES(s, {on}) as: found\n"
            f"extractlist col: s on: {on} as: list\n"
            f"replace col: s on: {on} global: true "
            f"with: '<{'|'.join(f'${g}' for g in groups)}>'"
        )
    with database(options="ENCODING 'UTF8' TEMPLATE template0") as db:
        db.run(SETUP.replace("{}", json.dumps(texts)))
        lines = db.run("".join(f"SELECT results($r${s}$r$);\n" for s in scripts))
    results = [json.loads(line) for line in lines.split("\n")]
    faults = []
    for (on, regex, groups), rows in zip(cases, results, strict=True):
        for row in rows:
            text = texts[row["n"] - 1]
            expected = expected_row(regex, groups, row["n"], text)
            if row != expected:
                faults.append(f"{on} {groups} on {text!r}: {row} is not {expected}")
                break
    translated = sum(map(bool, results))
    faults.sort(key=len)
    check("patterns find what Python's do", not faults, "\n".join(faults[:10]))
    check(f"{translated} of {count} patterns are translated", translated > 0.6 * count)
    finish()


main(*map(int, sys.argv[1:]))
