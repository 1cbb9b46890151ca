import shutil
import stat
import subprocess

import pytest

from harness.balancer import DEPLOY, make_secrets


def test_containers_can_read_the_secrets_and_the_hosts_other_users_cannot(tmp_path):
    folder = tmp_path / "secrets"
    subprocess.run([DEPLOY / "make-secrets.sh", "floor.example", folder], check=True, umask=0o077)
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}

    assert modes.pop("secrets") == 0o700
    assert modes == {"keys": 0o755, "tls": 0o755} | dict.fromkeys(
        ["api_keys", "tls.key", "tls.crt"], 0o644
    )


def test_each_room_gets_its_own_key_and_a_second_run_keeps_it(tmp_path, room_secrets):
    made = make_secrets(tmp_path / "secrets")
    first = [file.read_bytes() for file in made]
    make_secrets(tmp_path / "secrets")

    assert made.key != room_secrets.key
    assert [file.read_bytes() for file in made] == first


def made_for(host, folder):
    return subprocess.run(
        [DEPLOY / "make-secrets.sh", host, folder], capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [("floor.example", "pit.example"), ("192.0.2.1", "192.0.2.10"), ("fd00::1", "floor.example")],
)
def test_another_hosts_certificate_is_neither_kept_in_silence_nor_replaced(tmp_path, old, new):
    assert made_for(old, tmp_path).returncode == 0
    certificate = (tmp_path / "tls/tls.crt").read_text()
    refused = made_for(new, tmp_path)

    assert (refused.returncode, f"is not for {new}." in refused.stderr) == (1, True)
    assert (tmp_path / "tls/tls.crt").read_text() == certificate
    shutil.rmtree(tmp_path / "tls")
    assert made_for(new, tmp_path).returncode == 0


def test_half_of_a_new_pair_is_refused(tmp_path, room_secrets):
    made = make_secrets(tmp_path)
    shutil.copy(room_secrets.certificate, made.certificate)
    assert "does not go with tls.key" in made_for("127.0.0.1", tmp_path).stderr
    made.certificate.unlink()
    assert "is missing" in made_for("127.0.0.1", tmp_path).stderr


@pytest.mark.parametrize(
    "path", ["secrets/keys/api_keys", "secrets/tls/tls.key", "room/room.env", "room/.env"]
)
def test_git_ignores_what_an_operator_creates(tmp_path, path):
    shutil.copy(DEPLOY / ".gitignore", tmp_path)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    assert subprocess.run(["git", "check-ignore", "--quiet", path], cwd=tmp_path).returncode == 0


def test_the_build_context_admits_only_the_source():
    lines = (DEPLOY.parent / ".dockerignore").read_text().splitlines()
    admitted = {line[1:] for line in lines if line.startswith("!")}

    assert "*" in lines
    assert admitted == {"app", "pyproject.toml", "README.md", "requirements.txt"}
