import type { Product } from "../menu/product.ts";
import type { Named, Order, OrderLine } from "./order.ts";

export const MAX_LINES = 500;

/** What a draft knows of a product: the facts that the person is shown and agrees to. */
export type Offer = Pick<Product, "name" | "price_cents" | "max_quantity" | "allergens" | "diets">;

export interface DraftLine {
  /** The person's own words for the product. */
  said: string;
  /** Absent while the person has yet to pick from `choices`. */
  product?: Offer;
  choices?: { shown: Offer[]; count: number };
  /** As it was read, so it may be fractional or excessive. Absent when it was vague or not given. */
  quantity?: number;
  /** What was written in place of a plain quantity, and the number that the question proposes. */
  vague?: { said?: string; proposed?: number };
  note?: string;
  /** The product stands in for what was said, or was recognised through a typo or a part of its name. */
  reading?: "substitute" | "guess";
  /** The product was only spoken of in a note, so the question is whether it is wanted at all. */
  mentioned?: boolean;
  /** The member of a team who chose it. The note begins with their name, and its allergy concerns only their lines. */
  person?: string;
  /** So many are in the stored order that is being changed. Up to that quantity, the line keeps its price. */
  ordered?: number;
}

/** Words that gave no line. */
export interface Unmatched {
  phrase: string;
  /** Why, when there is more to say than that the menu lacks it. */
  reason?: string;
  /** A product that it resembles too loosely to be ordered for it. */
  near?: string;
}

/** An order in the making. It survives JSON, so a tool can keep it in `flow.read`. */
export interface Draft {
  currency: string;
  lines: DraftLine[];
  unmatched: Unmatched[];
  /** Whatever else the person wrote, word for word. Together they are the order's note. */
  remarks: string[];
  /** What the person must hear about the last change, such as a price that moved. */
  notices: string[];
  /** All that the person wrote, untouched: the order, and then each change. The kitchen gets it beside the lines. */
  words?: string[];
  /** Everybody who was asked for a team's order, with or without lines in it. */
  team?: Named[];
  /** The warning that these lines repeat a recent order, or none. Absent until the Workspace has looked. */
  repeats?: string[];
}

/** One of the team's locations. */
export interface Place {
  name: string;
  zone: string;
}

export type SettledLine = DraftLine & { product: Offer; quantity: number };

/** A draft that has lines and no open question, and so can be confirmed. */
export interface SettledDraft extends Draft {
  lines: SettledLine[];
}

export function emptyDraft(currency: string): Draft {
  return { currency, lines: [], unmatched: [], remarks: [], notices: [] };
}

export function offerOf({ name, price_cents, max_quantity, allergens, diets }: Product): Offer {
  return { name, price_cents, max_quantity, allergens, diets };
}

/** The lines whose quantity must be asked for, each with what is wrong with the present one, if it has one. */
export function doubtfulQuantities({ lines }: Draft): Map<DraftLine, string | undefined> {
  const totals = new Map<string | undefined, number>();
  for (const { product, quantity = 0 } of lines) totals.set(product?.name, (totals.get(product?.name) ?? 0) + quantity);
  const doubts = new Map<DraftLine, string | undefined>();
  for (const line of lines) {
    const { product, quantity, vague } = line;
    const total = totals.get(product?.name) ?? 0;
    if (quantity === undefined) doubts.set(line, vague?.said && `you wrote "${vague.said}"`);
    else if (quantity < 0) doubts.set(line, `${quantity} is less than none`);
    else if (product && total > product.max_quantity) {
      doubts.set(line, `${total}${total > quantity ? " in all" : ""} is over the limit of ${product.max_quantity}`);
    } else if (!Number.isInteger(quantity)) doubts.set(line, `${quantity} is not a whole number`);
  }
  return doubts;
}

export function isSettled(draft: Draft): draft is SettledDraft {
  return draft.lines.length > 0 && draft.lines.every((line) => line.product) && doubtfulQuantities(draft).size === 0;
}

/** Drops lines of none, and adds up those that are alike. */
export function tidied(lines: DraftLine[]): DraftLine[] {
  const merged = new Map<string | DraftLine, DraftLine>();
  for (const line of lines) {
    const { product, quantity, note, reading, said } = line;
    if (quantity === 0) continue;
    const sound = quantity === undefined || (Number.isInteger(quantity) && quantity > 0);
    const name = [product?.name, !product || reading === "substitute" ? said.toLowerCase() : ""];
    const key = sound ? JSON.stringify([...name, note, quantity === undefined]) : line;
    const earlier = merged.get(key);
    merged.set(key, earlier ? sumOf(earlier, line) : line);
  }
  return [...merged.values()];
}

/** Every guess stays in view. */
function sumOf(earlier: DraftLine, later: DraftLine): DraftLine {
  const quantity = later.quantity && (earlier.quantity ?? 0) + later.quantity;
  if (later.reading !== "guess" || earlier.said.split(", ").includes(later.said)) return { ...earlier, quantity };
  return { ...later, quantity, said: earlier.reading ? `${earlier.said}, ${later.said}` : later.said };
}

/** Whether two drafts would show the person the same. */
export function looksAlike(...drafts: [Draft, Draft]): boolean {
  const [a, b] = drafts.map(({ lines, unmatched, remarks }) =>
    JSON.stringify([lines.map(({ product, quantity, note }) => [product, quantity, note]), unmatched, remarks]),
  );
  return a === b;
}

export function totalOf({ lines }: SettledDraft): number {
  return lines.reduce((sum, { product, quantity }) => sum + product.price_cents * quantity, 0);
}

export function orderLinesOf({ lines }: SettledDraft): OrderLine[] {
  return lines.map(({ product, quantity, note, reading, said, person }) => ({
    product: product.name,
    quantity,
    unit_price_cents: product.price_cents,
    note,
    substitute_for: reading === "substitute" ? said : undefined,
    person,
  }));
}

/** The part of an order that its draft decides. */
export function contentFrom(
  draft: SettledDraft,
): Pick<Order, "lines" | "unmatched" | "note" | "own_words" | "total_cents" | "currency"> {
  return {
    lines: orderLinesOf(draft),
    unmatched: draft.unmatched.map(({ phrase }) => phrase),
    note: noteOf(draft),
    own_words: draft.words?.join("\n") || undefined,
    total_cents: totalOf(draft),
    currency: draft.currency,
  };
}

export function namesOf({ product, choices }: DraftLine): string[] {
  return product ? [product.name] : (choices?.shown ?? []).map((offer) => offer.name);
}

/** Those who were asked, and whoever else has a line. */
export function teamOf({ team = [], lines }: Draft): Named[] {
  const others = new Set(lines.flatMap(({ person }) => person ?? [])).difference(new Set(team.map(({ name }) => name)));
  return [...team, ...Array.from(others, (name) => ({ name }))];
}

/** The member whose own words these are: those stand under their name. */
export function authorOf(team: Named[], text: string): string | undefined {
  return team.find(({ name }) => text.startsWith(`${name}: `))?.name;
}

/** Notes on one line. */
export function joined(...notes: (string | undefined)[]): string | undefined {
  return notes.filter(Boolean).join(", ") || undefined;
}

export function noteOf({ remarks }: Draft): string | undefined {
  return remarks.join("; ") || undefined;
}
