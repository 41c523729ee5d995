import pytest

from pipeline.detect.suggest.errors import SuggestionsUnavailableError
from pipeline.detect.suggest.loading import load_suggester
from tests.support import unavailable


@pytest.fixture(scope="session")
def suggester(tmp_path_factory):
    try:
        return load_suggester(tmp_path_factory.mktemp("no-deck"))
    except SuggestionsUnavailableError as error:
        unavailable(str(error))
