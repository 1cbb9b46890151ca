"""A floor person's hands: everything is found by what it is called on the page."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

LANDSCAPE, PORTRAIT, PHONE = (1024, 768), (768, 1024), (360, 740)

QUARTERED = {1: "Ks Kd Kh 9c 9d Js Qs", 4: "As 2d 3h 4c 7s Jd Qd", 6: "Ac 2h 3s 4d 7h Jh Qh"}
QUARTERED_PAYS = {1: "$14.00", 4: "$6.00", 6: "$7.00"}
TASKS = ("Showdown", "Who acts", "Follow a hand", "Dispute", "Irregularity", "Short deck")

# Written by the first release. Never regenerate these: every later release must open them.
_VERSION_1 = Path(__file__).parent / "version-1"
LINK = (_VERSION_1 / "link.txt").read_text().strip()
STORE = (_VERSION_1 / "store.json").read_text()

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = dict(zip("A23456789TJQK", _RANK_NAMES.split(), strict=True))
_SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}


def card_name(card):
    return f"{_RANKS[card[0]]} of {_SUITS[card[1]]}"


def link_json(link):
    return urlsafe_b64decode(link.partition("#ruling=")[2] + "==").decode()


def fragment_of(saved):
    return "/#ruling=" + urlsafe_b64encode(json.dumps(saved).encode()).decode().rstrip("=")


class Tablet:
    def __init__(self, browser, url, size, stored):
        address = urlsplit(url)
        self.origin = f"{address.scheme}://{address.netloc}"
        items = [{"name": name, "value": value} for name, value in stored.items()]
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            permissions=["clipboard-read", "clipboard-write"],
            storage_state={"origins": [{"origin": self.origin, "localStorage": items}]}
            if items
            else None,
        )
        self.page = page = context.new_page()
        self.taps, self.errors, self.requests = 0, [], []
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._hear)
        page.on("request", lambda request: self.requests.append(request))
        page.goto(url)
        self.ruling = page.get_by_role("region", name="Ruling", exact=True)
        self.picker = page.get_by_role("region", name="Card picker")
        self.payouts = self.ruling.get_by_role("list", name="Payouts").get_by_role("listitem")
        self.alert = page.get_by_role("alert")

    def _hear(self, message):
        # The browser logs each refusal and dropped request, which the page deals with.
        handled = "Failed to load resource" in message.text and "404" not in message.text
        if message.type == "error" and not handled:
            self.errors.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def seat(self, number):
        return self.page.get_by_role("listitem", name=f"Seat {number}", exact=True)

    def place(self, seat, number):
        return self.page.get_by_role("button", name=f"Seat {seat}, card {number}:")

    def tap(self, *names):
        for name in names:
            self.button(name).tap()
            self.taps += 1

    def pick(self, cards):
        self.tap(*map(card_name, cards.split()))

    def type_cards(self, cards):
        self.field("Type cards").fill(cards)
        self.field("Type cards").press("Enter")

    def fill(self, amounts):
        for label, text in amounts.items():
            self.field(label).fill(text)

    def deal(self, hands):
        for seat, cards in hands.items():
            self.tap(f"Add seat {seat}")
            self.type_cards(cards)

    def mark(self, seat, *marks):
        self.tap(f"Edit seat {seat}", *marks, f"Edit seat {seat}")

    def settings(self):
        self.page.get_by_role("button", name="Table settings").tap()

    def enter_quartered_pot(self):
        self.deal(QUARTERED)
        self.fill({"Pot": "27"})
        self.expect_payouts(QUARTERED_PAYS)

    def start_hand(self, stacks):
        self.tap("Follow a hand", *[f"Add seat {seat}" for seat in stacks])
        self.fill({"Ante": "1", "Bring-in": "3", "Small bet": "10", "Big bet": "20"})
        self.fill({f"Seat {seat} starting stack": stack for seat, stack in stacks.items()})
        self.tap("Deal")

    def expect_payouts(self, amounts):
        expect(self.payouts.locator("b")).to_have_text(list(amounts.values()))
        expect(self.payouts).to_contain_text([f"Seat {seat} " for seat in amounts])

    def ruling_id(self):
        return self.ruling.locator("code").inner_text()

    def copy_link(self):
        self.tap("Copy link")
        expect(self.ruling).to_contain_text("Link copied")
        link = self.field("Link").input_value()
        pasted = self.page.evaluate("(window.realClipboard ?? navigator.clipboard).readText()")
        assert pasted == link
        return link

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")
