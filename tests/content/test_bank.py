"""The question bank as a whole: its shape, and that guessing does not pass. `pytest -s` prints the figures."""

import re
from collections import Counter
from itertools import combinations

import pytest
from helpers import COURSE

ITEMS = list(COURSE.bank.values())
SINGLE = [item for item in ITEMS if len(item.key) == 1]
ABSOLUTES = {
    "always",
    "never",
    "only",
    "all",
    "every",
    "each",
    "any",
    "no",
    "none",
    "nothing",
    "must",
    "entire",
    "whole",
}


def words(text):
    return set(re.findall(r"[a-z0-9_]+", text.lower()))


def long_words(text):
    return {word for word in words(text) if len(word) > 3}


def best_by(measure):
    """A strategy is an item's favoured options, among which a guesser draws lots."""

    def favoured(item):
        scores = [measure(item, option) for option in item.options]
        return [index for index, score in enumerate(scores) if score == max(scores)]

    return favoured


def length_rank(rank):
    def favoured(item):
        lengths = [len(option.text) for option in item.options]
        return [index for index, length in enumerate(lengths) if length == sorted(lengths, reverse=True)[rank]]

    return favoured


def shared_with_others(item, option):
    return sum(len(words(option.text) & words(other.text)) for other in item.options if other is not option)


STRATEGIES = {
    **{f"length rank {rank + 1}": length_rank(rank) for rank in range(4)},
    **{f"position {n + 1} in the file": lambda item, n=n: [n] for n in range(4)},
    **{f"position {n + 1} on a class's paper": lambda item, n=n: [item.order("paper")[n]] for n in range(4)},
    "most words of the stem": best_by(lambda item, option: len(words(option.text) & words(item.stem))),
    "most long words of the stem": best_by(lambda item, option: len(long_words(option.text) & long_words(item.stem))),
    "fewest words of the stem": best_by(lambda item, option: -len(words(option.text) & words(item.stem))),
    "most words of the other options": best_by(shared_with_others),
    "no absolutes": best_by(lambda _, option: ABSOLUTES.isdisjoint(words(option.text))),
    "most punctuation": best_by(lambda _, option: len(re.findall(r"[^\w\s]", option.text))),
}


def success(strategy, items):
    return sum((item.key[0] in strategy(item)) / len(strategy(item)) for item in items) / len(items)


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_blind_strategy_gains_little(name):
    overall = success(STRATEGIES[name], SINGLE)
    worst = max(
        success(STRATEGIES[name], [item for item in SINGLE if item.domain == domain])
        for domain in COURSE.blueprint.domains
    )
    print(f"{name}: {overall:.1%} of {len(SINGLE)}, and {worst:.1%} in its best domain")
    assert overall <= 0.32 and worst <= 0.45


def test_the_bank_is_large_and_spread_by_weight():
    assert len(ITEMS) >= 400
    assert min(Counter(item.task for item in ITEMS)[task] for task in COURSE.blueprint.tasks) >= 10
    for number, domain in COURSE.blueprint.domains.items():
        share = sum(item.domain == number for item in ITEMS) / sum(bool(item.task) for item in ITEMS)
        assert 100 * share == pytest.approx(domain.weight, abs=3)
    assert 1 - len(SINGLE) / len(ITEMS) == pytest.approx(1 / 6, abs=0.03)
    assert sum(bool(item.proof) for item in ITEMS) >= 60


@pytest.mark.parametrize("form", "abcd")
def test_a_form_follows_the_blueprint(form):
    items = COURSE.form_items(form)
    assert Counter(item.domain for item in items) == {
        number: domain.items for number, domain in COURSE.blueprint.domains.items()
    }
    assert len({item.scenario for item in items}) == 4
    assert {item.task for item in items} == set(COURSE.blueprint.tasks)


@pytest.mark.parametrize(
    "text_of", [lambda item: item.stem, lambda item: " ".join(o.text for o in item.options)], ids=["stems", "options"]
)
def test_no_two_items_are_nearly_the_same(text_of):
    vocabularies = [(item.id, long_words(text_of(item))) for item in ITEMS]
    alike = [
        (a, b) for (a, one), (b, other) in combinations(vocabularies, 2) if len(one & other) > 0.6 * len(one | other)
    ]
    assert alike == []
