import { type Clause, takeApart } from "./clauses.ts";
import type { Piece, ProductPiece } from "./pieces.ts";
import { isIdle, isThing, mentions, phraseOf, trimmed, wordOf } from "./runs.ts";
import { EACH, LABELS, PARTICLES, PEOPLE, PREPOSITIONS, REMARK_OPENERS, SERVINGS, STATEMENTS } from "./vocabulary.ts";

/** What follows a product. */
export interface Tail {
  /** About this item: "without onions", "for Noor". */
  note: Piece[];
  /** About the order: "for the retro", "by 12:30". */
  remark: Piece[];
  /** The quantity is for each person. */
  each: boolean;
  /** What follows "instead of" or "or". */
  other?: Pick<Clause, "amount"> & { link: "instead" | "or"; product: ProductPiece };
}

export function readTail(tail: Piece[]): Tail {
  const perHead = (at: number): boolean => wordOf(tail[at]) === "per" && PEOPLE.has(wordOf(tail[at + 1]));
  const forAll = (at: number): boolean => wordOf(tail[at]) === "for" && EACH.has(wordOf(tail[at + 1]));
  const saysEach = (at: number): boolean => EACH.has(wordOf(tail[at])) || perHead(at) || perHead(at - 1) || forAll(at);
  // In "with milk in each", "with 2 sugars each" and "at €5 each" the word counts nobody.
  const perItem = (at: number): boolean =>
    PREPOSITIONS.has(wordOf(tail[at - 1])) || tail[at - 2]?.kind === "amount" || tail[at - 1]?.kind === "figure";
  const pieces = tail.filter((_, at) => !saysEach(at) || perItem(at));
  const each = pieces.length < tail.length;

  const [link] = /^(instead of|rather than|not|or)\b/.exec(phraseOf(pieces.slice(0, 2))) ?? [];
  const linked = link ? pieces.slice(link.split(" ").length) : [];
  const { lead, amount, modifiers, product, tail: rest } = takeApart(linked, "comma");
  if (product && isIdle(lead) && (link !== "or" || isIdle(modifiers))) {
    return { ...splitTail(rest), each, other: { link: link === "or" ? "or" : "instead", amount, product } };
  }
  // "5 coffees not 6"
  const restated = linked.length === 1 && amount;
  const replacesUnknown = link === "instead of" && pieces.slice(2).every((piece) => isThing(piece) || isIdle([piece]));
  const forEachOf = each && wordOf(pieces[0]) === "of";
  if (forEachOf) return { note: [], remark: tail, each };
  return { ...splitTail(restated || replacesUnknown ? [] : pieces), each };
}

export function splitTail(tail: Piece[]): Pick<Tail, "note" | "remark"> {
  const pieces = trimmed(tail);
  // A statement is one remark, whatever words it holds: "allergic to nuts".
  const at = pieces.findIndex((_, index) => opensRemark(pieces, index));
  if (at > 0 && mentions(pieces, STATEMENTS))
    return { note: mentions(pieces.slice(0, at), STATEMENTS) ? [] : pieces.slice(0, at), remark: pieces };
  // A no stays with what it refuses: "not for today".
  const from = at > 0 && /^(not|never|except)$/.test(wordOf(pieces[at - 1])) ? at - 1 : at;
  const [note, remark] = at < 0 ? [pieces, []] : [trimmed(pieces.slice(0, from)), pieces.slice(from)];
  const bare = isIdle(note, PARTICLES, SERVINGS) ? phraseOf(note) !== "to go" : phraseOf(note) === "pcs";
  return { note: bare ? [] : note, remark: isIdle(remark, PARTICLES) ? [] : remark };
}

function opensRemark(pieces: Piece[], at: number): boolean {
  const [word, next] = [wordOf(pieces[at]), pieces[at + 1]];
  const isName = next?.kind === "word" && next.capital;
  if (word === "for") {
    const isPerson = isName && !isThing(pieces[at + 2]) && pieces[at + 2]?.kind !== "figure";
    return !isPerson && !/^(me|him|her)$/.test(wordOf(next));
  }
  const pair = `${word} ${wordOf(next)}`;
  const bounds = /^(between $|not? (before|after|until|later|earlier|at)$)/.test(pair);
  if (!PREPOSITIONS.has(word)) return bounds || (REMARK_OPENERS.has(word) && pair !== "to go");
  const ahead = pieces.slice(at + 1, at + 4);
  const isTimeOrPlace = ahead.some((piece) => piece.kind === "figure") || mentions(ahead, LABELS);
  return isName || isTimeOrPlace || REMARK_OPENERS.has(wordOf(next));
}
