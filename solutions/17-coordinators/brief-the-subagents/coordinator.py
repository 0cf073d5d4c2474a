import asyncio
import json

import anthropic
from course_model import MODEL

RESEARCHER = "Research your topic. Reply with a JSON list of objects, each with a claim, a source and a page."
WRITER = "Answer the question from the findings. Cite the source and page of each claim."
client = anthropic.AsyncAnthropic()


async def ask(system: str, prompt: str) -> str:
    messages = [{"role": "user", "content": prompt}]
    reply = await client.messages.create(model=MODEL, max_tokens=8000, system=system, messages=messages)
    return "".join(block.text for block in reply.content if block.type == "text")


async def investigate(question: str, topics: list[str]) -> str:
    briefs = [f"Question: {question}\nYour topic: {topic}" for topic in topics]
    replies = await asyncio.gather(*(ask(RESEARCHER, brief) for brief in briefs))
    findings = [finding for reply in replies for finding in json.loads(reply)]
    return await ask(WRITER, f"Question: {question}\nFindings: {json.dumps(findings)}")
