"""The playtest table. It is drawn from the editor's view of the match, so it can show nothing hidden."""

import re
import secrets
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pipeline.core.attributes import ATTRIBUTES
from pipeline.desk.studio.forms import FormError, checked, chosen, typed
from pipeline.desk.studio.playtest import EDITOR, Playtest
from pipeline.desk.studio.responding import carry_out
from pipeline.desk.studio.state import current_studio
from pipeline.games.duel import fight_setting, narration
from pipeline.games.duel.powers import FAMILIES
from pipeline.games.duel.powers.effects import higher_or_lower
from pipeline.games.duel.rules.fighter import BONUS_FOR_SISTERS
from pipeline.games.duel.rules.moves import Answer, Banish, Lead, Move
from pipeline.games.duel.rules.pack import SMALLEST_DECK
from pipeline.games.duel.sums import sum_before_powers
from pipeline.games.errors import IllegalMoveError

pages = Blueprint("table", __name__)


@pages.route("/table", methods=["GET", "POST"])
def lobby() -> ResponseReturnValue:
    studio, dealt = current_studio(), []

    def deal() -> None:
        playtest = Playtest.dealt(studio.deck().published, checked("seed", _seed), typed("guest") or None)
        dealt.append(studio.matches.keep(playtest))

    with studio.lock:
        notice, status = carry_out({"deal": deal, "abandon": lambda: studio.matches.forget(typed("match"))})
        if dealt:
            return redirect(url_for(".match", name=dealt[0]), 303)
        stamp, cards = studio.stamp(), studio.deck().published.card_set.cards
    page = render_template(
        "lobby.html.j2",
        notice=notice,
        stamp=stamp,
        guest=request.args.get("with", ""),
        cards=[(card.id, card.name) for card in cards],
        missing=SMALLEST_DECK - len(cards),
        unfinished=studio.matches.unfinished,
    )
    return page, status


@pages.route("/rules", methods=["GET", "POST"])
def rules() -> ResponseReturnValue:
    with current_studio().lock:
        notice, status = carry_out({})
    omens = map(fight_setting.Omen, fight_setting.OMEN_KINDS)
    context = {"rules": fight_setting, "omens": omens, "bonuses": BONUS_FOR_SISTERS}
    page = render_template("rules.html.j2", notice=notice, stamp="", families=FAMILIES.values(), **context)
    return page, status


@pages.route("/table/<name>", methods=["GET", "POST"])
def match(name: str) -> ResponseReturnValue:
    studio = current_studio()
    with studio.lock:
        playtest = studio.matches.by_name.get(name) or abort(404)
        notice, status = carry_out(
            dict.fromkeys(("banish", "lead", "answer", "go-on"), partial(_move, playtest))
        )
        if request.method == "POST" or name != next(reversed(studio.matches.by_name)):
            studio.matches.keep(playtest, name)
        page = render_template(
            "match.html.j2",
            notice=notice,
            stamp="",  # A match is played to its end with the cards that were dealt.
            view=playtest.match.view(EDITOR),
            fight=playtest.unseen_fight,
            result=playtest.match.result,
            turn=playtest.turn,
            seed=playtest.record.seed,
            guest=playtest.record.guest,
            face_of=lambda card: studio.keep_face(playtest.face_of(card)),
            narration=narration,
            players=narration.AGAINST_BOT,
            sum_before_powers=sum_before_powers,
            rules=fight_setting,
            higher_or_lower=higher_or_lower,
        )
    return page, status


def _seed(text: str) -> int:
    if text and not re.fullmatch(r"-?\d{1,18}", text):
        raise ValueError("A seed is a whole number, such as 7. Leave it empty for a new deal")
    return int(text) if text else secrets.randbelow(1_000_000)


def _move(playtest: Playtest) -> list[str]:
    if typed("turn") != playtest.turn:
        return ["The match had moved on. This is how it stands."]
    try:
        if typed("do") == "go-on":
            playtest.go_on()
        else:
            playtest.play(_move_from_form())
    except IllegalMoveError as error:
        raise FormError(str(error)) from None
    return []


def _move_from_form() -> Move:
    if typed("do") == "banish":
        return Banish(tuple(request.form.getlist("card")))
    if typed("do") == "lead":
        return Lead(typed("card"), chosen("attribute", ATTRIBUTES), "wager" in request.form)
    return Answer(typed("card"))
