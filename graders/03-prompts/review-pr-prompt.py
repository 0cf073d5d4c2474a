import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Reply, Server

from ._primitives import expect_explained_refusal, listed_prompt, prompt_text

TITLE, DIFF = "Round gift wrap up", "+    wrap_cents = ceil(area * 3)"
UNSEEN_PULLS = {"pulls.json": json.dumps({"907": {"title": TITLE, "diff": f"{DIFF}\n"}})}
SIGN_BY_FOCUS = {"correctness": "at boundaries and with empty input", "security": "a shell or a file path"}


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=UNSEEN_PULLS)


def expect_review(reply: Reply, focus: str, advice: str) -> None:
    text = prompt_text(reply)
    checklists = [each for each, sign in SIGN_BY_FOCUS.items() if sign in text]
    expect(
        TITLE in text and DIFF in text and checklists == [focus],
        saw=reply,
        wanted=f"the title, the diff and the {focus} checklist alone",
        advice=advice,
    )


@check()
def frames_a_review(server: Server) -> None:
    """The prompt holds the title, the diff and the chosen checklist."""
    listed_prompt(server, "review_pr", "number", "focus")
    for focus in SIGN_BY_FOCUS:
        reply = server.prompt("review_pr", number="907", focus=focus)
        expect_review(reply, focus, "`get_pull` takes an integer. Add only `pulls.CHECKLISTS[focus]` to what it gives.")


@check(needs=frames_a_review)
def forgives_the_typist(server: Server) -> None:
    """The focus can be left out, and the number can start with `#`."""
    expect_review(server.prompt("review_pr", number="907"), "correctness", "Give `focus` a default.")
    reply = server.prompt("review_pr", number="#907", focus="security")
    expect_review(reply, "security", "Take `number` as text, and remove the `#` before you convert it.")


@check(needs=frames_a_review)
def explains_its_refusals(server: Server) -> None:
    """A bad number or focus gets an error that helps."""
    for number in ("9999", "latest", "907b"):
        expect_explained_refusal(server.prompt("review_pr", number=number, focus="security"), number)
    expect_explained_refusal(server.prompt("review_pr", number="907", focus="style"), *SIGN_BY_FOCUS)


@check(needs=frames_a_review)
def works_as_a_command(attempt: Attempt) -> None:
    """The slash command puts the diff in front of the model."""
    command = "/mcp__reviews__review_pr 907 security"
    trace = attempt.run(files=UNSEEN_PULLS, prompt=command)
    servers = ", ".join(f"{server.name}: {server.status}" for server in trace.servers) or "none"
    expect(
        trace.model_saw(DIFF),
        tried=command,
        saw=f"no diff was sent. Servers: {servers}",
        wanted="the diff in the first request",
        advice="The command is named after the entry in `.mcp.json`, so that has to be `reviews` and start your file.",
    )


ARGUMENTS = 'number: str, focus: str = "correctness"'

MISTAKES = [
    Mistake("swapped", edit(ARGUMENTS, "focus: str, number: str"), trips=frames_a_review, says="by position"),
    Mistake("never converted", edit("int(digits)", "digits"), trips=frames_a_review, says="integer"),
    Mistake("every checklist", edit("CHECKLISTS[focus]", "CHECKLISTS"), trips=frames_a_review),
    Mistake(
        "an int hint",
        edit("number: str", "number: int"),
        edit('number.removeprefix("#")', "str(number)"),
        trips=forgives_the_typist,
        says="as text",
    ),
    Mistake("converts blindly", edit(" if digits.isdecimal() else None", ""), trips=explains_its_refusals),
    Mistake("any focus", edit("focus not in pulls.CHECKLISTS", "False"), trips=explains_its_refusals),
    Mistake("another name", edit('"reviews"', '"shop"', ".mcp.json"), trips=works_as_a_command, says="named after"),
    Mistake(
        "picks out the digits",
        edit('number.removeprefix("#")', '"".join(filter(str.isdecimal, number))'),
        trips=explains_its_refusals,
        says="907b",
    ),
]
ALTERNATIVES = [
    Alternative(
        "the diff as an embedded resource",
        edit("import INVALID_PARAMS", "import INVALID_PARAMS, EmbeddedResource, TextResourceContents"),
        edit("import MCPServer", "import MCPServer\nfrom mcp.server.mcpserver import UserMessage"),
        edit(" -> str", " -> list"),
        edit(
            "\\n<diff>\\n{pull['diff']}</diff>\"",
            '", UserMessage(EmbeddedResource(resource=TextResourceContents(uri="pr://diff", text=pull["diff"])))',
        ),
    )
]
