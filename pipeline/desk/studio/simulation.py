"""A balance simulation of the cards as they stand, and a search for powers, run beside the editor's work."""

import secrets
import threading
from collections.abc import Sequence

from pipeline.desk.editing import Editing
from pipeline.desk.fitted_powers import changes_to_give
from pipeline.desk.studio.forms import FormError, typed
from pipeline.games.balance.figures import Report, WitchFigures, report_on
from pipeline.games.balance.fit.beyond_powers import Unmended
from pipeline.games.balance.fit.one_card import MATCHES as OFFER_MATCHES
from pipeline.games.balance.fit.one_card import CardFit, fit_card
from pipeline.games.balance.fit.proposals import left_unmended
from pipeline.games.balance.simulate import simulate
from pipeline.games.balance.targets import MissedTarget, findings_in
from pipeline.games.duel.cards import Card
from pipeline.games.duel.rules.pack import SMALLEST_DECK, Pack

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
        # In this process, since starting others would take as long as these few matches.
        tally = simulate(self.pack, self.matches, self.seed, processes=1, on_progress=self._note_progress)
        self.report = report_on(self.pack.cards, tally, seed=self.seed)

    def _note_progress(self, played: int) -> None:
        self.played = played


class PowerSearch:
    """Three powers that suit one card. The editor goes on working meanwhile."""

    def __init__(self, card: Card, deck: Sequence[Card], last: "PowerSearch | None") -> None:
        """`card` need not be in the deck yet. Each search tries other powers and deals than the `last`."""
        self.card = card
        self.seed: int = last.seed + 1 if last else 0
        self.percent = 0
        self.fit: CardFit | None = None
        cards = [card, *(other for other in deck if other.id != card.id)]
        if (missing := SMALLEST_DECK - len(cards)) > 0:
            raise FormError(f"A match needs {SMALLEST_DECK} cards; add {missing} more with a verified claim")
        self._thread = threading.Thread(target=self._run, args=(Pack(cards),), daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    @property
    def state(self) -> object:
        """Changes whenever the page would."""
        return self.percent, self.is_running

    @property
    def unmended(self) -> list[Unmended]:
        return left_unmended(self.fit) if self.fit else []

    def is_for(self, card: Card) -> bool:
        """Whether the card still has the numbers that were played."""
        return (card.attributes, card.affinity) == (self.card.attributes, self.card.affinity)

    def take(self, editing: Editing) -> None:
        """The form names the power by its rules text, so an old page can never take another."""
        offers = [offer.card.power for offer in self.fit.offers] if self.fit else []
        power = next((power for power in offers if power and power.text == typed("power")), None)
        if power is None:
            raise FormError("That power is no longer on offer. Choose from those shown now")
        editing.save("set her power", changes_to_give(power, editing.file.witch.power))

    def _run(self, pack: Pack) -> None:
        def note(task: str, done: int, total: int) -> None:
            self.percent = 100 * done // total

        self.fit = fit_card(pack, self.card.id, OFFER_MATCHES, self.seed, progress=note)
