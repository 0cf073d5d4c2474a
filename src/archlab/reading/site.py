"""Writing a body as a page of the book: its frame, its links, and tables and pictures that suit a phone."""

import re
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup
from pygments.formatters import HtmlFormatter

from archlab import views
from archlab.catalog.cells import HOME
from archlab.catalog.lessons import Lesson
from archlab.reading import practice

INDEX = "index"
CODE_STYLES = {"light": "default", "dark": "github-dark"}


@dataclass
class Site:
    """`names` are those of all the pages that it will have."""

    folder: Path
    names: set[str]

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.html"

    def write(self, name: str, title: str, body: str, near: dict[str, Lesson] | None = None) -> Path:
        soup = BeautifulSoup(body, "html.parser")
        for unwanted in soup.select(".anchor-link, script"):
            unwanted.extract()
        for link in soup.select("a[href]"):
            if address := self._address(str(link["href"])):
                link["href"] = address
            else:
                link.unwrap()
        for table in soup.select("table"):
            _label_cells(table)
        # The glossary has no sections, so a search result leads to a row.
        for number, row in enumerate([] if soup.h2 else soup.select("tbody tr:has(td)"), 1):
            row["id"] = f"row-{number}"
        for picture in soup.select("p > img:only-child"):
            framed = views.render("book/picture.html", picture=Markup(picture))
            picture.replace_with(BeautifulSoup(framed, "html.parser"))
        values = {"title": title, "near": near or {}, "styles": _styles(), "practice": practice.INDEX}
        self.path(name).write_text(views.render("book/page.html", body=Markup(soup), **values), "utf-8")
        return self.path(name)

    def write_scripts(self, search_index: str) -> None:
        (self.folder / "sections.js").write_text(search_index, "utf-8")
        for name in ("search.js", "questions.js"):
            shutil.copyfile(views.TEMPLATES / "book" / name, self.folder / name)

    def _address(self, href: str) -> str | None:
        """Where a notebook's link leads in this book, if anywhere."""
        if re.match(r"https?:|mailto:|#", href):
            return href
        file, _, fragment = href.partition("#")
        path = PurePosixPath(file)
        if path == PurePosixPath(HOME):
            return f"{INDEX}.html"
        if path.name == str(path) and path.suffix in (".ipynb", ".html") and path.stem in self.names:
            return f"{path.stem}.html#{fragment}".removesuffix("#")
        return None


def _label_cells(table: Tag) -> None:
    """On a phone, each row of a table is a list, in which each cell repeats its column's heading."""
    headings = [heading.get_text() for heading in table.select("thead th")]
    for row in table.select("tr"):
        for heading, cell in zip(headings, row.select("td"), strict=False):
            cell["data-label"] = heading


@cache
def _styles() -> Markup:
    styles = [views.stylesheet("archlab"), views.stylesheet("book/book")]
    for scheme, style in CODE_STYLES.items():
        colours = " ".join(HtmlFormatter(style=style).get_token_style_defs(".highlight"))
        styles.append(f"@media (prefers-color-scheme: {scheme}) {{ {colours} }}")
    return Markup("\n".join(styles))
