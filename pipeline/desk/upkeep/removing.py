"""Takes a Witch out of the deck, in a way that can be undone. One whose card is in print is withdrawn."""

from pathlib import Path

from pipeline.core.text.counts import counted
from pipeline.deck.privacy.listed_names import listed_in, text_of
from pipeline.deck.privacy.phrases import Phrases
from pipeline.desk.name_proposals import ruling
from pipeline.desk.upkeep.belongings import own_snapshots, released_ids
from pipeline.desk.witch_file import WitchFile, find_witch
from pipeline.desk.yaml_edit.changes import Put
from pipeline.desk.yaml_edit.saving import create, refusal, require_inside
from pipeline.records.deck import Records, read_records

# Holds NUMBER/claims/ID.yaml and NUMBER/sources/…, a number for each removal. Git ignores it.
FOLDER = ".removed"


def remove_witch(file: WitchFile) -> list[str]:
    """Returns what happened, in sentences. An unreleased Witch can go even if the file has errors."""
    root, records = file.root, read_records(file.root)
    if file.id in released_ids(root, records):
        file.edited([Put(("status",), "withdrawn", before="claims")])
        return [f"{file.witch.name} is in an edition, so she is withdrawn: her address leads to a notice."]
    handed_over = _hand_over_names(file, records)
    snapshots = sorted(own_snapshots(root, records, file.id))
    create(root, f"{FOLDER}/.gitignore", b"*\n")
    folder = root / FOLDER / str(max(map(_number, _removals(root)), default=0) + 1)
    for path in (file.path, *snapshots):
        _move(path, folder / path.relative_to(root))
    also = f" and {counted(len(snapshots), 'snapshot')}" if snapshots else ""
    return [f"Moved {file.document.file}{also} to {FOLDER}/{folder.name}/.", *handed_over]


def removed_ids(root: Path) -> list[str]:
    """The latest first."""
    return list(dict.fromkeys(path.stem for path in _removed_files(root)))


def restore_witch(root: Path, witch_id: str) -> str:
    """Undoes the latest removal of this id, or a withdrawal. Returns what happened."""
    if taken := find_witch(root, witch_id):
        file = WitchFile.read(root, taken)
        if file.witch.status != "withdrawn":
            was_removed = witch_id.casefold() in map(str.casefold, removed_ids(root))
            clash = "a Witch with that id is in the deck; rename her first"
            raise refusal(
                file.document.file,
                clash if was_removed else "she is in the deck, so there is nothing to undo",
            )
        file.edited([Put(("status",), None)])
        return f"{file.witch.name} is no longer withdrawn."
    saved = next((path for path in _removed_files(root) if path.stem.casefold() == witch_id.casefold()), None)
    if saved is None:
        known = ", ".join(removed_ids(root)) or "none"
        raise refusal(FOLDER, f'no Witch "{witch_id}" was removed on this computer; those that were: {known}')
    folder = saved.parents[1]
    moves = {path: path.relative_to(folder).as_posix() for path in (*folder.glob("sources/*"), saved)}
    for path, name in moves.items():
        if (target := require_inside(root, name)).exists() and target.read_bytes() != path.read_bytes():
            raise refusal(name, "another file has this name now, so nothing was changed; move it away")
    for path, name in moves.items():
        _move(path, root / name)
    for emptied in (*filter(Path.is_dir, folder.iterdir()), folder):
        if not any(emptied.iterdir()):
            emptied.rmdir()
    return f"{moves[saved]} is back."


def _hand_over_names(file: WitchFile, records: Records) -> list[str]:
    """Copies the removed Witch's listed names to other Witches that mention them, so they stay masked."""
    names, account = Phrases(listed_in(file.root, records.witches[file.id])), []
    for key, document in records.witches.items() if names else ():
        if key == file.id:
            continue
        other = WitchFile.read(file.root, file.root / document.file)
        text = text_of(document.record) if document.record else other.data.decode(errors="replace")
        used = {found.phrase for found in names.find(text, loosely=True)}
        if needed := sorted(used - set(other.witch.redact) if used else ()):
            other.edited([ruling(other, needed, masks=True)])
            account.append(
                f"{document.file} now lists {counted(len(needed), 'name')} that her list masked there."
            )
    return account


def _removals(root: Path) -> list[Path]:
    folders = require_inside(root, FOLDER).glob("*")
    return sorted((path for path in folders if path.name.isdecimal()), key=_number, reverse=True)


def _removed_files(root: Path) -> list[Path]:
    return [path for folder in _removals(root) for path in folder.glob("claims/[!.]*")]


def _number(folder: Path) -> int:
    return int(folder.name)


def _move(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    path.replace(target)
