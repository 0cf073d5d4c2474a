who-has-seen-it:
  question: >-
    A has a new client, and is told to be an independent reviewer. B has the author's own client, and is not. Which is sent the
    author's reasoning?
  options: [Only A., Only B., Both., Neither.]
  answer: Only A.
  why: >-
    A client remembers no conversation, and a new role hides nothing. The model knows what is in the
    request, and A's messages include the history.
  proof: '[row["Was sent the reasoning"] for row in result.data] == [True, False]'
cost-of-passes:
  question: >-
    Twelve files of 300 lines are reviewed in one request, and then in thirteen: one for each file and one for all. How
    much input do the thirteen send, compared with the one?
  options: [About the same., About twice as much., About thirteen times as much.]
  answer: About twice as much.
  why: >-
    Each file is sent twice, once alone and once with the others. Only the short instructions are repeated thirteen
    times. Output is extra, and a script cannot estimate it.
  proof: 1.9 < result.data["12 + 1 requests"] / result.data["1 request"] < 2.3
