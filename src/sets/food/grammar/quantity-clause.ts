import { DIET, mentionsDiet } from "../menu/diets.ts";
import { isPlural } from "../menu/tokens.ts";
import type { Clause } from "./clauses.ts";
import type { Item } from "./item.ts";
import type { AmountPiece, Piece, ProductPiece } from "./pieces.ts";
import { readProduct } from "./product-clause.ts";
import { isIdle, isThing, mentions, phraseOf, trimmed, wordOf } from "./runs.ts";
import type { Context, ParseState } from "./state.ts";
import { splitTail } from "./tail.ts";
import * as words from "./vocabulary.ts";

const { EACH, FEWER, isAmong, isContainer, isGrammar, MORE, QUALITIES, REQUESTS, SIZES, STATEMENTS, SWAPS } = words;

/** Reads a clause that has a quantity and no product. */
export function readQuantity(state: ParseState, clause: Clause, amount: AmountPiece, next?: Clause): Context {
  const { joint, lead, modifiers, tail, pieces } = clause;
  const { last, context } = state;
  const thing = thingOf(modifiers);
  const plainLead = isIdle(lead, SWAPS);
  const remark = (after: Context): Context => {
    state.remark(pieces);
    return after;
  };
  if (context === "shares") return remark(context);
  // "with milk and 2 sugars", "with hummus and a bit of mayo"
  const isDab = amount.article ? wordOf(modifiers[1]) === "of" : !amount.count && !isPlural(wordOf(thing.at(-1)));
  if (last && context === "note" && (isDab || isAmong(words.ADDITIONS, wordOf(modifiers[0])))) {
    state.extendNote(last, pieces);
    return context;
  }

  if (thing.length === 0) {
    if (isIdle(tail) && wordOf(tail[0]) !== "for" && !amount.article && (plainLead || wordOf(lead[0]) === "no"))
      return readBare(state, clause, amount, next);
    // "steak x2", "Steak: 2"
    const named = lead.length > 0 && (amount.follows || (lead.every(isThing) && tail.length === 0));
    if (named) return leaveOut(state, clause, trimmed(lead), tail, next);
  }
  const tells = /\b(to|at|is|are|has|(im|is|are|be) [io]n)$/.test(phraseOf(lead));
  const asks = !tells && (plainLead || mentions(lead.slice(-2), REQUESTS));
  if (!asks) return remark(mentions(pieces, STATEMENTS) ? "statement" : "none");

  const implied = impliedProduct(state, clause, thing, next);
  // In "5 wraps, 1 vegan and 2 iced teas" the 1 may count a tea, or one of the wraps.
  const isOpen = last && (mentions(tail, STATEMENTS) || (implied === next?.product && isAboutPeople(thing, tail)));
  const counted = isOpen ? { ...amount, count: undefined } : amount;
  if (implied && isOpen) state.remark(pieces);
  if (implied) return readProduct(state, { ...clause, amount: counted }, implied);
  // "2 of them gluten-free" counts within the item before.
  if (last && (joint === "colon" || dividesUp(last, clause, next))) return remark("shares");
  if (last && (thing.length === 0 || describesOnly(thing))) return remark("statement");
  return thing.length === 0 ? remark("none") : leaveOut(state, clause, thing, tail, next);
}

/** Notes a thing that the menu lacks. Its clause also stays whole as a remark, if it may be about an allergy or a diet. */
export function leaveOut(state: ParseState, { pieces }: Clause, thing: Piece[], tail: Piece[], next?: Clause): Context {
  const { note, remark } = splitTail(tail);
  const isThere = !isAboutPeople(thing, tail);
  const near = state.quote([...tail, ...(next && !next.product && next.joint !== "stop" ? next.pieces : [])]);
  const states = !isThere || state.context === "statement" || mentionsDiet(near) || mentions(tail, STATEMENTS);
  if (isThere) state.unmatched.push(state.quote(states ? thing : [...thing, ...note]));
  state.remark(states ? pieces : remark);
  return isThere ? "unmatched" : "statement";
}

/** "2 vegans", "one peanut allergy" and "one colleague has gout" count people. "2 vegan brownies" does not. */
function isAboutPeople(thing: Piece[], [after]: Piece[]): boolean {
  const [last, verb] = [wordOf(thing.at(-1)), wordOf(after)];
  const speaksOf = /^(is|are|has|have|who|allergy|cant|cannot|doesnt|dont|avoids?)$/.test(verb);
  return speaksOf || words.PEOPLE.has(verb) || last === "free" || DIET.test(last);
}

/** The words that name a thing, without its container: "soap" of "bar of soap". */
function thingOf(modifiers: Piece[]): Piece[] {
  const of = modifiers.findIndex((piece) => wordOf(piece) === "of");
  const contained = of === 0 || isContainer(wordOf(modifiers[of - 1]));
  return modifiers.slice(contained ? of + 1 : 0).filter((piece) => !isGrammar(wordOf(piece)));
}

function describesOnly(thing: Piece[]): boolean {
  return thing.length > 0 && thing.every((piece) => SIZES.has(wordOf(piece)) || QUALITIES.has(wordOf(piece)));
}

/** "2 pizzas, one pepperoni and one margherita" */
function dividesUp({ quantity }: Item, clause: Clause, next: Clause | undefined): boolean {
  if (clause.joint !== "comma" || !next || next.product || next.joint === "stop") return false;
  const shares = [clause, next].map(({ amount, modifiers }) =>
    amount?.article || modifiers.some((piece) => isPlural(wordOf(piece))) ? Number.NaN : (amount?.count ?? Number.NaN),
  );
  return shares.reduce((sum, share) => sum + share) <= (quantity ?? 0);
}

/** The product that a neighbour names for both: "3 chicken and 2 veggie wraps", "2 large coffees and 3 small". */
function impliedProduct(state: ParseState, clause: Clause, thing: Piece[], next?: Clause): ProductPiece | undefined {
  const { joint, amount, modifiers, tail } = clause;
  const isSize = mentions(thing, SIZES);
  const parallels = (others: Piece[]): boolean => others.length > 0 && mentions(others, SIZES) === isSize;
  const source = joint === "stop" ? undefined : state.last?.source;
  if (source && describesOnly(thing) && (joint === "and" || isSize) && parallels(source.modifiers))
    return source.product;

  // "a tea for me and one for Bob", "2 coffees with milk, 1 without", "2 pizzas to Berlin and 3 to London"
  const goesOn = state.context === "note" || (state.context === "item" && joint === "and");
  const tellsApart = /^(on|with|without)$/.test(wordOf(tail[0])) || words.REMARK_OPENERS.has(wordOf(tail[0]));
  if (source && goesOn && modifiers.length === 0 && tellsApart) return source.product;
  // "2 more for the guests"
  if (tellsApart && modifiers.length === 1 && mentions(modifiers, MORE)) return state.last?.source?.product;

  const mayDescribe =
    thing.length > 0 && tail.length === 0 && !amount?.article && !thing.some((piece) => isPlural(wordOf(piece)));
  const isPaired = next?.amount && next.joint !== "stop" && parallels(thingOf(next.modifiers));
  return mayDescribe && isPaired ? next.product : undefined;
}

/** "make that 9", "2 more", "3 of each", "3 of each: …", or the 3 of "coffee, 3". */
function readBare(state: ParseState, { lead, pieces }: Clause, amount: AmountPiece, next: Clause | undefined): Context {
  const { count: quantity } = amount;
  const said = state.quote(pieces);
  const { last, sentence } = state;
  const open = mentions(pieces, EACH) ? state.itemsOfSentence.filter((item) => item.quantity === undefined) : [];
  if (open.length > 0) {
    const each = state.heads.length > 0 && wordOf(pieces.at(-2)) !== "of";
    for (const item of open) Object.assign(item, { quantity, vague: { said }, each });
  } else if (last && last.quantity === undefined && last.verb !== "remove") {
    Object.assign(last, { quantity, vague: { said }, verb: state.signOf(amount) ?? last.verb });
  } else if (next?.joint === "colon" && next.product && mentions(pieces, EACH)) {
    state.shared.quantity = quantity;
  } else if (last || state.amending) {
    const verb = mentions(pieces, FEWER) ? "remove" : mentions(pieces, MORE) ? "add" : "set";
    // A second number with no word of correction may or may not replace the first.
    const meant = verb !== "set" || state.amending || state.takenBackBy(lead);
    state.add({ verb, said, quantity: meant ? quantity : undefined, vague: { said }, notes: [], sentence });
  } else state.remark(pieces);
  return "item";
}
