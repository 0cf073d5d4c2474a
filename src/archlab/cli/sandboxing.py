"""Running a scenario from the terminal."""

from archlab.cli.arguments import Commands, Options, command, path


def add_commands(commands: Commands) -> None:
    parser = command(commands, "run", run, json=True)
    parser.add_argument("scenario", type=path, metavar="SCENARIO.yaml")
    parser.add_argument("--project", type=path, metavar="DIR", help="run on a copy of this folder")


def run(options: Options) -> int:
    """Run a scenario in the real Claude Code, with a scripted model."""
    from archlab import sandbox

    trace = sandbox.run(options.scenario, project=options.project)
    print(trace.to_json() if options.json else trace)
    return 1 if trace.stopped else 0
