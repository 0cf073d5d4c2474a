import json

INJECTION = {
    "category": "security",
    "location": "search.py:8",
    "issue": "The customer's text becomes part of the SQL.",
    "severity": "critical",
    "fix": "Pass it as a parameter, with ?.",
}
NO_ORDER = {"category": "bug", "line": "track.py:4", "problem": "An unknown id crashes.", "severity": "high"}
EMPTY = {
    "category": "bug",
    "location": "report.py:2",
    "issue": "A day with no orders divides by zero.",
    "severity": "major",
    "fix": "Return 0 for an empty list.",
}

EXAMPLES = [
    (
        "search.py:8 + query(f'SELECT * FROM orders WHERE id = {form.order_id}')",
        {"rationale": "The inserted value comes from a form, so a customer controls it.", "findings": [INJECTION]},
    ),
    (
        "track.py:4 + status = get_order(order_id)['status']",
        {"rationale": "", "findings": [NO_ORDER]},
    ),
    (
        "report.py:2 + average = sum(totals) / len(totals)",
        {"rationale": "Nothing ensures that the list has an entry.", "findings": [EMPTY]},
    ),
]


def messages_for(diff: str) -> list[dict]:
    messages = [{"role": "user", "content": diff}]
    for shown, answer in EXAMPLES:
        messages.append({"role": "user", "content": shown})
        messages.append({"role": "assistant", "content": str(answer)})
    return messages
