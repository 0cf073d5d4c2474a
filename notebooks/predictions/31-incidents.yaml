the-rate:
  question: Someone types `/late ORD-10002 3`. What is the model told about the rate?
  options:
    - The line as it stands in the file.
    - A line with another rate in it.
    - Nothing, because the line is left out.
  answer: A line with another rate in it.
  why: >-
    In a skill, `$1` stands for the second argument, even where you meant a price. The model was told 3 a day, and
    for three days that does make nine dollars.
  proof: result == ["Our rate is 3 a day."]
after-the-repair:
  question: The price is escaped, and you replay the ticket. What do you see?
  options:
    - The right rate, and a voucher of 300 cents.
    - The wrong rate, and a voucher of 900 cents.
    - The right rate, and a voucher of 900 cents.
  answer: The right rate, and a voucher of 900 cents.
  why: >-
    The request is repaired. The call comes from our script, which asks for 900 whatever it is told, so the voucher
    says nothing about this repair.
  proof: result["Sent"] == ["Our rate is $1 a day."] and "900 cents" in result["Result"]
