"""The reading edition."""

import html
import re

import pytest
from browser.lab import Lab, browser_page, expect

from archlab.catalog.questions import bank, quiz_items
from archlab.reading.book import build_book
from archlab.reading.withholding import WITHHELD, own_text, withhold


def test_claude_codes_sentences_are_withheld_and_ours_stay():
    theirs = next(line for line in own_text().splitlines() if re.fullmatch(r"[A-Z][a-z ,]{80,}\.", line))
    ours = "The shop sells kitchenware, and this sentence about it is ours."
    assert withhold(f"<pre>{theirs[:60]}…\n{ours}</pre>") == f"<pre> {WITHHELD}\n{ours}</pre>"


@pytest.mark.full
@pytest.mark.needs("Chromium")
def test_the_whole_book(tmp_path):
    pages = {path.name: path.read_text() for path in build_book(tmp_path, [])}
    text = html.unescape("".join(pages.values()))
    assert {"01-tools.html", "24-batches-and-provenance.html", "cheat-sheet.html", "glossary.html"} <= pages.keys()
    assert "&lt;details" not in "".join(pages.values())
    assert "For the instructor" not in text and "<script" not in "".join(pages.values())
    assert not [item.id for item in bank().values() if item.form and item.stem[:70] in text]
    assert not [line for line in own_text().splitlines() if len(line.strip()) > 100 and line.strip()[:80] in text]
    assert set(re.findall(r'href="([\w-]+\.\w+)', text)) <= pages.keys()

    with browser_page(width=390, height=800) as page:
        for name in pages:
            page.goto((tmp_path / name).as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= 390, name
            assert page.evaluate("[...document.images].every(image => image.naturalWidth)"), name
        page.goto((tmp_path / "12-hooks-that-guard.html").as_uri())
        Lab(page, "").picture("book-phone", page.get_by_text("A recording of the real Claude Code").first)
        explanation = page.get_by_text(quiz_items("12-hooks-that-guard")[0].options[0].why)
        expect(explanation).to_be_hidden()
        page.get_by_text("Show the answer").first.click()
        expect(explanation).to_be_visible()
