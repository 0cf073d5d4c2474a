import json

from anthropic import Anthropic
from course_model import MODEL
from summary import FORMAT, SYSTEM, sentences_in


def sort_claims(claims: list[dict]) -> dict: ...


def synthesise(client: Anthropic, claims: list[dict]) -> dict: ...
