import pytest
from click.testing import CliRunner

from studfloor.api.house.file import VARIABLES
from studfloor.cli import main


@pytest.fixture
def audit(tmp_path, monkeypatch):
    """Write some files, and audit their folder unless other paths are given."""
    monkeypatch.chdir(tmp_path)
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)

    def run(files, *options, paths=(".",), **more):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        result = CliRunner().invoke(
            main, ["audit", *options, *paths], catch_exceptions=False, **more
        )
        return result.exit_code, result.stdout + result.stderr

    return run
