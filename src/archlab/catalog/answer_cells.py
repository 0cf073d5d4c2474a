"""The `%%answer EXERCISE PATH` cell. The kernel, updates and class grading all read it with this code."""

import re
import shlex
from typing import NamedTuple

# Blank lines and comments may come first: people put their name there.
OPENING = re.compile(r"\ufeff?(?:[ \t]*(?:#[^\n]*)?\r?\n)*[ \t]*%%(?P<magic>answer|add)\b(?P<line>[^\n]*)\n?")


class MagicCell(NamedTuple):
    magic: str
    line: str
    body: str


class AnswerCell(NamedTuple):
    exercise: str
    path: str
    text: str


def split_magic(source: str) -> MagicCell | None:
    opening = OPENING.match(source)
    if not opening:
        return None
    body = source[opening.end() :]
    return MagicCell(opening["magic"], opening["line"].strip(), body if body.endswith("\n") else body + "\n")


def arguments_of(line: str) -> list[str]:
    try:
        return shlex.split(" ".join(line.split()), comments=True)
    except ValueError:
        return []


def parse_answer(source: str) -> AnswerCell | None:
    cell = split_magic(source)
    words = arguments_of(cell.line) if cell and cell.magic == "answer" else []
    return AnswerCell(words[0], words[1], cell.body) if cell and len(words) >= 2 else None


def answer_source(exercise: str, path: str, text: str) -> str:
    return f"%%answer {exercise} {shlex.quote(path)}\n{text.removesuffix(chr(10))}"
