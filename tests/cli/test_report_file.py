import json
import os
import signal
import subprocess
import sys

import pytest

from tests.cli.nights import HOUSE
from tests.phh import phh
from tests.site_texts import POKERSTARS

HAND = json.dumps({"phh": phh()}) + "\n"
IS_AN_INPUT = "That file is one of the audit's inputs"


@pytest.mark.parametrize("content", [HAND, "# March\n" + HAND, HAND[9:], "\0\0\0"], ids=range(4))
@pytest.mark.parametrize("path", ["night/x.jsonl", "night", "night/../night/", "soft", "hard"])
def test_no_input_is_written_over_by_any_path(audit, tmp_path, content, path):
    audit({"night/x.jsonl": content})
    (tmp_path / "soft").symlink_to("night/x.jsonl")
    (tmp_path / "hard").hardlink_to(tmp_path / "night/x.jsonl")
    status, output = audit({"a.phh": phh()}, "--report", "night/x.jsonl", paths=["a.phh", path])
    assert (status, IS_AN_INPUT in output) == (2, True)
    assert (tmp_path / "night/x.jsonl").read_text() == content


def test_the_house_file_is_not_written_over_through_a_link(audit, tmp_path):
    (tmp_path / "out.html").symlink_to("house.toml")
    files, env = {"a.phh": phh(), "house.toml": HOUSE}, {"STUDFLOOR_HOUSE": "house.toml"}
    status, output = audit(files, "--report", "out.html", paths=["a.phh"], env=env)
    assert (status, IS_AN_INPUT in output, (tmp_path / "house.toml").read_text()) == (
        2,
        True,
        HOUSE,
    )


def test_standard_input_is_not_written_over(tmp_path):
    (file := tmp_path / "x.jsonl").write_text(HAND[9:])
    with file.open() as given:
        command = [sys.executable, "-m", "studfloor", "audit", "--report", file]
        run = subprocess.run(command, stdin=given, capture_output=True, text=True)
    assert (run.returncode, IS_AN_INPUT in run.stderr, file.read_text()) == (2, True, HAND[9:])


def test_hands_that_are_not_being_audited_are_not_written_over(audit):
    files = {"a.phh": phh(), "old.jsonl": "# March\n" + HAND}
    assert "That file holds hands" in audit(files, "--report", "old.jsonl", paths=["a.phh"])[1]


@pytest.mark.parametrize("report", ["out.xlsx", "missing/out.csv", "pipe.csv", "loop.csv"])
def test_a_report_that_cannot_be_written_stops_the_audit_before_it_starts(audit, tmp_path, report):
    os.mkfifo(tmp_path / "pipe.csv")
    (tmp_path / "loop.csv").symlink_to("loop.csv")
    status, output = audit({"a.phh": phh()}, "--report", report, paths=["a.phh"])
    assert (status, "Invalid value for --report" in output, "1 hand" in output) == (2, True, False)


@pytest.mark.parametrize("report", ["out.csv", "out.jsonl", "out.html"])
@pytest.mark.parametrize("path", ["nigth", "junk.phh", "empty"])
def test_a_run_that_reads_no_hand_leaves_the_last_report(audit, tmp_path, report, path):
    audit({"a.phh": phh(), "junk.phh": "?", "empty/.keep": ""}, "--report", report, paths=["a.phh"])
    last = (tmp_path / report).read_bytes()
    status, output = audit({}, "--report", report, paths=[path])
    assert (status, "nothing was written" in output) == (2, True)
    assert (tmp_path / report).read_bytes() == last


def test_a_mistyped_path_makes_no_report_and_a_damaged_hand_is_reported(audit, tmp_path):
    audit({}, "--report", "out.jsonl", paths=["nigth"])
    assert list(tmp_path.iterdir()) == []
    audit({"a.phh": phh()[:40]}, "--report", "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_text())["verdict"] == "unreadable"


def test_a_new_report_takes_the_old_ones_place_and_permissions(audit, tmp_path):
    (kept := tmp_path / "kept.csv").write_text("last night")
    kept.chmod(0o600)
    (tmp_path / "out.csv").symlink_to("kept.csv")
    assert audit({"night/a.phh": phh()}, "--report", "out.csv", paths=["night"])[0] == 0
    assert ("night/a.phh" in kept.read_text(), kept.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_the_last_report_and_nothing_else(tmp_path, ending):
    (report := tmp_path / "out.csv").write_text("last night")
    command = [
        sys.executable,
        "-m",
        "studfloor",
        "audit",
        "--workers=1",
        "--json",
        "--report",
        report,
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        run.stdout.readline()
        run.stdin.write(HAND.encode() * 2000)
        run.send_signal(ending)
        run.communicate()
    assert run.returncode in (130, -signal.SIGKILL)
    assert (list(tmp_path.iterdir()), report.read_text()) == ([report], "last night")


def test_hands_added_to_a_report_are_neither_passed_over_nor_written_over(audit, tmp_path):
    audit({"a.phh": phh()}, "--report", "out.jsonl")
    joined = {"out.jsonl": (tmp_path / "out.jsonl").read_text() * 300 + HAND}
    status, output = audit(joined)
    assert (status, "goes on with hands" in output) == (2, True)
    assert IS_AN_INPUT in audit(joined, "--report", "out.jsonl")[1]


@pytest.mark.parametrize("hands", [POKERSTARS, phh()], ids=["site", "phh"])
def test_hands_of_any_format_are_found_after_a_report(audit, tmp_path, hands):
    audit({"a.phh": phh()}, "--report", "out.csv")
    joined = {"out.csv": (tmp_path / "out.csv").read_text() + hands}
    assert "goes on with hands" in audit(joined)[1]
    assert IS_AN_INPUT in audit(joined, "--report", "out.csv")[1]


def test_hands_whose_start_is_damaged_are_not_written_over(audit):
    files = {"a.phh": phh(), "old.jsonl": f"// Friday\n{json.dumps(json.loads(HAND), indent=2)}"}
    assert "holds hands" in audit(files, "--report", "old.jsonl", paths=["a.phh"])[1]


def test_ignoring_the_report_does_not_change_the_next(audit, tmp_path):
    pages = []
    for _ in range(2):
        audit({"a.phh": phh()}, "--ignore", "*.html", "--report", "night.html")
        pages.append((tmp_path / "night.html").read_text())
    assert pages[0] == pages[1]
