"""What the classifier sees of a text besides its meaning: words, word pairs, stems and word classes."""

from itertools import pairwise

from pipeline.detect.detector import Detector

_STEM = 5
_LONGEST_WORD = 24


def features_of(text: str, detector: Detector) -> list[str]:
    words, classes = detector.words_and_classes(text)
    words = ["0" if word[-1].isdigit() else word[:_LONGEST_WORD] for word in words]
    stems = (f"{word[:_STEM]}-" for word in words if len(word) > _STEM)
    return sorted({*words, *map(" ".join, pairwise(words)), *stems, *classes})
