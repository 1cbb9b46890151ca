// Who sits where on a sheet, and which card the picker fills next.
// A layout is { sheet, size(seat), community }: how many card places each seat shows, and whether
// there is one for a community card.

import { UNSEEN } from "./cards.js";
import { SEAT, SEAT_NUMBERS } from "./saved/format.js";
import { session } from "./session.js";

export const MOST_SEATS = 8;

export function seatAt(sheet, number) {
  const path = [sheet, "seats", number];
  const entered = session.get(path);
  return { ...(entered ?? SEAT[sheet]()), number, path, vacant: !entered };
}

export const seatsOf = (sheet) =>
  SEAT_NUMBERS.map((number) => seatAt(sheet, number)).filter((seat) => !seat.vacant);

/** With the vacant seat that the cursor is waiting at. */
export function seatsShown(sheet) {
  const [on, part, waiting] = session.cursor?.path ?? [];
  const awaited = (seat) => on === sheet && part === "seats" && seat.number === waiting;
  return SEAT_NUMBERS.map((n) => seatAt(sheet, n)).filter((seat) => !seat.vacant || awaited(seat));
}

export const vacantNumbers = (sheet) => SEAT_NUMBERS.filter((n) => seatAt(sheet, n).vacant);

export const isLive = (seat) => (seat.status ?? "live") === "live";

export const places = (layout, seat) =>
  Array.from({ length: layout.size(seat) }, (_, index) => seat.cards[index] ?? null);

export const cardCursor = (seat, index) => ({ kind: "card", path: [...seat.path, "cards", index] });

/** Each card on the table, with where it lies. */
export function cardsInUse(layout) {
  const used = new Map();
  for (const seat of seatsOf(layout.sheet)) {
    for (const card of places(layout, seat)) used.set(card, `at seat ${seat.number}`);
  }
  if (layout.community) used.set(session.sheets[layout.sheet].community, "the community card");
  used.delete(null);
  used.delete(UNSEEN);
  return used;
}

/** The first empty place at a live seat, or from a given seat on, whatever its status. */
export function emptyPlace(layout, from = 0) {
  for (const seat of seatsOf(layout.sheet)) {
    const index = places(layout, seat).indexOf(null);
    const wanted = seat.number === from || (seat.number > from && isLive(seat) && !seat.ruledLive);
    if (wanted && index >= 0) return cardCursor(seat, index);
  }
  return null;
}

/** The first place at the seat after the last one taken. */
export function nextSeat({ sheet }) {
  const taken = seatsOf(sheet);
  const vacant = vacantNumbers(sheet);
  const number = vacant.find((n) => n > (taken.at(-1)?.number ?? 0)) ?? vacant[0];
  return taken.length < MOST_SEATS ? cardCursor(seatAt(sheet, number), 0) : null;
}

export const startingPlace = (layout) =>
  seatsOf(layout.sheet).length ? emptyPlace(layout) : nextSeat(layout);

/** Moves a player, and all that refers to them, to another seat; or to null, off the table. */
export function reseat(sheet, from, to) {
  const moved = (number) => (number === from ? to : number);
  session.change((sheets) => {
    const entries = sheets[sheet];
    if (to) entries.seats[to] = entries.seats[from] ?? SEAT[sheet]();
    delete entries.seats[from];
    if (entries.button) entries.button = moved(entries.button);
    for (const pot of entries.sidePots ?? [])
      pot.eligible = pot.eligible.map(moved).filter(Boolean);
    for (const action of entries.actions ?? []) action.seat = moved(action.seat);
    session.cursor = to && { kind: "seat", path: [sheet, "seats", to] };
  });
}
