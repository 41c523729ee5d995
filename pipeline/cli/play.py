"""`witchpress play`"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

# Each game, and the options that it takes.
GAMES = {
    "duel": ("against", "seed"),
    "inquitch": ("against", "seed", "start", "variant", "side", "first", "turn_clock", "game_clock", "save"),
    "pacts": ("seed", "save"),
}
OPPONENTS = ("search", "heuristic", "random", "person")

_Command = Callable[..., None]


def _choice(flag: str, choices: tuple[str, ...], text: str) -> Callable[[_Command], _Command]:
    """The first choice is the default."""
    kind = click.Choice(choices, case_sensitive=False)
    return click.option(flag, type=kind, default=choices[0], show_default=True, help=text)


@click.command("play")
@click.argument(
    "game", metavar="[GAME]", type=click.Choice(list(GAMES), case_sensitive=False), default="duel"
)
@_choice(
    "--against", OPPONENTS, "A bot, from the strongest to the weakest, or a second person at this keyboard."
)
@click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same deal. By default, a new one."
)
@_choice(
    "--start", ("closed", "closed-start", "open"), "Inquitch: face down, shown once laid, or all leaders."
)
@_choice("--variant", ("classic", "throne", "survival"), "Inquitch: which squares can be raised.")
@_choice("--side", ("witches", "inquisitors"), "Inquitch: your side, against a bot.")
@_choice("--first", ("lot", "cards", "witches", "inquisitors"), "Inquitch: who moves first.")
@click.option("--turn-clock", type=click.Choice([90, 60, 30]), help="Inquitch: seconds for each turn.")
@click.option(
    "--game-clock", type=click.Choice([3, 5, 10, 15, 20]), help="Inquitch: minutes for each player."
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Inquitch and Pacts: the file to resume or begin. By default, GAME.jsonl.",
)
@click.pass_context
def command(ctx: click.Context, /, game: str, seed: int | None, save: Path | None, **asked: Any) -> None:
    """Play a match in the terminal.

    GAME is duel, which is the default, or inquitch or pacts, which need no deck.
    """
    import secrets

    given = [name for name in ctx.params if ctx.get_parameter_source(name) is not ParameterSource.DEFAULT]
    for name in given:
        if name not in ("game", *GAMES[game]):
            owners = " and ".join(f"play {other}" for other in GAMES if name in GAMES[other])
            raise click.UsageError(f"--{name.replace('_', '-')} is for {owners}")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    if game == "inquitch":
        from pipeline.games.inquitch.terminal.play import play_inquitch

        uninterrupted = play_inquitch(ctx.obj, save, {**asked, "seed": seed}, given)
    elif game == "pacts":
        from pipeline.games.pacts.terminal.play import play_pacts

        uninterrupted = play_pacts(save or ctx.obj / "pacts.jsonl", seed)
    else:
        from pipeline.games.duel.deckfile import pack_of, read_card_set
        from pipeline.games.duel.terminal.play import play_duel

        uninterrupted = play_duel(pack_of(read_card_set(ctx.obj)), asked["against"], seed)
    if not uninterrupted:
        ctx.exit(130)
