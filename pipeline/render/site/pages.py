"""Gathers the site. Its pages are all in one folder, so any frame's links work from every one of them."""

from collections.abc import Mapping

from markupsafe import Markup

from pipeline.deck.published import PublishedDeck
from pipeline.render.output import Output
from pipeline.render.own_templates import own_templates
from pipeline.render.print.kit_data import game_data
from pipeline.render.print.rules_text import rules_html
from pipeline.render.site.arithmetic import arithmetic_pages
from pipeline.render.site.illustrations import illustrations
from pipeline.render.site.volumes import volume_of_today, volumes_of_editions
from pipeline.render.templating import Templates


def site_files(deck: PublishedDeck, faces: Mapping[str, bytes]) -> Output:
    templates, today = Templates(deck.root), volume_of_today(deck)
    pages: dict[str, tuple[str, dict[str, object]]] = {
        "index.html": ("index.html.j2", {**game_data(), "downloads": []}),
        "rules.html": ("site/rules.html.j2", {"rules": Markup(rules_html(templates))}),
        "powers.html": ("site/powers.html.j2", game_data()),
        "404.html": ("site/not-found.html.j2", {}),
    }
    files = {name: templates.render(source, **today.context | own).encode() for name, (source, own) in pages.items()}
    for volume in (today, *volumes_of_editions(deck, today)):
        files |= {name: text.encode() for name, text in arithmetic_pages(templates, deck, volume)}
    files |= {f"faces/{witch_id}.svg": svg for witch_id, svg in faces.items()} | illustrations(deck)
    return Output(
        "site",
        {f"out/site/{name}": data for name, data in files.items()},
        drawn_from=own_templates(deck.root, ".typ"),
    )
