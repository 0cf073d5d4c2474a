"""Commands for working through the course."""

from pathlib import Path
from typing import TYPE_CHECKING

from archlab.cli.arguments import Commands, Options, add_lab_options, command, path, print_json

if TYPE_CHECKING:
    from archlab.catalog.exercises import Exercise


def add_commands(commands: Commands) -> None:
    parser = command(commands, "start", start)
    parser.add_argument("dir", nargs="?", type=path, metavar="DIR", help="default: ~/archlab-workspace")
    add_lab_options(parser)
    command(commands, "init", init).add_argument("dir", type=path, metavar="DIR")
    command(commands, "list", list_lessons, json=True)
    command(commands, "status", status, json=True)

    parser = command(commands, "export", export)
    parser.add_argument("exercise", metavar="EXERCISE")
    parser.add_argument("dir", type=path, metavar="DIR")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--solution", action="store_true", help="our solution instead of the starter")
    which.add_argument("--mine", action="store_true", help="your saved answer instead of the starter")

    parser = command(commands, "check", check, json=True)
    parser.add_argument("exercise", metavar="EXERCISE")
    parser.add_argument("dir", type=path, metavar="DIR", nargs="?", default=Path())
    command(commands, "hint", hint).add_argument("exercise", metavar="EXERCISE")
    parser = command(commands, "hand-in", hand_in)
    parser.add_argument("name", metavar="NAME", help="your name, in quotes, as the instructor knows it")
    parser.add_argument("--id", default="", help="your id or email address on the roster")
    command(commands, "doctor", doctor, json=True)
    command(commands, "preflight", preflight)


def start(options: Options) -> None:
    """Create or update your workspace, and open it in JupyterLab."""
    from archlab.catalog.lessons import START_PAGE
    from archlab.workspace.lab import launch
    from archlab.workspace.location import find_workspace

    options.dir = options.dir or find_workspace()
    init(options)
    launch(options.dir, f"/lab/tree/{START_PAGE}.ipynb", port=options.port, browser=not options.no_browser)


def init(options: Options) -> None:
    """Create or update a workspace, keeping your work."""
    from archlab.workspace.update import update_workspace

    print(*update_workspace(options.dir), f"Your workspace is {options.dir.resolve()}", sep="\n", flush=True)


def list_lessons(options: Options) -> None:
    """List the lessons and their exercises."""
    from archlab.catalog.lessons import lessons

    if options.json:
        fields = ("id", "title", "minutes", "tasks", "exercises")
        print_json({"lessons": [{field: getattr(lesson, field) for field in fields} for lesson in lessons()]})
        return
    for lesson in lessons():
        print(f"{lesson.number} {lesson.title} ({lesson.minutes} minutes)\n     {', '.join(lesson.exercises)}")


def status(options: Options) -> None:
    """Show your progress, and what to do next."""
    from archlab.exam.readiness import Readiness
    from archlab.workspace.location import find_workspace
    from archlab.workspace.overview import overview_text

    workspace = find_workspace()
    readiness = Readiness(workspace)
    if not options.json:
        print(f"Workspace: {workspace}\n{overview_text(readiness)}")
        return
    lessons = [{"id": row.lesson.id, "passed": row.passed, "remaining": row.remaining} for row in readiness.lessons]
    domains = {n: {**found._asdict(), "summary": readiness.describe(n)} for n, found in readiness.domains.items()}
    print_json({"workspace": str(workspace), "lessons": lessons, "domains": domains, "next": readiness.next_step()[0]})


def _open_to_help(exercise_id: str) -> "Exercise":
    from archlab.catalog.exercises import exercise
    from archlab.exam.practical import require_no_practical
    from archlab.workspace.location import find_workspace

    require_no_practical(find_workspace(), exercise_id)
    return exercise(exercise_id)


def export(options: Options) -> None:
    """Write an exercise out as a plain project, for your own editor or Claude Code."""
    import shlex
    import sysconfig

    from archlab.catalog.exercises import exercise
    from archlab.workspace import projects
    from archlab.workspace.progress import Progress
    from archlab.workspace.saved_answers import saved_answer

    task = _open_to_help(options.exercise) if options.solution else exercise(options.exercise)
    answer = task.solution if options.solution else task.starter
    if options.mine:
        answer = saved_answer(task, Progress())
    projects.export(task, answer, options.dir)
    print(f"Wrote {options.dir}. The task is in {projects.TASK_FILE}.")
    print(f"Check it:  archlab check {task.id} {shlex.quote(str(options.dir))}")
    print(f'To get the course\'s Python:  export PATH={shlex.quote(sysconfig.get_path("scripts"))}:"$PATH"')


def check(options: Options) -> int:
    """Grade the answer in a folder."""
    import sys

    from archlab.errors import Fault
    from archlab.grading.scorer import MAX_FILE_BYTES, grade
    from archlab.workspace.progress import Progress
    from archlab.workspace.projects import read_answer

    task = _open_to_help(options.exercise)
    report = grade(task.id, read_answer(task, options.dir, MAX_FILE_BYTES))
    if not report.answer:
        report.notes.append(f"{options.dir} has none of this exercise's files: {', '.join(task.starter)}.")
    if options.json:
        print_json(report.summary())
    else:
        print(report, f"\n{task.debrief}" if report.passed else f"\nStuck? archlab hint {task.id}", sep="\n")
    try:
        if report.started:
            progress = Progress()
            progress.record(task.id, report.score, report.max_score)
            for name, text in report.answer.items():
                progress.save_answer(task.id, name, text)
    except Fault as fault:
        print(fault, file=sys.stderr)
    return 0 if report.passed else 1


def hint(options: Options) -> None:
    """Show one more hint for an exercise."""
    from archlab.workspace.progress import Progress

    task = _open_to_help(options.exercise)
    asked = Progress().next_hint(task.id)
    for number, text in enumerate(task.hints[:asked], 1):
        print(f"Hint {number} of {len(task.hints)}. {text}\n")
    if asked >= len(task.hints):
        print(f"That is the last hint. For the solution: archlab export {task.id} DIR --solution")


def doctor(options: Options) -> int:
    """Test the installation with a real server and a real hook."""
    from archlab.workspace.doctor import examine

    findings = list(examine())
    healthy = all(finding.ok for finding in findings)
    if options.json:
        print_json({"ok": healthy, "findings": [finding._asdict() for finding in findings]})
    else:
        print(*(f"{'✓' if ok else '✗'} {name:12} {detail}" for name, ok, detail in findings), sep="\n")
    return 0 if healthy else 3


def preflight(options: Options) -> int:
    """Before a workshop: run a real hook and server, and print one line to send to your instructor."""
    from archlab.catalog.paths import course_version
    from archlab.workspace.doctor import examine

    findings = {finding.name: finding for finding in examine()}
    problems = [f"{name}: {' '.join(detail.split())}" for name, ok, detail in findings.values() if not ok]
    verdict = f"NOT READY ({'; '.join(problems)})" if problems else "READY"
    print(f"archlab preflight: {verdict} | course {course_version()} | Python {findings['Python'].detail}")
    return 3 if problems else 0


def hand_in(options: Options) -> None:
    """Put all your answers in one file, for your instructor."""
    from archlab.workspace.hand_in import write_hand_in
    from archlab.workspace.location import find_workspace

    print(write_hand_in(find_workspace(), options.name, options.id))
