import asyncio

import anthropic
from library import STAND_INS, read

MAX_ATTEMPTS = 2


async def read_source(topic: str, source: str) -> tuple[list[dict], list[dict]]:
    for attempt in range(1, MAX_ATTEMPTS + 1):
        try:
            return await read(topic, source), []
        except anthropic.APIStatusError as error:
            transient = error.status_code == 429 or error.status_code >= 500
        if not transient or attempt == MAX_ATTEMPTS:
            break
    kind = "transient" if transient else "permanent"
    return [], [{"source": source, "type": kind, "attempts": attempt, "alternative": STAND_INS.get(source)}]


async def research(topic: str, sources: list[str]) -> dict:
    findings, failures = [], []
    for source in sources:
        found, failed = await read_source(topic, source)
        findings += found
        failures += failed
    coverage = "full" if not failures else "none" if len(failures) == len(sources) else "partial"
    return {"findings": findings, "failures": failures, "coverage": coverage}


async def coordinate(plan: dict[str, list[str]]) -> dict[str, dict]:
    reports = await asyncio.gather(*(research(topic, sources) for topic, sources in plan.items()))
    return dict(zip(plan, reports, strict=True))
