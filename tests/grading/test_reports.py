from helpers import exercise

from archlab import views
from archlab.grading import grade
from archlab.grading.decisions import read_choices

SERVER = exercise("first-tool").solution["server.py"]


def test_a_failure_says_what_was_tried_seen_and_wanted():
    report = grade("first-tool", {"server.py": SERVER.replace("shop.get_order(order_id)", "{}")})
    assert str(report).splitlines() == [
        "first-tool: 2 of 3",
        "  ✓ The server offers `lookup_order`, which takes a string called `order_id`.",
        "  ✗ It returns the order that was asked for.",
        '      Tried   lookup_order(order_id="ORD-73115")',
        "      Saw     a successful result: {}",
        "      Wanted  that whole order, including Copper kettle, shipped, 8700",
        "      Next    Pass the function's own `order_id` to `shop.get_order`, and `return` what it gives you.",
        "  ✓ Its description shows what an id looks like.",
    ]


def test_an_untouched_answer_is_not_started_however_it_was_saved():
    starter = exercise("first-tool").starter["server.py"]
    for text in (starter, starter.replace("\n", "\r\n"), "\ufeff" + starter + "\n\n", ""):
        assert str(grade("first-tool", {"server.py": text})) == "first-tool: not started"


def test_a_learners_text_stays_text_in_a_report_with_its_timeline():
    guard = "import sys; print('<script>alert(1)</script>', file=sys.stderr); sys.exit(1)"
    report = grade("protect-env", {".claude/hooks/guard.py": guard})
    page = views.html("report", it=report, exercise=exercise("protect-env"), graded="Graded")
    assert "Timeline of this run" in page and "&lt;script" in page and "<script" not in page


def test_choices_are_read_as_people_type_them():
    typed = "\ufeffQ1:A\r\n- q2 = 'c' and a  # unsure\nq3: b\nq3: d\n\nnonsense\n"
    assert read_choices(typed).items() >= {"q1": ["a"], "q2": ["a", "c"], "q3": ["b", "d"]}.items()
