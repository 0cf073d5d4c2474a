"""On a shared machine, a lesson that is fetched from the class is the one that gets submitted."""

from pathlib import Path

from archlab.catalog import catalog_of
from archlab.catalog.answer_cells import answer_source
from archlab.catalog.cells import code_cell
from archlab.catalog.paths import digest
from archlab.errors import BadInput
from archlab.storage import replacing, set_aside
from archlab.workspace.merge import merge
from archlab.workspace.notebook_files import answer_cells, read_notebook, write_json


def is_fetched(page: Path) -> bool:
    return page.exists() and page.resolve() == _fetched_copy(page).resolve()


def keep_one_copy(workspace: Path) -> list[str]:
    """The workspace's own copy gives its work to the fetched one, and becomes a link to it."""
    remarks = []
    for page in sorted(workspace.glob("*.ipynb")):
        if (fetched := _fetched_copy(page)).is_file() and not is_fetched(page):
            try:
                remarks += _join(page, fetched)
            except BadInput as error:
                remarks.append(f"{page.name} and {fetched} are still two copies, and Submit sends the second. {error}")
    return remarks


def _fetched_copy(page: Path) -> Path:
    return page.parent / page.stem / page.name


def _join(page: Path, fetched: Path) -> list[str]:
    own, released = read_notebook(page), read_notebook(fetched)
    if not all("archlab" in notebook["metadata"] for notebook in (own, released)):
        return []
    backup, _ = set_aside(page, page.parent), set_aside(fetched, page.parent)
    catalog = catalog_of(page.parent)
    answers = [each for each in answer_cells(released) if catalog.has_task(each.exercise)]
    edited = [each for each in answers if not catalog.task(each.exercise).is_untouched({each.path: each.text})]
    for number, cell in enumerate(released["cells"]):
        cell.setdefault("id", f"fetched-{number}")
    joined = merge(own, released)
    # Where both were worked in, both answers stay, and the better one counts.
    for source in [answer_source(*each) for each in edited if each not in answer_cells(joined)]:
        joined["cells"].append(code_cell(source) | {"id": digest("fetched", source)})
    write_json(fetched, joined)
    with replacing(page) as draft:
        draft.symlink_to(fetched.relative_to(page.parent))
    return [f"{page.name} now opens the copy that you submit, with your work in it. The old one is {backup}."]
