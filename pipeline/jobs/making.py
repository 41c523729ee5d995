"""The step that every print, export and report ends with: render, then deliver."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from pipeline.core.problems import DeckError
from pipeline.deck.scoring import Deck
from pipeline.jobs.site_links import relink_gallery, site_copy
from pipeline.render.output import Output
from pipeline.render.stamps import deck_stamp
from pipeline.render.writer import Destination, Made, deliver


def make_files(
    deck: Deck,
    render: Callable[[], Output],
    to: Destination = "deck",
    *,
    is_whole: bool = True,
    is_for_site: bool = False,
) -> Made:
    """The deck's own warnings come with the output's."""
    with _masking_errors(deck):
        output = replace(render(), stamp=deck_stamp(deck.published), is_whole=is_whole)
        copies = [site_copy(output)] if is_for_site else []
        made = deliver(deck.published.root, deck.secrets, [output, *copies], to)
        if is_for_site:
            relink_gallery(deck)
    return Made(made.paths[: len(made.paths) - len(copies)], (*deck.problems, *made.warnings))


def make_bytes(deck: Deck, render: Callable[[], Output]) -> bytes:
    """For a terminal or a download."""
    with _masking_errors(deck):
        output = render()
        deliver(deck.published.root, deck.secrets, [output], "caller")
    return output.data


@contextmanager
def _masking_errors(deck: Deck) -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        raise DeckError([*deck.problems, *map(deck.secrets.mask.problem, error.problems)]) from None
