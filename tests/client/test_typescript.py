"""A client generated from openapi.yaml passes strict TypeScript, and plays a hand."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from harness.serving import serving
from tests.support import ROOT

BUILD = ROOT / "build/typescript"  # within reach of node_modules
TOOLS = ROOT / "node_modules/.bin"
STRICT = ["--strict", "--noUncheckedIndexedAccess", "--module", "nodenext", "--target", "es2022"]
PLAY = "import('./play.js').then(({play}) => play(process.argv[1])).then(JSON.stringify).then(console.log)"


def run(*command, cwd=BUILD):
    done = subprocess.run(command, capture_output=True, text=True, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.install
def test_a_generated_client_plays_a_hand(tmp_path):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs node and npm")
    run("make", "node_modules", cwd=ROOT)
    shutil.copytree(Path(__file__).with_name("typescript"), BUILD, dirs_exist_ok=True)
    run(TOOLS / "openapi-typescript", ROOT / "openapi.yaml", "--output", "studfloor.d.ts")
    run(TOOLS / "tsc", *STRICT, "play.ts")
    with serving(
        tmp_path / "log", env={"STUDFLOOR_HOUSE": str(ROOT / "deploy/house.toml")}
    ) as server:
        played = json.loads(run("node", "--eval", PLAY, server.url))
    assert (played["paid"], played["correct"]) == ([1, 2], True)
    assert played["ids"] == [str(played["ids"][0])] * 4
