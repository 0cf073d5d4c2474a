"""Running a scenario from the terminal."""

import threading

from archlab.cli.arguments import Commands, Options, command, path


def add_commands(commands: Commands) -> None:
    parser = command(commands, "run", run, json=True)
    parser.add_argument("scenario", type=path, metavar="SCENARIO.yaml")
    parser.add_argument("--project", type=path, metavar="DIR", help="run on a copy of this folder")


def run(options: Options) -> int:
    """Run a scenario in the real Claude Code, with a scripted model."""
    from archlab import sandbox
    from archlab.sandbox.link import shared_pool

    # The runner starts while we read the scenario, and the template compiles while Claude Code runs.
    shared_pool.give_back(shared_pool.take())
    if not options.json:
        from archlab import views

        threading.Timer(0.05, views.prepare, ["trace.txt"]).start()
    trace = sandbox.run(options.scenario, project=options.project)
    print(trace.to_json() if options.json else trace)
    return 1 if trace.stopped else 0
