"""witchpress: claims in; scored cards, their arithmetic and a PDF out.

The names below are the whole public API. Every submodule is internal, and may change in any release.
"""

from pipeline.api import build, check, print_cards, scan
from pipeline.core.problems import DeckError, Problem
from pipeline.core.version import __version__

__all__ = ["DeckError", "Problem", "__version__", "build", "check", "print_cards", "scan"]
