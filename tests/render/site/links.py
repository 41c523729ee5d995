"""Follows every link in a built site."""

import re
from urllib.parse import unquote


def broken_links(site):
    pages = {path.name: path.read_text("utf-8") for path in site.glob("*.html")}
    for name, html in pages.items():
        for link in set(re.findall(r'(?:href="|src="|url\()(?!https?:|data:)([^")]*)', html)):
            path, _, anchor = map(unquote, link.partition("#"))
            path = path.partition("?")[0] or name
            if not (site / path).is_file() or (anchor and f'id="{anchor}"' not in pages[path]):
                yield name, link
