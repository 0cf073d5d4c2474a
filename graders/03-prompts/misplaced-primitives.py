import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._primitives import listed_prompt, prompt_text
from ._shop import UNSEEN_ORDERS


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=UNSEEN_ORDERS)


def status_of_the_order(server: Server) -> str:
    return server.sandbox.python("import shop; shop.get_order('ORD-10004')['status']").value


def expect_only_as(server: Server, name: str, kind: str, advice: str) -> None:
    names = {
        "tool": [tool.name for tool in server.tools()],
        "resource": [resource["name"] for resource in server.resources() + server.templates()],
        "prompt": [prompt["name"] for prompt in server.prompts()],
    }
    kinds = [each for each, listed in names.items() if name in listed]
    expect(
        kinds == [kind],
        tried=f"List everything, and look for {name}",
        saw=" and ".join(f"a {each}" for each in kinds),
        wanted=f"`{name}` published once, as the kind that answers its complaint",
        advice=advice,
    )


@check()
def cancelling_can_be_refused(server: Server) -> None:
    """Cancelling still works, and no read can cause it."""
    expect_only_as(server, "cancel_order", "tool", "Which kind does a host ask about before it runs?")
    for template in server.templates():
        preview = server.read(re.sub(r"\{.*?\}", "ORD-10004", template["uriTemplate"]))
        expect(
            status_of_the_order(server) == "placed",
            saw=preview,
            wanted="a read that cancels nothing",
            advice="Remove the `resource` decorator from `cancel_order`, whatever its name or address.",
        )
    reply = server.call("cancel_order", order_id="ORD-10004")
    advice = "Leave the function's body as it was."
    expect(status_of_the_order(server) == "cancelled", saw=reply, wanted="the order cancelled", advice=advice)


@check()
def the_model_can_check(server: Server) -> None:
    """The agent can check a status by itself."""
    expect_only_as(
        server, "order_status", "tool", "The need arises in the model's reasoning. Which kind does it start?"
    )
    reply = server.call("order_status", order_id="ORD-73115")
    expect("shipped" in reply.text, saw=reply, wanted="`shipped`", advice="Leave the function's body as it was.")


@check()
def the_user_can_start_a_note(server: Server) -> None:
    """A person can start a handover note."""
    expect_only_as(server, "handover_note", "prompt", "Which kind becomes a slash command?")
    listed_prompt(server, "handover_note", "order_id")
    reply = server.prompt("handover_note", order_id="ORD-73115")
    expect("ORD-73115" in prompt_text(reply), saw=reply, wanted="the request", advice="Leave the body as it was.")


@check()
def the_policy_can_be_attached(server: Server) -> None:
    """The returns policy can be attached."""
    if "returns_policy" in [tool.name for tool in server.tools()] + [prompt["name"] for prompt in server.prompts()]:
        expect_only_as(server, "returns_policy", "resource", "An `@` mention takes an address. Which kind has one?")
    reply = server.read("policy://returns")
    expect("30 days" in reply.text, saw=reply, wanted="the policy", advice="Publish it at `policy://returns`.")


CANCEL = "@server.tool()\ndef cancel_order"
STATUS = "@server.tool()\ndef order_status"
POLICY = '@server.resource("policy://returns")'

MISTAKES = [
    Mistake(
        "the old address left open",
        edit(CANCEL, f'@server.resource("cancel://{{order_id}}")\n{CANCEL}'),
        trips=cancelling_can_be_refused,
        says="a tool and a resource",
    ),
    Mistake("cancels by prompt", edit(CANCEL, CANCEL.replace("tool", "prompt")), trips=cancelling_can_be_refused),
    Mistake(
        "every read is a resource",
        edit(STATUS, STATUS.replace("tool()", 'resource("status://{order_id}")')),
        trips=the_model_can_check,
    ),
    Mistake("the note stays a tool", edit("server.prompt", "server.tool"), trips=the_user_can_start_a_note),
    Mistake("the policy as a prompt", edit(POLICY, "@server.prompt()"), trips=the_policy_can_be_attached),
    Mistake(
        "a resource under another name and address",
        edit(CANCEL, f'@server.resource("orders://{{order_id}}/cancel", name="preview")\n{CANCEL}'),
        trips=cancelling_can_be_refused,
        says="Remove",
    ),
]
ALTERNATIVES = [
    Alternative("a named resource", edit(POLICY, '@server.resource(uri="policy://returns", name="Returns")')),
]
