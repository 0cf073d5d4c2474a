"""A stand-in for a code host. The pull request is two local files, and nothing is sent anywhere."""

import json
from pathlib import Path
from typing import Any

COMMENTS = Path(__file__).with_name("comments.json")


def diff() -> str:
    return Path(__file__).with_name("change.diff").read_text()


def comments() -> list[dict[str, Any]]:
    """The findings that have been posted, oldest first."""
    return json.loads(COMMENTS.read_text()) if COMMENTS.exists() else []


def post(finding: dict[str, Any]) -> None:
    """Add an inline comment. Like a real host, this accepts the same one any number of times."""
    comment = {field: finding[field] for field in ("file", "function", "line", "rule", "message")}
    COMMENTS.write_text(json.dumps([*comments(), comment], indent=2))
