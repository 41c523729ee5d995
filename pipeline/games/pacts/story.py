"""Which act may be done when, and by whom. A story is its acts, so undoing and resuming are replays."""

from collections.abc import Callable, Sequence

from pipeline.games.pacts import scenes, spells
from pipeline.games.pacts.acts import Act, Verb
from pipeline.games.pacts.cards import CARDS
from pipeline.games.pacts.story_state import StoryState, Wizard, require

_RULES: dict[Verb, Callable[[StoryState, Wizard, Act], None]] = {
    "goal": scenes.goal,
    "truth": scenes.truth,
    "buy": scenes.draw,
    "draw": scenes.draw,
    "cast": spells.cast,
    "bind": spells.cast,
    "use": spells.use,
    "redeem": scenes.redeem,
    "vote": scenes.vote,
    "next": scenes.end_turn,
    "allow": spells.allow,
    "reflect": spells.reflect,
    "block": spells.block,
    "cancel": spells.cancel,
    "trade": scenes.trade,
    "note": scenes.note,
    "finish": scenes.finish,
}
ANSWERS: tuple[Verb, ...] = ("allow", "reflect", "block", "cancel")
_OUT_OF_TURN: tuple[Verb, ...] = (*ANSWERS, "trade", "note", "finish")
_OPEN: dict[str, tuple[Verb, ...]] = {
    "goals": ("goal", "note"),
    "truths": ("truth", "buy", "next", "trade", "note"),
    "scenes": ("draw", "cast", "bind", "use", "redeem", "vote", "next", "trade", "note", "finish"),
    "spell": (*ANSWERS, "trade", "note"),
    "over": ("note",),
}


class Story:
    def __init__(self, names: Sequence[str], seed: int) -> None:
        self.names, self.seed = tuple(names), seed
        self.state = StoryState(names)
        self.acts: list[Act] = []

    @property
    def verbs(self) -> tuple[Verb, ...]:
        """The kinds of act that are open now."""
        return _OPEN["spell" if self.state.spell else self.state.phase]

    def require_open(self, verb: Verb) -> None:
        when = "the story is over" if self.state.phase == "over" else f'this is no time for "{verb}"'
        require(verb in self.verbs, f"{when}; what you can do now is: {', '.join(self.verbs)}, undo")

    def apply(self, act: Act) -> None:
        """Raises IllegalMoveError with the reason, and changes nothing, if the rules forbid it."""
        state = self.state
        self.require_open(act.verb)
        require(0 <= act.by < len(state.wizards), "there is no such wizard")
        wizard = state.wizards[act.by]
        require(wizard.humanity or act.verb in ("note", "allow"), f"{wizard.name} is out")
        require(act.by == state.turn or act.verb in _OUT_OF_TURN, f"it is {self.names[state.turn]}’s turn")
        for code in act.cards:
            require(code in CARDS, f'there is no card "{code}"; write them as 8d, 10c, qs, ah or joker')
        _RULES[act.verb](state, wizard, act)
        state.settle()
        self.acts.append(act)

    def undo(self) -> Act:
        require(self.acts, "there is nothing to undo")
        *kept, last = self.acts
        self.state, self.acts = StoryState(self.names), []
        for act in kept:
            self.apply(act)
        return last
