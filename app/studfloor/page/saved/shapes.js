// Checks for data that comes from a link or from storage. A shape returns the value with its
// defaults filled in, or throws. So `shape()` alone makes a blank one.

export class Unreadable extends Error {}

function check(sound) {
  if (!sound) throw new Unreadable("damaged");
}

const when =
  (test, blank) =>
  (value = blank) => {
    check(test(value));
    return value;
  };
const isObject = (value) => value?.constructor === Object;

export const text = when((value) => typeof value === "string", "");
export const flag = when((value) => typeof value === "boolean", false);
export const whole = when((value) => Number.isSafeInteger(value) && value >= 0);
export const scalar = when((value) => value === null || typeof value !== "object");
export const oneOf = (...choices) => when((value) => choices.includes(value), choices[0]);
export const maybe =
  (shape) =>
  (value = null) =>
    value === null ? null : shape(value);

export const list =
  (shape, most) =>
  (value = []) => {
    check(Array.isArray(value) && value.length <= most);
    return value.map((item) => shape(item));
  };

export const keyed =
  (pattern, shape) =>
  (value = {}) => {
    check(isObject(value) && Object.keys(value).every((key) => pattern.test(key)));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shape(item)]));
  };

/** An unknown field is refused: ignoring it might pay the wrong player. */
export const record =
  (fields) =>
  (value = {}) => {
    check(isObject(value) && Object.keys(value).every((key) => Object.hasOwn(fields, key)));
    return Object.fromEntries(
      Object.entries(fields).map(([key, shape]) => [key, shape(value[key])]),
    );
  };
