from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, task_text
from archlab.sandbox import Server

from ._errors import expect_error
from ._prose import is_own_prose

OTHER_CUSTOMERS = """
PARCELS = {"eve@example.com": [{"tracking": "PX-8840", "state": "sorted"}]}
UNREACHABLE = {"finn@example.com"}
"""


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files={"carrier.py": attempt.files["carrier.py"] + OTHER_CUSTOMERS})


@check(points=0)
def finds_parcels(server: Server) -> None:
    """A customer's parcels are still found."""
    reply = server.call("find_parcels", email="eve@example.com")
    expect(reply.ok and "PX-8840" in reply.text, saw=reply, wanted="her parcel", advice="Return the carrier's list.")


@check(needs=finds_parcels)
def empty_is_success(server: Server) -> None:
    """No parcels is a successful, empty result."""
    reply = server.call("find_parcels", email="gus@example.com")
    # The SDK may send an empty list as no content at all.
    is_empty = "[]" in reply.text or (not reply.text and reply.structured in (None, {"result": []}))
    expect(
        reply.ok and is_empty and "errorCategory" not in reply.text and "PX-" not in reply.text,
        saw=reply,
        wanted="a successful result, the empty list",
        advice="The search ran and its answer is correct. Return the empty list.",
    )


@check(needs=finds_parcels)
def outage_is_an_error(server: Server) -> None:
    """An outage is a transient error, with a new message."""
    reply = server.call("find_parcels", email="finn@example.com")
    fields = expect_error(reply, "transient", retryable=True)
    expect(
        is_own_prose(fields["message"], task_text()),
        saw=reply,
        wanted="a `message` of a few words about the outage",
        advice="A placeholder, or the starter's `No parcels.`, hides what happened. `str(error)` says it.",
    )


RAISE = "raise ToolError(json.dumps(fields)) from error"

MISTAKES = [
    Mistake("still swallows", edit(RAISE, "return []"), trips=outage_is_an_error),
    Mistake("lets it crash", edit(RAISE, "raise"), trips=outage_is_an_error, says="withheld"),
    Mistake("empty still fails", edit("parcels_for(email)", "parcels_for(email) or [][0]"), trips=empty_is_success),
    Mistake(
        "a note in the list",
        edit("parcels_for(email)", 'parcels_for(email) or [{"note": "No parcels."}]'),
        trips=empty_is_success,
    ),
    Mistake("the old message", edit("str(error)", '"No parcels."'), trips=outage_is_an_error, says="hides"),
    Mistake(
        "null for no parcels",
        edit("-> list[dict]", "-> list[dict] | None"),
        edit("parcels_for(email)", "parcels_for(email) or None"),
        trips=empty_is_success,
    ),
]
ALTERNATIVES = [
    Alternative(
        "wraps the list",
        edit("-> list[dict]", "-> dict"),
        edit("return carrier.parcels_for(email)", 'return {"parcels": carrier.parcels_for(email)}'),
    )
]
