"""Building a reading edition quickly, and crawling one."""

import html
import re
from unittest import mock

import nbformat

from archlab.reading import lesson_page
from archlab.reading.book import build_book

CLIPPED_TABLES = """[...document.querySelectorAll("table")]
    .filter(table => table.scrollWidth > table.clientWidth + 1).map(table => table.innerText)"""


def unrun_book(catalog, folder, lessons):
    """Prose, hints, solutions and quizzes, with no slow running or colouring of code. tests/content does those."""

    def unrun(catalog, page, notebook, proving):
        notebook["cells"] = [
            cell
            for cell in notebook["cells"]
            if cell["cell_type"] == "markdown" or cell["source"].startswith(("quiz(", "check("))
        ]
        for cell in notebook["cells"]:
            cell["source"] = re.sub(r"(?<=````)\w+", "text", cell["source"])
        return nbformat.from_dict(notebook)

    with mock.patch.object(lesson_page, "execute", unrun):
        return {path.name: path.read_text() for path in build_book(catalog, folder, lessons)}


def dead_links(folder):
    """Every link and script of every page whose file or fragment is not there."""
    files = {path.name: path.read_text() for path in folder.iterdir()}
    links = [
        (name, html.unescape(link))
        for name, text in files.items()
        for link in re.findall(r'<(?:a|script)\b[^>]* (?:href|src)="(?!https://)([^"]*)"', text)
    ]
    assert len(links) > len(files)

    def leads_somewhere(page, link):
        file, _, fragment = link.partition("#")
        return (file or page) in files and (not fragment or f' id="{fragment}"' in files[file or page])

    return [found for found in links if not leads_somewhere(*found)]
