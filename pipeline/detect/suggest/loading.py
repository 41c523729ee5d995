"""Makes a deck's suggester, or says what is missing. Safe to import without the `suggest` extra."""

from pathlib import Path

from pipeline.detect.suggest.encoder_files import MODEL_FILE, TOKENIZER_FILE, read_encoder_file
from pipeline.detect.suggest.errors import SuggestionsUnavailableError
from pipeline.detect.suggest.hunch import Suggests
from pipeline.records.deck import read_records


def load_suggester(root: Path, model_folder: Path | None = None) -> Suggests:
    """If the folder is a deck, the annotations of its readable Witches are learned from."""
    try:
        from pipeline.detect.suggest.base_weights import base_weights
        from pipeline.detect.suggest.feedback import verdicts_of
        from pipeline.detect.suggest.network import Network
        from pipeline.detect.suggest.suggester import Suggester
        from pipeline.detect.suggest.tokens import Cutter

        network = Network(base_weights(read_encoder_file(MODEL_FILE, model_folder)))
        cutter = Cutter(read_encoder_file(TOKENIZER_FILE, model_folder))
    except ImportError as error:
        raise SuggestionsUnavailableError(
            f'suggestions need the "suggest" extra ({error.name} is missing); '
            'in witchpress\'s folder, run "make suggest", or: pip install ".[suggest]"'
        ) from error
    witches = [document.record for document in read_records(root).witches.values() if document.record]
    return Suggester(cutter, network, verdicts_of(witches))
