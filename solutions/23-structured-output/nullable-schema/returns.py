from anthropic import Anthropic
from course_model import MODEL

SYSTEM = "Call record_return. Write amounts in cents: 12,50 and 12.50 are both 1250. Use null for what is not given."

TOOL = {
    "name": "record_return",
    "description": "Record the return that a customer's email asks for.",
    "strict": True,
    "input_schema": {
        "type": "object",
        "properties": {
            "order_id": {"type": ["string", "null"]},
            "amount_cents": {"type": ["integer", "null"]},
            "reason": {"enum": ["damaged", "wrong_item", "late", "other", "unclear"]},
            "reason_detail": {"type": ["string", "null"], "description": "The customer's reason, if it is not listed."},
        },
        "required": ["order_id", "amount_cents", "reason", "reason_detail"],
        "additionalProperties": False,
    },
}


def read_return(client: Anthropic, email: str) -> dict | None:
    messages = [{"role": "user", "content": email}]
    reply = client.messages.create(model=MODEL, max_tokens=8000, system=SYSTEM, tools=[TOOL], messages=messages)
    if reply.stop_reason != "tool_use":
        return None
    return next(block.input for block in reply.content if block.type == "tool_use")
