"""The sentence encoder: finding its files, and turning text into vectors."""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from pipeline.detect.suggest.errors import SuggestionsUnavailableError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"
DIMENSIONS = 384
_MOST_TOKENS = 256  # The length it was trained for.
_BY_HAND = (
    f"put {TOKENIZER_FILE} and {MODEL_FILE} from huggingface.co/{REPOSITORY} in a folder, "
    "and name it with --model"
)

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self, folder: Path | None = None) -> None:
        model, tokenizer = _in_folder(folder) if folder else (_fetch(MODEL_FILE), _fetch(TOKENIZER_FILE))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # One short text at a time gains nothing from more.
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
            self._tokenizer.no_padding()
            self._tokenizer.enable_truncation(_MOST_TOKENS)
            self.encode(["A first text shows whether the files fit together."])
        except Exception as error:  # Both libraries raise bare Exceptions for a damaged file.
            message = f"the sentence encoder in {tokenizer.parent} cannot be loaded ({error}); {_BY_HAND}"
            raise SuggestionsUnavailableError(message) from error

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text. One at a time, since a quantized model's result varies with its batch."""
        vectors = np.zeros((len(texts), DIMENSIONS), np.float32)
        for row, text in enumerate(texts):
            ids = np.array([self._tokenizer.encode(text).ids], np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
            vectors[row] = mean / np.linalg.norm(mean)
        return vectors


def _in_folder(folder: Path) -> tuple[Path, Path]:
    models = [path for path in (folder / MODEL_FILE, folder / Path(MODEL_FILE).name) if path.is_file()]
    if not models or not (folder / TOKENIZER_FILE).is_file():
        raise SuggestionsUnavailableError(f"{folder} does not hold the sentence encoder; {_BY_HAND}")
    return models[0], folder / TOKENIZER_FILE


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name), str):
        return Path(cached)
    print(f"Downloading {name} from huggingface.co/{REPOSITORY}, once only.", file=sys.stderr)
    try:
        return Path(hf_hub_download(REPOSITORY, name))
    except Exception as error:  # The hub's client has many kinds, and the fix is the same for all.
        message = (
            f"the sentence encoder could not be downloaded ({type(error).__name__}); go online, or {_BY_HAND}"
        )
        raise SuggestionsUnavailableError(message) from error
