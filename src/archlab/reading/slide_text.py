"""Cutting a lesson's Markdown down to what a slide can hold, and drawing it. HTML in it stays text."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

# About what fits under a title, at the smallest size that the back of a room can read.
LINES, COLUMNS, CODE_COLUMNS = 15, 92, 78
MOST_WORDS = 55
SHORTEST_SERIES = 3
SENTENCE = re.compile(r"(?:`[^`]*`|.)+?(?:[.?!][\"”)*]*(?=\s+[^a-z\s])|$)")
DEFINITION = re.compile(r"(?:^|\b(?:[Aa]n?|[Tt]he|called|is|are|its|[Tt]o) )\*\*[^*]+\*\*.")
LEANS_ON_ANOTHER = re.compile(r"(?:Th(?:is|at|ese|ose|ey)|Its?|So|And|But|Here|\w+ of them)\b")
RUN_IN_HEADING = re.compile(r"\*\*(.+)\*\*")
LINK_TO_FILE = re.compile(r'<a href="(?!https?:)[^>]*>(.*?)</a>', re.DOTALL)


class Block(NamedTuple):
    """`kind` is markdown-it's name for it, such as `paragraph`, `bullet_list` or `fence`."""

    kind: str
    text: str

    @property
    def is_list(self) -> bool:
        return self.kind.endswith("_list")

    @property
    def height(self) -> float:
        columns = CODE_COLUMNS if self.kind == "fence" else COLUMNS
        lines = self.text.split("\n")[1:-1] if self.kind == "fence" else self.text.split("\n")
        return 0.5 + sum(1 + len(line) // columns for line in lines)


def _highlighted(code: str, language: str, _attributes: str) -> str:
    try:
        return highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
    except ClassNotFound:
        return html.escape(code)


PARSER = MarkdownIt("js-default", {"highlight": _highlighted})


def drawn(markdown: str, inline: bool = False) -> Markup:
    """The lesson's neighbours are not beside its deck, so a link to one is left as its words."""
    markdown = re.sub("<!-- /?notebook -->", "", markdown)
    return Markup(LINK_TO_FILE.sub(r"\1", PARSER.renderInline(markdown) if inline else PARSER.render(markdown)))


def blocks(markdown: str) -> list[Block]:
    lines = markdown.split("\n")
    return [
        Block(token.type.removesuffix("_open"), "\n".join(lines[slice(*token.map)]).rstrip())
        for token in PARSER.parse(markdown)
        if token.map and not token.level
    ]


def listing(code: str, language: str) -> Block:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return Block("fence", f"{fence}{language}\n{code.rstrip()}\n{fence}")


def pages(content: list[Block]) -> list[str]:
    """As few slides as will hold it, breaking only between blocks."""
    filled: list[list[Block]] = [[]]
    for block in content:
        if filled[-1] and sum(each.height for each in [*filled[-1], block]) > LINES:
            # A list or a table takes along the sentence that introduces it.
            introduced = len(filled[-1]) > 1 and filled[-1][-1].text.endswith(":")
            filled.append([filled[-1].pop()] if introduced else [])
        filled[-1].append(block)
    return ["\n\n".join(block.text for block in page) for page in filled]


def gist(prose: list[Block]) -> str:
    """A section's run-in headings if it is a series of them, or else the definitions that can be read alone."""
    sentences = [sentence for block in prose for sentence in _sentences(block)]
    headings = [f"- {found[1]}" for found in map(RUN_IN_HEADING.fullmatch, sentences) if found]
    if len(headings) >= SHORTEST_SERIES:
        return "\n".join(headings)
    chosen: list[str] = []
    for sentence in filter(DEFINITION.search, sentences):
        stands_alone = not LEANS_ON_ANOTHER.match(sentence) and not sentence.endswith(":")
        if stands_alone and len(" ".join([*chosen, sentence]).split()) <= MOST_WORDS:
            chosen.append(sentence)
    return "\n\n".join(chosen)


def _sentences(block: Block) -> Iterator[str]:
    if block.kind == "paragraph" or block.is_list:
        for token in PARSER.parse(block.text):
            if token.type == "inline":
                yield from (sentence.strip() for sentence in SENTENCE.findall(" ".join(token.content.split())))
