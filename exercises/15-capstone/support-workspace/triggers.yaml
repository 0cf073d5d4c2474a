server: {name: shop, env: {PAYMENTS_TOKEN: made-up-demo-token}}
agents:
  order-investigator:
    should:
      - Before we refund anything, look into ORD-10001, ORD-10003 and ORD-10005, and report on each.
    should_not:
      - Put "we got your message" into our house style.
