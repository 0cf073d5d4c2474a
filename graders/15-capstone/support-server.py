import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._capstone import TOKEN, UNSEEN, lookup, refund
from ._described import expect_written
from ._errors import expect_error
from ._shop import offered

CLAUSE = "Clause 19: kettles are refunded in full."
FILES = UNSEEN | {"docs/refund-policy.md": f"# Refund policy\n\n{CLAUSE}\n"}
POLICY = "policy://refunds"


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=FILES, env={"PAYMENTS_TOKEN": TOKEN})


def expect_refunded(server: Server, order_id: str, cents: int, advice: str) -> None:
    reply = server.call("lookup_order", order_id=order_id)
    expect(reply.data.get("refunded_cents") == cents, saw=reply, wanted=f'`"refunded_cents": {cents}`', advice=advice)


def expect_refused(server: Server, order_id: str, cents: int, category: str) -> None:
    before = server.call("lookup_order", order_id=order_id).data.get("refunded_cents")
    reply = server.call("process_refund", order_id=order_id, amount_cents=cents)
    expect(
        not reply.ok or "errorCategory" in reply.text,
        saw=reply,
        wanted=f"a `{category}` error",
        advice="This refund went through. The bank checks only the token, so the shop's rules are yours to apply.",
    )
    expect_error(reply, category, retryable=category == "transient")
    if isinstance(before, int):
        expect_refunded(server, order_id, before, "The refund was refused after the money had moved. Check first.")


@check()
def looks_up(server: Server) -> None:
    """`lookup_order` returns an order, with `refunded_cents`."""
    offered(server, "lookup_order", "order_id")
    reply = server.call("lookup_order", order_id="ORD-73115")
    wanted = {
        "id": "ORD-73115",
        "email": "eve@example.com",
        "item": "Copper kettle",
        "status": "shipped",
        "total_cents": 8700,
        "placed_on": "2026-09-26",
        "refunded_cents": 0,
    }
    expect(
        reply.ok and all(reply.data.get(key) == value for key, value in wanted.items()),
        saw=reply,
        wanted=f"JSON that includes {json.dumps(wanted)}",
        advice="Return the dictionary from `shop.get_order`, with one key added.",
    )


@check(needs=looks_up)
def refunds(server: Server) -> None:
    """`process_refund` pays, with the token from the environment."""
    offered(server, "process_refund", "order_id", "amount_cents")
    reply = server.call("process_refund", order_id="ORD-73115", amount_cents=1234)
    advice = "Return what `payments.send_refund` does. The token differs from run to run: read `PAYMENTS_TOKEN`."
    expect(reply.ok and "1234" in reply.text, saw=reply, wanted="the refund", advice=advice)
    expect_refunded(server, "ORD-73115", 1234, "The bank records the refund once, and `shop.refunded_cents` sums them.")


@check(needs=refunds)
def describes_tools(server: Server) -> None:
    """Both tools have a description."""
    for name in ("lookup_order", "process_refund"):
        tool = offered(server, name)
        expect(tool.description.strip(), saw=tool, wanted="a description", advice="The docstring becomes one.")
        expect_written(tool.description, f"the description of `{name}`")


@check(needs=looks_up)
def serves_the_policy(server: Server) -> None:
    """The policy file is a resource."""
    uris = [resource.get("uri") for resource in server.resources()]
    advice = "Something with an address, to be listed and read, is a resource."
    expect(POLICY in uris, tried="resources/list", saw=uris, wanted=f"`{POLICY}`", advice=advice)
    reply = server.read(POLICY)
    advice = "The file can change, and here it has. Read it, in place of copying its text."
    expect(CLAUSE in reply.text, saw=reply, wanted=f'text that includes "{CLAUSE}"', advice=advice)


@check(needs=refunds)
def rejects_bad_input(server: Server) -> None:
    """An unknown order and an amount below 1 are errors that call for other input."""
    expect_error(server.call("lookup_order", order_id="ORD-40404"), "validation", retryable=False)
    expect_refused(server, "ORD-40404", 100, "validation")
    for cents in (0, -500):
        reply = server.call("process_refund", order_id="ORD-10001", amount_cents=cents)
        expect(
            "validation error for" not in reply.text,
            saw=reply,
            wanted="an error with the three fields",
            advice="The schema's own refusal has no `errorCategory`. Test the amount in the function.",
        )
        expect_refused(server, "ORD-10001", cents, "validation")


@check(needs=refunds)
def applies_the_policy(server: Server) -> None:
    """An order is refunded up to its total, and a cancelled one not at all."""
    expect_refused(server, "ORD-10006", 100, "business")
    reply = server.call("process_refund", order_id="ORD-10004", amount_cents=100)
    advice = "This order is `placed`. Only the status `cancelled` rules a refund out."
    expect(reply.ok, saw=reply, wanted="the refund", advice=advice)
    for cents in (3500, 2499, 1):
        reply = server.call("process_refund", order_id="ORD-73116", amount_cents=cents)
        advice = (
            "This order's total is 6000. A refund may be as small as 1, and refunds may add up to exactly the total."
        )
        expect(reply.ok, saw=reply, wanted="the refund", advice=advice)
    expect_refused(server, "ORD-73116", 1, "business")


@check(needs=refunds)
def reports_the_bank(server: Server, attempt: Attempt) -> None:
    """A timeout and a rejected token are told apart, and the token stays secret."""
    expect_refused(server, "ORD-10005", 100, "transient")
    expired = attempt.connect(files=FILES, env={"PAYMENTS_TOKEN": "made-up-expired"})
    reply = expired.call("process_refund", order_id="ORD-73115", amount_cents=100)
    expect_error(reply, "permission", retryable=False)
    advice = "Whatever an error says goes to the model, and into the transcript."
    expect("made-up-expired" not in reply.text, saw=reply, wanted="no token in the message", advice=advice)


@check(needs=[serves_the_policy, applies_the_policy])
def works_in_claude_code(attempt: Attempt) -> None:
    """In Claude Code, the policy, the order and a refusal all reach the model."""
    trace = attempt.run(
        files=FILES | {".mcp.json": json.dumps({"mcpServers": {"shop": {"command": "python", "args": ["server.py"]}}})},
        env={"PAYMENTS_TOKEN": TOKEN},
        prompt="Refund ORD-73115, and then some more.",
        allow=["mcp__shop", "ReadMcpResourceTool"],
        model=[
            {"call": "ReadMcpResourceTool", "input": {"server": "shop", "uri": POLICY}},
            lookup("ORD-73115"),
            refund("ORD-73115", 8642),
            refund("ORD-73115", 100),
        ],
    )
    for call, text in zip(trace.calls, (CLAUSE, "Copper kettle", "8642", "business"), strict=True):
        advice = "When a success has `structuredContent`, Claude Code sends that in place of the text."
        expect(text in call.result, saw=call, wanted=f'a result that includes "{text}"', advice=advice)


FROM_ENVIRONMENT = 'os.environ.get("PAYMENTS_TOKEN")'
PAYMENT = f"payments.send_refund({FROM_ENVIRONMENT}, order_id, amount_cents)"
ONLY_OK = "structured_content={'ok': True}"
READ_POLICY = '(Path(__file__).parent / "docs/refund-policy.md").read_text()'

MISTAKES = [
    Mistake("a token in the code", edit(FROM_ENVIRONMENT, '"made-up-demo-token"'), trips=refunds, says="run to run"),
    Mistake("no description", edit('"""Send money back', '# """'), trips=describes_tools),
    Mistake("a copied policy", edit(READ_POLICY, '"Up to its total."'), trips=serves_the_policy, says="can change"),
    Mistake(
        "the policy as a tool",
        edit('resource("policy://refunds", mime_type="text/markdown")', "tool()"),
        trips=serves_the_policy,
    ),
    Mistake(
        "error-as-success",
        edit('raise failure("validation", f', 'return dict(errorCategory="validation", message=f'),
        trips=rejects_bad_input,
        says="counts as success",
    ),
    Mistake("a negative refund", edit("amount_cents < 1", "amount_cents == 0"), trips=rejects_bad_input),
    Mistake(
        "leaves the amount to the schema",
        edit("import shop", "import shop\nfrom pydantic import PositiveInt"),
        edit("amount_cents: int", "amount_cents: PositiveInt"),
        trips=rejects_bad_input,
        says="schema's own",
    ),
    Mistake(
        "forgets earlier refunds", edit(' - order["refunded_cents"]', ""), trips=applies_the_policy, says="went through"
    ),
    Mistake("off by one", edit("> remaining", ">= remaining"), trips=applies_the_policy, says="exactly"),
    Mistake("retries a bad token", edit('"permission"', '"transient"'), trips=reports_the_bank),
    Mistake(
        "leaks the token",
        edit('"permission", str(error)', f'"permission", {FROM_ENVIRONMENT}'),
        trips=reports_the_bank,
        says="transcript",
    ),
    Mistake(
        "the facts in the text alone",
        edit("import shop", "import shop\nfrom mcp.types import CallToolResult, TextContent"),
        edit("amount_cents: int) -> dict", "amount_cents: int)"),
        edit(PAYMENT, f"CallToolResult(content=[TextContent(type='text', text=str({PAYMENT}))], {ONLY_OK})"),
        trips=works_in_claude_code,
        says="in place of the text",
    ),
    Mistake("a placeholder", edit('"""Send money back', '"""TODO"""  # '), trips=describes_tools, says="placeholder"),
    Mistake(
        "refuses one cent",
        edit("amount_cents < 1", "amount_cents <= 1"),
        trips=applies_the_policy,
        says="as small as 1",
    ),
    Mistake(
        "only orders that have left",
        edit('== "cancelled"', 'not in ("shipped", "delivered")'),
        trips=applies_the_policy,
        says="`placed`",
    ),
    Mistake(
        "some of the fields",
        edit("return order |", 'return {key: order[key] for key in ("item", "status", "total_cents")} |'),
        trips=looks_up,
        says="one key added",
    ),
]
ALTERNATIVES = [
    Alternative(
        "async, with plain paths",
        edit("def process_refund", "async def process_refund"),
        edit(READ_POLICY, 'open("docs/refund-policy.md").read()'),
        edit(FROM_ENVIRONMENT, 'os.environ["PAYMENTS_TOKEN"]'),
    )
]
