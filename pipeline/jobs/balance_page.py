"""Puts a simulation's report on the site."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pipeline.core.problems import DeckError
from pipeline.deck.loading import load_deck
from pipeline.deck.privacy.secrets import Secrets
from pipeline.games.balance.figures import Report
from pipeline.games.duel.cards import CardSet
from pipeline.games.duel.deckfile import DECK_JSON, read_card_set
from pipeline.jobs.site_links import relink_gallery
from pipeline.records.deck import read_records
from pipeline.render.output import Output
from pipeline.render.site.balance import balance_page
from pipeline.render.site.gallery import PAGE as GALLERY
from pipeline.render.stamps import cards_stamp
from pipeline.render.writer import Made, deliver


def write_balance_page(root: Path, card_set: CardSet, report: Report) -> Made:
    """Writes the page through the leak check, since the last built cards may show a name listed since."""
    built = read_card_set(root)
    page = replace(balance_page(root, card_set, report), stamp=cards_stamp(root, built))
    page = replace(page, is_whole=len(card_set.cards) == len(built.cards))
    made = deliver(root, Secrets(root, read_records(root)), [page])
    if (root / GALLERY).is_file():
        with suppress(DeckError):  # A deck that has since been broken gets its link at the next build.
            relink_gallery(load_deck(root))
    return made


def refuse_masked_names(root: Path, card_set: CardSet) -> None:
    """Runs the leak check on the cards, for a fit, which shows them and writes no page."""
    cards = Output.of_file(DECK_JSON, card_set.model_dump_json(by_alias=True).encode())
    deliver(root, Secrets(root, read_records(root)), [cards], "caller")
