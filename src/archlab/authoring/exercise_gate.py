"""What every exercise has to satisfy. Each function yields its flaws, which start with the file to open."""

import inspect
from collections.abc import Iterator
from pathlib import Path

from archlab.catalog import Catalog
from archlab.catalog.exercises import Exercise, Files
from archlab.catalog.paths import is_stray
from archlab.catalog.triggers import TRIGGERS_FILE, read_triggers
from archlab.classroom.jail import jail_command
from archlab.errors import BadInput
from archlab.grading import Alternative, Report, grade
from archlab.grading.graders import grader
from archlab.learner import Learner
from archlab.sandbox import Sandbox
from archlab.sandbox.link import Pool
from archlab.workspace import projects
from archlab.workspace.eval_suites import SUITE_FOLDER, build_suite, loaded_name

NO_ANSWERS = {"an empty answer": "", "junk": "not { an answer\n"}


def incomplete(catalog: Catalog, task: Exercise) -> Iterator[str]:
    if len(task.hints) < 2 or not task.debrief:
        yield f"{task.task_file}: after the task come at least two `## Hint` sections, and then a `## Debrief`."
    for statement in sorted(set(task.tasks) - catalog.blueprint.tasks.keys()):
        yield f"{task.task_file}: `tasks`: {statement} is not one of the exam's task statements."
    for path in task.task_file.parent.iterdir():
        if path.name not in ("task.md", TRIGGERS_FILE, "given", "starter") and not is_stray(Path(path.name)):
            yield f"{path}: nothing reads this. Beside task.md there are only {TRIGGERS_FILE}, given/ and starter/."
    for name in sorted(task.starter.keys() - task.solution.keys()):
        yield f"{task.solution_folder / name}: this is missing, and there is a starter for it."
    for name in (name for name, text in task.solution.items() if "BEGIN SOLUTION" in text or "END SOLUTION" in text):
        yield f"{task.solution_folder / name}: each BEGIN SOLUTION and its END SOLUTION need lines of their own."
    rules = grader(task)
    if len(rules.mistakes) < 2 or not rules.alternatives:
        yield f"{task.grader_file}: it needs at least two `MISTAKES` and one of `ALTERNATIVES`."
    for position, check in enumerate(rules.checks):
        if not check.name:
            yield f"{task.grader_file}: `{check.id}` needs a docstring, which is the line that the learner reads."
        if not set(check.needs) <= set(rules.checks[:position]):
            yield f"{task.grader_file}: `{check.id}` needs a check that does not come before it."
    functions = [*(check.function for check in rules.checks), *(each.function for each in rules.fixtures.values())]
    parameters = {name for function in functions for name in inspect.signature(function).parameters}
    for name in sorted(parameters - {"attempt", *rules.fixtures}):
        yield f"{task.grader_file}: the parameter `{name}` is neither `attempt` nor a function marked `@fixture`."
    for mistake in (mistake for mistake in rules.mistakes if mistake.trips not in rules.checks):
        yield f"{task.grader_file}: the mistake {mistake.name!r} must name one of this grader's checks in `trips`."


def starter_earns_points(task: Exercise) -> Iterator[str]:
    if (report := grade(task, task.starter, even_untouched=True)).score:
        yield f"{task.grader_file}: the starter earns points. Give what it does already `points=0`.\n{report}"


def no_answer_earns_points(task: Exercise) -> Iterator[str]:
    answers = {name: dict.fromkeys(task.starter, text) for name, text in NO_ANSWERS.items()}
    for name, answer in [("no file at all", {}), *answers.items()]:
        if (report := grade(task, answer, even_untouched=True)).score:
            yield f"{task.grader_file}: {name} earns points. Make each check wait for one that it fails.\n{report}"


def mistakes_pass(task: Exercise) -> Iterator[str]:
    for mistake in grader(task).mistakes:
        report = grade(task, _applied(task, mistake), even_untouched=True)
        outcome = report.checks[grader(task).checks.index(mistake.trips)]
        required = {
            f"does not fail `{outcome.id}`": outcome.status == "failed",
            "keeps full marks": report.score < report.max_score,
            f"gets a report that does not say {mistake.says!r}": mistake.says in str(report),
            "is not told what was `tried`, what it `saw`, what is `wanted`, and `advice`": all(
                [outcome.tried, outcome.saw, outcome.wanted, outcome.advice]
            ),
        }
        if unmet := next((flaw for flaw, holds in required.items() if not holds), None):
            yield f"{task.grader_file}: the mistake {mistake.name!r} {unmet}.\n{report}"


def right_answers(task: Exercise) -> list[Alternative]:
    return [Alternative("the solution"), *grader(task).alternatives]


def right_answers_fail(catalog: Catalog, task: Exercise, workspaces: Path) -> Iterator[str]:
    """The Nth of `right_answers` is given by a learner whose workspace is `workspaces/N`."""
    for number, way in enumerate(right_answers(task)):
        report = _check_as(Learner(workspaces / str(number), catalog), task, _applied(task, way))
        if not report.passed:
            what = f"{task.grader_file}: the alternative {way.name!r}" if number else f"{task.solution_folder}: this"
            yield f"{what} does not pass.\n{report}"
            if not number:
                return


def triggers_do_not_load(task: Exercise) -> Iterator[str]:
    """Without this, a misspelt name would pass every near miss and fail every other case, at a learner's cost."""
    if not (triggers := read_triggers(task)):
        return
    path, suite = task.task_file.with_name(TRIGGERS_FILE), build_suite(task, triggers, python="python")
    with Sandbox() as box:
        projects.export(task, task.solution, Path(box.home, "export"), Path(box.home), suite)
        scaffold = next(name for name in suite.files if name.endswith(".sh"))
        if (done := box.shell(f"bash ~/export/{scaffold}")).exit_code:
            yield f"{path}: `setup` exits with {done.exit_code}.\n{done.output}"
            return
        trace = box.claude(args=["--plugin-dir", f"{{home}}/export/{SUITE_FOLDER}"])
    loaded = {"tools": trace.tools, "skills": trace.skills, "agents": trace.agents}
    for kind, name, _ in triggers.subjects():
        if loaded_name(triggers, kind, name) not in loaded[kind]:
            reasons = "".join(f"\n{problem.message}" for problem in trace.problems)
            yield f"{path}: `{kind}`: {name} does not load from the solution.{reasons}"


def solution_fails_in_class(catalog: Catalog, task: Exercise) -> Iterator[str]:
    pool = Pool(jail_command([str(pack.root) for pack in catalog.added]), patience=2)
    try:
        if not (report := grade(task, task.solution, pool=pool)).passed:
            advice = "That has no network, and none of your own files: put what it needs in given/."
            yield f"{task.solution_folder}: this does not pass in a class's jail. {advice}\n{report}"
    finally:
        pool.close()


def _applied(task: Exercise, variant: Alternative) -> Files:
    try:
        return variant.applied_to(task.solution)
    except LookupError as error:
        raise BadInput(f"{task.grader_file}: {variant.name!r} cannot be made. {error}") from None


def _check_as(learner: Learner, task: Exercise, files: Files) -> Report:
    """In a folder, unless it has a personal file, which only a cell can add."""
    if any(".local." in name or ".env" in name for name in task.extra_files(files)):
        for name, text in (dict.fromkeys(task.starter) | files).items():
            learner.answer(task.id, name, text)
        return learner.check(task.id).report
    for name, text in files.items():
        (path := learner.workspace / task.id / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    return learner.check_folder(task.id, learner.workspace / task.id).report
