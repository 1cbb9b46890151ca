import sys
import unicodedata

import pytest

from studfloor.explain.text import plain_text

STEERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def test_every_control_and_direction_character_is_taken_out():
    kept = plain_text("".join(map(chr, range(sys.maxunicode + 1))))
    assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, kept))
    assert not STEERING & set(map(unicodedata.bidirectional, kept))
    assert not {"\u200e", "\u200f", "\u061c"} & set(kept)


def test_a_line_break_parts_words():
    assert plain_text("Ann\nLee\r\n") == "Ann Lee"


@pytest.mark.parametrize(
    "name",
    [
        "Zoë O’Neil",
        "\u05e9\u05e8\u05d4",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "👩\u200d🚀",
        "山田\u3000太郎",
    ],
)
def test_real_names_stay_whole(name):
    assert plain_text(name) == name
