"""What every file of questions has to satisfy. Each function yields its flaws, which start with the file to open."""

import re
from collections.abc import Iterator
from pathlib import Path

from archlab.catalog import Catalog
from archlab.catalog.questions import Item
from archlab.errors import BadInput
from archlab.sandbox import run

BY_POSITION = re.compile(r"of the above|\b[Oo]ption [A-E1-5]\b")


def malformed(catalog: Catalog, path: Path) -> Iterator[str]:
    for item in catalog.items_in(path):
        yield from (f"{path}, item {item.id}: {flaw}." for flaw in _flaws(catalog, item, path.parent.name))


def _flaws(catalog: Catalog, item: Item, folder: str) -> Iterator[str]:
    if item.lesson not in catalog.page_ids:
        yield f"there is no lesson {item.lesson}"
    elif item.section and f"\n## {item.section}\n" not in f"\n{catalog.page(item.lesson).body}":
        yield f"`section` must repeat a `##` heading of {item.lesson}"
    if item.exercise and item.exercise not in catalog.exercise_ids:
        yield f"there is no exercise {item.exercise}"
    if len({option.why for option in item.options}) < len(item.options):
        yield "each option needs a `why` of its own"
    if any(BY_POSITION.search(f"{option.text} {option.why}") for option in item.options):
        yield "options are shuffled, so none can refer to another's letter or place"
    if bool(item.form) != (folder == "mock"):
        yield "the items of questions/mock/ have a `form`, and no others do"
    if folder != "quiz" and not (item.task and item.scenario):
        yield "outside a lesson's quiz, an item needs a `task` and a `scenario`"
    elif item.form and item.domain not in catalog.blueprint.scenarios[item.scenario].domains:
        yield f"the scenario {item.scenario} does not cover domain {item.domain}"


def false_proofs(catalog: Catalog, path: Path) -> Iterator[str]:
    for item, proof in ((item, item.proof) for item in catalog.items_in(path) if item.proof):
        try:
            trace = run(proof.scenario)
            if trace.stopped or not eval(proof.holds, {"trace": trace}):
                yield f"{path}, item {item.id}: its proof does not hold.\n{trace}"
        except (BadInput, SyntaxError, NameError, AttributeError, LookupError, TypeError) as error:
            yield f"{path}, item {item.id}: its proof cannot be run. {error}"
