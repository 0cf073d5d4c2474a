"""Commands for exam candidates."""

from collections.abc import Callable, Iterable
from pathlib import Path

from archlab.cli.arguments import Commands, Options, add_pack_option, between, command, path, print_json


def add_commands(commands: Commands) -> None:
    which = command(commands, "exam", exam).add_mutually_exclusive_group()
    which.add_argument("--form", metavar="LETTER", type=str.lower, help="this mock; default: the next one")
    which.add_argument("--short", action="store_true", help="30 questions in an hour")
    which.add_argument("--diagnostic", action="store_true", help="one question on each task statement")
    which.add_argument("--domain", metavar="N", help="15 questions on one domain")
    which.add_argument("--practical", action="store_true", help="start a timed set of exercises")
    which.add_argument("--finish-practical", action="store_true", help="end the practical exam, or show its result")
    which.add_argument("--result", action="store_true", help="show the last result again")

    command(commands, "drill", drill).add_argument("--count", type=between(1, 500), default=10, metavar="N")
    parser = command(commands, "plan", plan, json=True)
    parser.add_argument("--exam-date", required=True, metavar="YYYY-MM-DD")
    parser.add_argument("--minutes", type=int, default=60, metavar="N", help="for each day; default: 60")
    command(commands, "questions", questions, json=True)

    for parser in (command(commands, "book", book), command(commands, "slides", slides)):
        parser.add_argument("dir", type=path, metavar="DIR")
        parser.add_argument("--lessons", nargs="+", default=[], metavar="LESSON", help="default: all")
        add_pack_option(parser)


def exam(options: Options) -> None:
    """Sit a mock exam, or go on with the open one."""
    from archlab import views
    from archlab.cli import asking
    from archlab.errors import BadInput
    from archlab.exam.results import Result
    from archlab.exam.sittings import Sitting, next_mock
    from archlab.workspace.location import find_workspace

    workspace = find_workspace()
    if options.practical or options.finish_practical:
        return _practical(options)
    asked = {f"mock-{options.form}": options.form, f"domain-{options.domain}": options.domain}
    asked |= {"short": options.short, "diagnostic": options.diagnostic}
    if options.result:
        if not (sitting := Sitting.latest(workspace)) or not sitting.state.finished:
            raise BadInput("There is no result yet. `archlab exam` starts or resumes an exam.")
    else:
        kind = next((kind for kind, wanted in asked.items() if wanted), None)
        sitting = (None if kind else Sitting.current(workspace)) or Sitting.begin(
            workspace, kind or next_mock(workspace)
        )
        asking.sit(sitting)
    if sitting.state.finished:
        asking.say(views.text("result", it=Result(sitting)))
    return None


def _practical(options: Options) -> None:
    from archlab.learner import Learner
    from archlab.learner.practical import notebook_path

    if options.practical:
        sitting = Learner().begin_practical()
        print(f"Open {notebook_path(sitting)} in JupyterLab: {sitting.state.clock}.")
        return
    reports = Learner().finish_practical()
    print(*reports, f"{sum(r.score for r in reports)} of {sum(r.max_score for r in reports)} points.", sep="\n\n")


def drill(options: Options) -> None:
    """Review your misses and whatever else is due, then meet new questions."""
    from archlab.cli.asking import ask_each
    from archlab.exam.drills import drill_items
    from archlab.workspace.location import find_workspace

    if items := drill_items(find_workspace(), options.count):
        ask_each(find_workspace(), items)
    else:
        print("Nothing is due. Come back tomorrow.")


def plan(options: Options) -> None:
    """Fit lessons, drills and mocks into the days before your exam."""
    import msgspec

    from archlab import views
    from archlab.exam.plans import make_plan
    from archlab.workspace.location import find_workspace

    made = make_plan(find_workspace(), options.exam_date, options.minutes)
    print(msgspec.json.encode(made).decode() if options.json else views.text("plan", it=made))


def questions(options: Options) -> None:
    """Count the question bank. With --json, list it: keys and mock forms included."""
    import msgspec

    from archlab.catalog import catalog_of
    from archlab.workspace.location import find_workspace

    catalog = catalog_of(find_workspace())
    items = list(catalog.bank.values())
    if options.json:
        print_json({"items": msgspec.to_builtins(items)})
        return
    for task, title in catalog.blueprint.tasks.items():
        print(f"{sum(item.task == task for item in items):4}  {task} {title}")
    print(f"{len(items):4}  in all, of which {sum(bool(item.form) for item in items)} are in mock forms")


def book(options: Options) -> None:
    """Build the reading edition: static pages for any browser, with no Python needed."""
    from archlab.reading.book import build_book

    _publish(build_book, options)


def slides(options: Options) -> None:
    """Build a slide deck for each lesson, with the instructor's notes as speaker notes."""
    from archlab.reading.slides import build_slides

    _publish(build_slides, options)


def _publish(build: Callable[..., Iterable[Path]], options: Options) -> None:
    from archlab.catalog import PackList
    from archlab.storage import STATE_FOLDER
    from archlab.workspace.location import find_workspace

    catalog = PackList(find_workspace() / STATE_FOLDER).catalog_with(options.packs)
    for page in build(catalog, options.dir, options.lessons):
        print(f"Wrote {page}", flush=True)
