"""Draws docs/cards.png from the starter deck's real cards. Usage: python scripts/picture_cards.py"""

from pathlib import Path

from PIL import Image, ImageDraw

from pipeline.core.progress import quietly
from pipeline.deck.loading import load_deck
from pipeline.render.export.card_images import CardImages
from pipeline.render.print.design import read_sources
from pipeline.render.print.typesetter import typesetting

ROOT = Path(__file__).resolve().parents[1]
FAVOURITES = ("fractal", "sirius")
CARD, DPI, GAP, CORNER = (744, 1039), 300, 36, 36


def main() -> None:
    deck = load_deck(ROOT).published
    cards = deck.card_set.cards
    shown: dict[str, str] = {}  # One Witch of each Affinity.
    for card in sorted(cards, key=lambda card: (card.id not in FAVOURITES, card.power is None)):
        shown.setdefault(card.affinity, card.id)
    with typesetting(read_sources(ROOT)) as typesetter:
        drawn = zip(cards, CardImages(typesetter, deck, CARD, 0, DPI).witches(quietly), strict=True)
        faces = {card.id: face for card, face in drawn if card.id in shown.values()}
    corners = Image.new("L", CARD)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, CARD[0] - 1, CARD[1] - 1), CORNER, fill=255)
    row = Image.new("RGBA", (len(shown) * (CARD[0] + GAP) - GAP, CARD[1]))
    for place, witch_id in enumerate(shown.values()):
        row.paste(faces[witch_id], (place * (CARD[0] + GAP), 0), corners)
    row.resize((row.width * 3 // 5, row.height * 3 // 5)).save(ROOT / "docs" / "cards.png", optimize=True)


if __name__ == "__main__":
    main()
