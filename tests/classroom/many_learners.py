"""`many_learners.py LINK FOLDER COUNT`: for each line of input, they all take that step at once."""

import json
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from archlab.errors import ArchlabError
from archlab.learner import Learner
from archlab.learner.attendance import Attendance

link, folder, count = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
seats = [Attendance(folder / str(number), patience=120) for number in range(count)]


def take(number, step, name=""):
    learner = Learner(folder / str(number))
    try:
        if step == "join":
            seats[number].join(link, f"Learner No{number}", "")
        elif step == "sync":
            seats[number].sync()
        else:
            for path, text in learner.solution(name).items():
                learner.answer(name, path, text)
    except ArchlabError as error:
        return type(error).__name__
    return "ok"


with ThreadPoolExecutor(count) as pool:
    for line in sys.stdin:
        outcomes = [pool.submit(take, number, *line.split()) for number in range(count)]
        print(json.dumps(Counter(outcome.result() for outcome in outcomes)), flush=True)
