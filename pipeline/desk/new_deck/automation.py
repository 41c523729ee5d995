"""The workflow and the hook that a new deck comes with."""

import importlib.metadata
import json
import re
from contextlib import suppress
from pathlib import Path

from pipeline.core.version import __version__

_HERE = Path(__file__).resolve().parent


def automation_files() -> dict[str, bytes]:
    repository, version = _installed_from() or ("${{ vars.WITCHPRESS_REPOSITORY }}", f"v{__version__}")
    workflow = (_HERE / "cards-workflow.yml").read_text("utf-8")
    return {
        ".github/workflows/cards.yml": workflow.replace("@REPOSITORY@", repository)
        .replace("@VERSION@", version)
        .encode(),
        ".pre-commit-config.yaml": (_HERE / "pre-commit-config.yaml").read_bytes(),
    }


def _installed_from() -> tuple[str, str] | None:
    """The git address and commit that pip recorded, unless it is a path or holds a password."""
    with suppress(importlib.metadata.PackageNotFoundError, LookupError, ValueError):
        origin = json.loads(importlib.metadata.distribution("witchpress").read_text("direct_url.json") or "")
        if re.fullmatch(r"https://[\w./-]+", origin["url"]):
            return origin["url"], origin["vcs_info"]["commit_id"]
    return None
