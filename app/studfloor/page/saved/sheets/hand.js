// What Follow a hand saves.

import { amount, bySeat, dealt, played, player, seatNumber, street } from "../fields.js";
import { flag, list, maybe, record, text, whole } from "../shapes.js";
import { disputed } from "./dispute.js";

export const handSeat = record({
  ...player,
  stack: amount,
  away: flag,
  ruledLive: flag,
  pushed: amount,
});

const action = record({ seat: seatNumber, action: text, to: maybe(whole), street, stood: flag });

/** A hand takes its own `setup` when it is dealt. `dropped` no longer fitted after a mend. */
export const hand = record({
  ...dealt,
  ...played,
  ...disputed,
  seats: bySeat(handSeat),
  stack: amount,
  button: maybe(seatNumber),
  killer: maybe(seatNumber),
  actions: list(action, Infinity),
  dropped: list(action, Infinity),
});
