import json

from anthropic import Anthropic
from course_model import MODEL
from order_record import full_record
from support_tools import INSTRUCTIONS, TOOLS


class Case:
    def __init__(self) -> None:
        self.client = Anthropic()
        self.messages: list[dict] = []

    def run_tool(self, name: str, order_id: str, wish: str = "") -> str:
        if name == "note_wish":
            return "Noted."
        return json.dumps(full_record(order_id))

    def ask(self, text: str) -> str:
        self.messages.append({"role": "user", "content": text})
        while True:
            reply = self.client.messages.create(
                model=MODEL, max_tokens=8000, system=INSTRUCTIONS, tools=TOOLS, messages=self.messages
            )
            if reply.stop_reason != "tool_use":
                return "".join(block.text for block in reply.content if block.type == "text")
            self.messages.append({"role": "assistant", "content": reply.content})
            results = [
                {"type": "tool_result", "tool_use_id": block.id, "content": self.run_tool(block.name, **block.input)}
                for block in reply.content
                if block.type == "tool_use"
            ]
            self.messages.append({"role": "user", "content": results})

    def compact(self) -> None:
        request = [*self.messages, {"role": "user", "content": "Summarise our conversation. Call no tools."}]
        reply = self.client.messages.create(
            model=MODEL, max_tokens=8000, system=INSTRUCTIONS, tools=TOOLS, messages=request
        )
        summary = "".join(block.text for block in reply.content if block.type == "text")
        self.messages = [{"role": "user", "content": f"Earlier: {summary}"}]
