"""The Message Batches API. A batch ends at the second look, and its results come back out of order."""

import json
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from archlab.sandbox.runner.api_rules import NAME
from archlab.sandbox.runner.messages import Json, error_body, message_body
from archlab.sandbox.runner.player import Player

ROUTE = "/v1/messages/batches/"
# A step with this `error` stands for a request that the batch's 24 hours ran out on.
EXPIRED = 408


class Entry(Struct):
    custom_id: Annotated[str, Meta(pattern=f"^{NAME.pattern}$")]
    params: Json


class Submission(Struct):
    requests: Annotated[list[Entry], Meta(min_length=1)]


class Batch(Struct):
    id: str
    results: list[Json]
    created: datetime
    looks: int = 0


class Batches:
    def __init__(self, url: str) -> None:
        self._url = url
        self._batches: dict[str, Batch] = {}

    def create(self, body: Json, player: Player) -> tuple[int, Any]:
        try:
            entries = msgspec.convert(body, Submission).requests
        except msgspec.ValidationError as error:
            return 400, error_body(400, str(error))
        if len({entry.custom_id for entry in entries}) < len(entries):
            return 400, error_body(400, "requests: each `custom_id` must be unique within a batch")
        batch = Batch(f"msgbatch_{len(self._batches) + 1}", [], datetime.now(UTC))
        self._batches[batch.id] = batch
        for entry in entries:
            batch.results.insert(0, {"custom_id": entry.custom_id, "result": _result(batch, entry, player)})
        return 200, self._describe(batch)

    def get(self, path: str) -> tuple[int, Any]:
        batch_id, _, wanted = path.removeprefix(ROUTE).partition("/")
        batch = self._batches.get(batch_id)
        if batch and not wanted:
            batch.looks += 1
            return 200, self._describe(batch)
        if batch and wanted == "results" and batch.looks >= 2:
            return 200, "".join(json.dumps(result) + "\n" for result in batch.results).encode()
        return 404, error_body(404, f"The scripted endpoint has nothing at {path}.")

    def _describe(self, batch: Batch) -> Json:
        ended = batch.looks >= 2
        states = [result["result"]["type"] if ended else "processing" for result in batch.results]
        return {
            "id": batch.id,
            "type": "message_batch",
            "processing_status": "ended" if ended else "in_progress",
            "request_counts": {
                s: states.count(s) for s in ("processing", "succeeded", "errored", "canceled", "expired")
            },
            "created_at": batch.created.isoformat(),
            "expires_at": (batch.created + timedelta(hours=24)).isoformat(),
            "ended_at": datetime.now(UTC).isoformat() if ended else None,
            "results_url": f"{self._url}{ROUTE}{batch.id}/results" if ended else None,
        }


def _result(batch: Batch, entry: Entry, player: Player) -> Json:
    raw = json.dumps(entry.params | {"batch_id": batch.id, "custom_id": entry.custom_id}).encode()
    step = player.play("batch", None, raw)
    if step.error == EXPIRED:
        return {"type": "expired"}
    if step.error:
        return {"type": "errored", "error": error_body(step.error, step.say)}
    return {"type": "succeeded", "message": message_body(step, entry.params["model"], len(raw))}
