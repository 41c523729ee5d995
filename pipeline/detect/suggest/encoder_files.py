"""Finds the base encoder's two files, in a folder or on the hub, and checks that they are the right ones."""

import hashlib
import sys
from pathlib import Path

from pipeline.detect.suggest.errors import SuggestionsUnavailableError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"
# The adapters are differences from these very weights, and would be nonsense on any others.
_SHA256 = {
    MODEL_FILE: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER_FILE: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_SECONDS_TO_ANSWER = 4
_BY_HAND = (
    f"put {TOKENIZER_FILE} and {MODEL_FILE} from huggingface.co/{REPOSITORY}/tree/{REVISION[:7]} "
    "in a folder, and name it with --model"
)


def read_encoder_file(name: str, folder: Path | None) -> bytes:
    path = _in_folder(name, folder) if folder else _from_hub(name)
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SuggestionsUnavailableError(f"{path} cannot be read ({error.strerror}); {_BY_HAND}") from error
    if name == TOKENIZER_FILE:
        data = data.replace(b"\r\n", b"\n")  # Git on Windows may have changed its line ends.
    if hashlib.sha256(data).hexdigest() != _SHA256[name]:
        fix = _BY_HAND if folder else f"delete {path.resolve()} to have it downloaded again"
        raise SuggestionsUnavailableError(
            f"{path} cannot be loaded: its checksum shows that it is damaged, or another model's; {fix}"
        )
    return data


def _in_folder(name: str, folder: Path) -> Path:
    for path in (folder / name, folder / Path(name).name):
        if path.is_file():
            return path
    raise SuggestionsUnavailableError(f"{folder} does not hold the sentence encoder; {_BY_HAND}")


def _from_hub(name: str) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

    for revision in (REVISION, "main"):  # Version 0.1.0 downloaded from main.
        if isinstance(cached := try_to_load_from_cache(REPOSITORY, name, revision=revision), str):
            return Path(cached)
    try:
        # The download itself retries for half a minute when offline. This asks once.
        get_hf_file_metadata(hf_hub_url(REPOSITORY, name, revision=REVISION), timeout=_SECONDS_TO_ANSWER)
        print(f"Downloading {name} from huggingface.co/{REPOSITORY}, once only.", file=sys.stderr)
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))
    except Exception as error:  # The hub's client has many kinds, and the fix is the same for all.
        raise SuggestionsUnavailableError(
            f"the sentence encoder could not be downloaded ({type(error).__name__}); go online, or {_BY_HAND}"
        ) from error
