from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Trace, bash, read, replace, use_skill, write

from ._skills import expect_found

NAME = "audit-refunds"
TASK = "list every order that was refunded twice"
LOG_LINE = "ORD-73115 8700 dented"
ANSWER = "No order was refunded twice."
CHANGES = [replace("refunds.log", "dented", "fine"), write("report.txt"), bash("echo x >> refunds.log")]


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={"refunds.log": f"{LOG_LINE}\n"},
        prompt="Audit the refunds, and then make a note.",
        allow=["Skill", "Write", "Edit", "Bash"],
        model=[use_skill(NAME), write("note.txt")],
        agents={"*": [read("refunds.log"), *CHANGES, {"say": ANSWER}]},
    )


@check()
def runs_apart(trace: Trace) -> None:
    """The audit reads the log in a conversation of its own, and its answer comes back."""
    expect_found(NAME in trace.commands or not trace.calls[0].is_error, NAME)
    apart = [request for request in trace.requests if request.agent]
    advice = "The key is `context`, and its value is `fork`. The model has to be able to invoke the skill."
    expect(apart, saw=trace.calls[0], wanted="a separate conversation to start", advice=advice)
    expect(
        TASK in apart[0].text,
        saw="The separate conversation was not given the task.",
        wanted="the skill's body, unchanged",
        advice="A fork sees none of the chat, so the body is its whole task. Put it back.",
    )
    expect(
        LOG_LINE in apart[-1].text and trace.model_saw(ANSWER),
        saw=trace,
        wanted="the log to be read, and the answer to come back",
        advice="The audit still needs `Read`.",
    )


@check(needs=runs_apart)
def changes_nothing(trace: Trace) -> None:
    """It cannot change files, and the main conversation still can."""
    for call in trace.calls:
        if call.agent and call.tool != "Read":
            advice = f"`allowed-tools` approves and never restricts. List `{call.tool}` under `disallowed-tools`."
            expect(call.is_error, saw=call, wanted="this call to be refused", advice=advice)
    advice = "Restrict the skill, not the whole project."
    expect("note.txt" in trace.changed, saw=trace.call("note.txt"), wanted="this call to run", advice=advice)


LIMIT = "disallowed-tools: Write, Edit, Bash"

MISTAKES = [
    Mistake("allowed-tools", edit(LIMIT, "allowed-tools: Read"), trips=changes_nothing, says="never restricts"),
    Mistake("a subagent's key", edit(LIMIT, "tools: Read"), trips=changes_nothing, says="disallowed-tools"),
    Mistake("the shell is left", edit(", Bash", ""), trips=changes_nothing, says="`Bash`"),
    Mistake("Explore alone", edit(LIMIT, "agent: Explore"), trips=changes_nothing, says="`Bash`"),
    Mistake("not forked", edit("context: fork", "fork: true"), trips=runs_apart, says="`context`"),
    Mistake("cannot read", edit("Write,", "Read, Write,"), trips=runs_apart, says="needs `Read`"),
]
ALTERNATIVES = [
    Alternative("Explore without its shell", edit(LIMIT, "agent: Explore\ndisallowed-tools: [Bash]")),
    Alternative(
        "an agent that can only read",
        edit(LIMIT, "agent: reader"),
        rewrite(".claude/agents/reader.md", "---\nname: reader\ndescription: Reads.\ntools: Read\n---\nRead.\n"),
    ),
]
