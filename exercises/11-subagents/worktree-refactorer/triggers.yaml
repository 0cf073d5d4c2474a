allow: [Edit, Write]
setup: |
  echo 'def calc(cents): return cents * 120 // 100' > prices.py
  for name in cart invoice report; do echo 'from prices import calc' > $name.py; done
agents:
  refactorer:
    should:
      - Rename calc to with_tax everywhere, and keep the behaviour as it is.
      - Move the tax rate out of prices.py into a module of its own, and update whatever needs it.
    should_not:
      - What does calc in prices.py do?
