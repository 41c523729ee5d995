"""`export csv`: the cards as a table that a spreadsheet opens without misreading it."""

import csv
import io
import re

from pipeline.core.attributes import ATTRIBUTES
from pipeline.core.problems import printable
from pipeline.core.progress import Progress
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.render.export import ExportOptions
from pipeline.render.output import Output
from pipeline.render.print.options import chosen_cards

_HEADINGS = ("id", "name", "epithet", "affinity", *ATTRIBUTES, "power", "family", "power_text", "fictional")
_FORMULA = r"[=+\-@＝＋－＠].*"
_NUMBER_OR_TIME = r"[$€£(.]*\d[\d\s.,:/%)-]*(e[+-]?\d+|[ap]m)?"
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_DATE = rf"\d+[ /-]?{_MONTH}[\d ,/-]*|{_MONTH}[ /-]?\d[\d ,/-]*"
_NOT_TAKEN_AS_TEXT = re.compile(rf"\s*({_FORMULA}|{_NUMBER_OR_TIME}|{_DATE}|true|false)", re.IGNORECASE)


def export(deck: PublishedDeck, options: ExportOptions, progress: Progress) -> Output:
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS)
    writer.writerows(map(_row, chosen_cards(deck)))
    # Without the byte-order mark, Excel garbles accents.
    return Output.of_file("out/cards.csv", table.getvalue().encode("utf-8-sig"))


def _row(card: Card) -> list[str | int]:
    power = (card.power.name, card.power.family, card.power.text) if card.power else ("", "", "")
    return [
        *map(_as_text, (card.id, card.name, card.epithet, card.affinity)),
        *(getattr(card.attributes, name) for name in ATTRIBUTES),
        *map(_as_text, power),
        "yes" if card.fictional else "no",
    ]


def _as_text(text: str) -> str:
    """An apostrophe in front keeps "=1+1" from being worked out, and "007" from becoming 7."""
    text = printable(text)
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.fullmatch(text) else text
