"""The buttons that simulate a card's balance and look for powers to suit it."""

from typing import Any

from pipeline.desk.editing import Editing
from pipeline.desk.studio.forms import FormError
from pipeline.desk.studio.playtest import pack_of
from pipeline.desk.studio.preview import preview_of
from pipeline.desk.studio.simulation import PowerSearch, Simulation
from pipeline.desk.studio.state import Studio, current_studio
from pipeline.games.balance.targets import KEEP, WIN
from pipeline.games.duel.rules.pack import SMALLEST_DECK
from pipeline.records.deck import Records


def simulate(studio: Studio) -> None:
    if not (studio.simulation and studio.simulation.is_running):
        studio.simulation = Simulation(pack_of(studio.deck().published), studio.simulation)


def balance_view(studio: Studio, editing: Editing, records: Records) -> dict[str, Any]:
    file, simulation = editing.file, studio.simulation
    witches = (each.record for key, each in records.witches.items() if each.record and key != file.id)
    cards = 1 + sum(
        witch.status == "published" and any(claim.status == "verified" for claim in witch.claims)
        for witch in witches
    )
    then = {card for card in simulation.pack.cards if card.id != file.id} if simulation else None
    return {
        "simulation": simulation,
        "power_search": studio.power_searches.get(file.id),
        "others_changed": then is not None and then != studio.cards_around(file),
        "cards_missing": SMALLEST_DECK - cards,
        "targets": {"win": WIN, "keep": KEEP},
    }


def find_powers(studio: Studio, editing: Editing) -> None:
    last = studio.power_searches.get(editing.file.id)
    cards = preview_of(editing, studio.records_around(editing.file)).deck.published.card_set.cards
    if cards and not (last and last.is_running):
        deck = studio.deck().published.card_set.cards
        studio.power_searches[editing.file.id] = PowerSearch(cards[0], deck, last)


def take_power(editing: Editing) -> None:
    if not (search := current_studio().power_searches.get(editing.file.id)):
        raise FormError("The studio has restarted since those were found. Press Find three powers")
    search.take(editing)
