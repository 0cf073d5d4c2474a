"""What the shop's reviewer reports, what it skips, and how it ranks."""

from collections.abc import Iterable

CATEGORIES = {
    "bug": "Report code that gives a wrong result or a crash for an input you can name. Skip matters of taste.",
    "security": "Report outside input that reaches SQL, a shell or a file path unchecked. Skip our own constants.",
    "comment": "Report a comment that states behaviour that the code contradicts. Skip terse or missing comments.",
    "test-gap": "Report a new branch that no test reaches. Skip branches that only log.",
}

SEVERITIES = """\
critical: loses money or exposes data, as in query(f"SELECT * FROM orders WHERE email = '{email}'")
major: fails for some valid input, as in get_order(order_id)["status"] when there is no such order
minor: misleads a reader but runs correctly, as in total_cents = 4500  # in euros"""


def system_prompt(categories: Iterable[str]) -> str:
    rules = "\n".join(f"{name}: {CATEGORIES[name]}" for name in categories)
    return f"You review the shop's code. Report these categories and no others.\n{rules}\n\nSeverity:\n{SEVERITIES}"
