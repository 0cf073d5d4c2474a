"""An answer to "am I ready?". The real exam's scaling is unpublished, so this is our own rule of thumb."""

from typing import Any, NamedTuple

from archlab.catalog.manifest import Blueprint, domain_of
from archlab.exam.tallies import wilson
from archlab.record.study import Response

FEWEST_IN_A_DOMAIN = 3
# Early misses must not hold back someone who has studied since.
MOCKS_WORTH = 2


class Verdict(NamedTuple):
    blueprint: Blueprint
    answers: int = 0
    percent: int | None = None
    interval: tuple[int, int] = (0, 100)

    @property
    def line(self) -> int:
        return round(100 * self.blueprint.pass_mark / self.blueprint.top_score)

    @property
    def is_ready(self) -> bool:
        return self.interval[0] >= self.line

    @property
    def headline(self) -> str:
        if self.percent is None:
            return "Too early to say"
        if self.is_ready or self.interval[1] < self.line:
            return "Likely ready" if self.is_ready else "Not yet"
        return f"Too close to call, leaning {'yes' if self.percent >= self.line else 'no'}"

    @property
    def evidence(self) -> str:
        if self.percent is None:
            needed = f"{FEWEST_IN_A_DOMAIN} answers in each domain, outside lessons' quizzes"
            return f"It takes {needed}. The diagnostic is enough."
        found = f"{self.percent}% right (likely {self.interval[0]}–{self.interval[1]}%)"
        return f"You got {found} on your latest {self.answers} new questions, weighted as the exam is."

    @property
    def rule(self) -> str:
        return (
            f"The pass mark is {self.blueprint.pass_mark} of {self.blueprint.top_score:,}, on a scale that is not "
            f"published. Our own rule of thumb, which no real results have tested: you are ready when even the low end "
            f"of the likely range reaches {self.line}%."
        )

    def summary(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("headline", "percent", "interval", "answers", "rule")}

    def __str__(self) -> str:
        return f"Am I ready? {self.headline}. {self.evidence} {self.rule}"


def judge(blueprint: Blueprint, first_responses: list[Response]) -> Verdict:
    """A quiz follows its lesson at once, which flatters, so those answers are left out."""
    latest_first = sorted((each for each in first_responses if each.source != "quiz"), key=lambda each: -each.at)
    share = variance = answers = 0.0
    for number, domain in blueprint.domains.items():
        recent = [each.correct for each in latest_first if domain_of(each.task) == number][: MOCKS_WORTH * domain.items]
        if len(recent) < FEWEST_IN_A_DOMAIN:
            return Verdict(blueprint)
        weight = domain.weight / sum(each.weight for each in blueprint.domains.values())
        share += weight * sum(recent) / len(recent)
        variance += weight**2 / len(recent)
        answers += len(recent)
    # Uneven samples of the domains are worth fewer answers than they hold.
    return Verdict(blueprint, int(answers), round(100 * share), wilson(share / variance, 1 / variance))
