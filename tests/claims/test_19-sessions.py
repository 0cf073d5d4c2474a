"""What lesson 19 says and its cells do not assert."""

import pytest

from archlab.sandbox import Sandbox, run

pytestmark = pytest.mark.full


def test_an_unnamed_fork_makes_the_name_ambiguous():
    with Sandbox() as box:
        box.claude(args=["--name", "audit"])
        box.claude(args=["--resume", "audit", "--fork-session"])
        done = box.shell("claude -p Hello --resume audit")
    assert done.exit_code == 1 and "matches 2 sessions" in done.stderr


def test_resuming_keeps_the_id_and_forking_does_not():
    with Sandbox() as box:
        original = box.claude().session_id
        assert box.claude(args=["--resume", original]).session_id == original
        assert box.claude(args=["--resume", original, "--fork-session"]).session_id not in ("", original)


def test_continue_takes_the_latest_session():
    trace = run(prompt="Older topic.", then=[{"prompt": "Newer topic."}, {"args": ["--continue"]}])
    assert "Newer topic." in trace.requests[-1].text and "Older topic." not in trace.requests[-1].text


def test_the_words_after_compact_reach_the_summariser():
    trace = run(prompt=["One.", "Two.", "/compact Keep the gift card rule."])
    assert ["gift card rule" in request.text for request in trace.requests if request.kind == "compaction"] == [True]


def test_a_resumed_session_is_not_told_about_an_edit():
    trace = run(
        files={"limits.py": "LIMIT = 5000\n"},
        model=[{"call": "Read", "input": {"file_path": "limits.py"}}, {"say": "End of Monday."}],
        then=[{"setup": ["echo 'LIMIT = 9000' > limits.py"], "args": ["--continue"]}],
    )
    monday, _, tuesday = trace.requests[-1].text.partition("End of Monday.")
    assert "limits.py" in monday and tuesday and "limits.py" not in tuesday


def test_compaction_leaves_the_name_of_a_file_that_was_read():
    steps = [{"call": "Read", "input": {"file_path": "limits.py"}}, {"say": "One."}, {"say": "Two."}]
    trace = run(files={"limits.py": "LIMIT = 5000\n"}, prompt=["A.", "B.", "/compact", "C."], model=steps)
    assert "limits.py" in trace.sent_to()[-1].text and "LIMIT = 5000" not in trace.sent_to()[-1].text
