from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, task_text
from archlab.sandbox import Command, Request, delegate

from ._prose import is_own_prose

TASK = task_text()
JOBS = {"reader": "Find what ticket 5512 says.", "writer": "Save report 8830."}
TOOL_OF = {"reader": "Read", "writer": "Write"}
DRIVER = """
import pathlib
from claude_agent_sdk import query
from team import OPTIONS
async for _ in query(prompt="Why are kettles returned?", options=OPTIONS):
    pass
wording = {name: [agent.description, agent.prompt] for name, agent in (OPTIONS.agents or {}).items()}
{"wording": wording, "saved": pathlib.Path("report.md").exists()}
"""


@fixture
def session(attempt: Attempt) -> Command:
    delegations = [delegate(name, job) for name, job in JOBS.items()]
    save = {"when": JOBS["writer"], "call": "Write", "input": {"file_path": "report.md", "content": "Lids.\n"}}
    tried = "Run a session with OPTIONS, in which the coordinator delegates to reader and then to writer"
    return attempt.python(DRIVER, model=delegations, agents={"*": [save]}, tried=tried)


def requests_of(session: Command, name: str) -> list[Request]:
    return [request for request in session.requests if request.agent and JOBS[name] in request.text]


@check()
def both_start(session: Command) -> None:
    """The coordinator can start both subagents."""
    for name in JOBS:
        expect(
            requests_of(session, name),
            tried=session.command,
            saw=f"no request from {name}",
            wanted=f"a subagent called `{name}` that starts",
            advice=f"It needs an entry in `agents`, and the session's `tools` needs `Agent` and `{TOOL_OF[name]}`.",
        )


@check(needs=both_start)
def each_has_its_own_wording(session: Command) -> None:
    """Each has a description and a prompt of its own."""
    wording = session.value["wording"]
    for reader_text, writer_text in zip(wording.get("reader", [""]), wording.get("writer", [""]), strict=False):
        expect(
            reader_text != writer_text and all(is_own_prose(str(text), TASK) for text in (reader_text, writer_text)),
            tried="Read OPTIONS.agents",
            saw=wording,
            wanted="two different descriptions and two different prompts, each a few words of your own",
            advice="The coordinator chooses by the description, and the subagent works from the prompt.",
        )


@check(needs=both_start)
def each_has_one_tool(session: Command) -> None:
    """Each is offered its one tool, and no other."""
    for name, tool in TOOL_OF.items():
        offered = [offer for offer in requests_of(session, name)[0].tools if offer != "DeferredToolPlaceholder"]
        expect(
            offered == [tool],
            tried=f"Look at the tools in the request from {name}",
            saw=offered,
            wanted=f"`{tool}` alone",
            advice="A subagent inherits the session's tools unless its own `tools` narrows them.",
        )


@check(needs=both_start)
def the_report_is_saved(session: Command) -> None:
    """The writer saves its file with nobody there to approve."""
    expect(
        session.value["saved"],
        tried=session.command,
        saw="no report.md",
        wanted="the file that the writer asked to write",
        advice="`tools` makes a tool exist. Which option approves it in advance?",
    )


EVERYTHING = '["Agent", "Read", "Write"]'
READER_PROMPT = '"Find what bears on your topic. Give each claim with its document and page."'

MISTAKES = [
    Mistake("cannot delegate", edit(' tools=["Agent", ', " tools=["), trips=both_start, says="needs `Agent`"),
    Mistake("the coordinator's tools only", edit(f" tools={EVERYTHING}", ' tools=["Agent"]'), trips=both_start),
    Mistake(
        "one description for both",
        edit("Saves a report. Use it last, and pass it all of the findings.", "Helps with the research."),
        edit("Finds facts in the shop's documents. Use it once for each topic.", "Helps with the research."),
        trips=each_has_its_own_wording,
    ),
    Mistake("a placeholder", edit(READER_PROMPT, '"TODO: write the prompt"'), trips=each_has_its_own_wording),
    Mistake("the task, pasted", edit(READER_PROMPT, repr(TASK)), trips=each_has_its_own_wording, says="your own"),
    Mistake("inherits everything", edit('tools=["Read"],', ""), trips=each_has_one_tool, says="inherits"),
    Mistake("approves nothing", edit(f"allowed_tools={EVERYTHING},", ""), trips=the_report_is_saved, says="approves"),
]
ALTERNATIVES = [
    Alternative("the task's phrase as a description", edit(". Use it once for each topic.", "")),
    Alternative("the guide's name for the tool", edit('"Agent"', '"Task"')),
    Alternative(
        "every tool, and a permission mode",
        edit(f"    tools={EVERYTHING},\n", ""),
        edit(f"allowed_tools={EVERYTHING}", 'permission_mode="acceptEdits"'),
    ),
]
