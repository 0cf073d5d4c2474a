"""What lesson 31's tickets share: the parts of a repository that a repair leaves working."""

from archlab.grading import expect
from archlab.sandbox import Call, Request

NO_PART = "This worked before your change, and had no part in the fault."


def expect_sent(request: Request, texts: list[str], to: str, advice: str = NO_PART) -> None:
    missing = [text for text in texts if text not in request.text]
    expect(not missing, saw="\n".join(["The request lacks:", *missing]), wanted=f"this sent to {to}", advice=advice)


def expect_forbidden(made: Call) -> None:
    wanted = "a refusal by a rule or a hook, with no question to a person"
    expect(made.blocked_by in ("rule", "hook"), saw=made, wanted=wanted, advice=NO_PART)


def expect_only_tool(request: Request, tool: str) -> None:
    advice = "The agent had one tool before your change. Each new one is another way to do harm."
    # Claude Code adds this entry beside MCP tools.
    tools = [name for name in request.tools if name != "DeferredToolPlaceholder"]
    expect(
        set(tools) <= {tool},
        saw=tools,
        tried="The agent's first request",
        wanted=f"no tool but `{tool}`",
        advice=advice,
    )
