"""What the writer is asked for. Pass `system=SYSTEM` and `output_config=FORMAT`."""

import json

from anthropic import transform_schema
from anthropic.types import Message
from pydantic import BaseModel


class Sentence(BaseModel):
    text: str
    claim_ids: list[str]


class Summary(BaseModel):
    sentences: list[Sentence]


SYSTEM = """Summarise these claims for the shop's buyer. Cite the ids behind each sentence, and give each figure's
period. Keep a source's own hedges. Where sources disagree, give every value, with its source and method."""
FORMAT = {"format": {"type": "json_schema", "schema": transform_schema(Summary)}}


def sentences_in(reply: Message) -> list[dict]:
    """Each is a dictionary with `text` and `claim_ids`."""
    if reply.stop_reason != "end_turn":
        raise RuntimeError(f"The summary stopped early: {reply.stop_reason}")
    return json.loads("".join(block.text for block in reply.content if block.type == "text"))["sentences"]
