// Showdown: the cards and the money in, who gets what out.

import { UNSEEN } from "../cards.js";
import { h } from "../dom.js";
import { CHIP_FIELD, amountCursor, amountRow } from "../parts/amount-field.js";
import { button, captioned, faultNotes, segmentsFor, toggle } from "../parts/controls.js";
import { seatFlag, statusChoice } from "../parts/seat-editor.js";
import { communityPlace, seatList, vacantSeats } from "../parts/seats.js";
import { payouts, pots, tile } from "../parts/settlement.js";
import { chipFact, entered, factsRecord, seatsRecord } from "../parts/slip.js";
import { Question } from "../question.js";
import { isLive, places, seatsOf, startingPlace } from "../seating.js";
import { session } from "../session.js";
import { capitalised, potName, seatsListed } from "../words.js";

const SHEET = "showdown";
const WAYS = [
  ["pot", "One pot"],
  ["pots", "Pots as they lie"],
  ["putIn", "What each put in"],
];
const MOST_SIDE_POTS = 7;

const sheet = () => session.sheets.showdown;

const layout = {
  sheet: SHEET,
  community: true,
  size: (seat) => (sheet().community && !seat.cards[6] ? 6 : 7),
};

const cardsOf = (seat) => seat.cards.filter(Boolean);

function request(question) {
  const { way, community } = sheet();
  const seats = question.seats(SHEET, (seat, pointer) => ({
    cards: cardsOf(seat),
    folded: seat.status === "folded",
    mucked: seat.status === "mucked",
    ruled_live: seat.ruledLive,
    contributed:
      way === "putIn"
        ? question.amount(
            [...seat.path, "putIn"],
            `${pointer}/contributed`,
            "what each seat put in",
          )
        : undefined,
  }));
  if (seats.length < 2) question.need("at least two seats’ cards");
  // A hand that is still going in is no fault.
  const filling = seatsOf(SHEET).find((seat) => isFilling(seat) && !seat.ruledLive);
  if (filling) question.need(`the rest of seat ${filling.number}’s cards`);
  return {
    seats,
    community,
    pot: way === "pot" ? question.amount([SHEET, "pot"], "/pot", "the pot") : undefined,
    pots: way === "pots" ? potsAsTheyLie(question, seats) : undefined,
    rake: question.amount([SHEET, "rake"], "/rake"),
    chip: question.chip(),
  };
}

const isFilling = (seat) =>
  isLive(seat) &&
  session.cursor?.kind === "card" &&
  session.cursor.path[2] === seat.number &&
  cardsOf(seat).length > 0 &&
  places(layout, seat).includes(null);

function potsAsTheyLie(question, seats) {
  const main = {
    amount: question.amount([SHEET, "pot"], "/pots/0/amount", "the main pot"),
    eligible: seats.map(({ seat }) => seat),
  };
  const sides = sheet().sidePots.map(({ eligible }, index) => {
    const [path, pointer] = [[SHEET, "sidePots", index], `/pots/${index + 1}`];
    const name = potName(index + 1).toLowerCase();
    question.place(question.within + pointer, path);
    if (!eligible.length) question.need(`who plays for ${name}`);
    return { amount: question.amount([...path, "amount"], `${pointer}/amount`, name), eligible };
  });
  return [main, ...sides];
}

/** Names each hand as soon as it is whole, before there is any money to rule on. */
function readHands() {
  const live = seatsOf(SHEET).filter(isLive);
  const whole = live.filter(
    (seat) =>
      !seat.cards.includes(UNSEEN) && (seat.ruledLive || !places(layout, seat).includes(null)),
  );
  if (!whole.length) return {};
  const question = new Question();
  const seats = question.seats(SHEET, (seat) => ({ cards: cardsOf(seat) }), whole);
  const read = question.ask("best-hands", { seats, community: sheet().community });
  return { read, everyHand: whole.length > 1 && whole.length === live.length };
}

/** The felt. A dispute shows it too, with `more` amounts at each seat. */
function felt(question, read, more = []) {
  const { way } = sheet();
  const pot = { pot: [[[SHEET, "pot"], "Pot"]], pots: [[[SHEET, "pot"], potName(0)]], putIn: [] }[
    way
  ];
  return [
    h(
      "div.money",
      segmentsFor("How the money is given", WAYS, [SHEET, "way"]),
      amountRow(question, [...pot, [[SHEET, "rake"], "Rake", { placeholder: "0" }], CHIP_FIELD]),
      communityPlace(SHEET, read),
    ),
    faultNotes(question, [SHEET, "community"]),
    h("div.side-pots", way === "pots" ? sidePots(question) : way === "pot" && allInCaution()),
    seatList(question, layout, read, (seat) => ({
      amounts: [...(way === "putIn" ? [["putIn", "Put in"]] : []), ...more],
      tools: [
        statusChoice(seat, ["live", "folded", "mucked"]),
        seatFlag(seat, "allIn", "All-in"),
        seatFlag(seat, "ruledLive", "Ruled live"),
        h(
          "p.hint",
          "Folded left during the betting. Mucked reached the showdown, or is dead. Ruled live admits a hand that is a card short.",
        ),
      ],
    })),
    vacantSeats(SHEET),
  ];
}

function allInCaution() {
  const allIn = seatsOf(SHEET)
    .filter((seat) => seat.allIn)
    .map((seat) => seat.number);
  return (
    allIn.length > 0 &&
    h(
      "p.caution",
      `All-in: ${seatsListed(allIn)}. With one pot, every live seat plays for all of it. If there is a side pot, give the pots as they lie, or what each put in.`,
    )
  );
}

function sidePots(question) {
  const add = () =>
    session.change(({ showdown }) => {
      const count = showdown.sidePots.push({ amount: null, eligible: [] });
      session.cursor = amountCursor([SHEET, "sidePots", count - 1, "amount"]);
    });
  return [
    sheet().sidePots.map((pot, index) => sidePot(question, pot, index)),
    button("Add side pot", add, { disabled: sheet().sidePots.length >= MOST_SIDE_POTS }),
  ];
}

function sidePot(question, { eligible }, index) {
  const [path, name] = [[SHEET, "sidePots", index], potName(index + 1)];
  const choice = ({ number, allIn }) => {
    const plays = eligible.includes(number);
    const next = plays ? eligible.filter((other) => other !== number) : [...eligible, number];
    return toggle(
      [number, allIn && h("small", "all-in")],
      plays,
      () => session.set([...path, "eligible"], next),
      { "aria-label": `Seat ${number} plays for ${name.toLowerCase()}` },
    );
  };
  const remove = () =>
    session.change(({ showdown }) => {
      showdown.sidePots.splice(index, 1);
      session.cursor = null;
    });
  return h(
    "div.side-pot",
    amountRow(
      question,
      [[[...path, "amount"], name]],
      captioned(
        "Seats that play for it",
        h("div.row.eligible", seatsOf(SHEET).filter(isLive).map(choice)),
      ),
      button("Remove", remove, {
        "aria-label": `Remove ${name.toLowerCase()}`,
        class: { quiet: true },
      }),
    ),
    faultNotes(question, path),
  );
}

function record(read, more = []) {
  const putIn = sheet().way === "putIn" ? [["Put in", (seat) => entered(seat.putIn)]] : [];
  return [
    seatsRecord(layout, read, [...putIn, ...more]),
    factsRecord([chipFact(), ["Rake", entered(sheet().rake)]]),
  ];
}

function winners(read, question) {
  const tiles = ["high", "low"].flatMap((side) =>
    read[`${side}_winners`].map((seat) => {
      const { name } = read.hands.find((hand) => hand.seat === seat)[side];
      return tile(read, seat, capitalised(side), capitalised(name));
    }),
  );
  return [
    h("ul.tiles", { "aria-label": "Best hands" }, tiles),
    h("p.wanted-next", `Enter ${question.missing[0].what} to see who is paid.`),
  ];
}

function view() {
  const question = new Question();
  const answer = question.ask("showdown", request(question));
  const { read, everyHand } = readHands();
  const page = {
    question,
    layout,
    entry: felt(question, answer ?? read),
    hint: "Tap each seat’s cards in any order. The picker moves to the next seat by itself, or choose one under “Add seat”.",
  };
  if (answer) {
    page.ruling = {
      answer,
      title: "Pay",
      headline: payouts(answer),
      details: pots(answer),
      record: record(answer),
    };
  } else if (read && everyHand && question.missing.length && !question.faults.length) {
    page.interim = [h("h2", "Best hands so far"), winners(read, question)];
  }
  return page;
}

export const showdown = {
  title: "Showdown",
  sheets: () => [SHEET],
  start: () => startingPlace(layout),
  view,
  disputed: { layout, request, felt, record, isLive, readHands: () => readHands().read },
};
