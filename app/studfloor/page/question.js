// Builds a request from the sheets, and keeps track of where each part came from, so that a fault
// is shown at the seat or field concerned, whether the page or the server found it.

import { ask } from "./api.js";
import { UNITS, readEntry } from "./money.js";
import { seatsOf } from "./seating.js";
import { samePath, session } from "./session.js";
import { forTheFloor } from "./words.js";

/** The smallest chip until the table says otherwise: $1, or one tournament chip. */
export const USUAL_CHIP = "1";

export const STAKES = [
  { field: "ante", sent: "ante", label: "Ante" },
  { field: "bringIn", sent: "bring_in", label: "Bring-in" },
  { field: "smallBet", sent: "small_bet", label: "Small bet" },
  { field: "bigBet", sent: "big_bet", label: "Big bet" },
];

export class Question {
  /** What is still to be entered: { what, path? }. A path is that of an amount. */
  missing = [];
  /** What is wrong: { text, path?, pointer?, readings? }. */
  faults = [];
  /** When the server answered. */
  at = null;
  #places = new Map();

  /** `within` is the pointer to the hand, where the request wraps it. */
  constructor(within = "") {
    this.within = within;
  }

  need(what, path) {
    this.missing.push({ what, path });
  }

  place(pointer, path) {
    this.#places.set(pointer, path);
  }

  /** Whole units. An amount is required if it has a `what` to ask for it by. */
  amount(path, pointer, what) {
    this.place(this.within + pointer, path);
    const entry = session.get(path);
    if (!entry) return what ? this.need(what, path) : undefined;
    const { units, fault, readings } = readEntry(entry, session.table.unit);
    if (fault) this.faults.push({ path, text: fault, readings });
    return units;
  }

  chip() {
    const { chip, unit } = session.table;
    const units = this.amount(["table", "chip"], "/chip");
    return chip ? units : readEntry({ text: USUAL_CHIP, unit }, unit).units;
  }

  /** `required` lists the stakes that must be given. */
  stakes(required = [], stakes = STAKES) {
    const read = ({ field, sent, label }) => {
      const what = required.includes(field) && `the ${label.toLowerCase()}`;
      return [sent, this.amount(["table", field], `/stakes/${sent}`, what)];
    };
    return Object.fromEntries(stakes.map(read));
  }

  /** `describe(seat, pointer)` gives what this request says of a seat besides its number. */
  seats(sheet, describe, seats = seatsOf(sheet)) {
    this.place(`${this.within}/community`, [sheet, "community"]);
    return seats.map((seat, index) => {
      const pointer = `/seats/${index}`;
      this.place(this.within + pointer, seat.path);
      return { seat: seat.number, name: seat.name.trim() || undefined, ...describe(seat, pointer) };
    });
  }

  /** The answer to exactly this request, or null. Nothing incomplete or doubtful is sent. */
  ask(endpoint, body) {
    if (this.missing.length || this.faults.length) return null;
    const { answer, problem, at } = ask(endpoint, { ...tableRules(), ...body });
    const errors = problem?.errors?.length ? problem.errors : [problem].filter(Boolean);
    for (const { pointer = "", detail } of errors) {
      this.faults.push({ pointer, path: this.#pathTo(pointer), text: forTheFloor(String(detail)) });
    }
    this.at ??= at;
    return answer ?? null;
  }

  faultsAt(path) {
    return this.faults.filter((fault) => samePath(fault.path, path));
  }

  #pathTo(pointer) {
    if (!pointer.includes("/")) return undefined;
    return this.#places.get(pointer) ?? this.#pathTo(pointer.slice(0, pointer.lastIndexOf("/")));
  }
}

function tableRules() {
  const { game, rulebook, overrides, revision, unit } = session.table;
  const rules = { ...overrides, rulebook: rulebook ?? undefined, revision: revision ?? undefined };
  return { game, rules, display: UNITS[unit].display };
}
