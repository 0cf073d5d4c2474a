"""What the graders of subagent files share."""

import re

from archlab.grading import expect
from archlab.sandbox import Call, Trace, parts_of

# Claude Code adds this entry beside MCP tools, whatever the agent lists.
PLACEHOLDER = "DeferredToolPlaceholder"


def calls_by(trace: Trace, agent: str, count: int) -> list[Call]:
    """The calls that the subagent made. It has to have started, and to have made all `count` of them."""
    calls = [call for call in trace.calls if call.agent == agent]
    advice = "The error says why. If it is about `tools`: their names are case-sensitive."
    if agent not in trace.agents:
        advice = f"The file needs `---` on its first line, and then both `name: {agent}` and a `description`."
    delegation = next(call for call in trace.calls if call.input.get("subagent_type") == agent)
    expect(calls, saw=delegation, wanted=f"the subagent `{agent}` to start", advice=advice)
    advice = "Something ended it early. Use only the keys that the task calls for."
    expect(len(calls) == count, saw=delegation, wanted=f"`{agent}` to make {count} calls", advice=advice)
    return calls


def tools_of(trace: Trace, agent: str) -> set[str]:
    """Those whose schemas the subagent was sent, and the deferred ones, which are only named."""
    request = trace.sent_to(agent)[0]
    lists = [part.text for part in parts_of(request.body) if part.label == "Deferred tool names"]
    deferred = {line for text in lists for line in text.splitlines() if re.fullmatch(r"[\w-]+", line)}
    return {*request.tools, *deferred} - {PLACEHOLDER}


def expect_tools(trace: Trace, agent: str, wanted: set[str], advice: str) -> None:
    offered = tools_of(trace, agent)
    expect(
        offered == wanted,
        tried=f"List the tools in the first request of `{agent}`",
        saw=", ".join(sorted(offered)),
        wanted=", ".join(sorted(wanted)),
        advice=advice,
    )
