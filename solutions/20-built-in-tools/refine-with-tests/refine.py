from anthropic import Anthropic
from course_model import MODEL
from drafts import run_draft


def refine(task: str, examples: list[list], max_rounds: int = 3) -> str | None:
    client = Anthropic()
    shown = "\n".join(f"to_cents({value!r}) == {expected!r}" for value, expected in examples[:3])
    messages = [{"role": "user", "content": f"{task}\n\n{shown}\n\nReply with Python only, and no code fence."}]
    for _ in range(max_rounds):
        reply = client.messages.create(model=MODEL, max_tokens=8000, messages=messages)
        draft = "".join(block.text for block in reply.content if block.type == "text")
        failures = [
            f"to_cents({value!r}): expected {expected!r}, got {actual!r}"
            for value, expected in examples
            if (actual := run_draft(draft, value)) != expected
        ]
        if not failures:
            return draft
        messages.append({"role": "assistant", "content": draft})
        messages.append({"role": "user", "content": "\n".join(["Fix all of these:", *failures])})
    return None
