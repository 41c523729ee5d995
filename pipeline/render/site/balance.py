"""The report as a page of the site."""

from math import ceil
from pathlib import Path

from pipeline.games.balance import targets
from pipeline.games.balance.as_text import names_of_betters
from pipeline.games.balance.figures import CAP, Report
from pipeline.games.duel.cards import CardSet
from pipeline.render.output import Output
from pipeline.render.templating import render

PAGE = "out/site/balance.html"


def balance_page(deck_root: Path, card_set: CardSet, report: Report) -> Output:
    html = render(
        deck_root,
        "balance.html.j2",
        deck_title=card_set.title,
        fictional_notice=card_set.fictional_notice,
        report=report,
        findings=targets.findings_in(report),
        outclassed=[(witch.card, names_of_betters(witch)) for witch in report.witches if witch.outclassed_by],
        targets={
            "win": targets.WIN,
            "keep": targets.KEEP,
            "first_lead": targets.FIRST_LEAD,
            "calls": targets.CALLS,
        },
        win_axis=_win_axis(report),
        cap=CAP,
    )
    return Output.of_file(PAGE, html.encode())


def _win_axis(report: Report) -> tuple[float, float]:
    """The ends of the chart's axis: centred on 50%, in whole tenths, and wide enough for every card."""
    furthest = max((abs(witch.win.value - 0.5) for witch in report.witches if witch.win), default=0)
    reach = min(5, ceil(10 * furthest + 0.1)) / 10
    return 0.5 - reach, 0.5 + reach
