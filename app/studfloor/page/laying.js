// Where tapped and typed cards go. Nothing here touches the session: a copy is laid and returned.

import { cardName, readCards } from "./cards.js";
import { blankSeat, putAt, valueAt } from "./patches.js";
import {
  cardCursor,
  cardsLaid,
  emptyPlace,
  nextSeat,
  placeName,
  places,
  seatAt,
  seatIn,
  startingPlace,
} from "./seating.js";

/** @typedef {{ data: Dealt, next: CardCursor | null, fault?: string, clash?: string }} Laid */

const SHORTEST_HAND = 6;
const BETWEEN_HANDS = /[,;/|\]]|\s{2,}/;

/** @param {Layout} layout @param {Path} path */
export const cardAt = (layout, path) =>
  valueAt(layout.data, path.slice(layout.path.length)) ?? null;

/**
 * @param {Layout} layout
 * @param {Path} path
 * @param {string | null} card
 */
function putCard(layout, path, card) {
  const seat = seatIn(path);
  if (seat) layout.data.seats[seat] ??= blankSeat(layout.path, layout.data, seat);
  putAt(layout.data, path.slice(layout.path.length), card);
}

/**
 * Lays one card, and gives the place after it.
 * @param {Layout} layout
 * @param {CardCursor} cursor
 * @param {string} card
 * @returns {CardCursor | null}
 */
function layOne(layout, { path, queue = [] }, card) {
  const corrected = cardAt(layout, path) !== null;
  putCard(layout, path, card);
  if (layout.onDemand) {
    return queue.length ? { kind: "card", path: queue[0], queue: queue.slice(1) } : null;
  }
  if (!seatIn(path)) return startingPlace(layout);
  return emptyPlace(layout, seatIn(path)) ?? (corrected ? null : nextSeat(layout));
}

/**
 * @param {Layout} layout
 * @param {CardCursor} cursor
 * @param {string} card
 * @returns {Laid}
 */
export function layTapped(layout, cursor, card) {
  const data = structuredClone(layout.data);
  return { data, next: layOne({ ...layout, data }, cursor, card) };
}

/**
 * With a fault, only the cards before a word that is no card are laid, or else none.
 * @param {Layout} layout
 * @param {CardCursor} from
 * @param {string} text
 * @returns {Laid}
 */
export function layTyped(layout, from, text) {
  const { cards, stray } = readCards(text);
  const copy = { ...layout, data: structuredClone(layout.data) };
  const placed = cards.length ? layCards(copy, from, cards, handsIn(text)) : from;
  const unread = stray && `“${stray}” is not a card.`;
  if (typeof placed === "string") return { data: layout.data, next: from, fault: unread || placed };
  const laid = cardsLaid(copy);
  for (const clash of cards) {
    const [one, other] = laid.filter(([card]) => card === clash).map(([, path]) =>
      placeName(path).toLowerCase()
    );
    if (!other) continue;
    const fault = `The ${cardName(clash)} would be at both ${one} and ${other}.`;
    return { data: layout.data, next: from, fault, clash };
  }
  return { data: copy.data, next: placed, fault: unread };
}

/** The hands of a line, where the typist set them apart. @param {string} text */
function handsIn(text) {
  const hands = text.split(BETWEEN_HANDS).map((part) => readCards(part).cards).filter((hand) =>
    hand.length
  );
  return hands.length > 1 && hands.every((hand) => hand.length >= SHORTEST_HAND) ? hands : null;
}

/**
 * The place after the cards, or why they do not fit.
 * @param {Layout} layout
 * @param {CardCursor} from
 * @param {string[]} cards
 * @param {string[][] | null} hands
 * @returns {CardCursor | null | string}
 */
function layCards(layout, from, cards, hands) {
  const number = seatIn(from.path);
  if (!number) return flow(layout, from, cards);
  const seat = seatAt(layout, number);
  const held = places(layout, seat);
  const owed = layout.onDemand && from.queue;
  if (!owed && cardAt(layout, from.path) !== null) return overwrite(layout, seat, from, cards);
  if (layout.onDemand) {
    return owed ? flow(layout, from, cards) : overwrite(layout, seat, from, cards);
  }
  // Six cards may be a whole hand that waits for the community card, so the next is another seat's.
  const waits = held.filter(Boolean).length === SHORTEST_HAND && cards.length >= SHORTEST_HAND;
  const retyped = cards.length === held.length && cards.some((card) => held.includes(card));
  if (retyped) return overwrite(layout, seat, from, cards);
  /** @type {CardCursor | null | string} */
  let next = waits ? seatAfter(layout, number) : from;
  for (const [index, hand] of (hands ?? [cards]).entries()) {
    if (!next) return "There is no seat left for that hand.";
    const start = seatIn(next.path) ?? 0;
    next = flow(layout, next, hand);
    if (typeof next === "string") return next;
    const more = hands && index < hands.length - 1;
    if (more && next && seatIn(next.path) === start) next = seatAfter(layout, start);
  }
  return next;
}

/**
 * The first place at a later seat that has no cards.
 * @param {Layout} layout
 * @param {number} number
 */
function seatAfter(layout, number) {
  let next = emptyPlace(layout, number + 1);
  while (next && next.path.at(-1) !== 0) next = emptyPlace(layout, Number(seatIn(next.path)) + 1);
  return next ?? nextSeat(layout);
}

/**
 * A correction stays in its seat. A whole hand replaces the seat's, wherever it is typed.
 * @param {Layout} layout
 * @param {Seat} seat
 * @param {CardCursor} from
 * @param {string[]} cards
 */
function overwrite(layout, seat, from, cards) {
  const size = places(layout, seat).length;
  const first = cards.length === size ? 0 : Number(from.path.at(-1));
  if (first + cards.length > size) {
    return `Seat ${seat.number} has room for only ${size - first} from here.`;
  }
  cards.forEach((card, index) => putCard(layout, cardCursor(seat, first + index).path, card));
  return layout.onDemand ? null : emptyPlace(layout, seat.number);
}

/**
 * Fills empty places in turn. Cards that run on into other seats must fill those exactly.
 * @param {Layout} layout
 * @param {CardCursor} from
 * @param {string[]} cards
 */
function flow(layout, from, cards) {
  /** @type {CardCursor | null} */
  let next = from;
  /** @type {number[]} */
  const seats = [];
  for (const [laid, card] of cards.entries()) {
    if (!next) return `There is room for only ${laid}.`;
    const seat = seatIn(next.path);
    if (seat && !seats.includes(seat)) seats.push(seat);
    next = layOne(layout, next, card);
  }
  if (seats.length < 2 || layout.onDemand) return next;
  const size = places(layout, seatAt(layout, seats[0])).length;
  const ragged = next && seatIn(next.path) === seats.at(-1);
  const couldBeSixes = size > SHORTEST_HAND && cards.length % SHORTEST_HAND === 0;
  if (!ragged && !couldBeSixes) return next;
  return size < SHORTEST_HAND
    ? `${cards.length} cards do not come out even between the seats.`
    : `${cards.length} cards run past seat ${
      seats[0]
    }. Type one hand at a time, or put / between hands.`;
}
