// What Who acts saves.

import { amount, bets, bySeat, dealt, player, seatNumber, street } from "../fields.js";
import { maybe, record } from "../shapes.js";

/** Each is the first street whose betting the seat was out of. */
export const boardSeat = record({ ...player, foldedBy: maybe(street), allInBy: maybe(street) });

export const boards = record({
  ...dealt,
  seats: bySeat(boardSeat),
  street,
  button: maybe(seatNumber),
  killer: maybe(seatNumber),
  bets: record(bets),
  pot: amount,
});
