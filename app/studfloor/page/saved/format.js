// Version 2 of what a tablet stores and a link carries. Links are printed and mailed, so every
// later release must read this version. A field left out takes its default.

import { setup } from "./fields.js";
import { anything, keyed, list, maybe, oneOf, record, text, whole } from "./shapes.js";
import { boards, boardSeat } from "./sheets/boards.js";
import { dispute, history } from "./sheets/dispute.js";
import { hand, handSeat } from "./sheets/hand.js";
import { deck, irregularity } from "./sheets/procedures.js";
import { showdown, showdownSeat } from "./sheets/showdown.js";

export const VERSION = 2;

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

/** The table's settings, and one record for each kind of question. */
export const SHEETS = {
  table: setup,
  // The profile that the table follows, and its settings when they were last copied.
  house: record({ profile: maybe(text), given: setup }),
  showdown,
  boards,
  hand,
  earlier: keyed(/^\d+$/, record({ at: whole, hand: maybe(hand), showdown: maybe(showdown) })),
  history,
  dispute,
  irregularity,
  deck,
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
