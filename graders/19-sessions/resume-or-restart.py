from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "after-rewrite": Decision(
            "The checkout was rewritten",
            correct="restart",
            feedback={
                "resume": "That suits a few changed files. Here nearly every read describes code that is gone.",
                "fork": "A fork copies the history, with all of its stale reads.",
                "restart": "The three decisions fit in a summary, and the old code stays behind.",
            },
        ),
        "two-test-plans": Decision(
            "Two opinions from one map",
            correct="fork",
            feedback={
                "resume": "In one conversation, the second opinion is formed with the first in view.",
                "fork": "Each branch gets the whole map, and neither sees the other.",
                "restart": "The map is still true. You would make it twice, or lose its detail in a summary.",
            },
        ),
        "one-rename": Decision(
            "One function was renamed",
            correct="resume",
            feedback={
                "resume": "Name the file, so that the model reads that one again.",
                "fork": "That is for a second line of work. You have one.",
                "restart": "That discards a long investigation over something that one sentence corrects.",
            },
        ),
        "old-stock": Decision(
            "Stock figures from before the sale",
            correct="restart",
            feedback={
                "resume": "No file changed, but any tool result can go stale. Old figures would sit beside new.",
                "fork": "The copy would hold the same 200 outdated results.",
                "restart": "Carry over the method in a summary, and query the figures afresh.",
            },
        ),
        "full-of-logs": Decision(
            "A window full of old logs",
            correct="compact",
            feedback={
                "subagent": "It would have kept the logs out. It cannot remove what is already there.",
                "compact": "Say what to keep after `/compact`, and the logs give way to a summary.",
                "scratchpad": "Notes are worth taking first, but they free no room.",
            },
        ),
        "week-long-audit": Decision(
            "Exact names over five days",
            correct="scratchpad",
            feedback={
                "subagent": "Its report lands in one conversation, and the audit spans many.",
                "compact": "Exact names are the kind of detail that a summary loses.",
                "scratchpad": "A file outlasts every session. Tell the agent to read it, too.",
            },
        ),
        "find-the-tests": Decision(
            "A noisy search during a discussion",
            correct="subagent",
            feedback={
                "subagent": "The search happens elsewhere, and only the list comes back.",
                "compact": "That clears up afterwards, and blurs the design discussion along with the noise.",
                "scratchpad": "It would keep the answer, but the search would still fill this conversation.",
            },
        ),
    }
)
