"""Reading, searching and practising in a book that is opened from disk, on a phone."""

import pytest
from books import CLIPPED_TABLES, dead_links, unrun_book
from browser.lab import Lab, browser_page, expect
from helpers import COURSE, edit_file, write_folder

from archlab.authoring.scaffold import new_pack
from archlab.catalog import Catalog
from archlab.catalog.pack import Pack

pytestmark = [pytest.mark.full, pytest.mark.needs("Chromium")]
MARKUP = "<img src=x onerror=alert(1)>"
QUESTION = f"""
- id: acme-two
  task: "1.5"
  stem: Which two stop {MARKUP}?
  options:
    - {{text: A hook, correct: true, why: It runs first.}}
    - {{text: A deny rule, correct: true, why: It refuses the call.}}
    - {{text: A plea, why: It is only {MARKUP} advice.}}
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """Lesson 12, and a pack's lesson. Its tests share it, and the browser."""
    folder = tmp_path_factory.mktemp("reading")
    new_pack(pack := folder / "acme")
    quiz = "questions/quiz/51-acme.yaml"
    write_folder(pack, {quiz: (pack / quiz).read_text() + QUESTION})
    marked = f"`{MARKUP}` is text. <!-- notebook -->Press **Shift+Enter**.<!-- /notebook --> The script plays"
    edit_file(pack / "notebooks/51-acme.md", "The script plays", marked)
    unrun_book(Catalog(COURSE.course, [Pack(pack, COURSE.course)]), folder / "book", ["12", "51"])
    return folder / "book"


@pytest.fixture(scope="module")
def phone():
    with browser_page(width=375, height=760) as page:
        yield page


@pytest.fixture
def visit(book, phone):
    def open_page(name):
        phone.goto("about:blank")
        phone.goto((book / f"{name}.html").as_uri())
        return phone

    return open_page


def test_a_book_with_a_pack_has_no_dead_link_and_omits_what_is_for_notebooks(book):
    assert not dead_links(book)
    for text in ((book / name).read_text() for name in ("51-acme.html", "sections.js")):
        assert "is text." in text and "The script plays" in text and "Shift+Enter" not in text


def test_search_leads_to_the_section_by_keyboard(visit):
    page = visit("practice.index")
    for key in ["Tab"] * 4:
        page.keyboard.press(key)
    page.keyboard.type("FAIL closed")
    results = page.get_by_role("list", name="Results").get_by_role("link")
    found = results.all_inner_texts()
    assert found[0] == "Glossary › Fail open, fail closed" and "Cheat sheet › Hooks" in found
    expect(page.get_by_role("status")).to_have_text(f"{len(found)} results")
    Lab(page, "").picture("book-search")
    heading = "A broken guard lets everything through"
    for key in ["ArrowDown"] * (found.index(f"12 Hooks that guard › {heading}") + 1) + ["Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()

    page.get_by_role("searchbox").fill("subagent")
    page.keyboard.press("Enter")
    expect(page.locator("tr:target td").first).to_have_text("Subagent")

    page.get_by_role("searchbox").fill(MARKUP)
    expect(page.locator("#search mark")).to_have_text(MARKUP)
    page.get_by_role("searchbox").fill("(unheard-of*")
    expect(page.get_by_role("status")).to_have_text("No results")
    page.keyboard.press("Escape")
    expect(page.get_by_role("status")).to_be_empty()


def test_practice_marks_itself_and_keeps_the_score(visit):
    page = visit("practice.1.5")
    count = page.locator(".question").count()
    question, score = page.locator("#question-acme-two"), page.locator(".score")
    mark, verdict = question.get_by_role("button", name="Mark my answer"), question.get_by_role("status")
    expect(question).to_contain_text(f"Which two stop {MARKUP}?")
    for ticked in (["A hook"], ["A deny rule", "A plea"]):
        for label in ticked:
            question.get_by_role("checkbox", name=label).check()
        mark.click()
        expect(verdict).to_have_text("Choose two.")
        expect(question.get_by_text("It runs first.")).to_be_hidden()
    question.get_by_role("checkbox", name="A plea").press("Space")
    page.keyboard.press("Enter")
    expect(verdict).to_have_text("✓ Right.")
    expect(verdict).to_be_focused()
    for why in ("It runs first.", "It refuses the call.", f"It is only {MARKUP} advice."):
        expect(question.get_by_text(why)).to_be_visible()

    item = next(i for i in COURSE.quiz_items("12-hooks-that-guard") if i.task == "1.5" and len(i.key) == 1)
    missed = page.locator(f'[id="question-{item.id}"]')
    missed.locator("[type=radio]:not([data-correct])").first.check()
    missed.get_by_role("button").click()
    expect(missed.get_by_role("status")).to_have_text("✗ Not right.")
    page.get_by_text("Show the answer").locator("visible=true").first.click()
    expect(score).to_contain_text(f"1 of 2 right, {count - 3} to go")
    Lab(page, "").picture("book-practice", missed)

    missed.get_by_role("link").click()
    expect(page.get_by_role("heading", name=item.section)).to_be_in_viewport()
    page.go_back()
    expect(score).to_contain_text(f"1 of 2 right, {count - 3} to go")
    score.get_by_role("button", name="Start again").click()
    expect(score).to_contain_text(f"0 of 0 right, {count} to go")
    expect(question.get_by_role("checkbox", name="A hook")).not_to_be_checked()


def test_a_packs_quiz_marks_itself(visit):
    question = visit("51-acme").locator("#question-acme-exit-code")
    question.get_by_role("radio", name="Exit with 2.").check()
    question.get_by_role("button").click()
    expect(question.get_by_role("status")).to_have_text("✓ Right.")


def test_tables_and_diagrams_can_be_read_in_both_themes(visit):
    page = visit("cheat-sheet")
    assert page.locator("table").count() and not page.evaluate(CLIPPED_TABLES)
    diagram = visit("12-hooks-that-guard").get_by_role("img").first
    assert diagram.evaluate("image => image.width === image.naturalWidth")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.get_by_label("Fit to the screen").first.check()
    assert diagram.evaluate("image => image.width") < 375

    def red_of(colour):
        return int(page.evaluate(f"getComputedStyle(document.body).{colour}.match(/\\d+/)[0]"))

    assert red_of("color") < 60 and red_of("backgroundColor") > 200
    page.emulate_media(color_scheme="dark")
    assert red_of("color") > 200 and red_of("backgroundColor") < 60
