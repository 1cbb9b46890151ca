// A ruling as a link: /#ruling= and the saved format in base64url. A fragment never reaches the
// server or its logs, and the key is not among the sheets.

import { VERSION, readSaved } from "./format.js";
import { Unreadable } from "./shapes.js";

const PREFIX = "#ruling=";

/** The rules are pinned as they were applied, so that any room's server gives the same ruling. */
export function linkTo(screen, sheets, answer) {
  const { rulebook, revision, ...overrides } = answer.rules;
  const table = { ...sheets.table, game: answer.game, rulebook, overrides, revision };
  const link = {
    version: VERSION,
    screen,
    sheets: { ...sheets, table },
    rulingId: answer.ruling_id,
  };
  const bytes = new TextEncoder().encode(JSON.stringify(link));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${location.origin}/${PREFIX}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function readLink(fragment) {
  if (!fragment.startsWith(PREFIX)) throw new Unreadable("damaged");
  let json;
  try {
    const binary = atob(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    json = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable("damaged");
  }
  return readSaved(json);
}
