"""An edition may quote words that the file no longer publishes. Nobody is asked about the names in those."""

from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.names.finder import possible_names
from pipeline.deck.privacy.names.published_text import published_passages
from pipeline.deck.privacy.names.rulings import is_passed
from pipeline.deck.privacy.phrases import Phrases
from pipeline.deck.privacy.redaction import texts_in
from pipeline.records.witch import Witch
from pipeline.score.ledger import Ledger


def names_beyond_review(ledger: Ledger, witch: Witch | None, mask: Mask) -> set[str]:
    """Possible names in an edition's text that no editor is asked about, and so are always masked.

    `witch` is None if the file has gone, or cannot be read.
    """
    if witch and (ledger.fictional or witch.status == "withdrawn"):
        return set()
    passages = published_passages(witch) if witch and witch.status == "published" else ()
    asked = {mask.quotation(passage.text) for passage in passages}
    asked |= {mask.quotation(text) for text in ((ledger.name, ledger.epithet) if witch else (ledger.name,))}
    passed = Phrases(witch.passed_names if witch else ())
    texts = set(map(mask.quotation, texts_in(ledger))) - asked
    spans = ((text, *span) for text in texts for span in possible_names(text))
    return {text[start:end] for text, start, end in spans if not is_passed(text, start, end, passed)}
