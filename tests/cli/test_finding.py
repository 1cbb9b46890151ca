import os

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
    assert (status, named) == (0, ["./._a.phh", "./.git", "./photo.png", "./pipe.phh"])
    assert "Files and folders left out: 4." in output


def test_what_may_hold_hands_but_cannot_be_read_is_no_all_clear(audit, tmp_path):
    (tmp_path / "gone").symlink_to("nowhere")
    (tmp_path / "self").symlink_to("self")
    files = {"a.phh": phh(), "b.phhs.gz": b"\x1f\x8b", "c.txt": "Game 9\nAsh bets [$2]\nGum folds"}
    status, output = audit(files)
    assert (status, output.splitlines()[-1]) == (2, "5 hands: 1 right, 0 faulty, 4 unreadable.")
    assert "It reads PokerStars, Full Tilt and Winning" in output
