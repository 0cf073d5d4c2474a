"""A room of 100 learners on other hosts, behind an HTTPS proxy. The hosts are network namespaces of this test's own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from browser.lab import serving
from classroom.class_helpers import LESSON, scores
from helpers import eventually

from archlab.classroom.course import Course
from archlab.classroom.live import Live
from archlab.classroom.roster import Person, enrol

pytestmark = [pytest.mark.full, pytest.mark.needs("root", "iproute2")]

TEACHER, LAPTOPS = "192.0.2.1", "192.0.2.2"
HERE = Path(__file__).parent


@pytest.fixture
def hosts():
    """The start of a command on each of two hosts, which a cable joins and nothing else reaches."""
    names = [f"archlab-{os.getpid()}-{role}" for role in ("teacher", "laptops")]
    try:
        for name in names:
            subprocess.run(["ip", "netns", "add", name], check=True)
        cable = ["cable", "netns", names[0], "type", "veth", "peer", "cable", "netns", names[1]]
        subprocess.run(["ip", "link", "add", *cable], check=True)
        for name, address in zip(names, (TEACHER, LAPTOPS), strict=True):
            steps = f"address add {address}/24 dev cable\nlink set cable up\nlink set lo up\n"
            subprocess.run(["ip", "-n", name, "-batch", "-"], input=steps, text=True, check=True)
        yield [["ip", "netns", "exec", name] for name in names]
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name])


def room_on(host, course, *options):
    command = [*host, sys.executable, "-m", "archlab", "class", "room", course, "--no-lab", *options]
    return serving(command, course.parent / "teacher", r"https?://\S+/join/\S+(?=\n)")


def test_another_host_gets_in_only_when_the_instructor_asks(hosts, course, workspace):
    def join(link):
        command = [*hosts[1], sys.executable, "-m", "archlab", "init", workspace, link, "--name", "Ada"]
        return subprocess.run(
            command, capture_output=True, text=True, env=os.environ | {"HTTP_PROXY": "http://[::1]:9"}
        )

    with room_on(hosts[0], course) as link:
        assert "cannot be reached" in join(link.replace("127.0.0.1", TEACHER)).stderr
    with room_on(hosts[0], course, "--listen", "0.0.0.0") as link:
        assert link.startswith(f"http://{TEACHER}:8765/") and "You are Ada" in join(link).stdout


def test_a_hundred_learners_through_a_proxy_and_a_dropped_network(hosts, quick_course, tmp_path, archlab):
    (teacher, laptops), course, pem = hosts, quick_course, tmp_path / "proxy.pem"
    enrol(Course(course), [Person(f"s{number}", "Learner", f"No{number}") for number in range(100)])
    certificate = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=class -addext subjectAltName=IP:{TEACHER}".split()
    subprocess.run(["openssl", *certificate, "-keyout", pem, "-out", pem], check=True, capture_output=True)
    proxy = [*teacher, sys.executable, HERE / "https_proxy.py", pem, TEACHER]
    env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()} | {"SSL_CERT_FILE": pem}

    with room_on(teacher, course, "--url", f"https://{TEACHER}/workshop") as link, serving(proxy, tmp_path / "p", "up"):
        command = [*laptops, sys.executable, HERE / "many_learners.py", link, tmp_path / "laptops", "100"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env) as learners:

            def everyone(step):
                print(step, file=learners.stdin, flush=True)
                return json.loads(learners.stdout.readline())

            assert everyone("join") == everyone("answer empty-or-failed") == everyone("sync") == {"ok": 100}
            subprocess.run([*laptops, "ip", "link", "set", "cable", "down"], check=True)
            assert everyone("answer retry-client") == {"ok": 100} and everyone("sync") == {"Fault": 100}
            subprocess.run([*laptops, "ip", "link", "set", "cable", "up"], check=True)
            eventually(lambda: everyone("sync") == {"ok": 100})
            assert {each.state for each in Live(Course(course), LESSON).positions["retry-client"]} == {"working"}
            assert archlab("class", "grade", course, "--no-isolation", "--release-feedback").returncode == 0
            assert everyone("sync") == {"ok": 100}
    assert scores(course) == {f"s{number}": 6 for number in range(100)}
    for number in range(100):
        assert f"Feedback for s{number}." in (tmp_path / f"laptops/{number}/feedback/{LESSON}.html").read_text()
