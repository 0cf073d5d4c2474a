"""What a learner waits for, beside its floor: `uv run python benchmarks/learner.py`."""

import json
import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from floors import bare_program, cold_connection
from jupyter_client.manager import start_new_kernel
from timing import ARCHLAB, command, header, row, side_by_side, timed

from archlab.catalog import course as the_course
from archlab.catalog.answer_cells import answer_source
from archlab.grading import grade
from archlab.workspace.lab import use_own_programs


def hooked(calls: int) -> dict[str, Any]:
    settings = {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}}
    steps = [{"call": "Bash", "input": {"command": f"echo {number}"}} for number in range(calls)]
    return {"files": {".claude/settings.json": json.dumps(settings)}, "allow": ["Bash"], "model": steps}


SCENARIOS = {"no calls": {}, "5 hooked calls": hooked(5), "50 hooked calls": hooked(50)}


class Kernel:
    """A real kernel. A cell's time runs from sending it until its drawn output has arrived."""

    def __init__(self) -> None:
        self.manager, self.client = start_new_kernel(stderr=open(os.devnull, "w"))  # noqa: SIM115, PTH123
        self.run("from archlab.notebook import *")

    def run(self, source: str) -> None:
        reply = self.client.execute_interactive(source, output_hook=lambda _: None)
        assert reply["content"]["status"] == "ok", reply["content"]

    def checking(self, name: str) -> Any:
        for path, text in the_course().exercise(name).solution.items():
            self.run(answer_source(name, path, text))
        self.run(f"assert check({name!r}).data.passed")
        return timed(partial(self.run, f"check({name!r})"))


def only_talks_mcp(name: str) -> bool:
    return (
        ".connect(" in the_course().exercise(name).grader_file.read_text()
        and not grade(name, the_course().exercise(name).solution).trace
    )


def checks(kernel: Kernel) -> None:
    protocol = [name for name in the_course().exercise_ids if only_talks_mcp(name)]
    cold, *ours = side_by_side(cold_connection, *map(kernel.checking, protocol), rounds=7)
    row(f"The median of {len(protocol)} protocol-only checks, against a cold connection", median(ours), cold, 1 / 5)
    row(f"The slowest of them, `{protocol[ours.index(max(ours))]}`", max(ours), cold, 1 / 5)
    print(*(f"{taken:.3f} {name}" for taken, name in sorted(zip(ours, protocol, strict=True))), file=sys.stderr)
    times = {name: kernel.checking(name)() for name in the_course().exercise_ids}
    slowest = max(times, key=times.__getitem__)
    ours, empty, cold = side_by_side(kernel.checking(slowest), partial(bare_program, {}), cold_connection, rounds=7)
    row(f"The slowest check, `{slowest}`, against 10 bare runs and a cold server", ours, 10 * empty + cold, 1)


def scenarios(kernel: Kernel, scratch: Path) -> None:
    for name, keys in SCENARIOS.items():
        (scratch / "scenario.yaml").write_text(json.dumps(keys))
        in_notebook, in_terminal = (
            timed(partial(kernel.run, f"run({keys})")),
            command(ARCHLAB, "run", scratch / "scenario.yaml"),
        )
        notebook, terminal, bare = side_by_side(in_notebook, in_terminal, partial(bare_program, keys))
        row(f"A scenario with {name}, in a notebook", notebook, bare, 1.2)
        row(f"A scenario with {name}, by `archlab run`", terminal, bare, 2)


def commands() -> None:
    names = ["--help", "list", "status"]
    *ours, baseline = side_by_side(
        *(command(ARCHLAB, n) for n in names), command(sys.executable, "-c", "import mcp.server")
    )
    for name, taken in zip(names, ours, strict=True):
        row(f"`archlab {name}`, against importing `mcp.server`", taken, baseline, 1 / 3)


def main() -> None:
    use_own_programs()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ARCHLAB_WORKSPACE"] = scratch
        kernel = Kernel()
        header()
        try:
            parts = {
                "checks": partial(checks, kernel),
                "scenarios": partial(scenarios, kernel, Path(scratch)),
                "commands": commands,
            }
            for name in sys.argv[1:] or parts:
                parts[name]()
        finally:
            kernel.manager.shutdown_kernel()


if __name__ == "__main__":
    main()
