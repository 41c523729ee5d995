"""Parses a style sheet into the rules that bear on whether, and where, text is shown."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import tinycss2

_WINDOW = {"width": 1280, "height": 720}  # A page is read as on a laptop's screen.
_PROPERTIES = re.compile(
    "display|visibility|content(-visibility)?|opacity|position|left|right|top|margin-left|text-indent|float"
    "|clip(-path)?|overflow(-y)?|(max-)?(width|height)|font(-size|-family)?|vertical-align|white-space|color"
    "|text-decoration(-line)?|flex-direction|transform|transition|animation(-name)?|(-webkit-)?background-clip"
    "|(margin|padding)(-left|-right)?"
)
_DEEPEST = 10


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool


class Rule(NamedTuple):
    selector: str
    weight: tuple[int, ...]  # Being outside every @layer, then specificity.
    declarations: tuple[Declaration, ...]


@lru_cache(maxsize=32)  # A site's pages share their sheets.
def rules_in(sheet: str) -> tuple[Rule, ...]:
    return tuple(_rules(tinycss2.parse_stylesheet(sheet, skip_comments=True), "", False, 0))


@lru_cache(maxsize=1024)
def declarations_in(style: str) -> tuple[Declaration, ...]:
    return _declarations(tinycss2.parse_blocks_contents(style, skip_comments=True))


def generated_text(content: str, attributes: dict[str, str | None]) -> str:
    """What the `content` of a ::before or ::after puts on the page."""
    text = ""
    for token in tinycss2.parse_component_value_list(content):
        if token == "/":  # The rest is for screen readers.
            break
        if token.type == "string":
            text += token.value
        elif token.type == "function" and token.lower_name == "attr":
            text += attributes.get(_written(token.arguments)) or ""
    return text


def suits_screen(media: str) -> bool:
    return any(map(_query_holds, media.lower().split(",")))


def _query_holds(query: str) -> bool:
    holds = not re.search(r"print|speech|portrait|: *(?:dark|reduce|none|coarse|active)|-ms-", query)
    bounds = r"(min-|max-)?(?:device-)?(width|height) *(:|[<>]=?) *([\d]+(?:\.\d+)?)(r?em)?"
    for limit, side, sign, number, em in re.findall(bounds, query):
        size = float(number) * (16 if em else 1)
        holds &= _WINDOW[side] >= size if limit == "min-" or ">" in sign else _WINDOW[side] <= size
    return holds != query.strip().startswith("not ")


def _rules(nodes: list[Any], outer: str, layered: bool, depth: int) -> Iterator[Rule]:
    if outer and (declarations := _declarations(nodes)):
        for selector in _selectors(outer):
            weight = (not layered, *_specificity(selector))
            # Written out, because the parser's matcher tries ":is(…) x" on the parent of x alone.
            group = re.fullmatch(r":(?:is|where)\(([^()]*)\)(.*)", selector)
            for each in [start + group[2] for start in _selectors(group[1])] if group else [selector]:
                yield Rule(each, weight, declarations)
    for node in nodes if depth < _DEEPEST else ():
        if node.type == "qualified-rule":
            inner = _written(node.prelude)
            if outer:
                nested = (each if "&" in each else f"& {each}" for each in _selectors(inner))
                inner = ",".join(
                    each.replace("&", parent) for each in nested for parent in _selectors(outer)
                )[:2000]
            yield from _rules(_contents(node), inner, layered, depth + 1)
        elif node.type == "at-rule" and node.content and _applies(node):
            yield from _rules(_contents(node), outer, layered or node.lower_at_keyword == "layer", depth + 1)


def _applies(rule: Any) -> bool:
    condition = _written(rule.prelude)
    if rule.lower_at_keyword == "media":
        return suits_screen(condition)
    return rule.lower_at_keyword in ("layer", "supports") and not condition.startswith("not ")


def _contents(rule: Any) -> list[Any]:
    return list(tinycss2.parse_blocks_contents(rule.content, skip_comments=True))


def _declarations(nodes: Iterable[Any]) -> tuple[Declaration, ...]:
    found = []
    for node in nodes:
        if node.type == "declaration" and _PROPERTIES.fullmatch(node.lower_name):
            name, value = node.lower_name.removesuffix("-line"), _written(node.value)
            found.append(Declaration(name, value if name == "content" else value.lower(), node.important))
    return tuple(found)


def _written(tokens: list[Any]) -> str:
    try:
        return str(tinycss2.serialize(tokens)).replace("/**/", "").strip()
    except RecursionError:  # Brackets within brackets, by the thousand.
        return ""


def _selectors(group: str) -> list[str]:
    """Parted at the commas that are outside brackets."""
    selectors, depth = [""], 0
    for piece in re.findall(r"\\.|.", group, re.DOTALL):
        depth += (piece in "([") - (piece in ")]")
        if piece == "," and not depth:
            selectors.append("")
        else:
            selectors[-1] += piece
    return [selector.strip() for selector in selectors]


def _specificity(selector: str) -> tuple[int, int, int]:
    bare = re.sub(r"\\.|:where\([^()]*\)|:(?:not|is|has)(?=\()|(?<=\[)[^\]]*", "", selector)
    return bare.count("#"), len(re.findall(r"[.\[:]", bare)), len(re.findall(r"(?:^|[\s>+~(])[A-Za-z]", bare))
