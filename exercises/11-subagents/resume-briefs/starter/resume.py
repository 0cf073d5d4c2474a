import json
from pathlib import Path


def briefs(manifest_path: str) -> dict[str, str]:
    """A prompt for each unfinished task, by the task's id."""
    # TODO: Load the manifest and each task's state.
