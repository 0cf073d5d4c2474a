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
    findings = []
    for topic in topics:
        findings += json.loads(await ask(RESEARCHER, f"Look into {topic}, for the question that we discussed."))
    gist = "; ".join(finding["claim"][:40] for finding in findings)
    return await ask(WRITER, f"Write up the research above. In short: {gist}")
