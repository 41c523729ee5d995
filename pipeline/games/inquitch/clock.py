"""A limit on each turn, and one on all of a player's turns together. Either may be absent."""

from math import inf

TURN_SECONDS = (90, 60, 30)
GAME_MINUTES = (3, 5, 10, 15, 20)


class Clock:
    def __init__(self, turn_seconds: float | None = None, game_minutes: float | None = None) -> None:
        self.turn = turn_seconds or inf
        self.left = [60 * (game_minutes or inf)] * 2

    def allowance(self, side: int) -> float:
        """Seconds for the turn that is beginning."""
        return min(self.turn, self.left[side])

    def charge(self, side: int, seconds: float) -> bool:
        """Whether a turn of this length was in time."""
        in_time = seconds < self.allowance(side)
        self.left[side] = max(0, self.left[side] - seconds)
        return in_time
