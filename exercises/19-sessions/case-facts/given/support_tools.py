"""What the support agent is told, and what it may call."""

from typing import Any

INSTRUCTIONS = "You handle returns for a kitchen shop. Note what the customer expects as soon as they say it."


def tool(name: str, description: str, *parameters: str) -> dict[str, Any]:
    properties = {parameter: {"type": "string"} for parameter in parameters}
    schema = {"type": "object", "properties": properties, "required": list(parameters)}
    return {"name": name, "description": description, "input_schema": schema}


TOOLS = [
    tool("lookup_order", "Get an order's current details.", "order_id"),
    tool("note_wish", "Record what the customer expects for an order, with their own figures.", "order_id", "wish"),
]
