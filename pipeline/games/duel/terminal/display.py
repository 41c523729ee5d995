"""What is shown of the duel. It is drawn from views and finished fights, so it can show nothing hidden."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from pipeline.core.attributes import ATTRIBUTES
from pipeline.core.problems import printable
from pipeline.core.terminal import Piece, Terminal
from pipeline.games.duel.fight_setting import FIGHTS, Setting
from pipeline.games.duel.narration import narrate_fight, narrate_trial
from pipeline.games.duel.powers.effects import higher_or_lower
from pipeline.games.duel.rules.fight import Fight
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.duel.rules.trial import Result
from pipeline.games.duel.rules.view import View

_COLOURS = {"pressure": "yellow", "greed": "green", "delusion": "magenta", "danger": "red"}
_LONGEST_NAME = 17  # With the other columns, this makes 80.


class Display:
    def __init__(self, terminal: Terminal, names: tuple[str, str]) -> None:
        self._terminal = terminal
        self._say = terminal.say
        self.names = names

    def turn(self, view: View) -> None:
        setting = view.setting
        if view.task == "banish":
            self._terminal.heading(f"{self.names[view.player]}: the deal")
            self._omen(setting)
            self._say(f"First lead: {self.names[setting.leader]}.")
            self._say(
                "Keep 2, 3, 4 or 5 of one Affinity, and each gains 5, 10, 15 or 20 "
                "on all but Witchcraft and that Affinity."
            )
            self._cards([Fighter(card) for card in view.dealt], view)
            return
        self._terminal.heading(f"Fight {setting.number} of {FIGHTS}. {self._score(setting.scores)}")
        self._omen(setting)
        self._leftovers(view)
        if view.call:
            attacker, attribute, wager = view.call
            self._cards([attacker], view, numbered=False)
            taken = (
                ", wager taken"
                if wager
                else ", wager declined"
                if attacker.has_wager and not setting.veiled
                else ""
            )
            lead = f"{attacker.card.name} on {attribute.title()} {attacker.values[attribute]}{taken}"
            self._say((f"The lead is {lead}.", "bold"))
        self._cards(view.hand, view)

    def fight(self, fight: Fight) -> None:
        self._terminal.heading(f"Fight {fight.setting.number}, led by {self.names[fight.setting.leader]}")
        story = narrate_fight(fight, self.names)
        for line in story.lines:
            self._say((line, "bold" if line == story.judgment else ""), indent=2 * (line in story.arithmetic))
        next_lead = "" if fight.setting.is_last else f" Next lead: {self.names[fight.after.leader]}."
        self._say(f"{self._score(fight.after.scores)}.{next_lead}")

    def record(self, fights: Sequence[Fight]) -> None:
        if not fights:
            self._say("There has been no fight yet.")
        for fight in fights:
            self.fight(fight)
            self._cards([fight.attacker, fight.defender], None, numbered=False)

    def result(self, result: Result) -> None:
        if result.trial:
            self._terminal.heading("The Final Trial")
            for line in narrate_trial(result.trial, self.names):
                self._say(line)
        self._terminal.heading("The dispute is settled")
        verdict = (
            "It is a draw" if result.winner is None else f"The match goes to {self.names[result.winner]}"
        )
        self._say(
            (f"{verdict}{', on the Final Trial' if result.trial else ''}.", "bold"),
            f" {self._score(result.scores)}.",
        )

    def _score(self, scores: tuple[int, int]) -> str:
        return f"{self.names[0]} {scores[0]}, {self.names[1]} {scores[1]}"

    def _omen(self, setting: Setting) -> None:
        if setting.omen:
            self._say((f"Omen: {setting.omen.title}. ", "bold"), setting.omen.text)

    def _leftovers(self, view: View) -> None:
        setting = view.setting
        if setting.veiled:
            self._say(("The Veil is down: no power, wager or snare works in this fight.", "bold"))
        if setting.bound:
            self._say(f"{setting.bound.title()} is bound, and cannot be called in this fight.")
        for carry in setting.carried:
            whose = "your" if carry.player == view.player else "the opposing"
            self._say(f"{carry.witch}'s {carry.power} leaves {whose} Witch {higher_or_lower(carry.amount)}.")
        for swap in view.swaps:
            self._say(f"After fight {swap.number} you traded {swap.gave.card.name} for {swap.got.card.name}.")

    def _cards(self, fighters: Sequence[Fighter], view: View | None, numbered: bool = True) -> None:
        names = [printable(fighter.card.name) for fighter in fighters]
        dealing = view is not None and view.task == "banish"
        columns = "".join(f" {name.title()}" for name in ATTRIBUTES)
        self._say()
        self._say((f"{'':{_LONGEST_NAME + 3}} Affinity{columns}{'' if dealing else ' Bonus'}", "dim"))
        for number, (name, fighter) in enumerate(zip(names, fighters, strict=True), 1):
            label = f"{number}  " if numbered else "   "
            if cell_len(name) > _LONGEST_NAME:
                self._say(label, (name, "bold"))
                label, name = "   ", ""
            affinity = (f" {fighter.affinity.title():8}", _COLOURS[fighter.affinity])
            bonus = f"{fighter.bonus:+6}" if fighter.bonus else ""
            self._say(
                label, (set_cell_size(name, _LONGEST_NAME), "bold"), affinity, *_numbers(fighter, view), bonus
            )
            if power := fighter.card.power:
                status = _status(fighter, view) if view and numbered else ""
                self._say(
                    (status, "bold cyan"), (f"{power.name} ({power.title}). {power.text}", "dim"), indent=5
                )


def _numbers(fighter: Fighter, view: View | None) -> list[Piece]:
    """With the bonus added. The called attribute stands out, and any that cannot be called fades."""
    pieces: list[Piece] = []
    for name in ATTRIBUTES:
        cell, style = f"{fighter.values[name]} ", ""
        if view and view.call and name == view.call.attribute:
            cell, style = f"[{fighter.values[name]}]", "bold cyan"
        elif view and not view.setting.allows(name):
            style = "dim"
        pieces.append((cell.rjust(len(name) + 1), style))
    return pieces


def _status(fighter: Fighter, view: View) -> str:
    if view.task == "answer" and fighter.trigger:
        return "ARMED. " if view.is_armed(fighter) else "Not armed. "
    return "WAGER ON OFFER. " if view.may_wager(fighter) else ""
