from anthropic import Anthropic
from course_model import MODEL

SYSTEM = "Call record_return. Write amounts in cents: 12,50 and 12.50 are both 1250. Use null for what is not given."

TOOL = {
    "name": "record_return",
    "description": "Record the return that a customer's email asks for.",
    # TODO: Make the tool strict, and complete its schema.
    "input_schema": {
        "type": "object",
        "properties": {
            "order_id": {"type": "string"},
        },
        "required": ["order_id"],
    },
}


def read_return(client: Anthropic, email: str) -> dict | None:
    messages = [{"role": "user", "content": email}]
    reply = client.messages.create(model=MODEL, max_tokens=8000, system=SYSTEM, tools=[TOOL], messages=messages)
    # TODO: Return the tool call's input, or None.
