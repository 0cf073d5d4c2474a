from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Reply, Server

from ._errors import expect_error

OTHER_STOCK = """
NAMES = ["Leeds", "Porto", "Turin", "Ghent"]
STOCK = dict.fromkeys(["WHISK", "LADLE"], {"Leeds": 7, "Porto": 0, "Turin": 5, "Ghent": 31})
DOWN = {"LADLE": ["Leeds", "Turin"]}
"""


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files={"warehouses.py": attempt.files["warehouses.py"] + OTHER_STOCK})


@fixture
def outage(server: Server) -> Reply:
    return server.call("check_stock", sku="LADLE")


@check()
def counts_everywhere(server: Server) -> None:
    """When every warehouse answers, the counts come back as a success."""
    reply = server.call("check_stock", sku="WHISK")
    expect(
        reply.ok and reply.data == {"Leeds": 7, "Porto": 0, "Turin": 5, "Ghent": 31},
        saw=reply,
        wanted='`{"Leeds": 7, "Porto": 0, "Turin": 5, "Ghent": 31}`',
        advice="Loop over `warehouses.NAMES`, which has a fourth name in this check. A count of 0 is an answer.",
    )


@check(needs=counts_everywhere)
def names_the_gap(outage: Reply) -> None:
    """An outage is a transient error that says what was asked and who did not answer."""
    fields = expect_error(outage, "transient", retryable=True)
    expect(
        "Leeds" in fields["message"] and "Turin" in fields["message"],
        saw=outage,
        wanted="a `message` that names Leeds and Turin, which are both down",
        advice="Carry on after a failure, and collect the name of each warehouse that fails.",
    )
    expect(
        "LADLE" in str(fields.get("attempted_query")),
        saw=outage,
        wanted="an `attempted_query` that includes the SKU",
        advice="Whoever reads this error may not have seen the call, so say what was asked.",
    )


@check(needs=names_the_gap)
def keeps_the_rest(outage: Reply) -> None:
    """The error carries the counts that did arrive, and invents none."""
    expect(
        outage.data.get("partial_results") == {"Porto": 0, "Ghent": 31},
        saw=outage,
        wanted='`"partial_results": {"Porto": 0, "Ghent": 31}`',
        advice="Include each warehouse that answered. Leave out one that is down: its stock is unknown, not zero.",
    )


FAILED = "silent.append(name)"

MISTAKES = [
    Mistake("passes a part off as the whole", edit("if not silent", "if counts"), trips=names_the_gap),
    Mistake("stops at the first failure", edit(FAILED, f"{FAILED}; break"), trips=names_the_gap, says="Carry on"),
    Mistake("zero for unknown", edit(FAILED, f"{FAILED}; counts[name] = 0"), trips=keeps_the_rest, says="not zero"),
]
ALTERNATIVES = [Alternative("the query as a sentence", edit('{"sku": sku}', 'f"stock of {sku} everywhere"'))]
