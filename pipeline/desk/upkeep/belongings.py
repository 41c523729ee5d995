"""What a rename or a removal has to know of the rest of the deck."""

from pathlib import Path

from pipeline.core.files import is_inside
from pipeline.core.problems import Problem, raise_on_errors
from pipeline.deck.editions.folder import read_editions
from pipeline.records.deck import Records
from pipeline.records.document import Document
from pipeline.records.references import deck_path
from pipeline.records.witch import Witch


def released_ids(root: Path, records: Records) -> set[str]:
    """Raises DeckError if an edition cannot be read, since it might hold anyone."""
    problems: list[Problem] = []
    editions = read_editions(root, problems, records.witches)
    raise_on_errors(problems)
    return {witch_id for edition in editions for witch_id in edition.ledgers}


def own_snapshots(root: Path, records: Records, witch_id: str) -> set[Path]:
    """The Witch's snapshots that are on this machine, in sources/, and that no other Witch cites."""
    others = (_snapshots(root, each) for key, each in records.witches.items() if key != witch_id)
    own = _snapshots(root, records.witches[witch_id]).difference(*others)
    return {
        path for path in own if path.parent == root / "sources" and is_inside(path, root) and path.is_file()
    }


def _snapshots(root: Path, document: Document[Witch]) -> set[Path]:
    """From the raw data, since a file with errors cites snapshots too."""
    sources = (document.data.get("sources") or {}).values()
    return {deck_path(root, name) for source in sources if (name := (source or {}).get("snapshot"))}
