"""One subagent request for each source. The sources are invented, and the scripted model stands in for them."""

import json

import anthropic
from course_model import MODEL

SYSTEM = "Reply with a JSON list of findings, each with a claim and a source. The list may be empty."
STAND_INS = {"carrier-portal": "delivery-emails", "supplier-audit": "goods-in-log"}

client = anthropic.AsyncAnthropic(max_retries=0)


async def read(topic: str, source: str) -> list[dict]:
    messages = [{"role": "user", "content": f"Topic: {topic}\nSource: {source}"}]
    reply = await client.messages.create(model=MODEL, max_tokens=8000, system=SYSTEM, messages=messages)
    return json.loads("".join(block.text for block in reply.content if block.type == "text"))
