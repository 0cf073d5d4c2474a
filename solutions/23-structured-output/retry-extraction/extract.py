from anthropic import Anthropic
from invoice import ask, problems


def status_of(fields: dict) -> str:
    if fields["conflict_detected"]:
        return "conflict"
    return "missing" if fields["po_number"] is None else "ok"


def extract(client: Anthropic, document: str, max_attempts: int = 3) -> dict:
    messages = [{"role": "user", "content": document}]
    fields = None
    for _ in range(max_attempts):
        reply = ask(client, messages)
        if reply.stop_reason != "tool_use":
            return {"status": "failed", "invoice": None}
        call = next(block for block in reply.content if block.type == "tool_use")
        fields = call.input
        found = problems(fields)
        if not found:
            return {"status": status_of(fields), "invoice": fields}
        result = {"type": "tool_result", "tool_use_id": call.id, "is_error": True, "content": "\n".join(found)}
        messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": [result]}]
    return {"status": "failed", "invoice": fields}
