"""What a renderer gives back. Only the writer turns it into files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from pipeline.core.problems import Problem


@dataclass(frozen=True)
class Output:
    name: str  # The files that an earlier output of this name made, and this one does not, are removed.
    files: Mapping[str, bytes]  # By path from the deck's folder.
    warnings: tuple[Problem, ...] = ()
    # Pixels cannot be read back, so for pictures the leak check reads the words that they were drawn from.
    drawn_from: Mapping[str, bytes] = field(default_factory=dict)
    stamp: str = ""  # Of the deck that it was made from, unless it holds nothing of any deck.
    is_whole: bool = True  # False if it was made for some of the cards only.
    retires: tuple[str, ...] = ()  # Other outputs' files, which are out of date and go when this is written.

    @classmethod
    def of_file(cls, path: str, data: bytes, warnings: tuple[Problem, ...] = ()) -> Self:
        return cls(path, {path: data}, warnings)

    @property
    def data(self) -> bytes:
        """Of its only file."""
        (data,) = self.files.values()
        return data
