"""Puts a simulation's report on the site."""

from dataclasses import replace
from pathlib import Path

from pipeline.deck.privacy.secrets import Secrets
from pipeline.games.balance.figures import Report
from pipeline.games.duel.cards import CardSet
from pipeline.games.duel.deckfile import read_card_set
from pipeline.records.deck import read_records
from pipeline.render.site.balance import balance_page
from pipeline.render.stamps import cards_stamp
from pipeline.render.writer import Made, deliver


def write_balance_page(root: Path, card_set: CardSet, report: Report) -> Made:
    """The cards are those last built, which may be from before a name was listed."""
    built = read_card_set(root)
    page = replace(balance_page(root, card_set, report), stamp=cards_stamp(root, built))
    page = replace(page, is_whole=len(card_set.cards) == len(built.cards))
    return deliver(root, Secrets(root, read_records(root)), [page])
