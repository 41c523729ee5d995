"""Why a player's move was refused. The message is shown to the player, and nothing has changed."""


class IllegalMoveError(ValueError):
    """The rules forbid the move, for the reason given."""


class MistypedError(ValueError):
    """The message says what to type instead."""
