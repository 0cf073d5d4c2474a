from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._errors import expect_error
from ._shop import UNSEEN_ORDERS


@fixture
def server(attempt: Attempt) -> Server:
    # Another order times out, with another text, so that an answer has to go by the exception.
    payments = attempt.files["payments.py"].replace("ORD-10005", "ORD-73115").replace("5 seconds", "8 seconds")
    return attempt.connect(files={**UNSEEN_ORDERS, "payments.py": payments})


def expect_failure(server: Server, order_id: str, cents: int, category: str, cause: str) -> None:
    reply = server.call("process_refund", order_id=order_id, amount_cents=cents)
    fields = expect_error(reply, category, retryable=category == "transient")
    expect(
        cause in fields["message"],
        saw=reply,
        wanted=f'a message that includes the exception\'s text ("{cause}")',
        advice="The agent needs the particulars to act or to explain. `str(error)` has them.",
    )


@check(points=0)
def refunds(server: Server) -> None:
    """A valid refund still succeeds."""
    reply = server.call("process_refund", order_id="ORD-73116", amount_cents=1234)
    expect(
        reply.ok and "1234" in reply.text, saw=reply, wanted="the refund", advice="Return what `payments.refund` does."
    )


@check(needs=refunds)
def timeout(server: Server) -> None:
    """A gateway timeout is worth another try."""
    expect_failure(
        server, "ORD-73115", 100, "transient", "The bank did not answer within 8 seconds. No money has moved"
    )


@check(needs=refunds)
def unknown_order(server: Server) -> None:
    """An unknown order calls for different input."""
    expect_failure(
        server, "ORD-40404", 100, "validation", "There is no order ORD-40404. Ask the customer to check the id"
    )


@check(needs=refunds)
def policy(server: Server) -> None:
    """A cancelled order calls for an explanation."""
    cause = "ORD-10006 was cancelled before it was charged, so there is nothing to refund"
    expect_failure(server, "ORD-10006", 100, "business", cause)


@check(needs=refunds)
def over_the_limit(server: Server) -> None:
    """A refund above the agent's limit calls for someone else."""
    expect_failure(server, "ORD-10002", 61234, "permission", "A refund of 61234 cents needs a supervisor")


RESULT = "return CallToolResult(is_error=True, content=[TextContent(type='text', text={})], structured_content=fields)"
AS_RESULT = [
    edit("import payments", "import payments\nfrom mcp.types import CallToolResult, TextContent"),
    edit("raise failure", "return failure"),
    edit(" from error", ""),
    edit(" -> dict:", ":"),
]
RAISED = "return ToolError(json.dumps(fields))"

MISTAKES = [
    Mistake(
        "error-as-success",
        *AS_RESULT,
        edit(RAISED, 'return {"isError": True, **fields}'),
        trips=timeout,
        says="counts as success",
    ),
    Mistake("error-fields-dropped", *AS_RESULT, edit(RAISED, RESULT.format("message")), trips=timeout, says="drops"),
    Mistake("a plain exception", edit("return ToolError(", "return RuntimeError("), trips=timeout, says="withheld"),
    Mistake("str for JSON", edit("json.dumps(fields)", "str(fields)"), trips=timeout, says="is not JSON"),
    Mistake("all retryable", edit('category == "transient"', "True"), trips=policy),
    Mistake("permission as business", edit('"permission"', '"business"'), trips=over_the_limit),
    Mistake("a generic message", edit("str(error)", '"Operation failed"'), trips=unknown_order, says="particulars"),
    Mistake(
        "a message typed in",
        edit('"transient", str(error)', '"transient", "The bank did not answer."'),
        trips=timeout,
        says="particulars",
    ),
]
ALTERNATIVES = [
    Alternative("builds the result itself", *AS_RESULT, edit(RAISED, RESULT.format("json.dumps(fields, indent=2)")))
]
