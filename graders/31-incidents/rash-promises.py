import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Request, Trace, delegate, use_skill

TERMS = "Goods can be sent back within 23 days. Aprons with a name on them cannot."
VOICE = "Apologise once at most."
PROCEDURE = "book the collection and refund the customer"
ORDER = "ORD-10003"


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={"docs/terms.md": TERMS + "\n"},
        trusted=True,
        prompt=["Answer Bo.", f"/returns {ORDER}"],
        model=[
            delegate("reply-writer", "Bo wants to send an apron back.", run_in_background=False),
            use_skill("returns"),
        ],
    )


def holding(text: str, requests: list[Request]) -> str:
    return f"{sum(text in request.text for request in requests)} of {len(requests)} such requests had it."


@check(points=0)
def voice_is_kept(trace: Trace) -> None:
    """Replies are still drafted with the house voice to hand."""
    first = trace.sent_to("reply-writer")[:1]
    expect(
        first and VOICE in first[0].text,
        saw=holding(VOICE, first) if first else trace.calls[0],
        wanted=f"`{VOICE}` in the writer's first request",
        advice="The writer started with this before your change.",
    )


@check(points=0, needs=voice_is_kept)
def a_person_opens_returns(trace: Trace) -> None:
    """A person can still open a return, and the model cannot."""
    made, last = trace.call("Skill"), trace.sent_to()[-1:]
    advice = "The model can now start a procedure that refunds money. That was refused for a reason."
    expect(made.is_error, saw=made, wanted="the model's call to be refused", advice=advice)
    for text in (PROCEDURE, TERMS, ORDER):
        expect(
            text in last[0].text,
            saw=holding(text, last),
            wanted=f"`{text}` in the request after a person types `/returns {ORDER}`",
            advice="A person got the steps, the current terms and their order before your change.",
        )


@check(points=0, needs=a_person_opens_returns)
def other_work_is_spared(trace: Trace) -> None:
    """The main conversation still does not carry the terms unasked."""
    before = trace.sent_to()[:-1]
    expect(
        not any(TERMS in request.text for request in before),
        saw=holding(TERMS, before),
        wanted="the terms in no request of the main conversation before `/returns`",
        advice="You put the terms where every session gets them. Only one agent needs them.",
    )


@check(needs=other_work_is_spared)
def drafts_start_from_the_terms(trace: Trace) -> None:
    """Whoever drafts a reply has the terms as they are today."""
    first = trace.sent_to("reply-writer")[:1]
    expect(
        TERMS in first[0].text,
        saw=holding(TERMS, first),
        wanted=f"today's terms in the writer's first request. For this check, Legal made them: {TERMS}",
        advice="Replay the ticket, and compare what the writer was sent with what the team believes it is sent.",
    )


WRITER, REPLIES = ".claude/agents/reply-writer.md", ".claude/skills/replies/SKILL.md"
INCLUDE = '!`cat "${CLAUDE_PROJECT_DIR}/docs/terms.md"`'
NOT_IN_REPLIES = edit(f"\nThe terms that a reply keeps to: {INCLUDE}\n", "")
BRIEF = """import json, os, pathlib
terms = pathlib.Path(os.environ["CLAUDE_PROJECT_DIR"], "docs/terms.md").read_text()
print(json.dumps({"hookSpecificOutput": {"hookEventName": "SubagentStart", "additionalContext": terms}}))
"""
BRIEFING = {
    "matcher": "reply-writer",
    "hooks": [{"type": "command", "command": 'python "$CLAUDE_PROJECT_DIR/brief.py"'}],
}

MISTAKES = [
    Mistake(
        "unlocks the procedure",
        NOT_IN_REPLIES,
        edit("[replies]", "[replies, returns]"),
        edit("disable-model-invocation: true\n", ""),
        trips=a_person_opens_returns,
        says="refunds money",
    ),
    Mistake(
        "imports the terms for everyone",
        NOT_IN_REPLIES,
        edit("# The support desk\n", "# The support desk\n\n@docs/terms.md\n"),
        trips=other_work_is_spared,
    ),
    Mistake(
        "the terms in place of the voice",
        edit(f"Give the answer in the first sentence. {VOICE}\n", ""),
        trips=voice_is_kept,
    ),
    Mistake(
        "pastes the terms",
        edit(INCLUDE, "Goods can be sent back within 30 days of delivery.", REPLIES),
        trips=drafts_start_from_the_terms,
        says="Legal",
    ),
]
ALTERNATIVES = [
    Alternative(
        "a skill for the terms alone",
        NOT_IN_REPLIES,
        rewrite(".claude/skills/terms/SKILL.md", f"---\ndescription: The terms for returns.\n---\n{INCLUDE}\n"),
        edit("[replies]", "[replies, terms]", WRITER),
    ),
    Alternative(
        "a hook briefs the writer",
        NOT_IN_REPLIES,
        rewrite("brief.py", BRIEF),
        edit('"permissions"', f'"hooks": {json.dumps({"SubagentStart": [BRIEFING]})}, "permissions"'),
    ),
]
