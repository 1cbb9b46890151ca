"""The package as an operator gets it: built, and installed away from the checkout."""

import shutil
import subprocess
import sys

import pytest
import requests

from harness.serving import serving
from tests.support import EXAMPLES, ROOT


def run(*command, **options):
    subprocess.run(command, check=True, **options)


@pytest.mark.install
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_studfloor_answers_a_showdown(source, tmp_path, monkeypatch):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "app", project / "app", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, project)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", project)
        (package,) = project.glob("dist/*.whl")
    else:
        for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
            run(
                "git",
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.org",
                *step,
                cwd=project,
            )
        package = f"git+{project.as_uri()}"
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--quiet", "-c", ROOT / "requirements.txt", package)
    shutil.rmtree(project)

    monkeypatch.chdir(tmp_path)
    with serving(
        tmp_path / "log", command=[str(tmp_path / "venv/bin/studfloor"), "serve"]
    ) as served:
        answer = requests.post(served.url + "/v1/showdown", json=EXAMPLES["showdown"]).json()
        statuses = [
            requests.get(served.url + path).status_code for path in ("/", "/docs", "/openapi.yaml")
        ]
    assert [payout["amount"] for payout in answer["payouts"]] == [14, 6, 7]
    assert statuses == [200] * 3
