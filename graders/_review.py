"""Script steps for a review job."""

from typing import Any

from archlab.sandbox import Step

Finding = dict[str, Any]

API_REFUSES: Step = {"error": 400, "say": "Bad request.", "repeat": True}
ONLY_PROSE: Step = {"say": "There is a serious problem on line 2.", "repeat": True}
FLOAT: Finding = {"file": "tax.py", "function": "add_vat", "line": 14, "rule": "money", "message": "Uses a float."}


def output(answer: dict[str, Any]) -> Step:
    return {"call": "StructuredOutput", "input": answer}


def reports(*findings: Finding) -> Step:
    return output({"findings": list(findings)})
