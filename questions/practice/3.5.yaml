- id: 3.5-still-failing
  task: "3.5"
  scenario: ci
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    Your repair loop runs a thorough suite after each of Claude's drafts. On a failure it sends the fixed text "Some
    tests failed, please try again", and Claude has no means of running them itself. The drafts change unrelated
    code, and the same two tests stay red through all eight rounds. What is the most direct improvement?
  options:
    - text: Extend the suite with further edge cases.
      why: That helps when wrong code passes. The suite catches these faults already.
    - text: Allow the loop a larger number of rounds.
      why: That helps when each round makes progress. These make none.
    - text: Start each round from a fresh session.
      why: That clears misleading history. Claude would still not know what failed.
    - text: Pass on the expected and actual values.
      correct: true
      why: The input, the wanted result and the real one show Claude where to look.
- id: 3.5-phone-numbers
  task: "3.5"
  scenario: codegen
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    You gave Claude three pairs showing how to normalise phone numbers, all of them domestic numbers written with
    spaces. Every run now handles those identically and correctly. Numbers with a foreign prefix or an extension
    come out differently from run to run, although you know the form that each should take. How do you improve the
    prompt?
  options:
    - text: Describe the overall aim at greater length.
      why: That helps when the purpose is missing. Prose would leave the exact form open again.
    - text: Swap in examples of the kinds that vary.
      correct: true
      why: Examples settle what they show. These three all show the same case.
    - text: Have Claude interview you on phone formats.
      why: That helps when you do not know the answers. You can write them down.
    - text: Ask for a plan before any number is changed.
      why: That suits a choice between designs. What is missing is the target format.
- id: 3.5-four-review-notes
  task: "3.5"
  scenario: productivity
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    You have four notes on a job queue that Claude drafted. Each is clear and reproducible. You intend to send problems
    together when the fix for one constrains the fix for another, and to take the rest in turn. Jobs are claimed
    under a timed lease, while the dashboard and installer are separate programs. Which notes belong in the same
    message?
  options:
    - text: Slow jobs outlive their lease and run twice.
      correct: true
      why: A longer lease would cure this and worsen recovery after a crash, so the two need one design.
    - text: A crashed worker's jobs wait too long to restart.
      correct: true
      why: A shorter lease would cure this and cause more double runs.
    - text: The dashboard shows job times in the wrong zone.
      why: This is a display fault to take by itself. It would join the others if leases used that clock.
    - text: The installer omits the queue's default settings file.
      why: This is a packaging fault to take by itself. It would join them if its fix changed how leases work.
- id: 3.5-first-day-report
  task: "3.5"
  scenario: ci
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    Claude revises a function that averages a shop's order values until its suite passes, and every fixture has at
    least five orders. In production it is quick for the largest shops, and repeated runs agree. On each new shop's
    opening morning, though, it raises `ZeroDivisionError`, as did the code that it replaced. The specification says
    that the figure should then be zero. How do you steer the next round?
  options:
    - text: Add a test that times the function on a large input.
      why: That exposes a draft that is correct but slow. This one copes with the largest shops.
    - text: Add a test that gives the function an empty input.
      correct: true
      why: >-
        A shop with no orders is the case that the suite lacks. That input, with zero expected, gives the loop a
        failure to work from.
    - text: Add a test that calls the function twice with one input.
      why: That exposes state left over between calls. Repeated runs already agree.
    - text: Add a test that compares the function with its predecessor.
      why: That protects behaviour that used to be right. The old code has the same fault.
