"""Invented diffs for measuring the prompt. None may appear in it."""

HELD_OUT = [
    "+ average = sum(totals) / len(totals)",
    "+ os.system('lp ' + label_name)",
]
