import { fold } from "../../../text/fold.ts";
import { parseOrder } from "../grammar/parse.ts";
import { isGrammar } from "../grammar/vocabulary.ts";
import type { ParsedOrder, Wish } from "../grammar/wish.ts";
import { mentionsDiet, tellsOfNeed } from "../menu/diets.ts";
import type { Menu } from "../menu/menu.ts";
import { Basket, countOf, isDescribed, reopen } from "./basket.ts";
import { plainChat } from "./chat.ts";
import { type Draft, emptyDraft, joined, namesOf, teamOf, tidied } from "./draft.ts";
import { reprice } from "./reprice.ts";
import { annotated, clausesAbout, clausesOf, LEAVES, type PersonalClause } from "./team.ts";

/** What a person or a model asks for: in words, as items, or both. */
export interface OrderRequest {
  message?: string;
  items?: { name: string; quantity?: number; note?: string }[];
  /** How many people "each" and "everyone" are, where a sentence does not say. */
  headCount?: number;
}

/** Says that something comes on top of what a person has. */
const ADDS = /\b(?:add|another|more|also|too|as well|plus)\b(?!.*\binstead\b)/i;

const FACTORS = new Map(Object.entries({ halve: 0.5, double: 2, triple: 3 }));

/** Reads a request against the menu. Given a draft, it reads the request as changes to that draft. */
export function compose(menu: Menu, { message = "", items = [], headCount }: OrderRequest, earlier?: Draft): Draft {
  const before = earlier ? reprice(earlier, menu) : emptyDraft(menu.currency);
  const basket = new Basket(menu, before);
  for (const item of items) addItem(basket, menu, item);
  if (message.trim() && !(basket.amending && obey(basket.draft, message))) {
    basket.draft.words = [...(basket.draft.words ?? []), message.trim()];
    const text = changeShares(basket, menu, basket.amending ? message : plainChat(message));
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

/** Applies each clause that names members of the team to their lines alone. Returns the other clauses. */
function changeShares(basket: Basket, menu: Menu, text: string): string {
  let [rest, adds] = [text, false];
  for (const about of clausesAbout(teamOf(basket.draft), text)) {
    // "Add a tea for Ana and a soup for Ben"
    adds = ADDS.test(about.clause) || (adds && /^(?:an?|\d+) (?!.*\binstead\b)/i.test(about.clause));
    if (about.doubt) askWho(basket.draft, about);
    else for (const person of about.people) changeShare(basket, menu, person, about, adds);
    rest = rest.replace(about.written, "");
  }
  if (!basket.turnTo(undefined).some(({ person }) => person)) return rest;
  return clausesOf(rest)
    .filter((written) => {
      const clause = written.trim().replace(/(?:,| and)$/i, "");
      const other = otherOwnerIn(basket, menu, clause);
      const doubt = `It may be about somebody who was not asked. Name a member, or leave out "${other}".`;
      if (other) askWho(basket.draft, { clause, doubt });
      return !other;
    })
    .join("");
}

/** Where a clause that names no member would change a member's line, the words that may say it means somebody else's. */
function otherOwnerIn(basket: Basket, menu: Menu, clause: string): string | undefined {
  const { wishes, remarks } = parseOrder(clause, menu.names, true);
  const isOwner = (words: string): boolean =>
    (clause.startsWith(words) || /^for /i.test(words)) && !fold(words).split(" ").every(isGrammar);
  const owners = wishes.flatMap(({ verb, match, note, replaces }) => {
    const isAboutLine = verb === "remove" || verb === "annotate";
    const meant = typeof replaces === "object" ? replaces : isAboutLine && match && { ...match, note };
    const lines = meant ? basket.linesOf(meant) : [];
    if (!meant || !lines.some(({ person }) => person)) return [];
    if (verb === "annotate") return /^for [^,]+|\S+['’]s\b/i.exec(note ?? "")?.[0] ?? [];
    if (meant.note) return lines.some((line) => isDescribed(line, meant.note)) ? [] : meant.note;
    return [note ?? [], remarks].flat().filter(isOwner);
  });
  return owners[0];
}

/** Changes nobody's lines. An allergy becomes the order's note, where it is held against all of them. */
function askWho({ notices, remarks }: Draft, { clause, doubt }: Pick<PersonalClause, "clause" | "doubt">): void {
  notices.push(`"${clause}" changed nobody's lines. ${doubt}`);
  if (tellsOfNeed(clause)) remarks.push(clause);
}

/** Asks about each of a member's lines, unless the clause is read in full and says what becomes of them. */
function changeShare(basket: Basket, menu: Menu, person: string, about: PersonalClause, adds: boolean): void {
  const { clause, nameless, model, tangled } = about;
  const copies = (model ? basket.turnTo(model) : []).flatMap(({ product, quantity }): Wish | [] => {
    const same = product && quantity !== 0 && menu.named(product.name);
    return same ? { verb: "add", said: same.name, match: { products: [same], way: "name" }, quantity } : [];
  });
  const present = basket.turnTo(person).filter(({ quantity }) => quantity !== 0);
  if (LEAVES.test(nameless.replace(/ and $/i, ""))) {
    for (const line of present) line.quantity = 0;
    return;
  }
  const parsed = parseOrder(nameless, menu.names, true);
  const wishes = [...copies, ...parsed.wishes];
  const asks = wishes.some(({ mentioned }) => !mentioned);
  const others = asks ? parsed.remarks : [nameless.replace(/^\W+|(?:\W| and\b)+$/gi, "")];
  const needs = others.filter(tellsOfNeed);
  // One word goes on with a list: "allergic to mustard and egg".
  const isNeed = (text: string): boolean =>
    tellsOfNeed(text) && text.split(/[,.;] | and | but /i).every((part) => !part.includes(" ") || tellsOfNeed(part));
  const isRead = !tangled && others.every(isNeed);
  for (const line of present) line.note = annotated(line, joined(...needs));

  const before = structuredClone(present);
  const vague = { said: clause, proposed: 0 };
  const offered = wishes.map((wish): Wish => ({ ...wish, verb: "add", mentioned: "bare", quantity: undefined, vague }));
  const unmatched = asks || needs.length === 0 ? parsed.unmatched : [];
  // A remark would lack the name.
  const remarks = isRead && (present.length > 0 || needs.length === 0) ? [] : [clause];
  applyParsed(basket, { wishes: tangled || (model && !isRead) ? offered : wishes, unmatched, remarks }, false);

  const fresh = basket.turnTo(person).filter((line) => line.quantity !== 0 && !present.includes(line));
  for (const line of fresh) line.note = annotated(line, joined(...needs.filter((need) => !line.note?.includes(need))));
  const isChanged = present.some(({ quantity }, at) => quantity !== before[at]?.quantity);
  const isNoted = present.some(({ note }, at) => note !== before[at]?.note);
  const isReplaced = present.some(({ quantity = 0 }, at) => quantity < (before[at]?.quantity ?? 0));
  const isClear = !asks || adds || (fresh.length > 0 ? isReplaced : isChanged || isNoted);
  if (!isRead || !isClear)
    reopen(
      present.filter(({ quantity }) => quantity),
      clause,
    );
}

/** Models often send the person's words beside the items that they made of them, so those are not ordered twice. */
function applyParsed(basket: Basket, { wishes, unmatched, remarks }: ParsedOrder, besideItems: boolean): void {
  const listed = new Set(besideItems ? basket.draft.lines.flatMap(namesOf) : []);
  const twinOf = ({ match }: Wish): string | undefined => match?.products.find(({ name }) => listed.has(name))?.name;
  const byTwin = Map.groupBy(wishes, twinOf);
  // "Ben: same" may count any of the items.
  const isCounted = !wishes.some((wish) => wish.doubtful && twinOf(wish));
  for (const [name, same] of byTwin) if (name) reconcile(basket, same, isCounted);
  for (const wish of byTwin.get(undefined) ?? []) {
    if (wish.mentioned) basket.askAbout(wish);
    else if (wish.verb !== "keep") basket.apply(wish);
  }
  basket.keepOnly(wishes.filter((wish) => wish.verb === "keep"));
  for (const phrase of unmatched) basket.leaveOut(phrase);
  // "Remove the steaks" is no remark for the kitchen when the steaks were left out anyway.
  const leftOut = new Set(basket.draft.unmatched.map(({ phrase }) => fold(phrase)));
  const dismisses = (remark: string): boolean =>
    leftOut.has(/^(?:remove|drop|skip|forget|no) (?:the )?(.+)/.exec(fold(remark))?.[1] ?? "");
  basket.draft.remarks.push(...remarks.filter((remark) => !dismisses(remark)));
}

/** Keeps what the words add to a product that was listed, and asks for its quantity if the two disagree. */
function reconcile(basket: Basket, all: Wish[], isCounted: boolean): void {
  const wishes = all.filter(({ doubtful, mentioned }) => !doubtful && !mentioned);
  const [first] = wishes;
  const twins = first?.match ? basket.linesOf(first.match) : [];
  const [line] = twins;
  if (!first || !line) return;
  const noted = fold(twins.map(({ note }) => note).join(" "));
  for (const { note, quantity, said } of wishes) {
    if (!note || noted.includes(fold(note))) continue;
    const fitting = twins.find((twin) => twin.quantity === quantity) ?? (quantity === undefined ? line : undefined);
    if (fitting) fitting.note = joined(fitting.note, note);
    else basket.draft.remarks.push(`${quantity} ${said}: ${note}`);
  }
  const written = isCounted && wishes.every(({ verb }) => verb === "add") ? countOf(wishes) : undefined;
  if (written === undefined || written === countOf(twins) || twins.some(({ quantity }) => quantity === written)) return;
  Object.assign(line, { quantity: undefined, vague: { said: `${written} ${first.said}`, proposed: line.quantity } });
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
