"""Scripted replies for the reviewer of lesson 22."""

import json

from ._client_functions import Json

# One phrase from each category's criteria in exercises/_reviewer/criteria.py.
CRITERIA = {
    "bug": "gives a wrong result or a crash",
    "security": "reaches SQL, a shell or a file path",
    "comment": "states behaviour that the code contradicts",
    "test-gap": "a new branch that no test reaches",
}


def finding(category: str, location: str, issue: str) -> Json:
    return {"category": category, "location": location, "issue": issue, "severity": "major", "fix": "Correct it."}


def reports(*findings: Json) -> Json:
    return {"say": json.dumps({"rationale": "Scripted.", "findings": findings})}
