from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._shop import UNSEEN_ORDERS, offered

ITEM_BY_STATUS = {"placed": "Bread knife", "shipped": "Copper kettle", "delivered": "Walnut", "cancelled": "Pepper"}


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=UNSEEN_ORDERS)


@check(points=0)
def good_calls_work(server: Server) -> None:
    """Valid calls still work, with or without a limit."""
    offered(server, "list_orders", "status", "limit")
    for (status, item), limit in zip(ITEM_BY_STATUS.items(), [{}, {"limit": 1}, {"limit": 20}, {}], strict=True):
        reply = server.call("list_orders", status=status, **limit)
        expect(
            reply.ok and item in reply.text,
            saw=reply,
            wanted=f"the {status} orders",
            advice="All four statuses are valid, so are limits of 1 and 20, and `limit` keeps its `= 5`.",
        )


@check(needs=good_calls_work)
def lists_the_statuses(server: Server) -> None:
    """The schema lists the four statuses, and any other is refused."""
    reply = server.call("list_orders", status="Shipped")
    expect(not reply.ok, saw=reply, wanted="an error", advice="`str` allows any text. Which hint allows a fixed set?")
    reply = server.call("list_orders", status=None)
    expect(not reply.ok, saw=reply, wanted="an error", advice="`None` is not a status, and it finds no orders either.")
    tool = offered(server, "list_orders")
    expect(
        set(map(str, tool.parameters["status"].get("enum", []))) == set(ITEM_BY_STATUS),
        saw=tool,
        wanted="an `enum` of exactly the four statuses",
        advice="The model reads the schema before it calls. Put the values in the type hint, where it can see them.",
    )


@check(needs=good_calls_work)
def bounds_the_limit(server: Server) -> None:
    """The schema bounds `limit`, and a value outside 1 to 20 is refused."""
    for limit in (-1, 0, 21):
        reply = server.call("list_orders", status="placed", limit=limit)
        expect(not reply.ok, saw=reply, wanted="an error", advice="Give `limit` both a least and a greatest value.")
    tool = offered(server, "list_orders")
    schema = tool.parameters["limit"]
    expect(
        schema.get("type") == "integer",
        saw=tool,
        wanted='`"type": "integer"` for `limit`',
        advice="A limit is a whole number, so its hint stays `int`.",
    )
    has_least = schema.get("minimum") == 1 or schema.get("exclusiveMinimum") == 0
    has_greatest = schema.get("maximum") == 20 or schema.get("exclusiveMaximum") == 21
    lists_all = "enum" in schema and all(limit in schema["enum"] for limit in range(1, 21))
    expect(
        ((has_least and has_greatest) or lists_all) and schema.get("default") == 5,
        saw=tool,
        wanted="a `minimum` of 1, a `maximum` of 20 and a `default` of 5 for `limit`",
        advice="Bounds reach the schema through `Field`, and a check in the function's body does not.",
    )


STATUSES = 'Literal["placed", "shipped", "delivered", "cancelled"]'
QUERY = "    return shop.query"

MISTAKES = [
    Mistake("a status left out", edit(', "cancelled"', ""), trips=good_calls_work),
    Mistake("limit made required", edit("] = 5", "]"), trips=good_calls_work),
    Mistake("no lower bound", edit("ge=1, ", ""), trips=bounds_the_limit),
    Mistake(
        "checked in the body",
        edit(STATUSES, "str"),
        edit(QUERY, f"    assert status.islower()\n{QUERY}"),
        trips=lists_the_statuses,
        says="type hint",
    ),
    Mistake("a fractional limit", edit("Annotated[int", "Annotated[float"), trips=bounds_the_limit, says="`int`"),
    Mistake("a null status", edit(STATUSES, f"{STATUSES} | None"), trips=lists_the_statuses, says="`None`"),
    Mistake(
        "a schema that allows what the body refuses",
        edit("ge=1", "ge=0"),
        edit(QUERY, f"    assert limit\n{QUERY}"),
        trips=bounds_the_limit,
        says="`minimum` of 1",
    ),
]
ALTERNATIVES = [
    Alternative(
        "an enum class, and Field as the default",
        edit(STATUSES, "Status"),
        edit(
            "server = ", 'import enum\nStatus = enum.StrEnum("Status", "cancelled placed shipped delivered")\nserver = '
        ),
        edit("Annotated[int, Field(ge=1, le=20)] = 5", "int = Field(5, gt=0, lt=21)"),
    )
]
