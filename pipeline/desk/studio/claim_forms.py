"""The forms and buttons that change a Witch's claims."""

from typing import Any, Literal, NamedTuple, get_args, get_origin

from flask import g, request

from pipeline.core.signals import SIGNALS
from pipeline.desk.editing import Editing
from pipeline.desk.studio.forms import (
    ChangedElsewhereError,
    Edit,
    Fields,
    FormError,
    Values,
    chosen,
    position_of,
    typed,
)
from pipeline.desk.studio.identity import claim_keys
from pipeline.desk.yaml_edit.changes import Append
from pipeline.records.marks import InForm, marks_of
from pipeline.records.witch import FICTION, Claim, Status, Witch, is_address

_STATUSES: tuple[Status, ...] = get_args(Status)
_HEDGED = {"yes": True, "no": False, "": None}


class Control(NamedTuple):
    """How the form shows a field of a claim that is marked `InForm`."""

    key: str
    form: InForm
    help: str | None
    is_tick: bool
    choices: tuple[str, ...]

    def shown(self, claim: Claim) -> str:
        value = getattr(claim, self.key) or ""
        return "on" if value is True else str(value)

    def submitted(self) -> Any:
        if self.is_tick:
            return bool(typed(self.key)) or None
        return chosen(self.key, self.choices) if self.choices and typed(self.key) else typed(self.key) or None


def _choices(annotation: Any) -> tuple[str, ...]:
    parts = get_args(annotation)
    return parts if get_origin(annotation) is Literal else sum(map(_choices, parts), ())


CONTROLS = [
    Control(key, mark, field.description, field.annotation is bool, _choices(field.annotation))
    for key, field in Claim.model_fields.items()
    for mark in marks_of(field.rebuild_annotation())
    if isinstance(mark, InForm)
]


def named_claim(editing: Editing) -> int:
    """The present index of the claim that the form names. Refuses if its status has since changed."""
    index = position_of(typed("claim"), claim_keys(editing.file.witch))
    if index is None:
        raise FormError("This claim is no longer in her file as you saw it: it was reworded or removed")
    if typed("seen") not in ("", status := editing.claim(index).status):
        now = "a draft again" if status == "draft" else status
        raise ChangedElsewhereError(f"This claim is {now} by now, so nothing was changed. Look again")
    return index


def values_of(claim: Claim) -> Values:
    return {
        "text": claim.text,
        "source": claim.source or "",
        "amount": f"{claim.price.amount:f}" if claim.price and claim.price.amount else "",
        "currency": (claim.price and claim.price.currency) or "",
        "hedged": next(word for word, value in _HEDGED.items() if value is claim.hedged),
    } | {control.key: control.shown(claim) for control in CONTROLS}


def _amend(editing: Editing, changed: Values) -> None:
    index = named_claim(editing)
    claim = editing.claim(index)
    fields: dict[str, Any] = {each.key: each.submitted() for each in CONTROLS if each.key in changed}
    if "text" in changed:
        fields["text"] = _words()
    if "source" in changed:
        fields["source"] = _source(editing.file.witch, is_needed=claim.status == "verified")
    if "hedged" in changed:
        fields["hedged"] = _HEDGED.get(changed["hedged"])
    if changed.keys() & {"amount", "currency"}:
        given = values_of(claim) | changed
        fields["price"] = {key: given[key] for key in ("amount", "currency") if given[key]} or None
    names = ({"text": "words", "hedged": "hedge"}.get(key, key) for key in fields)
    editing.amend(index, f"changed the {' and '.join(names)} of", **fields)


def _add(editing: Editing) -> None:
    fields = {"text": _words(), "source": _source(editing.file.witch, is_needed=False), "status": "draft"}
    fields |= {control.key: control.submitted() for control in CONTROLS if control.form.when_adding}
    editing.save("added a draft", [Append(("claims",), [{key: v for key, v in fields.items() if v}])])
    g.opened = claim_keys(editing.file.witch)[-1]  # So that a signal the rules missed is one click away.
    g.focus = f"claim-{g.opened}"


def _words() -> str:
    if not typed("text"):
        raise FormError("A claim needs her words", "text")
    return typed("text")


def _source(witch: Witch, is_needed: bool) -> str | None:
    source, known = typed("source"), [*witch.sources, FICTION]
    if (source or is_needed) and not (is_address(source) or source.casefold() in map(str.casefold, known)):
        fix = f"an address such as https://example.org/offer, or one of: {', '.join(known[-6:])}"
        raise FormError(f"The source must be {fix}", "source")
    return source or None


def require_source(editing: Editing, index: int) -> None:
    if not editing.claim(index).source:
        g.opened = claim_keys(editing.file.witch)[index]
        raise FormError("Fill in this claim's Source before you verify it")


def _set_status(editing: Editing) -> None:
    index, status = named_claim(editing), chosen("status", _STATUSES)
    if status == "verified":
        require_source(editing, index)
    editing.set_status(index, status)
    if request.args.get("edit") == typed("claim"):
        g.opened = None


def _add_signal(editing: Editing) -> None:
    index, signal = named_claim(editing), chosen("signal", SIGNALS)
    if editing.annotator.can_add(editing.claim(index), signal):
        editing.add_signal(index, signal)


def _strike_signal(editing: Editing) -> None:
    index, signal = named_claim(editing), chosen("signal", SIGNALS)
    if editing.annotator.can_strike(editing.claim(index), signal):
        editing.strike_signal(index, signal)


def _mark_testimonial(editing: Editing) -> None:
    index = named_claim(editing)
    is_one = typed("to") == "on" if "to" in request.form else not editing.claim(index).testimonial
    editing.mark_testimonial(index, is_one)


def _dismiss_drafts(editing: Editing) -> None:
    """Dismisses exactly the drafts that the page showed, even if suggestions have arrived since."""
    keys = claim_keys(editing.file.witch)
    found = {position_of(name, keys) for name in typed("claims").replace(",", " ").split()}
    editing.dismiss_all(sorted(n for n in found if n is not None and editing.claim(n).status == "draft"))


EDITS: dict[str, Edit] = {
    "add-claim": _add,
    "amend": Fields[Editing](lambda editing: values_of(editing.claim(named_claim(editing))), _amend),
    "retraction": Fields[Editing](
        lambda editing: {"retraction": editing.claim(named_claim(editing)).retraction or ""},
        lambda editing, changed: editing.amend(
            named_claim(editing), "gave the reason for retracting", retraction=changed["retraction"] or None
        ),
    ),
    "status": _set_status,
    "add-signal": _add_signal,
    "strike-signal": _strike_signal,
    "testimonial": _mark_testimonial,
    "second": lambda editing: editing.second(named_claim(editing)),
    "tidy-claim": lambda editing: editing.tidy(named_claim(editing)),
    "remove-claim": lambda editing: editing.remove_claim(named_claim(editing)),
    "dismiss-drafts": _dismiss_drafts,
}
