// Version 2 of what a tablet stores and a link carries. Links are printed and mailed, so every
// later release must read this version. A field left out takes its default.

import { DECK, UNSEEN } from "../cards.js";
import {
  anything,
  flag,
  keyed,
  lines,
  list,
  maybe,
  oneOf,
  record,
  scalar,
  text,
  usually,
  whole,
} from "./shapes.js";

export const VERSION = 2;
export const SEAT_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const card = maybe(oneOf(...DECK, UNSEEN));
export const seatNumber = oneOf(...SEAT_NUMBERS);
export const street = oneOf(3, 4, 5, 6, 7);
export const byId = keyed(/^[a-z][a-z0-9_]*$/, scalar);
export const screen = oneOf(
  "showdown",
  "who-acts",
  "hand",
  "dispute",
  "irregularity",
  "short-deck",
  "table",
);

/** @template T @param {import("./shapes.js").Shape<T>} shape */
export const bySeat = (shape) => keyed(/^([1-9]|10)$/, shape);

const unit = { symbol: usually(text, "$"), decimals: oneOf(2, 0, 1, 3, 4, 5, 6) };
const amount = maybe(record({ text, unit: record(unit) }));
const bets = {
  ante: amount,
  bring_in: amount,
  small_bet: amount,
  big_bet: amount,
  min_bet: amount,
  max_bet: list(amount, 5),
};

export const dropRow = record({
  name: text,
  take: amount,
  per: amount,
  cap: amount,
  min_pot: amount,
  min_players: maybe(whole),
  from_street: maybe(street),
});

/** All that a hand is ruled by. `base` is the house's rules, or those that a link pins. */
export const setup = record({
  game: maybe(text),
  base: byId,
  rulebook: maybe(text),
  overrides: byId,
  display: record({ ...unit, decimal_comma: flag, symbol_after: flag }),
  chip: amount,
  splitUnit: amount,
  stakes: record({
    structure: oneOf("fixed", "spread", "pot", "no_limit"),
    ...bets,
    kill: maybe(oneOf("half", "full")),
    kill_pot: amount,
  }),
  drop: list(dropRow, 20),
  reference: record({ table: text, dealer: text }),
});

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
  // Each is the first street whose betting the seat was out of.
  boards: record({ ...player, foldedBy: maybe(street), allInBy: maybe(street) }),
  hand: record({ ...player, stack: amount, away: flag, ruledLive: flag, pushed: amount }),
};

/** `names` waits at vacant seats, for when they are next dealt in. */
const dealt = { names: bySeat(text), community: card };

/** What a dispute adds. `accepted` lists the doubts that the dealer has answered. */
const disputable = {
  setup: maybe(setup),
  number: text,
  rake: amount,
  found: maybe(byId),
  pushesInDoubt: flag,
  accepted: list(text, 100),
};

export const action = record({
  seat: seatNumber,
  action: text,
  to: maybe(whole),
  street,
  stood: flag,
});

const showdown = record({
  ...dealt,
  ...disputable,
  seats: bySeat(SEAT.showdown),
  way: oneOf("pot", "pots", "putIn"),
  pot: amount,
  sidePots: list(record({ amount, eligible: list(seatNumber, 10) }), 7),
  dealtIn: maybe(whole),
  endedOn: maybe(street),
});

/** A hand takes its own `setup` when it is dealt. `dropped` no longer fitted after a mend. */
const hand = record({
  ...dealt,
  ...disputable,
  seats: bySeat(SEAT.hand),
  stack: amount,
  button: maybe(seatNumber),
  killer: maybe(seatNumber),
  actions: list(action, Infinity),
  dropped: list(action, Infinity),
});

/** The table's settings, and one record for each kind of question. */
export const SHEETS = {
  table: setup,
  // The profile that the table follows, and its settings when they were last copied.
  house: record({ profile: maybe(text), given: setup }),
  showdown,
  boards: record({
    ...dealt,
    seats: bySeat(SEAT.boards),
    street,
    button: maybe(seatNumber),
    killer: maybe(seatNumber),
    bets: record(bets),
    pot: amount,
  }),
  hand,
  earlier: keyed(/^\d+$/, record({ at: whole, hand: maybe(hand), showdown: maybe(showdown) })),
  // `applied` is what the room added to the record, where a link pins that.
  history: record({
    written: lines,
    found: maybe(byId),
    applied: maybe(
      record({
        rules: byId,
        display: maybe(byId),
        chip: maybe(whole),
        split_unit: maybe(whole),
        rake_schedule: list(byId, 20),
      }),
    ),
  }),
  // Each names a record: "showdown", "hand", "history", or the number of an earlier hand.
  dispute: record({ about: usually(text, "showdown"), latest: usually(text, "showdown") }),
  irregularity: record({ event: maybe(text), facts: byId }),
  deck: record({ live: maybe(whole), way: oneOf("stub", "dealt"), count: text }),
};

export const sheets = record(SHEETS);

/** @type {import("./shapes.js").Shape<string | number>} */
const key = (value) => typeof value === "number" ? whole(value) : text(value);
const path = list(key, 10);

/** What to put back, and where the dealer was. */
const step = record({
  patches: list(record({ path, value: anything }), Infinity),
  screen,
  cursor: maybe(record({ kind: oneOf("card", "amount", "seat"), path, queue: list(path, 100) })),
});

export const saved = record({
  version: oneOf(VERSION),
  screen,
  sheets,
  steps: keyed(/^[a-z0-9]+$/, record({ past: list(step, Infinity), undone: list(step, Infinity) })),
  rulingId: maybe(text),
});
