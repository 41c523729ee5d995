"""Gathers all of the site but the gallery. Its pages share one folder, so a frame's links work from any."""

from collections.abc import Mapping

from markupsafe import Markup

from pipeline.deck.published import PublishedDeck
from pipeline.render.manifest import SITE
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
    context = today.context | game_data() | {"rules": Markup(rules_html(templates))}
    sources = {"rules.html": "rules", "powers.html": "powers", "404.html": "not-found"}
    files = {
        name: templates.render(f"site/{source}.html.j2", **context).encode()
        for name, source in sources.items()
    }
    for volume in (today, *volumes_of_editions(deck, today)):
        files |= {name: text.encode() for name, text in arithmetic_pages(templates, deck, volume)}
    files |= {f"faces/{witch_id}.svg": svg for witch_id, svg in faces.items()} | illustrations(deck)
    in_place = {f"{SITE}/{name}": data for name, data in files.items()}
    return Output("site", in_place, drawn_from=own_templates(deck.root, ".typ"))
