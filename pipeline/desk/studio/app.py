"""Puts the studio's pages together."""

import jinja2
from flask import Flask, render_template
from werkzeug.exceptions import HTTPException

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.core.problems import DeckError
from pipeline.desk.intake.page import MAX_BYTES
from pipeline.desk.studio import deck_pages, guard, opinion_page, table_pages, witch_page
from pipeline.desk.studio.responding import Notice, notice_of
from pipeline.desk.studio.state import Studio
from pipeline.score import wording
from pipeline.score.totals import gain_text

MOST_UPLOADED = MAX_BYTES + 1_000_000

_EXPLANATIONS = {
    404: "There is no such page. Her file may have been renamed, or the match may be over.",
    413: f"That is over {MAX_BYTES // 1_000_000} MB, so nothing was saved. Use a smaller file.",
    500: "The studio failed at this. The terminal that it runs in has the details.",
}


def make_app(studio: Studio) -> Flask:
    app = Flask(__package__)
    app.extensions["studio"] = studio
    app.config.update(MAX_CONTENT_LENGTH=MOST_UPLOADED, MAX_FORM_MEMORY_SIZE=MOST_UPLOADED)
    app.jinja_options = {
        "autoescape": True,
        "undefined": jinja2.StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.globals.update(wording=wording, gain_text=gain_text, attributes=ATTRIBUTES, counted=COUNTED)
    app.jinja_env.globals.update(deck_key=studio.deck_key)
    app.jinja_env.filters["titled"] = lambda words: [(word, word.replace("_", " ").title()) for word in words]
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    for module in (deck_pages, opinion_page, witch_page, table_pages):
        app.register_blueprint(module.pages)

    def trouble(error: Exception) -> tuple[str, int]:
        if isinstance(error, HTTPException):
            status = error.code or 500
            notice = Notice((_EXPLANATIONS.get(status) or str(error.description),), is_bad=True)
        else:
            status, notice = 422, notice_of(error)
        return render_template("trouble.html.j2", notice=notice, stamp=studio.stamp()), status

    for kind in (HTTPException, DeckError, OSError):
        app.register_error_handler(kind, trouble)
    return app
