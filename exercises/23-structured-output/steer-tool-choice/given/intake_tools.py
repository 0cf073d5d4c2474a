"""The tools of the shop's accounts desk, with invented data."""


def tool(name: str, description: str, **types: str) -> dict:
    properties = {key: {"type": kind} for key, kind in types.items()}
    schema = {"type": "object", "properties": properties, "required": list(types), "additionalProperties": False}
    return {"name": name, "description": description, "strict": True, "input_schema": schema}


TOOLS = {
    definition["name"]: definition
    for definition in [
        tool("record_invoice", "Record a bill that the shop owes.", total_cents="integer"),
        tool("record_credit_note", "Record money that a supplier gives back.", credit_cents="integer"),
        tool("extract_metadata", "Record who sent a document.", supplier="string"),
        tool("lookup_supplier", "Get a supplier's payment terms.", supplier="string"),
        tool("pay_supplier", "Send money to a supplier.", supplier="string", amount_cents="integer"),
    ]
}
TERMS = {"Kiln & Co": "30 days"}


def result_for(call_id: str, name: str, arguments: dict) -> dict:
    text = TERMS.get(arguments["supplier"], "No such supplier.") if name == "lookup_supplier" else "Noted."
    return {"type": "tool_result", "tool_use_id": call_id, "content": text}
