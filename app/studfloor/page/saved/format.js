// Version 1 of what a tablet stores and a link carries. Links are printed and mailed, so every
// later release must read this version. A field left out takes its default.

import { DECK, UNSEEN } from "../cards.js";
import {
  Unreadable,
  flag,
  keyed,
  list,
  maybe,
  oneOf,
  record,
  scalar,
  text,
  whole,
} from "./shapes.js";

export const VERSION = 1;
export const SEAT_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const unit = oneOf("dollars", "chips");
const amount = maybe(record({ text, unit }));
const card = maybe(oneOf(...DECK, UNSEEN));
const seatNumber = oneOf(...SEAT_NUMBERS);
const street = oneOf(3, 4, 5, 6, 7);
const byId = keyed(/^[a-z][a-z0-9_]*$/, scalar);

const player = { name: text, cards: list(card, 7) };
export const SEAT = {
  showdown: record({
    ...player,
    status: oneOf("live", "folded", "mucked"),
    allIn: flag,
    ruledLive: flag,
    putIn: amount,
    pushed: amount,
  }),
  boards: record({ ...player, status: oneOf("live", "folded"), allIn: flag }),
  hand: record({ ...player, stack: amount, pushed: amount }),
};
const dealt = (sheet) => ({ seats: keyed(/^([1-9]|10)$/, SEAT[sheet]), community: card });

/** The table's settings, and one sheet of entries for each kind of question. */
export const SHEETS = {
  table: record({
    game: maybe(text),
    rulebook: maybe(text),
    overrides: byId,
    revision: maybe(whole),
    unit,
    chip: amount,
    ante: amount,
    bringIn: amount,
    smallBet: amount,
    bigBet: amount,
  }),
  showdown: record({
    ...dealt("showdown"),
    way: oneOf("pot", "pots", "putIn"),
    pot: amount,
    sidePots: list(record({ amount, eligible: list(seatNumber, 10) }), 7),
    rake: amount,
  }),
  boards: record({ ...dealt("boards"), street, button: maybe(seatNumber) }),
  hand: record({
    ...dealt("hand"),
    started: flag,
    stack: amount,
    button: maybe(seatNumber),
    rake: amount,
    actions: list(
      record({ seat: seatNumber, action: text, to: maybe(whole), unit, street }),
      Infinity,
    ),
  }),
  dispute: record({ about: oneOf("showdown", "hand") }),
  irregularity: record({ event: maybe(text), facts: byId }),
  deck: record({ live: maybe(whole), way: oneOf("stub", "dealt"), count: text }),
};

export const saved = record({
  version: oneOf(VERSION),
  screen: oneOf("showdown", "who-acts", "hand", "dispute", "irregularity", "short-deck", "table"),
  sheets: record(SHEETS),
  rulingId: maybe(text),
});

/** Throws `Unreadable`, whose message is "damaged" or "newer". */
export function readSaved(json) {
  let value;
  try {
    value = JSON.parse(json);
  } catch {
    throw new Unreadable("damaged");
  }
  if (value?.version !== VERSION)
    throw new Unreadable(value?.version > VERSION ? "newer" : "damaged");
  return saved(value);
}
