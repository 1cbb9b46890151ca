// The ruling alone and large, and upside down if the players sit across the table. Each player
// finds their own cards, with the lines that are about them.

import { UNSEEN } from "../cards.js";
import { h } from "../dom.js";
import { places, seatsOf } from "../seating.js";
import { cardFace } from "./card-face.js";
import { primary, toggle } from "./controls.js";
import { outcome, reasons, sentences } from "./ruling.js";

// A line about more seats than this is said once, to the table.
const MOST_SHARING = 3;

/** @param {View} view @param {Ruling} ruling */
export function forThePlayers({ question: { session }, layout }, ruling) {
  const flipped = Boolean(session.passing.flipped);
  const close = () => session.note({ showing: false });
  const said = reasons(ruling);
  /** @param {Seat} seat */
  const linesOf = (seat) =>
    said.filter(({ seats }) => seats.includes(seat.number) && seats.length <= MOST_SHARING);
  const players = (layout ? seatsOf(layout) : []).filter((seat) => linesOf(seat).length);
  const general = said.filter((line) => !players.some((seat) => linesOf(seat).includes(line)));
  const cardsOf = layout && (ruling.tabled ? tabled(layout, ruling.tabled) : upcards(layout));
  /** @param {Seat} seat */
  const player = (seat) =>
    h(
      "li.player",
      { "aria-label": `Seat ${seat.number}` },
      h("h3", `Seat ${seat.number} `, h("bdi.name", seat.name)),
      h("div.cards", cardsOf?.(seat).map(cardFace)),
      sentences(linesOf(seat), `About seat ${seat.number}`),
    );
  return h(
    "dialog.players",
    { "aria-label": "Ruling for the players", onClose: close },
    h(
      "div.players-body",
      { class: { flipped }, tabindex: 0 },
      outcome(ruling),
      ruling.steps,
      players.length > 0 && h("ul.each-player", players.map(player)),
      sentences(general),
    ),
    h(
      "div.row",
      toggle("Turn to face them", flipped, () => session.note({ flipped: !flipped })),
      primary("Close", close),
    ),
  );
}

/**
 * Only a hand that had to be shown is turned up.
 * @param {Layout} layout
 * @param {Reading} read
 */
const tabled = (layout, read) => (/** @type {Seat} */ seat) => {
  if (!read.hands.some((hand) => hand.seat === seat.number)) {
    return layout.onDemand ? upcards(layout)(seat) : [];
  }
  return [...places(layout, seat), layout.data.community].flatMap((card) => card ?? []);
};

/** A dealer may know a down card that the other players must not. @param {Layout} layout */
const upcards = (layout) => (/** @type {Seat} */ seat) => {
  const cards = places(layout, seat);
  return (layout.onDemand ? cards.slice(2, 6) : cards).flatMap((card) =>
    card && card !== UNSEEN ? [card] : []
  );
};
