// Plays a hand through a client generated from openapi.yaml, with no cast anywhere.
import createClient from "openapi-fetch";
import type { components, paths } from "./studfloor.js";

type Schemas = components["schemas"];

export async function play(baseUrl: string) {
  const floor = createClient<paths>({ baseUrl });

  async function follow(body: Schemas["HandRequest"]) {
    const { data, error } = await floor.POST("/v1/hand", { body });
    if (error) throw new Error(`${error.errors[0]?.code}: ${error.detail}`);
    return data;
  }

  const table = (await floor.GET("/v1/profiles")).data?.profiles[0];
  if (!table) throw new Error("The house has no profile.");
  const { name, ...settings } = table;
  const seats = [
    { seat: 1, starting_stack: 5_000_000_000, cards: "As 2d 3h 4c 7s Jd Qd" },
    { seat: 2, starting_stack: 5_000_000_000, cards: ["Ks", "Kd", "Kh", "9c", "9d", "Js", "Qs"] },
  ];
  const actions: Schemas["ActionForm"][] = [];
  const hand = { seats, actions };

  let answer = await follow({ ...hand, profile: name });
  while (answer.to_act !== null) {
    const choice = answer.legal.find(({ action }) => action !== "fold") ?? answer.legal[0];
    if (!choice) throw new Error("Nothing is legal.");
    actions.push({ seat: answer.to_act, street: answer.street, ...choice });
    answer = await follow({ ...hand, profile: name });
  }
  if (!answer.result) throw new Error(`The hand stopped at ${answer.status}.`);

  const { game, rules, stakes, chip, split_unit, rake_schedule, display } = answer;
  const echoed = { game, rules, stakes, chip, split_unit, rake_schedule, display };
  const again = await follow({ ...hand, ...echoed, house: false });
  const copied = await follow({ ...hand, ...settings, house: false });
  const audit = await floor.POST("/v1/audit", {
    body: { hand, profile: name, paid: answer.result.payouts },
  });
  const batch = await floor.POST("/v1/batch", {
    body: { requests: [{ path: "/v1/hand", request: { ...hand, profile: name } }] },
  });
  return {
    paid: answer.result.payouts.map(({ seat }) => seat),
    correct: audit.data?.correct,
    ids: [answer, again, copied, batch.data?.answers[0]?.answer].map((one) => one?.ruling_id),
  };
}

export const replay = (audit: Schemas["AuditAnswer"]): Schemas["HandRequest"] | null => audit.hand;

// @ts-expect-error The types are real: a misspelt field does not pass.
export const misspelt: Schemas["ShowdownSeatForm"] = { seat: 1, foldded: true };
// @ts-expect-error Nor does a number for the cards.
export const numbered: Schemas["HoldingForm"] = { seat: 1, cards: 7 };
