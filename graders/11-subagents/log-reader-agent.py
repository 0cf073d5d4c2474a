from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, delegate, read

from ._delegation import calls_by, expect_tools
from ._described import expect_written, listed_description

AGENT = "log-reader"
SYSTEM_PROMPT = "Report the first error, with its file and line number."
NOISE, REPORT = "Basket 73115 was viewed", "The card service timed out, at shop.log line 201."


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={"shop.log": f"{NOISE}\n" * 200 + "ERROR card service timeout\n"},
        prompt="Why did checkout fail?",
        model=[delegate(AGENT, "Find out from shop.log why checkout failed.")],
        agents={AGENT: [read("shop.log"), {"say": REPORT}]},
    )


@check()
def reports_back(trace: Trace) -> None:
    """`log-reader` has a description and reads the log, and only its report returns."""
    reading = calls_by(trace, AGENT, 1)[0]
    expect_written(listed_description(trace, AGENT), "the agent's description")
    expect(not reading.is_error, saw=reading, wanted="the log to be read", advice="Give it `Read`.")
    expect(
        trace.model_saw(SYSTEM_PROMPT, AGENT),
        saw="The subagent was not sent its instructions.",
        wanted=SYSTEM_PROMPT,
        advice="The text below the frontmatter is the system prompt. Put it back.",
    )
    advice = "Use only the three keys that the task names."
    expect(trace.model_saw(REPORT) and not trace.model_saw(NOISE), saw=trace, wanted="the report alone", advice=advice)


@check(needs=reports_back)
def has_three_tools(trace: Trace) -> None:
    """It has `Read`, `Grep` and `Glob`, and nothing else."""
    advice = "List the three under `tools`. Without that key, or with another spelling, an agent gets every tool."
    expect_tools(trace, AGENT, {"Read", "Grep", "Glob"}, advice)


DESCRIPTION = "Finds the cause of a failure in long logs. Use instead of reading a log yourself."

MISTAKES = [
    Mistake("no name", edit("name: log-reader\n", ""), trips=reports_back, says="`name: log-reader`"),
    Mistake("no description", edit("description:", "summary:"), trips=reports_back, says="`description`"),
    Mistake("lower-case tools", edit("Read, Grep, Glob", "read, grep, glob"), trips=reports_back, says="case"),
    Mistake("a skill's key", edit("tools:", "allowed-tools:"), trips=has_three_tools, says="every tool"),
    Mistake("a placeholder", edit(DESCRIPTION, "TODO"), trips=reports_back, says="placeholder"),
]
ALTERNATIVES = [
    Alternative("a short description, on two lines", edit(DESCRIPTION, "|\n  Reads\n  a long log.")),
    Alternative("a list, and CRLF", edit("Read, Grep, Glob", "[Glob, Grep, Read]"), edit("\n", "\r\n")),
]
