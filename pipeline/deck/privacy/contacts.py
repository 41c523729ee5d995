"""Ways to reach a seller, which would undo the codename if a claim published them."""

import re
from collections.abc import Iterator

_STREETS = "Street|St|Road|Rd|Avenue|Ave|Lane|Ln|Drive|Dr|Boulevard|Blvd|Court|Crescent|Terrace|Highway|Marg"
_ENDINGS = "com|org|net|info|biz|co|io|shop|store|online|site|app|example|uk|au|nz|za|ng|ca|de|fr|ly|tv"
_ENDINGS += "|xyz|ie|eu|ke|nl|guru|academy"
# These endings are also words, so they count only after "at" or "visit", or before a full stop.
_WORDLIKE = "me|us|in|life|love|coach|health|club|link|space|world|earth|studio|care"
# Sellers spell an address out, or space it, to get it past a spam filter.
_DOT = r"(?:\.| ?[\[(]dot[\])] ?| dot )"
_MAILBOX = r"(?<![\w.+-])(?:\w')?[\w.+-]+"
_PROVIDERS = "(?:gmail|yahoo|hotmail|outlook|icloud|aol|protonmail)"
_DOT_COM = r" ?(?:[.,]|[\[(]?dot[\])]?) ?(?:com|co\.[a-z]{2})\b"
_WEB_ADDRESS = "a web address"
_PHONE = "a phone number"
_KINDS = {
    "an e-mail address": rf"(?i){_MAILBOX}(?:(?:@| ?[\[(]at[\])] ?)[\w-]+(?:{_DOT}[\w-]+)+"
    rf"|(?: ?@ ?| at ){_PROVIDERS}{_DOT_COM}|@{_PROVIDERS}\b)",
    # In lower case only, since "it works.Net profit" is two sentences that have run together.
    _WEB_ADDRESS: r"(?i:https?://|\bwww\.)\S*[\w/]"
    r"|(?<![\w.-])(?!(?i:the|a) )[\w-]+(?i: dot | ?[\[(]dot[\])] ?)(?i:com|org|net)\b"
    rf"|(?<![\w.-])[\w-]+(?:\.[\w-]+){{0,3}}\.(?:(?:{_ENDINGS}|COM|Com)\b(?:/\S*\w)?|[a-z]{{2}}/\S*\w)"
    rf"|(?<![\w.-])[\w-]{{3,}}\.(?:{_WORDLIKE})(?:/\S*\w|(?=[.,;!)]|$))"
    rf"|(?:(?<=\bat )|(?<=\b[Vv]isit ))[\w-]{{3,}}\.(?:{_WORDLIKE})\b",
    "a street address": rf"\b\d{{1,5}}[A-Za-z]?,? (?:[A-Z][\w'.]* ){{1,3}}(?:{_STREETS})\b"
    r"|\bP\.? ?O\.? Box \d+",
    # First those spelt in letters, as "1-800-MOONLIT" is, then with commas, then all the rest.
    _PHONE: r"\b(?:1[ -])?8(?:00|33|44|55|66|77|88)-(?:\d{3}-[A-Z]{4}|[A-Z][A-Z\d-]{5,9}[A-Z])\b"
    r"|(?<![\d,$€£₹₦])\d{3}, ?\d{3}, ?\d{4}(?![\d,])"
    r"|(?<![\d$€£₹₦])(?:(?<!\d[.,])|(?<=\d{4},))(?<![$€£₹₦] )\+?[(\[]?\d"
    r"(?:(?:[\s()\[\]./·•*_~-]{0,3}|[|+]| {2,3}[./-] {1,3})\d){6,14}"
    r"(?i: ?(?:x|ext\.?) ?\d{1,5})?(?!\d)",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _KINDS.items()}
# Dates, ranges, sums with separators, and counting: "2026-03-01", "1500-2000", "1 000 000", "528 639 741".
_NOT_A_PHONE = re.compile(
    r"\d{4}[.-]\d\d?[.-]\d\d?( \d\d)?|\d\d?[.-]\d\d?[.-]\d{4}|\d{4}-\d{4}|\d+0-\d+00|\d+\.\d\d?(-\d+\.\d\d?)?"
    r"|[1-9]\d{0,2}([ .]\d{3})+|[1-9]\d{0,8}|\d+0000|\d([ .-]+\d)+"
    r"|[1-9]\d{0,2}([ /-]+\d{1,3})*/\d{1,3}([ /-]+\d{1,3})*|[1-9]\d{3,5}/\d{1,5}"
    r"|[1-9]\d*00([/*-][1-9]\d*00)+|[1-9]\d?0(-[1-9]\d?0)+"
)
_PLAINER_MARKS = str.maketrans("~_|\n\t", "--/  ")
# After one of these, even digits that read as a sum are a phone number.
_RING = re.compile(
    r"(?i)(?:\b(?:call|ring|dial|tel|telephone|ph|phone|mob|mobile|cell|whatsapp|viber|telegram|sms|text|fax"
    r"|hotline|helpline|contact|(?:my|our|his|her) number|reach (?:me|us|him|her))|[📞☎📱📲])"
    r"\W*(?:(?:me|us|him|her|on|at|now|is|no|number)\W+){0,3}$"
)
_DAY, _MONTH, _YEAR = r"(?:[0-2]?\d|3[01])", r"(?:0?\d|1[0-2])", r"(?:19|20)\d\d"
_SUMS = r"\d[\d,.]{0,12}(?:(?:[/-]| [/-] )\d[\d,.]{0,12}){0,5}"
_MONEY = r"[$€£₹₦]|\b(?:USD|EUR|GBP|INR|NGN|AUD|CAD|ZAR|Rs\.?)"
# Set aside before phone numbers are sought, since two of them side by side look like one.
_DATE_OR_PRICE = re.compile(
    rf"(?<![\d+])(?<!\d[.-])(?:{_YEAR}[./-]{_MONTH}[./-]{_DAY}|{_DAY}[./-]{_DAY}[./-]{_YEAR}"
    rf"|{_YEAR}(?:[ /-]{{1,3}}{_YEAR})+)(?!\d)|(?<![\d+])(?<!\d[ .-]){_DAY} {_MONTH} {_YEAR}(?! ?\d)"
    rf"|(?:{_MONEY}) ?{_SUMS}|(?<![\d.-])\d+\.\d\d(?![.\d])(?:[ -]\d+\.\d\d(?!\d))+"
    rf"|(?<![\d.-])(?!0\d){_SUMS} ?(?:(?:{_MONEY})(?! ?\d)|(?i:dollars|euros|pounds|rupees|naira)\b)"
)


def contact_details(text: str, addresses_are_published: bool) -> Iterator[tuple[str, str]]:
    """Each kind found, and the words."""
    return ((kind, text[start:end]) for kind, start, end in contact_spans(text, addresses_are_published))


def contact_spans(text: str, addresses_are_published: bool) -> Iterator[tuple[str, int, int]]:
    for kind, pattern in _PATTERNS.items():
        if kind == _PHONE and pattern.search(text):
            text = _DATE_OR_PRICE.sub(lambda found: "\0" * len(found[0]), text)
        for found in pattern.finditer(text):
            if kind == _PHONE and not _is_a_phone(text, found):
                continue
            start, end = found.span()
            text = text[:start] + " " * (end - start) + text[end:]  # An e-mail address holds a web address.
            if not (kind == _WEB_ADDRESS and addresses_are_published):
                yield kind, start, end


def _is_a_phone(text: str, found: re.Match[str]) -> bool:
    digits = re.sub(r"(?<=\d)\+", "-", found[0].lstrip("([").translate(_PLAINER_MARKS))
    digits = re.sub(r" *([/*-]) *", r"\1", digits)
    return bool(_RING.search(text, max(found.start() - 40, 0), found.start())) or not _NOT_A_PHONE.fullmatch(
        digits
    )
