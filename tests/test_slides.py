"""A deck for each lesson."""

import re

import pytest
from browser.lab import browser_page, expect
from bs4 import BeautifulSoup
from helpers import COURSE, edit_file, write_folder

from archlab.authoring.scaffold import new_pack
from archlab.catalog import PackList
from archlab.errors import BadInput
from archlab.notebook.predictions import PredictionPanel
from archlab.reading.slide_text import blocks, drawn, gist, pages
from archlab.reading.slides import build_slides

GUARDS = "12-hooks-that-guard"
SMALLEST_PIXELS = 22
MEASURE = """() => Reveal.getSlides().map((slide) => {
  const { h, v } = Reveal.getIndices(slide);
  Reveal.slide(h, v);
  const parts = [...slide.querySelectorAll("*")].filter((part) => part.offsetWidth);
  const outside = ({ top, left, right, bottom }) => top < 0 || left < 0 || right > 1280 || bottom > 700;
  return {
    title: slide.firstElementChild.innerText,
    spills: parts.some((part) => outside(part.getBoundingClientRect()) || part.scrollWidth > part.offsetWidth + 1),
    broken: parts.some((part) => part.naturalWidth === 0),
    smallest: Math.min(...parts.map((part) => parseFloat(getComputedStyle(part).fontSize))),
  };
})"""


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    build_slides(COURSE, folder := tmp_path_factory.mktemp("decks"), [])
    return folder


@pytest.fixture
def pack(tmp_path):
    new_pack(root := tmp_path / "Acme")
    return root


def catalog_with(pack):
    return PackList(pack.parent / "state").catalog_with([pack])


def read(deck):
    """Each slide as the room sees it, with its notes moved to `notes`."""
    slides = BeautifulSoup(deck.read_text("utf-8"), "html.parser").select("section[data-state]")
    for slide in slides:
        slide.notes = words(slide.aside.extract())
    return slides


def words(element):
    return " ".join(element.get_text().split())


def plain(markdown):
    return words(BeautifulSoup(drawn(markdown), "html.parser"))


def of_kind(slides, kind):
    return [slide for slide in slides if slide["data-state"] == kind]


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.id)
def test_exercises_take_about_half_of_their_lesson(lesson):
    total = sum(COURSE.exercise(name).minutes for name in lesson.exercises)
    assert 0.5 <= total / lesson.minutes <= 0.7


def test_each_deck_has_its_lessons_claims_diagrams_and_tasks(decks):
    for lesson in COURSE.lessons:
        slides = read(decks / f"{lesson.id}.html")
        assert words(slides[0].h1) == plain(lesson.title) and slides[0].select("li")
        headings = [words(slide.h2) for slide in slides if slide["data-state"] in ("claim", "points")]
        assert headings == [plain(block.text) for block in blocks(lesson.body) if block.text.startswith("## ")]
        assert len(of_kind(slides, "diagram")) == lesson.body.count("](diagrams/")
        assert of_kind(slides, "points")[0].select("li")
        for number, exercise in enumerate(map(COURSE.exercise, lesson.exercises), 1):
            label = f"Exercise {number} · {exercise.minutes} minutes"
            parts = [slide for slide in of_kind(slides, "exercise") if label in words(slide)]
            assert " ".join(words(part.select_one(".text")) for part in parts) == plain(exercise.task)


def test_notes_and_keys_stay_off_the_screen(decks):
    for lesson in COURSE.lessons:
        slides = read(decks / f"{lesson.id}.html")
        screen, notes = " ".join(map(words, slides)), " ".join(slide.notes for slide in slides)
        for note in re.findall(r"<!-- instructor -->(.*?)<!-- /instructor -->", lesson.body, re.DOTALL):
            assert plain(note) in notes and plain(note)[:60] not in screen
        keys = [option.why for item in COURSE.quiz_items(lesson.id) for option in item.options]
        for exercise in map(COURSE.exercise, lesson.exercises):
            keys += [*exercise.hints, exercise.debrief]
            assert not any(" ".join(text.split()) in screen for text in exercise.solution.values() if len(text) > 200)
        assert not [key for key in keys if plain(key) in screen + notes]


def test_a_prediction_is_answered_on_the_next_slide_and_no_sooner(decks):
    for lesson in COURSE.lessons:
        slides = read(decks / f"{lesson.id}.html")
        for name, prediction in COURSE.predictions(lesson.id).items():
            asked = next(n for n, slide in enumerate(slides) if n and words(slide.h2) == plain(prediction.question))
            before = " ".join(map(words, slides[: asked + 1]))
            code = re.search(rf"%%predict \S+ {name}\n(.*?)\n```", lesson.body, re.DOTALL)[1]
            assert " ".join(code.split()) in " ".join(map(words, slides[asked - 1 : asked + 1]))
            assert plain(prediction.why) not in before and not slides[asked].select(".right")
            assert plain(prediction.why) in words(slides[asked + 1])
            assert words(slides[asked + 1].select_one(".right")) == plain(prediction.answer)


def test_options_are_in_the_notebooks_order(decks):
    questions = {words(slide.h2): slide for slide in of_kind(read(decks / f"{GUARDS}.html"), "prediction")}
    for name, prediction in COURSE.predictions(GUARDS).items():
        order = PredictionPanel(name, prediction, "", {})._choices._order
        shown = [words(option) for option in questions[plain(prediction.question)].select(".options li")]
        assert shown == [plain(prediction.options[index]) for index in order]


def test_a_prediction_brings_the_cells_that_it_uses(decks):
    slides = read(decks / "01-tools.html")
    before = slides[slides.index(of_kind(slides, "prediction")[0]) - 1]
    assert "The file server.py" in words(before) and "def count_orders" in words(before)
    assert not any("misspelled.md" in words(slide) for slide in read(decks / "11-subagents.html"))


def test_a_claim_keeps_only_definitions_that_stand_alone():
    prose = "Start here. A **hook** runs `a. B` first. This is called **failing open**. Press **Restart**."
    assert gist(blocks(prose)) == "A **hook** runs `a. B` first."
    assert gist(blocks("**One.** Why.\n\n**Two.** Why.\n\n**Three.** Why.")) == "- One.\n- Two.\n- Three."


def test_a_long_list_moves_on_with_its_introduction():
    items = "\n".join(["- item"] * 13)
    assert pages(blocks(f"First.\n\nThese:\n\n{items}")) == ["First.", f"These:\n\n{items}"]


def test_minutes_are_optional_and_no_part_of_the_rules(pack, tmp_path):
    def built():
        deck, _ = build_slides(catalog := catalog_with(pack), tmp_path / "out", ["51"])
        label = of_kind(read(deck), "exercise")[0].select_one(".label")
        return words(label), catalog.exercise("acme-guard").rules_digest

    label, rules = built()
    assert label == "Exercise 1"
    edit_file(task := pack / "exercises/51-acme/acme-guard/task.md", "title:", "minutes: 1\ntitle:")
    assert built() == ("Exercise 1 · 1 minute", rules)
    edit_file(task, "minutes: 1", "minutes: -5")
    with pytest.raises(BadInput, match="task.md.*minutes"):
        built()


def test_a_packs_text_stays_text(pack, tmp_path, archlab):
    text = "</aside><script>alert(1)</script> {{ 7 * 7 }} |title 1|"
    with (pack / "notebooks/51-acme.md").open("a") as lesson:
        lesson.write(f"\n## {text}\n\nA **term** is {text}\n\n.. include:: missing\n\n```html\n{text}\n```\n")
    done = archlab("slides", tmp_path / "out", "--pack", pack, "--lessons", "51")
    assert (done.returncode, done.stderr) == (0, "")
    last = read(deck := tmp_path / "out/51-acme.html")[-1]
    assert words(last) == f"{text} A term is {text}" and f".. include:: missing {text}" in last.notes
    assert "<script>alert" not in deck.read_text("utf-8")


def test_building_again_keeps_other_decks_and_files(tmp_path):
    (mine := tmp_path / "agenda.html").write_text("Mine")
    build_slides(COURSE, tmp_path, ["01"])
    *_, index = build_slides(COURSE, tmp_path, ["12", GUARDS])
    assert re.findall(r'href="(.*?)"', index.read_text("utf-8")) == ["01-tools.html", f"{GUARDS}.html"]
    assert mine.read_text() == "Mine"


@pytest.mark.parametrize("name", ["index.html", f"{GUARDS}.html", "_static/deck.css"])
def test_someone_elses_file_is_not_replaced(tmp_path, name):
    write_folder(tmp_path, {name: "Mine"})
    with pytest.raises(BadInput, match="nothing was written"):
        build_slides(COURSE, tmp_path, ["12"])
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["Mine"]


@pytest.mark.parametrize(("name", "says"), [("99", "99"), ("glossary", "not a lesson"), ("12", "cannot be written")])
def test_bad_arguments_are_explained(tmp_path, name, says):
    (file := tmp_path / "file").write_text("Mine")
    with pytest.raises(BadInput, match=says):
        build_slides(COURSE, file, [name])


@pytest.mark.full
@pytest.mark.needs("Chromium")
def test_in_a_browser_every_slide_fits_and_the_speaker_has_notes(decks):
    with browser_page(1280, 720) as page:
        requested = []
        page.context.on("request", lambda request: requested.append(request.url))
        for lesson in COURSE.lessons:
            page.goto((decks / f"{lesson.id}.html").as_uri())
            page.wait_for_function("Reveal.isReady()")
            slides = page.evaluate(MEASURE)
            flawed = [each for each in slides if each["spills"] or each["broken"] or each["smallest"] < SMALLEST_PIXELS]
            assert slides and not flawed, lesson.id

        page.goto((decks / f"{GUARDS}.html").as_uri())
        expect(page.get_by_role("heading", name="Hooks that guard")).to_be_visible()
        expect(page.get_by_text("Plan 12 minutes").first).to_be_hidden()
        with page.expect_popup() as opened:
            page.keyboard.press("s")
        notes = opened.value.locator(".speaker-controls-notes")
        expect(notes).to_contain_text("Plan 12 minutes")
        page.keyboard.press("ArrowRight")
        expect(notes).to_contain_text("The instruction was sent")
        assert all(url.startswith(("file:", "data:")) for url in requested)
