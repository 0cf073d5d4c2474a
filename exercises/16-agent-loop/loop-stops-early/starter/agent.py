import json

import anthropic
from course_model import MODEL
from support_tools import TOOLS, run_tool

client = anthropic.Anthropic()


def result_of(call: anthropic.types.ToolUseBlock) -> dict:
    return {"type": "tool_result", "tool_use_id": call.id, "content": json.dumps(run_tool(call.name, call.input))}


def run_agent(question: str) -> str:
    messages = [{"role": "user", "content": question}]
    for _ in range(5):
        reply = client.messages.create(model=MODEL, max_tokens=8000, tools=TOOLS, messages=messages)
        text = "".join(block.text for block in reply.content if block.type == "text")
        calls = [block for block in reply.content if block.type == "tool_use"]
        if "anything else" in text:
            return text
        if text and calls:
            return text
        messages.append({"role": "assistant", "content": reply.content})
        messages.append({"role": "user", "content": [result_of(calls[0])] if calls else "Go on."})
    return "Done."
