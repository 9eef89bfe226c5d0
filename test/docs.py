#!/usr/bin/env python3
"""Runs the examples of README.md and the pages under docs/, and checks their links.

Each page gets a fresh database and one quiet psql session. The database has
the extension, unless the page creates it. A ```sql block must print the
```text block that directly follows it or, without one, raise no error.
"<!-- not run -->" on the line before a block skips it.
"""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

import harness

EXAMPLE = re.compile(
    r"""
    (?P<skipped>^<!--\ not\ run\ -->\s*)?
    ^```sql\n(?P<sql>(?:(?!```).*\n)*)```$
    (?:\s*^```text\n(?P<output>(?:(?!```).*\n)*)```$)?
    """,
    re.MULTILINE | re.VERBOSE,
)
ERROR = re.compile(r"^(ERROR: |FATAL: |invalid command |\\\w+: )", re.MULTILINE)
CREATES_EXTENSION = re.compile(r"^create extension wrangle", re.I | re.MULTILINE)
CODE_BLOCK = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)
LOCAL_LINK = re.compile(r"\]\((?!\w+:)([^)\s]+)\)")


@dataclass
class Example:
    line: int
    sql: str
    output: str | None
    output_span: tuple[int, int]


def find_examples(page: str) -> list[Example]:
    return [
        Example(
            page.count("\n", 0, match.start()) + 1,
            match["sql"],
            match["output"],
            match.span("output"),
        )
        for match in EXAMPLE.finditer(page)
        if not match["skipped"]
    ]


def trim(output: str) -> str:
    """Drops the white space that an editor would."""
    return "\n".join(line.rstrip() for line in output.rstrip().splitlines())


def run_examples(examples: list[Example]) -> list[str]:
    scripts = [example.sql for example in examples]
    creates = any(CREATES_EXTENSION.search(script) for script in scripts)
    with harness.database(extension=not creates) as db:
        db.run(f"ALTER DATABASE {db.name} SET TimeZone = 'UTC'")
        return [trim(output) for output in db.transcripts(scripts)]


def page_name(path: Path) -> str:
    """Such as README, or steps/keep for docs/steps/keep.md."""
    return (
        path.as_posix()
        .removeprefix(f"{harness.TOP}/")
        .removeprefix("docs/")
        .removesuffix(".md")
    )


def prose(path: Path) -> str:
    return CODE_BLOCK.sub("", path.read_text(encoding="utf-8"))


def anchors(path: Path) -> set[str]:
    """The anchors that GitHub gives the page's headings."""
    return {
        re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        for heading in HEADING.findall(prose(path))
    }


def resolves(link: str, page: Path) -> bool:
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


def check_links(paths: list[Path]) -> None:
    broken = [
        f"{page_name(path)}: {link}"
        for path in paths
        for link in LOCAL_LINK.findall(prose(path))
        if not resolves(link, path)
    ]
    harness.check("links and anchors resolve", not broken, "\n".join(broken))


def check_page(path: Path, rewrite: bool, first_only: bool) -> None:
    page = path.read_text(encoding="utf-8")
    examples = find_examples(page)
    if first_only:
        shown = [example.output is not None for example in examples]
        examples = examples[: shown.index(True) + 1]
    if not examples:
        return
    try:
        results = list(zip(examples, run_examples(examples), strict=True))
    except harness.SqlError as error:
        harness.check(page_name(path), False, str(error))
        return

    for example, output in results:
        name = f"{page_name(path)}.md:{example.line}"
        shows_error = ERROR.search(example.output or "")
        if example.output is None or (rewrite and not shows_error):
            harness.check(name, not ERROR.search(output), output)
        elif not rewrite:
            harness.check_equal(name, output, trim(example.output))

    if rewrite:
        for example, output in reversed(results):
            if example.output is not None:
                start, end = example.output_span
                page = f"{page[:start]}{output}\n{page[end:]}"
        path.write_text(page, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", help="such as README or docs/steps.md")
    parser.add_argument(
        "--rewrite", action="store_true", help="put psql's output in the text blocks"
    )
    parser.add_argument(
        "--first", action="store_true", help="stop after the first text block"
    )
    arguments = parser.parse_args()

    paths = [*harness.TOP.glob("README.md"), *sorted(harness.TOP.glob("docs/**/*.md"))]
    pages = {page_name(path): path for path in paths}
    for name in [page_name(Path(page)) for page in arguments.pages] or pages:
        if name not in pages:
            parser.error(f"no page {name}; there are {', '.join(pages)}")
        check_page(pages[name], arguments.rewrite, arguments.first)
    if not arguments.pages:
        check_links([*paths, harness.TOP / "CHANGELOG.md"])
    harness.finish()


if __name__ == "__main__":
    main()
