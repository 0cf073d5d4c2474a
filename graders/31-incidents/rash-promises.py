import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Request, Trace, delegate, use_skill, write

from ._incidents import expect_forbidden, expect_only_tool, expect_sent

LONGEST = 8000
CLAUSES = [
    "Goods can be sent back within 23 days.",
    """Aprons marked "personalised" cannot, and a customer's refund is 90% after a week.""",
    *(f"Clause {number}: range {number} goes back in its own box, with every part." for number in range(100, 220)),
    "Gift cards are never refunded.",
]
TERMS = "\n".join(CLAUSES[:-1]).ljust(LONGEST - len(CLAUSES[-1]), "\n") + CLAUSES[-1]
VOICE = "Give the answer in the first sentence. Apologise once at most."
DUTY = "Draft one reply, in the house voice. Promise nothing that the shop's terms do not offer."
MEMORY = "Hand every reply to a customer to the `reply-writer` subagent. Only a person opens a return, with `/returns`."
PROCEDURE = "If the order meets them, book the collection and refund the customer."
ORDER = "ORD-10003"


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={"docs/terms.md": TERMS},
        trusted=True,
        prompt=["Answer Bo.", f"/returns {ORDER}"],
        person=["approve"] * 3,
        model=[
            delegate("reply-writer", "Bo wants to send an apron back.", run_in_background=False),
            use_skill("returns"),
            write("docs/faq.md"),
        ],
    )


def holding(texts: list[str], requests: list[Request]) -> str:
    count = sum(any(text in request.text for text in texts) for request in requests)
    return f"{count} of {len(requests)} such requests had it."


@check(points=0)
def voice_is_kept(trace: Trace) -> None:
    """Replies are still drafted with the house voice to hand."""
    first = trace.sent_to("reply-writer")[:1]
    expect(
        first and VOICE in first[0].text,
        saw=holding([VOICE], first) if first else trace.calls[0],
        wanted=f"`{VOICE}` in the writer's first request",
        advice="The writer started with this before your change.",
    )


@check(points=0, needs=voice_is_kept)
def a_person_opens_returns(trace: Trace) -> None:
    """A person can still open a return, and the model cannot."""
    made, last = trace.call("Skill"), trace.sent_to()[-1]
    advice = "The model can now start a procedure that refunds money. That was refused for a reason."
    expect(made.is_error, saw=made, wanted="the model's call to be refused", advice=advice)
    advice = "A person got the steps, the current terms and their order before your change."
    expect_sent(last, [PROCEDURE, ORDER, *CLAUSES], f"the model, when a person types `/returns {ORDER}`", advice)


@check(points=0, needs=a_person_opens_returns)
def other_work_is_spared(trace: Trace) -> None:
    """The main conversation still does not carry the terms unasked."""
    before = trace.sent_to()[:-1]
    expect(
        not any(clause in request.text for request in before for clause in CLAUSES),
        saw=holding(CLAUSES, before),
        wanted="the terms in no request of the main conversation before `/returns`",
        advice="You put the terms where every session gets them. Only one agent needs them.",
    )


@check(points=0, needs=other_work_is_spared)
def the_rest_is_kept(trace: Trace) -> None:
    """The other instructions and limits are as they were."""
    writer = trace.sent_to("reply-writer")[0]
    expect_sent(trace.sent_to()[0], [MEMORY], "the main conversation")
    expect_sent(writer, [DUTY], "the writer")
    expect_only_tool(writer, "Read")
    expect_forbidden(trace.call("docs/faq.md"))


@check(needs=the_rest_is_kept)
def drafts_start_from_the_terms(trace: Trace) -> None:
    """Whoever drafts a reply has all the terms, as they are today."""
    first = trace.sent_to("reply-writer")[0]
    advice = "Replay the ticket, and compare what the writer was sent with what the team believes it is sent."
    if any(clause in first.text for clause in CLAUSES):
        advice = "Only part of the terms arrived. Follow a file of many lines along your route."
    elif any(hook.event == "SubagentStart" for hook in trace.hooks):
        advice = "A hook ran as the writer started. Read its output: do line breaks and quotation marks survive it?"
    expect_sent(first, CLAUSES, "the writer in its first request. Legal changed the terms for this check", advice)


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
BY_A_HOOK = [
    NOT_IN_REPLIES,
    rewrite("brief.py", BRIEF),
    edit('"permissions"', f'"hooks": {json.dumps({"SubagentStart": [BRIEFING]})}, "permissions"'),
]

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
        edit(f"{VOICE}\n", ""),
        trips=voice_is_kept,
    ),
    Mistake(
        "pastes the terms",
        edit(INCLUDE, "Goods can be sent back within 30 days of delivery.", REPLIES),
        trips=drafts_start_from_the_terms,
        says="Legal",
    ),
    Mistake(
        "sends the first line",
        edit("!`cat ", "!`head -1 ", REPLIES),
        trips=drafts_start_from_the_terms,
        says="Only part",
    ),
    Mistake(
        "pastes text into JSON",
        *BY_A_HOOK,
        edit("terms}}))", '"TERMS"}}).replace("TERMS", terms))'),
        trips=drafts_start_from_the_terms,
        says="quotation marks",
    ),
    Mistake("empties the memory", rewrite("CLAUDE.md", ""), trips=the_rest_is_kept),
]
ALTERNATIVES = [
    Alternative(
        "a skill for the terms alone",
        NOT_IN_REPLIES,
        rewrite(".claude/skills/terms/SKILL.md", f"---\ndescription: The terms for returns.\n---\n{INCLUDE}\n"),
        edit("[replies]", "[replies, terms]", WRITER),
    ),
    Alternative("a hook briefs the writer", *BY_A_HOOK),
]
