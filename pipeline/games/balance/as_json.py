"""The report for other programs. Each rate comes with its 95% interval; both are null if it never arose."""

from pydantic import JsonValue

from pipeline.games.balance.figures import GroupFigures, Report, WitchFigures
from pipeline.games.balance.rates import Rate
from pipeline.games.balance.targets import MissedTarget, findings_in

Data = dict[str, JsonValue]
_DIGITS = 4


def as_json(report: Report, only: str | None = None) -> Data:
    """`only` is a card's id, and leaves the others out of `cards` and `findings`."""
    return {
        "matches": report.matches,
        "seed": report.seed,
        **rate_data("first_lead_win", report.first_lead),
        **rate_data("draw", report.draws),
        **rate_data("final_trial", report.trials),
        "cards": [_witch(witch) for witch in report.witches if only in (None, witch.card.id)],
        "affinities": [_group(group) for group in report.affinities],
        "families": [_group(group) for group in report.families],
        "attributes": [
            {"name": name, **rate_data("call", rate), **report.extremes[name]._asdict()}
            for name, rate in report.calls.items()
        ],
        "wagers": [{"name": use.name, **rate_data("take", use.rate)} for use in report.wagers],
        "snares": [{"name": use.name, **rate_data("spring", use.rate)} for use in report.snares],
        "findings": [
            finding_data(finding) for finding in findings_in(report) if only is None or only in finding.cards
        ],
    }


def finding_data(finding: MissedTarget) -> Data:
    return {
        "text": finding.text,
        "advice": finding.advice,
        "sure": finding.sure,
        "cards": list(finding.cards),
    }


def rate_data(name: str, rate: Rate | None) -> Data:
    return {
        f"{name}_rate": round(rate.value, _DIGITS) if rate else None,
        f"{name}_interval": [round(rate.low, _DIGITS), round(rate.high, _DIGITS)] if rate else None,
    }


def _witch(witch: WitchFigures) -> Data:
    return {
        "id": witch.card.id,
        "dealt": witch.keep.trials if witch.keep else 0,
        **rate_data("keep", witch.keep),
        **rate_data("win", witch.win),
        "outclassed_by": [card.id for card in witch.outclassed_by],
    }


def _group(group: GroupFigures) -> Data:
    return {
        "name": group.name,
        "cards": group.size,
        **rate_data("keep", group.keep),
        **rate_data("win", group.win),
    }
