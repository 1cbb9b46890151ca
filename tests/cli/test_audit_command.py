import json

import pytest
from click.testing import CliRunner

from studfloor.cli import main
from tests.phh import phh
from tests.support import EXAMPLES

WRONG = phh(finishing_stacks="[99, 102, 99]")
ILLEGAL = phh().replace("cbr 10", "cbr 13")


@pytest.fixture
def audit(tmp_path, monkeypatch):
    """Write some files, and audit their folder."""
    monkeypatch.chdir(tmp_path)

    def run(files, *options):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        result = CliRunner().invoke(main, ["audit", *options, "."], catch_exceptions=False)
        return result.exit_code, result.stdout

    return run


def test_right_hands_exit_0_and_other_games_are_skipped(audit):
    files = {
        "a.phh": phh(),
        "raked.PHH": phh(finishing_stacks="[96, 104, 99]"),
        "old/utf16.phh": phh().encode("utf-16"),
        "old/windows.phh": phh(players="['é', '', '']").encode("cp1252"),
        "holdem.phh": "variant = 'NT'",
        "no payout.phh": phh(finishing_stacks=None),
        "early.json": json.dumps(EXAMPLES["hand"]),
        "notes.txt": "not a hand",
    }
    assert audit(files) == (
        0,
        "7 hands: 5 right, 0 faulty, 1 unfinished, 1 skipped.\n"
        "Right after allowing for a rake: 1.\n"
        "Right in their actions, with no payout on record: 1.\n"
        "Legal as far as they go, but unfinished: 1.\n"
        "Skipped as hands of other games: 1.\n",
    )


def test_a_fault_exits_1_and_says_who_owes_whom(audit):
    status, output = audit({"a.phhs": f"[1]\n{WRONG}\n[2]\n{phh()}\n[3]\n{ILLEGAL}"})
    assert status == 1
    assert "./a.phhs [1]: faulty\n  Seat 1 was due 0 and was paid 3.\n" in output
    assert "  Seat 1 owes 3 to seat 2.\n" in output
    assert "[3]: faulty\n  actions[4]: Seat 2 cannot bet 13 here." in output
    assert output.endswith("3 hands: 1 right, 2 faulty.\n")


def test_a_bad_hand_exits_2_and_stops_no_other(audit):
    files = {
        "a.phhs": f"[1]\n{phh()}[2]\nvariant = oops\n[3]\n{WRONG}",
        "b.json": "{",
        "c.phh": b"\x89PNG\x00\xff",
        "d.phh": "",
    }
    status, output = audit(files, "missing.phh")
    assert (status, output.splitlines()[-1]) == (2, "7 hands: 1 right, 1 faulty, 5 unreadable.")
    assert "at line 11" in output


def test_finding_nothing_is_not_success(audit):
    assert audit({})[0] == 2


def test_json_output_is_one_document(audit):
    status, output = audit({"a.phh": WRONG, "b.phh": "?", "c.phh": phh()}, "--json")
    report = json.loads(output)
    assert [(finding["file"], finding["result"]) for finding in report["findings"]] == [
        ("./a.phh", "faulty"),
        ("./b.phh", "unreadable"),
    ]
    assert report["findings"][0]["audit"]["transfers"] == [{"from": 1, "to": 2, "amount": 3}]
    assert (status, report["summary"]["right"]) == (2, 1)


def paid(*amounts):
    return [
        {"seat": seat, "amount": amount} for seat, amount in zip((1, 4, 6), amounts, strict=True)
    ]


@pytest.mark.parametrize(
    ("hand", "options", "status"),
    [
        ({**EXAMPLES["showdown"], "paid": paid(14, 7, 6)}, [], 1),
        ({**EXAMPLES["showdown"], "paid": paid(14, 7, 6)}, ["--rulebook", "wsop_live"], 0),
        ({**EXAMPLES["showdown"], "paid": paid(14, 7, 6), "rules": {"rulebook": "tda"}}, [], 0),
        ([{"showdown": EXAMPLES["showdown"], "paid": paid(15, 6, 6)}], ["--chip", "3"], 0),
        ({"phh": phh()}, [], 0),
    ],
)
def test_json_hands_follow_the_options_unless_they_say_otherwise(audit, hand, options, status):
    assert audit({"a.json": json.dumps(hand)}, *options)[0] == status


@pytest.mark.parametrize(("chip", "status"), [("0.25", 0), ("2", 2), ("0", 2), ("five", 2)])
def test_the_chip_is_in_the_files_own_units(audit, chip, status):
    assert audit({"a.phh": phh()}, "--chip", chip)[0] == status


def test_a_name_cannot_steer_the_terminal(audit):
    _, output = audit({"a.phh": WRONG + 'players = ["\\u001b[2J[bold]\\n", "", ""]'})
    assert "Seat 1 (\\x1b[2J[bold]\\n) was due" in output


def test_a_long_run_shows_progress(tmp_path, monkeypatch):
    monkeypatch.setattr("studfloor.cli.report._PROGRESS_EVERY", 2)
    (tmp_path / "a.phhs").write_text("".join(f"[{n}]\n{phh()}" for n in range(5)))
    assert (
        CliRunner().invoke(main, ["audit", str(tmp_path)]).stderr
        == "2 hands so far\n4 hands so far\n"
    )


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path):
    (tmp_path / "a.phh").write_text(WRONG + "players = ['é', '', '']", "utf-8")
    assert (
        "Seat 1 (\\xe9) was due" in CliRunner("ascii").invoke(main, ["audit", str(tmp_path)]).stdout
    )
