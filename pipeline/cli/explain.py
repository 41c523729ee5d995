"""`witchpress explain`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli.reporting import show_problems
from pipeline.cli.suggesting import model_option, suggest_option, suggester_for
from pipeline.core.problems import DeckError, Problem, did_you_mean, printable

if TYPE_CHECKING:
    from pipeline.deck.scoring import ScoredDeck


@click.command()
@click.argument("witch_id", metavar="ID")
@suggest_option
@model_option
@click.pass_obj
def command(root: Path, witch_id: str, suggest: bool, model: Path | None) -> None:
    """Print a Witch's arithmetic."""
    from pipeline.deck.loading import score_folder
    from pipeline.render.text.arithmetic import explanation

    # Another Witch's mistakes need not stop this one being explained, but a broken rubric must.
    deck = score_folder(root)
    witch_id = _find(deck, witch_id)
    others = {document.file for other, document in deck.documents.items() if other != witch_id}
    problems = [problem for problem in deck.problems if problem.place.file not in others]
    ledgers = deck.ledgers | deck.held_back
    if (
        witch_id not in deck.ledgers
        and (witch := deck.documents[witch_id].record)
        and witch.status != "published"
    ):
        why = "is withdrawn" if witch.status == "withdrawn" else "is a draft"
        message = f'she {why}, so she gets no card; remove "status" to publish her'
        problems.append(Problem(deck.documents[witch_id].place("status"), message, "warning"))
    if witch_id not in ledgers or any(problem.severity == "error" for problem in problems):
        raise DeckError(problems)
    show_problems(problems)
    arithmetic = explanation(ledgers[witch_id], deck.rubric, deck.settings.contact)
    deck.refuse_leaks({"her arithmetic": click.unstyle(arithmetic).encode()})
    click.echo(arithmetic)
    if suggest:
        from pipeline.detect.suggest.review import suggestions_for

        found = suggestions_for(
            deck.documents[witch_id], deck.rubric, suggester_for(root, deck.rubric, model)
        )
        click.secho("\nSUGGESTED, AND NOT COUNTED", bold=True)
        for place, text, signals in found:
            click.echo(printable(f"  {place}: {', '.join(signals)}? “{deck.mask.quotation(text)}”"))
        click.echo(
            'Accept one under the claim\'s "signals", or dismiss it under "reject".' if found else "  None."
        )


def _find(deck: ScoredDeck, wanted: str) -> str:
    names = {ledger.name.casefold(): witch_id for witch_id, ledger in deck.ledgers.items()}
    ids = {witch_id.casefold(): witch_id for witch_id in deck.documents}
    if found := (names | ids).get(wanted.casefold()):
        return found
    if not ids:
        raise DeckError(deck.problems)
    message = f'there is no Witch "{wanted}"; {did_you_mean(wanted, deck.documents)}'
    raise click.BadParameter(printable(message), param_hint="ID")
