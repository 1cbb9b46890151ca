// Which record Dispute is about. The session calls these as the dealer moves and works.

/**
 * Dispute opens on the hand in view, or else on the one last disputed or worked on.
 * @param {Sheets} sheets
 * @param {ScreenId} from
 */
export function openDispute(sheets, from) {
  const inView = (from === "showdown" || from === "hand") &&
    Object.keys(sheets[from].seats).length > 0;
  const about = inView ? from : sheets.dispute.latest;
  sheets.dispute = { about, latest: about };
}

/**
 * What any change means for a dispute.
 * @param {Sheets} sheets
 * @param {string} owner the record that was changed
 * @param {ScreenId} screen
 */
export function workedOn(sheets, owner, screen) {
  if (owner === "history") sheets.dispute.latest = owner;
  if (owner !== "showdown" && owner !== "hand") return;
  const record = sheets[owner];
  sheets.dispute.latest = owner;
  // Cards typed over the last hand's must not meet its pushes.
  if (screen !== "dispute") {
    record.pushesInDoubt = Object.values(record.seats).some((seat) => seat.pushed);
  }
}

/**
 * What an undo or a redo means for it.
 * @param {Sheets} sheets
 * @param {string} owner
 * @param {ScreenId} screen where the step was taken
 */
export function travelled(sheets, owner, screen) {
  if (screen === "dispute") sheets.dispute = { about: owner, latest: owner };
  else if (owner === "showdown" || owner === "hand") sheets.dispute.latest = owner;
}
