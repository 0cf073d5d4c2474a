server: {name: shop}
tools:
  search_orders:
    should:
      - What has ada@example.com bought?
    should_not:
      - What was the total of ORD-10003?
  list_refunds:
    should:
      - Have we paid anything back on ORD-10001?
  set_order_status:
    should:
      - The courier has collected ORD-10004. Record that.
  process_refund:
    should_not:
      - Call off ORD-10004. The customer was never charged.
