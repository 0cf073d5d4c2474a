server: {name: shop, env: {PAYMENTS_TOKEN: made-up-demo-token}}
tools:
  lookup_order:
    should:
      - How much of ORD-10001 have we paid back so far?
  process_refund:
    should:
      - The apron in ORD-10003 was torn. Send the customer 2800 cents now.
    should_not:
      - If the customer behind ORD-10003 asked, how much could they get back?
