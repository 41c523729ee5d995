"""The report for a terminal. The findings come last, where the eye is when the output stops."""

import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from pipeline.core.attributes import ATTRIBUTES
from pipeline.core.problems import printable
from pipeline.games.balance.figures import CAP, Report, WitchFigures
from pipeline.games.balance.rates import Rate
from pipeline.games.balance.targets import KEEP, WIN, MissedTarget, Target, findings_in
from pipeline.games.duel.rules.pack import copies_needed

_WIDTH = 80
_MOST_NAMED = 3


def deck_text(report: Report) -> str:
    findings = findings_in(report)
    hint = ["", '"witchpress balance --fit" searches for powers that would mend this.']
    has_hope = any(finding.sure and finding.cards for finding in findings)
    return "\n".join(
        [_heading(report), *_witches(report), *_play(report), *_findings(findings), *hint * has_hope]
    )


def witch_text(report: Report, witch: WitchFigures) -> str:
    card = witch.card
    numbers = ", ".join(f"{name.title()} {getattr(card.attributes, name)}" for name in ATTRIBUTES)
    lines = [_heading(report), "", wrapped(f"{card.name}, {card.affinity.title()} Affinity"), numbers]
    lines.append(wrapped(f"{card.power.name}: {card.power.text}" if card.power else "No power."))
    rows = [
        ("Her holder wins", _cell(witch.win, WIN), f"target {WIN}"),
        ("Kept", _cell(witch.keep, KEEP), f"target {KEEP}"),
    ]
    for label, rate, occasion in (
        ("Wins when she leads", witch.attack, "fights"),
        ("Wins when she defends", witch.defence, "fights"),
        ("Wager taken", witch.wager, "offers"),
        ("Snare sprung", witch.snare, "defences"),
    ):
        if rate:
            rows.append((label, _cell(rate), f"of {rate.trials:,} {occasion}"))
    lines += _table(rows)
    if witch.win:
        rank = report.by_win_rate.index(witch) + 1
        lines += [
            "",
            f"Dealt {witch.win.trials:,} times; ranks {rank} of {len(report.witches)} by win rate.",
        ]
    if witch.attack:
        calls = sorted(witch.calls.items(), key=lambda pair: -pair[1])
        shares = [f"{name.title()} {count / witch.attack.trials:.0%}" for name, count in calls if count]
        lines.append(wrapped(f"When she leads, the call is {', '.join(shares)}."))
    if witch.outclassed_by:
        lines.append(wrapped(f"She is outclassed on every number by {names_of_betters(witch)}."))
    if not witch.win:
        return "\n".join([*lines, "", "She was never dealt. Play more matches with --matches."])
    return "\n".join([*lines, *_findings([each for each in findings_in(report) if card.id in each.cards])])


def names_of_betters(witch: WitchFigures) -> str:
    names = [card.name for card in witch.outclassed_by]
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _heading(report: Report) -> str:
    matches = f"{report.matches:,} match{'es' if report.matches > 1 else ''}"
    heading = f"{matches} between heuristic bots, seed {report.seed}. In brackets: 95% intervals."
    copies = copies_needed(len(report.witches))
    return heading + (f"\nThe deck is small, so each card is in it {copies} times." if copies > 1 else "")


def _witches(report: Report) -> Iterator[str]:
    rows = [(each.card.name, _cell(each.keep, KEEP), _cell(each.win, WIN)) for each in report.by_win_rate]
    yield from _table([("WITCH", "KEPT", "HOLDER WINS"), *rows])
    for title, groups in (("AFFINITY", report.affinities), ("FAMILY", report.families)):
        rows = [(f"{each.name.title()} ({each.size})", _cell(each.keep), _cell(each.win)) for each in groups]
        yield from _table([(title, "KEPT", "HOLDER WINS"), *rows])
    outclassed = [(each.card.name, names_of_betters(each)) for each in report.witches if each.outclassed_by]
    yield from _table([("OUTCLASSED", "ON EVERY NUMBER, BY"), *outclassed]) if outclassed else ()


def _play(report: Report) -> Iterator[str]:
    for heading, uses in ((("WAGER", "TAKEN"), report.wagers), (("SNARE", "SPRUNG"), report.snares)):
        yield from _table([heading, *((use.title, _cell(use.rate)) for use in uses)]) if uses else ()
    rows = [
        (name.title(), _cell(rate), *map(str, report.extremes[name])) for name, rate in report.calls.items()
    ]
    yield from _table([("ATTRIBUTE", "CALLED", "AT 0", f"AT {CAP}"), *rows])
    yield from _table(
        [
            ("First lead wins", _cell(report.first_lead)),
            ("Final Trials", _cell(report.trials)),
            ("Draws", _cell(report.draws)),
        ]
    )


def _findings(findings: Sequence[MissedTarget]) -> Iterator[str]:
    if not findings:
        yield "\nEvery figure is on target."
    for sure, heading in (
        (True, "Off target:"),
        (False, "Off target, but it may be chance; more --matches would tell:"),
    ):
        chosen = [finding for finding in findings if finding.sure == sure]
        if chosen:
            yield f"\n{heading}"
        for finding in chosen:
            yield wrapped(f"- {finding.text} {finding.advice if sure else ''}", indent="  ")


def _cell(rate: Rate | None, target: Target | None = None) -> str:
    if rate is None:
        return "no data"
    mark = " !" if target and target.missed_by(rate) else ""
    return f"{rate.value:6.1%} ({100 * rate.low:.1f} to {100 * rate.high:.1f}){mark}"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    safe = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*safe, strict=True)]
    yield ""
    for row in safe:
        padded = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        yield "   ".join(padded).rstrip()


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(printable(text), _WIDTH, subsequent_indent=indent)
