// The 52 cards. One tap lays a card and moves on to the next place.

import { DECK, RANKS, SUITS, UNSEEN, cardName, readCards } from "../cards.js";
import { h } from "../dom.js";
import { cardsInUse, emptyPlace, nextSeat, startingPlace } from "../seating.js";
import { put, session } from "../session.js";
import { cardIndex } from "./card-face.js";
import { button, lineForm, textInput } from "./controls.js";
import { dock, hideButton, moveOnButton } from "./dock.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// The deck is one tab stop, and the arrow keys move within it.
let tabStop = DECK[0];

export function picker(question, layout) {
  const { path } = session.cursor;
  const used = cardsInUse(layout);
  const key = (card) =>
    button(cardIndex(card), () => used.has(card) || lay(layout, [card]), {
      "aria-label": cardName(card),
      "aria-disabled": used.has(card),
      tabindex: card === tabStop ? 0 : -1,
      onfocus() {
        tabStop = card;
        session.redraw();
      },
    });
  const { typingFault } = session.passing;
  return dock(
    "Card picker",
    h(
      "div.picker-bar",
      h(
        "p.prompt",
        { class: { wrong: typingFault }, role: "status" },
        typingFault ?? placeName(path),
      ),
      lineForm(
        ".typed",
        (input) => layTyped(layout, input),
        textInput({
          "aria-label": "Type cards",
          placeholder: "Type: As Kd",
          autocapitalize: "off",
          enterkeyhint: "enter",
        }),
      ),
      button("Unseen", () => lay(layout, [UNSEEN])),
      session.get(path)
        ? button("Erase", () => session.set(path, null))
        : button("Back", session.undo, { disabled: !session.past.length }),
      moveOnButton(question, (next) => (next.includes("pot") ? "Pot" : "Money")),
      hideButton(),
    ),
    h(
      "div.deck",
      { role: "group", "aria-label": "Deck. Arrow keys move.", onkeydown: moveFocus },
      SUITS.map((suit) =>
        h(
          "div.suit",
          RANKS.map((rank) => key(rank + suit)),
        ),
      ),
    ),
  );
}

const placeName = ([, part, seat, , index]) =>
  part === "community" ? "Community card" : `Seat ${seat}, card ${index + 1}`;

const lay = (layout, cards) => session.change(() => layEach(layout, cards));

/** Says how many found a place. */
function layEach(layout, cards) {
  let laid = 0;
  while (session.cursor && laid < cards.length) {
    const { cursor } = session;
    const corrected = session.get(cursor.path) !== null;
    put(session.sheets, cursor.path, cards[laid++]);
    session.cursor = placeAfter(layout, cursor, corrected);
  }
  return laid;
}

function placeAfter(layout, { path, queue }, corrected) {
  if (layout.onDemand) return queue?.length ? { ...queue[0], queue: queue.slice(1) } : null;
  if (path[1] === "community") return startingPlace(layout);
  return emptyPlace(layout, path[2]) ?? (corrected ? null : nextSeat(layout));
}

function layTyped(layout, input) {
  const { cards, stray } = readCards(input.value);
  const typingFault = stray ? `“${stray}” is not a card.` : clash(layout, cards);
  if (typingFault) return session.note({ typingFault });
  if (!cards.length) return;
  const room = placesLeft(layout, cards);
  if (room < cards.length) return session.note({ typingFault: `There is room for only ${room}.` });
  input.value = "";
  lay(layout, cards);
}

function clash(layout, cards) {
  const used = cardsInUse(layout);
  used.delete(session.get(session.cursor.path));
  for (const card of cards.filter((typed) => typed !== UNSEEN)) {
    if (used.has(card)) return `The ${cardName(card)} is already ${used.get(card)}.`;
    used.set(card, "in what you typed");
  }
  return null;
}

/** Lays the cards on a scratch copy, so that none is dropped unnoticed. */
function placesLeft(layout, cards) {
  const { sheets, cursor } = session;
  session.sheets = structuredClone(sheets);
  const laid = layEach(layout, cards);
  Object.assign(session, { sheets, cursor });
  return laid;
}

/** By position on the screen, since a phone folds the suits into columns. */
function moveFocus(event) {
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  const { x, y, width, height } = event.target.getBoundingClientRect();
  const neighbour = document.elementFromPoint(
    x + width * (0.5 + across),
    y + height * (0.5 + down),
  );
  neighbour?.closest(".deck button")?.focus();
}
