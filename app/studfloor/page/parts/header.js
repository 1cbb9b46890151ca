// The tabs, the table's settings at a glance, and undo.

import { rulebooks } from "../api.js";
import { h } from "../dom.js";
import { SHEETS } from "../saved/format.js";
import { session } from "../session.js";
import { button } from "./controls.js";
import { titleOf } from "./ruling.js";

export function header(screens) {
  const screen = screens[session.screen];
  const tab = (id, label, props) =>
    button(label, () => session.go(id, screens[id].start?.()), {
      "aria-current": id === session.screen ? "page" : null,
      ...props,
    });
  const tasks = Object.keys(screens).filter((id) => id !== "table");
  return h(
    "header.top",
    h("h1.unseen", `studfloor: ${screen.title}`),
    h(
      "nav",
      { "aria-label": "Tasks" },
      tasks.map((id) => tab(id, screens[id].title)),
    ),
    tab("table", [h("span.unseen", "Table settings. "), summary()], { class: { summary: true } }),
    h(
      "div.row.history",
      button("Undo", session.undo, { disabled: !session.past.length }),
      button("Redo", session.redo, { disabled: !session.undone.length }),
      button("New", () => startAfresh(screen), { disabled: !screen.sheets().length }),
    ),
  );
}

function summary() {
  const { game, rulebook, overrides } = session.table;
  const books = rulebooks();
  if (!books) return h("b", "Table");
  const changed = Object.keys({
    ...(rulebook ? {} : books.default.overrides),
    ...overrides,
  }).length;
  const book = titleOf("rulebooks", rulebook ?? books.default.rulebook);
  return [
    h("b", "Table: ", titleOf("games", game ?? books.default.game)),
    h(
      "small",
      changed && !session.link ? `${changed} override${changed > 1 ? "s" : ""} · ${book}` : book,
    ),
  ];
}

/** No "are you sure": Undo brings it all back. */
function startAfresh(screen) {
  session.change((sheets) => {
    for (const name of screen.sheets()) sheets[name] = SHEETS[name]();
    session.cursor = screen.start?.() ?? null;
  });
}
