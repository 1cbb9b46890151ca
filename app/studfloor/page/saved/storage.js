// Where entries are kept. A browser may refuse storage altogether, and the page must still work.

import { readSaved } from "./read.js";

export class Shelf {
  /** @param {"localStorage" | "sessionStorage"} area @param {string} name */
  constructor(area, name) {
    this.area = area;
    this.name = name;
  }

  get text() {
    try {
      return window[this.area].getItem(this.name);
    } catch {
      return null;
    }
  }

  /** Null empties the shelf. Says whether the browser kept it. @param {string | null} text */
  put(text) {
    try {
      if (text === null) window[this.area].removeItem(this.name);
      else window[this.area].setItem(this.name, text);
      return true;
    } catch {
      return false;
    }
  }

  read() {
    const { text } = this;
    return text === null ? null : readSaved(text);
  }
}

export const tabletShelf = new Shelf("localStorage", "studfloor");
export const keyShelf = new Shelf("localStorage", "studfloor.key");
export const answerShelf = new Shelf("localStorage", "studfloor.answers");

/**
 * Outlasts a reload of this tab only, for work apart from the tablet's.
 * @param {string} fragment
 */
export const tabShelf = (fragment) => new Shelf("sessionStorage", `studfloor${fragment}`);

/** Makes way for new entries without destroying those that could not be read. */
export const setTabletAside = () =>
  new Shelf("localStorage", `studfloor.set-aside.${Date.now()}`).put(tabletShelf.text);
