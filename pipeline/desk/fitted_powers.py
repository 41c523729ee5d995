"""Puts the powers that a fit proposed into the Witch files. Nothing else in a file is touched."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from pipeline.desk.witch_file import WitchFile, witch_paths
from pipeline.desk.yaml_edit.changes import Change, Put
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.games.duel.cards import Card
from pipeline.games.duel.powers import Power


def files_of(root: Path, cards: Iterable[Card]) -> list[WitchFile]:
    """Raises DeckError unless each file still has the power that its card was built with."""
    paths, files = witch_paths(root), []
    for card in cards:
        file = WitchFile.read(root, paths[card.id]) if card.id in paths else None
        if file is None or _rules_of(file.witch.power) != _rules_of(card.power):
            fault = "her power has changed" if file else f'the file of "{card.id}" has gone'
            fix = 'run "witchpress build", and fit again'
            where = file.document.file if file else "claims"
            raise refusal(where, f"{fault} since the cards were built, so no power was written; {fix}")
        files.append(file)
    return files


def write_powers(root: Path, built: Sequence[Card], fitted: Sequence[Card]) -> None:
    """Every file is checked before the first is written."""
    files = files_of(root, ({card.id: card for card in built}[card.id] for card in fitted))
    for file, card in zip(files, fitted, strict=True):
        assert card.power
        file.edited(changes_to_give(card.power, file.witch.power))


def changes_to_give(power: Power, old: Power | None) -> list[Change]:
    """A name that the editor wrote stays. The studio's own default, the family's name, does not."""
    name = old.name if old and old.name != old.family.upper() else power.name
    new = {"name": name, "family": power.family, **power.settings}
    if old is None:
        return [Put(("power",), new, before="claims")]
    was = dict(old)
    return [Put(("power", key), new.get(key)) for key in was | new if new.get(key) != was.get(key)]


def _rules_of(power: Power | None) -> object:
    """The power's family and settings. Its name is left out, because the card may have masked it."""
    return power and (power.family, power.settings)
