"""Running a learner's tests on sound and faulty copies of a project."""

from collections.abc import Callable
from typing import NamedTuple

from archlab.grading import Attempt, expect

Files = dict[str, str]

# Each copy is tried in turn, until one does not end as it should.
DRIVER = """
{runner}
outcomes = []
for number, should_pass in enumerate({should_pass}):
    outcomes.append(complaint(f"copies/{{number}}"))
    if bool(outcomes[-1]) == should_pass:
        break
outcomes
"""


class Copy(NamedTuple):
    """The project with a change to its given files, and advice for tests that misjudge it."""

    description: str
    change: Callable[[Files], Files]
    advice: str


class Suite(NamedTuple):
    """`runner` is Python that defines `complaint(folder)`: what the tests say there, or "" if they pass."""

    command: str
    runner: str

    def expect_passes(self, attempt: Attempt, *copies: Copy) -> None:
        for copy, complaint in zip(copies, self._complaints(attempt, copies, should_pass=True), strict=False):
            tried = f"{self.command}, on {copy.description}"
            expect(not complaint, tried=tried, saw=complaint, wanted="every test to pass", advice=copy.advice)

    def expect_catches(self, attempt: Attempt, *copies: Copy) -> None:
        for copy, complaint in zip(copies, self._complaints(attempt, copies, should_pass=False), strict=False):
            tried = f"{self.command}, on {copy.description}"
            expect(complaint, tried=tried, saw="Every test passed.", wanted="a test to fail", advice=copy.advice)

    def _complaints(self, attempt: Attempt, copies: tuple[Copy, ...], should_pass: bool) -> list[str]:
        files = {
            f"copies/{number}/{path}": text
            for number, copy in enumerate(copies)
            for path, text in copy.change(attempt.files).items()
        }
        code = DRIVER.format(runner=self.runner, should_pass=[should_pass] * len(copies))
        with attempt.sandbox(files, env={"ARCHLAB_PATIENCE": str(attempt.pool.patience)}) as box:
            return box.python(code, tried=self.command).value
