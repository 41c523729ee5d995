"""The manual's pages, and the examples in them."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted((ROOT / "docs").rglob("*.md"))]


class Example(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


EXAMPLES = [
    Example(page.relative_to(ROOT).as_posix(), token.map[0] + 1, token.info.strip(), token.content)
    for page in PAGES
    for token in MarkdownIt().parse(page.read_text("utf-8"))
    if token.type in ("fence", "code_block")
]


def example(page, start):
    """The text of the page's one example that starts so. A test that calls this answers for that example."""
    found = [each.text for each in EXAMPLES if each.page == page and each.text.startswith(start)]
    assert len(found) == 1, (
        f"{len(found)} examples in {page} start with {start!r}; mend the page or this test"
    )
    return found[0]


def has_its_own_test(block):
    return any(block.page == page and block.text.startswith(start) for page, start in _asked_for())


@cache
def _asked_for():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    return re.findall(r"""\bexample\(\s*"([^"]+)",\s*["'](.+?)["'],?\s*\)""", sources)
