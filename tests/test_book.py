"""The reading edition."""

import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter

import psutil
import pytest
from books import dead_links, unrun_book
from browser.lab import Lab, browser_page, expect
from bs4 import BeautifulSoup
from helpers import COURSE, eventually, processes_in

from archlab.catalog.cells import exercise_anchor, pieces, section_anchor
from archlab.reading.book import build_book
from archlab.reading.site import Site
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
    assert not dead_links(tmp_path)
    links = {link.text: link["href"] for link in BeautifulSoup(pages["glossary.html"], "html.parser").select("main a")}
    assert links == {"Home": "index.html", "Cheat sheet": "cheat-sheet.html", "12": "12-hooks-that-guard.html"}
    index = (tmp_path / "sections.js").read_text()
    assert "A recording of the real Claude Code" not in index and WITHHELD not in index

    with browser_page(width=390, height=800) as page:
        page.goto((tmp_path / "12-hooks-that-guard.html").as_uri())
        Lab(page, "").picture("book-phone", page.get_by_text("A recording of the real Claude Code").first)
        explanation = page.get_by_text(COURSE.quiz_items("12-hooks-that-guard")[0].options[0].why)
        expect(explanation).to_be_hidden()
        page.get_by_text("Show the answer").first.click()
        expect(explanation).to_be_visible()


def test_a_link_leads_into_the_book_or_is_plain_text(tmp_path):
    lesson = COURSE.lesson("01")
    section, exercise = section_anchor("Key points"), exercise_anchor(lesson, "first-tool")
    leads_to = {
        "/archlab/": "index.html",
        f"01-tools.ipynb{section}": f"01-tools.html{section}",
        f"./01-tools.ipynb{exercise}": f"01-tools.html{exercise}",
        "https://example.com/02-resources.ipynb": "https://example.com/02-resources.ipynb",
    }
    plain = ["/archlab/exam", "/archlab/plan", "02-resources.ipynb", "00-start.ipynb", "../01-tools.ipynb", "a.py"]
    body = "".join(f'<a href="{link}">{link}</a>' for link in [*leads_to, *plain])
    page = Site(tmp_path, {"index", lesson.id}).write("page", "A page", body)
    main = BeautifulSoup(page.read_text(), "html.parser").main
    assert {link.text: link["href"] for link in main.select("a")} == leads_to
    assert main.text == "".join([*leads_to, *plain])


@pytest.mark.full
def test_the_whole_book(tmp_path):
    pages = unrun_book(COURSE, tmp_path, [])
    assert not dead_links(tmp_path)
    contents = BeautifulSoup(pages["index.html"], "html.parser")
    for part in COURSE.course.manifest.parts:
        listed = contents.find("h2", string=part.title).find_next("ul").select("a")
        assert [link["href"] for link in listed] == [f"{lesson}.html" for lesson in part.lessons]
    for lesson in COURSE.lessons:
        assert all(
            f' id="{exercise_anchor(lesson, name)[1:]}"' in pages[f"{lesson.id}.html"] for name in lesson.exercises
        )

    def asked(page):
        return set(re.findall(r'id="question-([^"]+)', page))

    open_items = [item for item in COURSE.bank.values() if not item.form]
    assert asked("".join(pages.values())) == {item.id for item in open_items}
    key_places = Counter()
    for task in COURSE.blueprint.tasks:
        assert asked(page := pages[f"practice.{task}.html"]) == {item.id for item in open_items if item.task == task}
        for question in page.split("<fieldset")[1:]:
            radios = re.findall(r'<input[^>]*type="radio"[^>]*>', question)
            key_places.update(place for place, radio in enumerate(radios) if "data-correct" in radio)
    assert all(0.15 < key_places[place] / key_places.total() < 0.35 for place in range(4))

    sections = json.loads((tmp_path / "sections.js").read_text().partition("=")[2].rstrip(";\n"))
    (tmp_path / "results.html").write_text("".join(f'<a href="{each["link"]}">' for each in sections))
    assert not dead_links(tmp_path)
    searched = letters(" ".join(each["text"] for each in sections))
    assert all(letters(lesson.key_points)[:40] in searched for lesson in COURSE.lessons)
    kept_out = [text for lesson in COURSE.lessons for kind, text in pieces(lesson.body) if kind == "instructor"]
    kept_out += [item.stem for item in COURSE.bank.values() if item.form]
    kept_out += [COURSE.exercise(name).debrief for name in COURSE.exercise_ids]
    assert not [text for text in kept_out if letters(text)[:80] in searched]


def letters(text):
    """What Markdown and its page have in common."""
    return re.sub(r"[\W_]", "", text)


@pytest.mark.full
@pytest.mark.parametrize(("ending", "running"), [(signal.SIGKILL, "claude"), (signal.SIGTERM, "ipykernel_launcher")])
def test_a_killed_build_leaves_nothing(scratch, tmp_path, ending, running):
    """Once in the middle of a run, and once before the kernel has finished starting."""
    command = [sys.executable, "-m", "archlab", "book", tmp_path / "book", "--lessons", "12"]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}) as building:
        eventually(
            lambda: running in [word.rpartition("/")[2] for p in processes_in(scratch) for word in p["cmdline"] or []]
        )
        family = psutil.Process(building.pid).children(recursive=True)
        building.send_signal(ending)
    assert family and building.returncode == -ending
    eventually(lambda: not [each for each in family if each.is_running() and each.status() != "zombie"])
    eventually(lambda: not processes_in(scratch) and not list(scratch.iterdir()))
