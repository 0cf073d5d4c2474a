"""Cutting Python's error output down to the lines that a learner wrote."""

import linecache
import re
from pathlib import Path

FRAME = re.compile(r'^[ |]*File "(?P<file>[^"]+)", line (?P<line>\d+).*\n(?:[ |]*    .*\n)*', re.MULTILINE)
MAX_LINES = 14


def unpadded(log: str) -> str:
    """Without the columns of spaces that the MCP SDK's log handler lays out."""
    lines = [re.sub(r"(?<=\S) {8,}", "  ", line.rstrip()).removeprefix(" " * 29) for line in log.split("\n")]
    return "\n".join(lines)


def own_lines(stderr: str, project: str) -> str:
    """The first traceback that passes through the project, or else the end of the output."""
    stderr = unpadded(stderr)
    for traceback in re.split(r"^.*Traceback \(most recent call last\):\n", stderr, flags=re.MULTILINE):
        frames = list(FRAME.finditer(traceback))
        if own := [frame[0] for frame in frames if frame["file"].startswith(project)]:
            error = traceback[frames[-1].end() :].strip("\n").split("\n\n")[0].splitlines()[:6]
            return ("".join(own[-3:]) + "\n".join(error)).replace(f"{project}/", "")
    lines = [line for line in FRAME.sub("", stderr).splitlines() if line.strip()]
    return "\n".join(line[:300] for line in lines[-MAX_LINES:]).replace(f"{project}/", "")


def stuck_at(stack_dump: str, project: str) -> str:
    """The project's innermost line in a dump made by `faulthandler`."""
    for frame in FRAME.finditer(stack_dump):
        if frame["file"].startswith(project) and Path(frame["file"]).is_file():
            linecache.checkcache()
            source = linecache.getline(frame["file"], int(frame["line"])).strip()
            return f"It was at {Path(frame['file']).relative_to(project)}, line {frame['line']}: {source}"
    return ""
