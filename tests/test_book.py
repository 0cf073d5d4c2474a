"""The reading edition."""

import re

import pytest
from browser.lab import Lab, browser_page, expect
from helpers import COURSE

from archlab.reading.book import build_book
from archlab.reading.withholding import WITHHELD, own_text, withhold


def test_claude_codes_sentences_are_withheld_and_ours_stay():
    theirs = next(line for line in own_text().splitlines() if re.fullmatch(r"[A-Z][a-z ,]{80,}\.", line))
    ours = "The shop sells kitchenware, and this sentence about it is ours."
    assert withhold(f"<pre>{theirs[:60]}…\n{ours}</pre>") == f"<pre> {WITHHELD}\n{ours}</pre>"


@pytest.mark.full
@pytest.mark.needs("Chromium")
def test_a_book_of_one_lesson(tmp_path):
    """Each lesson's page is looked at where the lesson is run, in tests/content."""
    pages = {path.name: path.read_text() for path in build_book(COURSE, tmp_path, ["12"])}
    assert {"index.html", "12-hooks-that-guard.html", "cheat-sheet.html", "glossary.html"} <= pages.keys()
    assert "II. Claude Code" in pages["index.html"] and "I. MCP" not in pages["index.html"]

    with browser_page(width=390, height=800) as page:
        page.goto((tmp_path / "12-hooks-that-guard.html").as_uri())
        Lab(page, "").picture("book-phone", page.get_by_text("A recording of the real Claude Code").first)
        explanation = page.get_by_text(COURSE.quiz_items("12-hooks-that-guard")[0].options[0].why)
        expect(explanation).to_be_hidden()
        page.get_by_text("Show the answer").first.click()
        expect(explanation).to_be_visible()
