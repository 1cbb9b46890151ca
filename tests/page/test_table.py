"""The table's settings, and money as it is typed."""

from playwright.sync_api import expect

from harness.serving import serving
from tests.page.tablet import QUARTERED, QUARTERED_PAYS, link_json

READ = """async ([unit, texts]) => {
  const { readAmount } = await import("/page/money.js");
  return texts.map((text) => readAmount(text, unit).units ?? null);
}"""
CENTS = {"0.50": 50, "0,50": 50, ".5": 50, "12.": 1200, " $ 27 ": 2700, "0": 0}
CENTS |= {"19.99": 1999, "1.15": 115, "8.2": 820}  # each falls short as a float times 100
CENTS |= {"1,234.56": 123456, "1.234,56": 123456, "1 000": 100000, "1,000,000": 10**8}
CENTS |= {"10000000000": 10**12, "10000000000.01": None}
CENTS |= dict.fromkeys(["1,000", "1.000", "0.505", "1,234,56", "1,23,456", "-5", "1e3", ".", "$"])
CHIPS = {"1500": 1500, "1,500": 1500, "1.500": 1500, **dict.fromkeys(["1.5", "0.500", "$5"])}


def test_amounts_are_read_exactly_or_not_at_all(tablet):
    for unit, cases in (("dollars", CENTS), ("chips", CHIPS)):
        read = tablet.page.evaluate(READ, [unit, list(cases)])
        assert dict(zip(cases, read, strict=True)) == cases


def test_money_that_the_chips_cannot_make_is_refused_at_its_field(tablet):
    tablet.deal(QUARTERED)
    tablet.fill({"Pot": "13,50"})
    expect(tablet.field("Pot")).to_have_accessible_description(
        "The pot of $13.50 cannot be made from chips of $1.00."
    )
    tablet.fill({"Smallest chip": "0.50"})
    tablet.expect_payouts({1: "$7.00", 4: "$3.00", 6: "$3.50"})


def test_an_ambiguous_amount_is_questioned(tablet):
    tablet.deal(QUARTERED)
    tablet.fill({"Pot": "1,000"})
    expect(tablet.button("$1.00")).to_be_visible()
    assert not [request for request in tablet.requests if request.url.endswith("/v1/showdown")]

    tablet.tap("$1,000.00")
    tablet.expect_payouts({1: "$500.00", 4: "$250.00", 6: "$250.00"})


def test_changing_the_unit_never_reinterprets_an_amount(tablet):
    tablet.deal(QUARTERED)
    tablet.fill({"Pot": "4000"})
    tablet.settings()
    tablet.tap("Tournament chips", "Showdown")
    expect(tablet.ruling).to_contain_text("“4000” was entered in dollars")
    expect(tablet.payouts).to_have_count(0)

    tablet.tap("4,000 chips")
    tablet.expect_payouts({1: "2,000", 4: "1,000", 6: "1,000"})


def test_the_game_rulebook_and_overrides_apply_and_are_remembered(tablet):
    tablet.enter_quartered_pot()
    tablet.settings()
    tablet.field("Rulebook").select_option("WSOP 2024 Live Action Rules")
    tablet.page.reload()
    tablet.tap("Showdown")
    tablet.expect_payouts({1: "$14.00", 4: "$7.00", 6: "$6.00"})

    tablet.settings()
    tablet.page.get_by_label("Highest card allowed in a low").select_option("6")
    tablet.tap("Showdown")
    tablet.expect_payouts({1: "$27.00"})

    tablet.settings()
    tablet.tap("Clear overrides")
    tablet.field("Game").select_option("Razz")
    tablet.tap("Showdown")
    tablet.expect_payouts({4: "$14.00", 6: "$13.00"})


def test_stakes_that_make_no_sense_are_refused_as_they_are_set(tablet):
    tablet.settings()
    tablet.fill({"Small bet": "20", "Big bet": "10"})
    expect(tablet.field("Big bet")).to_have_accessible_description(
        "The big bet of $10.00 is less than the small bet of $20.00."
    )


def test_a_key_is_asked_for_and_kept_out_of_links(tablet, new_tablet, tmp_path):
    key = "a-key-for-this-test-only-0123456789"
    settings = {"STUDFLOOR_API_KEYS": key, "STUDFLOOR_RULEBOOK": "wsop_live"}
    tablet.enter_quartered_pot()
    fragment = tablet.copy_link().removeprefix(tablet.origin)

    with serving(tmp_path / "log", env=settings) as other_room:
        guarded = new_tablet(other_room.url)
        expect(guarded.alert).to_contain_text("needs an API key")
        guarded.deal(QUARTERED)
        guarded.fill({"Pot": "27", "API key": "wrong"})
        guarded.tap("Save key")
        expect(guarded.alert).to_contain_text("refused this tablet’s API key")
        guarded.fill({"API key": key})
        guarded.tap("Save key")
        guarded.page.reload()
        guarded.expect_payouts({1: "$14.00", 4: "$7.00", 6: "$6.00"})

        link = guarded.copy_link()
        assert key not in link + link_json(link)

        # This room's own rulebook pays seat 4 the odd chip, but the link pins the other's.
        guarded.page.goto(other_room.url + fragment)
        guarded.expect_payouts(QUARTERED_PAYS)
        assert guarded.ruling_id() == tablet.ruling_id()
        assert all(request.url.startswith(other_room.url) for request in guarded.requests)
        guarded.page.close()
    assert "ruling=" not in (tmp_path / "log").read_text()
