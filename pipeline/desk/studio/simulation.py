"""A balance simulation of the cards as they stand, run beside the editor's work."""

import secrets
import threading

from pipeline.games.balance.figures import Report, WitchFigures, report_on
from pipeline.games.balance.simulate import simulate
from pipeline.games.balance.targets import MissedTarget, findings_in
from pipeline.games.duel.rules.pack import Pack

# In a deck of 72 a card is dealt in a quarter of these, which gives its win rate to about three points.
MATCHES = 4_000


class Simulation:
    def __init__(self, pack: Pack, earlier: "Simulation | None" = None) -> None:
        """Each has a seed of its own, so that simulating again plays other matches."""
        self.pack, self.matches, self.played = pack, MATCHES, 0
        self.seed: int = (earlier.seed + 1) if earlier else secrets.randbelow(1_000_000)
        self.report: Report | None = None
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def figures_of(self, witch_id: str) -> WitchFigures | None:
        witches = self.report.witches if self.report else ()
        return next((witch for witch in witches if witch.card.id == witch_id), None)

    def findings_on(self, witch_id: str) -> list[MissedTarget]:
        return [found for found in findings_in(self.report) if witch_id in found.cards] if self.report else []

    def _run(self) -> None:
        # In this process, because forking one that has threads is not safe.
        tally = simulate(self.pack, self.matches, self.seed, processes=1, on_progress=self._note_progress)
        self.report = report_on(self.pack.cards, tally, seed=self.seed)

    def _note_progress(self, played: int) -> None:
        self.played = played
