import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Reply, Server

from ._errors import expect_error

COUNTS = {"Leeds": 7, "Porto": 0, "Turin": 5, "Ghent": 31}
DOWN = {"LADLE": ["Leeds", "Turin"], "SIEVE": ["Ghent"], "TONGS": list(COUNTS)}
OTHER_STOCK = f"""
NAMES = {list(COUNTS)}
STOCK = dict.fromkeys({["WHISK", *DOWN]}, {COUNTS})
DOWN = {DOWN}
"""


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files={"warehouses.py": attempt.files["warehouses.py"] + OTHER_STOCK})


@fixture
def outages(server: Server) -> dict[str, Reply]:
    return {sku: server.call("check_stock", sku=sku) for sku in DOWN}


@check()
def counts_everywhere(server: Server) -> None:
    """When every warehouse answers, the counts come back as a success."""
    reply = server.call("check_stock", sku="WHISK")
    expect(
        reply.ok and reply.data == COUNTS,
        saw=reply,
        wanted=f"`{json.dumps(COUNTS)}`",
        advice="Loop over `warehouses.NAMES`, which has a fourth name in this check. A count of 0 is an answer.",
    )


@check(needs=counts_everywhere)
def names_the_gap(outages: dict[str, Reply]) -> None:
    """An outage is a transient error that says what was asked and who did not answer."""
    messages = set()
    for sku, outage in outages.items():
        fields = expect_error(outage, "transient", retryable=True)
        # A message may name the others too, but it cannot be the same for different outages.
        message = fields["message"].replace(sku, "")
        expect(
            all(name in message for name in DOWN[sku]) and message not in messages,
            saw=outage,
            wanted=f"a `message` that picks out what is down: {', '.join(DOWN[sku])}",
            advice="Carry on after a failure, and collect the name of each warehouse that fails, and of no other.",
        )
        messages.add(message)
        expect(
            sku in str(fields.get("attempted_query")),
            saw=outage,
            wanted="an `attempted_query` that includes the SKU",
            advice="Whoever reads this error may not have seen the call, so say what was asked.",
        )


@check(needs=names_the_gap)
def keeps_the_rest(outages: dict[str, Reply]) -> None:
    """The error carries the counts that did arrive, and invents none."""
    for sku, outage in outages.items():
        arrived = {name: count for name, count in COUNTS.items() if name not in DOWN[sku]}
        expect(
            outage.data.get("partial_results") == arrived,
            saw=outage,
            wanted=f'`"partial_results": {json.dumps(arrived)}`',
            advice="Include each warehouse that answered. Leave out one that is down: its stock is unknown, not zero.",
        )


FAILED = "silent.append(name)"

MISTAKES = [
    Mistake("passes a part off as the whole", edit("if not silent", "if counts"), trips=names_the_gap),
    Mistake("stops at the first failure", edit(FAILED, f"{FAILED}; break"), trips=names_the_gap, says="Carry on"),
    Mistake("zero for unknown", edit(FAILED, f"{FAILED}; counts[name] = 0"), trips=keeps_the_rest, says="not zero"),
    Mistake("blames them all", edit("join(silent)", "join(warehouses.NAMES)"), trips=names_the_gap, says="no other"),
    Mistake("null when all are down", edit('": counts', '": counts or None'), trips=keeps_the_rest, says="{}"),
]
ALTERNATIVES = [Alternative("the query as a sentence", edit('{"sku": sku}', 'f"stock of {sku} everywhere"'))]
