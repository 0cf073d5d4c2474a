import pytest

from archlab.authoring.scaffold import new_pack


@pytest.fixture
def pack(tmp_path):
    """With the lesson 51-acme and the exercise acme-guard."""
    new_pack(root := tmp_path / "our packs" / "Acme")
    return root
