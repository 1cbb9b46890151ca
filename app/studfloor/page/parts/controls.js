// Buttons, choices and labelled fields.

import { h } from "../dom.js";
import { session } from "../session.js";

export const button = (label, onclick, props = {}) =>
  h("button", { type: "button", onclick, ...props }, label);

export const primary = (label, onclick, props = {}) =>
  button(label, onclick, { class: { primary: true }, ...props });

export const toggle = (label, pressed, onclick, props = {}) =>
  button(label, onclick, { "aria-pressed": pressed, ...props });

/** `choices` is [value, label] pairs, of which one at most is chosen. */
export const segments = (label, choices, chosen, choose) =>
  h(
    "div.segments",
    { role: "group", "aria-label": label },
    choices.map(([value, text]) => toggle(text, value === chosen, () => choose(value))),
  );

export const segmentsFor = (label, choices, path) =>
  segments(label, choices, session.get(path), (value) => session.set(path, value));

export const labelled = (label, control) => h("label.field", h("span.caption", label), control);

export const captioned = (label, content) => h("div.field", h("span.caption", label), content);

export function menu(label, choices, chosen, choose) {
  const index = choices.findIndex(([value]) => value === chosen);
  const onchange = (event) => choose(choices[event.target.selectedIndex][0]);
  // An option's text is its value, so the texts in one menu must differ.
  return labelled(
    label,
    h(
      "select",
      { "aria-label": label, value: choices[index]?.[1] ?? "", onchange },
      choices.map(([, text]) => h("option", text)),
    ),
  );
}

export const textInput = (props) =>
  h("input", { type: "text", autocomplete: "off", spellcheck: "false", ...props });

export const textFor = (path, props) =>
  textInput({
    value: String(session.get(path) ?? ""),
    oninput: (event) => session.type(path, event.target.value),
    ...props,
  });

/** `send(input)` gets the form's one field. */
export const lineForm = (selector, send, ...content) =>
  h(
    `form${selector}`,
    {
      onsubmit(event) {
        event.preventDefault();
        send(event.target.querySelector("input"));
      },
    },
    content,
  );

export const faultId = (path) => `fault-${path.join("-")}`;

/** Always an element, so that its neighbours keep their places. */
export function faultNotes(question, path, remedies = () => null) {
  return h(
    "div.faults",
    { id: faultId(path) },
    question.faultsAt(path).map((fault) => h("p.fault", h("span", fault.text), remedies(fault))),
  );
}
