// What has been entered, where the next entry goes, and how to take it back.

import { writeAmount } from "./money.js";
import { SEAT, VERSION, saved } from "./saved/format.js";
import { readLink } from "./saved/link.js";
import { Unreadable } from "./saved/shapes.js";
import { setTabletAside, tabShelf, tabletShelf } from "./saved/storage.js";

const MOST_UNDOS = 500;

/** A path leads into the sheets, as ["showdown", "seats", 4, "cards", 0]. */
export const samePath = (one, other) => String(one) === String(other);

class Session {
  /** { kind: "card" | "amount" | "seat", path }, or null. */
  cursor = null;
  /** The link being viewed, as it arrived. */
  link = null;
  /** What could not be read or kept: { link, store, saving }. */
  trouble = {};
  /** Passing things about the present entries, such as an open dialog. Any change drops them. */
  passing = {};
  past = [];
  undone = [];
  redraw = () => {};
  #shelf;
  #typingAt = null;

  /** Opens the link in the address bar if there is one, and else the tablet's own entries. */
  open() {
    Object.assign(this, { cursor: null, trouble: {}, passing: {}, past: [], undone: [] });
    this.link = location.hash ? this.#attempt("link", () => readLink(location.hash)) : null;
    const start = this.link ?? this.#attempt("store", () => tabletShelf.read());
    const apart = this.link || this.trouble.store;
    this.#shelf = apart ? tabShelf(this.link ? location.hash : "") : tabletShelf;
    const resumed = apart && this.#attempt("tab", () => this.#shelf.read());
    const { screen, sheets } = resumed || start || saved();
    Object.assign(this, { screen, sheets });
    this.#typingAt = null;
  }

  #attempt(what, read) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.trouble[what] = error.message;
      return null;
    }
  }

  replaceUnreadableStore() {
    if (setTabletAside()) {
      this.#shelf.put(null);
      this.#shelf = tabletShelf;
      this.trouble.store = null;
    }
    this.#save();
  }

  get table() {
    return this.sheets.table;
  }

  money = (units) => writeAmount(units, this.table.unit);

  get(path) {
    return path.reduce((part, key) => part?.[key], this.sheets) ?? null;
  }

  isAt(kind, path) {
    return this.cursor?.kind === kind && samePath(this.cursor.path, path);
  }

  /** One step to undo. `edit` changes a copy of the sheets, and may move the cursor. */
  change(edit, typingAt = null) {
    if (!typingAt || !samePath(typingAt, this.#typingAt)) {
      this.past = [...this.past.slice(-MOST_UNDOS), this.#moment()];
    }
    this.#typingAt = typingAt;
    this.undone = [];
    this.sheets = structuredClone(this.sheets);
    edit(this.sheets);
    this.#save();
  }

  set(path, value) {
    this.change((sheets) => put(sheets, path, value));
  }

  /** As `set`, but a run of keystrokes in one field is undone together. */
  type(path, value) {
    this.change((sheets) => put(sheets, path, value), path);
  }

  point(cursor) {
    this.cursor = cursor;
    this.#typingAt = null;
    this.redraw();
  }

  note(passing) {
    Object.assign(this.passing, passing);
    this.redraw();
  }

  go(screen, cursor = null) {
    Object.assign(this, { screen, cursor });
    this.#save();
  }

  undo = () => this.#travel(this.past, this.undone);
  redo = () => this.#travel(this.undone, this.past);

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.#moment());
    Object.assign(this, from.pop());
    this.#typingAt = null;
    this.#save();
  }

  #moment() {
    return { screen: this.screen, sheets: this.sheets, cursor: this.cursor };
  }

  #save() {
    const json = JSON.stringify({ version: VERSION, screen: this.screen, sheets: this.sheets });
    this.trouble.saving = !this.#shelf.put(json);
    this.passing = {};
    this.redraw();
  }
}

/** A seat joins the hand when something is first written to it. */
export function put(sheets, path, value) {
  const [sheet, part, seat] = path;
  if (part === "seats") sheets[sheet].seats[seat] ??= SEAT[sheet]();
  const holder = path.slice(0, -1).reduce((inner, key) => inner[key], sheets);
  while (Array.isArray(holder) && holder.length < path.at(-1)) holder.push(null);
  holder[path.at(-1)] = value;
}

export const session = new Session();
