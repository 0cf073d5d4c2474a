"""What the benchmarks share."""

import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

ARCHLAB = str(Path(sys.executable).parent / "archlab")


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def side_by_side(*timers: Callable[[], float], rounds: int = 15) -> list[float]:
    """Each timer's median. They take turns, after one round to warm up, so that drift falls on all alike."""
    times = [[timer() for timer in timers] for _ in range(rounds + 1)][1:]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def timed(action: Callable[[], object]) -> Callable[[], float]:
    return lambda: seconds(action)


def command(*words: object, cwd: Path | None = None) -> Callable[[], float]:
    return timed(lambda: subprocess.run([str(word) for word in words], cwd=cwd, capture_output=True, check=True))


def header() -> None:
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| What | Time | Baseline | Ratio | Target |\n|---|--:|--:|--:|--:|")


def row(what: str, ours: float, baseline: float, target: float | None = None) -> None:
    verdict = "" if target is None else f"{target:.2f}{'' if ours / baseline <= target else ', **missed**'}"
    print(
        f"| {what} | {ours * 1000:,.0f} ms | {baseline * 1000:,.0f} ms | {ours / baseline:.2f} | {verdict} |",
        flush=True,
    )
