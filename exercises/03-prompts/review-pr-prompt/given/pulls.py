"""A stand-in for the shop's code host. Its pull requests are invented."""

import json
from pathlib import Path

CHECKLISTS = {
    "correctness": "Look for wrong results, above all at boundaries and with empty input.",
    "security": "Look for input that reaches SQL, a shell or a file path unchecked.",
}


def get_pull(number: int) -> dict[str, str] | None:
    """The pull request's title and diff, or None if there is no such number."""
    pulls = json.loads((Path(__file__).parent / "pulls.json").read_text())
    return {int(key): pull for key, pull in pulls.items()}.get(number)
