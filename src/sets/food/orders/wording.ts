import { formatMoney } from "../../../text/money.ts";
import { shorten } from "../../../text/shorten.ts";
import { formatDate } from "../../../time/index.ts";
import { tellsOfNeed } from "../menu/diets.ts";
import { notesOf } from "./delivery-words.ts";
import { allergenLines, dietLine } from "./diet-line.ts";
import { type Draft, noteOf, orderLinesOf, type SettledDraft } from "./draft.ts";
import type { Order, OrderLine } from "./order.ts";

const SUMMARY_LENGTH = 70;
const LINE_LENGTH = 100;
/** Characters of an order's lines in a result's text. Its data has them all. */
const MAX_LISTED = 30_000;

export { dietLine };

/** What is ordered, on one short line: "8 × Coffee, 12 × Cookie and 3 more". */
export function summarize(lines: Pick<OrderLine, "product" | "quantity">[]): string {
  const totals = new Map<string, number>();
  for (const { product, quantity } of lines) totals.set(product, (totals.get(product) ?? 0) + quantity);
  return fitted(Array.from(totals, ([product, quantity]) => `${quantity} × ${product}`));
}

/** As many parts as fit a short line, and the number of the others. */
function fitted(parts: string[]): string {
  const shown: string[] = [];
  let length = 0;
  for (const part of parts) {
    length += part.length + 2;
    if (shown.length > 0 && length > SUMMARY_LENGTH)
      return `${shown.join(", ")} and ${parts.length - shown.length} more`;
    shown.push(part);
  }
  return shown.join(", ");
}

/** How the draft differs from what the person asked for: substitutions, guesses and what was left out. */
export function departuresOf({ lines, unmatched }: Draft): string[] {
  const readAs = (reading: string, link: string): string[] =>
    lines.flatMap((line) =>
      line.reading === reading && line.product ? `${line.product.name} ${link} "${line.said}"` : [],
    );
  const left = unmatched.map(
    ({ phrase, reason = "not on the menu", near }) => `"${phrase}" (${reason}${near ? `, which has ${near}` : ""})`,
  );
  const groups = { Substituted: readAs("substitute", "instead of"), "Left out": left, Read: readAs("guess", "for") };
  return Object.entries(groups).flatMap(([label, parts]) =>
    parts.length > 0 ? `${label}: ${[...new Set(parts)].join(", ")}.` : [],
  );
}

/** All that a confirmation must show of a draft besides its total, one line of text each, the surprises first. */
export function describeDraft(draft: SettledDraft): string[] {
  const warnings = [...dietLine(draft), ...draft.notices, ...departuresOf(draft)];
  return [...warnings, ...pricedLines(draft), ...noteLines(draft), ...wordsOf(draft)].map(oneLine);
}

/**
 * The same for a confirmation that has only two more lines in view. They go to an allergy, to the caller's `headline`
 * and to the warnings, in brief if they outgrow a line. What is ordered leads if that leaves room for it.
 * `repeat` is the warning that it was ordered before.
 */
export function describeDraftBriefly(draft: SettledDraft, repeat: string[], headline: string[] = []): string[] {
  const lines = pricedLines(draft);
  const ordered = lines.length > 1 ? [`${summarize(orderLinesOf(draft))}.`] : lines.splice(0);
  const warnings = [...draft.notices, ...repeat, ...departuresOf(draft)];
  const together = warnings.join(" ");
  const fits = warnings.length <= 1 || together.length <= LINE_LENGTH;
  const warning = fits ? together : digestOf(draft, repeat.length > 0);
  const urgent = [...dietLine(draft), ...headline, warning].filter(Boolean);
  const top = urgent.length > 1 ? [...urgent, ...ordered] : [...ordered, ...urgent];
  const rest = fits ? [] : warnings;
  return [...top, ...rest, ...noteLines(draft), ...lines, ...wordsOf(draft)].map(oneLine);
}

/** How a changed draft differs: 'Pizza from 4 to 6, 2 × Tea removed. New note: "ring twice".' */
export function differencesOf(...drafts: [before: Draft, after: Draft]): string {
  const sides = drafts.flatMap(({ lines }, side) =>
    lines.map(({ product, said, person, quantity = 0 }) => ({ name: product?.name ?? said, person, quantity, side })),
  );
  const countsOf = (some: typeof sides): number[] =>
    [0, 1].map((at) => some.reduce((sum, { side, quantity }) => sum + (side === at ? quantity : 0), 0));
  const changed = [...Map.groupBy(sides, ({ name }) => name)].flatMap(([name, lines]) => {
    const [before, after] = countsOf(lines);
    if (before === after) return [];
    const owners = [...Map.groupBy(lines, ({ person }) => person)].filter(([, own]) => new Set(countsOf(own)).size > 1);
    const owner = owners.length === 1 && owners[0]?.[0];
    const what = before && after ? `${name} from ${before} to ${after}` : `${before || after} × ${name}`;
    return `${what}${owner ? ` (${owner})` : ""}${before && after ? "" : after ? " added" : " removed"}`;
  });
  // Words that were not understood as a change end in a note, so the person must see that. An allergy has its own line.
  const [old = [], fresh = []] = drafts.map(notesOf);
  const known = new Set(old.join(" ").split(/[\s,.;:]+/));
  const added = fresh.filter(
    (note) => !tellsOfNeed(note) && note.split(/[\s,.;:]+/).some((word) => word && !known.has(word)),
  );
  const noted = added.length > 0 ? ` New note: ${fitted(added.map((note) => `"${shorten(note, 60)}"`))}.` : "";
  return `${changed.length > 0 ? fitted(changed) : "The quantities stay"}.${noted}`;
}

function digestOf({ lines, unmatched, notices }: SettledDraft, repeats: boolean): string {
  const parts = [
    ...(notices.length > 0 ? [notices.length === 1 ? "a notice" : `${notices.length} notices`] : []),
    ...(repeats ? ["repeats an order"] : []),
    ...lines.flatMap(({ reading, product, said }) => (reading === "substitute" ? `${product.name} for "${said}"` : [])),
    ...unmatched.map(({ phrase }) => `no "${phrase}"`),
    ...lines.flatMap(({ reading, product, said }) => (reading === "guess" ? `"${said}" as ${product.name}` : [])),
  ];
  return `Check below: ${fitted([...new Set(parts)])}.`;
}

function pricedLines(draft: SettledDraft): string[] {
  return orderLinesOf(draft).map((line) => describeLine({ ...line, substitute_for: undefined }, draft.currency));
}

function noteLines(draft: SettledDraft): string[] {
  const note = noteOf(draft);
  return [...(note ? [`Note: ${note}`] : []), ...allergenLines(draft)];
}

function wordsOf({ words = [] }: Draft): string[] {
  return words.length > 0 ? [`The kitchen also reads, as written: ${words.map((text) => `"${text}"`).join(", ")}`] : [];
}

function describeLine(
  { product, quantity, unit_price_cents, note, substitute_for }: OrderLine,
  currency: string,
): string {
  const remarks = [substitute_for && `instead of "${substitute_for}"`, note].filter(Boolean).join("; ");
  const price = formatMoney(unit_price_cents * quantity, currency);
  return `- ${quantity} × ${product}${remarks && ` (${remarks})`}: ${price}`;
}

/** "Wed 10 Mar 2027, 12:30" */
export function formatDelivery({
  delivery_date,
  delivery_time,
}: Pick<Order, "delivery_date" | "delivery_time">): string {
  return [formatDate(delivery_date), delivery_time].filter(Boolean).join(", ");
}

/** A stored order on one line, for a person: "2 × Tea, €3.00, Wed 10 Mar 2027, to Room 4". */
export function titleOf(order: Order): string {
  const { lines, total_cents, currency, location } = order;
  return `${summarize(lines)}, ${formatMoney(total_cents, currency)}, ${formatDelivery(order)}, to ${location}`;
}

/** The same for a model, with its id and status. */
export function headlineOf(order: Order): string {
  const { id, status, lines, location, delivery_date, delivery_time, total_cents, currency } = order;
  const when = [delivery_date, delivery_time].filter(Boolean).join(", ");
  return `${id} (${status}): ${summarize(lines)}, ${formatMoney(total_cents, currency)}, to ${location} on ${when}`;
}

/** The lines of a stored order, and its notes. */
export function describeOrder({ lines, currency, unmatched, note }: Order): string[] {
  let length = 0;
  const listed = lines
    .map((line) => describeLine(line, currency))
    .filter((line) => {
      length += line.length;
      return length <= MAX_LISTED;
    });
  return [
    ...listed,
    ...(listed.length < lines.length ? [`And ${lines.length - listed.length} more lines.`] : []),
    ...(unmatched.length > 0 ? [`Not ordered: ${unmatched.map((phrase) => `"${phrase}"`).join(", ")}.`] : []),
    ...(note ? [`Note: ${note}`] : []),
  ].map(oneLine);
}

/** A line break in a note must not make it look like another line of the order. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
