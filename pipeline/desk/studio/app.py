"""Puts the studio's pages together."""

from pathlib import Path

import jinja2
from flask import Flask, render_template, url_for
from werkzeug.exceptions import HTTPException

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.core.problems import DeckError
from pipeline.desk.intake.page import MAX_BYTES
from pipeline.desk.queue_wording import chance_text, likely_text, origin_text, outlook_text
from pipeline.desk.studio import (
    deck_pages,
    file_page,
    guard,
    opinion_page,
    settings_page,
    table_pages,
    upkeep_page,
    witch_page,
)
from pipeline.desk.studio.messages import in_studio_terms
from pipeline.desk.studio.responding import Notice, notice_of
from pipeline.desk.studio.state import Studio, current_studio
from pipeline.records.deck import read_optional, witch_id_of
from pipeline.records.settings import Settings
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
    app.jinja_env.globals.update(
        outlook_text=outlook_text, chance_text=chance_text, origin_text=origin_text, likely_text=likely_text
    )
    app.jinja_env.globals.update(deck_key=studio.deck_key, page_for=_page_for)
    app.jinja_env.filters["in_studio_terms"] = in_studio_terms
    app.context_processor(lambda: {"resumable": next(iter(studio.matches.unfinished), None)})
    app.jinja_env.filters["titled"] = lambda words: [(word, word.replace("_", " ").title()) for word in words]
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    for module in (deck_pages, witch_page, opinion_page, upkeep_page, table_pages, settings_page, file_page):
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


def _page_for(file: str) -> tuple[str, str | None]:
    """What to call one of the deck's files, and the page where its faults are mended."""
    root, path = current_studio().root, Path(file)
    if file not in file_page.editable_files(root):
        return "The deck" if file == "claims" else file, None
    if file.startswith("claims/"):
        return witch_id_of(path), url_for("witch.page", witch_id=witch_id_of(path))
    if path.stem.lower() == "deck" and read_optional(root, "deck", Settings).record:
        return "Settings", url_for("settings.page")
    return file, url_for("file.page", name=file)
