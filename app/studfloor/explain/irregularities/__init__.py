"""Each irregularity in words: what happened, what the floor must ask, and what the dealer does."""

from typing import NamedTuple

from ...poker.procedures.irregularities import IrregularityRuling, Remedy
from ..messages import Message
from ..sentences import Sentence
from ..sources.books import READ_THROUGH, REFERRALS, cited, silence
from ..titles import RULEBOOK_TITLES
from . import betting, deal, deck, hands, pot
from .questions import QUESTIONS

__all__ = [
    "GROUPS",
    "QUESTIONS",
    "WORDS",
    "Advice",
    "advice",
    "explain_irregularity",
    "irregularity_summary",
]

GROUPS = {
    "The deal": deal.WORDS,
    "The deck": deck.WORDS,
    "The betting": betting.WORDS,
    "A player's hand": hands.WORDS,
    "The pot": pot.WORDS,
}
WORDS = {event: words for group in GROUPS.values() for event, words in group.items()}


class NoEntry(Message):
    IN_BOOK = "There is no entry for this in {book}."
    IN_STUDFLOOR = "studfloor has no entry for this under {book}."
    SEE_OTHERS = "The floor decides, and may look to another rulebook's remedy."
    NOR_IN_OTHERS = "The floor decides, since studfloor has none from another rulebook either."
    REFERRED = "Its rule {rule} sends the floor to the {book}, whose remedy applies."
    OTHER = "{book}: {steps}"
    OTHER_SOURCE = "{silence}; compare {place}"


class Advice(NamedTuple):
    """One book's remedy, with that book's own citation."""

    summary: str
    steps: tuple[str, ...]
    source: str


def advice(event: str, remedy: Remedy, rulebook: str) -> Advice:
    places, summary, steps = WORDS[event].procedures[remedy.name]
    return Advice(summary, steps, cited(rulebook, str(places.of(rulebook))))


def irregularity_summary(ruling: IrregularityRuling) -> str:
    if ruling.remedy:
        return advice(ruling.event, ruling.remedy, ruling.rulebook).summary
    lack = NoEntry.IN_BOOK if ruling.rulebook in READ_THROUGH else NoEntry.IN_STUDFLOOR
    return f"{lack.say(book=RULEBOOK_TITLES[ruling.rulebook])} {_where_to_look(ruling)}"


def explain_irregularity(ruling: IrregularityRuling) -> list[Sentence]:
    def sentence(text: str, source: str) -> Sentence:
        rule = f"irregularity.{ruling.event}"
        return {"rule": rule, "text": text, "source": source, "policy": False, "seats": []}

    if ruling.remedy:
        _, steps, source = advice(ruling.event, ruling.remedy, ruling.rulebook)
        return [sentence(" ".join(steps), source)]
    silent = silence(ruling.rulebook)
    sentences = [sentence(irregularity_summary(ruling), silent)]
    for book, remedy in ruling.others:
        _, steps, source = advice(ruling.event, remedy, book)
        text = NoEntry.OTHER.say(book=RULEBOOK_TITLES[book], steps=" ".join(steps))
        sentences.append(sentence(text, NoEntry.OTHER_SOURCE.say(silence=silent, place=source)))
    return sentences


def _where_to_look(ruling: IrregularityRuling) -> str:
    referral = REFERRALS.get(ruling.rulebook)
    if referral and referral.rulebook in dict(ruling.others):
        return NoEntry.REFERRED.say(rule=referral.rule, book=RULEBOOK_TITLES[referral.rulebook])
    return (NoEntry.SEE_OTHERS if ruling.others else NoEntry.NOR_IN_OTHERS).say()
