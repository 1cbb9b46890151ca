// An amount is a real input, for keyboards and screen readers, that opens the page's own keypad.

import { h } from "../dom.js";
import { UNITS, readAmount } from "../money.js";
import { USUAL_CHIP } from "../question.js";
import { samePath, session } from "../session.js";
import { button, faultId, faultNotes, textInput } from "./controls.js";
import { moveOn } from "./dock.js";

export const amountCursor = (path) => ({ kind: "amount", path });

const entryOf = (text) => (text.trim() ? { text, unit: session.table.unit } : null);

export const typeAmount = (path, text) => session.type(path, entryOf(text));

/** `name` is the label in full, where the short one leans on its row. */
export function amountField(question, path, label, { name = label, placeholder = "" } = {}) {
  const entry = session.get(path);
  // A field widens rather than hide a digit.
  const { length } = entry?.text ?? placeholder;
  const current = session.isAt("amount", path);
  const wrong = question.faultsAt(path).length > 0;
  const wanted = question.missing.some((need) => samePath(need.path, path));
  return h(
    "label.field.amount",
    { class: { current, wrong, wanted, long: length > 4, longer: length > 8 } },
    h("span.caption", label),
    h(
      "span.well",
      h(
        "span.symbol",
        { "aria-hidden": true },
        UNITS[entry?.unit ?? session.table.unit].display.symbol,
      ),
      textInput({
        inputmode: "none",
        maxlength: 20,
        placeholder,
        value: entry?.text ?? "",
        "aria-label": name,
        "aria-invalid": wrong,
        "aria-describedby": faultId(path),
        onfocus(event) {
          event.target.select();
          if (!current) session.point(amountCursor(path));
        },
        onclick(event) {
          event.target.select();
          session.point(amountCursor(path));
        },
        oninput: (event) => typeAmount(path, event.target.value),
        onkeydown: (event) => event.key === "Enter" && moveOn(question).go(),
      }),
    ),
  );
}

/** A doubtful amount is settled by tapping what was meant. */
export function amountFaults(question, path) {
  const offer = (text) => {
    const meant = session.money(readAmount(text, session.table.unit).units);
    const label = session.table.unit === "chips" ? `${meant} chips` : meant;
    return button(label, () => session.set(path, entryOf(text)));
  };
  return faultNotes(question, path, (fault) => fault.readings?.map(offer));
}

/** A line of amounts, each [path, label, options], with their faults beneath. */
export const amountRow = (question, fields, ...extras) =>
  h(
    "div.amounts",
    h(
      "div.row",
      fields.map((field) => amountField(question, ...field)),
      extras,
    ),
    fields.map(([path]) => amountFaults(question, path)),
  );

export const CHIP_FIELD = [["table", "chip"], "Smallest chip", { placeholder: USUAL_CHIP }];

export const stakeFields = (stakes) => stakes.map(({ field, label }) => [["table", field], label]);
