from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, shared
from archlab.sandbox import Server

from ._primitives import expect_not_found, listed_resource, parsed

FILES = shared("policies") | {
    "policies/gift-cards.md": "# Gift cards\n\nA card lapses after 36 months.\n",
    "policies/damaged.md": "# Damaged goods\n\nWe replace what arrives broken.\n\n## Proof\n\nAsk for a photograph.\n",
}
PAGES = {f"policy://pages/{path.removeprefix('policies/').removesuffix('.md')}": text for path, text in FILES.items()}
# The opening words alone, so that a preview of a page counts too.
OPENINGS = [text.splitlines()[2][:20] for text in PAGES.values()]


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=FILES)


@check()
def serves_each_page(server: Server) -> None:
    """Each file can be read at its address."""
    for uri, text in PAGES.items():
        reply = server.read(uri)
        expect(
            reply.ok and reply.text.strip() == text.strip(),
            saw=reply,
            wanted="the file's whole text",
            advice="Serve whatever is in the folder, at `policy://pages/` and the file's name without `.md`.",
        )


@check(needs=serves_each_page)
def reports_a_missing_page(server: Server) -> None:
    """An unknown page is reported as not found."""
    for name in ("price-match", "return", "returns.md"):
        expect_not_found(server.read(f"policy://pages/{name}"))


@check(needs=serves_each_page)
def lists_the_pages(server: Server) -> None:
    """The index has each page's address and title, and none of its text."""
    listed_resource(server, "policy://index")
    reply = server.read("policy://index")
    entries = parsed(reply)
    expect(
        isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries),
        saw=reply,
        wanted="a JSON list of objects",
        advice="Return a list of dictionaries, and the SDK turns it into JSON.",
    )
    found = sorted((str(entry.get("uri")), str(entry.get("title")).strip()) for entry in entries)
    wanted = sorted((uri, text.splitlines()[0].removeprefix("# ")) for uri, text in PAGES.items())
    expect(
        found == wanted,
        saw=reply,
        wanted="; ".join(f"`{uri}` with the title {title}" for uri, title in wanted),
        advice="Build the list from the folder. Each `uri` has to be readable as it stands, and a `title` has no `# `.",
    )
    expect(
        not any(opening in reply.text for opening in OPENINGS),
        saw=reply,
        wanted="titles and addresses only",
        advice="An index that holds the pages costs as much as reading them all.",
    )


@check(needs=lists_the_pages)
def announces_the_index(attempt: Attempt) -> None:
    """Claude Code's first request names the index, and holds no page."""
    trace = attempt.run(files=FILES, prompt="Can I send a kettle back?")
    expect(
        trace.model_saw("policy://index"),
        tried="Start Claude Code, and read its first request",
        saw="no mention of policy://index",
        wanted="the index's address",
        advice="No resource is announced, and neither is its description. The server's `instructions` are.",
    )
    expect(
        not any(trace.model_saw(opening) for opening in OPENINGS),
        tried="Start Claude Code, and read its first request",
        saw="the text of a policy page",
        wanted="the address alone",
        advice="Instructions are paid for in every request. Point to the pages from there, and leave them out.",
    )


RAISE = "raise ResourceNotFoundError("
TITLE = '.removeprefix("# ")'

MISTAKES = [
    Mistake("names keep .md", edit("path.stem", "path.name"), trips=serves_each_page),
    Mistake("returns the error", edit(RAISE, "return ("), trips=reports_a_missing_page),
    Mistake("bare names", edit('f"policy://pages/{name}"', "name"), trips=lists_the_pages, says="as it stands"),
    Mistake("pages in the index", edit(TITLE, f'{TITLE}, "text": text'), trips=lists_the_pages, says="costs as much"),
    Mistake("a description", edit("instructions=", "description="), trips=announces_the_index, says="`instructions`"),
    Mistake(
        "a page in the instructions",
        edit('first."', 'first." + Path("policies/returns.md").read_text()'),
        trips=announces_the_index,
        says="leave them out",
    ),
    Mistake(
        "previews in the index", edit(TITLE, f'{TITLE}, "preview": text.splitlines()[2][:25]'), trips=lists_the_pages
    ),
    Mistake("strips letters", edit("path.stem", 'path.name.rstrip(".md")'), trips=serves_each_page, says="damaged"),
]
ALTERNATIVES = [
    Alternative(
        "a fixed resource for each file",
        edit('@server.resource("policy://pages/{name}", mime_type="text/markdown")\n', ""),
        edit(
            "server.run()",
            "def publish(name):\n"
            '    server.resource(f"policy://pages/{name}", name=name)(lambda: page(name))\n'
            "for name in pages():\n"
            "    publish(name)\n"
            "server.run()",
        ),
    )
]
