// The last hands, each kept with its own settings for a late dispute.

import { clockTime } from "./words.js";

const MOST_KEPT = 10;

/**
 * Files a copy of the hand or the showdown.
 * @param {Sheets} sheets
 * @param {"hand" | "showdown"} kind
 */
export function keep(sheets, kind) {
  const numbers = Object.keys(sheets.earlier).map(Number);
  const record = structuredClone({ ...sheets[kind], setup: sheets[kind].setup ?? sheets.table });
  const filed = { at: Date.now(), hand: null, showdown: null, [kind]: record };
  sheets.earlier[Math.max(0, ...numbers) + 1] = filed;
  for (const number of numbers.slice(0, 1 - MOST_KEPT)) delete sheets.earlier[number];
}

/** Such as "Hand 4471, put away at 21:14". @param {Sheets["earlier"][string]} filed */
export function earlierTitle({ at, hand, showdown }) {
  const number = (hand ?? showdown)?.number.trim();
  return `${hand ? "Hand" : "Showdown"}${number ? ` ${number}` : ""}, put away at ${clockTime(at)}`;
}

/** "4471" is followed by "4472". @param {string} number */
export const numberAfter = (number) =>
  /\d$/.test(number)
    ? number.replace(/\d+$/, (digits) => String(BigInt(digits) + 1n).padStart(digits.length, "0"))
    : "";
