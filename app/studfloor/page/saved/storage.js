// Where entries are kept. A browser may refuse storage altogether, and the page must still work.

import { readSaved } from "./format.js";

class Shelf {
  constructor(area, name) {
    Object.assign(this, { area, name });
  }

  get text() {
    try {
      return window[this.area].getItem(this.name);
    } catch {
      return null;
    }
  }

  /** Null empties the shelf. Says whether the browser kept it. */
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
    return this.text === null ? null : readSaved(this.text);
  }
}

export const tabletShelf = new Shelf("localStorage", "studfloor");
export const keyShelf = new Shelf("localStorage", "studfloor.key");

/** Outlasts a reload of this tab only: for work that must not replace the tablet's own. */
export const tabShelf = (fragment) => new Shelf("sessionStorage", `studfloor${fragment}`);

/** Makes way for new entries without destroying those that could not be read. */
export const setTabletAside = () =>
  new Shelf("localStorage", `studfloor.set-aside.${Date.now()}`).put(tabletShelf.text);
