import { type Clause, isWeak, takeApart } from "./clauses.ts";
import { type Item, itemOf } from "./item.ts";
import type { Piece, ProductPiece } from "./pieces.ts";
import { isIdle, isThing, mentions, phraseOf, spanOf, trimmed, wordOf } from "./runs.ts";
import type { Context, ParseState } from "./state.ts";
import { readTail, splitTail, type Tail } from "./tail.ts";
import * as words from "./vocabulary.ts";

const { CORRECTIONS, EACH, FEWER, MORE, NEGATIONS, PARTICLES, REMOVALS, REQUESTS, SWAPS } = words;
const ONE = { quantity: 1, article: true };

/** Whether a clause asks for its product, or for less of it, and does not just speak of it. */
export function asksFor(state: ParseState, clause: Clause, product: ProductPiece): boolean {
  const { joint, lead, amount, modifiers, tail } = clause;
  const { context } = state;
  const weak = isWeak(product);
  const plainLead = isIdle(lead, NEGATIONS, REMOVALS, SWAPS, PARTICLES);
  const refuses = mentions(lead.slice(-3), NEGATIONS) && !mentions(lead, REMOVALS);
  // "No, 3 teas" is a correction even without its comma.
  if (amount && refuses) return state.amending || wordOf(lead[0]) === "no";
  if (amount) return plainLead || !(amount.article && weak);

  if (context === "statement" && !mentions(lead, REQUESTS)) return false;
  if (context === "note" && lead.length === 0 && (weak || (joint === "and" && !product.plural))) return false;
  if (/^(is|are|has|have|up)$/.test(wordOf(tail[0])) || modifiers.length > 3) return false;
  if (state.amending) return plainLead || !weak;

  if (/^(should|must)$/.test(wordOf(tail[0]))) return false;
  if (mentions(lead, REMOVALS)) return plainLead;
  // In a new order "no salad" may be about the burger, so only a correction takes an item off.
  if (mentions(lead, NEGATIONS)) return plainLead && (state.takingBack !== undefined || mentions(lead, CORRECTIONS));
  if (wordOf(lead[0]) === "with" || wordOf(modifiers[0]) === "extra") return !state.last;
  if (weak) return plainLead && (joint !== "comma" || product.plural || product.misspelt || context !== "item");
  return !/\b(instead|rather)\b/.test(phraseOf(lead)) && (plainLead || mentions(lead.slice(-2), REQUESTS));
}

export function readProduct(state: ParseState, clause: Clause, product: ProductPiece): Context {
  const { lead, amount, modifiers } = clause;
  state.used.add(product);
  if (mentions(lead, SWAPS) && readSwap(state, clause, product)) return "item";
  if (/^(instead of|rather than)( the)?$/.test(phraseOf(lead)) && isIdle(clause.tail)) {
    state.shared.replaces = product.match;
    return "item";
  }
  if (!amount && /^keep( the)?$/.test(phraseOf(lead)) && clause.tail.length === 0) return "none";
  const item = itemOf(clause, product, state.text, state.sentence);
  const tail = readTail(clause.tail);
  chooseVerb(state, clause, item, tail);
  linkOther(state, item, tail);

  const { shared } = state;
  // "add 2 coffees and 1 tea", "remove one coffee and one tea"
  if (lead.length > 0) {
    const takesSome = item.verb === "remove" && amount && mentions(lead, REMOVALS);
    shared.verb = takesSome ? "remove" : item.verb === "add" && mentions(lead, MORE) ? "add" : undefined;
  }
  // "Everyone gets a wrap" goes on with "and a soda", ends at "and a tea for Mia", and may end at "a pizza to share".
  if (mentions(lead, EACH)) shared.each = true;
  else if (wordOf(tail.note[0]) === "for" || (lead.some(isThing) && mentions(lead, REQUESTS))) shared.each = false;
  else if (shared.each && tail.remark.some(isThing) && !mentions(tail.remark, words.LABELS))
    state.excepting.add(state.sentence);
  if (mentions(modifiers, EACH)) shared.quantity = item.quantity;
  if (!amount) item.quantity ??= shared.quantity;
  // "a burger and chips", "Chloé: salad"
  const isOne = !amount && !item.quantity && !state.amending && (shared.label || state.itemsOfSentence.at(-1)?.article);
  if (isOne && item.verb === "add" && item.vague?.proposed) Object.assign(item, ONE);
  if (shared.label) item.notes.unshift({ ...shared.label });
  item.each = tail.each || shared.each;
  item.replaces ??= shared.replaces;
  shared.replaces = undefined;

  const note = item.said === state.quote([product]) || tail.other ? tail.note : tail.note.slice(1);
  if (item.verb !== "remove" && note.length > 0) item.notes.push(spanOf(note));
  state.add(item);
  state.remark(item.verb === "remove" ? [...note, ...tail.remark] : tail.remark);

  if (item.verb === "remove" || item.verb === "keep") return item.verb === "keep" ? "keeping" : "removal";
  if (tail.remark.length === 0 && mentions(note, words.NOTE_OPENERS)) return "note";
  return mentions([...note, ...tail.remark], words.STATEMENTS) ? "statement" : "item";
}

function chooseVerb(state: ParseState, clause: Clause, item: Item, tail: Tail): void {
  const { lead, amount, modifiers } = clause;
  const changing = state.amending && !amount;
  // "no onions on the burgers"
  const preposition = changing ? lead.findLastIndex((piece) => /^(on|in|for|to|from)$/.test(wordOf(piece))) : -1;
  const before = lead.slice(0, Math.max(0, preposition));
  if (!isIdle(before, NEGATIONS, REMOVALS, PARTICLES) && isIdle(lead.slice(preposition + 1))) {
    item.verb = "annotate";
    item.notes.push(spanOf(trimmed(before)));
    return;
  }
  if (removes(state, clause)) {
    item.verb = "remove";
    item.quantity &&= amount?.article && mentions(lead, NEGATIONS) ? undefined : Math.abs(item.quantity);
    // "the teas except one" and "a soup, not a tea" may not mean all of them.
    const isPartial = amount ? amount.article && phraseOf(lead) === "not" : /\bexcept\b/.test(phraseOf(clause.tail));
    if (isPartial) item.vague = { said: state.quote(clause.pieces) };
    keepLead(state, lead, undefined);
    return;
  }
  keepLead(state, lead, item);
  const isBare = changing && item.quantity === undefined && tail.note.length === 0 && modifiers.length === 0;
  if (isBare && (/\b(only|just)\b/.test(phraseOf(clause.pieces)) || (state.context === "keeping" && isIdle(lead)))) {
    item.verb = "keep";
    return;
  }
  const takingBack = state.takenBackBy(isIdle(clause.tail) ? [...lead, ...clause.tail] : lead);
  if (adds(state, clause)) return;
  if (!takingBack && !state.amending) {
    // "6 sodas... 9 sodas" may be second thoughts.
    const hesitates = /\.\.\s*$|…\s*$/.test(openingOf(state, clause));
    if (hesitates && state.last?.said === item.said) Object.assign(item, { verb: "set", quantity: undefined });
    return;
  }
  const partly = modifiers.some((piece) => wordOf(piece) === "the") || wordOf(lead.at(-1)) === "make";
  item.verb = tail.note.length > 0 && (!amount || partly) ? "annotate" : "set";
  if (takingBack === "item") item.replaces = "last";
  // "not 8 coffees but 5"
  if (wordOf(lead.at(-1)) === "not") item.quantity = undefined;
  // The word before the quantity may be a verb that is not known here: "remvoe 1 coffee".
  if (state.amending && amount && !clause.change && item.verb === "set" && isThing(lead.at(-1))) {
    Object.assign(item, { quantity: undefined, vague: { said: state.quote(clause.pieces) } });
  }
}

/** The verb of a quantity that has a sign, or that goes on with a list and has no word of its own for it. */
function impliedVerb(state: ParseState, { lead, amount, modifiers, tail }: Clause): "add" | "remove" | undefined {
  if (!amount) return undefined;
  const listed = lead.length === 0 && !state.takingBack && !mentions([...modifiers, ...tail], MORE);
  return state.signOf(amount) ?? (listed ? state.shared.verb : undefined);
}

function removes(state: ParseState, clause: Clause): boolean {
  const { amending, context } = state;
  const { lead, amount, modifiers, tail, change } = clause;
  if (amending && impliedVerb(state, clause) === "remove") return true;
  // "Don't forget the teas"
  if (mentions(lead, REMOVALS)) return !mentions(lead, NEGATIONS) || /\b(no|never)\b/.test(phraseOf(lead));
  if (amount && mentions([...modifiers, ...tail.slice(0, 1)], FEWER)) return true;
  // "reduce the coffees by 2" and "reduce 2 coffees", but not "reduce coffee: 2"
  const lowers = amount && words.LOWERINGS.has(wordOf(lead.at(-1))) && amount.end < spanOf(clause.pieces).end;
  if (change ? change === "by" && mentions(lead, words.LOWERINGS) : lowers) return true;
  if ([lead.at(-1), lead.at(-2), tail[0]].some((piece) => /^(off|out)$/.test(wordOf(piece)))) return true;
  if (amending && (amount?.count ?? 0) < 0) return true;
  if (amount && !amount.article) return amending && mentions(lead, NEGATIONS) && mentions(lead, REQUESTS);
  if (mentions(lead, NEGATIONS)) return amending || !amount;
  return context === "removal" && !amount && !mentions(lead, REQUESTS);
}

/** The few characters before a clause. */
function openingOf({ text }: ParseState, { pieces }: Clause): string {
  const { start } = spanOf(pieces);
  return text.slice(Math.max(0, start - 8), start);
}

function adds(state: ParseState, clause: Clause): boolean {
  const { lead, amount, modifiers, tail, change } = clause;
  if (change) return change === "by";
  if (impliedVerb(state, clause) === "add") return true;
  if (mentions([...lead, ...modifiers, ...tail.slice(0, 1)], MORE) || wordOf(modifiers[0]) === "extra") return true;
  const opening = openingOf(state, clause);
  const beside =
    /\b(also|too|as well)\b/.test(phraseOf([...lead, ...tail])) || /(\+|\bplus|^\s*and)\s*$/i.test(opening);
  return beside || (state.amending && amount?.article === true && lead.length === 0);
}

/** Keeps what stands before an item: "for the retro" is about the order, and the name in "Noor wants" about the item. */
function keepLead(state: ParseState, lead: Piece[], item: Item | undefined): void {
  const counts = (piece: Piece): boolean =>
    piece.kind !== "amount" && !isIdle([piece], NEGATIONS, REMOVALS, SWAPS, PARTICLES);
  const kept = trimmed(lead.slice(0, lead.findLastIndex(counts) + 1));
  const isName = kept.length > 0 && kept.length <= 2 && kept.every(isThing) && mentions(lead, REQUESTS);
  if (item && isName) item.notes.unshift(spanOf(kept));
  else state.remark(kept);
}

/** "3 teas instead of coffee", "2 coffees or teas" */
function linkOther(state: ParseState, item: Item, { other }: Tail): void {
  if (other) state.used.add(other.product);
  if (other?.link === "instead") item.replaces = other.product.match;
  if (other?.link !== "or" || !item.source) return;
  const { product } = item.source;
  item.match = { way: "name", products: [...new Set([...product.match.products, ...other.product.match.products])] };
  item.said = state.quote([product, other.product]);
  if (other.amount && other.amount.count !== item.quantity) item.quantity = undefined;
}

/** "swap the coffees for 3 teas" */
function readSwap(state: ParseState, { tail, amount, modifiers }: Clause, product: ProductPiece): boolean {
  const wanted = words.SWAP_LINKS.has(wordOf(tail[0])) ? takeApart(tail.slice(1), "comma") : undefined;
  if (!wanted?.product) {
    const thing = wanted?.pieces.filter(isThing) ?? [];
    if (thing.length > 0) state.unmatched.push(state.quote(thing));
    return thing.length > 0;
  }
  state.used.add(wanted.product);
  const item = itemOf(wanted, wanted.product, state.text, state.sentence);
  const { note, remark } = splitTail(wanted.tail);
  if (note.length > 0) item.notes.push(spanOf(note));
  const described = modifiers.filter(isThing);
  if (amount?.count) {
    const taken = { said: state.quote([product]), match: product.match, quantity: amount.count };
    state.add({ ...taken, verb: "remove", notes: [spanOf(described)], sentence: state.sentence });
    state.add({ ...item, quantity: wanted.amount ? item.quantity : amount.count });
  } else state.add({ ...item, replaces: { ...product.match, note: state.quote(described) } });
  state.remark(remark);
  return true;
}
