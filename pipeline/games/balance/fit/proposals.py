"""A fit's proposals, for a terminal and for other programs."""

from collections.abc import Iterator, Sequence

from pydantic import JsonValue

from pipeline.games.balance.as_json import Data, finding_data, rate_data
from pipeline.games.balance.as_text import wrapped
from pipeline.games.balance.figures import Report, WitchFigures
from pipeline.games.balance.fit.beyond_powers import Unmended, unmended
from pipeline.games.balance.fit.one_card import CardFit
from pipeline.games.balance.fit.whole_deck import DeckFit
from pipeline.games.balance.rates import Rate
from pipeline.games.balance.targets import KEEP, WIN, MissedTarget, Target, findings_in, is_on_target

_TARGETS = f"The targets: her holder wins {WIN}, and she is kept {KEEP}. A ! marks a miss."


def deck_fit_text(fit: DeckFit) -> str:
    before, after = fit.before, fit.after
    lines = [
        wrapped(f"Before → after, on {after.matches:,} fresh matches each, seed {after.seed}. {_TARGETS}")
    ]
    unchanged = []
    for old, new in zip(before.witches, after.witches, strict=True):
        if new.card != old.card:
            lines += ["", *_proposal(new.card.name, old, new)]
        elif new.card.id in fit.free or not is_on_target(old) or not is_on_target(new):
            unchanged.append(wrapped(f"{new.card.name}: {_rates(old, new)}", indent="  "))
    lines += ["", "Left as they were:", *unchanged] if unchanged else []
    lines += _listed("What the fit could not mend:", [*left_unmended(fit), *_other_findings(after)])
    summary = f"On target: {_on_target(before)} of {len(before.witches)} before, {_on_target(after)} after."
    return "\n".join([*lines, "", summary])


def card_fit_text(fit: CardFit, matches: int, seed: int) -> str:
    heading = f"Powers for {fit.before.card.name}. Now → with it, on {matches:,} fresh matches with her dealt"
    lines = [wrapped(f"{heading}, seed {seed}. {_TARGETS}")]
    for number, offer in enumerate(fit.offers, 1):
        lines += ["", *_proposal(str(number), fit.before, offer)]
    return "\n".join([*lines, *_listed("What the fit could not mend:", left_unmended(fit))])


def deck_fit_json(fit: DeckFit) -> Data:
    pairs = zip(fit.before.witches, fit.after.witches, strict=True)
    return {
        "matches": fit.after.matches,
        "seed": fit.after.seed,
        "on_target": {"before": _on_target(fit.before), "after": _on_target(fit.after)},
        "cards": [_card_data(old, new) for old, new in pairs],
        "unmended": [each._asdict() for each in left_unmended(fit)],
        "findings": [finding_data(finding) for finding in findings_in(fit.after)],
    }


def card_fit_json(fit: CardFit, matches: int, seed: int) -> Data:
    return {
        "matches": matches,
        "seed": seed,
        "offers": [_card_data(fit.before, offer) for offer in fit.offers],
        "unmended": [each._asdict() for each in left_unmended(fit)],
    }


def left_unmended(fit: DeckFit | CardFit) -> list[Unmended]:
    if isinstance(fit, CardFit):
        best = next(filter(is_on_target, fit.offers), fit.offers[0] if fit.offers else fit.before)
        found = [unmended(fit.before, best, fit.cards)]
    else:
        pairs, cards = zip(fit.before.witches, fit.after.witches, strict=True), fit.after.cards
        found = [unmended(old, new, cards, was_free=new.card.id in fit.free) for old, new in pairs]
    return [each for each in found if each]


def _proposal(label: str, old: WitchFigures, new: WitchFigures) -> Iterator[str]:
    assert new.card.power
    yield wrapped(f"{label}: {new.card.power.full_title}. {new.card.power.text}", indent="  ")
    if old.card.power:
        yield wrapped(f"  In place of: {old.card.power.text}", indent="  ")
    yield f"  {_rates(old, new)}"


def _rates(old: WitchFigures, new: WitchFigures) -> str:
    win, keep = _change(old.win, new.win, WIN), _change(old.keep, new.keep, KEEP)
    return f"Holder wins {win}. Kept {keep}."


def _change(old: Rate | None, new: Rate | None, target: Target) -> str:
    return " → ".join(
        f"{rate.value:.1%}{'!' * target.missed_by(rate)}" if rate else "no data" for rate in (old, new)
    )


def _listed(heading: str, items: Sequence[Unmended | MissedTarget]) -> list[str]:
    lines = [wrapped(f"- {item.text} {item.advice}", indent="  ") for item in items]
    return ["", heading, *lines] if lines else []


def _other_findings(report: Report) -> list[MissedTarget]:
    return [finding for finding in findings_in(report, of_witches=False) if finding.sure]


def _on_target(report: Report) -> int:
    return sum(map(is_on_target, report.witches))


def _card_data(old: WitchFigures, new: WitchFigures) -> JsonValue:
    def figures(witch: WitchFigures) -> Data:
        power = witch.card.power.model_dump(mode="json", exclude={"terms"}) if witch.card.power else None
        rates = rate_data("keep", witch.keep) | rate_data("win", witch.win)
        return {"power": power, **rates, "on_target": is_on_target(witch)}

    return {"id": new.card.id, "changed": new.card != old.card, "before": figures(old), "after": figures(new)}
