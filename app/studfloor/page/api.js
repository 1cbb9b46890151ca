// Replies are filed under the exact request that they answer, and a view can only look one up by
// the request that it would send now. So a stale or late reply has nowhere to appear.

import { keyShelf } from "./saved/storage.js";
import { session } from "./session.js";

const PATIENCE_MS = 8000;
const RETRY_MS = 3000;

let key = keyShelf.text ?? "";
let replies = new Map();
let earlier = new Map();

export const hasKey = () => key !== "";

export function setKey(typed) {
  key = typed;
  keyShelf.put(key || null);
  replies.clear();
  session.redraw();
}

/** Called before each drawing. Replies that the drawing does not ask for again are dropped. */
export function forgetUnasked() {
  [earlier, replies] = [replies, new Map()];
}

/** Empty while waiting; then { answer, at }, { problem }, { locked } or { failure }. */
export function ask(endpoint, body) {
  const json = body && JSON.stringify(body);
  const id = `${endpoint} ${json}`;
  if (!replies.has(id)) replies.set(id, earlier.get(id) ?? request(endpoint, json));
  return replies.get(id).reply;
}

export const rulebooks = () => ask("rulebooks").answer;

export const findReply = (kind) => [...replies.values()].find(({ reply }) => reply[kind])?.reply;

export function retry() {
  for (const { reply, send } of replies.values()) if (reply.failure) send();
}

function request(endpoint, json) {
  let busy = false;
  const entry = {
    reply: {},
    async send() {
      if (busy) return;
      busy = true;
      entry.reply = await exchange(endpoint, json);
      busy = false;
      session.redraw();
    },
  };
  entry.send();
  return entry;
}

async function exchange(endpoint, json) {
  const headers = { "Content-Type": "application/json" };
  if (key) headers.Authorization = `Bearer ${key}`;
  try {
    const response = await fetch(`/v1/${endpoint}`, {
      method: json ? "POST" : "GET",
      headers,
      body: json,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return { answer: await response.json(), at: new Date() };
    if (response.status === 401) return { locked: true };
    if ([400, 413, 422].includes(response.status)) return { problem: await response.json() };
    return { failure: `The server could not answer (error ${response.status}).` };
  } catch {
    return { failure: "No connection to the server." };
  }
}

setInterval(retry, RETRY_MS);
addEventListener("online", retry);
