from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "fixtures": Decision(
            "The test helpers",
            correct="claude-md",
            feedback={
                "claude-md": "They are the same for every run, and developers' sessions get them too.",
                "prompt": "The job would know them, and developers' own sessions would not.",
                "code": "Code can reject a test. It cannot tell the model which helper to use.",
                "nowhere": "The model would build its own set-up in every test.",
            },
        ),
        "earlier-comments": Decision(
            "Yesterday's comments",
            correct="prompt",
            feedback={
                "claude-md": "That file is for every pull request, and these belong to one.",
                "prompt": "They change with each run, and the model needs them to tell new from known.",
                "code": "A filter is a good second line. It does not show the model what was raised.",
                "nowhere": "Independence is from the author's reasoning. Without these, every finding looks new.",
            },
        ),
        "author-reasoning": Decision(
            "The author's conversation",
            correct="nowhere",
            feedback={
                "claude-md": "One change's justifications would then reach every session.",
                "prompt": "The reviewer would start from the assumptions that it is meant to question.",
                "code": "There is no rule in it for code to enforce.",
                "nowhere": "The change has to stand on what a reader can see.",
            },
        ),
        "never-push": Decision(
            "No pushing, ever",
            correct="code",
            feedback={
                "claude-md": "That makes a push unlikely. The requirement is that it cannot happen.",
                "prompt": "An instruction in the prompt is also only a request.",
                "code": "Leave Bash out with `--tools`, and give the job a token that cannot push.",
                "nowhere": "Saying nothing leaves the tool in place.",
            },
        ),
        "existing-tests": Decision(
            "One module's tests",
            correct="prompt",
            feedback={
                "claude-md": "A copy there would go stale, and be sent in every session.",
                "prompt": "The job sends the current files, so the model can see what is covered.",
                "code": "Two tests of one scenario can share no text, so a filter would miss the repeat.",
                "nowhere": "The model would propose the cases that you already have.",
            },
        ),
        "worthwhile-tests": Decision(
            "What makes a test worth having",
            correct="claude-md",
            feedback={
                "claude-md": "It is a standing standard, which is versioned and reviewed with the code.",
                "prompt": "That is for what differs between runs. Each job would need its own copy of this.",
                "code": "It takes judgement, which a flag cannot supply.",
                "nowhere": "You would get many tests that pass and protect nothing.",
            },
        ),
    }
)
