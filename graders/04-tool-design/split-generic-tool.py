from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Reply, Server

from ._described import expect_description
from ._shop import offered

PAGE = "A gift card lapses after 36 months."
FILES = {
    "policies/gift-cards.md": f"# Gift cards\n\n{PAGE}\n",
    # The folder's name starts like the right one's, which a test of the path as text lets through.
    "policies-staff/rota.md": "Not a policy.\n",
}
NAMES = ["gift-cards", "returns", "shipping", "warranty"]


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=FILES)


def both_tools(server: Server, name: str) -> list[Reply]:
    return [server.call("load_policy", name=name), server.call("verify_quote", name=name, quote="policy")]


@check()
def loads_a_page(server: Server) -> None:
    """`load_policy` returns any page in the folder."""
    offered(server, "load_policy", "name")
    reply = server.call("load_policy", name="gift-cards")
    expect(
        reply.ok and PAGE in reply.text,
        saw=reply,
        wanted="the text of policies/gift-cards.md, which the check added",
        advice="Take the valid names from the folder, without `.md`.",
    )


@check()
def verifies_a_quote(server: Server) -> None:
    """`verify_quote` says whether the named page holds the quote, in any case."""
    offered(server, "verify_quote", "name", "quote")
    for quote, found in [("a GIFT card lapses", True), ("within 30 days", False), ("a card lapses", False)]:
        reply = server.call("verify_quote", name="gift-cards", quote=quote)
        expect(
            reply.ok and reply.data.get("found") is found,
            saw=reply,
            wanted=f'`{{"found": {str(found).lower()}}}`',
            advice="Return a dictionary. Look for the whole quote in the page, with both in lower case.",
        )


@check(needs=[loads_a_page, verifies_a_quote])
def stays_in_the_folder(server: Server) -> None:
    """Both tools refuse any other name, and list the valid ones."""
    for name in ("../policies-staff/rota", f"{server.sandbox.project}/policies-staff/rota", "price-match"):
        for reply in both_tools(server, name):
            expect(
                not reply.ok,
                saw=reply,
                wanted="an error, since this is not a page in the folder",
                advice="Look the name up among the folder's pages, in both tools, and raise if it is not there.",
            )
            expect(
                all(valid in reply.text for valid in NAMES),
                saw=reply,
                wanted="an error that lists the valid names",
                advice="With the names in a `ToolError`, the model can correct itself in one step.",
            )


@check(needs=[loads_a_page, verifies_a_quote])
def offers_only_the_two(server: Server) -> None:
    """The generic tool is gone, and the two new ones are described."""
    tools = server.tools()
    expect(
        len(tools) == 2,
        tried="tools/list",
        saw=", ".join(tool.name for tool in tools),
        wanted="`load_policy` and `verify_quote` alone",
        advice="While the generic tool is on offer, the limits of the others protect nothing.",
    )
    for tool in tools:
        expect_description(tool.description, tool)


MISTAKES = [
    Mistake("fixed names", edit('glob("*.md")', 'glob("[rsw]*.md")'), trips=loads_a_page),
    Mistake("minds the case", edit("quote.lower()", "quote"), trips=verifies_a_quote),
    Mistake(
        "only checks that the file exists",
        edit("name not in pages", 'not (POLICIES / f"{name}.md").exists()'),
        edit("pages[name]", '(POLICIES / f"{name}.md")'),
        trips=stays_in_the_folder,
        says="not a page in the folder",
    ),
    Mistake("a bare refusal", edit("raise ToolError", "raise ValueError"), trips=stays_in_the_folder, says="one step"),
    Mistake("a third tool", edit("def policy_text", "@server.tool()\ndef policy_text"), trips=offers_only_the_two),
    Mistake(
        "compares the paths as text",
        edit("    if name not in pages", '    path = (POLICIES / f"{name}.md").resolve()\n    if name not in pages'),
        edit("name not in pages", "not (path.exists() and str(path).startswith(str(POLICIES.resolve())))"),
        edit("pages[name]", "path"),
        trips=stays_in_the_folder,
        says="not a page in the folder",
    ),
    Mistake(
        "word by word",
        edit(
            "quote.lower() in policy_text(name).lower()",
            "all(w in policy_text(name).lower() for w in quote.lower().split())",
        ),
        trips=verifies_a_quote,
        says="whole quote",
    ),
    Mistake(
        "a placeholder", edit('"""Say whether', '"""TODO"""\n    """'), trips=offers_only_the_two, says="placeholder"
    ),
]
ALTERNATIVES = [
    Alternative(
        "an enum built from the folder",
        edit("def policy_text", 'Name = Literal[tuple(p.stem for p in POLICIES.glob("*.md"))]\ndef policy_text'),
        edit("import Path", "import Path\nfrom typing import Literal"),
        edit("name: str", "name: Name"),
    )
]
