"""The playtest table. It is drawn from the editor's view of the match, so it can show nothing hidden."""

import secrets
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pipeline.core.attributes import ATTRIBUTES
from pipeline.desk.studio.forms import FormError, chosen, typed
from pipeline.desk.studio.playtest import EDITOR, Playtest
from pipeline.desk.studio.responding import carry_out
from pipeline.desk.studio.state import current_studio
from pipeline.games.duel import fight_setting, narration
from pipeline.games.duel.powers.effects import higher_or_lower
from pipeline.games.duel.rules.moves import Answer, Banish, Lead, Move
from pipeline.games.duel.sums import sum_before_powers
from pipeline.games.errors import IllegalMoveError

pages = Blueprint("table", __name__)


@pages.route("/table", methods=["GET", "POST"])
def lobby() -> ResponseReturnValue:
    studio, dealt = current_studio(), []

    def deal() -> list[str]:
        seed = request.form.get("seed", secrets.randbelow(1_000_000), type=int)
        dealt.append(studio.keep_playtest(Playtest(studio.deck().published, seed, typed("guest") or None)))
        return []

    with studio.lock:
        notice, status = carry_out({"deal": deal})
        if dealt:
            return redirect(url_for(".match", name=dealt[0]), 303)
        context = {"stamp": studio.stamp(), "cards": studio.deck().published.card_set.cards}
    return render_template("lobby.html.j2", notice=notice, guest=request.args.get("with"), **context), status


@pages.route("/table/<name>", methods=["GET", "POST"])
def match(name: str) -> ResponseReturnValue:
    studio = current_studio()
    with studio.lock:
        playtest = studio.playtests.get(name) or abort(404)
        notice, status = carry_out(
            dict.fromkeys(("banish", "lead", "answer", "go-on"), partial(_move, playtest))
        )
        page = render_template(
            "match.html.j2",
            notice=notice,
            stamp="",  # A match is played to its end with the cards that were dealt.
            view=playtest.match.view(EDITOR),
            fight=playtest.unseen_fight,
            result=playtest.match.result,
            turn=playtest.turn,
            seed=playtest.seed,
            guest=playtest.guest,
            face_of=lambda card: studio.keep_face(playtest.faces[card.id]),
            narration=narration,
            players=narration.AGAINST_BOT,
            sum_before_powers=sum_before_powers,
            rules=fight_setting,
            higher_or_lower=higher_or_lower,
        )
    return page, status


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
