import os
from pathlib import Path

STATE_FOLDER = ".archlab"
DEFAULT_NAME = "archlab-workspace"


def find_workspace() -> Path:
    """`ARCHLAB_WORKSPACE`, else the workspace that we are inside, else the one in the home folder."""
    if chosen := os.environ.get("ARCHLAB_WORKSPACE"):
        return Path(chosen)
    here = Path.cwd()
    enclosing = (folder for folder in [here, *here.parents] if (folder / STATE_FOLDER).is_dir())
    return next(enclosing, Path.home() / DEFAULT_NAME)
