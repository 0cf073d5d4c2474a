server: {name: shop}
tools:
  lookup_order:
    should:
      - What did the customer pay for ORD-10003?
      - Someone is on the phone about order 10002. Has it left yet?
    should_not:
      - How many orders have been delivered?
