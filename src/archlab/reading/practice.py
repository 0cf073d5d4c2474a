"""Questions that mark themselves: a lesson's quiz, and a page for each task statement."""

from collections.abc import Iterator
from functools import partial

from archlab import views
from archlab.catalog import Catalog
from archlab.catalog.questions import Item
from archlab.exam.results import revisit_link

# No lesson's id has a dot, so a pack cannot take these names.
INDEX = "practice.index"


def page_name(task: str) -> str:
    return f"practice.{task}"


def questions(catalog: Catalog, items: list[Item]) -> str:
    return views.render("book/questions.html", items=items, revisit=partial(revisit_link, catalog))


def pages(catalog: Catalog) -> Iterator[tuple[str, str, str]]:
    """Each one's name, title and body."""
    blueprint, counts = catalog.blueprint, {}
    for task, statement in blueprint.tasks.items():
        items = [item for item in catalog.bank.values() if item.task == task and not item.form]
        title, counts[task] = f"Practice: {task} {statement}", len(items)
        yield page_name(task), title, views.render("book/task.html", title=title) + questions(catalog, items)
    index = views.render("book/practice.html", blueprint=blueprint, counts=counts, page_name=page_name)
    yield INDEX, "Practice questions", index
