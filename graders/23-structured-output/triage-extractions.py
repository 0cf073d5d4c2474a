from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "swapped": Decision(
            "Net and tax change places",
            correct="retry",
            feedback={
                "retry": "The facts are on the page, and you have a specific error to send.",
                "fetch": "Both numbers are already in the request.",
                "schema": "Both fields hold valid numbers, so no schema can see the swap.",
                "prompt": "That suits a fault with a pattern. This is a rare slip that you already detect.",
                "person": "Keep people for what a second reading cannot settle.",
            },
        ),
        "annex": Decision(
            "Terms as in Annex B",
            correct="fetch",
            feedback={
                "retry": "The same pages will lack the terms next time too.",
                "fetch": "The null was correct. Add the annex, and then extract again.",
                "schema": "The schema did well: it let the model say that the terms are not there.",
                "prompt": "No instruction can supply a file that was not sent.",
                "person": "A person would open the annex, which your code can do.",
            },
        ),
        "vat-number": Decision(
            "A number on every record",
            correct="schema",
            feedback={
                "retry": "The retry would have to put some string there too.",
                "fetch": "These traders have no number to find.",
                "schema": "Allow null, so that the true answer is a valid one.",
                "prompt": "Telling the model not to invent conflicts with a schema that demands a string.",
                "person": "Someone would be deleting invented numbers for ever.",
            },
        ),
        "decimal-comma": Decision(
            "1.250 read as 1.25",
            correct="prompt",
            feedback={
                "retry": "Validation passes, so there is no error to send.",
                "fetch": "The quantity is on the page.",
                "schema": "A schema says what form the output takes. It does not say how to read the source.",
                "prompt": "A rule for reading this notation prevents the fault on every such document.",
                "person": "You already know what the notation means, and can tell the model.",
            },
        ),
        "two-totals": Decision(
            "410 or 470",
            correct="person",
            feedback={
                "retry": "The reading was right. A retry could only hide one of the totals.",
                "fetch": "There is nothing more to fetch.",
                "schema": "Both totals were captured. What remains is to learn which is owed.",
                "prompt": "A rule such as 'take the later one' would pay on a guess.",
                "person": "The source contradicts itself, and someone has to ask the supplier.",
            },
        ),
    }
)
