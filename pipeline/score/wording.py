"""The ledger in words. The page, the booklet and the terminal all take them from here, so they agree."""

from decimal import Decimal
from itertools import pairwise

from pipeline.core.text.counts import counted
from pipeline.rubric.model import Rubric
from pipeline.score.ledger import (
    CapLine,
    Citation,
    ClaimLine,
    Ledger,
    Line,
    PaidPrice,
    Quoted,
    Remark,
    Tally,
    Withdrawal,
)

NOTHING_FOUND = "No signal was found in her verified claims. This 0 means only that."
_EDITOR_DID = {
    "added": "added {signal}",
    "struck": "struck {signal}",
    "priced": "stated the price",
    "hedged": "marked the promise as hedged",
    "unhedged": "marked the promise as flat, not hedged",
    "noted": "left a note",
}


def method(rubric: Rubric) -> list[str]:
    """The steps that a reader with a pencil follows."""
    *paying, _ = rubric.ladder
    hedged, cap = rubric.hedged_percent, rubric.cap
    ladder = ", ".join(f"{ordinal(rank)} {step}%" for rank, step in enumerate(paying, start=1))
    return [
        "Only claims that an editor has verified count. The same words twice are one claim.",
        "Rules find signals in each claim, and an editor may add or strike one. A signal pays once a claim.",
        f"A signal is worth its weight. A hedged promise (“may help”) is worth {hedged}% of that, "
        "and a price is worth the share given for its band.",
        f"Claims with the same signal go down a ladder, the most valuable first: {ladder}, then nothing.",
        f"Each line is rounded down, and the lines are added up. A total over {cap} is cut to {cap}.",
        "Witchcraft is not counted. It is the editor’s opinion out of 10, times ten.",
    ]


def price_bands(rubric: Rubric) -> list[tuple[str, int]]:
    """Each band's range in words, and its share of the weight."""
    floors = [band.from_dollars for band in rubric.price_bands]
    ranges = [f"${low:,} to under ${high:,}" for low, high in pairwise(floors)]
    ranges.append(f"${floors[-1]:,} or more")
    return [(words, band.percent) for words, band in zip(ranges, rubric.price_bands, strict=True)]


def line_title(line: Line, rubric: Rubric) -> str:
    if isinstance(line, ClaimLine):
        return rubric.signals[line.signal].title
    return "Cap" if isinstance(line, CapLine) else "Editor’s rating"


def working(line: Line) -> str:
    """The sum that gives the line's points, such as "10 × 50% hedged × 60% 2nd claim = 3"."""
    if isinstance(line, CapLine):
        return f"{line.cap - line.points} is cut to {line.cap}"
    if not isinstance(line, ClaimLine):
        return f"{line.rating:g} × 10"
    factors = [f"weight {line.weight}"]
    if line.share != 100:
        factors.append(f"{line.share}% ({'price band' if line.price else 'hedged'})")
    if line.rank > 1 or line.step != 100:
        factors.append(f"{line.step}% ({ordinal(line.rank)} claim)")
    exact = Decimal(line.weight * line.share * line.step) / 10_000
    return " × ".join(factors) + ("" if exact == line.points else f" = {exact}, rounded down")


def line_notes(line: ClaimLine, rubric: Rubric) -> list[str]:
    """What a reader needs besides the quotation: who put the line there, and what was paid."""
    notes = ["added by the editor"] if line.by == "editor" else []
    if line.implied_by:
        notes.append(f"follows from the {rubric.signals[line.implied_by].title.lower()}")
    if line.price:
        notes.append(_paid(line.price, rubric))
    return notes


def remark_text(remark: Remark, rubric: Rubric) -> str:
    signal = rubric.signals[remark.signal].title if remark.signal else ""
    if remark.action == "set_aside":
        return f"{signal} not counted: {remark.reason}"
    return "The editor " + _EDITOR_DID[remark.action].format(signal=f"“{signal}”")


def source_text(source: Citation) -> str:
    parts = (
        source.label,
        source.captured and f"captured {source.captured}",
        source.in_snapshot and "matched to its source",
        source.gone_on and f"no longer on her page on {source.gone_on}",
        source.transcribed and f"transcribed from {source.transcribed}",
        source.testimonial and "a testimonial",
    )
    return ", ".join(part for part in parts if part)


def affinity_text(ledger: Ledger) -> str:
    why = "chosen by the editor" if ledger.affinity_by == "editor" else "her highest counted attribute"
    return f"{ledger.affinity.title()} Affinity ({why})"


def tally_text(tally: Tally) -> str:
    reasons = (
        (tally.no_signal, "with no signal"),
        (tally.repeated, "repeated"),
        (tally.draft, "not yet verified"),
        (tally.retracted, "retracted"),
    )
    why = ", ".join(f"{count} {reason}" for count, reason in reasons if count)
    text = f"{counted(tally.counted, 'claim')} counted; {tally.not_counted} not counted"
    return text + (f" ({why})." if why else ".")


def reviewed_text(tally: Tally) -> str:
    on_file = tally.counted + tally.not_counted + tally.dismissed
    dismissed = f" ({tally.dismissed} dismissed)" if tally.dismissed else ""
    text = f"Claims reviewed: {on_file - tally.draft} of the {on_file} on file{dismissed}."
    if tally.saved_words:
        text += f" The saved pages have {counted(tally.saved_words, 'word')}; the rest may be unread."
    return text


def fair_notice(ledger: Ledger, contact: str | None) -> str:
    """What the numbers rate, and whom to write to. A fictional Witch gets only the contact, if any."""
    notice = (
        "Pressure, Greed, Delusion and Danger rate the statements counted here, and not the person who made "
        "them. Witchcraft is the editor’s opinion."
    )
    return " ".join(filter(None, ["" if ledger.fictional else notice, contact_text(contact)]))


def contact_text(contact: str | None) -> str:
    return f"To ask for a correction, or to reply: {contact}" if contact else ""


def amendments(ledger: Ledger | Withdrawal) -> list[tuple[str, str]]:
    """Each correction, retraction and reply, under its title."""
    found = [(f"Correction, {each.date}", each.text) for each in ledger.corrections]
    if isinstance(ledger, Ledger):
        found += (("A claim was retracted", reason) for reason in ledger.retractions)
        found += [(f"Her reply, {ledger.reply.date}", f"“{ledger.reply.text}”")] if ledger.reply else []
    return found


def pieces(quoted: Quoted) -> list[tuple[str, bool]]:
    """The claim cut into runs, each marked as matched or not."""
    runs, position = [], 0
    for start, end in quoted.spans:
        runs += [(quoted.claim[position:start], False), (quoted.claim[start:end], True)]
        position = end
    return [run for run in (*runs, (quoted.claim[position:], False)) if run[0]]


def ordinal(number: int) -> str:
    ending = "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def _paid(price: PaidPrice, rubric: Rubric) -> str:
    amount = "an unknown amount" if price.amount is None else _money(price.amount)
    text = f"pays {amount} {price.currency or 'in an unknown currency'}"
    if price.dollars is None:
        text += ", so the lowest band"
    elif price.currency and (rate := rubric.currencies[price.currency].per_dollar) != 1:
        text += f", or ${price.dollars:,} at {rate} to the dollar"
    return text + (" (stated by the editor)" if price.by == "editor" else "")


def _money(amount: float) -> str:
    return f"{amount:,.2f}" if isinstance(amount, float) and round(amount, 2) == amount else f"{amount:,}"
