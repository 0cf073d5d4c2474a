"""A minimal exploring agent: one question about the shop's code, in a conversation of its own."""

from pathlib import Path

from anthropic import Anthropic
from anthropic.types import Message
from course_model import MODEL

client = Anthropic()


def investigate(prompt: str) -> Message:
    source = Path(__file__).with_name("shop.py").read_text()
    system = f"Answer in three sentences, and name the functions that you rely on.\n\n{source}"
    return client.messages.create(
        model=MODEL, max_tokens=8000, system=system, messages=[{"role": "user", "content": prompt}]
    )
