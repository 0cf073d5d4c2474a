"""What lesson 22 says and its cells do not assert."""

import pytest
from helpers import shared

from archlab.sandbox import Sandbox, run

pytestmark = pytest.mark.full


def test_the_client_has_no_temperature():
    code = """
import anthropic
from course_model import MODEL
messages = [{"role": "user", "content": "Hello"}]
anthropic.Anthropic().messages.create(model=MODEL, max_tokens=10, messages=messages, temperature=0)
"""
    with Sandbox(shared("model")) as box:
        done = box.python(code)
    assert "TypeError" in done.stderr and "temperature" in done.stderr.splitlines()[-1]
    assert done.requests == []


def test_a_fork_has_its_own_id_and_the_authors_reasoning():
    with Sandbox() as box:
        author = box.claude(model=[{"say": "Rounding down is safe."}])
        fork = box.claude(args=["--continue", "--fork-session"])
    assert fork.session_id and fork.session_id != author.session_id
    assert fork.model_saw("Rounding down is safe.")


def test_a_new_session_shares_the_files_and_not_the_conversation():
    path = "{project}/discount.py"
    trace = run(
        allow=["Write"],
        model=[{"call": "Write", "input": {"file_path": path, "content": "RATE = 17"}}, {"say": "Rounding is safe."}],
        then=[{"model": [{"call": "Read", "input": {"file_path": path}}]}],
    )
    last = trace.sent_to()[-1].text
    assert "RATE = 17" in last and "Rounding is safe." not in last
