"""Makes a new deck."""

from pathlib import Path

from pipeline.core import bundled
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.desk.new_deck.automation import automation_files
from pipeline.records.witch import SCHEMA_FILE, SCHEMA_LINK

_EXAMPLE = Path(__file__).resolve().parent / "example"
_GITIGNORE = "/out/\n/.cards.witchpress-*/\n"


def make_deck(folder: Path, starter: bool) -> int:
    """Returns how many Witches it holds. Nothing that is already there is overwritten."""
    source = bundled.STARTER_DECK if starter else _EXAMPLE
    witches = sorted((source / "claims").glob("*.yaml"))
    files = {f"claims/{path.name}": _linked(path.read_bytes()) for path in witches}
    files["deck.yaml"] = (source / "deck.yaml").read_bytes()
    in_the_way = [name for name in ("claims", "deck.yaml", "deck.yml") if (folder / name).exists()]
    if in_the_way:
        message = "a deck is already here, and nothing was changed; give init a new folder"
        raise DeckError([Problem(Place((folder / in_the_way[0]).as_posix()), message)])
    extras = {
        ".gitignore": _GITIGNORE.encode(),
        SCHEMA_FILE: (bundled.STARTER_DECK / SCHEMA_FILE).read_bytes(),
        **automation_files(),
    }
    if (folder / ".gitignore").exists():
        extras["out/.gitignore"] = b"*\n"
    files |= {name: data for name, data in extras.items() if not (folder / name).exists()}
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return len(witches)


def _linked(witch: bytes) -> bytes:
    link = SCHEMA_LINK.encode()
    return witch if link in witch else link + witch
