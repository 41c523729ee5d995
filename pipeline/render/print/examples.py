"""The rulebook's worked examples. The engine fights them, so the leaflet cannot disagree with it."""

from pipeline.core.attributes import ATTRIBUTES, COUNTED, Attribute, Counted
from pipeline.games.duel.cards import Card
from pipeline.games.duel.rules.fight import Fight, resolve_fight
from pipeline.games.duel.rules.fighter import Fighter, affinity_bonuses
from pipeline.games.duel.rules.trial import final_trial


def _specimen(
    name: str, epithet: str, affinity: Counted, values: tuple[int, ...], power: dict[str, object]
) -> Card:
    attributes = dict(zip(ATTRIBUTES, values, strict=True))
    fields = {"id": name.lower(), "name": name, "epithet": epithet, "affinity": affinity, "fictional": True}
    return Card.model_validate({**fields, "attributes": attributes, "power": power})


# The game's two reference cards. They illustrate the rules whatever the deck holds.
FRACTAL = _specimen(
    "FRACTAL",
    "Predictable Abundance, Terms Unspecified",
    "pressure",
    (80, 74, 46, 71, 44),
    {"name": "FRACTAL FIELD ANCHOR", "family": "anchor"},
)
SIRIUS = _specimen(
    "SIRIUS",
    "Twin Flame Union, Foot Pain Included",
    "delusion",
    (80, 49, 23, 90, 44),
    {"name": "PAIN DID GO AWAY", "family": "drain", "attribute": "witchcraft", "amount": 25},
)


def worked_examples() -> dict[str, object]:
    trial = final_trial(FRACTAL, SIRIUS)
    calls: tuple[Attribute, ...] = ("pressure", "greed", "delusion", "witchcraft", "danger")
    return {
        "names": (FRACTAL.name, SIRIUS.name),
        "fights": [_told(resolve_fight(FRACTAL, SIRIUS, called)) for called in calls],
        "trial": {"taken": trial.taken, "tally": trial.tally, "winner": _name(trial.winner)},
        "hands": [
            _hand({"danger": 4, "greed": 1, "pressure": 1}),
            _hand({"greed": 3, "delusion": 2, "danger": 1}),
        ],
    }


def _name(player: int | None) -> str | None:
    return None if player is None else (FRACTAL, SIRIUS)[player].name


def _told(fight: Fight) -> dict[str, object]:
    return {
        "called": fight.called,
        "values": fight.values,
        "witchcraft": fight.tie_witchcraft,
        "winner": _name(fight.winner),
        "leader": _name(fight.after.leader),
    }


def _hand(sisters: dict[Counted, int]) -> list[dict[str, object]]:
    """Each Affinity in a hand of six: how many, their bonus, and the attributes that it raises."""
    kept = [FRACTAL.model_copy(update={"affinity": name}) for name in sisters for _ in range(sisters[name])]
    fighters = {
        card.affinity: Fighter(card, bonus) for card, bonus in zip(kept, affinity_bonuses(kept), strict=True)
    }
    return [
        {
            "affinity": name,
            "count": sisters[name],
            "bonus": fighter.bonus,
            "raised": [other for other in COUNTED if fighter.values[other] > fighter.printed[other]],
        }
        for name, fighter in fighters.items()
    ]
