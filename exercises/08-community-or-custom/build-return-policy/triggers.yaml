server: {name: returns}
tools:
  return_deadline:
    should:
      - Until when can ORD-10002 be sent back?
      - The customer behind ORD-10005 wrote on 2026-09-15 to say that they do not want it. Were they in time?
    should_not:
      - How many days do we allow for returns by default?
