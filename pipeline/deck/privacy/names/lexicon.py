"""Which words are ordinary English. The lists are fixed, so every machine gives the same answer."""

import gzip
import re
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import yaml

from pipeline.core.text.spellings import respell
from pipeline.rubric.builtin import builtin_rubric

# Lines of "form,part of speech,lemma", in which a proper noun has its capital. Importing the package
# would import spaCy, so its file is read directly, and pyproject.toml pins its version.
_DICTIONARY = "lemminflect", "lemminflect/resources/lemma_lu.csv.gz"
_AFFIX = re.compile(
    r"^(?:un|non|anti|re|pre|over|under|super|multi|micro|bio|neuro)(?=.{5})"
    r"|(?<=.{4})s$|(?<=.{5})(?:ly|ness|less|ful|able|al|ing|ed)$"
)


class Lexicon(NamedTuple):
    """All in lower case. `words.yaml` explains the first four."""

    grammar: frozenset[str]
    titles: frozenset[str]
    also_names: frozenset[str]
    capitalised: frozenset[str]
    proper: frozenset[str]  # The dictionary has these with a capital. Some are ordinary too.
    ordinary: frozenset[str]
    jargon: frozenset[str]  # The rubric's words. They include gods, so these are ordinary only in lower case.


@cache
def lexicon() -> Lexicon:
    lists = yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes())
    own = {key: frozenset(words.split()) for key, words in lists.items()}
    package, file = _DICTIONARY
    lines = gzip.decompress(Path(str(distribution(package).locate_file(file))).read_bytes()).decode()
    forms = {line.partition(",")[0] for line in lines.splitlines()}
    proper = frozenset(form.lower() for form in forms if not form.islower())
    classes = builtin_rubric().classes.values()
    jargon = frozenset(re.findall(r"[a-z]+", " ".join(f"{c.nouns} {c.verbs} {c.words}" for c in classes)))
    ordinary = own.pop("ordinary").union(filter(str.islower, forms), *own.values())
    return Lexicon(**own, proper=proper, ordinary=ordinary, jargon=jargon - proper)


@lru_cache(maxsize=65536)
def is_ordinary(word: str) -> bool:
    """Of a word in lower case, which may hold hyphens and apostrophes."""
    known = lexicon()

    def is_known(part: str) -> bool:
        if len(part) < 2 or part in known.ordinary or part.removesuffix("s") in known.capitalised:
            return True
        stems = (part[: affix.start()] + part[affix.end() :] for affix in _AFFIX.finditer(part))
        return part not in known.proper and any(stem in known.ordinary for stem in stems)

    return all(is_known(part) for piece in word.split("-") for part in respell(piece))
