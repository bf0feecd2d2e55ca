import { isPlural, type Span, tokenize } from "../menu/tokens.ts";
import type { Clause } from "./clauses.ts";
import type { Piece, ProductPiece } from "./pieces.ts";
import { isIdle, isThing, wordOf } from "./runs.ts";
import { BULK, DISHES, isAmong, isContainer, isGrammar, PEOPLE, SERVINGS, UTENSILS } from "./vocabulary.ts";
import type { Wish } from "./wish.ts";

/** A wish while its text is still being read. Later clauses may add to its notes or give its quantity. */
export interface Item extends Wish {
  notes: Span[];
  sentence: number;
  /** The quantity is for each person. */
  each?: boolean;
  article?: boolean;
  /** The product and what described it, for a later clause that leaves them out: "2 large coffees and 3 small". */
  source?: { product: ProductPiece; modifiers: Piece[] };
}

/** The item that a clause names, before its lead and its tail have been read. */
export function itemOf(clause: Clause, product: ProductPiece, text: string, sentence: number): Item {
  const { amount, modifiers, lead, tail } = clause;
  const [after] = tail;
  const word = wordOf(after);
  // "tea towels" and "a coffee machine"
  const compound =
    !product.plural &&
    isThing(after) &&
    !/^(pcs|portions|servings)$/.test(word) &&
    (isPlural(word) || isAmong(UTENSILS, word));
  const described = modifiers.filter((piece, at) => {
    const modifier = wordOf(piece);
    // "double the coffees" leaves the quantity to a question.
    if (/^(double|triple|halve)$/.test(modifier) && wordOf(modifiers[at + 1]) === "the") return false;
    const tells = !isGrammar(modifier) || modifier === "no" || modifier === "can";
    return tells && !isAmong(SERVINGS, modifier) && !isAmong(BULK, modifier);
  });
  const item: Item = {
    verb: "add",
    said: text.slice(product.start, after && compound ? after.end : product.end),
    match: product.match,
    misspelt: product.misspelt,
    doubtful: compound,
    quantity: amount?.count,
    article: amount?.article,
    notes: runsOf(described, modifiers),
    sentence,
    source: { product, modifiers: described },
  };
  // "A bag of chips" is one, where the menu says Chips.
  const isNamedPlural = product.match.products.some(({ name }) => isPlural(name));
  if (!amount) {
    if (wordOf(lead.at(-1)) === "another") return { ...item, quantity: 1 };
    return product.plural && !isNamedPlural ? item : { ...item, vague: { proposed: 1 } };
  }

  // "2 for 1 pizzas", "3 coffees 2"
  const secondAmount = [...lead.slice(-2), ...tail].find(
    (piece, at) => piece.kind === "amount" && (piece.follows || (!piece.article && at <= Math.min(2, lead.length))),
  );
  const qualifier = qualifierIn(tail);
  const bulk = [...modifiers, ...tail.slice(0, after?.kind === "amount" ? 2 : 1)].find((piece, at) => {
    const isUnknown = isThing(piece) && !isContainer(wordOf(piece)) && wordOf(modifiers[at + 1]) === "of";
    const isDish = product.plural && !isNamedPlural && isAmong(DISHES, wordOf(piece));
    return isUnknown || isDish || tokenize(text.slice(piece.start, piece.end)).some((part) => isAmong(BULK, part.text));
  });
  if (amount.count !== undefined && !secondAmount && !bulk && !qualifier) return item;
  const spans = [amount, product, secondAmount, bulk, qualifier].filter((span) => span !== undefined);
  const said = text.slice(Math.min(...spans.map(({ start }) => start)), Math.max(...spans.map(({ end }) => end)));
  return { ...item, doubtful: compound && bulk !== after, quantity: undefined, article: false, vague: { said } };
}

/** The end of words that make the quantity before them no total: "per table", "for every 3 people", "or two". */
function qualifierIn(tail: Piece[]): Piece | undefined {
  const [link, next, third] = tail;
  if (wordOf(link) === "per") return PEOPLE.has(wordOf(next)) ? undefined : next;
  if (wordOf(link) === "for" && wordOf(next) === "every") return third;
  const [other, ...rest] = tail.slice(1).filter((piece) => !isIdle([piece]));
  return /^(or|minus|less)$/.test(wordOf(link)) && other?.kind === "amount" && rest.length === 0 ? other : undefined;
}

/** The spans of those pieces of `all` that are `chosen`, joined where they stand together. */
function runsOf(chosen: Piece[], all: Piece[]): Span[] {
  const runs: Span[] = [];
  for (const piece of chosen) {
    const last = runs.at(-1);
    if (last && all[all.indexOf(piece) - 1]?.end === last.end) last.end = piece.end;
    else runs.push({ start: piece.start, end: piece.end });
  }
  return runs;
}
