import json

from anthropic import Anthropic
from course_model import MODEL
from criteria import CATEGORIES, system_prompt
from findings import FORMAT, Unfinished, findings_in


def review(client: Anthropic, change: dict) -> dict: ...
