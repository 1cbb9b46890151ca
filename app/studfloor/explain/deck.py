"""The dealer's steps when the deck may run out."""

from ..poker.procedures.short_deck import BURNS, LastCard, Procedure
from .sentences import OnPolicy, words_for
from .voice import Voice, counted

_RESHUFFLE = "Scramble the stub with the three burn cards, leaving out every folded hand, and cut."
_DEAL = "Deal each live player a last card, face down."
_COMMUNITY = "Turn one card face up in the middle. It is every live player's seventh card."


SUMMARIES: dict[Procedure, str] = {
    "deal": "Deal seventh street as usual.",
    "reshuffle_and_deal": "Reshuffle the stub with the burns, and deal each player a last card.",
    "community": "Turn one community card for everyone.",
    "reshuffle_and_community": "Reshuffle the stub with the burns, and turn one community card.",
}


def last_card_steps(ruling: LastCard) -> list[str]:
    return [
        *([_RESHUFFLE] if ruling.procedure.startswith("reshuffle") else []),
        "Burn a card." if ruling.burn else "Do not burn: every card is needed.",
        _COMMUNITY if ruling.procedure.endswith("community") else _DEAL,
    ]


@words_for(LastCard)
def short_deck(f: LastCard, v: Voice) -> str:
    stub = f"The stub has {counted(f.stub, 'card')} for {f.live} players"
    if f.procedure == "deal":
        return f"{stub}, enough to burn, deal and keep the last card."
    if f.procedure == "reshuffle_and_deal":
        text = f"{stub}. With the burns there are {f.stub + BURNS}, so each player gets a card."
        return OnPolicy(f"{text} By policy, none need be spare.") if f.policy else text
    return f"{stub}, too few even with the burns, so all share one community card."
