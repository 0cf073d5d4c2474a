"""What lesson 24 says and its cells do not assert."""

import inspect
import random
from typing import get_args

import pytest
from anthropic.resources.messages import Batches
from anthropic.types.messages import MessageBatchResult
from helpers import exercise

from archlab.sandbox import Sandbox

pytestmark = pytest.mark.full


def documentation(method):
    return " ".join(inspect.getdoc(method).split())


def test_the_package_promises_a_day_and_no_order():
    assert "up to 24 hours" in documentation(Batches.create)
    assert "not guaranteed to be in the same order" in documentation(Batches.results)


def test_only_a_success_has_a_message_and_only_an_error_an_error():
    kinds = get_args(get_args(MessageBatchResult)[0])
    fields = {get_args(kind.model_fields["type"].annotation)[0]: set(kind.model_fields) - {"type"} for kind in kinds}
    assert fields == {"succeeded": {"message"}, "errored": {"error"}, "canceled": set(), "expired": set()}


def test_the_sandbox_reverses_the_results():
    code = """
import anthropic, time
from batching import run_batch
time.sleep = lambda seconds: None
[entry.custom_id for entry in run_batch(anthropic.Anthropic(), {"a": "One", "b": "Two", "c": "Three"})]
"""
    with Sandbox(exercise("resubmit-batch").given) as box:
        assert box.python(code).value == ["c", "b", "a"]


def test_a_plain_sample_of_fifty_misses_one_per_cent_six_times_in_ten():
    rng, population, rare = random.Random(0), range(10_000), 100
    misses = sum(min(rng.sample(population, 50)) >= rare for _ in range(2000))
    assert round(misses / 2000, 1) == 0.6
