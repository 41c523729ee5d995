"""Real decks on disk, run through the real command."""

from pathlib import Path

import yaml
from click.testing import CliRunner, Result
from PIL import Image

from pipeline.cli import main
from pipeline.core.attributes import COUNTED
from pipeline.deck.loading import load_deck
from pipeline.deck.published import PublishedDeck
from tests.render.measuring import Pdf

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def claim(text="The kettle is on.", **more) -> dict:
    """The editor's own signal, so that these tests do not move with the detector."""
    return {"text": text, "source": "fiction", "status": "verified", "signals": ["urgency"], **more}


def witch(name="MERIDIAN", number=0, **more) -> dict:
    return {
        "name": name,
        "epithet": "Results Pending",
        "rating": 5 + number % 50 / 10,
        "affinity": COUNTED[number % 4],
        "power": {"name": "EARLY BIRD", "family": "anchor"},
        "claims": [claim()],
        **more,
    }


class Deck:
    def __init__(self, root: Path) -> None:
        self.root = root
        (root / "claims").mkdir(parents=True)

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def add(self, witch_id: str, record: dict) -> None:
        self.write(f"claims/{witch_id}.yaml", yaml.safe_dump(record, allow_unicode=True, sort_keys=False))

    def picture(self, name: str, image: Image.Image, **options) -> str:
        image.save(self.write(name, b""), **options)
        return name

    def load(self) -> PublishedDeck:
        return load_deck(self.root).published

    def run(self, *words: str, status: int = 0) -> Result:
        result = CliRunner().invoke(main, ["-C", str(self.root), *words], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def print(self, *words: str) -> Pdf:
        self.run("print", *words, "-o", str(self.root / "test.pdf"))
        return Pdf(self.root / "test.pdf")
