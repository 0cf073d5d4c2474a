"""From the command to a usable first lesson, beside plain JupyterLab: `uv run python benchmarks/start.py`."""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

from timing import ARCHLAB, command, header, row, side_by_side

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from browser.lab import ADDRESS, browser_page, free_port, serving  # noqa: E402


def until_usable(browser: Any, words: list[str], workspace: Path) -> float:
    with tempfile.TemporaryDirectory() as home:
        port, page, start = free_port(), browser.new_context().new_page(), time.perf_counter()
        with serving([*words, "--no-browser", f"--port={port}"], Path(home), ADDRESS, cwd=workspace) as address:
            page.goto(address)
            if "/archlab/" in address:
                with page.context.expect_page() as opened:
                    page.get_by_role("link", name="Open 01 Tools").click()
                page = opened.value
            page.get_by_role("heading", name="01 Tools").wait_for()
            taken = time.perf_counter() - start
            page.context.close()
    return taken


def main() -> None:
    header()
    with tempfile.TemporaryDirectory() as workspace, browser_page() as page:
        command(ARCHLAB, "init", workspace)()
        plain = [str(Path(ARCHLAB).with_name("jupyter-lab")), "--allow-root", "--ip=127.0.0.1"]
        plain.append("--LabApp.default_url=/lab/tree/01-tools.ipynb")
        ways = ([ARCHLAB, "start", workspace], plain)
        timers = [partial(until_usable, page.context.browser, words, Path(workspace)) for words in ways]
        row("`archlab start` to the first lesson, against `jupyter lab`", *side_by_side(*timers, rounds=5), 1.2)


if __name__ == "__main__":
    main()
