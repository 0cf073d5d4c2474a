from collections import Counter

from anthropic import Anthropic
from course_model import MODEL
from criteria import CATEGORIES, system_prompt
from findings import FORMAT, findings_in


def noisy(history: list[dict]) -> set[str]:
    # BEGIN SOLUTION: Return the categories with at least 10 findings, more than 40% of them dismissed.
    totals = Counter(row["category"] for row in history)
    dismissed = Counter(row["category"] for row in history if row["dismissed"])
    return {name for name, total in totals.items() if total >= 10 and dismissed[name] / total > 0.4}
    # END SOLUTION


def review(client: Anthropic, diff: str, history: list[dict]) -> list[dict]:
    muted = noisy(history)
    # BEGIN SOLUTION: Ask about the other categories, and return no finding in a muted one.
    reply = client.messages.create(
        model=MODEL,
        max_tokens=8000,
        system=system_prompt(name for name in CATEGORIES if name not in muted),
        messages=[{"role": "user", "content": diff}],
        output_config=FORMAT,
    )
    return [finding for finding in findings_in(reply) if finding["category"] not in muted]
    # END SOLUTION
