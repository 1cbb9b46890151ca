// Draws the page from the session, again after every change and every reply.
// A screen is { title, sheets(), start?(), view() }. Its view is { question, entry } and any of:
//   ruling, interim, hint   what the ruling pane shows, best first; `alone` for no such pane
//   layout, owed            the card places, and those that the picker should open at by itself
//   dock, finished          its own controls under the thumb, and whether they are done with

import { forgetUnasked, rulebooks } from "./api.js";
import { followAttention } from "./attention.js";
import { h, paint } from "./dom.js";
import { closeDock } from "./parts/dock.js";
import { header } from "./parts/header.js";
import { keypad } from "./parts/keypad.js";
import { notices } from "./parts/notices.js";
import { picker } from "./parts/picker.js";
import { forThePlayers, rulingPane } from "./parts/ruling.js";
import { prepareSlip } from "./parts/slip.js";
import { SHEETS } from "./saved/format.js";
import { tabletShelf } from "./saved/storage.js";
import { dispute } from "./screens/dispute.js";
import { hand } from "./screens/hand.js";
import { irregularity } from "./screens/irregularity.js";
import { shortDeck } from "./screens/short-deck.js";
import { showdown } from "./screens/showdown.js";
import { table } from "./screens/table.js";
import { whoActs } from "./screens/who-acts.js";
import { session } from "./session.js";

const SCREENS = {
  showdown,
  "who-acts": whoActs,
  hand,
  dispute,
  irregularity,
  "short-deck": shortDeck,
  table,
};

let view;
let due = false;

function draw() {
  due = false;
  const screen = SCREENS[session.screen];
  forgetUnasked();
  rulebooks();
  view = screen.view();
  if (view.owed && !session.cursor && !session.passing.dockClosed) return session.point(view.owed);
  paint(document.getElementById("app"), [
    header(SCREENS),
    notices(view),
    h(
      "main",
      { key: session.screen, class: { alone: view.alone } },
      h(
        "div.panes",
        h("section.felt", { "aria-label": screen.title }, view.entry),
        !view.alone && rulingPane(screen, view),
      ),
      dockFor(view),
    ),
    view.ruling && session.passing.showing && forThePlayers(view.ruling),
  ]);
  followAttention(view);
}

function dockFor({ question, layout, dock }) {
  const kind = session.cursor?.kind;
  if (kind === "card") return picker(question, layout);
  return kind === "amount" ? keypad(question) : dock;
}

// Before the next frame, but never inside a drawing: moving the focus can ask for another.
session.redraw = () => {
  if (!due) queueMicrotask(draw);
  due = true;
};

function open() {
  session.open();
  const screen = SCREENS[session.screen];
  const begun = (name) => JSON.stringify(session.sheets[name]) !== JSON.stringify(SHEETS[name]());
  // A link is opened to be read.
  if (session.link) return session.note({ wantsRuling: true });
  session.note({ restored: screen.sheets().some(begun) });
  session.point(screen.start?.() ?? null);
}

addEventListener("hashchange", open);
// Another tab has saved, and this one must not write its older entries over them.
addEventListener("storage", ({ key }) => key === tabletShelf.name && !session.link && open());
addEventListener("beforeprint", () => prepareSlip(view));
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && session.cursor && !session.passing.showing) closeDock();
  const typing = event.target.closest?.("form");
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !typing) {
    event.preventDefault();
    (event.shiftKey ? session.redo : session.undo)();
  }
});
open();
