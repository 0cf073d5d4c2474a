"""The tool that records a supplier's invoice, and the checks that a schema cannot make."""

from datetime import date

from anthropic import Anthropic, transform_schema
from anthropic.types import Message
from course_model import MODEL
from pydantic import BaseModel, ValidationError

SYSTEM = """Call record_invoice. Write amounts in cents and dates as YYYY-MM-DD. Use null for what is not given.
Copy the printed total as it is, add up the lines yourself, and set conflict_detected if the two differ."""


class Invoice(BaseModel):
    po_number: str | None
    due_date: str | None
    line_cents: list[int]
    stated_total_cents: int
    calculated_total_cents: int
    conflict_detected: bool


TOOL = {
    "name": "record_invoice",
    "description": "Record what a supplier's invoice says.",
    "strict": True,
    "input_schema": transform_schema(Invoice),
}


def ask(client: Anthropic, messages: list) -> Message:
    """One request, which gets one call at most."""
    choice = {"type": "auto", "disable_parallel_tool_use": True}
    return client.messages.create(
        model=MODEL, max_tokens=8000, system=SYSTEM, tools=[TOOL], tool_choice=choice, messages=messages
    )


def problems(fields: dict) -> list[str]:
    """The faults that a second reading could put right."""
    try:
        invoice = Invoice.model_validate(fields, strict=True)
    except ValidationError as error:
        return [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]
    found = []
    try:
        if invoice.due_date is not None:
            date.fromisoformat(invoice.due_date)
    except ValueError:
        found.append(f"due_date: {invoice.due_date} cannot be read as a date. Write YYYY-MM-DD.")
    total = sum(invoice.line_cents)
    if total != invoice.calculated_total_cents:
        found.append(f"calculated_total_cents: the lines add up to {total}. Is a line missing or misread?")
    if invoice.conflict_detected != (invoice.stated_total_cents != invoice.calculated_total_cents):
        found.append("conflict_detected: it must be true exactly when the two totals differ.")
    return found
