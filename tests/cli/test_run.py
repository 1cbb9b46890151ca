import os
import pty
import subprocess
import sys

import pytest

from tests.cli.nights import many as many_of
from tests.phh import WRONG, phh

COMMAND = [sys.executable, "-m", "studfloor", "audit", "--workers", "2"]


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    path = tmp_path_factory.mktemp("night") / "a.phhs"
    hands = [f"{phh() if n % 7 else WRONG}table = {n % 5}\nhand = {n // 4}\n" for n in range(1393)]
    path.write_text(many_of(*hands, *hands[:107]))
    return path


@pytest.mark.parametrize("suffix", ["csv", "html"])
def test_many_workers_print_and_report_what_one_does(audit, night, tmp_path, suffix):
    one, two = tmp_path / f"one.{suffix}", tmp_path / f"two.{suffix}"
    alone = audit({}, "--workers", "1", "--report", one.name, paths=[str(night)])
    many = subprocess.run([*COMMAND, "--report", two, night], capture_output=True, text=True)
    assert (many.returncode, many.stdout) == alone
    assert alone[1].endswith("1500 hands: 1194 right, 199 faulty, 107 duplicate.\n")
    assert one.read_bytes() == two.read_bytes()


@pytest.mark.parametrize("output", [">&-", ">/dev/full", "| true"])
def test_a_closed_output_is_neither_a_traceback_nor_a_verdict(night, output):
    script = f'set -o pipefail; "$@" {output}'
    run = subprocess.run(
        ["bash", "-c", script, "-", *COMMAND, night], capture_output=True, text=True
    )
    assert (run.returncode, "Error" in run.stderr) == (2, False)


def test_a_long_run_shows_progress(audit, night, monkeypatch):
    monkeypatch.setattr("studfloor.cli.progress._EVERY", 600)
    output = audit({}, "--workers", "1", paths=[str(night)])[1]
    assert output.endswith("600 hands so far\n1,200 hands so far\n")


def test_a_terminal_shows_progress_apart_from_the_findings(night):
    ours, theirs = pty.openpty()
    env = {**os.environ, "TERM": "xterm"}
    run = subprocess.run([*COMMAND, night], stdout=subprocess.PIPE, stderr=theirs, env=env)
    assert b"200 hands so far" in os.read(ours, 4000)
    assert b"so far" not in run.stdout
    os.close(ours)
    os.close(theirs)


def test_workers_judge_under_the_rooms_own_book(night, tmp_path):
    house = tmp_path / "house.toml"
    house.write_text('[books.ours]\ntitle = "Our Rules"\nbased_on = "roberts"\n')
    options = ["--house", house, "--rulebook", "ours"]
    run = subprocess.run([*COMMAND, *options, night], capture_output=True, text=True)
    assert "Judged under Our Rules (ours): 1393 hands.\n" in run.stdout
