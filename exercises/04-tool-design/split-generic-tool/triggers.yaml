server: {name: shop}
tools:
  load_policy:
    should:
      - What does our warranty leave out?
    should_not:
      - In general, how does a warranty differ from insurance?
  verify_quote:
    should:
      - A customer says that our returns page has the exact words "within 60 days of delivery". Does it?
    should_not:
      - Sum up our shipping policy in one line.
