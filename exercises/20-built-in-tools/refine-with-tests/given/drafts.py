"""Running a model's draft of to_cents. This executes the draft, so keep it inside a sandbox."""

from typing import Any


def run_draft(source: str, value: str | None) -> object:
    """What the draft returns for this value, or a description of what it raised."""
    names: dict[str, Any] = {}
    try:
        exec(source, names)
        return names["to_cents"](value)
    except Exception as error:
        return f"raised {type(error).__name__}: {error}"
