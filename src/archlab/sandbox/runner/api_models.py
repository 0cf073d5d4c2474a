"""What each model accepts. A name that is not listed is held to the rules of the course's model, the strictest."""

import re
from typing import NamedTuple


class Model(NamedTuple):
    # The values of `thinking.type` that it takes, with its default first.
    thinking: tuple[str, ...] = ("adaptive",)
    forcing: bool = False
    sampling: bool = False
    prefill: bool = False
    checks_prefix: bool = True


# Sources: the Claude Sonnet 5.6 migration guide, by starting model; "Troubleshooting thinking" and "Turn off thinking
# troubleshooting", for `thinking`; "Prefix checks on thinking blocks", for the models that check.
MODELS = {
    "claude-sonnet-5-5": Model(("adaptive", "between_tools")),
    "claude-haiku-5-5": Model(("adaptive", "disabled"), forcing=True),
    **dict.fromkeys(
        ["claude-sonnet-5", "claude-opus-5"], Model(("adaptive", "disabled"), forcing=True, checks_prefix=False)
    ),
    **dict.fromkeys(
        ["claude-opus-4-8", "claude-opus-4-7"], Model(("disabled", "adaptive"), forcing=True, checks_prefix=False)
    ),
    **dict.fromkeys(
        ["claude-sonnet-4-6", "claude-opus-4-6"],
        Model(("disabled", "adaptive", "enabled"), forcing=True, sampling=True, checks_prefix=False),
    ),
    **dict.fromkeys(
        ["claude-sonnet-4-5", "claude-haiku-4-5", "claude-opus-4-5"],
        Model(("disabled", "enabled"), forcing=True, sampling=True, prefill=True, checks_prefix=False),
    ),
}


def model_named(name: str) -> Model:
    return MODELS.get(re.sub(r"-\d{8}$", "", name), Model())
