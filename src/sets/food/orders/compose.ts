import { fold } from "../../../text/fold.ts";
import { parseOrder } from "../grammar/parse.ts";
import { mentionsDiet } from "../menu/diets.ts";
import type { Menu } from "../menu/menu.ts";
import { applyParsed } from "./apply-parsed.ts";
import { Basket } from "./basket.ts";
import { plainChat } from "./chat.ts";
import { type Draft, emptyDraft, joined, tidied } from "./draft.ts";
import { reprice } from "./reprice.ts";
import { changeShares } from "./shares.ts";

/** What a person or a model asks for: in words, as items, or both. */
export interface OrderRequest {
  message?: string;
  items?: { name: string; quantity?: number; note?: string }[];
  /** How many people "each" and "everyone" are, where a sentence does not say. */
  headCount?: number;
  /** The id of whoever wrote it. */
  author?: string;
}

const FACTORS = new Map(Object.entries({ halve: 0.5, double: 2, triple: 3 }));

/** Reads a request against the menu. Given a draft, it reads the request as changes to that draft. */
export function compose(menu: Menu, request: OrderRequest, earlier?: Draft): Draft {
  const { message = "", items = [], headCount, author } = request;
  const before = earlier ? reprice(earlier, menu) : emptyDraft(menu.currency);
  const basket = new Basket(menu, before);
  for (const item of items) addItem(basket, menu, item);
  if (message.trim() && !(basket.amending && obey(basket.draft, message))) {
    basket.draft.words = [...(basket.draft.words ?? []), message.trim()];
    const text = changeShares(basket, menu, basket.amending ? message : plainChat(message), author);
    applyParsed(basket, parseOrder(text, menu.names, basket.amending, headCount), items.length > 0);
  }

  const { lines, unmatched, remarks, notices } = basket.draft;
  const ordered = new Set(lines.map((line) => line.product?.name));
  // Ordering the product that a hint named settles the word that it was for.
  const open = unmatched.filter(
    (entry, at) => at >= before.unmatched.length || !entry.near || !ordered.has(entry.near),
  );
  const draft = {
    currency: menu.currency,
    lines: tidied(lines),
    unmatched: [...new Map(open.map((entry) => [fold(entry.phrase), entry])).values()],
    remarks: [...new Set(remarks)],
    notices,
    words: basket.draft.words,
    team: before.team,
  };
  // A stored line that has grown no longer keeps its price.
  const current = lines.some((line) => line.ordered) ? reprice(draft, menu) : undefined;
  return current ? { ...current, notices: [...new Set([...notices, ...current.notices])] } : draft;
}

function addItem(
  basket: Basket,
  menu: Menu,
  { name, quantity, note }: NonNullable<OrderRequest["items"]>[number],
): void {
  const product = menu.named(name);
  if (product) {
    basket.apply({ verb: "add", said: name, match: { products: [product], way: "name" }, quantity, note });
    return;
  }
  // A quantity in front makes the reader expect an item. A name that reads as anything but one item is no product.
  const { wishes, unmatched, remarks } = parseOrder(`1 ${name}`, menu.names, false);
  const [wish, ...others] = wishes;
  if (
    wish?.verb === "add" &&
    wish.match &&
    !wish.mentioned &&
    others.every(({ mentioned }) => mentioned) &&
    unmatched.length === 0
  ) {
    const notes = joined(wish.note, ...remarks, note);
    const counted =
      wish.quantity === 1 ? { quantity } : { quantity: undefined, vague: { said: `${quantity ?? 1} × ${name}` } };
    basket.apply({ ...wish, ...counted, note: notes });
    for (const other of others) basket.askAbout(other);
  } else {
    if (wishes.length === 0 && unmatched.length === 0 && mentionsDiet(name)) basket.draft.remarks.push(name);
    else basket.leaveOut(name);
    // It may tell of an allergy that the rest of the order should heed.
    if (note) basket.draft.remarks.push(`${name} (not ordered): ${note}`);
  }
}

/** Carries out a change to the whole order, if the text is one. */
function obey(draft: Draft, text: string): boolean {
  const command = fold(fold(text).replace(/\b(please|thanks|the|all|my)\b|[.!,]/g, " "));
  const factor = FACTORS.get(command.replace(/ (it|that|everything|order)$/, ""));
  const [, note] =
    /^\s*(?:add|leave) (?:an? |to the )?note(?: for the kitchen)?(?::| that| saying:?) *(\S.*)/is.exec(text) ?? [];
  if (/^(remove|drop|delete|clear|no) notes?$/.test(command)) {
    // "The note" is the order's, if it has one. The name and the needs of a team's member always stay.
    if (command.endsWith("s") || draft.remarks.length === 0)
      for (const line of draft.lines) if (!line.person) line.note = undefined;
    Object.assign(draft, { remarks: [], words: [] });
  } else if (factor || note) {
    for (const line of draft.lines) line.quantity &&= line.quantity * (factor ?? 1);
    if (note) draft.remarks.push(note.trim());
    draft.words = [...(draft.words ?? []), text.trim()];
  } else if (/^(start (over|again)|(remove|drop|delete|clear) everything)$/.test(command)) {
    Object.assign(draft, { lines: [], unmatched: [], words: [] });
  } else {
    // People and models write these where they mean to write nothing.
    return /^(no changes?|n\/?a|null|(it |that )?(looks |sounds |is |it's |that's )?(good|fine|correct|perfect)|confirm(ed)?)?$/.test(
      command,
    );
  }
  return true;
}
