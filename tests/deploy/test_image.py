"""The Dockerfile, built and run by buildah with no engine.

Its base is a stand-in: the Debian release and the Python that the tag names, and a folder of wheels.
"""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import requests

from harness.serving import free_port, serving
from tests.deploy.files import DOCKERFILE
from tests.support import EXAMPLES, ROOT

pytestmark = pytest.mark.install

(BASE,) = set(re.findall(r"^FROM (\S+)", DOCKERFILE, re.MULTILINE))
PYTHON, RELEASE = re.fullmatch(r"python:([\d.]+)-slim-(\w+)", BASE).groups()
KEY = secrets.token_hex(32)


def output(*command):
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def lay_stand_in(root):
    mirrors = output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
    assert mirrors, "apt knows of no Debian mirror: run `apt-get update`"
    packages = "--include=python3-pip,python-is-python3,libstdc++6"
    output("mmdebstrap", "--variant=essential", packages, RELEASE, root, mirrors.split()[0])
    builder = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    download = ["download", f"--python-version={PYTHON}", "--only-binary=:all:", "--dest"]
    output(sys.executable, "-m", "pip", *download, root / "wheels", "-rrequirements.txt", *builder)
    (root / "etc/pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\n")


class Image:
    def __init__(self, folder):
        # A store of its own, so that no real build ever finds the stand-in under the base's name.
        store = [f"--root={folder}/store", f"--runroot={folder}/run", "--storage-driver=vfs"]
        self.buildah = buildah = ["env", "BUILDAH_ISOLATION=chroot", "buildah", *store]
        base = output(*buildah, "from", "scratch")
        lay_stand_in(Path(output(*buildah, "mount", base)))
        output(*buildah, "commit", "--rm", base, BASE)
        # Only Docker's format keeps a health check.
        output(*buildah, "bud", "--pull-never", "--format=docker", "--tag=studfloor", ".")
        self.container = output(*buildah, "from", "--pull-never", "studfloor")
        self.config = json.loads(output(*buildah, "inspect", self.container))["Docker"]["config"]

    def command(self, *words, **env):
        options = [f"--env={name}={value}" for name, value in env.items()]
        return [*self.buildah, "run", *options, self.container, "--", *words]

    def start(self, **env):
        return self.command(*self.config["Entrypoint"], *self.config["Cmd"], **env)


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    if os.geteuid() or not all(map(shutil.which, ["buildah", "mmdebstrap"])):
        why = "building the image needs root, and `apt install buildah mmdebstrap`"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    folder = tmp_path_factory.mktemp("image")
    yield Image(folder)
    shutil.rmtree(folder)  # a gigabyte, which pytest would keep


@pytest.fixture(scope="module")
def served(image, tmp_path_factory):
    command = image.start(STUDFLOOR_API_KEYS=KEY, STUDFLOOR_HOST="127.0.0.1")
    with serving(tmp_path_factory.mktemp("served") / "log", command=command) as served:
        yield served


def test_it_refuses_to_start_without_a_key(image):
    done = subprocess.run(image.start(), capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert "STUDFLOOR_API_KEYS" in done.stderr


def test_it_runs_the_python_of_its_tag_as_a_user_who_cannot_change_it(image):
    assert output(*image.command("python", "--version")).startswith(f"Python {PYTHON}.")
    assert output(*image.command("sh", "-c", "echo $(id -u):$(id -g)")) == "10001:10001"
    assert output(*image.command("find", "/opt/studfloor", "-writable")) == ""


def test_its_health_check_passes_only_while_it_serves(image, served):
    _, *check = image.config["Healthcheck"]["Test"]

    def exit_code(port):
        command = image.command(*check, STUDFLOOR_PORT=port)
        return subprocess.run(command, capture_output=True).returncode

    assert (exit_code(served.port), exit_code(free_port())) == (0, 1)


@pytest.mark.parametrize("ruling", EXAMPLES)
def test_it_rules_as_the_checkout_does_for_a_caller_with_the_key(served, server, ruling):
    def ask(url, key):
        headers = {"Authorization": f"Bearer {key}"}
        return requests.post(f"{url}/v1/{ruling}", json=EXAMPLES[ruling], headers=headers)

    answer = ask(served.url, KEY)
    assert (answer.status_code, answer.json()) == (200, ask(server.url, KEY).json())
    assert ask(served.url, "another").status_code == 401


def test_it_serves_the_page_and_the_docs(served):
    page = requests.get(served.url).text
    (script,) = re.findall(r'<script[^>]* src="/?([^"]+)"', page)
    for path in (script, "service-worker.js", "docs", "openapi.yaml"):
        assert requests.get(f"{served.url}/{path}").status_code == 200, path


def test_it_holds_every_file_of_the_package(image):
    """The page, the rulebooks and the report's templates are data, which a wheel can leave out."""
    installed = f"/opt/studfloor/lib/python{PYTHON}/site-packages/studfloor"
    files = ["-type", "f", "-not", "-name", "*.pyc", "-printf", r"%P\n"]

    found = output(*image.command("find", installed, *files))
    assert set(found.split("\n")) == set(output("find", "app/studfloor", *files).split("\n"))
