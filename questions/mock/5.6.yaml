- id: 5.6-two-vacancy-rates
  task: "5.6"
  form: a
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A synthesis agent holds two figures for a city's office vacancy rate: 11.2% from the central bank and 16.8% from a
    university institute. Both are reputable. Their records give the same quarter, the same district boundaries and the
    same definition of a vacant floor, and a follow-up search has found no correction or explanation from either. The
    client has asked what the rate is. How should the report deal with this?
  options:
    - text: Present both values with their sources
      correct: true
      why: >-
        The conflict is real and unexplained. Showing each figure with its attribution tells the client what is known,
        without an arbitrary choice.
    - text: Present the values as a change over time
      why: That is right when the figures were collected at different times. These cover the same quarter.
    - text: Present the values as measures of different things
      why: That is right when the definitions or boundaries differ. These match.
    - text: Present one value and cite both sources for it
      why: That is right when the sources agree. Here it would credit one of them with a figure that it never gave.
- id: 5.6-readers-two-complaints
  task: "5.6"
  form: a
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    Readers of a market report can trace every statement to its document, and like the part that sets out open
    controversies. They have two complaints. One supposed controversy, over a firm's share of the market, turned out to
    be two accurate surveys run four years apart. And the quarterly revenues of six firms, the story of a merger and a
    set of technical limits all arrive as identical bullet points. Which changes answer them?
  options:
    - text: Carry claim-to-source records through every stage
      why: That is the repair when attribution is lost. Readers can trace every statement.
    - text: Require a collection date with every figure
      correct: true
      why: >-
        With dates in the subagents' output, the synthesis can recognise change over time and stop calling it a
        contradiction.
    - text: Separate settled findings from disputed ones
      why: That is the repair when disputed claims read as settled. The report already separates them.
    - text: Choose a layout to suit each kind of content
      correct: true
      why: Revenues compare best in a table, a story reads best as prose, and technical limits suit a list.
- id: 5.6-two-contract-values
  task: "5.6"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A document agent is extracting the value of a contract for a coordinator, which also has access to the purchase
    ledger. Page 2 gives the total as 480,000, and the payment schedule on page 19 gives it as 408,000. Both pages
    belong to the same signed version and bear the same date, and no clause says which prevails. The other fields have
    been read without difficulty. What should the agent do with this field?
  options:
    - text: Return the later value, with its date
      why: That is right when an amendment supersedes an earlier figure. These pages have one date.
    - text: Return a null, marked as not stated
      why: That is right when the document gives no value. This one gives two, and both would be lost.
    - text: Return one value, with both page references
      why: That is right when the pages agree. Here it would hide the discrepancy behind a false citation.
    - text: Return both values, marked as conflicting
      correct: true
      why: >-
        The agent cannot tell which is right, and the coordinator may be able to. It should finish its work with both
        figures and their pages annotated.
- id: 5.6-equally-sure
  task: "5.6"
  form: c
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A briefing on a food additive makes ten claims, each cited and dated. Six are supported by every study found. On the
    other four, good studies reach opposite conclusions. The claims are qualitative, share no common measure and form no
    sequence of events. They now appear as ten numbered points, and ministers who skim the briefing have been quoting
    all ten as settled. Which structure would serve them best?
  options:
    - text: A table with a column for each measure
      why: That suits figures to be compared on the same dimensions. These claims have none in common.
    - text: A few paragraphs of connected prose
      why: That suits news or a sequence of events. It would make the status of each claim harder to see.
    - text: A structured list of separate findings
      why: That suits independent technical findings of equal standing. It is the present form, and is what misleads.
    - text: A section each for agreed and disputed claims
      correct: true
      why: >-
        The structure itself then shows which findings are well established and which are contested, even to someone
        skimming.
- id: 5.6-thirty-or-ninety
  task: "5.6"
  form: c
  scenario: codegen
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    Subagents gather statements from a repository's design records, and Claude merges them into an architecture guide.
    Each statement arrives with a quotation, a path and a note of how it was verified. The draft says that the team
    "disagrees" on whether tokens last 30 or 90 minutes. A developer explains that each record was right when it was
    written, and that one decision replaced the other. Neither the paths nor the quotations reveal which. What else
    should accompany each statement?
  options:
    - text: The exact passage that supports it
      why: That lets a reader check a paraphrase. The quotations are there, and both are accurate.
    - text: The date of the document it came from
      correct: true
      why: >-
        With dates, the two records read as an earlier decision and a later one, and the guide can state the current
        value.
    - text: The name of the file it came from
      why: That lets a reader find the source. The paths are there, and show no order.
    - text: The method by which it was established
      why: >-
        That explains differences between measurements. It is supplied already, and these statements differ only in
        time.
- id: 5.6-wrong-citations
  task: "5.6"
  form: d
  scenario: research
  lesson: 24-batches-and-provenance
  section: A source that is dropped once is gone
  exercise: keep-provenance
  stem: >-
    A report's citations are often wrong, so you follow one claim through the logs. The search agent's reply has five
    findings in a paragraph, followed by a list of eight URLs. The condensing step shortens the paragraph and keeps all
    eight. The synthesis agent keeps whatever pairings it is given, and guesses when it has none. The generator prints
    what it receives. Where should the repair be made?
  options:
    - text: In the search agent's output format
      correct: true
      why: >-
        Claims and sources are never paired, even at the start. Later stages can preserve a mapping only if the first
        one supplies it.
    - text: In the step that condenses the findings
      why: That is the place when pairings go in and bare prose comes out. This step received none.
    - text: In the synthesis agent's merging of claims
      why: >-
        That is the place when pairings are dropped as findings are combined. Forbidding guesses here would still leave
        the claims unattributed.
    - text: In the report generator's layout rules
      why: That is the place when correct citations arrive but are not shown. The generator is faithful to its input.
