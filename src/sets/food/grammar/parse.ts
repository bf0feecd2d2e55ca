import { mentionsDiet } from "../menu/diets.ts";
import type { Names } from "../menu/names.ts";
import type { Span } from "../menu/tokens.ts";
import { type Clause, clausesOf, isWeak } from "./clauses.ts";
import { spreadOverPeople } from "./head-count.ts";
import { plainChanges } from "./idioms.ts";
import { leftOvers } from "./left-overs.ts";
import { piecesOf } from "./pieces.ts";
import { asksFor, readProduct } from "./product-clause.ts";
import { readQuantity } from "./quantity-clause.ts";
import { isIdle, isThing, mentions, phraseOf, spanOf, wordOf } from "./runs.ts";
import { type Context, ParseState } from "./state.ts";
import { HEADINGS, LABELS, NEGATIONS, REQUESTS, STATEMENTS } from "./vocabulary.ts";
import type { ParsedOrder } from "./wish.ts";
import { readWords } from "./word-clause.ts";

const SAME = /\b(same|ditto|likewise)($| (for|here|please|but|with|thing|as (?!last|usual|before)))/;

/**
 * Reads an order, or with `amending` a change to one. The text is cut into pieces and the pieces into clauses, which are
 * read in turn. Every word that is not mere grammar ends in a wish, in `unmatched` or in a remark, and whatever may be
 * an item but was not read as one ends in a question.
 */
export function parseOrder(written: string, names: Names, amending: boolean, headCount?: number): ParsedOrder {
  const text = amending ? plainChanges(written, names) : written;
  const clauses = clausesOf(piecesOf(text, names));
  const state = new ParseState(text, amending);
  // One label is a heading. Several say whose each line is: "Anna: 1 coffee".
  const labels = new Set<Clause | undefined>(clauses.filter((clause, at) => isLabel(clause, clauses[at + 1])));
  const isList = labels.size > 1 && clauses.some((clause, at) => labels.has(clause) && clauses[at + 1]?.product);
  for (const [at, clause] of clauses.entries()) {
    if (clause.joint === "stop") state.startSentence();
    state.countHeads(clause);
    if (isList && labels.has(clause) && !labels.has(clauses[at + 1]))
      [state.shared, state.context] = [{ label: spanOf(clause.pieces) }, "none"];
    else state.context = readClause(state, clause, clauses[at + 1]);
  }
  spreadOverPeople(state.items, state.heads, state.excepting, headCount);
  state.products.push(...new Set(state.items.flatMap(({ match }) => match?.products ?? [])));
  const spoken = clauses.filter((clause) => !isList || !labels.has(clause));
  state.items.push(...leftOvers(state, spoken));
  return state.result();
}

function readClause(state: ParseState, clause: Clause, next: Clause | undefined): Context {
  const { joint, pieces, amount, product } = clause;
  const { label } = state.shared;
  const line = label && joint === "colon" && state.context === "none" ? [label, ...pieces] : undefined;
  const isWish = line ? !isIdle(pieces, NEGATIONS) && !mentionsDiet(state.quote(line)) : SAME.test(phraseOf(pieces));
  if (!product && isWish && (line || state.last) && !state.amending) return askWhich(state, spanOf(line ?? pieces));
  const isAsked = product && asksFor(state, clause, product);
  if (isStatement(clause) || (line && !isAsked)) {
    state.remark(line?.map((span) => ({ ...span, kind: "figure" })) ?? pieces);
    return "statement";
  }
  if (isAsked) return readProduct(state, clause, product);
  return amount && !product ? readQuantity(state, clause, amount, next) : readWords(state, clause, next);
}

/** "Ben: same" and "the same for Bob" want one of the order's products. */
function askWhich(state: ParseState, span: Span): Context {
  const one = { verb: "add", said: state.quote([span]), quantity: 1, sentence: state.sentence } as const;
  state.add({ ...one, match: { way: "name", products: state.products }, doubtful: true, notes: [span] });
  return "item";
}

function isLabel({ pieces }: Clause, next: Clause | undefined): boolean {
  const isName =
    pieces.length <= 2 && pieces.every((piece) => (piece.kind === "product" ? isWeak(piece) : isThing(piece)));
  return isName && next?.joint === "colon" && !mentions(pieces, HEADINGS) && !mentions(pieces, LABELS);
}

/** "We already have 5 sodas" and "the 3 pizzas were cold" order nothing. "If you can, bring 3 teas" does. */
function isStatement({ lead, amount, tail }: Clause): boolean {
  if (wordOf(lead[0]) === "or" || /\b(doesnt|didnt|cant|cannot|how much|how many)\b/.test(phraseOf(lead))) return true;
  if (/^(was|were)$/.test(wordOf(tail[0])) || /^(we|i) (still |already )?have$/.test(phraseOf(lead))) return true;
  const rest = lead.slice(lead.findLastIndex((piece) => STATEMENTS.has(wordOf(piece))) + 1);
  const requests = amount && isIdle(rest.slice(-1)) && mentions(rest, REQUESTS) && wordOf(rest[0]) !== "have";
  return rest.length < lead.length && !requests;
}
