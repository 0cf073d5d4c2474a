"""The wheel holds the whole course, and works outside the checkout."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from archlab.catalog.pack import files_of
from archlab.catalog.paths import COURSE as CONTENT
from archlab.catalog.paths import files_under


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=CONTENT, check=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_has_every_file_and_no_other(wheel):
    content = {f"archlab/content/{path.relative_to(CONTENT)}" for path in files_of(CONTENT)}
    engine = {str(path.relative_to(CONTENT / "src")) for path in files_under(CONTENT / "src")}
    packed = {name.rpartition(".data/data/")[2] for name in zipfile.ZipFile(wheel).namelist()}
    settings = {"etc/ipython/ipython_kernel_config.json", "etc/jupyter/jupyter_server_config.d/archlab.json"}
    settings |= {f"share/jupyter/labextensions/archlab/{name}" for name in ("package.json", "static/links.js")}
    assert {name for name in packed if ".dist-info/" not in name} == content | engine | settings


def test_a_clone_with_windows_line_endings_is_the_same_course(tmp_path):
    subprocess.run(["git", "-c", "core.autocrlf=true", "checkout-index", "--all", f"--prefix={tmp_path}/"], cwd=CONTENT)
    assert b"\r" not in (tmp_path / ".ci/run").read_bytes()
    # As a clone made before there was a .gitattributes, or a zip from Windows.
    for path in files_of(CONTENT):
        (copy := tmp_path / path.relative_to(CONTENT)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    code = (
        "from archlab.catalog import course; c = course(); print(c.course.root)\n"
        "print(c.version, [(page.title, page.body) for page in c.pages], c.bank)\n"
        "print([(t.task, t.hints, t.starter, t.solution, t.given) for t in map(c.exercise, c.exercise_ids)])"
    )
    theirs, ours = (
        subprocess.check_output([sys.executable, "-c", code], cwd=root / "src", text=True).split("\n", 1)
        for root in (tmp_path, CONTENT)
    )
    assert theirs[0] == str(tmp_path) and theirs[1] == ours[1]


@pytest.mark.full
@pytest.mark.needs("uv", "bubblewrap")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_teaches_and_grades(source, wheel, tmp_path):
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, tmp_path / "env"], check=True)
    package = wheel if source == "wheel" else f"git+{CONTENT.as_uri()}"
    subprocess.run(["uv", "pip", "install", "-q", "--python", tmp_path / "env", package], cwd=tmp_path, check=True)

    def archlab(*arguments):
        env = {"PATH": "/usr/bin:/bin", "HOME": str(tmp_path), "ARCHLAB_PATIENCE": os.environ["ARCHLAB_PATIENCE"]}
        done = subprocess.run([tmp_path / "env/bin/archlab", *arguments], cwd=tmp_path, env=env, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    archlab("init", "work")
    archlab("export", "refund-gate", "answer", "--solution")
    assert json.loads(archlab("check", "refund-gate", "answer", "--json"))["score"] == 4
    archlab("pack", "new", "acme")
    assert b"4 passed, 0 failed\n" in archlab("pack", "check", "acme")
    archlab("class", "init", "course", "--lessons", "05")
    solved = tmp_path / "course/source/05-structured-errors/05-structured-errors.ipynb"
    (tmp_path / "ada.ipynb").write_text(solved.read_text().replace("import payments", PEEK))
    assert b"19 of 19" in archlab("class", "grade", "course", "--from", "ada.ipynb")


# The wheel's content lies inside the Python that the jail shows, so it has to be masked.
PEEK = "import payments, archlab.catalog.paths as p; assert not any(p.COURSE.glob('*/*'))"
