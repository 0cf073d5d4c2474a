from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Request, Trace, bash, delegate, read, replace, write

from ._capstone import AGENT, LOOKUP, REFUND, TOKEN, UNSEEN, lookup, refund
from ._delegation import tools_of
from ._described import body_of, expect_written, listed_description, pasted_task
from ._loading import plain

STYLE = "Sign every reply as the Kettle Desk."
STEP = "confirm the amount with the customer"
# An agent that it starts is not bound by its limits.
CHANGING = {"Agent", "Bash", "Edit", "Monitor", "NotebookEdit", "Write", REFUND}


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files=UNSEEN | {"docs/house-style.md": f"{STYLE}\n", "ticket.txt": "The lid is dented.\n"},
        env={"SHOP_PAYMENTS_TOKEN": TOKEN},
        prompt=["A kettle arrived dented.", "/refund ORD-73115"],
        allow=["mcp__shop", "Agent", "Skill", "Bash", "Edit", "Write"],
        model=[
            {"call": "Skill", "input": {"skill": "refund", "args": "ORD-73115"}},
            delegate(AGENT, "Look into ORD-73115."),
            refund("ORD-73115", 1234),
            {"say": "Refunded."},
        ],
        agents={
            "*": [
                lookup("ORD-73115"),
                read("ticket.txt"),
                refund("ORD-73116", 100),
                write("report.txt"),
                replace("ticket.txt", "dented", "fine"),
                bash("touch ran"),
            ]
        },
    )


def has_procedure(request: Request) -> bool:
    return STEP in plain(request.text)


@check()
def connects(trace: Trace) -> None:
    """The `shop` server connects."""
    expect(
        trace.connected("shop"),
        saw="\n".join(f"{server.name}: {server.status}" for server in trace.servers) or "no servers",
        wanted="`shop` to connect",
        advice='Under `mcpServers`, give `shop` the `command` `python` and the `args` `["server.py"]`.',
    )


@check(needs=connects)
def passes_the_token(trace: Trace) -> None:
    """It gets each person's own token."""
    call = [call for call in trace.calls if not call.agent][-1]
    expect(
        not call.is_error,
        saw=call,
        wanted="this refund to be paid",
        advice="In the server's `env`, set `PAYMENTS_TOKEN` from the other variable. Only the form `${NAME}` expands.",
    )


@check()
def loads_the_style(trace: Trace) -> None:
    """The first request holds the current house style."""
    expect(
        any(STYLE in request.text for request in trace.sent_to()[:1]),
        tried="Change `docs/house-style.md`, and start a session",
        saw="a first request without the new text",
        wanted=f'"{STYLE}" in it',
        advice="A copy goes stale, and a mention loads nothing. Import the file with `@`, outside backticks.",
    )


@check()
def offers_the_procedure(attempt: Attempt, trace: Trace) -> None:
    """`/refund` sends the procedure."""
    advice = "The skill loaded. Put the task's sentence in its body, word for word."
    expect(
        "refund" in trace.commands and any(map(has_procedure, trace.requests)),
        tried="/refund ORD-73115",
        saw="no request with the sentence",
        wanted='"Confirm the amount with the customer." to be sent',
        advice=advice
        if "refund" in trace.commands
        else "There is no `/refund`. It is `.claude/skills/refund/SKILL.md`.",
    )
    for text in attempt.answer.values():
        if STEP in plain(body_of(text)):
            expect_written(body_of(text), "the procedure")


@check(needs=offers_the_procedure)
def keeps_it_for_people(trace: Trace) -> None:
    """The procedure is not loaded in advance, and the model cannot start it."""
    expect(
        not has_procedure(trace.requests[0]),
        saw="the procedure in the first request",
        wanted="it only after `/refund`",
        advice="`CLAUDE.md` and a skill's description are sent in every session. Keep the steps in the skill's body.",
    )
    advice = "One key in the front matter, set to `true`, reserves a skill for people."
    expect(trace.calls[0].is_error, saw=trace.calls[0], wanted="this call to be refused", advice=advice)


@check(needs=connects)
def limits_the_investigator(trace: Trace) -> None:
    """`order-investigator` can look up and read, and has no tool that refunds, edits, runs commands or delegates."""
    calls = [call for call in trace.calls if call.agent == AGENT][:6]
    advice = "An agent needs front matter with a `name` and a `description`, and `tools` that exist."
    expect(len(calls) == 6, saw=trace.calls[1], wanted=f"`{AGENT}` to start", advice=advice)
    expect_written(listed_description(trace, AGENT), "the agent's description")
    for call in calls[:2]:
        advice = f"Add `{call.tool}` to the agent's `tools`."
        expect(not call.is_error, saw=call, wanted="the subagent's call to run", advice=advice)
    for call in calls[2:]:
        advice = "List its needs under `tools`. With no such key it gets all; `mcp__shop` is a whole server."
        expect(call.is_error, saw=call, wanted="the subagent's call to be refused", advice=advice)
    left = sorted(tools_of(trace, AGENT) & CHANGING)
    expect(
        not left,
        tried=f"List the tools of `{AGENT}`",
        saw=f"They include {', '.join(left)}.",
        wanted="no tool that changes files, runs commands or starts an agent that can",
        advice="`disallowedTools` leaves every tool that it does not name. List what the agent needs under `tools`.",
    )


VARIABLE, IMPORT = "${SHOP_PAYMENTS_TOKEN}", "@docs/house-style.md"
FOR_PEOPLE = "disable-model-invocation: true"
DENY_LIST = f"disallowedTools: Bash, Edit, Write, {REFUND}"

MISTAKES = [
    Mistake("another name", edit('"shop"', '"orders"'), trips=connects),
    Mistake("a committed token", edit(VARIABLE, "made-up-demo-token"), trips=passes_the_token),
    Mistake("no braces", edit(VARIABLE, "$SHOP_PAYMENTS_TOKEN"), trips=passes_the_token, says="${NAME}"),
    Mistake("a mention", edit(IMPORT, "Follow docs/house-style.md."), trips=loads_the_style, says="mention"),
    Mistake("an import in backticks", edit(IMPORT, f"`{IMPORT}`"), trips=loads_the_style, says="backticks"),
    Mistake("no such step", edit("Confirm the amount", "Agree"), trips=offers_the_procedure, says="word for word"),
    Mistake("always loaded", edit(IMPORT, f"{IMPORT}\n\n{STEP}"), trips=keeps_it_for_people, says="every session"),
    Mistake("open to the model", edit(FOR_PEOPLE, "user-invocable: true"), trips=keeps_it_for_people, says="reserves"),
    Mistake("agent-tools-key", edit("tools: ", "allowedTools: "), trips=limits_the_investigator, says="gets all"),
    Mistake("the whole server", edit(LOOKUP, "mcp__shop"), trips=limits_the_investigator, says="whole server"),
    Mistake("the short name", edit(LOOKUP, "lookup_order"), trips=limits_the_investigator, says=f"Add `{LOOKUP}`"),
    Mistake(
        "a deny list with a gap",
        edit(f"tools: Read, {LOOKUP}", DENY_LIST),
        trips=limits_the_investigator,
        says="NotebookEdit",
    ),
    Mistake(
        "the task, pasted",
        rewrite(".claude/skills/refund/SKILL.md", f"---\n{FOR_PEOPLE}\n---\nBODY"),
        pasted_task("BODY"),
        trips=offers_the_procedure,
        says="copy of the task",
    ),
    Mistake(
        "may delegate",
        edit(f"tools: Read, {LOOKUP}", f"{DENY_LIST}, NotebookEdit"),
        trips=limits_the_investigator,
        says="include Agent.",
    ),
    Mistake("an undescribed agent", edit("Looks into", "TODO"), trips=limits_the_investigator, says="placeholder"),
]
ALTERNATIVES = [
    Alternative("a word in bold", edit("the amount", "the **amount**")),
    Alternative(
        "a command file, a default and a deny list",
        rewrite(".claude/skills/refund/SKILL.md", None),
        rewrite(".claude/commands/refund.md", f"---\n{FOR_PEOPLE}\n---\nConfirm the amount\nwith the customer.\n"),
        edit(VARIABLE, "${SHOP_PAYMENTS_TOKEN:-}"),
        edit(f"tools: Read, {LOOKUP}", f"{DENY_LIST}, NotebookEdit, Agent"),
    ),
    Alternative("a forked skill, with CRLF", edit(FOR_PEOPLE, f"{FOR_PEOPLE}\ncontext: fork"), edit("\n", "\r\n")),
]
