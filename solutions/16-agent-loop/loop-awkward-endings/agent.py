import json

import anthropic
from course_model import MODEL
from support_tools import TOOLS, run_tool

FIRST_MAX_TOKENS = 8000
client = anthropic.Anthropic()


def result_of(call: anthropic.types.ToolUseBlock) -> dict:
    result = {"type": "tool_result", "tool_use_id": call.id}
    try:
        return result | {"content": json.dumps(run_tool(call.name, call.input))}
    except Exception as error:
        return result | {"content": f"{type(error).__name__}: {error}", "is_error": True}


def run_agent(question: str, max_requests: int = 25) -> dict:
    messages = [{"role": "user", "content": question}]
    max_tokens, text = FIRST_MAX_TOKENS, ""
    for _ in range(max_requests):
        reply = client.messages.create(model=MODEL, max_tokens=max_tokens, tools=TOOLS, messages=messages)
        text = "".join(block.text for block in reply.content if block.type == "text")
        calls = [block for block in reply.content if block.type == "tool_use"]
        if reply.stop_reason == "tool_use":
            messages.append({"role": "assistant", "content": reply.content})
            messages.append({"role": "user", "content": [result_of(call) for call in calls]})
        elif reply.stop_reason == "max_tokens" and max_tokens == FIRST_MAX_TOKENS:
            max_tokens *= 2
        else:
            return {"ending": reply.stop_reason, "text": text}
    return {"ending": "request_limit", "text": text}
