import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server, Trace

from ._described import expect_description
from ._prose import is_own_prose
from ._shop import offered

WORDS_BY_TOOL = {
    "track_shipment": ["parcel", "package", "delivery"],
    "process_refund": ["reimburse", "money"],
    "purchase_history": ["email", "bought"],
}
SEARCHES = [(word, tool) for tool, words in WORDS_BY_TOOL.items() for word in words]


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect()


@fixture
def trace(attempt: Attempt) -> Trace:
    searches = [{"call": "ToolSearch", "input": {"query": word}} for word, _ in SEARCHES]
    return attempt.run(prompt="Find the shop's tools.", model=[{"calls": searches}])


def found_by(trace: Trace, word: str) -> list[str]:
    return re.findall(r"mcp__shop__(\w+)", trace.call(word).result)


@check(points=0)
def keeps_the_tools(server: Server) -> None:
    """The server still offers the three tools."""
    offered(server, "track_shipment", "order_id")
    offered(server, "process_refund", "order_id")
    offered(server, "purchase_history")


@check(points=0, needs=keeps_the_tools)
def describes_the_tools(server: Server) -> None:
    """Each description has words of your own, besides the search words and the example."""
    for name, words in WORDS_BY_TOOL.items():
        tool = offered(server, name)
        rest = re.sub("|".join([*words, r"ORD-\d+"]), "", tool.description, flags=re.IGNORECASE)
        expect_description(tool.description, tool)
        advice = "The search words get the tool found. Then a model needs sentences that say what it does."
        expect(is_own_prose(rest), saw=tool, wanted="more than the search words and the example", advice=advice)


@check(needs=describes_the_tools)
def each_word_finds_its_tool(trace: Trace) -> None:
    """Each search finds its tool."""
    for word, tool in SEARCHES:
        expect(
            tool in found_by(trace, word),
            saw=trace.call(word),
            wanted=f"`{tool}` among the results",
            advice=f"Use `{word}`, as a whole word, in the docstring. A docstring has to come first in its function.",
        )


@check(needs=each_word_finds_its_tool)
def no_word_finds_another(trace: Trace) -> None:
    """No search finds one of the other two."""
    for word, tool in SEARCHES:
        expect(
            found_by(trace, word) == [tool],
            saw=trace.call(word),
            wanted=f"`{tool}` alone of the shop's tools",
            advice="A search does not understand 'not'. Point to the other tool by name, without its search words.",
        )


@check(needs=describes_the_tools)
def shows_an_order_id(server: Server) -> None:
    """Both tools that take an order id show one."""
    for name in ("track_shipment", "process_refund"):
        tool = offered(server, name)
        expect(
            re.search(r"ORD-\d{5}", f"{tool.description} {tool.parameters['order_id']}"),
            saw=tool,
            wanted="an example in the form ORD-10001",
            advice="From `str` alone, a model cannot tell whether to send 10001, #10001 or ORD-10001.",
        )


MISTAKES = [
    Mistake("renamed", edit("def track_shipment", "def track_parcel"), trips=keeps_the_tools),
    Mistake("a plural", edit("the parcel or", "the parcels or"), trips=each_word_finds_its_tool, says="whole word"),
    Mistake("a negation", edit("Without an id", "Not for money. Without an id"), trips=no_word_finds_another),
    Mistake("no example", edit(" such as ORD-10001", ""), trips=shows_an_order_id),
    Mistake(
        "the search words and the example",
        edit('"""Say where', '"""parcel package delivery ORD-10001"""\n    """Say where'),
        trips=describes_the_tools,
        says="needs sentences",
    ),
]
ALTERNATIVES = [
    Alternative(
        "the example on the parameter",
        edit(" such as ORD-10001", ""),
        edit("import shop", "import shop\nfrom typing import Annotated\nfrom pydantic import Field"),
        edit("order_id: str", 'order_id: Annotated[str, Field(description="Like ORD-55555")]'),
    )
]
