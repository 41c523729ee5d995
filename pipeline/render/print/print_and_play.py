"""The print-and-play PDF, and the page that measures a printer's duplex error."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.core.progress import Progress, quietly
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.rules.pack import copies_needed
from pipeline.render.output import Output
from pipeline.render.print.art import FOR_PRINT
from pipeline.render.print.design import read_sources
from pipeline.render.print.face_data import Face, Fault, prepare_faces, problems_of
from pipeline.render.print.kit_data import PIECES, kit_data
from pipeline.render.print.missing_letters import with_placeholders
from pipeline.render.print.options import PrintOptions, chosen_cards
from pipeline.render.print.pdf import pdf_output
from pipeline.render.print.sheets import SINGLE_BLEED, card_sheets, spare_backs, stock_data
from pipeline.render.print.sizes import CARD_SIZES, Stock
from pipeline.render.print.typesetter import Typesetter, typesetting

# Typst holds about a third of a megabyte for each card that it lays out. A longer deck goes in batches.
MOST_AT_ONCE = 630
_BATCH = 300


def print_and_play_pdf(deck: PublishedDeck, options: PrintOptions, progress: Progress = quietly) -> Output:
    """Raises DeckError if any card cannot be printed as typed."""
    cards = chosen_cards(deck, options.only)
    copies = copies_needed(len(deck.card_set.cards)) if options.with_copies else 1
    options = replace(options, paper=options.paper or deck.settings.paper)
    options = replace(options, cards_only=options.cards_only or options.only is not None)
    task = f"Setting {len(cards)} cards"
    progress(task, 0, 1)
    with typesetting(read_sources(deck.root)) as typesetter:
        faces, faults = prepare_faces(typesetter, deck, cards, FOR_PRINT)
        faces *= copies
        ready: list[tuple[str, int]] = []
        if sum(map(_weight, faces)) > MOST_AT_ONCE:
            for page in _set_beforehand(typesetter, faces, options, faults):
                ready.append(page)
                progress(task, len(ready), len(faces) * 5 // 4)  # The last fifth is putting them on sheets.
        data = page_data(typesetter, deck, options)
        data |= {"cards": faces, "ready": ready, "sheets": card_sheets(len(faces), options)}
        if not options.cards_only:
            data |= {"kit": kit_data(deck), "rules": _rules(typesetter, deck)}
            data |= {"piece_sheets": card_sheets(len(PIECES), options), "spare_backs": spare_backs(options)}
        (pdf,) = typesetter.pages("cards.typ" if options.cards_only else "kit.typ", data, "pdf")
        problems = [*problems_of(deck, faults + typesetter.faults(), "error"), *typesetter.warnings]
    progress(task, 1, 1)
    return pdf_output("print-and-play", pdf, problems)


def calibration_pdf(deck: PublishedDeck, options: PrintOptions, progress: Progress = quietly) -> Output:
    with typesetting(read_sources(deck.root)) as typesetter:
        (pdf,) = typesetter.pages("calibration.typ", page_data(typesetter, deck, options), "pdf")
    return pdf_output("calibration", pdf, typesetter.warnings)


def page_data(typesetter: Typesetter, deck: PublishedDeck, options: PrintOptions) -> dict[str, object]:
    """What every PDF's template is told."""
    return {
        "title": with_placeholders(typesetter, deck.settings.title),
        "notice": deck.card_set.fictional_notice,
        **stock_data(replace(options, paper=options.paper or deck.settings.paper)),
    }


def _rules(typesetter: Typesetter, deck: PublishedDeck) -> object:
    # Imported here, so that printing the cards alone loads neither Jinja nor Markdown.
    from pipeline.render.print.rules_text import rules_tree
    from pipeline.render.templating import Templates

    return with_placeholders(typesetter, rules_tree(Templates(deck.root)))


def _set_beforehand(
    typesetter: Typesetter, faces: list[Face], options: PrintOptions, faults: list[Fault]
) -> Iterator[tuple[str, int]]:
    """The file and page of each face. What could not be shown is added to `faults`."""
    bleed = SINGLE_BLEED if options.layout == "single" else 0
    stock = Stock(*CARD_SIZES[options.size], bleed, options.low_ink)._asdict()
    step = max(1, _BATCH // max(map(_weight, faces)))
    for start in range(0, len(faces), step):
        batch = faces[start : start + step]
        (pdf,) = typesetter.pages("faces.typ", {"stock": stock, "cards": batch}, "pdf")
        faults += typesetter.faults()
        typesetter.add(f".ready/{start}.pdf", pdf)
        typesetter.forget()
        yield from ((f"/.ready/{start}.pdf", page + 1) for page in range(len(batch)))


def _weight(face: Face) -> int:
    """The memory that a face needs, counted in plain cards. Typst keeps a picture's pixels unpacked."""
    return 13 if face["art"] and face["art"]["pixels"] else 1
