"""The two rulings on a name. A form sends the name's forms, one to a line."""

from functools import partial

from pipeline.desk.editing import Editing
from pipeline.desk.name_proposals import rule_on
from pipeline.desk.studio.forms import Edit, FormError, typed


def _rule(editing: Editing, *, masks: bool) -> None:
    if not typed("name"):
        raise FormError("Write the name", "name")
    rule_on(editing, typed("name").splitlines(), masks=masks)


EDITS: dict[str, Edit] = {"mask-name": partial(_rule, masks=True), "pass-name": partial(_rule, masks=False)}
