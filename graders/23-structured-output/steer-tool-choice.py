from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command

from ._client_functions import call, field

CREDIT = {"credit_cents": 1250}
ANSWER = "Within 30 days."
ENRICHING = [
    {"call": "extract_metadata", "input": {"supplier": "Kiln & Co"}},
    {"call": "lookup_supplier", "input": {"supplier": "Kiln & Co"}},
    {"say": ANSWER},
]


@fixture
def read(attempt: Attempt) -> Command:
    script = [{"call": "record_credit_note", "input": CREDIT}]
    return call(attempt, "intake.read_document", "We owe you 12.50.", model=script, tried="read_document, on a credit")


@fixture
def enriched(attempt: Attempt) -> Command:
    tried = "enrich, when the model makes two calls and then answers"
    return call(attempt, "intake.enrich", "An invoice from Kiln & Co.", model=ENRICHING, tried=tried)


def choices(done: Command) -> list[str]:
    """Each request's `tool_choice`: the forced tool's name, or the type."""
    sent = [request.body.get("tool_choice") for request in done.requests]
    return [field(choice, "name") or field(choice, "type") or "auto" for choice in sent]


def expect_offered(done: Command, names: list[str]) -> None:
    offered = sorted({name for request in done.requests for name in request.tools})
    # A first request that forces a tool needs no other.
    free = done.requests[1:] or done.requests
    expect(
        offered == names and all(set(names) - {"extract_metadata"} <= set(request.tools) for request in free),
        tried=done.command,
        saw=[request.tools for request in done.requests],
        wanted=" and ".join(names),
        advice="Offer a step the tools of its own job. It cannot misuse a tool that it was never given.",
    )


@check()
def lets_the_model_pick(read: Command) -> None:
    """`read_document` requires a call, and leaves the choice of tool to the model."""
    expect(
        choices(read) == ["any"],
        saw=f"tool_choice: {choices(read)}",
        wanted="one request that requires a call without naming the tool",
        advice="`auto` permits prose, and a name decides the document's type before anyone has read it.",
    )
    expect(
        read.value == {"tool": "record_credit_note", "fields": CREDIT},
        saw=read,
        wanted="the tool that was called, and its fields",
        advice="Keep the starter's return value.",
    )


@check()
def forces_once(enriched: Command) -> None:
    """`enrich` forces `extract_metadata` first, and then lets the model finish."""
    expect(
        choices(enriched) == ["extract_metadata", "auto", "auto"],
        saw=f"tool_choice in each request: {choices(enriched)}",
        wanted="extract_metadata forced, then two requests that leave the model free",
        advice="Force the first request only. While a call is required, the model can never give its answer.",
    )
    expect(enriched.value == ANSWER, saw=enriched, wanted=ANSWER, advice="Return the text of the last reply.")


@check()
def scopes_the_tools(read: Command, enriched: Command) -> None:
    """Each step is offered its own two tools and no others."""
    expect_offered(read, ["record_credit_note", "record_invoice"])
    expect_offered(enriched, ["extract_metadata", "lookup_supplier"])


MISTAKES = [
    Mistake("permits prose", edit('"any"', '"auto"'), trips=lets_the_model_pick, says="permits prose"),
    Mistake("the course's model", edit("FORCING_MODEL", "MODEL"), trips=lets_the_model_pick, says="`FORCING_MODEL`"),
    Mistake(
        "the lookup comes a round late",
        edit("messages, tools, choice)", "messages, tools[:1] if len(messages) < 4 else tools, choice)"),
        trips=scopes_the_tools,
    ),
    Mistake("forces every turn", edit('        choice = {"type": "auto"}\n', ""), trips=forces_once),
    Mistake("any in the loop", edit('"auto"', '"any"'), trips=forces_once, says="never give its answer"),
    Mistake("never forces", edit('"tool", "name": "extract_metadata"', '"auto"'), trips=forces_once),
    Mistake(
        "can still pay",
        edit('TOOLS["lookup_supplier"]', 'TOOLS["lookup_supplier"], TOOLS["pay_supplier"]'),
        trips=scopes_the_tools,
    ),
]
ALTERNATIVES = [
    Alternative(
        "leaves tool_choice out",
        edit("import Anthropic", "import Anthropic, omit"),
        edit('{"type": "auto"}', "omit"),
    ),
    Alternative("exactly one call", edit('"any"', '"any", "disable_parallel_tool_use": True')),
]
