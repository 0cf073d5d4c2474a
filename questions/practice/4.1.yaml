- id: 4.1-where-to-start
  task: "4.1"
  scenario: ci
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    Your review bot used to cry wolf, so you added a long list of things for it to skip. It now posts a fifth as many
    comments. Its dashboard shows that developers accept nearly all of them, in every category, and that the ratings are
    stable. The security lead is uneasy about how quiet it has become, and asks whether the new criteria went too far.
    Which measurement answers her?
  options:
    - text: The share of findings dismissed in each category
      why: >-
        That shows which category to pause when there is too much noise. It counts what was posted, and her worry is
        what was not.
    - text: The share of planted bugs that the reviewer finds
      correct: true
      why: >-
        Precision can be bought by saying less. Known faults show whether the list of exclusions now hides real ones
        too.
    - text: The agreement of severity labels across repeated runs
      why: That tests whether the severity criteria are clear. The ratings are stable.
    - text: The accuracy of findings at each confidence score
      why: That is needed before routing findings by confidence. It says nothing of faults that were never reported.
- id: 4.1-could-be-none
  task: "4.1"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    Null dereferences are on your reviewer's list, are rated consistently, and include its best catches. But many such
    reports say that a value "might be missing" where no caller could leave it so. The false ones occur in all sorts of
    code and share no recognisable style. You notice that every accepted report happens to name an input that triggers
    the crash. How do you amend the criteria?
  options:
    - text: Add a category of issue to the list to be reported.
      why: That is right when a kind of fault goes unreported. This kind is already on the list.
    - text: Add a house idiom to the list to be skipped.
      why: That is right when the false reports cluster on one local pattern. These share none.
    - text: Add a code sample to one of the severity levels.
      why: That is right when ratings wander. The ratings are consistent, and the reports themselves are wrong.
    - text: Add a condition that a finding has to satisfy.
      correct: true
      why: >-
        Requiring a triggering input is a checkable criterion, and it separates the accepted reports from the
        speculative ones.
- id: 4.1-before-launch
  task: "4.1"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    A review bot is still in a dry run, so no developer has seen its output. Told to "make sure docstrings are good", it
    objects to tone and brevity in 80 of 100 trial findings. The other 20 are docstrings that promise what the function
    does not do. The team wants those 20 raised on the pull request from launch day, a month off, and the rest never.
    What do you do?
  options:
    - text: Pause the documentation findings and keep posting the rest.
      why: A pause restores trust in a live bot. No trust has been lost yet, and there is time to repair the prompt.
    - text: Rewrite the documentation instruction as a checkable condition.
      correct: true
      why: "\"Report a docstring when its claim contradicts the code\" keeps the 20 and gives no ground for the 80."
    - text: Lower the severity that documentation findings are given.
      why: That suits findings that are wanted but overrated. The 80 would still appear.
    - text: Gather the documentation findings into a weekly digest.
      why: >-
        That suits useful findings that can wait. The team wants the real ones on the pull request, and the others
        nowhere.
- id: 4.1-large-and-uneven
  task: "4.1"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    Your review prompt lists exactly what to report, its comments are uniform, and developers reject few of any kind. An
    audit still finds two problems. Even in one-line changes, the same leaked file handle is a blocker one day and a nit
    the next. And in changes of thirty files, the later files get a glance and plain bugs in them go unmentioned. Which
    changes address these?
  options:
    - text: Replace the plea for caution with named classes of defect.
      why: That is right when a vague prompt produces unwanted findings. This prompt already lists what to report.
    - text: Illustrate each rank with code that belongs in it.
      correct: true
      why: Concrete code for each severity level makes the same fault land on the same level.
    - text: Mute the class of finding that is most often rejected.
      why: That is right when one category is eroding trust. Few findings of any kind are rejected.
    - text: Fix the layout of a finding with a few specimens.
      why: That is right when the form of the comments varies. These are uniform.
    - text: Review the change one file at a time.
      correct: true
      why: A focused pass gives every file the same attention. Add a cross-file pass for what lies between them.
- id: 4.1-serious-harm
  task: "4.1"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    Your prompt defines "critical" as "could cause serious harm" and "minor" as "limited impact". Developers welcome
    nearly every finding, in all categories, including those about outdated comments. Yet an unchecked array index was
    called critical on Monday, paging the on-call engineer, and an equivalent one was called minor on Tuesday. Longer
    wording of the two definitions made no difference. What do you add?
  options:
    - text: A list of the issue types to leave unreported
      why: That is right when the reviewer raises things that nobody wants. These findings are welcome.
    - text: A sample of code for each level of severity
      correct: true
      why: >-
        Words such as serious can be stretched either way. A concrete case at each level gives the model something to
        compare a finding with.
    - text: A pause on the category with most false alarms
      why: That is right when one category is mostly wrong and is eroding trust. None is.
    - text: A precise test for when a comment is misleading
      why: >-
        That is right when a vague check on comments produces noise. Those findings are welcome, and the trouble lies in
        the ratings.
- id: 4.1-second-chance
  task: "4.1"
  scenario: ci
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    You muted the "possible race" category after developers dismissed most of its findings, and they have begun to read
    the bot again. You have since rewritten its criteria to cover every kind of mistake that you knew of, but the new
    prompt has not been run. Spotting these races takes reasoning about intent, and the team says that one more flood
    would finish the bot. What comes next?
  options:
    - text: Switch the category back on for the whole team
      why: >-
        That is right once the new criteria have been shown to work. Doing it now stakes the team's trust on an untried
        prompt.
    - text: Keep the category off and tighten its criteria
      why: That is right when a test shows that false alarms remain. You have no new evidence to tighten them against.
    - text: Try the category on labelled past pull requests
      correct: true
      why: Changes with known verdicts show whether precision has recovered, and no developer has to read the mistakes.
    - text: Hand the category's job over to a linter
      why: That is right for a mechanical rule, such as import order. These findings need judgement about intent.
