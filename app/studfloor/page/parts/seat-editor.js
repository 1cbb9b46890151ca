// What opens under a seat when its number is tapped.

import { h } from "../dom.js";
import { reseat, vacantNumbers } from "../seating.js";
import { session } from "../session.js";
import { spoken } from "../words.js";
import { button, labelled, menu, segments, textFor, toggle } from "./controls.js";

const LONGEST_NAME = 100;

export function seatEditor({ sheet }, seat, tools) {
  const numbers = [...new Set([seat.number, ...vacantNumbers(sheet)])].sort((a, b) => a - b);
  const hasActed = session.sheets[sheet].actions?.some((action) => action.seat === seat.number);
  return h(
    "div.editor",
    h("div.row", tools),
    h(
      "div.row",
      labelled("Name", textFor([...seat.path, "name"], { maxlength: LONGEST_NAME })),
      menu(
        "Seat number",
        numbers.map((number) => [number, String(number)]),
        seat.number,
        (number) => reseat(sheet, seat.number, number),
      ),
      button("Remove seat", () => reseat(sheet, seat.number, null), {
        disabled: Boolean(hasActed),
      }),
    ),
  );
}

export const statusChoice = (seat, statuses) =>
  segments(
    "Status",
    statuses.map((status) => [status, spoken(status)]),
    seat.status,
    (status) => session.set([...seat.path, "status"], status),
  );

export const seatFlag = (seat, field, label) =>
  toggle(label, seat[field], () => session.set([...seat.path, field], !seat[field]));

export function dealerButton(sheet, seat) {
  const here = session.sheets[sheet].button === seat.number;
  return toggle("Button", here, () => session.set([sheet, "button"], here ? null : seat.number));
}
