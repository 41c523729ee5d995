"""What the rulebook, the field guide and the player aids say. Every rule in it is read from the engine."""

from functools import cache

from pipeline.core.attributes import ATTRIBUTES
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.fight_setting import BANISHED, DEALT, FIGHTS, KEPT, OMEN_KINDS, Omen
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS
from pipeline.games.duel.powers.clauses import Clause, sentence
from pipeline.games.duel.powers.steps import Step
from pipeline.games.duel.rules.fighter import BONUS_FOR_SISTERS
from pipeline.render.print.examples import FRACTAL, SIRIUS, worked_examples
from pipeline.render.print.face_data import Face, describe
from pipeline.render.print.sigil import sigil

Piece = tuple[str, str | None]  # A card that is not a Witch: its kind, and which of that kind.

# What takes effect at the steps that no family has.
_OTHER_STEPS = {"land": "What the last fight left", "trade": "A wager’s trade"}
_EACH_PLAYERS = ("procedure", "order", "score", "bonuses")
# Each has its own back. Together they fill two sheets.
SMALL_DECKS: dict[str, tuple[Piece, ...]] = {
    "omens": tuple(("omen", kind) for kind in OMEN_KINDS),
    "silence": tuple(("silenced", attribute) for attribute in ATTRIBUTES),
    "aids": (
        ("docket", None),
        *((kind, None) for kind in _EACH_PLAYERS for _ in range(2)),
        ("counters", None),
    ),
}
PIECES = tuple(piece for pieces in SMALL_DECKS.values() for piece in pieces)


def kit_data(deck: PublishedDeck) -> dict[str, object]:
    return {"pieces": PIECES, "specimens": specimens(deck), **game_data()}


def specimens(deck: PublishedDeck) -> list[Face]:
    """The faces of the rulebook's two example cards. They are in no deck, so they have no address."""
    unfiled = {"reference": ["Specimen", "Specimen"], "has_address": False, "link": None, "art": None}
    return [{**describe(deck, card), **unfiled, "sigil": sigil(card)} for card in (FRACTAL, SIRIUS)]


@cache
def game_data() -> dict[str, object]:
    """The same for every deck, and for paper and the site."""
    return {
        "counts": {"dealt": DEALT, "banished": BANISHED, "kept": KEPT, "fights": FIGHTS},
        "ladder": list(BONUS_FOR_SISTERS.items()),
        "omens": {kind: {"title": Omen(kind).title, "text": Omen(kind).text} for kind in OMEN_KINDS},
        "steps": [_step(step) for step in Step],
        "other_steps": _OTHER_STEPS,
        "families": [
            {"name": name, "step": family.step.label, "summary": family.summary, "example": _example(name)}
            for name, family in FAMILIES.items()
        ],
        "wagers": [
            {"title": wager.title, "reward": _part(wager.reward), "forfeit": _part(wager.forfeit)}
            for wager in WAGERS.values()
        ],
        "snares": [{"title": s.title, "step": s.step.label, "text": s.summary} for s in SNARES.values()],
        "examples": worked_examples(),
    }


def _step(step: Step) -> dict[str, object]:
    families = [name for name, family in FAMILIES.items() if family.step is step]
    return {"key": step.name.lower(), "label": step.label, "families": families}


def _example(name: str) -> str:
    return FAMILIES[name].model_validate({"name": name, "family": name, **FAMILIES[name].example}).text


def _part(clause: Clause) -> dict[str, str]:
    return {"text": sentence(clause.text), "step": clause.step.label}
