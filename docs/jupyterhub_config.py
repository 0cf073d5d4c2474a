"""A JupyterHub for one class. Everyone signs in with their own Unix account and works as that user.

Set the four values below, and run it as root. docs/teaching.md has the steps before that.
"""

import os
import sysconfig
from pathlib import Path

from archlab.workspace.hand_in import slug
from archlab.workspace.lab import SETTINGS

INSTRUCTOR = os.environ.get("HUB_INSTRUCTOR", "teacher")
LEARNERS_GROUP = os.environ.get("HUB_GROUP", "learners")
COURSE = os.environ.get("HUB_COURSE", f"/home/{INSTRUCTOR}/workshop")
EXCHANGE = os.environ.get("HUB_EXCHANGE", "/srv/exchange")

c = get_config()  # noqa: F821

# Passwords cross this address. To serve other machines, put an HTTPS proxy in front of it.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.JupyterHub.authenticator_class = "pam"
c.Authenticator.allowed_users = {INSTRUCTOR}
c.PAMAuthenticator.allowed_groups = {LEARNERS_GROUP}

programs = sysconfig.get_path("scripts")
c.Spawner.cmd = [f"{programs}/jupyterhub-singleuser"]
c.Spawner.args = [f"--LabApp.app_settings_dir={SETTINGS}"]
c.Spawner.default_url = "/lab"
c.Spawner.http_timeout = 120
c.Spawner.environment = {
    "PATH": f"{programs}:/usr/local/bin:/usr/bin:/bin",
    # The instructor's nbgrader sees the course. Everyone else's sees only the exchange.
    "JUPYTER_CONFIG_PATH": lambda spawner: (
        COURSE if spawner.user.name == INSTRUCTOR else f"{EXCHANGE}/{slug(Path(COURSE).name)}"
    ),
}
