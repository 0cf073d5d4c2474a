"""What the graders of resources and prompts share."""

import json
from typing import Any

from archlab.grading import expect
from archlab.sandbox import Reply, Server, strings_in

NOT_FOUND = -32602


def listed_resource(server: Server, uri: str) -> dict[str, Any]:
    resources = {resource["uri"]: resource for resource in server.resources()}
    expect(
        uri in resources,
        tried="resources/list",
        saw=", ".join(resources) or "no resources",
        wanted=f"a resource at `{uri}`",
        advice=f'Put `@server.resource("{uri}")` above a function with no parameters, before `server.run()`.',
    )
    return resources[uri]


def listed_prompt(server: Server, name: str, *arguments: str) -> dict[str, Any]:
    """The prompt, which has to take exactly these arguments, in this order."""
    prompts = {prompt["name"]: prompt for prompt in server.prompts()}
    expect(
        name in prompts,
        tried="prompts/list",
        saw=", ".join(prompts) or "no prompts",
        wanted=f"a prompt called `{name}`",
        advice=f"Name the function `{name}`, and put `@server.prompt()` on the line above it.",
    )
    expect(
        tuple(argument["name"] for argument in prompts[name].get("arguments", [])) == arguments,
        tried="prompts/list",
        saw=prompts[name],
        wanted=f"the arguments ({', '.join(arguments)})",
        advice="A slash command fills arguments by position, so their order matters as well as their names.",
    )
    return prompts[name]


def parsed(reply: Reply) -> Any:
    """The reply's whole text as JSON, or None."""
    try:
        return json.loads(reply.text) if reply.ok else None
    except (ValueError, RecursionError):
        return None


def prompt_text(reply: Reply) -> str:
    """What a prompt's messages say, with any embedded resources."""
    return "\n".join(strings_in(reply.result.get("messages", [])))


def expect_not_found(reply: Reply) -> None:
    advice = "Only `ResourceNotFoundError` tells a client that nothing is there. Other exceptions mean a failure."
    if reply.ok:
        advice = "Whatever the function returns becomes the content, even `None`. Raise `ResourceNotFoundError`."
    expect(
        (reply.protocol_error or {}).get("code") == NOT_FOUND,
        saw=reply,
        wanted=f"a protocol error with the code {NOT_FOUND}",
        advice=advice,
    )


def expect_explained_refusal(reply: Reply, *mentions: str) -> None:
    advice = "Raise `MCPError` with these details in its message. The message of any other exception is withheld."
    if reply.ok:
        advice = "Returned text is sent to the model as the user's request. Raise `MCPError` to stop first."
    expect(
        not reply.ok and all(mention in reply.text for mention in mentions),
        saw=reply,
        wanted=f"an error whose message names {', '.join(mentions)}",
        advice=advice,
    )
