// Digits for the amount under the cursor. A tablet's own keyboard would cover the table.

import { h } from "../dom.js";
import { session } from "../session.js";
import { typeAmount } from "./amount-field.js";
import { button } from "./controls.js";
import { dock, hideButton, moveOnButton } from "./dock.js";

export function keypad(question) {
  const { path, touched } = session.cursor;
  const edit = (change) => () => {
    typeAmount(path, change(session.get(path)?.text ?? ""));
    session.cursor = { ...session.cursor, touched: true };
  };
  // As on a calculator, the first key replaces what the field held.
  const digit = (key) =>
    button(
      key,
      edit((text) => (touched ? text : "") + key),
    );
  const point = session.table.unit === "dollars" ? "." : "000";
  return dock(
    "Keypad",
    h(
      "div.keypad",
      { onmousedown: (event) => event.preventDefault() },
      h("div.digits", [..."123456789", point, "0", "00"].map(digit)),
      h(
        "div.commands",
        hideButton(),
        button(
          "Delete",
          edit((text) => text.slice(0, -1)),
        ),
        button(
          "Clear",
          edit(() => ""),
        ),
        moveOnButton(question),
      ),
    ),
  );
}
