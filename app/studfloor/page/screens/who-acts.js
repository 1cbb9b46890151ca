// Who acts: the upcards in, the bring-in or first actor and the limit out.

import { h } from "../dom.js";
import { amountRow, stakeFields } from "../parts/amount-field.js";
import { faultNotes, segments } from "../parts/controls.js";
import { verdict } from "../parts/ruling.js";
import { dealerButton, seatFlag, statusChoice } from "../parts/seat-editor.js";
import { communityPlace, seatList, vacantSeats } from "../parts/seats.js";
import { nameAt } from "../parts/settlement.js";
import { factsRecord, seatsRecord } from "../parts/slip.js";
import { Question, STAKES } from "../question.js";
import { isLive, places, seatsOf, startingPlace } from "../seating.js";
import { session } from "../session.js";
import { STREETS, seatsListed } from "../words.js";

const SHEET = "boards";
const UPCARDS = { 3: 1, 4: 2, 5: 3, 6: 4, 7: 4 };
const BETS = STAKES.filter(({ field }) => field !== "ante");

const sheet = () => session.sheets.boards;

const layout = {
  sheet: SHEET,
  size: () => UPCARDS[sheet().street],
  get community() {
    return sheet().street === 7;
  },
};

function ask(question) {
  const { street, button, community } = sheet();
  const live = seatsOf(SHEET).filter(isLive);
  const short = live
    .filter((seat) => places(layout, seat).includes(null))
    .map((seat) => seat.number);
  if (live.length < 2) question.need("at least two seats’ upcards");
  else if (short.length) question.need(`the upcards of ${seatsListed(short)}`);

  // The bring-in takes no folded seats, and nobody can have folded before it.
  const seats = question.seats(
    SHEET,
    (seat) => ({
      up: places(layout, seat).filter(Boolean),
      all_in: seat.allIn,
      folded: !isLive(seat) || undefined,
    }),
    street === 3 ? live : seatsOf(SHEET),
  );
  const bets = question.stakes([], BETS);
  const stakes = session.table.smallBet && session.table.bigBet ? bets : undefined;
  const opening =
    street === 3
      ? question.ask("bring-in", { seats, stakes })
      : question.ask("first-actor", {
          seats,
          street,
          button,
          community: layout.community ? community : null,
        });
  const limit = stakes && question.ask("bet-limit", { street, stakes, seats });
  return opening && (limit || !stakes) ? { opening, limit } : {};
}

function opener(opening) {
  if (opening.seat === null) return verdict("Nobody acts");
  const { money } = session;
  const { seat, forced, amounts, order } = opening;
  const choices =
    amounts &&
    (amounts.bring_in
      ? `${money(amounts.bring_in)}, or complete to ${money(amounts.complete)}`
      : `May complete to ${money(amounts.complete)}`);
  const then = order?.length > 1 && `Then ${seatsListed(order.slice(1))}`;
  const note = [nameAt(opening, seat), choices || then].filter(Boolean).join(" · ");
  return verdict(`Seat ${seat} ${forced ? "brings in" : "acts first"}`, note);
}

function limitLine(limit) {
  if (!limit) return h("p.hint.unprinted", "Enter the small and big bets to see the limit.");
  const { sizes, max_raises: cap } = limit;
  const raises =
    cap === null ? "No cap on raises" : `A bet and ${cap} raise${cap === 1 ? "" : "s"}`;
  return verdict(`Limit ${sizes.map(session.money).join(" or ")}`, raises);
}

function rulingOn(opening, limit) {
  const { street, button } = sheet();
  const said = new Map(
    [...opening.explanation, ...(limit?.explanation ?? [])].map((s) => [s.text, s]),
  );
  return {
    answer: opening,
    title: `${STREETS[street]} street`,
    headline: [opener(opening), limitLine(limit)],
    explanation: [...said.values()],
    record: [seatsRecord(layout), factsRecord([["Button", button && `seat ${button}`]])],
  };
}

function chooseStreet(street) {
  session.change(({ boards }) => {
    boards.street = street;
    session.cursor = startingPlace(layout);
  });
}

function view() {
  const question = new Question();
  const { opening, limit } = ask(question);
  const streets = Object.entries(STREETS).map(([street, name]) => [Number(street), name]);
  return {
    question,
    layout,
    hint: "Choose the street, then tap each seat’s upcards. Tap a seat’s number to mark it folded or all-in.",
    ruling: opening && rulingOn(opening, limit),
    entry: [
      h(
        "div.money",
        segments("Street", streets, sheet().street, chooseStreet),
        amountRow(question, stakeFields(BETS)),
        layout.community && communityPlace(SHEET),
      ),
      faultNotes(question, [SHEET, "community"]),
      seatList(question, layout, null, (seat) => ({
        lit: opening?.seat === seat.number,
        tags: [
          sheet().button === seat.number && "Button",
          opening?.seat === seat.number && "To act",
        ],
        tools: [
          statusChoice(seat, ["live", "folded"]),
          seatFlag(seat, "allIn", "All-in"),
          dealerButton(SHEET, seat),
        ],
      })),
      vacantSeats(SHEET),
    ],
  };
}

export const whoActs = {
  title: "Who acts",
  sheets: () => [SHEET],
  start: () => startingPlace(layout),
  view,
};
