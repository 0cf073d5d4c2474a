from anthropic import Anthropic
from anthropic.types import Message
from course_model import FORCING_MODEL
from intake_tools import TOOLS, result_for


def ask(client: Anthropic, messages: list, tools: list, choice: dict) -> Message:
    return client.messages.create(
        model=FORCING_MODEL, max_tokens=8000, messages=messages, tools=tools, tool_choice=choice
    )


def read_document(client: Anthropic, text: str) -> dict:
    tools = list(TOOLS.values())
    reply = ask(client, [{"role": "user", "content": text}], tools, {"type": "tool", "name": "record_invoice"})
    call = next(block for block in reply.content if block.type == "tool_use")
    return {"tool": call.name, "fields": call.input}


def enrich(client: Anthropic, text: str) -> str:
    tools = list(TOOLS.values())
    messages = [{"role": "user", "content": f"When must we pay this?\n{text}"}]
    for _ in range(6):
        reply = ask(client, messages, tools, {"type": "tool", "name": "extract_metadata"})
        if reply.stop_reason != "tool_use":
            return "".join(block.text for block in reply.content if block.type == "text")
        results = [result_for(block.id, block.name, block.input) for block in reply.content if block.type == "tool_use"]
        messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": results}]
    raise RuntimeError("The model never finished.")
