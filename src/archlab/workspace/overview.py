"""Where a learner stands, for the start page and `archlab status`."""

from pathlib import Path

from archlab.catalog.blueprint import DOMAINS
from archlab.exam.readiness import Readiness
from archlab.workspace.progress import LessonProgress

PARTS = {"01": "I. MCP", "09": "II. Claude Code", "16": "III. Agents and prompts"}


def dots(row: LessonProgress) -> str:
    return "".join("●" if e in row.passed else "◐" if e in row.tried else "○" for e in row.lesson.exercises)


def count(row: LessonProgress) -> str:
    return f"{len(row.passed)} of {len(row.lesson.exercises)}"


def overview_markdown(workspace: Path) -> str:
    readiness = Readiness(workspace)
    step, page, _ = readiness.next_step()
    lines = [
        f"**Next: [{step}]({page}.ipynb).**",
        "",
        "| Part | Lesson | Minutes | Exercises passed |",
        "|:--|:--|--:|:--|",
    ]
    for row in readiness.lessons:
        lesson = row.lesson
        link = f"[{lesson.number} {lesson.title}]({lesson.id}.ipynb)"
        lines.append(f"| {PARTS.get(lesson.number, '')} | {link} | {lesson.minutes} | {count(row)} {dots(row)} |")
    lines += ["", "| Exam domain | Weight | Right at the first attempt |", "|:--|--:|:--|"]
    lines += [f"| {n} {domain.title} | {domain.weight}% | {readiness.describe(n)} |" for n, domain in DOMAINS.items()]
    return "\n".join(lines)


def overview_text(readiness: Readiness) -> str:
    step, _, command = readiness.next_step()
    lines = [f"  {dots(row):6}{count(row)}  {row.lesson.number} {row.lesson.title}" for row in readiness.lessons]
    lines += ["Exam readiness, counting first attempts:"]
    lines += [f"  {n} {domain.title:31}{readiness.describe(n)}" for n, domain in DOMAINS.items()]
    return "\n".join([*lines, f"Next: {step} (`{command}`)."])
