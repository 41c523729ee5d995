"""What every template of the site is told."""

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.deck.page_names import page_name
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.rubric.model import Rubric
from pipeline.score import wording

Context = dict[str, object]

# The sandbox gets these functions rather than their modules, through which a template could reach others.
# A deck's own copy of an earlier arithmetic.html.j2 calls some that the built-in templates no longer do.
_FUNCTIONS = (
    page_name,
    wording.affinity_text,
    wording.amendments,
    wording.contact_text,
    wording.fair_notice,
    wording.line_notes,
    wording.line_title,
    wording.method,
    wording.pieces,
    wording.price_bands,
    wording.remark_text,
    wording.reviewed_text,
    wording.source_text,
    wording.tally_text,
    wording.working,
)


def context_of(deck: PublishedDeck, cards: tuple[Card, ...], rubric: Rubric) -> Context:
    """`cards` and `rubric` are today's, or an edition's."""
    return {
        "deck_title": deck.settings.title,
        "fictional_notice": deck.card_set.model_copy(update={"cards": cards}).fictional_notice,
        "contact": deck.settings.contact,
        "nothing_found": wording.NOTHING_FOUND,
        "cards": cards,
        "rubric": rubric,
        "attributes": ATTRIBUTES,
        "counted": COUNTED,
        **{function.__name__: function for function in _FUNCTIONS},
    }
