// What the page has to say about the network, the key, the link and the tablet's storage.

import { findReply, hasKey, retry, setKey } from "../api.js";
import { h } from "../dom.js";
import { session } from "../session.js";
import { button, labelled, lineForm, textInput } from "./controls.js";

const LINK_TROUBLE = {
  damaged: "This link is damaged or cut short, so it was not opened. Ask for it again.",
  newer: "This link was made by a newer studfloor, so it was not opened.",
};
const STORE_TROUBLE = {
  damaged: "What this tablet had saved is damaged.",
  newer: "What this tablet had saved comes from a newer studfloor.",
};

const notice = (key, text, ...controls) =>
  h(`div.notice.${key}`, { key, role: "alert" }, h("p", text), controls);

export function notices({ ruling }) {
  const { link, store, saving } = session.trouble;
  const failure = findReply("failure")?.failure;
  return h(
    "div.notices",
    session.link && visiting(ruling),
    session.passing.restored &&
      notice(
        "restored",
        "Earlier entries are restored. Tap New to start afresh.",
        button("OK", () => session.note({ restored: false })),
      ),
    link &&
      notice(
        "link",
        `${LINK_TROUBLE[link]} This tablet’s own entries are untouched.`,
        button("Dismiss", leaveLink),
      ),
    store &&
      notice(
        "store",
        `${STORE_TROUBLE[store]} It is left as it was, and new entries last only while this tab is open. Check the table settings.`,
        button("Set it aside and save here", () => session.replaceUnreadableStore()),
      ),
    saving &&
      notice("saving", "This browser is not saving. Entries will be lost if the page reloads."),
    failure &&
      notice(
        "network",
        `${failure} Nothing entered is lost, and the page keeps trying.`,
        button("Try now", retry),
      ),
    findReply("locked") &&
      notice(
        "key",
        hasKey() ? "The server refused this tablet’s API key." : "This server needs an API key.",
        keyForm(),
      ),
  );
}

function visiting(ruling) {
  const { sheets, screen, rulingId } = session.link;
  const back = button("Back to my table", leaveLink);
  if (JSON.stringify(sheets) !== JSON.stringify(session.sheets)) {
    const restore = () =>
      session.change(() => Object.assign(session, { sheets, screen, cursor: null }));
    return notice(
      "visit",
      "Changed since the link was opened. This tablet’s own table is untouched.",
      button("Restore the link", restore),
      back,
    );
  }
  if (ruling && rulingId && screen === session.screen && ruling.answer.ruling_id !== rulingId) {
    return notice(
      "mismatch",
      `This is not the ruling that the link was made for (${rulingId}). Do not rely on it.`,
      back,
    );
  }
  return notice("visit", "A ruling from a link, with its own table settings.", back);
}

function leaveLink() {
  location.hash = "";
}

export function keyForm() {
  const save = (input) => {
    const typed = input.value.trim();
    input.value = "";
    if (typed) setKey(typed);
  };
  return lineForm(
    ".row",
    save,
    labelled(
      "API key",
      textInput({
        type: "password",
        required: true,
        pattern: "[ -~]+",
        title: "A key has only plain letters, digits and punctuation.",
      }),
    ),
    h("button", { type: "submit" }, "Save key"),
  );
}
