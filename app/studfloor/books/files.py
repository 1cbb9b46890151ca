"""The package's own data files. Nothing else opens them."""

from functools import cache
from pathlib import Path
from typing import Any

import rtoml  # tomllib would add tens of milliseconds to every start

_FOLDER = Path(__file__).parent


@cache
def edition_names() -> list[str]:
    return sorted(file.stem for file in (_FOLDER / "editions").glob("*.toml"))


def edition(name: str) -> dict[str, Any]:
    return rtoml.load(_FOLDER / "editions" / f"{name}.toml")


@cache
def wording() -> dict[str, Any]:
    return rtoml.load(_FOLDER / "wording.toml")
