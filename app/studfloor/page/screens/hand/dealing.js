// The cards that the server says are owed, and the places that they go to.

import { UNSEEN } from "../../cards.js";
import { button, primary } from "../../parts/controls.js";
import { put } from "../../patches.js";
import { cardCursor, places, seatAt } from "../../seating.js";

const LAST_STREET = 7;
const DOOR = 2;

/** @param {Layout} layout @param {Api["HandAnswer"]} standing */
const owedSeats = (layout, standing) => standing.needs.map(({ seat }) => seatAt(layout, seat));

/** @param {Api["HandAnswer"]} standing */
const owesLastCard = (standing) => standing.status === "dealing" && standing.street === LAST_STREET;

/** @param {string | null} card */
const isUnknown = (card) => (card ?? UNSEEN) === UNSEEN;

/**
 * A street's upcards, or the down cards being shown.
 * @param {Layout} layout
 * @param {Api["HandAnswer"]} standing
 * @returns {CardCursor | null}
 */
export function owedCursor(layout, standing) {
  if (owesLastCard(standing)) return null;
  /** @param {Seat} seat */
  const upcard = (seat) => {
    const unseen = places(layout, seat).findIndex((card, index) =>
      index >= DOOR && index < standing.street && isUnknown(card)
    );
    return cardCursor(seat, unseen < 0 ? standing.street - 1 : unseen).path;
  };
  /** @param {Seat} seat */
  const downCards = (seat) =>
    places(layout, seat).flatMap((card, index) =>
      isUnknown(card) ? [cardCursor(seat, index).path] : []
    );
  /** @param {Seat} seat */
  const order = (seat) => standing.show_order.indexOf(seat.number);
  const seats = owedSeats(layout, standing);
  const [path, ...queue] = standing.status === "dealing"
    ? seats.map(upcard)
    : seats.sort((a, b) => order(a) - order(b)).flatMap(downCards);
  return path ? { kind: "card", path, queue } : null;
}

/**
 * @param {Question<Hand>} question
 * @param {Layout} layout
 * @param {Api["HandAnswer"]} standing
 */
export function dealingButtons({ session, path }, layout, standing) {
  if (!owesLastCard(standing)) {
    return primary("Enter the cards", () => session.point(owedCursor(layout, standing)));
  }
  const dealDown = () =>
    session.change((sheets) => {
      for (const seat of owedSeats(layout, standing)) {
        put(sheets, cardCursor(seat, LAST_STREET - 1).path, UNSEEN);
      }
    });
  return [
    primary("Dealt face down", dealDown),
    button("Community card", () => session.point({ kind: "card", path: path("community") })),
  ];
}
