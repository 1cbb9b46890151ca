"""Coverage-guided fuzzing of the card and PHH readers: `python -m bench.fuzz READER [FLAGS]`."""

import contextlib
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["studfloor"]):
    import msgspec

    from harness import deals
    from studfloor import poker
    from studfloor.api.endpoints import ENDPOINTS
    from studfloor.api.house import House
    from studfloor.api.problems import ProblemError


def read_cards(data: bytes) -> None:
    with contextlib.suppress(poker.NotACardError):
        cards = poker.parse_cards(data.decode(errors="surrogateescape"))
        assert poker.parse_cards(deals.typed(cards)) == cards


def audit_phh(data: bytes) -> None:
    """Any text gets an answer or a problem, and either can be sent."""
    try:
        answer: object = ENDPOINTS["audit"].ask(
            {"phh": data.decode(errors="surrogateescape")}, House()
        )
    except ProblemError as error:
        answer = error.problem
    msgspec.json.encode(answer)


def _seed_phh(rng: Random) -> str:
    stacks = [rng.choice([3, 15, 40, 200]) for _ in range(rng.randint(2, 4))]
    dealt = zip(deals.deal(rng, len(stacks)), stacks, strict=True)
    seats = [poker.HandSeat(n, cards, stack) for n, (cards, stack) in enumerate(dealt, 1)]
    text = deals.phh_text(deals.play_out(rng, poker.Hand(deals.STAKES, seats), deals.RULES))
    text = text.replace("\n    ", "").replace(
        "finishing_stacks", rng.choice(["finishing_stacks", "winnings"])
    )
    return rng.choice(
        [text, "[1]\n" + text, text.replace("200", "inf"), text.replace("15,", "14.75,")]
    )


def main(reader: str, *flags: str) -> None:
    rng = Random(1)
    target, seeds = {
        "cards": (read_cards, ["As Kd", "10♦\ufe0f,a♠", "????7dTc"]),
        "phh": (audit_phh, [_seed_phh(rng) for _ in range(60)]),
    }[reader]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        atheris.Setup([sys.argv[0], corpus, "-max_total_time=120", "-timeout=5", *flags], target)
        atheris.Fuzz()


main(*sys.argv[1:])
