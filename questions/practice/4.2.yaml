- id: 4.2-pounds-to-kilos
  task: "4.2"
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: triage-extractions
  stem: >-
    Shipping notes always state an exact weight, in pounds, stones or kilograms. The extractor copies the number and its
    unit without error, and is also asked for the metric equivalent to the gram. About 2% of those equivalents are off
    by a few grams, even after you added worked examples. Customs declarations need every one to be exact. What do you
    do?
  options:
    - text: Demonstrate how informal measures are to be recorded.
      why: That is right when "a couple of sacks" becomes a precise figure. These weights are exact on the page.
    - text: Make the measurement field nullable in the schema.
      why: That is right when some notes give no weight and the model invents one. Every note gives one.
    - text: Convert the units in code after the extraction.
      correct: true
      why: >-
        Examples teach judgement and format, and do not make arithmetic exact. The number and unit are already right, so
        code can do the rest.
    - text: Check each measurement against a plausible range.
      why: That catches wild values, such as a slipped decimal point. An error of a few grams is well within range.
- id: 4.2-expiry-in-margin
  task: "4.2"
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: diagnose-a-prompt
  stem: >-
    Certificates from most insurers yield an expiry date. Those from two insurers yield null, though the whole text is
    in the request: one gives the date in a footer, the other inside a sentence about renewal. The field has a clear
    description, you have added instructions on where to look, and a retry saying "expiry is missing" returns null
    again. What do you try next?
  options:
    - text: Add worked extractions from the layouts that fail.
      correct: true
      why: >-
        The fact is present in structures that the model does not recognise. Showing it extracted from such documents
        works where instructions have not.
    - text: Add the missing pages to the request.
      why: That is right when the fact is in text that was never sent. The whole certificate is in the request.
    - text: Add a description to the field in the schema.
      why: That is right when the field's meaning is unclear. It already has a clear description.
    - text: Add a retry that quotes the validation error.
      why: That repairs many slips of format, but it has been tried here and returns the same null.
- id: 4.2-sent-it-back
  task: "4.2"
  scenario: support
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    A support agent has `lookup_order` and `lookup_refund`, both with full and distinct descriptions. It finds order
    numbers however a message is laid out, escalates the right cases and writes uniform replies. But for messages such
    as "I sent it back, what's happening?" it starts with one tool or the other about equally, and your team has a firm
    view of which is better. What do you add to the prompt?
  options:
    - text: Three borderline escalations, each with the reasoning behind it
      why: Those are right when the agent hands over too much or too little. It escalates the right cases.
    - text: Three finished replies, each giving issue, cause and remedy in order
      why: Those are right when the form of the replies varies. They are uniform.
    - text: Three vague requests, each with the reasoning for the first call
      correct: true
      why: >-
        A few targeted examples on the ambiguous cases, saying why one tool beats its neighbour, teach a judgement that
        carries to new wording.
    - text: Three differently structured emails, each with its extracted fields
      why: Those are right when values are missed in unfamiliar layouts. The agent finds them already.
- id: 4.2-expired-coupon
  task: "4.2"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    A job is meant to point out gaps in testing. Its comments are tidy and never wrong, and it reports every function
    that no test calls. However, it passed `apply_discount`, whose single test uses a valid coupon; the code for an
    expired coupon had never run, and failed in production. Telling it to "consider coverage thoroughly" changed
    nothing. What should a new example show?
  options:
    - text: An acceptable pattern next to a faulty one that resembles it
      why: That reduces false positives on acceptable code. This job raises none.
    - text: A complete finding with its location, severity and fix
      why: That fixes comments that vary in form. These are tidy.
    - text: A tested function with a branch that is left unexercised
      correct: true
      why: >-
        The model takes "has a test" to mean "is covered". A worked case shows that the unit of coverage is the branch.
    - text: An ambiguous request with the reason for the tool chosen
      why: That teaches which tool to use for an unclear request. The job's mistake is in what it counts as a gap.
- id: 4.2-probably-the-pump
  task: "4.2"
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    An extractor reads engineers' reports and marks each failure as wear or misuse. It copes with every layout, records
    rough quantities properly and invents nothing. Clear-cut reports are marked correctly. Those with signs of both,
    such as an old seal run slightly above its rated pressure, go either way, and no two are alike. Your engineers agree
    on how to weigh such signs. Which examples do you add?
  options:
    - text: Papers that cite inline beside papers with a bibliography
      why: Those help when references are missed in some document structures. Every layout is handled.
    - text: Amounts in informal words beside the values to record
      why: Those help when phrases such as 'half a bucket' are misread. Rough quantities are recorded properly.
    - text: Sources that omit a field beside records that leave it null
      why: Those help when the model fills gaps with inventions. It invents nothing.
    - text: Borderline cases beside the reasoning that settles them
      correct: true
      why: >-
        The reasoning shows how the signs are weighed, so the model can apply the same judgement to a mixture that it
        has not seen.
- id: 4.2-month-of-feedback
  task: "4.2"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Developers like the form of your reviewer's comments. It picks its tools well, and stays silent on most sound
    changes. Two complaints persist despite fuller instructions. It objects to the broad `except` with which the team
    deliberately logs and re-raises, as it does to those that swallow errors. And it calls a function covered whenever
    any test calls it, even if the error path never runs. What should new examples do?
  options:
    - text: Show a finished comment in the layout that you want
      why: That is right when the form of the comments varies. Developers like it.
    - text: Show an accepted idiom next to a real defect
      correct: true
      why: >-
        The contrast shows what separates re-raising from swallowing, so the first passes and the second is still
        caught.
    - text: Show why one tool was chosen for an unclear request
      why: That is right when the agent reaches for the wrong tool. It picks them well.
    - text: Show a branch that the existing tests fail to reach
      correct: true
      why: A worked case shows that coverage is judged path by path, and not by whether a function is called.
    - text: Show a clean change that earns an empty report
      why: >-
        That is right when the reviewer feels obliged to find something in every change. It is already silent on most,
        and this would not mark the boundary.
