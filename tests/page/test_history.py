"""A site's hand history, pasted or dropped, and stepped through."""

import pytest
from playwright.sync_api import expect

HAND = """\
PokerStars Hand #4471:  7 Card Stud Hi/Lo Limit ($10/$20 USD) - 2024/03/09 20:15:00 ET
Table 'Vesta' 8-max
Seat 2: Zoë ($200 in chips)
Seat 5: Bram ($200 in chips)
Zoë: posts the ante $1
Bram: posts the ante $1
*** 3rd STREET ***
Dealt to Zoë [2c]
Dealt to Bram [Ks]
Zoë: brings in for $3
Bram: calls $3
*** 4th STREET ***
Dealt to Zoë [2c] [3c]
Dealt to Bram [Ks] [Kd]
Bram: bets ${bet}
Zoë: calls ${bet}
*** 5th STREET ***
Dealt to Zoë [2c 3c] [Jd]
Dealt to Bram [Ks Kd] [8h]
Bram: bets $20
Zoë: folds
Uncalled bet ($20) returned to Bram
{winner} collected ${pot} from pot
*** SUMMARY ***
Total pot ${pot} | Rake $0
Seat 2: Zoë {zoe}
Seat 5: Bram {bram}
"""
LOST = "folded on the 5th Street"
RIGHT = HAND.format(bet=10, pot=28, winner="Bram", zoe=LOST, bram="collected ($28)")
OVERBET = HAND.format(bet=20, pot=48, winner="Bram", zoe=LOST, bram="collected ($48)")
MISDIRECTED = HAND.format(bet=10, pot=28, winner="Zoë", zoe="collected ($28)", bram="mucked")

DROP = """(box, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "hand.txt"));
  box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def desk(tablet):
    tablet.tap("Dispute", "A hand history")
    return tablet


def test_a_pasted_hand_opens_at_its_fault_and_is_stepped_through(desk):
    desk.fill({"Hand history": OVERBET})
    expect(desk.button("Fourth fault")).to_have_attribute("aria-pressed", "true")
    expect(desk.log.locator(".wrong")).to_have_text("seat 5 bet $20.00 (fault)")
    expect(desk.page.get_by_text("Line 15: ")).to_be_visible()
    assert desk.cards_at(5) == "?? ?? Ks Kd"

    desk.tap("Third")
    expect(desk.page.get_by_role("status")).to_have_text("After third street: $8.00 in the pot")
    expect(desk.log.locator(".action")).to_have_count(2)
    assert desk.cards_at(5) == "?? ?? Ks"
    desk.tap("Next", "Next")
    expect(desk.seat(2)).to_contain_text("Folded")
    desk.tap("Next")
    expect(desk.seat(5)).to_contain_text("Pushed $48.00")


def test_a_misdirected_pot_opens_at_the_push_and_travels_as_a_link(new_tablet, room, server):
    desk = new_tablet(room.url)
    desk.tap("Dispute", "A hand history")
    desk.fill({"Hand history": MISDIRECTED})
    expect(desk.button("Push fault")).to_have_attribute("aria-pressed", "true")
    expect(desk.verdicts).to_have_text("Seat 2 owes $28.00 to seat 5")

    elsewhere = new_tablet(desk.copy_link().replace(room.url, server.url))
    expect(elsewhere.ruling.locator("code")).to_have_text(desk.ruling_id())


def test_a_dropped_file_is_read_in_the_encodings_that_sites_write(desk):
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        written = RIGHT.replace("\n", "\r\n").encode(encoding)
        desk.field("Hand history").evaluate(DROP, list(written))
        expect(desk.verdicts).to_have_text("The push was right")
        expect(desk.seat(2).locator(".name")).to_have_text("Zoë")
        desk.tap("New")
        expect(desk.verdicts).to_have_count(0)


def test_a_file_can_be_chosen_and_phh_is_read_too(desk):
    phh = """variant = "FR"
antes = [1, 1]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [200, 200]
actions = ["d dh p1 ????Ks", "d dh p2 ????2c", "p1 pb", "p2 f"]
finishing_stacks = [201, 199]
"""
    file = {"name": "hand.phh", "mimeType": "text/plain", "buffer": phh.encode()}
    desk.field("Open a file").set_input_files(file)
    expect(desk.verdicts).to_have_text("The push was right")
    expect(desk.page.get_by_role("banner")).to_contain_text("This hand: Razz")


def test_what_is_not_one_hand_is_named_in_the_floors_words(desk):
    for text, why in {
        RIGHT + "\n\n" + OVERBET: "That holds several hands",
        "Dear floor,": "This is not a hand history from PokerStars",
        RIGHT.replace("Bram: calls $3", "Bram: straddles $3"): "Line 11",
    }.items():
        desk.fill({"Hand history": text})
        expect(desk.ruling).to_contain_text(why)
    desk.fill({"Hand history": "x" * 70_000})
    expect(desk.alert).to_contain_text("too long for one hand")
