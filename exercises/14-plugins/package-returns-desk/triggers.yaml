plugin: {name: returns-desk, folder: returns}
server: {name: orders, file: returns/server.py}
skills:
  start-return:
    should:
      - The customer behind ORD-10001 wants to send the skillet back. Set that up.
    should_not:
      - What should a Python function return when it finds nothing?
agents:
  return-checker:
    should:
      - Have someone find out whether ORD-10001, ORD-10003 and ORD-10005 are already being sent back.
    should_not:
      - Write two friendly sentences to thank a customer for their order.
