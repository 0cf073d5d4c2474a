from archlab.grading import Alternative, Attempt, Mistake, check, edit

from ._agent_loop import UNTHINKING, lookup, play

ANSWER = {"say": "The kettle has shipped."}


@check()
def stops_at_the_end(attempt: Attempt) -> None:
    """A finished turn ends the loop, whatever its wording."""
    run = play(attempt, "makes a call, then answers with no closing phrase", [lookup("ORD-73115"), ANSWER])
    run.expect(
        run.returned == ANSWER["say"] and len(run.requests) == 2,
        "2 requests, and the answer",
        "The model owes you no particular words. What did the last reply's `stop_reason` say?",
    )


@check()
def reads_past_text(attempt: Attempt) -> None:
    """Text beside a call does not end the loop, whatever it says."""
    for remark, advice in [
        ("Let me check.", "A reply can hold text and a call. Having text does not make it the last."),
        ("Before anything else, I will find the order.", "A phrase can turn up in the middle of the work, too."),
    ]:
        run = play(attempt, f"says {remark!r} beside a call", [lookup("ORD-73115") | {"say": remark}, ANSWER])
        run.expect(run.returned == ANSWER["say"] and len(run.ran) == 1, "1 tool run, and then the answer", advice)


@check(needs=stops_at_the_end)
def finishes_a_long_case(attempt: Attempt) -> None:
    """A case that takes many rounds is finished."""
    run = play(attempt, "answers in its 25th reply", [*[lookup("ORD-73116")] * 24, ANSWER | UNTHINKING])
    run.expect(
        run.returned == ANSWER["say"] and len(run.ran) == 24,
        "24 tool runs, and then the answer",
        "A count cannot tell whether the work is done. A limit is a backstop, far above any ordinary case.",
    )


@check(needs=stops_at_the_end)
def answers_every_call(attempt: Attempt) -> None:
    """Several calls in one reply each get their own result."""
    calls = [lookup("ORD-73115"), lookup("ORD-73116"), lookup("ORD-10002")]
    run = play(attempt, "makes three calls in one reply", [{"calls": calls}, ANSWER])
    for order_id, item in [("ORD-73115", "Copper kettle"), ("ORD-73116", "Walnut board")]:
        run.expect(
            item in run.result_for(order_id)["content"],
            f"the order {order_id}, under the id of the call that asked for it",
            "Run each call, and give each result the `id` of its own call.",
            saw=run.blocks("tool_result"),
        )
    run.expect(len(run.ran) == len(calls), "3 tool runs", "Run every call, and each of them once.")


ENDING = 'if reply.stop_reason != "tool_use":'

MISTAKES = [
    Mistake("text means finished", edit(ENDING, "if text:"), trips=reads_past_text, says="text and a call"),
    Mistake(
        "keeps the phrase",
        edit(ENDING, 'if not calls or "anything else" in text:'),
        trips=reads_past_text,
        says="phrase",
    ),
    Mistake("a slightly larger cap", edit("while True", "for _ in range(10)"), trips=finishes_a_long_case),
    Mistake("a cap just under 25", edit("while True", "for _ in range(24)"), trips=finishes_a_long_case),
    Mistake("the first call only", edit("in calls]", "in calls[:1]]"), trips=answers_every_call, says="every one"),
    Mistake("two calls at most", edit("in calls]", "in calls[:2]]"), trips=answers_every_call, says="every one"),
]
ALTERNATIVES = [
    Alternative(
        "a backstop, and end_turn", edit("while True", "for _ in range(25)"), edit('!= "tool_use"', '== "end_turn"')
    ),
    Alternative("results in another order", edit("in calls]", "in reversed(calls)]")),
]
