"""Running one batch to its end."""

import time

from anthropic import Anthropic
from anthropic.types.messages import MessageBatchIndividualResponse
from course_model import MODEL


def request_for(custom_id: str, text: str) -> dict:
    messages = [{"role": "user", "content": text}]
    params = {"model": MODEL, "max_tokens": 8000, "system": "Summarise this supplier's letter.", "messages": messages}
    return {"custom_id": custom_id, "params": params}


def run_batch(client: Anthropic, texts: dict[str, str]) -> list[MessageBatchIndividualResponse]:
    batch = client.messages.batches.create(requests=[request_for(name, text) for name, text in texts.items()])
    while client.messages.batches.retrieve(batch.id).processing_status != "ended":
        time.sleep(30)
    return list(client.messages.batches.results(batch.id))


def halves(text: str) -> tuple[str, str]:
    words = text.split(" ")
    middle = len(words) // 2
    return " ".join(words[:middle]), " ".join(words[middle:])
