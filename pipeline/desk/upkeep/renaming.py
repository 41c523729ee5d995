"""Gives a Witch another id, which is the name of the file and the end of the address on the card."""

import re
from pathlib import Path
from typing import NamedTuple

from pipeline.core.files import numbered
from pipeline.core.text.counts import counted
from pipeline.deck.former_ids import present_ids
from pipeline.deck.privacy.listed_names import mask_of
from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.phrases import letters_of
from pipeline.desk.upkeep.belongings import own_snapshots, released_ids
from pipeline.desk.witch_file import WitchFile, find_witch
from pipeline.desk.yaml_edit.changes import Change, Put
from pipeline.desk.yaml_edit.saving import create, refusal
from pipeline.records.deck import Records, read_records
from pipeline.records.references import deck_path


class Renamed(NamedTuple):
    file: WitchFile
    account: list[str]  # What happened, in sentences.


def rename_witch(file: WitchFile, new_id: str, codename: str | None = None) -> Renamed:
    """Takes checked values. A codename that only spelled out the old id follows the new one.

    The deck is valid after each step, so being stopped halfway loses nothing.
    """
    root, witch, old_id = file.root, file.witch, file.id
    records = read_records(root)
    released, mask = released_ids(root, records), mask_of(root, records)
    if codename and mask.text(codename) != codename:
        why = "that codename holds a masked name, so nothing was changed; choose another"
        raise refusal(file.document.file, why)
    _require_usable(file, new_id, records, released, mask)
    if codename is None and letters_of(witch.name) == letters_of(old_id) != letters_of(new_id):
        codename = re.sub(r"[-_]+", " ", new_id).strip().upper()
    changes: list[Change] = [Put(("name",), codename)] if codename and codename != witch.name else []
    if new_id == old_id and not changes:
        raise refusal(file.document.file, "that is her id already, and nothing was changed; give another")
    # An id that was never released is not kept, since it may be the seller's real name.
    former = [key for key in dict.fromkeys([*witch.former_ids, *released & {old_id}]) if key != new_id]
    if former != list(witch.former_ids):
        changes.append(Put(("former_ids",), former or None, before="claims"))
    own = own_snapshots(root, records, old_id) if new_id.casefold() != old_id.casefold() else set()
    copies = _save_with_snapshots_copied(file, changes, sorted(own), new_id)
    path = file.path.with_name(new_id + file.path.suffix)
    file.path.rename(path)
    for old in copies:
        old.unlink()
    moved = f", with {counted(len(copies), 'snapshot')}" if copies else ""
    account = [f"{file.document.file} is now claims/{path.name}{moved}."] if new_id != old_id else []
    account.append(f"Her codename is {codename or witch.name}.")
    if old_id in former:
        is_hidden = mask.text(old_id) != old_id
        address = "holds a masked name, so will not lead to her" if is_hidden else "still leads to her"
        account.append(f"She keeps her collector number. The address on her printed cards {address}.")
    return Renamed(_with_hints_updated(WitchFile.read(root, path), old_id), account)


def _require_usable(file: WitchFile, new_id: str, records: Records, released: set[str], mask: Mask) -> None:
    in_print = {key: key for key in released} | present_ids(records.witches)
    owners = {owner for key, owner in in_print.items() if key.casefold() == new_id.casefold()}
    if (taken := find_witch(file.root, new_id)) and taken != file.path:
        why = f"claims/{taken.name} has that id"
    elif owners - {file.id}:
        why = "another Witch's printed cards have that id"
    elif mask.text(new_id) != new_id:
        why = "that id holds a masked name"
    else:
        return
    raise refusal(file.document.file, f"{why}, so nothing was changed; choose another")


def _save_with_snapshots_copied(
    file: WitchFile, changes: list[Change], snapshots: list[Path], new_id: str
) -> dict[Path, str]:
    """Returns the new name of each snapshot that was named after the old id."""
    copies: dict[Path, str] = {}
    try:
        for path in snapshots:
            if named := re.fullmatch(rf"(?i){re.escape(file.id)}([-_. ].*|)", path.stem):
                names = (f"sources/{stem}{path.suffix}" for stem in numbered(new_id + named[1]))
                copies[path] = next(name for name in names if create(file.root, name, path.read_bytes()))
        cited = ((key, deck_path(file.root, s.snapshot or "")) for key, s in file.witch.sources.items())
        moves = [Put(("sources", key, "snapshot"), copies[path]) for key, path in cited if path in copies]
        file.edited([*changes, *moves])
    except BaseException:
        for name in copies.values():
            if name.encode() not in file.path.read_bytes():
                (file.root / name).unlink()
        raise
    return copies


def _with_hints_updated(file: WitchFile, old_id: str) -> WitchFile:
    """The comments in a new Witch's file give commands with the id in them."""
    hint = rb"(?m)^(#.*(?:witchpress \w+ |art: art/))%b(?![\w-])" % re.escape(old_id.encode())
    return file.rewritten(re.sub(hint, lambda found: found[1] + file.id.encode(), file.data))
