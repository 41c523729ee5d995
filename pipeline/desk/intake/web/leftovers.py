"""Removes the code that a server or a site generator would have run, where a page was saved before it did."""

import re
from contextlib import suppress

import yaml

_FRONT_MATTER = re.compile(
    r"""(?m)\A\s*(---|\+\+\+)[ \t]*\n(?=(?:#.*\n|\n)*+(?:[\w"-]+ ?[:=]|\1))(?s:.*?)^\1[ \t]*$"""
)
_SERVER_CODE = re.compile(r"(?is)<\?(?:php|=|\s)(?:(?!<\?php).)*?(?:\?>|\Z)|<%[=@#\s-](?:(?!<%).)*?%>")
_PRINTS = re.compile(r"(?i)<[?%]=|<\?(?:php)?\s*(?:echo|print|_e)\b")
_COMMENT = re.compile(r"(?s)\{%-? *comment *-?%\}.{0,5000}?\{%-? *endcomment *-?%\}")
_VARIABLE = re.compile(r"\{\{(?![<%])[^{}]*\}\}")
_INSTRUCTION = re.compile(
    r"\[/?(?:(?:et_pb|vc|fusion|av|su|ux)_|caption\b|gallery\b|contact-form)[^\[\]]*\]"
    r"|\{\{[<%][^{}]*\}\}|\{%[^{}]*%\}|\{: ?[.#\w][^{}]*\}"
)


def without_front_matter(text: str) -> str:
    """Drops the settings at the top of a Markdown file. If nothing follows them, their prose is kept."""
    front = _FRONT_MATTER.match(text)
    if not front or re.sub(r"<[^<>]*>", "", text[front.end() :]).strip():
        return text[front.end() :] if front else text
    values = []
    with suppress(yaml.YAMLError):
        for token in yaml.scan(front[0]):
            if isinstance(token, yaml.ScalarToken) and " " in token.value:
                values.append(token.value)
    return "\n\n".join(values)


def without_server_code(markup: str) -> str:
    """Where code would have printed something, "…" stands for it, so that the words around it stay apart."""
    return _SERVER_CODE.sub(lambda code: "…" if _PRINTS.match(code[0]) else " ", _COMMENT.sub(" ", markup))


def without_template_code(text: str) -> str:
    return _INSTRUCTION.sub(" ", _VARIABLE.sub("…", text))
