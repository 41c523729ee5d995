"""Printing: the kit, the arithmetic booklet, the calibration sheet and the companion games."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from pipeline.core.problems import raise_on_errors
from pipeline.core.progress import Progress, quietly
from pipeline.deck.loading import load_deck
from pipeline.deck.privacy.secrets import Secrets
from pipeline.deck.scoring import Deck
from pipeline.jobs.making import make_bytes, make_files
from pipeline.jobs.sets import ids_in_sets
from pipeline.records.deck import Records, read_optional
from pipeline.records.settings import Settings
from pipeline.render.print.booklet import booklet_pdf
from pipeline.render.print.options import PrintOptions, chosen_cards
from pipeline.render.print.print_and_play import calibration_pdf, print_and_play_pdf
from pipeline.render.writer import Made, deliver

Form = Literal["cards", "arithmetic", "calibration"]
_FORMS = {"cards": print_and_play_pdf, "arithmetic": booklet_pdf, "calibration": calibration_pdf}


def print_deck(
    root: Path,
    options: PrintOptions,
    *,
    form: Form = "cards",
    sets: Sequence[str] = (),
    since: str | None = None,
    output: Path | None = None,
    progress: Progress = quietly,
) -> Made:
    """Writes nothing if no card has changed `since` that edition or revision."""
    deck = load_deck(root)
    published = deck.published.narrowed_to(ids_in_sets(deck.published.card_set, sets))
    if since is not None:
        from pipeline.jobs.changed_faces import changed_since

        changed = changed_since(published, since, deck.secrets.mask)
        ids = tuple(card.id for card in chosen_cards(published, options.only) if card.id in changed)
        if not ids:
            return Made((), deck.problems)
        options = replace(options, only=ids)
    render = partial(_FORMS[form], published, options, progress)
    is_whole = not (sets or options.only)
    is_for_site = is_whole and not output and _suits_any_player(form, options)
    return make_files(deck, render, output or "deck", is_whole=is_whole, is_for_site=is_for_site)


def _suits_any_player(form: Form, options: PrintOptions) -> bool:
    """Whether the PDF suits the site: not a kit without rules, or with backs moved for one printer."""
    is_full_kit = not (options.cards_only or options.layout == "single" or any(options.offset))
    return form == "arithmetic" or (form == "cards" and is_full_kit)


def pdf_to_download(deck: Deck, options: PrintOptions) -> bytes:
    return make_bytes(deck, lambda: print_and_play_pdf(deck.published, options))


def print_companion(root: Path, game: str, options: PrintOptions, output: Path | None = None) -> Made:
    """`root` need not be a deck. The kit holds nothing of any Witch, so no Witch's file is read."""
    from pipeline.render.print.companions import companion_pdf

    if options.paper is None:
        settings = read_optional(root, "deck", Settings)
        raise_on_errors(settings.problems)
        options = replace(options, paper=(settings.record or Settings()).paper)
    no_secrets = Secrets(root, Records(Settings(), {}, []))
    return deliver(root, no_secrets, [companion_pdf(root, game, options)], output or "deck")
