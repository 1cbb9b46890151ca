"""The summary of a whole audit: the counts, the rules used, and what is owed."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

from ..explain.reports import Said
from ..explain.titles import RULEBOOK_TITLES
from ..explain.voice import counted
from ..poker.rulebooks import house_options
from .outcome import Verdict
from .tally import Account, Tally

_NOTES = {"raked": Said.RAKED, "skipped": Said.SKIPPED, "left_out": Said.FILES_LEFT_OUT}
_OWED = {"all": Said.OWED, "table": Said.OWED_AT_TABLE, "dealer": Said.OWED_WITH_DEALER}


def in_words(tally: Tally) -> Iterator[str]:
    counts = tally.counts
    for rules in _rules_used(tally):
        options = ", ".join([f"{name}={json.dumps(v)}" for name, v in rules["options"].items()])
        book = Said.RULEBOOK.say(title=RULEBOOK_TITLES[rules["rulebook"]], name=rules["rulebook"])
        yield (Said.RULES_AT_SITE if rules["site"] else Said.RULES).say(
            site=rules["site"],
            rules=Said.WITH_OPTIONS.say(book=book, options=options) if options else book,
            hands=counted(rules["hands"], "hand"),
        )
    for account in _accounts(tally):
        yield _OWED[account.by].say(
            name=account.name,
            amount=account.unit.write(tally.owed[account]),
            hands=counted(tally.hands_owing[account], "hand"),
        )
    yield from [note.say(count=counts[key]) for key, note in _NOTES.items() if counts[key]]
    shown = [v for v in get_args(Verdict) if counts[v] or v in ("right", "faulty")]
    verdicts = ", ".join([f"{counts[verdict]} {verdict}" for verdict in shown])
    yield Said.COUNTS.say(hands=counted(tally.hands(), "hand"), verdicts=verdicts)


def as_json(tally: Tally) -> dict[str, object]:
    return {
        "hands": tally.hands(),
        **{key: tally.counts[key] for key in (*get_args(Verdict), *_NOTES)},
        "rules": _rules_used(tally),
        "owed": [
            {
                "by": account.by,
                "name": account.name or None,
                "amount": tally.owed[account],
                "decimals": account.unit.decimals,
                "symbol": account.unit.symbol,
                "hands": tally.hands_owing[account],
            }
            for account in _accounts(tally)
        ],
    }


def _rules_used(tally: Tally) -> list[dict[str, Any]]:
    """The games at a mixed table count as one, where their house options are the same."""
    used: Counter[tuple[str | None, str, tuple[tuple[str, object], ...]]] = Counter()
    for (site, rules), hands in tally.rules.items():
        options = tuple([(name, getattr(rules, name)) for name in house_options(rules)])
        used[site, rules.rulebook, options] += hands
    return [
        {"site": site, "rulebook": rulebook, "options": dict(options), "hands": hands}
        for (site, rulebook, options), hands in used.most_common()
    ]


def _accounts(tally: Tally) -> list[Account]:
    return sorted(tally.owed, key=lambda account: (list(_OWED).index(account.by), account))
