"""Imports run one way, as docs/architecture.md says."""

import re
from pathlib import Path

import pytest

import archlab

PACKAGE = Path(archlab.__file__).parent
LAYERS = [["cli"], ["reading"], ["notebook", "classroom"], ["workspace", "exam"], ["grading"], ["sandbox", "catalog"]]
OWNERS = {"ipywidgets": "notebook", "nbgrader": "classroom"}


@pytest.mark.parametrize("package", [name for layer in LAYERS for name in layer])
def test_a_package_imports_only_what_is_below_it(package):
    level = next(index for index, layer in enumerate(LAYERS) if package in layer)
    forbidden = {f"archlab.{name}" for layer in LAYERS[:level] for name in layer}
    forbidden |= {library for library, owner in OWNERS.items() if owner != package}
    forbidden |= {"archlab.catalog"} if package == "sandbox" else set()
    source = "\n".join(path.read_text() for path in (PACKAGE / package).rglob("*.py"))
    assert source and forbidden.isdisjoint(re.findall(r"^\s*(?:from|import) ((?:archlab\.)?\w+)", source, re.MULTILINE))
