"""Running a learner's `run_agent` against a script, and reading what it sent."""

from typing import Any, NamedTuple

from archlab.grading import Attempt, expect
from archlab.sandbox import Request, Step, content_text

from ._api import use_api
from ._shop import UNSEEN_ORDERS

# A reply may or may not start with thinking, so scripts play both.
UNTHINKING = {"thinking": False}
QUESTION = "What has happened to my kettle and my board?"
DRIVER = """
import support_tools
from agent import run_agent
{{"returned": run_agent({question!r}{options}), "ran": support_tools.CALLS}}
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
    done = use_api(attempt, code, files=UNSEEN_ORDERS, model=steps, tried=tried)
    observed = done.value if isinstance(done.value, dict) else {"returned": done.value}
    return Run(tried, observed.get("returned"), observed.get("ran", []), done.requests)
