"""`export tts`: sheets of cards, and a saved object for Tabletop Simulator."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from PIL import Image

from pipeline.core.attributes import ATTRIBUTES
from pipeline.core.progress import Progress
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.render.export import ExportOptions
from pipeline.render.export.card_images import CardImages, png_bytes
from pipeline.render.output import Output
from pipeline.render.print.design import read_sources
from pipeline.render.print.kit_data import SMALL_DECKS
from pipeline.render.print.sizes import INCH
from pipeline.render.print.typesetter import typesetting

# It allows 10 × 7, but within its advised 4096 pixels that leaves a power's text too coarse to read.
_COLUMNS, _ROWS = 7, 5
_CARD = (585, 817)
_DPI = _CARD[0] / 63 * INCH

_FOLDER = "out/tts"
Thing = dict[str, Any]


def export(deck: PublishedDeck, options: ExportOptions, progress: Progress) -> Output:
    """`options.url` is the address of the folder that the pictures will be in."""
    table = _Table(options.url or "")
    with typesetting(read_sources(deck.root)) as typesetter:
        drawn = CardImages(typesetter, deck, _CARD, 0, _DPI)
        labels = [(card.name, _description(card)) for card in deck.card_set.cards]
        witches = table.add("witches", labels, drawn.witches(progress), drawn.back())
        witches["Description"] = " ".join(
            filter(None, [witches["Description"], deck.card_set.fictional_notice])
        )
        for name, pieces in SMALL_DECKS.items():
            labels = [((which or kind).title(), "") for kind, which in pieces]
            table.add(name, labels, drawn.pieces(pieces), next(drawn.pieces(pieces[:1], "back")))
    saved = json.dumps({"SaveName": deck.settings.title, "ObjectStates": table.things}, indent=1).encode()
    return Output(
        _FOLDER, {f"{_FOLDER}/deck.json": saved, **table.pictures}, drawn.warnings, drawn.drawn_from
    )


class _Table:
    def __init__(self, url: str) -> None:
        self.things: list[Thing] = []
        self.pictures: dict[str, bytes] = {}
        self._url = url and url.rstrip("/") + "/"
        self._last_key = 0

    def add(
        self, name: str, labels: Sequence[tuple[str, str]], faces: Iterator[Image.Image], back: Image.Image
    ) -> Thing:
        """A face-down pile, on as many sheets as it needs."""
        back_url = self._save(f"{name}-back", back)
        place = {"posX": 3 * len(self.things), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
        common = {"Transform": {**place, "scaleX": 1, "scaleY": 1, "scaleZ": 1}, "HideWhenFaceDown": True}
        sheets: dict[str, Thing] = {}
        cards: list[Thing] = []
        for first in range(0, len(labels), _COLUMNS * _ROWS):
            held = labels[first : first + _COLUMNS * _ROWS]
            self._last_key += 1
            key = str(self._last_key)
            sheets[key] = {
                **self._sheet(f"{name}-{len(sheets) + 1:02}", len(held), faces),
                "BackURL": back_url,
            }
            for slot, (title, description) in enumerate(held):
                words = {"Nickname": _plain(title), "Description": _plain(description)}
                picture = {"CardID": self._last_key * 100 + slot, "CustomDeck": {key: sheets[key]}}
                cards.append({"Name": "Card", **common, **words, **picture, "Hands": True})
        pile = {"Name": "DeckCustom", **common, "Nickname": name.title(), "Description": ""}
        pile |= {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }
        self.things.append(pile if len(cards) > 1 else cards[0])  # It cannot load a deck of one.
        return self.things[-1]

    def _sheet(self, stem: str, count: int, faces: Iterator[Image.Image]) -> Thing:
        columns, rows = max(2, min(count, _COLUMNS)), max(2, -(-count // _COLUMNS))  # Its least is 2 × 2.
        sheet = Image.new("RGB", (columns * _CARD[0], rows * _CARD[1]))
        for slot, face in enumerate(islice(faces, count)):
            sheet.paste(face, (slot % columns * _CARD[0], slot // columns * _CARD[1]))
        shape = {"NumWidth": columns, "NumHeight": rows, "BackIsHidden": True, "UniqueBack": False}
        return {"FaceURL": self._save(stem, sheet), **shape}

    def _save(self, stem: str, image: Image.Image) -> str:
        """Adds a picture, named by its content because the simulator never fetches one address twice."""
        data = png_bytes(image, _DPI)
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        self.pictures[f"{_FOLDER}/{name}"] = data
        return self._url + name


def _description(card: Card) -> str:
    numbers = ", ".join(f"{name.title()} {getattr(card.attributes, name)}" for name in ATTRIBUTES)
    lines = [card.epithet, numbers, f"{card.affinity.title()} Affinity"]
    lines += [f"{card.power.name}: {card.power.text}"] if card.power else []
    return "\n".join(lines + (["Fictional."] if card.fictional else []))


def _plain(text: str) -> str:
    """The simulator reads [b] and the like as formatting, unless something invisible breaks them."""
    return text.replace("[", "[\u200b")
