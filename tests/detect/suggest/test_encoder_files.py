import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from pipeline.detect.suggest.encoder_files import MODEL_FILE, REVISION, TOKENIZER_FILE, read_encoder_file
from pipeline.detect.suggest.errors import SuggestionsUnavailableError
from tests.support import run


@pytest.fixture
def folder(tmp_path, suggester):
    (tmp_path / "onnx").mkdir()
    for name in (MODEL_FILE, TOKENIZER_FILE):
        (tmp_path / name).write_bytes(read_encoder_file(name, None))
    return tmp_path


def test_a_folder_with_the_two_files_serves_with_or_without_its_subfolder(folder):
    command = (folder, "scan", "This balm sees off shingles.", "--suggest")
    assert "cure_claim" in run(*command, "--model", folder).stdout
    (folder / MODEL_FILE).rename(folder / "model_quantized.onnx")
    assert read_encoder_file(MODEL_FILE, folder) == read_encoder_file(MODEL_FILE, None)


def test_windows_line_ends_in_the_tokenizer_are_forgiven(folder):
    original = (folder / TOKENIZER_FILE).read_bytes()
    (folder / TOKENIZER_FILE).write_bytes(original.replace(b"\n", b"\r\n"))
    assert read_encoder_file(TOKENIZER_FILE, folder) == original


@pytest.mark.parametrize("name", [MODEL_FILE, TOKENIZER_FILE])
def test_a_file_with_one_byte_changed_is_refused(folder, name):
    data = bytearray((folder / name).read_bytes())
    data[len(data) // 2] ^= 1
    (folder / name).write_bytes(data)
    with pytest.raises(SuggestionsUnavailableError, match="checksum"):
        read_encoder_file(name, folder)


def test_a_folder_without_the_encoder_is_explained(tmp_path):
    result = run(tmp_path, "scan", "x", "--suggest", "--model", tmp_path / "none")
    assert result.exit_code == 1
    assert "does not hold" in result.stderr


def test_a_hub_that_hangs_up_is_asked_once_and_for_the_pinned_revision(tmp_path):
    asked = []

    class HangsUp(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), HangsUp) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        # Another process, because the hub's client reads its settings as it is imported.
        settings = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path)}
        kept = {key: value for key, value in os.environ.items() if not key.startswith(("HF_", "WITCHPRESS_"))}
        result = subprocess.run(
            [sys.executable, "-c", "from pipeline.cli import main; main()", "scan", "x", "--suggest"],
            env=kept | settings | {"no_proxy": "127.0.0.1"},
            capture_output=True,
            text=True,
        )
        hub.shutdown()
    assert result.returncode == 1
    assert "go online" in result.stderr
    assert [REVISION in path for path in asked] == [True]
