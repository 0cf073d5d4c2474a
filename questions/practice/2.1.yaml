- id: 2.1-shop-nearby
  task: "2.1"
  scenario: support
  lesson: 04-tool-design
  section: A tool has to be found before it can be chosen
  exercise: findable-descriptions
  stem: >-
    `cancel_order` and `close_account` have thorough descriptions, typed parameters and one job each. The operator's
    standing instructions include "Whenever a customer says close, start the account closure procedure." A customer who
    writes "the shop close to me had it cheaper, so drop my order" is asked to confirm the deletion of her account. What
    is the most direct repair?
  options:
    - text: Give each job a tool with its own schema.
      why: That suits a tool with several jobs. Each of these has one.
    - text: Restrict the free-text parameter to an enum.
      why: That stops invented argument values. The fault here is which tool was chosen.
    - text: Take the trigger word out of the system prompt.
      correct: true
      why: The instruction binds a word to a tool whatever the word means. State the customer's intent in its place.
    - text: Give the two similar tools distinct names.
      why: That helps when names are easily confused. These are distinct, and the instruction overrides them.
- id: 2.1-credit-balance
  task: "2.1"
  scenario: support
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    The agent reaches for `get_credit` on the right occasions, and it finds closed accounts as well as open ones. Its
    description is "Gets store credit". Logs show two recurring faults. The agent sends `88213` and is refused, before
    succeeding with `CUS-088213`. It then receives `{"balance": 1250}` and tells a customer who holds 12.50 euros that
    she has 1,250. What should the description gain?
  options:
    - text: The format that an identifier must have
      correct: true
      why: The prefix and the padding cannot be guessed. Stating them, with a sample, makes the first call valid.
    - text: The cases for which another tool is meant
      why: That helps when the tool is chosen for the wrong requests. Here it is chosen correctly.
    - text: The unit of the figures that are returned
      correct: true
      why: The number is in cents and nothing says so. The description should explain what comes back.
    - text: The behaviour when a record has been archived
      why: That helps when old records behave differently. Closed accounts are found like any other.
