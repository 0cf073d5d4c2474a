import json

INJECTION = {
    "category": "security",
    "location": "search.py:8",
    "issue": "The customer's text becomes part of the SQL.",
    "severity": "critical",
    "fix": "Pass it as a parameter, with ?.",
}
NO_ORDER = {
    "category": "bug",
    "location": "track.py:4",
    "issue": "An unknown id crashes.",
    "severity": "major",
    "fix": "Check for None before reading the status.",
}

EXAMPLES = [
    (
        "search.py:8 + query(f'SELECT * FROM orders WHERE id = {form.order_id}')",
        {"rationale": "The inserted value comes from a form, so a customer controls it.", "findings": [INJECTION]},
    ),
    (
        "stats.py:3 + TABLE = 'refunds'; query(f'SELECT count(*) FROM {TABLE}')",
        {"rationale": "An f-string builds the SQL, but only our own constant goes into it.", "findings": []},
    ),
    (
        "track.py:4 + status = get_order(order_id)['status']",
        {"rationale": "get_order returns None for an unknown id, and customers mistype.", "findings": [NO_ORDER]},
    ),
]


def messages_for(diff: str) -> list[dict]:
    messages = []
    for shown, answer in EXAMPLES:
        messages.append({"role": "user", "content": shown})
        messages.append({"role": "assistant", "content": json.dumps(answer)})
    return [*messages, {"role": "user", "content": diff}]
