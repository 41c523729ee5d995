"""How a screen shows the keys that it takes."""

from collections.abc import Iterable, Sequence

from pipeline.core.terminal import Piece

KEY_STYLE = "bold cyan"


def legend(keys: Iterable[Sequence[str]]) -> list[Piece]:
    """Takes pairs of a key and what it does."""
    return [piece for key, meaning in keys for piece in ((key, KEY_STYLE), f" {meaning}   ")]
