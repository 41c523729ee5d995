"""A list takes its meaning from its lead-in. An item that says something alone stays a claim of its own."""

import re
from collections.abc import Iterator

from pipeline.desk.intake.claims.sentences import Piece
from pipeline.desk.intake.lines import FINISHED
from pipeline.desk.intake.page import PRICE

_LONGEST_LIST = 1_500  # Characters. Items beyond this stand alone.
_LONGEST_BARE_ITEM = 6  # Words.
_INTRODUCES = re.compile(
    r"(?::[-–—]?|…|\.\.\.)\s*$|(?i:\b(?:the following|as follows|these \w+|below)\b(?!.{25}))"
)
# It says what is done to the things listed: "It cures:", "Conditions we treat", "Good for".
_NEEDS_OBJECT = re.compile(
    r"(?i)\b(?:cur(?:e[sd]?|ing)|heal(?:s|ed|ing)?|treat(?:s|ed|ing|ments?)?"
    r"|revers\w+|reliev\w+|relief|prevent\w*"
    r"|help(?:s|ed|ful)?|eliminat\w+|remov\w+|banish\w*|fix(?:es)?|solves?|eas(?:es?|ed)|alleviat\w+|fights?"
    r"|improves?|supports?|boosts?|reduces?|restores?|attracts?|brings?|guarantees?|replaces?|effective|works?"
    r"|beneficial|goodbye|rid of|recover\w*|stop|quit|(?:good|useful|used|remedy) (?:for|in))\b"
    r"|\b(?:against|for|from|of|with|without|your|need|have)(?: the following)?\W*$"
)
# Without such a lead-in, an item says the opposite of what the page does, or says it more firmly.
_REVERSES = re.compile(
    r"(?i)(?:\b(?:not|never|cannot|no claims?|myths?|beware of)|n['’]t)\b"
    r"(?! (?:limited|only|just|wait|miss|forget))"
    r"(?:\W+\w+){0,4}\W*$|\b(?:may|might|could)(?: also)?(?: help)?(?: you)?(?: to)?\W*$"
)
_SPEAKS_ALONE = re.compile(
    r"(?i)\b(?:you|your|we|our|i|my|is|are|will|can|more|less|better|greater|deeper|\w+ier|stronger|sharper"
    r"|clearer|faster|healthy|guaranteed?|results?|free|bonus|only|relief|support|healing|protection|"
    r"(?:improv|increas|reduc|enhanc|boost"
    r"|support|promot|restor|reliev|regulat|balanc|strengthen|lower|cleans|detoxif|purif|protect|attract|remov"
    r"|eliminat|prevent|maintain|stimulat|releas|rais|clear|heal|cur|help|burn|fight|build|calm|eas|los|aid)"
    r"(?:e|es|s|ed|ing|y|ies)?(?<!aids)(?= \w))\b|(?<![\w-])\d\d"
)


def lists(pieces: list[Piece]) -> Iterator[list[int]]:
    for n, lead in enumerate(pieces[:-1]):
        is_marked = bool(_INTRODUCES.search(lead.text)) and lead.text != "…"
        is_open = not FINISHED.search(lead.text) and pieces[n + 1].is_item and not lead.is_item
        reverses = bool(_REVERSES.search(lead.text))
        verb = _NEEDS_OBJECT.search(lead.text)
        # In a mere heading, such as "Contact and Support", these words are as often nouns.
        is_noun = (
            verb and not is_marked and verb[0].lower() in ("support", "ease", "help", "work", "guarantee")
        )
        if not (is_marked or is_open) or not (reverses or (verb and not is_noun)):
            continue
        group, length = [n], len(lead.text)
        for position in _items(pieces, n + 1):
            item = pieces[position]
            length += len(item.text) + 3
            if length > _LONGEST_LIST and not reverses:
                break
            if item.text != "…" and (reverses or _is_bare(item)):
                group.append(position)
        if len(group) > (1 if is_marked or reverses else 2):  # One dash may only begin a signature.
            yield group


def _items(pieces: list[Piece], start: int) -> Iterator[int]:
    """Those with bullets, or else a run of short lines."""
    has_bullets = pieces[start].is_item
    for n in range(start, min(start + 200, len(pieces))):
        piece = pieces[n]
        if n > start and piece.line == pieces[n - 1].line and not piece.is_item:
            continue  # An item's further sentences.
        is_short_line = piece.text == piece.passage.text and piece.words <= _LONGEST_BARE_ITEM
        if has_bullets:
            # A list that is set in columns has gaps in it, but one of whole sentences has ended.
            if not piece.is_item or (n > start and piece.passage.after_gap and not _is_bare(piece)):
                return
        elif not is_short_line or piece.passage.role == "heading" or (n > start and piece.passage.after_gap):
            return
        if n > start and _INTRODUCES.search(piece.text) and piece.text != "…":
            return
        yield n


def _is_bare(item: Piece) -> bool:
    says_more = _SPEAKS_ALONE.search(item.text) or PRICE.search(item.text)
    return item.words <= _LONGEST_BARE_ITEM + 3 * item.text.count(",") and not says_more
