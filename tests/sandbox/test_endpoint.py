"""The scripted endpoint, as the real `anthropic` client sees it."""

import pytest

from archlab.sandbox import Sandbox

CLIENT = "import anthropic\nclient = anthropic.Anthropic()\nbase = dict(model='m', max_tokens=9)\n"
ASK = {"role": "user", "content": "Hi"}
USE = {"role": "assistant", "content": [{"type": "tool_use", "id": "t1", "name": "a", "input": {}}]}
RESULT = {"type": "tool_result", "tool_use_id": "t1", "content": "ok"}
TOOL = {"name": "a", "input_schema": {"type": "object"}}


def user(*blocks):
    return {"role": "user", "content": list(blocks)}


@pytest.fixture
def python():
    with Sandbox() as box:
        yield lambda code, *steps: box.python(CLIENT + code, model=list(steps))


def test_streamed_and_plain_replies_agree(python):
    step = {"say": "Both.", "calls": [{"call": "a", "input": {"n": 1}}, {"call": "b"}], "repeat": True}
    code = f"""
with client.messages.stream(**base, messages=[{ASK}]) as stream:
    replies = [stream.get_final_message(), client.messages.create(**base, messages=[{ASK}])]
[(reply.stop_reason, reply.content[0].text, [block.input for block in reply.content[1:]]) for reply in replies]"""
    assert python(code, step).value == [["tool_use", "Both.", [{"n": 1}, {}]]] * 2


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        ({"messages": [ASK, USE, user(RESULT)], "tools": [TOOL], "tool_choice": {"type": "any"}}, None),
        ({"messages": [ASK, USE, user(RESULT), ASK]}, None),
        ({"messages": [ASK, USE, ASK]}, "needs a `tool_result`"),
        ({"messages": [ASK, USE]}, "needs a `tool_result`"),
        ({"messages": [ASK, user(RESULT)]}, "has no `tool_use`"),
        ({"messages": [ASK, USE, user({"type": "text", "text": "First"}, RESULT)]}, "must come before"),
        ({"messages": [ASK, USE, user(RESULT, RESULT)]}, "a single"),
        ({"messages": [ASK, USE, user(RESULT | {"content": {"a": 1}})]}, "string or a list"),
        ({"messages": [{"role": "tool", "content": "x"}]}, "role"),
        ({"messages": []}, "messages"),
        ({"messages": [ASK], "tools": [{"name": "a"}]}, "input_schema"),
        ({"messages": [ASK], "tools": [TOOL], "tool_choice": {"type": "tool", "name": "b"}}, "tool_choice"),
    ],
)
def test_it_refuses_what_the_api_refuses(python, arguments, refusal):
    done = python(f"client.messages.create(**base, **{arguments})")
    assert ("BadRequestError" in done.stderr) == bool(refusal) == ("· refused" in done._repr_html_())
    assert refusal in done.requests[0].refusal if refusal else done.requests[0].refusal is None


def test_the_client_retries_a_scripted_overload(python):
    done = python(f"client.messages.create(**base, messages=[{ASK}]).content[0].text", {"error": 529}, {"say": "Back."})
    assert done.value == "Back." and len(done.requests) == 2


def test_a_batch_has_to_be_polled_and_matched_by_id(python):
    code = f"""
batch = client.messages.batches.create(requests=[dict(custom_id=i, params=dict(base, messages=[{ASK}])) for i in "abc"])
states = [client.messages.batches.retrieve(batch.id).processing_status for _ in range(2)]
states, [(entry.custom_id, entry.result.type) for entry in client.messages.batches.results(batch.id)]"""
    done = python(code, {"say": "Yes."}, {"error": 400}, {"error": 408})
    assert done.value == [["in_progress", "ended"], [["c", "expired"], ["b", "errored"], ["a", "succeeded"]]]


@pytest.mark.parametrize("threads", [1, 2])
def test_only_concurrent_requests_overlap(python, threads, monkeypatch):
    monkeypatch.setenv("ARCHLAB_PATIENCE", "1")
    code = f"""
from concurrent.futures import ThreadPoolExecutor
list(ThreadPoolExecutor({threads}).map(lambda _: client.messages.create(**base, messages=[{ASK}]).id, "ab"))"""
    done = python(code, {"say": "x", "together": 2, "repeat": True})
    assert [request.overlapped for request in done.requests] == [threads == 2] * 2
