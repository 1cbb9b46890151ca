// What Irregularity and Short deck save.

import { byId } from "../fields.js";
import { maybe, oneOf, record, text, whole } from "../shapes.js";

export const irregularity = record({ event: maybe(text), facts: byId });

export const deck = record({ live: maybe(whole), way: oneOf("stub", "dealt"), count: text });
