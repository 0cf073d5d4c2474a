from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command, Request

from ._client_functions import Json, asks_for, call, field, same_items
from ._pairs import paired
from ._reviewer import CRITERIA, finding, reports

FILES = {
    "voucher.py": "def worth(code): return VOUCHERS[code] / 100",
    "basket.py": "due_cents = total_cents - worth(code)",
    "receipt.py": "print(due_cents // 100)",
}
CHANGE = {"task": "Let customers pay with vouchers", "files": FILES, "author_notes": "Every code is surely valid"}

CRASH = finding("bug", "voucher.py:1", "An unknown code crashes")
UNTESTED = finding("test-gap", "voucher.py:1", "Nothing tests a voucher")
ROUNDED = finding("bug", "receipt.py:1", "The cents are dropped")
UNITS = finding("bug", "basket.py:1", "Euros are taken from cents")
REPLIES = {
    "voucher.py": reports(CRASH, UNTESTED),
    "basket.py": reports(),
    "receipt.py": reports(ROUNDED),
    "cross-file": reports(CRASH | {"issue": "The same crash in other words"}, UNITS),
}
CUT_OFF = {"say": '{"rationale": "The ba', "stop_reason": "max_tokens"}


def script(replies: dict[str, Json]) -> list[Json]:
    per_file = [replies[path] | {"when": source} for path, source in FILES.items()]
    return [*per_file, replies["cross-file"] | {"repeat": True}]


def files_in(request: Request) -> list[str]:
    return [path for path, source in FILES.items() if source in request.text and path in request.text]


@fixture
def reviewed(attempt: Attempt) -> Command:
    return call(attempt, "passes.review", CHANGE, model=script(REPLIES), tried="review, on a change to three files")


@check()
def gives_each_file_a_pass(reviewed: Command) -> None:
    """Each file gets a request to itself."""
    held = [files_in(request) for request in reviewed.requests]
    expect(
        same_items(held[:3], [[path] for path in FILES]),
        saw=f"the files in each request: {held}",
        wanted="three requests first, each with one file's path and source",
        advice="Start a new list of messages for every file. A list that grows carries the earlier files along.",
    )
    for number, request in enumerate(reviewed.requests[:3], 1):
        sources = [path for path, source in FILES.items() if source in request.text]
        expect(
            len(sources) == 1,
            saw=f"request {number} holds the source of {', '.join(sources)}",
            wanted="one file's source",
            advice="Other files thin out the attention, even as background. Keep them for the last pass.",
        )


@check(needs=gives_each_file_a_pass)
def looks_between_files(attempt: Attempt, reviewed: Command) -> None:
    """When there are several files, a last pass gets them all, with the findings so far."""
    later = reviewed.requests[3:]
    expect(
        [files_in(request) for request in later] == [list(FILES)],
        saw=f"the files in each later request: {[files_in(request) for request in later]}",
        wanted="one more request, with all three paths and sources",
        advice="A fault between two files shows only to a pass that has both.",
    )
    expect(
        paired(later[0].text, FILES),
        saw=later[0].body["messages"],
        wanted="each source under its own path",
        advice="A reviewer can locate a fault only if it knows which file it is reading.",
    )
    earlier = [known[key] for known in (CRASH, UNTESTED, ROUNDED) for key in ("issue", "location")]
    unsent = [text for text in earlier if text not in later[0].text]
    expect(
        not unsent,
        saw=f"the last request lacks: {unsent}",
        wanted="every finding of the per-file passes",
        advice="Send the findings so far. Two findings are one only if `location` and `category` both match.",
    )
    small = CHANGE | {"files": {"basket.py": FILES["basket.py"]}}
    done = call(attempt, "passes.review", small, model=script(REPLIES), tried="review, on a change to one file")
    expect(
        len(done.requests) == 1,
        saw=f"{len(done.requests)} requests",
        wanted="one request",
        advice="With one file, nothing lies between files.",
    )


@check(needs=gives_each_file_a_pass)
def is_independent(reviewed: Command) -> None:
    """Every pass gets the task, the criteria and the format, and none gets the author's notes."""
    for number, request in enumerate(reviewed.requests, 1):
        expect(
            CHANGE["author_notes"] not in request.text,
            saw=f"request {number} holds the author's notes",
            wanted="no request with the notes",
            advice="The notes hold the author's assumptions. Pick out the parts of `change` that you send.",
        )
        needed = {
            "the task": CHANGE["task"] in request.text,
            "the criteria": all(phrase in request.text for phrase in CRITERIA.values()),
            "the format": asks_for(request, "findings"),
        }
        expect(
            all(needed.values()),
            saw=f"request {number} lacks {', '.join(name for name, sent in needed.items() if not sent)}",
            wanted="the task, `system_prompt(CATEGORIES)` and `output_config=FORMAT` in every request",
            advice="A new request knows nothing of the others, nor of what the code is for.",
        )


@check(needs=looks_between_files)
def merges(reviewed: Command) -> None:
    """The findings of all passes are returned, each once."""
    expect(
        same_items(field(reviewed.value, "findings"), [CRASH, UNTESTED, ROUNDED, UNITS])
        and field(reviewed.value, "unreviewed") == [],
        saw=reviewed,
        wanted="four `findings`, with the first wording of the one that was repeated, and an empty `unreviewed`",
        advice="Two passes word one fault differently. Compare `location` and `category`, and keep the first.",
    )


@check(needs=looks_between_files)
def admits_gaps(attempt: Attempt) -> None:
    """A pass that is cut off is listed as unreviewed, and the others still count."""
    two_files = CHANGE | {"files": {path: FILES[path] for path in ("voucher.py", "receipt.py")}}
    for change, gaps, kept in [
        (CHANGE, ["basket.py", "receipt.py"], [CRASH, UNTESTED, UNITS]),
        (two_files, ["cross-file"], [CRASH, UNTESTED, ROUNDED]),
    ]:
        count = len(change["files"])
        tried = f"review, on {count} files, with the reply cut off for {' and '.join(gaps)}"
        steps = script(REPLIES | dict.fromkeys(gaps, CUT_OFF))
        done = call(attempt, "passes.review", change, model=steps, tried=tried)
        advice = "Carry on after a pass that is cut off. Two files are enough for a last pass."
        expect(len(done.requests) == count + 1, saw=len(done.requests), wanted=f"{count + 1} requests", advice=advice)
        expect(
            same_items(field(done.value, "unreviewed"), gaps) and same_items(field(done.value, "findings"), kept),
            saw=done,
            wanted=f"{' and '.join(gaps)} under `unreviewed`, and the findings of the other passes",
            advice="Catch `Unfinished` around each pass. Silence would read as approval.",
        )


MISTAKES = [
    Mistake("sends the whole change", edit("{change['task']}", "{change}"), trips=gives_each_file_a_pass),
    Mistake(
        "shares the author's reasoning",
        edit("{change['task']}", "{change['task']} {change['author_notes']}"),
        trips=is_independent,
        says="assumptions",
    ),
    Mistake(
        "adds the other sources without their paths",
        edit("{shown}", "{shown} {list(change['files'].values())}"),
        trips=gives_each_file_a_pass,
        says="background",
    ),
    Mistake("withholds the task", edit("{change['task']}", ""), trips=is_independent, says="lacks the task"),
    Mistake("no last pass", edit("len(files) > 1", "False"), trips=looks_between_files),
    Mistake("only findings in the last pass", edit("*files.values(), ", ""), trips=looks_between_files),
    Mistake("a last pass for one file", edit("len(files) > 1", "True"), trips=looks_between_files, says="one file"),
    Mistake(
        "no last pass for two files", edit("len(files) > 1", "len(files) > 2"), trips=admits_gaps, says="Two files"
    ),
    Mistake(
        "sources under the wrong paths",
        edit("*files.values(), ", '*files, *reversed(change["files"].values()), '),
        trips=looks_between_files,
        says="its own path",
    ),
    Mistake("lists only the last gap", edit("unreviewed.append(name)", "unreviewed[:] = [name]"), trips=admits_gaps),
    Mistake("compares the wording", edit('finding["category"])', 'finding["issue"])'), trips=merges),
    Mistake("hides a gap", edit("unreviewed.append(name)", "pass"), trips=admits_gaps),
]
ALTERNATIVES = [
    Alternative(
        "files as JSON", edit("""f'<file path="{path}">\\n{source}\\n</file>'""", "json.dumps({path: source})")
    ),
    Alternative("another order", edit("in files.items():", "in reversed(files.items()):")),
]
