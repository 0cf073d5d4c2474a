from archlab.grading import Alternative, Attempt, Mistake, check, edit

from ._agent_loop import UNTHINKING, Run, lookup, play

ANSWER = {"say": "The kettle has shipped."}
REFUND = {"call": "process_refund", "input": {"order_id": "ORD-73115", "amount_cents": 87}}
CUT_OFF = REFUND | {"say": "Refunding now.", "stop_reason": "max_tokens"} | UNTHINKING


def expect_ending(run: Run, ending: str, text: str, requests: int, advice: str) -> None:
    returned = run.returned if isinstance(run.returned, dict) else {}
    run.expect(
        (returned.get("ending"), returned.get("text"), len(run.requests)) == (ending, text, requests),
        f"{requests} request(s), and then { ({'ending': ending, 'text': text}) }",
        advice,
    )


@check()
def finishes(attempt: Attempt) -> None:
    """An ordinary case ends with `end_turn` and the answer."""
    run = play(attempt, "says something beside a call, then answers", [lookup("ORD-73115") | {"say": "Wait."}, ANSWER])
    expect_ending(run, "end_turn", ANSWER["say"], 2, "Start from the loop of exercise 1, and return a dictionary.")
    run.expect(
        all("lookup_order" in request.tools for request in run.requests),
        "the tools in every request",
        "A script calls a tool regardless. A model can call only what you offer, so pass `tools=TOOLS`.",
        saw=[request.tools for request in run.requests],
    )
    result = run.result_for("ORD-73115")
    run.expect("Copper kettle" in result["content"], "the tool's output", "Send what `run_tool` returned.", saw=result)


@check(needs=finishes)
def reports_tool_errors(attempt: Attempt) -> None:
    """A call that fails is reported to the model, and its neighbours still run."""
    calls = [lookup("ORD-73999"), {"call": "gift_wrap", "input": {"order_id": "ORD-73115"}}, lookup("ORD-73116")]
    run = play(attempt, "asks for an unknown order, an unknown tool and a real order", [{"calls": calls}, ANSWER])
    for order_id, message in [("ORD-73999", "no order ORD-73999"), ("ORD-73115", "no tool called gift_wrap")]:
        result = run.result_for(order_id)
        run.expect(
            result.get("is_error") is True and message in result["content"],
            'a result with `"is_error": true` and the exception\'s message',
            "The flag tells the model that the call failed, and the message tells it what to change.",
            saw=result,
        )
    result = run.result_for("ORD-73116")
    run.expect(
        "Walnut board" in result["content"] and not result.get("is_error"),
        "an ordinary result for the third call",
        "Put the `try` around each call, not around all of them.",
        saw=result,
    )


@check(needs=finishes)
def retries_a_cut_off_reply(attempt: Attempt) -> None:
    """A reply that was cut off is discarded, and asked for once more with twice the room."""
    run = play(attempt, "is cut off in a refund call", [lookup("ORD-73115"), CUT_OFF, ANSWER])
    run.expect(len(run.ran) == 1, "the lookup alone", "A cut-off call may be incomplete. Do not run it.", saw=run.ran)
    expect_ending(run, "end_turn", ANSWER["say"], 3, "After the first `max_tokens`, ask again.")
    first, second = (request.body for request in run.requests[1:])
    limits = [first["max_tokens"], second["max_tokens"]]
    run.expect(limits[0] >= 1024, "`max_tokens` of 1024 or more", "Thinking needs room too.", saw=limits[0])
    advice = "The same `max_tokens` would cut it off again."
    run.expect(limits[1] == 2 * limits[0], "twice the `max_tokens` in the retry", advice, saw=limits)
    run.expect(
        first["messages"] == second["messages"],
        "the same messages as in the request before",
        "Keep the earlier rounds, and add nothing for the reply that was cut off.",
        saw=second["messages"],
    )
    run = play(attempt, "is cut off every time", [CUT_OFF | {"repeat": True}])
    expect_ending(run, "max_tokens", "Refunding now.", 2, "Double once. The second time, tell the caller.")
    run.expect(not run.ran, "no tool runs", "The second cut-off call is no safer than the first.")
    run = play(
        attempt, "is cut off, makes a call, and is cut off again", [CUT_OFF, lookup("ORD-73115"), CUT_OFF, ANSWER]
    )
    expect_ending(run, "max_tokens", "Refunding now.", 3, "There is one retry for the whole run, not one a round.")


@check(needs=finishes)
def passes_other_endings_up(attempt: Attempt) -> None:
    """Any other stop reason is returned as it is, and no call is run."""
    for reason in ("refusal", "a_reason_added_next_year"):
        steps = [lookup("ORD-73115") | {"say": "Wait."}, REFUND | {"stop_reason": reason}]
        run = play(attempt, f"remarks on a lookup, and then stops with {reason} and no text", steps)
        run.expect(len(run.ran) == 1, "the lookup alone", "Go by `stop_reason`, not by whether the reply holds a call.")
        advice = "Return `reply.stop_reason` itself, whatever it is. The last reply may have no text block."
        expect_ending(run, reason, "", 2, advice)


@check(needs=finishes)
def has_a_backstop(attempt: Attempt) -> None:
    """A runaway is stopped at `max_requests`, and is not reported as finished."""
    again = lookup("ORD-73115") | {"say": "Once more.", "repeat": True}
    run = play(attempt, "is cut off once, and then never stops calling", [CUT_OFF, again])
    advice = "Count every request, a retry too, against the default of 25, and name the ending."
    expect_ending(run, "request_limit", "Once more.", 25, advice)
    run = play(attempt, "answers in its 26th reply", [*[lookup("ORD-73115")] * 25, ANSWER], ", max_requests=26")
    advice = "Take the limit from the parameter. An answer to the last permitted request is still an answer."
    expect_ending(run, "end_turn", ANSWER["say"], 26, advice)


MISTAKES = [
    Mistake("offers no tools", edit(" tools=TOOLS,", ""), trips=finishes, says="what you offer"),
    Mistake("an error as success", edit(', "is_error": True', ""), trips=reports_tool_errors, says="The flag"),
    Mistake("one kind of error", edit("except Exception", "except LookupError"), trips=reports_tool_errors),
    Mistake(
        "runs any call that it finds",
        edit('if reply.stop_reason == "tool_use"', "if calls"),
        trips=retries_a_cut_off_reply,
        says="Do not run it",
    ),
    Mistake("no more room", edit("max_tokens=max_tokens", "max_tokens=8000"), trips=retries_a_cut_off_reply),
    Mistake(
        "a retry for every round",
        edit("for call in calls]})", "for call in calls]})\n            max_tokens = FIRST_MAX_TOKENS"),
        trips=retries_a_cut_off_reply,
        says="whole run",
    ),
    Mistake("all is well", edit('"ending": reply.stop_reason', '"ending": "end_turn"'), trips=passes_other_endings_up),
    Mistake("the limit passes for success", edit('"request_limit"', '"end_turn"'), trips=has_a_backstop),
    Mistake("another default", edit("int = 25", "int = 40"), trips=has_a_backstop),
    Mistake("ignores the parameter", edit("range(max_requests)", "range(25)"), trips=has_a_backstop),
    Mistake(
        "a retry is free",
        edit("for _ in range(max_requests):", "for _ in (rounds := list(range(max_requests))):"),
        edit("max_tokens *= 2", "max_tokens *= 2\n            rounds.append(0)"),
        trips=has_a_backstop,
        says="retry too",
    ),
    Mistake("keeps an earlier text", edit('== "text")', '== "text") or text'), trips=passes_other_endings_up),
    Mistake(
        "an error with no message",
        edit('f"{type(error).__name__}: {error}"', '""'),
        trips=reports_tool_errors,
        says="what went wrong",
    ),
]
ALTERNATIVES = [
    Alternative("the least room allowed", edit("= 8000", "= 1024")),
    Alternative(
        "repr for results, and an extra key",
        edit("json.dumps(", "repr("),
        edit('f"{type(error).__name__}: {error}"', "str(error)"),
        edit('"text": text}', '"text": text, "messages": len(messages)}'),
    ),
]
