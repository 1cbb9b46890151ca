import os

import pytest

from tests.cli.nights import HOUSE
from tests.phh import WRONG, phh


def test_linked_folders_are_followed_once(audit, tmp_path):
    (tmp_path / "night").mkdir()
    (tmp_path / "night/linked").symlink_to("../other")
    (tmp_path / "night/loop").symlink_to(".")
    status, output = audit({"night/a.phh": phh(), "other/b.phh": WRONG}, paths=["night"])
    assert "night/linked/b.phh: faulty" in output
    assert "night/loop: left out. It leads to a folder that is audited already." in output
    assert (status, output.splitlines()[-1]) == (1, "2 hands: 1 right, 1 faulty.")


def test_what_is_left_out_is_named_and_counted_and_a_pipe_is_not_waited_for(audit, tmp_path):
    os.mkfifo(tmp_path / "pipe.phh")
    files = {"a.phh": phh(), ".git/b.phh": WRONG, "._a.phh": b"\0\5\26\7", "photo.png": b"\x89PNG"}
    status, output = audit(files)
    named = [line.partition(":")[0] for line in output.splitlines() if ": left out" in line]
    assert (status, named) == (3, ["./._a.phh", "./.git", "./photo.png", "./pipe.phh"])
    assert "Files and folders left out: 4." in output


def test_what_may_hold_hands_but_cannot_be_read_is_no_all_clear(audit, tmp_path):
    (tmp_path / "gone").symlink_to("nowhere")
    (tmp_path / "self").symlink_to("self")
    files = {"a.phh": phh(), "b.phhs.gz": b"\x1f\x8b", "c.txt": "Game 9\nAsh bets [$2]\nGum folds"}
    status, output = audit(files)
    assert (status, output.splitlines()[-1]) == (2, "5 hands: 1 right, 0 faulty, 4 unreadable.")
    assert "It reads PokerStars, Full Tilt and Winning" in output


@pytest.mark.parametrize(
    ("files", "options", "status"),
    [
        ({"b.txt": "Table Info: 7 Card Stud"}, [], 3),
        ({"b.txt": "\n" * 70_000 + "Table Info"}, [], 3),
        ({"b.txt": "", "c.phh": " \r\n", "d.json": "[]", ".DS_Store": "x", ".e.zip": "x"}, [], 0),
        ({"house.toml": HOUSE}, ["--house", "house.toml"], 0),
        ({"b.md": "x", "old/c.md": "x"}, ["--ignore", "*.md"], 0),
        ({"b.md": "x", "c.png": "x"}, ["--ignore", "*.md"], 3),
        ({"b.md": "x", "c.zip": "x"}, ["--ignore", "*.md", "--ignore", "c.*", "b.md"], 0),
        ({"old/b.phh": WRONG}, ["--ignore", "old/"], 0),
        ({"old/b.phh": WRONG}, ["--ignore", "old/*.phh"], 0),
        ({"old/b.phh": WRONG}, ["--ignore", "ol"], 1),
        ({}, ["--ignore", ""], 2),
    ],
)
def test_a_file_that_is_left_out_needs_an_excuse(audit, files, options, status):
    assert audit({"a.phh": phh(), **files}, *options)[0] == status


def test_a_pattern_is_not_matched_against_the_folders_above_the_night(audit, tmp_path):
    status, _ = audit({"notes/a.phh": WRONG}, "--ignore", "n*", paths=[str(tmp_path / "notes")])
    assert status == 1
