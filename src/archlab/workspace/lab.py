"""Starting JupyterLab on a folder."""

import os
import secrets
import sysconfig
from pathlib import Path

SETTINGS = Path(__file__).parent / "lab_settings"


def use_own_programs() -> None:
    """Put this environment first for terminals, for kernels and for nbgrader, which runs `alembic` by name."""
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)])
    kernels = str(Path(sysconfig.get_path("data")) / "share" / "jupyter")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [kernels, os.environ.get("JUPYTER_PATH")]))


def launch(folder: Path, first_page: str, *, port: int | None, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    use_own_programs()
    os.chdir(folder)
    # Options outrank the user's own Jupyter configuration, and in-process they stay out of `ps`.
    options = {
        "ServerApp.ip": "127.0.0.1",
        "IdentityProvider.token": os.environ.pop("JUPYTER_TOKEN", None) or secrets.token_hex(24),
        "ServerApp.root_dir": Path.cwd(),
        "ServerApp.allow_root": True,
        "ServerApp.open_browser": browser,
        "LabApp.open_browser": browser,
        "LabApp.default_url": first_page,
        "LabApp.app_settings_dir": SETTINGS,
        "LabApp.extension_manager": "readonly",
        # Looking for language servers is the slowest part of a start, and no lesson uses one.
        "LanguageServerManager.autodetect": False,
        **({"ServerApp.port": port, "ServerApp.port_retries": 0} if port else {}),
    }
    LabApp.launch_instance([f"--{name}={value}" for name, value in options.items()])
