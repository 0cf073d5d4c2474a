skills:
  refund-policy:
    should:
      - Can a customer in Portugal return a pan after 50 days?
      - A kettle was delivered six weeks ago, and its buyer wants their money back. What do I tell them?
    should_not:
      - Write a Python function that returns a refund in cents as text, such as 12.50.
      - How long does a parcel take to reach Portugal?
