"""Running a learner's `run_agent` against a script, and reading what it sent."""

from typing import Any, NamedTuple

from archlab.grading import Attempt, expect
from archlab.sandbox.records import Request, content_text

from ._shop import UNSEEN_ORDERS
from ._steps import Step

QUESTION = "What has happened to my kettle and my board?"
DRIVER = """
import anthropic, support_tools
from agent import run_agent
try:
    returned = run_agent({question!r}{options})
except anthropic.BadRequestError:
    returned = "(it raised BadRequestError)"
{{"returned": returned, "ran": support_tools.CALLS}}
"""


class Run(NamedTuple):
    tried: str
    returned: Any
    ran: list[list[Any]]
    requests: list[Request]

    @property
    def summary(self) -> str:
        return f"{len(self.requests)} request(s), {len(self.ran)} tool run(s), and it returned {self.returned!r}"

    def blocks(self, kind: str) -> list[dict[str, Any]]:
        """The blocks of one kind in the last request."""
        messages = self.requests[-1].body["messages"] if self.requests else []
        lists = [message["content"] for message in messages if isinstance(message["content"], list)]
        return [block for blocks in lists for block in blocks if block["type"] == kind]

    def result_for(self, order_id: str) -> dict[str, Any]:
        """The result that was sent for the call on this order, with its `content` as text."""
        ids = [use["id"] for use in self.blocks("tool_use") if order_id in str(use["input"])]
        result = next((block for block in self.blocks("tool_result") if block["tool_use_id"] in ids), {})
        return result | {"content": content_text(result.get("content"))}

    def expect(self, condition: object, wanted: str, advice: str, saw: object = None) -> None:
        expect(condition, tried=self.tried, saw=self.summary if saw is None else saw, wanted=wanted, advice=advice)


def lookup(order_id: str) -> Step:
    return {"call": "lookup_order", "input": {"order_id": order_id}}


def play(attempt: Attempt, model_that: str, steps: list[Step], options: str = "") -> Run:
    """Call `run_agent`. A request that the API refuses fails the check."""
    tried = f"run_agent(question{options}), with a model that {model_that}"
    code = DRIVER.format(question=QUESTION, options=options)
    done = attempt.python(code, files=UNSEEN_ORDERS, model=steps, tried=tried)
    observed = done.value if isinstance(done.value, dict) else {}
    run = Run(tried, observed.get("returned"), observed.get("ran", []), done.requests)
    if refused := next((request for request in run.requests if request.refusal), None):
        advice = ADVICE_BY_RULE.get(refused.broken_rule, GENERAL_ADVICE)
        run.expect(False, "requests that the API accepts", advice, saw=f"HTTP 400: {refused.refusal}")
    return run


ADVICE_BY_RULE = {
    "result-without-call": (
        "The API remembers nothing. Append the whole `reply.content` as an assistant message before the results."
    ),
    "call-without-result": "A reply can hold several calls. Answer every one, in the user message that follows it.",
}
GENERAL_ADVICE = "Results go in a user message, and a result's `content` is text, such as `json.dumps(...)`."
