import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect
from archlab.sandbox import Command

from ._api import use_api
from ._client_functions import Json, call, field, same_items

LETTERS = {"kiln": "teapots delayed", "mill": "pepper dearer", "loom": "aprons dyed", "forge": "pans heavier"}
SUMMARIES = {"kiln": "Late.", "mill": "Prices rise.", "loom": "New colours.", "forge": "Thicker steel."}
TOO_LONG = {"error": 400, "say": "prompt is too long"}
EXPIRED = {"error": 408}

# Someone cancels each batch while it runs.
CANCELED = f"""
import anthropic, time
from nightly import summarise_all
time.sleep = lambda seconds: None
client = anthropic.Anthropic()
batches, retrieve = client.messages.batches, client.messages.batches.retrieve
batches.retrieve = lambda *arguments, **options: retrieve(batches.cancel(*arguments, **options).id)
summarise_all(client, {LETTERS})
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


def without(*names: str) -> dict[str, str]:
    return {other: text for other, text in SUMMARIES.items() if other not in names}


@check()
def matches_by_id(attempt: Attempt) -> None:
    """Each summary is stored under its own document's id."""
    unthinking = {"when": LETTERS["mill"], "say": SUMMARIES["mill"], "thinking": False}
    run = summarise(attempt, "all succeed, and all but mill start with thinking", unthinking)
    expect_run(run, [], SUMMARIES, [], "Go by `entry.custom_id`, and store the reply's text.")


@check(needs=matches_by_id)
def resubmits_the_transient(attempt: Attempt) -> None:
    """What expired or met a passing error is sent again, and nothing else is."""
    steps = [EXPIRED | {"when": LETTERS["kiln"]}, {"error": 529, "when": LETTERS["loom"]}]
    steps.append({"error": 500, "say": "It took too long.", "when": LETTERS["mill"]})
    run = summarise(attempt, "kiln expires, loom meets an overload, and mill an api_error that says `too long`", *steps)
    advice = "Each may work next time, unchanged. Put `sent[...]` back in `pending`."
    expect_run(run, [["kiln", "loom", "mill"]], SUMMARIES, [], advice)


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
    endings = {"loom": "max_tokens", "mill": "refusal"}
    steps = [{"say": "New", "stop_reason": reason, "when": LETTERS[name]} for name, reason in endings.items()]
    run = summarise(attempt, "loom is cut off and mill is refused", *steps)
    advice = "`succeeded` means that there is a reply. Read its `stop_reason`: only `end_turn` is whole."
    expect_run(run, [], without(*endings), list(endings), advice)
    run = use_api(attempt, CANCELED, tried="summarise_all, when the batch is canceled")
    advice = "Someone stopped that batch on purpose. The result's type is spelled `canceled`."
    expect_run(run, [], {}, list(LETTERS), advice)


MISTAKES = [
    Mistake("goes by position", edit("entry.custom_id", "list(sent)[len(done) % len(sent)]"), trips=matches_by_id),
    Mistake("resends everything", edit("pending[name] = sent[name]", "pending = sent"), trips=resubmits_the_transient),
    Mistake("drops the expired", edit("pending[name] = sent[name]", "pass"), trips=resubmits_the_transient),
    Mistake("never splits", edit('"too long" in', '"too big" in'), trips=splits_the_long),
    Mistake("looks for a half in documents", edit("halves(sent[", "halves(documents["), trips=splits_the_long),
    Mistake("keeps half a summary", edit('== "end_turn"', '!= "refusal"'), trips=reports_the_hopeless, says="stop_r"),
    Mistake("keeps a refusal", edit('== "end_turn"', '!= "max_tokens"'), trips=reports_the_hopeless, says="only `end_"),
    Mistake(
        "splits for any error that says too long",
        edit('== "invalid_request_error"', '!= "overloaded_error"'),
        trips=resubmits_the_transient,
        says="unchanged",
    ),
    Mistake(
        "reads the first block", edit(' if block.type == "text"', "[:1]"), trips=matches_by_id, says="thinking block"
    ),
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
