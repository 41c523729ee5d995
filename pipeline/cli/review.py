"""`witchpress review`"""

import json
from pathlib import Path

import click

from pipeline.cli.reporting import show_problems
from pipeline.cli.suggesting import model_option, no_suggest_option, reader_for
from pipeline.core.problems import did_you_mean, printable

by_option = click.option("--by", metavar="NAME", help="Who is verifying. By default, your name in git.")


@click.command()
@click.argument("witch_id", metavar="[ID]", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the queue and the names, and change nothing.")
@by_option
@no_suggest_option
@model_option
@click.pass_obj
def command(
    root: Path, witch_id: str | None, as_json: bool, by: str | None, no_suggest: bool, model: Path | None
) -> None:
    """Go through the drafts that would change a number, one key each, the most valuable first.

    Then each name that would be published is masked or passed. Without an ID, every Witch comes in turn.
    Each key is saved at once, and u undoes it.
    """
    from pipeline.desk.editing import Editing, editor_name
    from pipeline.desk.review.loop import Review
    from pipeline.desk.review.names import NameReview
    from pipeline.desk.review.screen import Screen
    from pipeline.desk.witch_file import WitchFile

    paths = _chosen(root, witch_id)
    if as_json:
        raise click.exceptions.Exit(_print_queues(root, paths, model, no_suggest))
    click.echo("Reading the claims…")
    reader = reader_for(root, model, no_suggest)
    screen, editor = Screen(reader.rubric), by or editor_name(root)
    reviews, problems, status = [], [], 0
    try:
        for path in paths:
            file = WitchFile.read(root, path)
            if file.document.record is None:  # One broken file need not stop the others.
                problems += file.document.problems
                status = 1
                continue
            editing = Editing(file, reader, editor)
            review, names = Review(editing, screen), NameReview(editing)
            # A Witch who is asked for by id is opened even if the only drafts left would change no number.
            has_claims = bool(review.sheet.waiting or (witch_id and review.sheet.spare + review.sheet.blank))
            if has_claims or names.waiting:
                reviews.append((review, review.sheet.totals))
                if has_claims:
                    review.run()
                names.run()
    except EOFError:
        pass
    except KeyboardInterrupt:
        status = 130
    screen.say()
    for review, before in reviews:
        screen.totals(review.sheet, before)
    show_problems(problems)
    if reviews or not status:
        click.echo("Every decision is saved. Next: witchpress build" if reviews else "Nothing awaits review.")
    raise click.exceptions.Exit(status)


def _print_queues(root: Path, paths: list[Path], model: Path | None, no_suggest: bool) -> int:
    """Returns the exit status. A file with errors is left out, and reported."""
    from pipeline.desk.editing import Editing
    from pipeline.desk.review.listing import listing_of
    from pipeline.desk.witch_file import WitchFile

    reader = reader_for(root, model, no_suggest)
    files = [WitchFile.read(root, path) for path in paths]
    witches = [listing_of(file, Editing(file, reader, "").sheet()) for file in files if file.document.record]
    click.echo(json.dumps({"witches": witches}, indent=1))
    show_problems(
        [problem for file in files if not file.document.record for problem in file.document.problems]
    )
    return int(len(witches) < len(files))


def _chosen(root: Path, witch_id: str | None) -> list[Path]:
    from pipeline.desk.witch_file import find_witch, witch_paths

    paths = witch_paths(root)
    if witch_id is None:
        return list(paths.values())
    if path := find_witch(root, witch_id):
        return [path]
    fix = did_you_mean(witch_id, paths) if paths else 'make her with "witchpress new"'
    raise click.BadParameter(printable(f'there is no Witch "{witch_id}"; {fix}'), param_hint="ID")
