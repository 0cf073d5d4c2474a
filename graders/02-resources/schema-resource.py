from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._described import expect_description
from ._primitives import listed_resource

URI = "schema://orders"


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect()


@check()
def serves_the_layout(server: Server) -> None:
    """Reading `schema://orders` gives the `CREATE TABLE` statement."""
    listed_resource(server, URI)
    reply = server.read(URI)
    expect(
        reply.ok and reply.text.lstrip().startswith("CREATE TABLE") and "total_cents" in reply.text,
        saw=reply,
        wanted="the statement itself, starting with `CREATE TABLE`",
        advice="`shop.query` returns a list of dictionaries. Return the text inside its one row.",
    )


@check(needs=serves_the_layout)
def follows_the_database(server: Server) -> None:
    """A column added while the server runs shows in the next read."""
    server.sandbox.python("import shop; shop.query('ALTER TABLE orders ADD COLUMN gift_note TEXT')")
    reply = server.read(URI)
    expect(
        "gift_note" in reply.text,
        tried=f"Add the column gift_note, then read {URI} again",
        saw=reply,
        wanted="a statement that includes `gift_note`",
        advice="Run the query inside the function, so that it runs at each read.",
    )


@check(needs=serves_the_layout)
def is_labelled(server: Server) -> None:
    """The listing gives a description and the MIME type."""
    resource = listed_resource(server, URI)
    expect_description(resource.get("description", ""), resource, tried="resources/list")
    expect(
        resource.get("mimeType") == "application/sql",
        tried="resources/list",
        saw=resource,
        wanted="the MIME type `application/sql`",
        advice="Pass `mime_type` to the decorator.",
    )


DECORATOR = '@server.resource("schema://orders", mime_type="application/sql")'
STATEMENT = 'shop.query(LAYOUT)[0]["sql"]'
DOCSTRING = '    """The columns of the orders table. Read this before writing a query."""\n'

MISTAKES = [
    Mistake("a tool", edit(DECORATOR, "@server.tool()"), trips=serves_the_layout, says="@server.resource"),
    Mistake("returns the rows", edit('[0]["sql"]', ""), trips=serves_the_layout, says="one row"),
    Mistake(
        "read once at the start",
        edit(STATEMENT, "SQL"),
        edit(DECORATOR, f"SQL = {STATEMENT}\n{DECORATOR}"),
        trips=follows_the_database,
    ),
    Mistake("no description", edit(DOCSTRING, ""), trips=is_labelled, says="docstring"),
    Mistake("no MIME type", edit(', mime_type="application/sql"', ""), trips=is_labelled, says="mime_type"),
    Mistake("a placeholder", edit(DOCSTRING, '    """TODO"""\n'), trips=is_labelled, says="placeholder"),
]
ALTERNATIVES = [
    Alternative(
        "async, and described in the decorator",
        edit(DOCSTRING, ""),
        edit("mime_type=", 'description="Columns of orders", mime_type='),
        edit("def orders_schema", "async def layout"),
    )
]
