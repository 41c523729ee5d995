"""Cuts a text into the encoder's tokens, in windows no longer than it was trained on."""

from dataclasses import dataclass

from tokenizers import Tokenizer

from pipeline.core.text.folding import fold
from pipeline.detect.findings import Span

MOST_TOKENS = 126
_OVERLAP = 40  # Most sentences are shorter, and so are whole in one window or the next.
_START, _END = 101, 102  # [CLS] and [SEP].


@dataclass(frozen=True, slots=True)
class Window:
    ids: list[int]
    # For each token, where its whole word is in the text. None for punctuation, and the marks at each end.
    words: list[Span | None]


class Cutter:
    def __init__(self, tokenizer_file: bytes) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_file.decode())
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # "[SEP]" on a seller's page is just text.

    def windows(self, text: str) -> list[Window]:
        """Only those with a word in them."""
        plain, origins = fold(text)
        encoding = self._tokenizer.encode(plain, add_special_tokens=False)
        ids, word_numbers = encoding.ids, encoding.word_ids
        bounds: dict[int | None, Span] = {}
        for number, (start, end) in zip(word_numbers, encoding.offsets, strict=True):
            bounds[number] = bounds.get(number, (start, end))[0], end
        words = [
            (origins[start], max(origins[end], origins[end - 1] + 1))
            if any(map(str.isalnum, plain[start:end]))
            else None
            for start, end in map(bounds.__getitem__, word_numbers)
        ]
        starts = range(0, max(len(ids) - _OVERLAP, 1), MOST_TOKENS - _OVERLAP)
        parts = (slice(start, start + MOST_TOKENS) for start in starts)
        return [
            Window([_START, *ids[part], _END], [None, *words[part], None])
            for part in parts
            if any(words[part])
        ]
