// The API's ids and messages, as a floor person would say them.

export const STREETS = { 3: "Third", 4: "Fourth", 5: "Fifth", 6: "Sixth", 7: "Seventh" };

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "side_pot_ineligible" reads "Side pot ineligible", so a new id needs no new page. */
export const spoken = (id) => capitalised(String(id).replaceAll("_", " "));

export function optionValue(value) {
  if (value === null) return "No limit";
  return typeof value === "boolean" ? (value ? "Yes" : "No") : spoken(value);
}

export const potName = (index) => (index ? `Side pot ${index}` : "Main pot");

export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

export const seatsListed = (seats) => `seat${seats.length > 1 ? "s" : ""} ${listed(seats)}`;

/** Refusals are written for programmers, who send fields; here they are buttons. */
export function forTheFloor(detail) {
  return detail
    .replace(/ \(rule [\w.]+\)/, "")
    .replace(/\bsend (the hand|that seat) as/, "mark $1 as")
    .replace("ruled_live", "ruled live");
}
