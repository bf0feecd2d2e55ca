import type { Flow } from "../../../engine/flow.ts";
import { fold } from "../../../text/fold.ts";
import { formatDate } from "../../../time/index.ts";
import { choiceField, NONE_OF_THESE } from "../../../toolset/choice.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import { amountsIn } from "../grammar/amounts.ts";
import { tellsOfNeed } from "../menu/diets.ts";
import type { OrderRequest } from "../orders/compose.ts";
import { daysIn, placesIn, timesIn, without } from "../orders/delivery-words.ts";
import { type Draft, namesOf, type Place } from "../orders/draft.ts";
import { sentencesOf } from "../orders/needs.ts";
import type { Member } from "../orders/order.ts";
import { summarize } from "../orders/wording.ts";
import { draftOrder, draftWithPlaces } from "./drafting.ts";

const THEN = String.raw`(?:(?:the |my |our )?(?:last|previous) (?:\w+|\w+['’]s \w+)|(?:on )?\w+day(?:['’]s \w+)?|before|usual|always)(?!['’\w])`;
const REFERS_BACK = new RegExp(
  String.raw`\b(?:(?:the )?same(?: order| thing| lunch)? (?:as ${THEN}|again)|(?:re-?order |order )?(?:like(?= last)|what (?:I|we) (?:had|got|ordered)) ${THEN}|(?:repeat|re-?order) ${THEN}|(?:the|my|our) usual(?: order)?(?! (?!(?:plus|and|but|please|with|without|for|to|at|on)\b)\p{L}))(?:,? (?:but|except)\b)?`,
  "iu",
);

/** Of the references, those that can only mean the latest order. */
const LATEST = /last (?:time|order|one)|previous|before|again/i;

/** "my Tuesday order", "the order for Friday", "yesterday's order". */
const PLACED = String.raw`(?:(?:my|our|the) ((?:(?!(?:to|from|off|in|on|for) )[\w'’]+ ){0,3}?)|([\w]+)['’]s )order\b(?: (?:for|of|on) (\w+day|tomorrow))?`;
const CHANGES_PLACED = new RegExp(
  String.raw`\b(?:(?:change|update|amend|modify|edit|cancel|move|increase|reduce|fix) |(?:add|remove|take|drop)\b[^.;\n]{0,80} (?:to|from|off) )${PLACED}`,
  "iu",
);
const NAMES_PLACED = new RegExp(String.raw`(?:\b(?:to|from|off|in|on|for) )?\b${PLACED}:?`, "iu");

const CHOICES = 5;

/** Whether a message changes an order that was placed, so that a new one would be a second. */
export function isAboutPlacedOrder(message: string): boolean {
  const at = message.search(CHANGES_PLACED);
  // After a quantity, it is about this order: "2 pizzas, and add napkins to the order".
  return at >= 0 && amountsIn(message.slice(0, at)).length === 0;
}

/** Parts the words that say which order is meant from the changes to it. */
export function splitReference(text: string): { reference?: string; changes: string } {
  const [whole, before, owner, after] = NAMES_PLACED.exec(text) ?? [];
  // "Priya's order" is her part of a team's order.
  if (!whole || (owner && !/day$|^(tomorrow|tonight|week|morning|afternoon|evening)$/i.test(owner)))
    return { changes: text };
  const reference = (after ?? owner ?? before)?.replace(/\b(?:lunch|food)\b/gi, "").trim();
  return { reference, changes: text.replace(whole, "").replace(/ {2,}/g, " ").trim() };
}

/** An allergy in an earlier order's note still holds. Its day, time and place do not, and the rest may or may not. */
function splitNote(note: string, places: Place[]): { needs: string[]; rest: string } {
  const phrases = [...daysIn([note]), ...timesIn([note]), ...placesIn([note], places)].map(({ phrase }) => phrase);
  const sentences = without(sentencesOf(note), phrases).map((sentence) => sentence.replace(/[.;\s]+$/, ""));
  const { needs = [], rest = [] } = Object.groupBy(sentences, (sentence) => (tellsOfNeed(sentence) ? "needs" : "rest"));
  return { needs, rest: rest.join("; ") };
}

/** The words that ask for an earlier order. After an item they are about that item: "2 pizzas, same as last time". */
export function referenceIn(message: string): string | undefined {
  const found = REFERS_BACK.exec(message);
  if (!found) return undefined;
  const lead = [message.slice(0, found.index)];
  const timely = [...daysIn(lead), ...timesIn(lead)].map(({ phrase }) => phrase);
  const [before = ""] = without(lead, timely);
  return amountsIn(before).length > 0 && !/\b(?:and|plus) *$/i.test(before) ? undefined : found[0];
}

/** Whether a model has worked out the earlier order itself: its items have a product that the words do not name. */
async function isResolved(flow: Flow, { message, items = [] }: OrderRequest): Promise<boolean> {
  if (items.length === 0) return false;
  return flow.read("resolved", async () => {
    const { menu } = workspaceOf(flow);
    const [listed, written] = await Promise.all([menu.draft({ items }), menu.draft({ message })]);
    const named = written.lines.flatMap(namesOf);
    return listed.lines.some((line) => !namesOf(line).some((name) => named.includes(name)));
  });
}

/**
 * Drafts a request. If it says "the same as last week", it starts from the earlier order that the person means, and
 * `people` were asked for that one.
 */
export async function draftRequest(
  flow: Flow,
  request: OrderRequest,
): Promise<Draft & { places?: Place[]; people?: Member[] }> {
  const { items = [], message = items.length === 1 ? (items[0]?.name ?? "") : "" } = request;
  const reference = referenceIn(message);
  if (!reference || (await isResolved(flow, request))) return draftWithPlaces(flow, request);

  const earlier = await flow.read("earlier", async () => {
    const orders = await workspaceOf(flow).orders.latestOf(flow.person.id, LATEST.test(reference) ? 1 : CHOICES);
    return orders.map(({ id, lines, delivery_date, note, people }) => ({
      id,
      note,
      people,
      title: `${formatDate(delivery_date)}: ${summarize(lines)}`,
      items: lines.map(({ product, quantity, note, person }) => ({ name: product, quantity, note, person })),
    }));
  });
  let [meant] = earlier;
  let instead = "";
  if (earlier.length > 1) {
    const choices = earlier.map(({ id, title }) => ({ value: id, label: title }));
    const answer = await flow.ask("items", `Which order do you mean by "${reference}"?`, choiceField("Order", choices));
    meant = earlier.find((order) => order.id === answer);
    if (!meant && answer !== NONE_OF_THESE) instead = answer;
  }
  const base = await draftWithPlaces(flow, { items: meant?.items });
  const { needs, rest } = splitNote(meant?.note ?? "", base.places ?? []);
  const changes = { message: message.replace(reference, () => `${instead},`) };
  const owners = new Map(meant?.items.map(({ note, person }) => [note, person]));
  const lines = base.lines.map((line) => ({ ...line, person: owners.get(line.note) }));
  const added = items.flatMap(({ name, note }) =>
    note && !fold(message).includes(fold(note)) ? `${name}: ${note}` : [],
  );
  // A call that the first release left open has read no people.
  const people = meant?.people ?? [];
  const draft = await draftOrder(flow, changes, {
    ...base,
    lines,
    team: people,
    remarks: [...base.remarks, ...needs, ...added],
  });
  const notices = [
    ...(earlier.length === 0 ? [`You have no earlier order for "${reference}".`] : []),
    ...(rest ? [`That order's note is not repeated, unless you add it: "${rest}".`] : []),
  ];
  return {
    ...draft,
    places: base.places,
    people,
    words: [message, ...(instead ? [instead] : [])],
    notices: [...notices, ...draft.notices],
  };
}
