from pathlib import Path

import pytest
import shop
from mcp import Client
from server import server

pytestmark = pytest.mark.anyio
SKILLET = "ORD-10001"


@pytest.fixture
async def refund():
    Path(shop.__file__).with_name("shop.db").unlink(missing_ok=True)
    async with Client(server) as client:

        async def call(order_id, cents):
            return await client.call_tool("refund", {"order_id": order_id, "amount_cents": cents, "reason": "Dented"})

        yield call


async def test_refunds_can_add_up_to_the_total(refund):
    assert (await refund(SKILLET, 4499)).structured_content["remaining_cents"] == 1
    assert (await refund(SKILLET, 1)).structured_content["remaining_cents"] == 0
    assert shop.refunded_cents(SKILLET) == 4500


async def test_one_cent_more_is_refused(refund):
    await refund(SKILLET, 1200)
    result = await refund(SKILLET, 3301)
    assert result.is_error
    assert "3300" in result.content[0].text
    assert shop.refunded_cents(SKILLET) == 1200


@pytest.mark.parametrize(
    ("order_id", "cents"),
    [(SKILLET, 0), ("ORD-10002", 100), ("ORD-10004", 100), ("ORD-10006", 100), ("ORD-99999", 100)],
)
async def test_other_refusals_store_nothing(refund, order_id, cents):
    assert (await refund(order_id, cents)).is_error
    assert shop.refunded_cents(order_id) == 0
