from archlab.grading import Alternative, Attempt, Mistake, Stopped, check, edit, expect, fixture
from archlab.sandbox import Server

from ._primitives import expect_not_found, listed_resource
from ._shop import UNSEEN_ORDERS

ADVICE_BY_CRASH = {
    "McpError": "Version 2 spells it `MCPError`. For a missing resource, `ResourceNotFoundError` is shorter.",
    "FastMCP": "The class is now `MCPServer`, from `mcp.server`. `Context` comes from `mcp.server.mcpserver`.",
    "argument 'port'": "A port belongs to `run()` with an HTTP transport. Over stdio, leave it out.",
}


@fixture
def server(attempt: Attempt) -> Server:
    try:
        return attempt.connect(files=UNSEEN_ORDERS)
    except Stopped as crash:
        last_line = crash.detail.strip().rpartition("\n")[2]
        for sign, advice in ADVICE_BY_CRASH.items():
            expect(sign not in last_line, tried="Start server.py", saw=crash.detail, wanted="a start", advice=advice)
        raise


@check()
def starts(server: Server) -> None:
    """The server starts and serves the returns policy."""
    listed_resource(server, "policy://returns")
    reply = server.read("policy://returns")
    expect("30 days" in reply.text, saw=reply, wanted="the policy", advice="This resource needs no change.")


@check(needs=starts)
def keeps_its_instructions(server: Server) -> None:
    """Clients receive the sentence about refunds as the server's instructions."""
    expect(
        "Read policy://returns before you promise a refund" in (server.info.get("instructions") or ""),
        tried="Connect, and read what the server says about itself",
        saw=server.info,
        wanted="the sentence, under `instructions`",
        advice="The second positional argument is now the title. Pass the sentence by keyword.",
    )


@check(needs=starts)
def serves_refunds(server: Server) -> None:
    """The template serves an order's refunds, and reports an unknown order as not found."""
    server.sandbox.python("import shop; shop.record_refund('ORD-73116', 1250, 'Scratched')")
    reply = server.read("refunds://ORD-73116")
    expect("Scratched" in reply.text, saw=reply, wanted="the order's refund", advice="Keep the URI and the query.")
    reply = server.read("refunds://ORD-73115")
    expect(
        reply.ok and "Scratched" not in reply.text,
        saw=reply,
        wanted="an empty list, since this order exists and has no refunds",
        advice="Keep the query, and keep the test of whether the order exists.",
    )
    expect_not_found(server.read("refunds://ORD-99999"))


@check(needs=starts)
def answers_a_call(server: Server) -> None:
    """`return_facts` gives the order and the policy."""
    reply = server.call("return_facts", order_id="ORD-73116")
    expect(
        reply.ok and "Walnut board" in reply.text and "30 days" in reply.text,
        saw=reply,
        wanted="the order and the policy",
        advice="`get_context` is gone. The SDK fills in a parameter whose type hint is `Context`.",
    )


@check(needs=answers_a_call)
def explains_a_refusal(server: Server) -> None:
    """The tool's error says which order was not found."""
    reply = server.call("return_facts", order_id="ORD-99999")
    expect(
        reply.is_error and "ORD-99999" in reply.text,
        saw=reply,
        wanted="a tool error that names ORD-99999",
        advice="Version 2 treats a plain exception as a crash and withholds its message. Raise `ToolError`.",
    )


IMPORT = "from mcp.server import MCPServer"
NOT_FOUND = 'ResourceNotFoundError(f"There is no order {order_id}.")'

MISTAKES = [
    Mistake("old-import", edit(IMPORT, "from mcp.server.fastmcp import FastMCP"), trips=starts, says="class is now"),
    Mistake("the old class, moved", edit(IMPORT, "from mcp.server import FastMCP"), trips=starts, says="class is now"),
    Mistake("the old error class", edit(IMPORT, f"{IMPORT}\nfrom mcp import McpError"), trips=starts, says="spells"),
    Mistake("a port", edit("instructions=", "port=8050, instructions="), trips=starts, says="leave it out"),
    Mistake("positional instructions", edit("instructions=", ""), trips=keeps_its_instructions, says="title"),
    Mistake(
        "the new error class with the old argument",
        edit(IMPORT, f"{IMPORT}\nfrom mcp import ErrorData, MCPError"),
        edit(NOT_FOUND, 'MCPError(ErrorData(code=-32602, message="No such order."))'),
        trips=serves_refunds,
    ),
    Mistake(
        "get_context",
        edit(", context: Context", ""),
        edit("context.read_resource", "server.get_context().read_resource"),
        trips=answers_a_call,
        says="is gone",
    ),
    Mistake("a plain exception", edit("raise ToolError", "raise ValueError"), trips=explains_a_refusal),
    Mistake(
        "no refunds taken for no order",
        edit("shop.get_order(order_id) is None", "not shop.refunded_cents(order_id)"),
        trips=serves_refunds,
        says="has no refunds",
    ),
]
ALTERNATIVES = [
    Alternative(
        "MCPError, and no context",
        edit(IMPORT, "from mcp.server.mcpserver import MCPServer\nfrom mcp import MCPError"),
        edit(NOT_FOUND, 'MCPError(-32602, "No such order.")'),
        edit(", context: Context", ""),
        edit("context.read_resource", "server.read_resource"),
    )
]
