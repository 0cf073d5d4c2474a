"""What the shop's graders share."""

from archlab.grading import expect, shared
from archlab.sandbox import Server, Tool

# Orders that no lesson shows, so that an answer has to read the database.
UNSEEN_ORDERS = {
    "shop.sql": shared("shop")["shop.sql"]
    + """
INSERT OR IGNORE INTO orders VALUES
    ('ORD-73115', 'eve@example.com', 'Copper kettle', 'shipped', 8700, '2026-09-26'),
    ('ORD-73116', 'eve@example.com', 'Walnut board', 'delivered', 6000, '2026-09-27');
"""
}


def offered(server: Server, name: str, *parameters: str) -> Tool:
    """The tool, which has to exist and to take these parameters."""
    tools = {tool.name: tool for tool in server.tools()}
    expect(
        name in tools,
        tried="tools/list",
        saw=", ".join(tools) or "no tools",
        wanted=f"a tool called `{name}`",
        advice=f"Name the function `{name}`, and put `@server.tool()` on the line above it, before `server.run()`.",
    )
    expect(
        set(parameters) <= set(tools[name].parameters),
        saw=tools[name],
        wanted=f"the parameters {', '.join(f'`{parameter}`' for parameter in parameters)}",
        advice="Callers pass arguments by name, so the names have to match the task.",
    )
    return tools[name]
