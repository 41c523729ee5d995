"""Strips an SVG to what is drawn. Drawing programs also save the file's name, author and layers."""

import base64
import re
from collections.abc import Callable
from xml.etree import ElementTree

_SVG, _XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"
_KEPT_SPACES = (_XLINK, "{http://www.w3.org/XML/1998/namespace}")
_UNDRAWN = frozenset({"metadata", "title", "desc", "script", "foreignObject"})
_DESCRIBES = re.compile(r"data-.*|aria-.*|on.*|name|title|label|docname|content|base|role")
_EMBEDDED = re.compile(r"\s*data:[^,]*;base64,(.*)", re.DOTALL)
_CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)

Cleaner = Callable[[bytes], tuple[str, bytes]]  # Gives an embedded picture's media type, and its clean bytes.


def without_metadata(svg: bytes, clean_picture: Cleaner) -> bytes:
    """Raises SyntaxError or ValueError if it cannot be read. The parser drops comments by itself."""
    root = ElementTree.fromstring(svg.lstrip())
    referred_to = set(re.findall(r"#([\w.:-]+)", ElementTree.tostring(root, "unicode")))
    for element in root.iter():
        _drop_undrawn_children(element)
        element.tag = element.tag.removeprefix(_SVG)
        if element.tag == "style":
            element.text = _CSS_COMMENT.sub("", element.text or "")
        for key, value in list(element.attrib.items()):
            name = key.rpartition("}")[2]
            is_foreign = key != name and not key.startswith(_KEPT_SPACES)
            is_idle = (name == "id" and value not in referred_to) or (element.tag, name) == ("a", "href")
            if is_foreign or is_idle or _DESCRIBES.fullmatch(name):
                del element.attrib[key]
            elif name == "href" and (embedded := _EMBEDDED.fullmatch(value)):
                kind, data = clean_picture(base64.b64decode(embedded[1]))
                element.set(key, f"data:{kind};base64,{base64.b64encode(data).decode()}")
    root.set("xmlns", _SVG.strip("{}"))
    return ElementTree.tostring(root, "unicode").encode()


def _drop_undrawn_children(parent: ElementTree.Element) -> None:
    for child in list(parent):
        name = child.tag.removeprefix(_SVG)
        if name in _UNDRAWN or name.startswith("{"):
            words, position = child.tail or "", list(parent).index(child)
            if position:  # Inside <text>, what follows the child is drawn.
                parent[position - 1].tail = (parent[position - 1].tail or "") + words
            else:
                parent.text = (parent.text or "") + words
            parent.remove(child)
