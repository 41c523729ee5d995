"""For a deck that keeps its snapshots out of git: whether git would take one all the same."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pipeline.core.git import unignored_files
from pipeline.core.problems import Problem
from pipeline.records.document import Document
from pipeline.records.references import deck_path
from pipeline.records.witch import Witch


def exposed_snapshots(root: Path, documents: Iterable[Document[Witch]]) -> Iterator[Problem]:
    exposed = unignored_files(root)
    for document in documents:
        for key, source in document.record.sources.items() if document.record else ():
            if source.snapshot and deck_path(root, source.snapshot) in exposed:
                fix = 'add its folder to .gitignore, and run "git rm --cached" on it if it is committed'
                message = f'"commit_snapshots" is false, but git would commit this snapshot; {fix}'
                yield Problem(document.place("sources", key, "snapshot"), message, "warning")
