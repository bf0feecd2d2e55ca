import { ALLERGY } from "../menu/diets.ts";
import type { Match, Names } from "../menu/names.ts";
import type { Respelling } from "../menu/spelling.ts";
import { isPlural, type Span, type Token, tokenize } from "../menu/tokens.ts";
import { amountAt } from "./amounts.ts";
import { isContainer, isGrammar, LABELS, MEASURES, PEOPLE, QUALITIES, SIZES, UNITS } from "./vocabulary.ts";

/** What stands between two clauses. A line break is a stop. */
export type Joint = "stop" | "comma" | "and" | "colon";

export interface AmountPiece extends Span {
  kind: "amount";
  count?: number;
  article?: boolean;
  /** It was written "x3", so it belongs to the product before it. */
  follows?: boolean;
}

export interface ProductPiece extends Span {
  kind: "product";
  match: Match;
  plural: boolean;
  misspelt: boolean;
}

export type Piece =
  | AmountPiece
  | ProductPiece
  | (Span & { kind: "word"; text: string; capital: boolean })
  /** A time, a date, a room number, a sum of money or a size. */
  | (Span & { kind: "figure" })
  /** How many people the order is for. */
  | (Span & { kind: "heads"; count?: number })
  /** A remark in brackets. */
  | (Span & { kind: "aside"; inner: Piece[] })
  | (Span & { kind: "joint"; joint: Joint });

type Found = { piece?: Piece; next: number } | undefined;

const JOINTS = new Map<string, Joint>([
  ...["\n", ".", "!", "?", ";", "。"].map((mark) => [mark, "stop"] as const),
  ...[",", "but", "...", "..", "|", "•", "、", "—", "[", "]", "{", "}"].map((mark) => [mark, "comma"] as const),
  ...["and", "n", "plus", "+", "then"].map((word) => [word, "and"] as const),
  ...[":", "=", "→"].map((mark) => [mark, "colon"] as const),
]);
const LONG_ANDS = ["as well as", "in addition to", "followed by"].map((phrase) => phrase.split(" "));
const TIMES = new Set(["x", "×", "*", "times"]);
const DASHES = new Set(["-", "–", "−"]);

/** Tells the products, quantities and other parts of an order's text apart. */
export function piecesOf(text: string, names: Names): Piece[] {
  return new Scanner(text, names).scan();
}

class Scanner {
  readonly #written: string;
  readonly #tokens: Token[];
  /** The same tokens, with sure typos mended. */
  readonly #mended: Token[];
  readonly #anyMended: boolean;
  readonly #names: Names;
  readonly #partAt: (at: number) => Match | undefined;
  readonly #pieces: Piece[] = [];
  readonly #bulleted: boolean;
  readonly #adjusts: boolean;

  constructor(text: string, names: Names) {
    this.#names = names;
    this.#written = text;
    this.#tokens = tokenize(text);
    this.#bulleted = (text.match(/^[ \t]*[-–]/gm)?.length ?? 0) > 1;
    this.#adjusts = /\b(increase|raise|bump|reduce|decrease|lower)\b/i.test(text);
    const known = new Map<string, Respelling | undefined>();
    this.#mended = this.#tokens.map((token, at) => {
      if (token.kind !== "word" || names.has(token) || !mayName(token.text) || amountAt(this.#tokens, at)) return token;
      if (!known.has(token.text)) known.set(token.text, names.respell(token));
      const respelt = known.get(token.text);
      return respelt?.sure ? { ...token, text: respelt.text, stem: respelt.stem } : token;
    });
    this.#anyMended = [...known.values()].some((respelt) => respelt?.sure);
    this.#partAt = names.partFinder(this.#mended, isGrammar);
  }

  scan(from = 0, to = this.#tokens.length): Piece[] {
    const { length } = this.#pieces;
    for (let at = from; at < to; ) {
      const found = this.#listMarker(at) ?? this.#product(at) ?? this.#number(at) ?? this.#aside(at) ?? this.#other(at);
      if (found.piece) this.#pieces.push(found.piece);
      at = found.next;
    }
    return this.#pieces.splice(length);
  }

  #text(at: number): string {
    return this.#tokens[at]?.text ?? "\n";
  }

  #span(at: number, next: number): Span {
    return { start: this.#tokens[at]?.start ?? 0, end: this.#tokens[next - 1]?.end ?? 0 };
  }

  #listMarker(at: number): Found {
    if (this.#text(at - 1) !== "\n") return undefined;
    const numbered = this.#tokens[at]?.kind === "number" && /^[.)]$/.test(this.#text(at + 1));
    if (numbered && this.#text(at + 2) !== "\n") return { next: at + 2 };
    const spaced = !this.#tokens[at + 1]?.glued;
    const bullet = DASHES.has(this.#text(at)) ? spaced || this.#bulleted : this.#text(at) === "*";
    return bullet ? { next: at + 1 } : undefined;
  }

  #product(at: number): Found {
    const token = this.#tokens[at];
    if (!token || token.kind === "mark") return undefined;
    const asWritten = this.#names.wholeAt(this.#tokens, at);
    const mended =
      this.#anyMended && this.#names.has(this.#mended[at]) ? this.#names.wholeAt(this.#mended, at) : undefined;
    const whole = mended && mended.next > (asWritten?.next ?? 0) ? mended : asWritten;
    const goesOn = this.#names.has(this.#mended[whole?.next ?? at]);
    const mayBePart = goesOn && !isContainer(token.text) && !amountAt(this.#tokens, at);
    const part = mayBePart ? this.#partAt(at) : undefined;
    const usable =
      part && part.next > (whole?.next ?? 0) && this.#tokens.slice(at, part.next).some(({ text }) => mayName(text));
    const match = usable ? part : whole;
    // "one peanut allergy" and "egg-free" order no peanuts and no eggs.
    const following = match ? this.#text(match.next + (this.#text(match.next) === "-" ? 1 : 0)) : "";
    if (!match || (!isPlural(token.text) && (following === "free" || ALLERGY.test(following)))) return undefined;

    const own = this.#tokens.slice(at, match.next);
    const closes = this.#text(match.next) === ")" && own.some(({ text }) => text === "(");
    const next = closes ? match.next + 1 : match.next;
    const misspelt = match !== asWritten && own.some((written, index) => written !== this.#mended[at + index]);
    const plural = isPlural(this.#text(match.next - 1));
    const piece: ProductPiece = { kind: "product", ...this.#span(at, next), match, plural, misspelt };
    const before = this.#pieces.at(-1);
    if (before?.kind !== "product" || this.#text(at - 1) === "(" || !namesKindOf(before, token.stem, match))
      return { piece, next };
    Object.assign(before, { end: piece.end, plural, misspelt: true });
    return { next };
  }

  #number(at: number): Found {
    const signed = this.#tokens[at + 1]?.kind === "number";
    const follows = signed && TIMES.has(this.#text(at));
    const afterProduct = this.#pieces.at(-1)?.kind === "product";
    const negative =
      signed && DASHES.has(this.#text(at)) && this.#tokens[at + 1]?.glued && !this.#tokens[at]?.glued && !afterProduct;
    const from = follows || negative ? at + 1 : at;
    const amount = amountAt(this.#tokens, from);
    // "coke zero"
    if (!amount || (afterProduct && this.#text(at) === "zero")) return undefined;

    const figure = amount.article || follows ? undefined : this.#figureEnd(from, amount.next);
    if (figure) return { piece: { kind: "figure", ...this.#span(at, figure) }, next: figure };
    const heads = amount.article ? undefined : this.#headsEnd(at, amount.next);
    if (heads) return { piece: { kind: "heads", ...this.#span(at, heads), count: amount.count }, next: heads };

    const measured = MEASURES.has(this.#text(amount.next));
    const times = !follows && TIMES.has(this.#text(amount.next));
    const next = measured || times ? amount.next + 1 : amount.next;
    const count = measured ? undefined : amount.count && (negative ? -amount.count : amount.count);
    const article = amount.article && !measured;
    return { piece: { kind: "amount", ...this.#span(at, next), count, article, follows }, next };
  }

  /** Where the number from `at` ends with all that belongs to it, if it is no quantity. */
  #figureEnd(at: number, next: number): number | undefined {
    const [before, after] = [this.#labelBefore(at), this.#text(next)];
    const unit = DASHES.has(after) && this.#tokens[next]?.glued ? next + 1 : next;
    const isSize = MEASURES.has(this.#text(unit)) && /amount|product/.test(this.#pieces.at(-1)?.kind ?? "");
    const isSign = /^[%"”\p{Sc}]$/u.test(after) && this.#tokens[next]?.glued;
    if (UNITS.has(this.#text(unit)) || isSize || isSign) return unit + 1;

    let end = at + 1;
    while (this.#tokens[end]?.glued && /^[-/]$/.test(this.#text(end)) && this.#tokens[end + 1]?.kind === "number")
      end += 2;
    const isDate = end - at > 3 || /:|\..*\./.test(this.#text(at));
    // "for the Berlin office 3 pizzas", "reduce the coffees by 2"
    const endsPhrase = /^(office|time|week)$/.test(before) && this.#names.wholeAt(this.#tokens, next);
    const counts = endsPhrase || (before === "by" && this.#adjusts);
    if (!isDate && (counts || !LABELS.has(before)) && !/^[#\p{Sc}]$/u.test(before)) return undefined;
    const suffixed = this.#tokens[Math.max(end, next)];
    return Math.max(end, next) + (suffixed?.glued && suffixed.kind === "word" ? 1 : 0);
  }

  /** The token before a number, looking past the mark in "Room: 12" and "ext. 42". */
  #labelBefore(at: number): string {
    return this.#text(/^[:.]$/.test(this.#text(at - 1)) ? at - 2 : at - 1);
  }

  #headsEnd(at: number, next: number): number | undefined {
    const [before, after] = [this.#labelBefore(at), this.#text(next)];
    if ((PEOPLE.has(before) || before === "headcount") && this.#text(at - 1) === ":" && JOINTS.has(after)) return next;
    if (PEOPLE.has(after) && !this.#names.wholeAt(this.#tokens, next) && !SIZES.has(after)) return next + 1;
    if (after === "of" && this.#text(next + 1) === "us") return next + 2;
    const opening = `${this.#text(at - 2)} ${before}`;
    const counted = /^(team|group|party) of$|^we are$| (for|were)$/.test(opening);
    return counted && (JOINTS.has(after) || isGrammar(after)) && after !== "more" ? next : undefined;
  }

  /** Brackets hold a remark, unless they hold a quantity for the product before or a list of items. */
  #aside(at: number): Found {
    if (this.#text(at) !== "(") return undefined;
    let close = at + 1;
    while (!/^[()\n]$/.test(this.#text(close))) close++;
    const next = this.#text(close) === ")" ? close + 1 : close;
    const amount = amountAt(this.#tokens, TIMES.has(this.#text(at + 1)) ? at + 2 : at + 1);
    const afterProduct = this.#pieces.at(-1)?.kind === "product";
    if (amount && amount.next + (TIMES.has(this.#text(amount.next)) ? 1 : 0) === close) {
      return { piece: { kind: "amount", ...this.#span(at, next), count: amount.count, follows: true }, next };
    }
    const isList = amount && !afterProduct && this.#names.wholeAt(this.#mended, amount.next);
    if (isList) return { piece: { kind: "joint", ...this.#span(at, at + 1), joint: "comma" }, next: at + 1 };
    return { piece: { kind: "aside", ...this.#span(at, next), inner: this.scan(at + 1, close) }, next };
  }

  #other(at: number): NonNullable<Found> {
    const [token, text, next] = [this.#tokens[at], this.#text(at), at + 1];
    const link = LONG_ANDS.find((words) => words.every((word, index) => this.#text(at + index) === word));
    const span = this.#span(at, link ? at + link.length : next);
    if (link) return { piece: { kind: "joint", ...span, joint: "and" }, next: at + link.length };
    if (text === "w" && this.#text(next) === "/") return this.#shortWith(at);
    const inWord = token?.glued && this.#tokens[next]?.glued && this.#tokens[next]?.kind === "word";
    const joint = DASHES.has(text) && !inWord ? "colon" : JOINTS.get(text);
    const abbreviated =
      text === "." && /^(approx|ext|ca|no|nr|doz|pcs?|dr|mr|mrs|ms|st|e|g|i|a|p|m)$/.test(this.#text(at - 1));
    if (joint && !abbreviated) return { piece: { kind: "joint", ...span, joint }, next };
    const spoken = token?.kind !== "mark" || /\p{Extended_Pictographic}/u.test(text);
    const isAllergy = ALLERGY.test(text) && ![next, at + 2].some((to) => /^(free|friendly|safe)$/.test(this.#text(to)));
    // "if possible" sets no condition, as other words after "if" do.
    const word = isAllergy ? "allergy" : text === "if" && this.#text(next) === "possible" ? "possible" : text;
    const capital = /^\p{Lu}\p{Ll}/u.test(this.#written.slice(span.start, span.end)) && !isGrammar(text);
    return { piece: spoken ? { kind: "word", ...span, text: word, capital } : undefined, next };
  }

  /** "w/o" is "without", and "w/" is "with". */
  #shortWith(at: number): NonNullable<Found> {
    const lacks = /^o(ut)?$/.test(this.#text(at + 2));
    const next = at + (lacks ? 3 : 2);
    return { piece: { kind: "word", ...this.#span(at, next), text: lacks ? "without" : "with", capital: false }, next };
  }
}

/** In "an americano coffee" the last word only says what an americano is, though it is Drip coffee's alias too. */
function namesKindOf({ plural, match }: ProductPiece, stem: string, { way, products: [product] }: Match): boolean {
  const isGeneral = way === "alias" && tokenize(product?.name ?? "").at(-1)?.stem === stem;
  return isGeneral && !plural && match.way === "name" && match.products[0]?.category === product?.category;
}

function mayName(word: string): boolean {
  return !isGrammar(word) && !isContainer(word) && !SIZES.has(word) && !QUALITIES.has(word) && !LABELS.has(word);
}
