// Version 3 of what a tablet stores and a link carries. Links are printed and mailed, so every
// later release must read this version. A field left out takes its default.

import { setup } from "./fields.js";
import { anything, flag, keyed, list, maybe, oneOf, record, text, whole } from "./shapes.js";
import { boards, boardSeat } from "./sheets/boards.js";
import { dispute, history } from "./sheets/dispute.js";
import { hand, handSeat } from "./sheets/hand.js";
import { deck, irregularity } from "./sheets/procedures.js";
import { showdown, showdownSeat } from "./sheets/showdown.js";

export const VERSION = 3;

export const screen = oneOf(
  "showdown",
  "who-acts",
  "hand",
  "dispute",
  "irregularity",
  "short-deck",
  "table",
);

export const SEAT = { showdown: showdownSeat, boards: boardSeat, hand: handSeat };

/** A profile and the settings that it gave. The dealer's changes are where `table` differs. */
const following = { profile: maybe(text), given: setup };

/** A hand that was put away `at` a time. `pot` is null if it had no ruling then. */
const filed = record({
  at: whole,
  pot: maybe(whole),
  winners: list(whole, 10),
  hand: maybe(hand),
  showdown: maybe(showdown),
});

/** The table's settings, and one record for each kind of question. */
export const SHEETS = {
  table: setup,
  // `unannounced` is what the profile gave before a change that the dealer has yet to see.
  house: record({ ...following, unannounced: maybe(setup) }),
  lastDeal: maybe(record({ ...following, table: setup })),
  showdown,
  boards,
  hand,
  earlier: keyed(/^\d+$/, filed),
  history,
  dispute,
  irregularity,
  deck,
};

export const sheets = record(SHEETS);

/** @type {import("./shapes.js").Shape<string | number>} */
const key = (value) => typeof value === "number" ? whole(value) : text(value);
const path = list(key, 10);

/** What to put back, where the dealer was, and whether the step `laid` cards. */
const step = record({
  patches: list(record({ path, value: anything }), Infinity),
  laid: flag,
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
