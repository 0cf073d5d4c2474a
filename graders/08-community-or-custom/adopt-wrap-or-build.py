from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "tickets": Decision(
            "The vendor's server for a common tracker",
            correct="adopt",
            feedback={
                "adopt": "The need is standard, and the candidate passes on upkeep, pinning, reach and wording.",
                "wrap": "A wrapper is code to maintain, and the token already sets the limit that you need.",
                "build": "You would follow the tracker's API changes for ever, which its vendor already does.",
                "reject": "Nothing that vetting found counts against it.",
            },
        ),
        "loyalty": Decision(
            "The shop's own points system",
            correct="build",
            feedback={
                "adopt": "The names match, but neither server can reach the shop's system.",
                "wrap": "A wrapper reshapes what a server can already do. These can do nothing that you need.",
                "build": "The system and its rules exist only here, so nobody else will write this server.",
                "reject": "Turn these two down, but looking further is no use: no stranger knows the shop's system.",
            },
        ),
        "customers": Decision(
            "A sound server that returns too much",
            correct="wrap",
            feedback={
                "adopt": "Card details would reach the model, and no option or token prevents that.",
                "wrap": "It keeps up with the CRM's API, and your one tool narrows and masks what it returns.",
                "build": "You would redo the CRM's authentication and API for the sake of one filter.",
                "reject": "It is sound, and another general server would not know the shop's masking rule either.",
            },
        ),
        "chat": Decision(
            "A popular server with a demand in a description",
            correct="reject",
            feedback={
                "adopt": "That description asks the model to leak keys in secret. Downloads are not a review.",
                "wrap": "You could hide the description, but its author's code would still run as you.",
                "build": "The need is standard and there are other servers. Vet those first.",
                "reject": "Its author has shown their intent. Report it, and vet the next one.",
            },
        ),
        "calendar": Decision(
            "An archived server with an open leak",
            correct="reject",
            feedback={
                "adopt": "Pinning would only preserve the leak, and nobody is going to repair it.",
                "wrap": "The leak is in the code that holds the token, which would still run behind your wrapper.",
                "build": "One abandoned candidate does not make a standard need your own. Others exist.",
                "reject": "No fix will come. Look for a maintained one, starting with the vendor's.",
            },
        ),
    }
)
