// Follow a hand: the server says whose turn it is, what they may do, and which cards are owed.

import { UNSEEN } from "../cards.js";
import { h } from "../dom.js";
import { button, primary } from "../parts/controls.js";
import { dock } from "../parts/dock.js";
import { verdict } from "../parts/ruling.js";
import { nameAt, payouts, pots } from "../parts/settlement.js";
import { Question } from "../question.js";
import { SHEETS } from "../saved/format.js";
import { cardCursor, places, seatAt } from "../seating.js";
import { put, session } from "../session.js";
import { STREETS, listed, potName, seatsListed } from "../words.js";
import {
  SHEET,
  actionWords,
  felt,
  layout,
  record,
  request,
  sheet,
  takeAction,
} from "./hand-sheet.js";

const LAST_STREET = 7;

const owedSeats = (answer) => answer.needs.map(({ seat }) => seatAt(SHEET, seat));
const owesLastCard = (answer) => answer.status === "dealing" && answer.street === LAST_STREET;

/** The places for the picker to fill: a street's upcards, or the down cards being shown. */
function owedPlaces(answer) {
  if (answer.status === "dealing") {
    return owedSeats(answer).map((seat) => {
      const unseenUpcard = places(layout, seat).findIndex(
        (card, index) => index >= 2 && index < answer.street && (card ?? UNSEEN) === UNSEEN,
      );
      return cardCursor(seat, unseenUpcard < 0 ? answer.street - 1 : unseenUpcard);
    });
  }
  const order = (seat) => answer.show_order.indexOf(seat.number);
  return owedSeats(answer)
    .sort((a, b) => order(a) - order(b))
    .flatMap((seat) =>
      places(layout, seat).flatMap((card, index) =>
        (card ?? UNSEEN) === UNSEEN ? [cardCursor(seat, index)] : [],
      ),
    );
}

function owedCursor(answer) {
  const [first, ...queue] = owedPlaces(answer);
  return first && { ...first, queue };
}

const choices = (prompt, ...buttons) =>
  dock("Actions", h("p.prompt", { role: "status" }, prompt), h("div.moves", buttons));

function actionDock(answer) {
  if (!answer) return choices("");
  const { status, street, to_act: seat, legal, to_call: toCall } = answer;
  if (status === "complete") return null;
  if (status === "betting") {
    const move = ({ action, to }) =>
      button(
        actionWords({ action, to: action === "call" ? toCall : to }),
        () => takeAction(seat, action, to, street),
        { class: { [action]: true } },
      );
    return choices(
      [`${STREETS[street]} street: seat ${seat} to act `, h("bdi", nameAt(answer, seat))],
      legal.map(move),
    );
  }
  if (!owesLastCard(answer)) {
    return choices(
      standing(answer),
      primary("Enter the cards", () => session.point(owedCursor(answer))),
    );
  }
  const dealDown = () =>
    session.change((sheets) => {
      for (const { path } of owedSeats(answer))
        put(sheets, [...path, "cards", LAST_STREET - 1], UNSEEN);
    });
  return choices(
    standing(answer),
    primary("Dealt face down", dealDown),
    button("Community card", () => session.point({ kind: "card", path: [SHEET, "community"] })),
  );
}

function standing({ status, street, to_act: seat }) {
  if (status === "betting") return `Seat ${seat} to act`;
  return status === "dealing" ? `Deal ${STREETS[street].toLowerCase()} street` : "Showdown";
}

function rulingOn(answer) {
  const { result, street, to_call: toCall, show_order: order } = answer;
  if (result) {
    return {
      answer,
      title: "Pay",
      headline: payouts(result),
      details: pots(result),
      record: record(result),
    };
  }
  const note = toCall
    ? `${session.money(toCall)} to call`
    : order.length > 0 && `Order of showing: ${listed(order)}`;
  const pot = ({ amount, eligible }, index) =>
    h(
      "li.pot",
      h(
        "h3",
        h(
          "span",
          answer.pots.length > 1 ? potName(index) : "Pot",
          " · ",
          h("b", session.money(amount)),
        ),
        h("small", seatsListed(eligible)),
      ),
    );
  return {
    answer,
    title: `${STREETS[street]} street`,
    headline: verdict(standing(answer), note),
    details: h("ol.pots", { "aria-label": "Pots so far" }, answer.pots.map(pot)),
    record: record(null),
  };
}

function aboutSeat(answer, { number }) {
  const state = answer?.seats.find(({ seat }) => seat === number);
  if (!state) return {};
  const { money } = session;
  const muck =
    answer.show_order.includes(number) &&
    button("Mucks", () => takeAction(number, "muck", null, answer.street), {
      "aria-label": `Seat ${number} mucks`,
    });
  return {
    lit: answer.to_act === number,
    tags: [answer.to_act === number && "To act", state.all_in && "All-in"],
    notes: h(
      "div.row.standing",
      h(
        "p",
        `Stack ${money(state.stack)}`,
        state.wager > 0 && h("b", ` Bet ${money(state.wager)}`),
      ),
      !answer.result && muck,
    ),
    tools: answer.result && muck,
  };
}

function nextHand(answer) {
  const { unit } = session.table;
  const seats = answer.seats
    .filter(({ stack }) => stack > 0)
    .map(({ seat, stack }) => [
      seat,
      {
        name: seatAt(SHEET, seat).name,
        stack: { text: session.money(stack).replace(/^\D+/, ""), unit },
      },
    ]);
  session.set([SHEET], SHEETS.hand({ seats: Object.fromEntries(seats) }));
  session.point(null);
}

function view() {
  const question = new Question();
  const answer = question.ask("hand", request(question));
  const hint =
    "Give the stakes and the stacks before the ante, and add each seat that is dealt in.";
  if (!sheet().started) {
    const deal = () =>
      session.change(({ hand }) => {
        hand.started = true;
        session.cursor = null;
      });
    return {
      question,
      layout,
      hint,
      entry: [felt(question), h("div.row.deal", primary("Deal", deal, { disabled: !answer }))],
      interim: answer && [
        h("h2", "Ready"),
        h("p.wanted-next", "Add any other seats, then tap Deal."),
      ],
    };
  }
  const blocked = question.faults.length || question.missing.length;
  return {
    question,
    layout,
    hint,
    entry: [
      felt(question, answer?.result, [], (seat) => aboutSeat(answer, seat)),
      answer?.result && button("Next hand, with these stacks", () => nextHand(answer)),
    ],
    ruling: answer && rulingOn(answer),
    dock: !blocked && actionDock(answer),
    owed: answer && !owesLastCard(answer) && owedCursor(answer),
    finished: Boolean(answer?.result),
  };
}

export const hand = { title: "Follow a hand", sheets: () => [SHEET], view };
