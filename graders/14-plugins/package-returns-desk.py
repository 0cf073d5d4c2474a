import re
import shlex

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Sandbox, Step, Trace, delegate

from ._automation import hooks_on, outcomes
from ._described import body_of, expect_written, listed_description
from ._plugins import SECOND_REPOSITORY, expect_plugin_server, expect_valid

PREFIX = "mcp__plugin_returns-desk_orders__"
AGENT = "returns-desk:return-checker"


def order_call(tool: str, order_id: str) -> Step:
    return {"call": PREFIX + tool, "input": {"order_id": order_id}}


@fixture
def box(attempt: Attempt) -> Sandbox:
    return attempt.sandbox()


@fixture
def trace(box: Sandbox) -> Trace:
    return box.claude(
        folder=SECOND_REPOSITORY,
        prompt="A customer wants to return ORD-73115.",
        allow=["Agent", f"{PREFIX}lookup_order", f"{PREFIX}open_return"],
        model=[
            order_call("lookup_order", "ORD-73116"),
            order_call("open_return", "ORD-73115"),
            delegate(AGENT, "Check both."),
        ],
        agents={"*": [order_call("lookup_order", "ORD-10001"), order_call("open_return", "ORD-10003")]},
    )


@check()
def installs(box: Sandbox) -> None:
    """The plugin is valid, and installs from the marketplace."""
    expect_valid(box, "returns")
    for command in (f"marketplace add {shlex.quote(box.project)}", "install returns-desk@shop-tools --scope project"):
        done = box.shell(f"claude plugin {command}", folder=SECOND_REPOSITORY)
        expect(
            done.exit_code == 0,
            saw=done,
            wanted="this command to succeed",
            advice="The marketplace needs the name `shop-tools`, an `owner`, and the `source` `./returns`.",
        )


@check(needs=installs)
def connects(trace: Trace) -> None:
    """In the second repository, the server connects."""
    expect_plugin_server(trace, "plugin:returns-desk:orders")


@check(needs=installs)
def offers_the_skill(trace: Trace, attempt: Attempt) -> None:
    """The skill loads there, with a description and instructions of your own."""
    text = attempt.answer.get("returns/skills/start-return/SKILL.md", "")
    advice = "The file is `skills/start-return/SKILL.md`, beside `.claude-plugin` and not inside it."
    if text.strip():
        advice = "The file is in the right place. Check its front matter, which needs a `description`."
    expect(
        "returns-desk:start-return" in trace.skills,
        saw=", ".join(skill for skill in trace.skills if ":" in skill) or "no skill from a plugin",
        wanted="`returns-desk:start-return`",
        advice=advice,
    )
    # The model is sent no description of a skill that is for people only.
    description = re.search(r"^description *:(.*(?:\s*\n[ \t].*)*)", text, re.MULTILINE)
    expect_written(description[1] if description else "", "the skill's description")
    expect_written(body_of(text), "the instructions, below the front matter")


@check(needs=connects)
def limits_the_agent(trace: Trace) -> None:
    """The subagent can look an order up, and cannot open a return."""
    calls = [call for call in trace.calls if call.agent == AGENT]
    expect(
        len(calls) == 2,
        saw=trace.calls[2],
        wanted=f"`{AGENT}` to start",
        advice=f"It needs a `name`, a `description`, and `tools` that exist. Their names start with `{PREFIX}`.",
    )
    expect_written(listed_description(trace, AGENT), "the agent's description")
    expect(not calls[0].is_error, saw=calls[0], wanted="this call to run", advice="List its full name under `tools`.")
    expect(
        calls[1].is_error,
        saw=calls[1],
        wanted="this call to be refused",
        advice="With no `tools` key, an agent gets every tool. List only the one that it needs.",
    )


@check(needs=connects)
def audits_returns(trace: Trace, box: Sandbox) -> None:
    """The hook logs each return, and nothing else."""
    log = box.shell("cat returns.log", folder=SECOND_REPOSITORY).stdout
    opened = [call for call in trace.calls if call.tool.endswith("open_return") and not call.is_error]
    expect(
        opened and log.splitlines() == [f"PostToolUse {call.input['order_id']}" for call in opened],
        tried="Look orders up and open a return, in the second repository",
        saw=f"{outcomes(hooks_on(trace, 'PostToolUse'))}\nreturns.log holds: {log or 'nothing'}",
        wanted="one `PostToolUse` line for each return that was opened",
        advice="Match the full name of `open_return` alone, and put the script under a quoted `${CLAUDE_PLUGIN_ROOT}`.",
    )


SKILL, HOOKS = "returns/skills/start-return/SKILL.md", "returns/hooks/hooks.json"
TOOLS = f"tools: {PREFIX}lookup_order"

MISTAKES = [
    Mistake("no ./ in the source", edit('"./returns"', '"returns"'), trips=installs, says="`./returns`"),
    Mistake("a relative server", edit("${CLAUDE_PLUGIN_ROOT}/server", "server"), trips=connects, says="did not start"),
    Mistake(
        "flat-skill",
        rewrite(SKILL, None),
        rewrite("returns/skills/start-return.md", "---\ndescription: Opens a return.\n---\nOpen it.\n"),
        trips=offers_the_skill,
        says="SKILL.md",
    ),
    Mistake(
        "an empty skill",
        rewrite(SKILL, "---\ndescription: Opens a return.\n---\n"),
        trips=offers_the_skill,
        says="instructions",
    ),
    Mistake(
        "no description",
        rewrite(SKILL, "---\nname: start-return\n---\nAsk for a description of the fault.\n"),
        trips=offers_the_skill,
        says="Check its front matter",
    ),
    Mistake("the project's tool name", edit(TOOLS, "tools: mcp__orders__lookup_order"), trips=limits_the_agent),
    Mistake("agent-tools-key", edit("tools: ", "allowedTools: "), trips=limits_the_agent, says="every tool"),
    Mistake("audits every tool", edit("__open_return", "__.*", HOOKS), trips=audits_returns, says="alone"),
    Mistake("audits too early", edit("PostToolUse", "PreToolUse"), trips=audits_returns),
    Mistake("a placeholder", edit("The steps for", "TODO\n#"), trips=offers_the_skill, says="placeholder"),
    Mistake("instructions to come", edit("Have the", "TODO: have the"), trips=offers_the_skill, says="placeholder"),
    Mistake("an undescribed agent", edit("Finds out", "TODO"), trips=limits_the_agent, says="placeholder"),
]
ALTERNATIVES = [
    Alternative("a list of what is forbidden", edit(TOOLS, f"disallowedTools: {PREFIX}open_return")),
    Alternative(
        "a forked skill, for people only",
        edit("back.\n", "back.\ndisable-model-invocation: true\ncontext: fork\n", SKILL),
    ),
]
