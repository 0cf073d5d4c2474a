"""Tell written prose from a placeholder or a paste, without judging what it says."""

import re

# Chinese and Japanese put no space between words, so each of their characters counts as one.
WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_\u3040-\u30ff\u4e00-\u9fff]+")
PLACEHOLDER = re.compile(r"^\W*(?:(?:TODO|TBD|FIXME|XXX)\b|(?i:(?:todo|tbd|fixme)\s*(?:[:-]|$)|lorem ipsum)).*", re.M)
FEW_WORDS = 3
RUN = 8  # This many words in a row are a quotation.
PASSAGE = 20  # Fewer quoted words than this may be an honest sentence that borrows the task's phrase.


def is_own_prose(text: str, *given: str) -> bool:
    """Whether `text` has a few words that are no placeholder, and is not a copy of, or a passage from, `given`."""
    words = _words(PLACEHOLDER.sub("", text))
    sources = [_words(PLACEHOLDER.sub("", source)) for source in given]
    if len(set(words)) < FEW_WORDS or words in sources:
        return False
    known = {run for source in sources for run in _runs(source)}
    quoted = {start + step for start, run in enumerate(_runs(words)) if run in known for step in range(RUN)}
    return len(quoted) < PASSAGE or len(quoted) < 0.9 * len(words)


def _words(text: str) -> list[str]:
    return WORD.findall(text.casefold())


def _runs(words: list[str]) -> list[tuple[str, ...]]:
    return [tuple(words[start : start + RUN]) for start in range(len(words) - RUN + 1)]
