"""The support desk's five tools, as an MCP server inside this process. All of the data is invented."""

import json
from datetime import datetime
from typing import Any

import shop
from claude_agent_sdk import create_sdk_mcp_server, tool

Json = dict[str, Any]

CUSTOMERS = {
    "CUS-101": {"name": "Ada Novak", "postcode": "1012", "email": "ada@example.com"},
    "CUS-102": {"name": "Chidi Obi", "postcode": "3511", "email": "chidi@example.com"},
    "CUS-103": {"name": "Chidi Obi", "postcode": "9712", "email": "c.obi@example.com"},
    "CUS-104": {"name": "Eve Marsh", "postcode": "6211", "email": "eve@example.com"},
}
STATUS_WORDS = {1: "placed", 2: "shipped", 3: "delivered", 9: "cancelled"}
TICKETS: list[Json] = []


def takes(optional: Json | None = None, **required: str) -> Json:
    properties = {name: {"type": kind} for name, kind in (required | (optional or {})).items()}
    return {"type": "object", "properties": properties, "required": list(required)}


def success(data: Json) -> Json:
    return {"content": [{"type": "text", "text": json.dumps(data)}]}


def failure(message: str) -> Json:
    return {"content": [{"type": "text", "text": message}], "is_error": True}


@tool(
    "get_customer", "Find a customer. The right postcode verifies them.", takes({"postcode": "string"}, name="string")
)
async def get_customer(arguments: Json) -> Json:
    named = [key for key, customer in CUSTOMERS.items() if customer["name"] == arguments["name"]]
    proven = [key for key in named if CUSTOMERS[key]["postcode"] == arguments.get("postcode")]
    matches = proven or named
    customer_id = matches[0] if len(matches) == 1 else None
    return success({"matches": len(matches), "customer_id": customer_id, "verified": bool(proven)})


@tool("lookup_order", "Get an order from the warehouse, with the time when it was placed.", takes(order_id="string"))
async def lookup_order(arguments: Json) -> Json:
    if not (order := shop.get_order(arguments["order_id"])):
        return failure("There is no such order.")
    code = next(code for code, word in STATUS_WORDS.items() if word == order["status"])
    seconds = int(datetime.fromisoformat(f"{order['placed_on']}T09:00:00+00:00").timestamp())
    return success({"item": order["item"], "total_cents": order["total_cents"], "status": code, "time": seconds})


@tool("track_parcel", "Get the carrier's first scan of an order's parcel.", takes(order_id="string"))
async def track_parcel(arguments: Json) -> Json:
    if not (order := shop.get_order(arguments["order_id"])):
        return failure("There is no such parcel.")
    return success({"depot": "Newark", "status": "shipped", "time": f"{order['placed_on']}T22:30:00-04:00"})


@tool("process_refund", "Refund an order.", takes(customer_id="string", order_id="string", amount_cents="integer"))
async def process_refund(arguments: Json) -> Json:
    order, customer = shop.get_order(arguments["order_id"]), CUSTOMERS.get(arguments["customer_id"])
    if not order or not customer or order["email"] != customer["email"]:
        return failure("This customer has no such order.")
    return success(shop.record_refund(order["id"], arguments["amount_cents"], "support desk"))


@tool(
    "escalate_to_human",
    "Hand the case to a person, who sees this ticket and not the conversation.",
    takes(
        {"customer_id": ["string", "null"], "refunds_issued": "array"},
        root_cause="string",
        recommended_action="string",
        refund_cents="integer",
    ),
)
async def escalate_to_human(arguments: Json) -> Json:
    TICKETS.append(arguments)
    return success({"ticket": len(TICKETS)})


SERVER = create_sdk_mcp_server(
    "desk", tools=[get_customer, lookup_order, track_parcel, process_refund, escalate_to_human]
)
