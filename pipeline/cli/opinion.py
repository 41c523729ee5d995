"""`witchpress opinion`"""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from pipeline.core.problems import DeckError, Place, Problem, did_you_mean, printable

if TYPE_CHECKING:
    from pipeline.desk.opinion.consulting import Consultation
    from pipeline.rubric.model import Rubric


@click.command()
@click.argument("witch_id", metavar="ID")
@click.option("--prompt", is_flag=True, help="Print a prompt to paste into any chat. Nothing is sent.")
@click.option(
    "--answer", metavar="FILE", type=click.File("rb"), help="Take the chat's answer (- for standard input)."
)
@click.option(
    "--endpoint",
    metavar="ADDRESS",
    envvar="WITCHPRESS_LLM_URL",
    show_envvar=True,
    help="Ask the OpenAI-compatible server there. Any key is read from WITCHPRESS_LLM_KEY.",
)
@click.option(
    "--llm", metavar="NAME", help="The model to ask (by default, WITCHPRESS_LLM), or that wrote the answer."
)
@click.option("--yes", is_flag=True, help="Send without asking first.")
@click.option("--json", "in_json", is_flag=True, help="Print the findings as JSON.")
@click.pass_obj
def command(
    root: Path,
    witch_id: str,
    prompt: bool,
    answer: BinaryIO | None,
    endpoint: str | None,
    llm: str | None,
    yes: bool,
    in_json: bool,
) -> None:
    """Have a language model read a seller's pages. Its answers are only suggestions."""
    from pipeline.deck.loading import load_rubric
    from pipeline.desk.opinion.consulting import Consultation
    from pipeline.desk.witch_file import WitchFile

    if prompt and answer:
        raise click.UsageError("first ask for the --prompt, and then give the model's --answer")
    path = _find(root, witch_id)
    file, rubric = WitchFile.read(root, path), load_rubric(root)
    consultation = Consultation(file, rubric)
    if not consultation.lines:
        raise DeckError([Problem(Place(file.document.file), "there is nothing to read; import a page first")])
    if prompt:
        _print_prompts(consultation, rubric, file.id)
        return
    trouble = None
    if answer:
        _take(consultation, answer, llm or "")
    elif endpoint:
        trouble = _ask(consultation, endpoint, llm, yes)
    elif not in_json:
        raise click.UsageError("give --prompt to paste into a chat, or --endpoint to ask a server")
    added = 0
    if answer or endpoint:
        file = WitchFile.read(root, path)  # Asking takes minutes, in which the file may have been edited.
        added = len(file.edited(consultation.new_drafts(file)).witch.claims) - len(file.witch.claims)
    for line in consultation.account(added):
        click.echo(line, err=in_json)
    click.echo(_as_json(consultation) if in_json else printable(f"Next: witchpress review {file.id}"))
    if trouble:
        raise click.ClickException(
            printable(f"{trouble}. Every answer so far is saved; run this again to go on.")
        )


def _find(root: Path, witch_id: str) -> Path:
    from pipeline.desk.witch_file import find_witch, witch_paths

    if path := find_witch(root, witch_id):
        return path
    message = f'there is no Witch "{witch_id}"; {did_you_mean(witch_id, witch_paths(root))}'
    raise click.BadParameter(printable(message), param_hint="ID")


def _as_json(consultation: Consultation) -> str:
    rows = [
        {"text": line.text, "signals": list(words), "words": words, "by": by}
        for line, by, words in consultation.findings()
    ]
    return json.dumps({"findings": rows, "unread": len(consultation.unread())}, indent=2)


def _print_prompts(consultation: Consultation, rubric: Rubric, witch_id: str) -> None:
    parts = consultation.parts_to_paste()
    for number, part in enumerate(parts, start=1):
        if len(parts) > 1:
            click.echo(f"===== Prompt {number} of {len(parts)}: paste each into a chat of its own =====")
        click.echo(part.prompt(rubric).encode())  # UTF-8 whatever the console, since it goes to a file.
    click.echo(f"This holds {consultation.what_is_sent(consultation.lines)}", err=True)
    click.echo(printable(f"Save the answer, then: witchpress opinion {witch_id} --answer FILE"), err=True)


def _take(consultation: Consultation, answer: BinaryIO, by: str) -> None:
    from pipeline.core.files import decode

    name = str(getattr(answer, "name", "-"))
    try:
        consultation.take_pasted(decode(answer.read(), name, []), by)
    except ValueError as error:
        raise DeckError([Problem(Place(name), str(error))]) from None


def _ask(consultation: Consultation, address: str, model: str | None, is_agreed: bool) -> str | None:
    """Returns what stopped it short, if anything did."""
    import os

    from pipeline.core.progress import shown_progress
    from pipeline.desk.opinion.endpoint import MODEL_VARIABLE, EndpointError, endpoint_at

    if not (model := model or os.environ.get(MODEL_VARIABLE)):
        raise click.UsageError("say which of the server's models to ask, with --llm NAME")
    try:
        endpoint = endpoint_at(address, model)
    except ValueError as error:
        raise click.BadParameter(printable(str(error)), param_hint="--endpoint") from None
    if not (lines := consultation.unread(endpoint.model)):
        return None
    click.echo(printable(f"To send to {endpoint.where}: {consultation.what_is_sent(lines)}"), err=True)
    if not is_agreed:
        click.confirm("Send it?", abort=True, err=True)
    try:
        with shown_progress() as progress:
            consultation.ask(endpoint, progress)
    except EndpointError as error:
        return str(error)
    except KeyboardInterrupt:
        return "you stopped it"
    return None
