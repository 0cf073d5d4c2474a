"""A script's step in the shapes of the Messages API."""

import json
import secrets
from collections.abc import Iterator
from typing import Any

from archlab.sandbox.context import CHARACTERS_PER_TOKEN
from archlab.sandbox.scenario import Step

Json = dict[str, Any]

ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}


def error_body(status: int, message: str | None) -> Json:
    kind = ERROR_TYPES.get(status, "api_error")
    return {"type": "error", "error": {"type": kind, "message": message or f"A scripted {kind}."}}


def message_body(step: Step, model: str, request_size: int) -> Json:
    content: list[Json] = [] if step.say is None else [{"type": "text", "text": step.say}]
    for use in step.tool_uses:
        content.append(
            {"type": "tool_use", "id": f"toolu_{secrets.token_hex(8)}", "name": use.call, "input": use.input}
        )
    return {
        "id": f"msg_{secrets.token_hex(8)}",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": content,
        "stop_reason": step.stop_reason or ("tool_use" if step.tool_uses else "end_turn"),
        "stop_sequence": None,
        "usage": {
            "input_tokens": request_size // CHARACTERS_PER_TOKEN,
            "output_tokens": len(json.dumps(content)) // CHARACTERS_PER_TOKEN,
        },
    }


def event_stream(message: Json) -> bytes:
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in _events(message)).encode()


def _events(message: Json) -> Iterator[Json]:
    yield {"type": "message_start", "message": message | {"content": [], "stop_reason": None}}
    for index, block in enumerate(message["content"]):
        if block["type"] == "text":
            empty, delta = block | {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            empty, delta = (
                block | {"input": {}},
                {"type": "input_json_delta", "partial_json": json.dumps(block["input"])},
            )
        yield {"type": "content_block_start", "index": index, "content_block": empty}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": message["usage"]}
    yield {"type": "message_stop"}
