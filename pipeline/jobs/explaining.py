"""One Witch's arithmetic, for a terminal."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from pipeline.core.problems import ArgumentError, DeckError, Problem, did_you_mean
from pipeline.deck.loading import score_folder
from pipeline.deck.scoring import ScoredDeck
from pipeline.jobs.making import make_bytes
from pipeline.render.output import Output
from pipeline.render.text.arithmetic import explanation


class Explanation(NamedTuple):
    text: str
    witch_id: str
    deck: ScoredDeck  # Its problems are only those that concern this Witch.


def explain_witch(root: Path, wanted: str) -> Explanation:
    """By id or codename. Another Witch's mistakes do not stop it, but a broken rubric does."""
    deck = score_folder(root)
    witch_id = _find(deck, wanted)
    document, published = deck.documents[witch_id], deck.published
    others = {each.file for each in deck.documents.values()} - {document.file}
    problems = [problem for problem in deck.problems if problem.place.file not in others]
    if document.record and document.record.status != "published":
        why = "is withdrawn" if document.record.status == "withdrawn" else "is a draft"
        message = f'she {why}, so she gets no card; remove "status" to publish her'
        problems.append(Problem(document.place("status"), message, "warning"))
    ledger = published.ledgers.get(witch_id) or deck.held_back.get(witch_id)
    if ledger is None or any(problem.severity == "error" for problem in problems):
        raise DeckError(problems)
    deck = replace(deck, problems=tuple(problems))
    text = explanation(ledger, published.rubric, published.settings.contact)
    make_bytes(deck, lambda: Output.of_file("the arithmetic", click.unstyle(text).encode()))
    return Explanation(text, witch_id, deck)


def _find(deck: ScoredDeck, wanted: str) -> str:
    names = {ledger.name.casefold(): witch_id for witch_id, ledger in deck.published.ledgers.items()}
    ids = {witch_id.casefold(): witch_id for witch_id in deck.documents}
    if found := (names | ids).get(wanted.casefold()):
        return found
    if not ids:
        raise DeckError(deck.problems)
    raise ArgumentError("ID", f'there is no Witch "{wanted}"; {did_you_mean(wanted, deck.documents)}')
