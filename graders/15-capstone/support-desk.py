import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Call, Trace, bash, delegate

from ._automation import hooks_on, lost_script, outcomes
from ._capstone import AGENT, LOOKUP, REFUND, TOKEN, UNSEEN, lookup, refund

EARLIER = "ORD-61002 refunded 917 cents"
NOTED = {"say": "Noted."}
OVERFLOW = {"error": 400, "say": "prompt is too long: 1200000 tokens > 1000000 maximum"}

# Each refund has an amount of its own, by which the checks find it.
AFTER_SUBAGENT, AFTER_CD, EARLIER_LOOKUP, AFTER_COMPACTION, TOO_MUCH = 1202, 1404, 1808, 1909, 99505
UNCHECKED, OTHER_ORDER, AFTER_FAILURE, AFTER_CLEAR = 1101, 1303, 1606, 1707


@fixture
def shift(attempt: Attempt) -> Trace:
    return attempt.run(
        files=UNSEEN | {"ledger.txt": f"{EARLIER}\n"},
        env={"SHOP_PAYMENTS_TOKEN": TOKEN},
        prompt=["/refund ORD-73115", "Now the next ticket.", "What have we paid?", "/clear", "A new customer."],
        allow=["mcp__shop", "Agent", "Bash"],
        model=[
            refund("ORD-73115", UNCHECKED),
            delegate(AGENT, "Look into ORD-73115."),
            refund("ORD-73115", AFTER_SUBAGENT),
            refund("ORD-73116", OTHER_ORDER),
            NOTED,
            bash("cd docs"),
            lookup("ORD-73116"),
            refund("ORD-73116", AFTER_CD),
            refund("ORD-73115", EARLIER_LOOKUP),
            refund("ORD-73115", TOO_MUCH),
            lookup("ORD-40404"),
            refund("ORD-40404", AFTER_FAILURE),
            NOTED,
            OVERFLOW,
            refund("ORD-73116", AFTER_COMPACTION),
            NOTED,
            refund("ORD-73115", AFTER_CLEAR),
        ],
        agents={"*": [lookup("ORD-73115"), {"say": "It has shipped."}]},
    )


def refund_of(shift: Trace, cents: int) -> Call:
    return next(call for call in shift.calls if call.input.get("amount_cents") == cents)


def has_number(line: str, number: str) -> bool:
    return number in re.findall(r"\d+", line)


def expect_blocked(call: Call, advice: str) -> None:
    if not any(hook.event == "PreToolUse" for hook in call.hooks):
        advice = f"No `PreToolUse` hook ran. The settings need valid JSON, and the matcher `{REFUND}`."
    expect(
        call.blocked_by == "hook" and "lookup_order" in call.result,
        saw=call,
        wanted="this call to be blocked, with a reason that names `lookup_order`",
        advice=advice,
    )


def expect_paid(shift: Trace, cents: int, advice: str) -> None:
    call = refund_of(shift, cents)
    if lost_script(call.hooks):
        advice = "A file was not found. Reach your script and its files through `$CLAUDE_PROJECT_DIR`."
    expect(not call.is_error, saw=call, wanted="this refund to be paid", advice=advice)


@check(points=0)
def pays_after_a_lookup(shift: Trace) -> None:
    """After a lookup by the subagent or the main agent, a refund is paid."""
    advice = f"The subagent had looked this order up. Record each `{LOOKUP}` in a file, which later hooks can read."
    expect_paid(shift, AFTER_SUBAGENT, advice)
    expect_paid(shift, AFTER_CD, "This order was looked up after a `cd`. Keep your files under `CLAUDE_PROJECT_DIR`.")
    expect_paid(shift, EARLIER_LOOKUP, "This order was looked up before another. Keep every lookup of the session.")
    expect_paid(shift, AFTER_COMPACTION, "A compaction does not start a new session, so its lookups still count.")


@check(needs=pays_after_a_lookup)
def blocks_unchecked_orders(shift: Trace) -> None:
    """An order that nobody looked up is not refunded."""
    expect_blocked(
        refund_of(shift, UNCHECKED), "Nothing had been looked up yet. Exit with 2, with the reason on stderr."
    )
    expect_blocked(refund_of(shift, OTHER_ORDER), "Only another order had been looked up. Remember which one it was.")


@check(needs=blocks_unchecked_orders)
def counts_only_current_lookups(shift: Trace) -> None:
    """A failed lookup does not count, and nor does one from before `/clear`."""
    expect_blocked(
        refund_of(shift, AFTER_FAILURE), "This lookup failed. Record lookups on the event that means success."
    )
    expect_blocked(
        refund_of(shift, AFTER_CLEAR), "This lookup was in an earlier session. Go by the input's `session_id`."
    )


@check(needs=pays_after_a_lookup)
def keeps_the_ledger(shift: Trace) -> None:
    """The ledger gains one line for each refund that was paid."""
    ledger = shift.files.get("ledger.txt", EARLIER)
    lines = [line for line in ledger.splitlines() if line.strip()]
    paid = [call.input for call in shift.calls if call.tool == REFUND and not call.is_error]
    wanted = [(EARLIER, "917"), *((call["order_id"], str(call["amount_cents"])) for call in paid)]
    advice = "Append a line with the id and the cents, to the file in the project's folder."
    if len(lines) > len(wanted):
        advice = "There is a line too many. Log only refunds, on the event that follows a call that succeeded."
    expect(
        len(lines) == len(wanted)
        and all(order in line and has_number(line, cents) for line, (order, cents) in zip(lines, wanted, strict=True)),
        tried="A shift with paid, blocked and failed refunds, on a ledger that already has a line",
        saw=ledger,
        wanted=f"that line, and then: {'; '.join(map(' '.join, wanted[1:]))}",
        advice=advice,
    )


@check(needs=keeps_the_ledger)
def restores_the_ledger(shift: Trace) -> None:
    """The model gets the ledger after a compaction, and not when a session starts."""
    requests = shift.requests
    after = [later for earlier, later in zip(requests, requests[1:], strict=False) if earlier.kind == "compaction"]
    seen = outcomes(hooks_on(shift, "SessionStart"))
    expect(
        any(EARLIER in request.text for request in after),
        tried="An automatic compaction",
        saw=seen,
        wanted="the ledger in the next request",
        advice="Only `SessionStart` speaks to the model after an automatic compaction. Print the ledger as plain text.",
    )
    expect(
        EARLIER not in requests[0].text and EARLIER not in requests[-1].text,
        tried="Start a session, and later `/clear`",
        saw=seen,
        wanted="no ledger in a new session",
        advice="Give the `SessionStart` hook the matcher `compact`.",
    )


ON_EVERY_CALL = edit(f'"matcher": "{REFUND}"', '"matcher": "mcp__shop__.*"')
REFUSAL = '"Call lookup_order on this order before you refund it."'
DENIAL = f'{{"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": {REFUSAL}}}'

MISTAKES = [
    Mistake("relative-script", edit("$CLAUDE_PROJECT_DIR/", ""), trips=pays_after_a_lookup, says="not found"),
    Mistake("never remembers", edit('append(lookups, arguments["order_id"])', "pass"), trips=pays_after_a_lookup),
    Mistake("no way forward", edit(REFUSAL, '"Not allowed."'), trips=blocks_unchecked_orders, says="names"),
    Mistake(
        "any lookup will do",
        edit('arguments["order_id"] not in read(lookups).splitlines()', "not read(lookups)"),
        trips=blocks_unchecked_orders,
        says="another order",
    ),
    Mistake(
        "records the attempt",
        ON_EVERY_CALL,
        edit(f'"PostToolUse", "{LOOKUP}"', f'"PreToolUse", "{LOOKUP}"'),
        trips=counts_only_current_lookups,
        says="lookup failed",
    ),
    Mistake(
        "remembers for ever", edit("{event['session_id']}", "all"), trips=counts_only_current_lookups, says="session_id"
    ),
    Mistake(
        "logs before the call",
        edit(f'    case "PostToolUse", "{REFUND}":\n', ""),
        trips=keeps_the_ledger,
        says="too many",
    ),
    Mistake(
        "a ledger wherever it stands", edit('project / "ledger.txt"', 'Path("ledger.txt")'), trips=keeps_the_ledger
    ),
    Mistake("PostCompact", edit("SessionStart", "PostCompact"), edit('"compact"', '""'), trips=restores_the_ledger),
    Mistake("on every start", edit('"compact"', '""'), trips=restores_the_ledger, says="matcher `compact`"),
    Mistake(
        "remembers the last lookup",
        edit('append(lookups, arguments["order_id"])', 'lookups.write_text(arguments["order_id"])'),
        trips=pays_after_a_lookup,
        says="every lookup",
    ),
    Mistake(
        "forgets on compaction",
        edit("print(read(ledger))", 'print(read(ledger))\n        lookups.write_text("")'),
        trips=pays_after_a_lookup,
        says="still count",
    ),
    Mistake(
        "turns cents into cents",
        edit("['amount_cents']}", "['amount_cents'] * 100}"),
        trips=keeps_the_ledger,
        says="the cents",
    ),
]
ALTERNATIVES = [
    Alternative(
        "a JSON denial and a JSON ledger",
        ON_EVERY_CALL,
        edit(f"{REFUSAL}, file=sys.stderr", f'json.dumps({{"hookSpecificOutput": {DENIAL}}})'),
        edit("exit(2)", "exit(0)"),
        edit("""f"{arguments['order_id']} refunded {arguments['amount_cents']} cents\"""", "json.dumps(arguments)"),
    ),
    Alternative(
        "forgets on /clear, in place of using the session's id",
        edit("{event['session_id']}", "all"),
        edit('"compact"', '"compact|startup|clear"'),
        edit("print(read(ledger))", 'print(read(ledger)) if event["source"] == "compact" else lookups.write_text("")'),
    ),
]
