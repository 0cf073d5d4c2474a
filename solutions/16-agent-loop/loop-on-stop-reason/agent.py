import json

import anthropic
from course_model import MODEL
from support_tools import TOOLS, run_tool

client = anthropic.Anthropic()


def ask(messages: list[dict]) -> anthropic.types.Message:
    return client.messages.create(model=MODEL, max_tokens=8000, tools=TOOLS, messages=messages)


def run_agent(question: str) -> str:
    messages = [{"role": "user", "content": question}]
    reply = ask(messages)
    # BEGIN SOLUTION: While the model wants a tool, run it, extend `messages` and ask again.
    while reply.stop_reason == "tool_use":
        messages.append({"role": "assistant", "content": reply.content})
        results = []
        for block in reply.content:
            if block.type == "tool_use":
                output = json.dumps(run_tool(block.name, block.input))
                results.append({"type": "tool_result", "tool_use_id": block.id, "content": output})
        messages.append({"role": "user", "content": results})
        reply = ask(messages)
    # END SOLUTION
    return "".join(block.text for block in reply.content if block.type == "text")
