"""What the search box looks through: the prose and the code that a page shows before anything is unfolded."""

import json
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from archlab.catalog.lessons import Lesson


class Entry(NamedTuple):
    link: str
    page: str
    heading: str
    text: str


def entries(page: Lesson, written: str) -> list[Entry]:
    """One for each section, and one for each row that has an anchor of its own."""
    soup = BeautifulSoup(written, "html.parser")
    for left_out in soup.select(".output_wrapper, details"):
        left_out.extract()
    sections: dict[tuple[str, str], list[str]] = {(place := ("", "")): []}
    for cell in soup.select(".cell"):
        if heading := cell.select_one("h2, h3"):
            place = f"#{cell['id']}", _words(heading.extract())
        for row in cell.select("tr[id]"):
            term = _words(row.select("td")[0].extract())
            sections.setdefault((f"#{row['id']}", term), []).append(_words(row.extract()))
        sections.setdefault(place, []).append(_words(cell))
    return [Entry(f"{page.id}.html{at}", page.label, name, " ".join(texts)) for (at, name), texts in sections.items()]


def script(found: list[Entry]) -> str:
    """A script, because a page that is opened from disk may not fetch a file."""
    return f"const SECTIONS = {json.dumps([entry._asdict() for entry in found])};\n"


def _words(element: Tag) -> str:
    return " ".join(element.get_text().split())
