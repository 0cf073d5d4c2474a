server: {name: shop}
tools:
  track_shipment:
    should:
      - The box for ORD-10002 has not turned up. Where is it?
  process_refund:
    should:
      - The skillet in ORD-10001 came scratched. Give the customer 500 cents back now.
    should_not:
      - The customer behind ORD-10002 is tired of waiting and talks of a refund. Is it on its way?
  purchase_history:
    should:
      - What has chidi@example.com had from us so far?
    should_not:
      - Has ORD-10004 left the warehouse?
