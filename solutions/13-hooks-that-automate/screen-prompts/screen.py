import json
import re
import sys

import shop

CARD = re.compile(r"\b\d{4}(?:[ -]?\d{4}){3}\b")
ORDER = re.compile(r"ORD-\d{5}")

prompt = json.load(sys.stdin)["prompt"]

# BEGIN SOLUTION: Stop a prompt that holds a card number, and say why.
if CARD.search(prompt):
    print("Take the card number out, and send the message again.", file=sys.stderr)
    sys.exit(2)
# END SOLUTION

# BEGIN SOLUTION: Tell the model the item and status of each order that the prompt names.
for order_id in ORDER.findall(prompt):
    if order := shop.get_order(order_id):
        print(f"{order_id}: {order['item']}, {order['status']}")
# END SOLUTION
