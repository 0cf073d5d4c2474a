from archlab.grading import Alternative, Attempt, Mistake, check, edit, fixture

from ._agent_loop import QUESTION, UNTHINKING, Run, lookup, play


@fixture
def two_rounds(attempt: Attempt) -> Run:
    steps = [lookup("ORD-73115"), lookup("ORD-73116"), {"say": "Both are on record."}]
    return play(attempt, "makes one call, then another, then answers", [step | UNTHINKING for step in steps])


@check()
def answers_a_call(attempt: Attempt) -> None:
    """A call is run, and its result goes back to the model."""
    steps = [lookup("ORD-73115") | {"say": "One moment."}, {"say": "It has shipped."}]
    run = play(attempt, "thinks, remarks on a call and makes it, then answers", steps)
    run.expect(
        "Copper kettle" in run.result_for("ORD-73115")["content"],
        "a second request, with the tool's output in a `tool_result`",
        "Put what `run_tool` returned into the result's `content`, and ask again.",
    )
    run.expect(len(run.ran) == 1, "1 tool run", "Run each call once. A refund that runs twice is paid twice.")
    run.expect(
        run.blocks("thinking") and "One moment." in run.requests[-1].text,
        "the reply's thinking and text, as well as its call",
        "Append `reply.content` whole. The model goes on from what it thought and said.",
        saw=run.requests[-1].body["messages"],
    )


@check(needs=answers_a_call)
def ends_with_the_turn(attempt: Attempt, two_rounds: Run) -> None:
    """The loop goes on until the turn ends, and no further."""
    two_rounds.expect(
        two_rounds.returned == "Both are on record." and len(two_rounds.requests) == 3,
        "3 requests, and the text of the last reply",
        "You cannot know the number of rounds in advance. Test `stop_reason` after every reply.",
    )
    run = play(attempt, "answers at once", [{"say": "We open at nine."}])
    run.expect(run.returned == "We open at nine.", "the first reply's text", "Test `stop_reason` before any round.")


@check(needs=ends_with_the_turn)
def keeps_the_history(two_rounds: Run) -> None:
    """The last request holds the question and every earlier result."""
    two_rounds.expect(
        QUESTION in two_rounds.requests[-1].text and "Copper kettle" in two_rounds.result_for("ORD-73115")["content"],
        "the question and both rounds",
        "The model knows only what this request holds. Keep adding to one list.",
        saw=two_rounds.requests[-1].body["messages"],
    )
    two_rounds.expect(
        "Walnut board" in two_rounds.result_for("ORD-73116")["content"],
        "the second call's own output in its result",
        "Run each round's call with that call's `input`.",
        saw=two_rounds.blocks("tool_result"),
    )


APPEND_REPLY = '        messages.append({"role": "assistant", "content": reply.content})\n'

MISTAKES = [
    Mistake("drops the reply", edit(APPEND_REPLY, ""), trips=answers_a_call, says="remembers nothing"),
    Mistake("sends a dictionary", edit("json.dumps(", "dict("), trips=answers_a_call, says="is text"),
    Mistake(
        "sends back the call alone",
        edit('"content": reply.content', '"content": reply.content[-1:]'),
        trips=answers_a_call,
        says="whole",
    ),
    Mistake(
        "runs each call twice",
        edit("output = ", "run_tool(block.name, block.input)\n                output = "),
        trips=answers_a_call,
        says="paid twice",
    ),
    Mistake(
        "takes the first block for the call",
        edit(
            'in reply.content:\n            if block.type == "tool_use"', "in reply.content[:1]:\n            if block"
        ),
        trips=answers_a_call,
        says="thinking block",
    ),
    Mistake(
        "names the tool in the result",
        edit('"content": output', '"name": block.name, "content": output'),
        trips=answers_a_call,
        says="ignores no key",
    ),
    Mistake("one round only", edit("while reply", "if reply"), trips=ends_with_the_turn, says="number of rounds"),
    Mistake(
        "keeps only the last round",
        edit(APPEND_REPLY, "        messages = messages[:1]\n" + APPEND_REPLY),
        trips=keeps_the_history,
    ),
]
ALTERNATIVES = [
    Alternative(
        "plain dictionaries, and text blocks",
        edit('"content": reply.content', '"content": [block.to_dict() for block in reply.content]'),
        edit('"content": output', '"content": [{"type": "text", "text": output}]'),
        edit('== "tool_use":\n        messages', '!= "end_turn":\n        messages'),
    )
]
