"""Tool calls that a learner writes in calls.yaml."""

from typing import Any

from archlab.grading import Attempt, expect
from archlab.sandbox import Step

TRIED = "Read calls.yaml"
LOAD = """
import json, pathlib, yaml
try:
    document = yaml.safe_load(pathlib.Path("calls.yaml").read_text())
    loaded = {"document": json.loads(json.dumps(document, default=str, allow_nan=False, ensure_ascii=False).encode())}
except (OSError, ValueError, TypeError, yaml.YAMLError) as error:
    loaded = {"problem": str(error)}
loaded
"""


def written_calls(attempt: Attempt) -> Any:
    loaded = attempt.python(LOAD, tried=TRIED).value
    advice = "Check the indentation, and put patterns in single quotes."
    expect("document" in loaded, tried=TRIED, saw=loaded.get("problem"), wanted="valid YAML", advice=advice)
    return loaded["document"]


def as_step(entry: object, tools: list[str]) -> Step | None:
    """The entry as a script step, if it is a call of one of these tools."""
    if isinstance(entry, dict) and entry.get("call") in tools and isinstance(entry.get("input"), dict):
        return {"call": entry["call"], "input": entry["input"]}
    return None
