"""Adding a roster to a class that may have people already, so that nobody is doubled or replaced."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from archlab.classroom.course import Course
from archlab.classroom.roster import Person, enrol, link_accounts, on_the_roster
from archlab.classroom.roster_files import Entry, Roster
from archlab.errors import BadInput
from archlab.workspace.hand_in import slug

Keys = Callable[[Person], Iterable[str]]


def admit(course: Course, roster: Roster) -> list[tuple[Person, bool]]:
    """Returns each person under their id in the class, and whether they are new. A clash enrols nobody."""
    with course.record() as record:
        present = {person.id.casefold(): person for person in on_the_roster(course, record)}
    matched = _matches(roster.entries, list(present.values()))
    taken = present.keys() | {person.id.casefold() for person in roster.people}
    admitted = []
    for entry in roster.entries:
        person, holder = entry.person, present.get(entry.person.id.casefold())
        same = matched.get(entry.line)
        if holder and holder != same and entry.id_is_given:
            who = " ".join(filter(None, (holder.name, holder.email)))
            advice = "Give a new person another id. To rename someone, use Formgrader's Manage Students."
            raise BadInput(f"{roster.path}, line {entry.line}: the id {holder.id} belongs to {who}. {advice}")
        if same:
            ids = (person.id, *person.other_ids) if entry.id_is_given else person.other_ids
            person = person._replace(
                id=same.id, other_ids=tuple(each for each in ids if each.casefold() != same.id.casefold())
            )
        elif holder:
            numbered = (f"{person.id}-{number}" for number in itertools.count(2))
            person = person._replace(id=next(each for each in numbered if each.casefold() not in taken))
            taken.add(person.id.casefold())
        admitted.append((person, same is None))
    people = [person for person, _ in admitted]
    enrol(course, people)
    if roster.lms:
        link_accounts(course, roster.lms, {p.id: e.account for p, e in zip(people, roster.entries, strict=True)})
    return admitted


def _matches(entries: list[Entry], present: list[Person]) -> dict[int, Person]:
    """Line -> the enrolled person on it. The surest evidence goes first, and nobody is matched twice."""
    rounds: list[tuple[Keys, Callable[[Entry, Person], bool]]] = [
        (lambda p: [p.id], lambda entry, known: entry.id_is_given and _could_be(entry.person, known)),
        (lambda p: [p.email], lambda entry, known: True),
        (lambda p: [p.id, *p.other_ids], _shares_an_identifier),
        (lambda p: [p.id], _only_the_name_is_known),
        (lambda p: [slug(p.name)], _only_the_name_is_known),
    ]
    matched: dict[int, Person] = {}
    for keys, agrees in rounds:
        holders, claimed = defaultdict(set), set(matched.values())
        for known in (known for known in present if known not in claimed):
            for key in filter(None, keys(known)):
                holders[key.casefold()].add(known)
        found = {}
        for entry in (entry for entry in entries if entry.line not in matched):
            candidates = {known for key in keys(entry.person) for known in holders[key.casefold()]}
            if len(candidates := {known for known in candidates if agrees(entry, known)}) == 1:
                found[entry.line] = candidates.pop()
        claims = Counter(found.values())
        matched |= {line: known for line, known in found.items() if claims[known] == 1}
    return matched


def _emails_differ(one: Person, other: Person) -> bool:
    return bool(one.email and other.email) and one.email.casefold() != other.email.casefold()


def _could_be(new: Person, known: Person) -> bool:
    """Under one id, an email or a surname may change. A list that starts again at 1 changes more."""
    if new.email and new.email.casefold() == known.email.casefold():
        return True
    if new.id == known.id and set(new.other_ids) & set(known.other_ids):
        return True
    ours, theirs = slug(new.name).split("-"), slug(known.name).split("-")
    if not (new.name and known.name):
        return not _emails_differ(new, known)
    same_name = set(ours) <= set(theirs) or set(theirs) <= set(ours)
    return same_name or (ours[0] == theirs[0] and not _emails_differ(new, known))


def _shares_an_identifier(entry: Entry, known: Person) -> bool:
    given = (entry.person.id, *entry.person.other_ids) if entry.id_is_given else entry.person.other_ids
    shared = {each.casefold() for each in given} & {each.casefold() for each in (known.id, *known.other_ids)}
    return bool(shared) and _could_be(entry.person, known)


def _only_the_name_is_known(entry: Entry, known: Person) -> bool:
    """A shared identifier would have matched by now, so if both have some, they differ."""
    new = entry.person
    differ = _emails_differ(new, known) or (new.other_ids and known.other_ids)
    return not entry.id_is_given and not differ and _could_be(new, known)
