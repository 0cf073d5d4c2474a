"""`archlab class`: commands for instructors."""

import argparse
from typing import TYPE_CHECKING

from archlab.cli.arguments import (
    Commands,
    Options,
    add_lab_options,
    add_pack_option,
    between,
    command,
    path,
    print_json,
)

if TYPE_CHECKING:
    from archlab.classroom.course import Course


def add_commands(commands: Commands) -> None:
    group = commands.add_parser("class", help="Run a class: init, import, grade, report, open.")
    actions = group.add_subparsers(metavar="ACTION", required=True)
    parsers: dict[str, argparse.ArgumentParser] = {}
    for name, action in {"init": init, "import": import_, "grade": grade, "report": report, "open": open_}.items():
        parsers[name] = command(actions, name, action, json=name == "report")
        parsers[name].add_argument("dir", type=path, metavar="DIR", help="the course's folder")

    add = parsers["init"].add_argument
    add("--lessons", nargs="+", default=[], metavar="LESSON", help="numbers or ids, or mock-a to mock-d; default: all")
    add("--roster", type=path, metavar="FILE", help="a CSV or .xlsx of people, with a column for id, name or email")
    add("--columns", nargs="+", default=[], metavar="FIELD=HEADING", help="the roster's id, name, first, last or email")
    add("--exchange", type=path, metavar="DIR", help="a folder that every learner can reach; default: DIR/exchange")
    add("--no-release", action="store_true", help="build the assignments, and release them later")
    add_pack_option(parsers["init"])

    parsers["import"].add_argument("piles", nargs="+", type=path, metavar="PILE", help="a folder, a zip or a file")

    add = parsers["grade"].add_argument
    add("--from", dest="piles", nargs="+", type=path, default=[], metavar="PILE", help="import these first")
    add("--release-feedback", action="store_true", help="return the feedback through the exchange")
    add("--force", action="store_true", help="run every answer again, changed or not")
    add("--workers", type=between(1, 1024), metavar="N", help="local processes; default: one for each core")
    add("--scheduler", metavar="ADDRESS", help="grade on this Dask scheduler's workers")
    add("--no-isolation", action="store_true", help="run submitted code as yourself, with no jail")

    parsers["report"].add_argument("--csv", type=path, metavar="FILE", help="also write a column for each exercise")
    add_lab_options(parsers["open"])


def init(options: Options) -> None:
    """Build an nbgrader course and release its assignments. Run it again to add lessons or people."""
    from archlab.classroom.admission import admit
    from archlab.classroom.course import Course
    from archlab.classroom.roster_files import read_roster
    from archlab.classroom.setup import create_course
    from archlab.errors import BadInput
    from archlab.views import printable

    if options.columns and not (options.roster and all("=" in pair for pair in options.columns)):
        raise BadInput('--columns goes with --roster, and takes pairs such as name="Full name".')
    chosen = dict(pair.split("=", 1) for pair in options.columns)
    # Read first, so that a bad roster leaves no course behind.
    roster = read_roster(options.roster, chosen) if options.roster else None
    names = [name for argument in options.lessons for name in argument.split(",") if name]
    added = create_course(options.dir, names, options.exchange, release=not options.no_release, packs=options.packs)
    course = Course(options.dir)
    people = admit(course, roster) if roster else []
    for person, is_new in people:
        print(printable(f"{'added  ' if is_new else 'updated'}  {person.id:20}  {person.name:28}  {person.email}"))
    for remark in roster.remarks if roster else []:
        print(printable(remark))
    print(f"{len(added)} assignment(s) added and {len(people)} people enrolled in {course.root}.")
    print("Your copies, with notes and solutions, are in source/. Learners' copies are in release/.")
    print(f"When work has come in:  archlab class grade {options.dir} [--from FOLDER_OR_ZIP]")


def _take_in(course: "Course", options: Options) -> bool:
    """Returns whether every file was imported."""
    from archlab.classroom.intake import Intake
    from archlab.views import printable

    intake = Intake(course)
    remarks = [remark for pile in options.piles for remark in intake.take(pile)]
    print(*map(printable, remarks), f"{intake.imported} file(s) imported.", sep="\n")
    return not intake.refused


def import_(options: Options) -> int:
    """File hand-ins or bare notebooks as submissions. Runs none of their code."""
    from archlab.classroom.course import Course

    return 0 if _take_in(Course(options.dir), options) else 2


def grade(options: Options) -> int:
    """Collect and grade submissions, and write feedback and grades.csv. Safe to interrupt and to repeat."""
    from rich.console import Console
    from rich.progress import track

    from archlab.classroom import steps
    from archlab.classroom.course import Course
    from archlab.classroom.marking import grade_class
    from archlab.classroom.standings import standings, write_csv
    from archlab.views import printable

    course = Course(options.dir)
    all_imported = _take_in(course, options) if options.piles else True
    problems = steps.collect(course)
    chosen = list(course.submitted())
    where = {"scheduler": options.scheduler, "workers": options.workers}
    marks = grade_class(course, chosen, isolated=not options.no_isolation, force=options.force, **where)
    console, ran = Console(), 0
    with_bar = track(marks, "Grading", len(chosen), console=console, transient=True, disable=not console.is_terminal)
    for number, mark in enumerate(with_bar, 1):
        print(f"[{number}/{len(chosen)}] {printable(str(mark))}", flush=True)
        ran += mark.ran
        problems += [f"{mark.student}/{mark.assignment} is not fully graded."] if mark.faults else []
    write_csv(course, standings(course), course.root / "grades.csv")
    print(f"{len(chosen)} submission(s), {ran} answer(s) run. See grades.csv and feedback/ in {course.root}.")
    if options.release_feedback:
        print(f"{steps.release_feedback(course)} feedback page(s) returned through the exchange.")
    for problem in problems:
        print(printable(problem))
    return 3 if problems else 0 if all_imported else 2


def report(options: Options) -> None:
    """Show everyone's scores, self-reported until they are graded. Runs no submitted code."""
    from archlab.classroom.course import Course
    from archlab.classroom.standings import standings, write_csv
    from archlab.views import text

    course = Course(options.dir)
    rows = standings(course)
    if options.csv:
        write_csv(course, rows, options.csv)
    if not options.json:
        print(text("class_report", rows=rows, assignments=course.assignments))
        return
    learners = []
    for row in rows:
        lessons = {name: {"basis": s.basis, "scores": s.scores, "flags": s.flags} for name, s in row.lessons.items()}
        learners.append({"id": row.person.id, "name": row.person.name, "total": row.total, "lessons": lessons})
    print_json({"learners": learners})


def open_(options: Options) -> None:
    """Open the dashboard and Formgrader in JupyterLab."""
    from archlab.classroom.course import Course
    from archlab.classroom.setup import DASHBOARD
    from archlab.workspace.lab import launch

    launch(Course(options.dir).root, DASHBOARD, port=options.port, browser=not options.no_browser)
