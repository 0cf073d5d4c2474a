import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect
from archlab.sandbox import Command

from ._client_functions import Json, call, field, same_items

LETTERS = {"kiln": "teapots delayed", "mill": "pepper dearer", "loom": "aprons dyed"}
SUMMARIES = {"kiln": "Late.", "mill": "Prices rise.", "loom": "New colours."}
TOO_LONG = {"error": 400, "say": "prompt is too long"}
EXPIRED = {"error": 408}

# The endpoint cannot cancel a batch, so this result is made from the client's own type.
CANCELED = """
import batching
from anthropic.types.messages import MessageBatchIndividualResponse as Entry
batches = []
def run_batch(client, texts):
    batches.append(list(texts))
    return [Entry(custom_id=name, result={"type": "canceled"}) for name in texts]
batching.run_batch = run_batch
from nightly import summarise_all
{"returned": summarise_all(None, {"kiln": "teapots delayed"}), "batches": batches}
"""


def summarise(attempt: Attempt, described: str, *first: Json) -> Command:
    script = [*first, *({"when": LETTERS[name], "say": text, "repeat": True} for name, text in SUMMARIES.items())]
    return call(attempt, "nightly.summarise_all", LETTERS, model=script, tried=f"summarise_all, when {described}")


def expect_run(run: Command, resent: list[list[str]], done: dict[str, str], failed: list[str], advice: str) -> None:
    batches: dict[object, list[str]] = {}
    for request in run.requests:
        batches.setdefault(request.body.get("batch_id"), []).append(str(request.body.get("custom_id")))
    later = [sorted(names) for names in batches.values()][1:]
    expect(later == resent, saw=f"later batches: {later}", wanted=f"later batches: {resent}", advice=advice)
    expect(
        field(run.value, "done") == done and same_items(field(run.value, "failed"), failed),
        saw=run,
        wanted=json.dumps({"done": done, "failed": failed}),
        advice=advice,
    )


def without(name: str) -> dict[str, str]:
    return {other: text for other, text in SUMMARIES.items() if other != name}


@check()
def matches_by_id(attempt: Attempt) -> None:
    """Each summary is stored under its own document's id."""
    run = summarise(attempt, "all three succeed")
    expect_run(run, [], SUMMARIES, [], "Go by `entry.custom_id`, and store the reply's text.")


@check(needs=matches_by_id)
def resubmits_the_transient(attempt: Attempt) -> None:
    """What expired or met a passing error is sent again, and nothing else is."""
    steps = [EXPIRED | {"when": LETTERS["kiln"]}, {"error": 529, "when": LETTERS["loom"]}]
    run = summarise(attempt, "kiln expires and loom meets an overload", *steps)
    expect_run(run, [["kiln", "loom"]], SUMMARIES, [], "Both may work next time. Put `sent[...]` back in `pending`.")


@check(needs=matches_by_id)
def splits_the_long(attempt: Attempt) -> None:
    """A document that is too long goes back as two halves, and so does a half that is."""
    steps = [TOO_LONG | {"when": LETTERS["mill"]}, {"when": "pepper", "say": "One."}, {"when": "dearer", "say": "Two."}]
    run = summarise(attempt, "mill is too long", *steps)
    done = without("mill") | {"mill-1": "One.", "mill-2": "Two."}
    expect_run(run, [["mill-1", "mill-2"]], done, [], "Unchanged, it would fail again. Send each half under a new id.")
    run = call(
        attempt,
        "nightly.summarise_all",
        {"mill": "pepper salt cloves mace"},
        model=[TOO_LONG | {"when": "pepper salt", "repeat": True}, {"say": "Part.", "repeat": True}],
        tried="summarise_all, when mill and its first half are both too long",
    )
    done = dict.fromkeys(["mill-2", "mill-1-1", "mill-1-2"], "Part.")
    expect_run(run, [["mill-1", "mill-2"], ["mill-1-1", "mill-1-2"]], done, [], "A half's text is in `sent`.")


@check(needs=matches_by_id)
def reports_the_hopeless(attempt: Attempt) -> None:
    """An invalid, cut-off or canceled request is reported, and not sent again."""
    run = summarise(attempt, "kiln is invalid", {"error": 400, "say": "Malformed.", "when": LETTERS["kiln"]})
    expect_run(run, [], without("kiln"), ["kiln"], "An invalid request stays invalid. Only its message can say more.")
    run = summarise(attempt, "loom is cut off", {"say": "New", "stop_reason": "max_tokens", "when": LETTERS["loom"]})
    expect_run(run, [], without("loom"), ["loom"], "`succeeded` means that there is a reply. Read its `stop_reason`.")
    run = attempt.python(CANCELED, tried="summarise_all, when the batch is canceled")
    expect(
        run.value == {"returned": {"done": {}, "failed": ["kiln"]}, "batches": [["kiln"]]},
        saw=run,
        wanted="one batch, and kiln under `failed`",
        advice="Someone stopped that batch on purpose. The result's type is spelled `canceled`.",
    )


MISTAKES = [
    Mistake("goes by position", edit("entry.custom_id", "list(sent)[len(done) % len(sent)]"), trips=matches_by_id),
    Mistake("resends everything", edit("pending[name] = sent[name]", "pending = sent"), trips=resubmits_the_transient),
    Mistake("drops the expired", edit("pending[name] = sent[name]", "pass"), trips=resubmits_the_transient),
    Mistake("never splits", edit('"too long" in', '"too big" in'), trips=splits_the_long),
    Mistake("looks for a half in documents", edit("halves(sent[", "halves(documents["), trips=splits_the_long),
    Mistake("keeps half a summary", edit('== "end_turn"', '!= "refusal"'), trips=reports_the_hopeless, says="stop_r"),
    Mistake("overrides a cancel", edit('"canceled"', '"cancelled"'), trips=reports_the_hopeless, says="on purpose"),
]
ALTERNATIVES = [
    Alternative(
        "a loop over the halves",
        edit(
            'pending[f"{name}-1"], pending[f"{name}-2"] = halves(sent[name])',
            'pending.update({f"{name}-{n}": half for n, half in enumerate(halves(sent[name]), 1)})',
        ),
    )
]
