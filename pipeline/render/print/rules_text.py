"""The duel's rules are written once, in Markdown. The site takes them as HTML, and Typst as a tree."""

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from pipeline.render.print.kit_data import game_data
from pipeline.render.templating import Templates

_SOURCE = "rules.md.j2"


def rules_html(templates: Templates) -> str:
    html: str = _markdown().render(templates.render(_SOURCE, **game_data()))
    return html


def rules_tree(templates: Templates) -> list[dict[str, object]]:
    root = SyntaxTreeNode(_markdown().parse(templates.render(_SOURCE, **game_data())))
    return [_node(block) for block in root.children]


def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(["table", "smartquotes"])


def _node(node: SyntaxTreeNode) -> dict[str, object]:
    inner = [
        leaf for child in node.children for leaf in (child.children if child.type == "inline" else [child])
    ]
    return {
        "kind": node.type,
        "tag": node.tag,
        "text": node.content,
        "attributes": node.attrs,
        "children": [_node(child) for child in inner if child.type != "text" or child.content],
    }
