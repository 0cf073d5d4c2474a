"""Whether free text ties each value to the name that it belongs to."""


def paired(text: str, values: dict[str, str]) -> bool:
    """Each value follows its own name most closely, or the values come in the order of their names.

    The second fits columns, and records that end with their name.
    """
    if not all(name in text and value in text for name, value in values.items()):
        return False

    def name_before(value: str) -> str:
        return max(values, key=lambda name: text.rfind(name, 0, text.index(value)))

    in_order = sorted(values, key=text.index) == sorted(values, key=lambda name: text.index(values[name]))
    return in_order or all(name_before(value) == name for name, value in values.items())
