"""A balance simulation of the cards as they stand, run beside the editor's work."""

import threading

from pipeline.games.balance.figures import Report, WitchFigures, report_on
from pipeline.games.balance.simulate import simulate
from pipeline.games.balance.targets import MissedTarget, findings_in
from pipeline.games.duel.rules.pack import Pack

# In a deck of 72 she is dealt in a quarter of these, which gives her win rate to about three points.
MATCHES = 4_000


class Simulation:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.report: Report | None = None
        threading.Thread(target=self._run, daemon=True).start()

    def figures_of(self, witch_id: str) -> WitchFigures | None:
        witches = self.report.witches if self.report else ()
        return next((witch for witch in witches if witch.card.id == witch_id), None)

    def findings_on(self, witch_id: str) -> list[MissedTarget]:
        return [found for found in findings_in(self.report) if witch_id in found.cards] if self.report else []

    def _run(self) -> None:
        # In this process, because forking one that has threads is not safe.
        self.report = report_on(self.pack.cards, simulate(self.pack, MATCHES, processes=1), seed=0)
