"""Puts a simulation's report on the site."""

from pathlib import Path

from pipeline.deck.privacy.secrets import Secrets
from pipeline.games.balance.figures import Report
from pipeline.games.duel.cards import CardSet
from pipeline.records.deck import read_records
from pipeline.render.site.balance import balance_page
from pipeline.render.writer import Made, deliver


def write_balance_page(root: Path, card_set: CardSet, report: Report) -> Made:
    """The cards are those last built, which may be from before a name was listed."""
    return deliver(root, Secrets(root, read_records(root)), [balance_page(root, card_set, report)])
