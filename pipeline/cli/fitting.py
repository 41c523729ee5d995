"""The part of `witchpress balance` that --fit runs."""

import json
from dataclasses import dataclass
from pathlib import Path

import click

from pipeline.cli.reporting import stoppable_progress
from pipeline.core.problems import printable
from pipeline.desk.fitted_powers import files_of, write_powers
from pipeline.games.balance.fit import proposals
from pipeline.games.balance.fit.one_card import fit_card
from pipeline.games.balance.fit.whole_deck import fit_deck
from pipeline.games.duel.cards import Card
from pipeline.games.duel.powers import STAND_IN_NAME
from pipeline.games.duel.rules.pack import Pack


@dataclass(frozen=True, kw_only=True)
class FitCommand:
    root: Path
    pack: Pack
    matches: int
    seed: int
    in_json: bool
    write: bool
    replace: bool

    def whole_deck(self) -> None:
        free = [card for card in self.pack.cards if self.replace or card.power is None]
        if not free:
            self._say("Every Witch has a power already. Add --replace to let the fit change them.")
            if not self.in_json:
                return
        if self.write:
            files_of(self.root, free)  # So that a refusal comes before the wait.
        with stoppable_progress() as progress:
            fit = fit_deck(self.pack, [card.id for card in free], self.matches, self.seed, progress=progress)
        click.echo(
            json.dumps(proposals.deck_fit_json(fit), indent=2)
            if self.in_json
            else proposals.deck_fit_text(fit)
        )
        self._finish(fit.changed, "The same command with --write puts these powers in the files.")

    def one_card(self, card_id: str, choice: int) -> None:
        card = next(card for card in self.pack.cards if card.id == card_id)
        if self.write:
            if card.power and not self.replace:
                raise click.UsageError(printable(f"{card.name} has a power; add --replace to write over it"))
            files_of(self.root, [card])
        with stoppable_progress() as progress:
            fit = fit_card(self.pack, card_id, self.matches, self.seed, progress=progress)
        if self.in_json:
            click.echo(json.dumps(proposals.card_fit_json(fit, self.matches, self.seed), indent=2))
        else:
            click.echo(proposals.card_fit_text(fit, self.matches, self.seed))
        flags = f"--write{' --replace' if card.power else ''} --choice N"
        self._finish([fit.offers[choice - 1].card], f"The same command with {flags} takes one.")

    def _finish(self, fitted: list[Card], how_to_write: str) -> None:
        if not fitted:
            self._say("No power is proposed.")
        elif not self.write:
            self._say(f"Nothing was written. {how_to_write}")
        else:
            write_powers(self.root, self.pack.cards, fitted)
            self._say(
                f"Wrote {len(fitted)} {'power' if len(fitted) == 1 else 'powers'}. A new one is called "
                f'{STAND_IN_NAME} until you name it. Now run "witchpress build".'
            )

    def _say(self, line: str) -> None:
        click.echo(line, err=self.in_json)
