from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "logging": Decision(
            "Bad logging, when you are sure",
            correct="criteria",
            feedback={
                "criteria": "The team has a one-line rule, and the model has never been told it.",
                "examples": "Examples would leave the model to guess a rule that fits in one sentence.",
                "mute": "The category is not live, so there is no trust to protect yet.",
                "fresh": "Another reviewer would get the same vague instruction.",
                "split": "A smaller input does not say what counts as bad.",
            },
        ),
        "parcel-sizes": Decision(
            "About a shoebox",
            correct="examples",
            feedback={
                "criteria": "Detailed rules have been tried twice, and the results still vary.",
                "examples": "A few informal sizes with their right answers show what the page of rules could not.",
                "mute": "That stops noisy comments. Here you need the field, and need it consistent.",
                "fresh": "A second instance would be as unsure about a shoebox as the first.",
                "split": "One email is not too much to attend to.",
            },
        ),
        "naming": Decision(
            "Comments collapsed unread",
            correct="mute",
            feedback={
                "criteria": "That is next month's work. Until then the accurate findings go unread too.",
                "examples": "They may help the rewrite, for which nobody has time yet.",
                "mute": "It takes a minute, and gives the accurate categories their readers back.",
                "fresh": "Nothing suggests that the reviewer is defending its own work.",
                "split": "More passes would produce more naming findings.",
            },
        ),
        "rounding": Decision(
            "It approves its own rounding",
            correct="fresh",
            feedback={
                "criteria": "It did consider the rounding. It had already persuaded itself.",
                "examples": "They would sit beside the session's own argument that this case is safe.",
                "mute": "That answers false alarms, and this is a miss.",
                "fresh": "A reviewer that never saw the argument has to work out the rounding for itself.",
                "split": "Thirty lines are one pass's worth.",
            },
        ),
        "migration": Decision(
            "Thorough at first, then not",
            correct="split",
            feedback={
                "criteria": "The same criteria work on small changes.",
                "examples": "It recognised the pattern in the second file, so it knows what to look for.",
                "mute": "No category is noisy here.",
                "fresh": "This reviewer has no history already.",
                "split": "Each file gets a whole request, and one more pass looks between them.",
            },
        ),
    }
)
