"""The queue as `review --json` prints it."""

from typing import Any

from pipeline.desk.name_proposals import proposals_for
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.worksheet import Worksheet


def listing_of(file: WitchFile, sheet: Worksheet) -> dict[str, Any]:
    """Each text is as the YAML gives it, so that a program can find the claim by it."""
    queue = [
        {
            "text": file.document.data["claims"][entry.index]["text"],
            "signals": list(entry.assessment.held),
            "suggested": list(entry.suggested),
        }
        for entry in sheet.queue
    ]
    names = [form for proposal in proposals_for(file) for form in proposal.forms]
    return {"id": file.id, "queue": queue, "names": names}
