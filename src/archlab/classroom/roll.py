"""Whose row each sender's work goes in.

This is worked out afresh from everything that has arrived, so the order of imports cannot change it.
"""

from collections.abc import Iterable, Mapping

import msgspec
from msgspec import Struct

from archlab.catalog.paths import digest
from archlab.classroom.roster import Person
from archlab.workspace.hand_in import slug


class Sender(Struct, frozen=True):
    """What a file, a folder or a seat in the room says about whose it is."""

    # The likeliest first.
    names: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    # Random, and the same for all that one learner's workspace sends.
    workspace: str = ""
    # For a bare notebook: what tells it from a namesake's. Its number in a download, or else its path.
    place: str = ""
    is_download: bool = False
    # Where there is no doubt: a login, a folder under submitted/, or a seat.
    row: str = ""

    @property
    def key(self) -> str:
        return digest(msgspec.json.encode(self))

    @property
    def name(self) -> str:
        """Of a stranger's notebook, any part of the path may be the name."""
        return " ".join(reversed(self.names)) if self.place else next(iter(self.names), "")


class Merged(Struct):
    person: Person
    into: str


class Directory:
    """Finds people by any id or any spelling of their name."""

    def __init__(self) -> None:
        self._ids: dict[str, set[str]] = {}
        self._names: dict[str, set[str]] = {}
        self._loose: dict[str, set[str]] = {}

    def add(self, person: Person, row: str) -> None:
        for each in filter(None, (person.id, person.email, *person.other_ids)):
            self._ids.setdefault(each.casefold(), set()).add(row)
            self._loose.setdefault(slug(each), set()).add(row)
        words = slug(person.name or person.email.partition("@")[0]).split("-")
        # Canvas runs the words together, with the last name first.
        for spelling in {_in_any_order(words), *("".join(words[n:] + words[:n]) for n in range(len(words)))} - {""}:
            self._names.setdefault(spelling, set()).add(row)

    def by_id(self, ids: Iterable[str]) -> set[str]:
        return next(filter(None, (self._ids.get(each.strip().casefold()) for each in ids)), set())

    def by_name(self, names: Iterable[str]) -> set[str]:
        """People also give their id for a name."""
        for name in filter(None, map(slug, names)):
            spellings = (_in_any_order(name.split("-")), name.replace("-", ""))
            if found := next(filter(None, map(self._names.get, spellings)), None) or self._loose.get(name):
                return found
        return set()


def _in_any_order(words: list[str]) -> str:
    return " ".join(sorted(words))


class Roll:
    def __init__(
        self, senders: list[Sender], roster: list[Person], pins: Mapping[str, str], merged: Mapping[str, Merged]
    ) -> None:
        """`senders` come earliest first. `pins` and `merged` are what the instructor has decided."""
        self._merged = merged
        self.roster = {person.id: person for person in roster if person.id not in merged}
        self.people = dict(self.roster)
        self.rows: dict[str, str] = {}
        # A row -> what the instructor should confirm about it.
        self.doubts: dict[str, list[str]] = {}
        self.directory, self._strangers = Directory(), Directory()
        self._senders: dict[str, list[Sender]] = {}
        self._rows_of_workspace: dict[str, set[str]] = {}
        for person in [*self.roster.values(), *(entry.person for entry in merged.values())]:
            self.directory.add(person, self.survivor(person.id))
        for match in (lambda sender: pins.get(sender.key) or sender.row or self._by_id(sender), self._by_name):
            for sender in senders:
                if sender.key not in self.rows and (row := match(sender)):
                    self._enter(sender, self.survivor(row))
        for sender in senders:
            if sender.key not in self.rows:
                self._enter(sender, self._by_workspace(sender) or self._as_stranger(sender) or self._new_row(sender))

    def survivor(self, row: str) -> str:
        return self.survivor(self._merged[row].into) if row in self._merged else row

    def senders_of(self, row: str) -> list[Sender]:
        return self._senders.get(row, [])

    def _enter(self, sender: Sender, row: str) -> None:
        self.rows[sender.key] = row
        self._senders.setdefault(row, []).append(sender)
        if sender.workspace:
            self._rows_of_workspace.setdefault(sender.workspace, set()).add(row)
        if row not in self.roster:
            self._strangers.add(person := Person(row, sender.name[:100], other_ids=sender.ids), row)
            self.people.setdefault(row, person)

    def _by_id(self, sender: Sender) -> str:
        """Unless the name is someone else's, as after a slip of one digit."""
        found, named = self.directory.by_id(sender.ids), self.directory.by_name(sender.names)
        return _only(found & named if named else found)

    def _by_name(self, sender: Sender) -> str:
        """A second workspace under one name may be a second laptop, or a namesake who is not on the roster."""
        row = _only(self.directory.by_name(sender.names))
        known = {other.workspace for other in self.senders_of(row)} - {""}
        is_rival = sender.workspace and known and sender.workspace not in known
        return "" if is_rival or self.directory.by_id(sender.ids) else row

    def _by_workspace(self, sender: Sender) -> str:
        row = _only(self._rows_of_workspace.get(sender.workspace, set()))
        could_be = self._could_be(sender)
        if not row or (row in self.roster and could_be and row not in could_be):
            return ""
        if row not in self.roster and self._ids_differ(sender, row):
            return ""
        if not could_be and not _share_a_word(sender.name, self.people[row].name):
            self._doubt(row, f"The same workspace also handed in as {sender.name[:100]!r}.")
        return row

    def _as_stranger(self, sender: Sender) -> str:
        """An earlier row of someone who is not on the roster."""
        if (row := _only(self._strangers.by_id(sender.ids))) and _share_a_word(sender.name, self.people[row].name):
            return row
        row = _only(self._strangers.by_name([sender.name, *sender.names]))
        others = self.senders_of(row)
        places_differ = sender.place and any(other.place not in ("", sender.place) for other in others)
        is_rival = (
            (sender.workspace and any(other.workspace for other in others))
            or (sender.is_download and places_differ)
            or self._could_be(sender)
        )
        return "" if is_rival or self._ids_differ(sender, row) else row

    def _new_row(self, sender: Sender) -> str:
        row = slug(next(iter(sender.ids), "")) or slug(sender.name) or "unnamed"
        if row in {name.casefold() for name in [*self.people, *self._merged]}:
            row = f"{row}-{sender.key[:4]}"
        namesakes = self._strangers.by_id(sender.ids) | self._strangers.by_name([sender.name])
        if could_be := sorted(self._could_be(sender) or namesakes):
            self._doubt(row, f"This could be {' or '.join(could_be)}, or a namesake.")
        elif self.roster:
            self._doubt(row, f"{sender.name[:100]!r} is not on the roster.")
        return row

    def _could_be(self, sender: Sender) -> set[str]:
        return self.directory.by_id(sender.ids) | self.directory.by_name(sender.names)

    def _ids_differ(self, sender: Sender, row: str) -> bool:
        theirs = {each.casefold() for other in self.senders_of(row) for each in other.ids}
        return bool(sender.ids and theirs) and theirs.isdisjoint(each.casefold() for each in sender.ids)

    def _doubt(self, row: str, text: str) -> None:
        if text not in self.doubts.setdefault(row, []):
            self.doubts[row].append(text)


def _only(rows: set[str]) -> str:
    return next(iter(rows)) if len(rows) == 1 else ""


def _share_a_word(name: str, other: str) -> bool:
    return not set(slug(name).split("-")).isdisjoint(slug(other).split("-"))
