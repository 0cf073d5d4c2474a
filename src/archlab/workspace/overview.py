"""Where a learner stands, for the start page and `archlab status`."""

from pathlib import Path

from archlab.workspace.progress import LessonProgress, Progress, next_lesson


def dots(row: LessonProgress) -> str:
    return "".join("●" if e in row.passed else "◐" if e in row.tried else "○" for e in row.lesson.exercises)


def overview_markdown(workspace: Path) -> str:
    rows = Progress(workspace).by_lesson()

    def link(row: LessonProgress) -> str:
        return f"[{row.lesson.number} {row.lesson.title}]({row.lesson.id}.ipynb)"

    upcoming = next_lesson(rows)
    advice = f"{'carry on with' if upcoming.tried else 'open'} {link(upcoming)}" if upcoming else "every lesson is done"
    lines = [f"**Next: {advice}.**", "", "| Lesson | Minutes | Exercises passed |", "|:--|--:|:--|"]
    for row in rows:
        count = f"{len(row.passed)} of {len(row.lesson.exercises)}"
        lines.append(f"| {link(row)} | {row.lesson.minutes} | {dots(row)} {count} |")
    return "\n".join(lines)
