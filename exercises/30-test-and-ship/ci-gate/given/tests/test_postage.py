from postage import postage_cents


def test_postage_is_free_from_5000_cents():
    assert (postage_cents(4999), postage_cents(5000)) == (490, 0)
