"""The model of `deck.yaml`."""

from typing import Literal

from pipeline.records.document import Record
from pipeline.records.fields import Line, ProseLine

Backing = Literal["note", "second_verifier", "either"]


class Settings(Record):
    title: ProseLine = "Witches"
    paper: Literal["a4", "letter"] = "a4"
    # Off by default, because an address names the seller behind a codename.
    publish_sources: bool = False
    # Where arithmetic.html is published. Each card's own address comes from it.
    arithmetic_url: Line | None = None
    publish_quotations: bool = True
    mask_contacts: bool = True
    # Makes it an error to publish what may be a name without a ruling. Off, so that older decks still build.
    require_name_rulings: bool = False
    commit_snapshots: bool = True
    contact: ProseLine | None = None  # Where a seller or a reader asks for a correction.
    discourages_care_needs: tuple[Backing, ...] = ()
