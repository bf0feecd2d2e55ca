import { type Token, tokenize } from "../menu/tokens.ts";
import { BULK, HEAPS, isAmong, VAGUE } from "./vocabulary.ts";

/** A quantity as it was written. */
export interface Amount {
  /** Absent when the words give no one number: "a few", "3 or 4". */
  count?: number;
  /** It is only "a" or "an". */
  article?: boolean;
  /** The index of the first token after it. */
  next: number;
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const NUMBER_WORDS = new Map([
  ...SMALL.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + index * 10] as const),
  ["fourty", 40],
]);
const SCALES = new Map(Object.entries({ dozen: 12, doz: 12, hundred: 100, thousand: 1000, million: 1_000_000 }));
const FEW = new Map(Object.entries({ couple: 2, pair: 2, single: 1, half: 0.5, quarter: 0.25 }));

const COUNTING = [...NUMBER_WORDS.keys(), ...SCALES.keys(), ...FEW.keys()];
const OPENERS = new Set(["a", "an", "bakers", "same", "equal", ...VAGUE, ...COUNTING]);

/** Reads the quantity that starts at this token, if one does. */
export function amountAt(tokens: Token[], at: number): Amount | undefined {
  const opener = tokens[at];
  if (!opener || (opener.kind === "word" && !OPENERS.has(opener.text))) return undefined;
  const first = plainAmountAt(tokens, at);
  if (!first || first.article) return first && (packed(tokens, first) ?? first);
  const link = tokens[first.next];
  const text = link?.text ?? "";
  const before = tokens[at - 1]?.text;

  if (text === "or" && tokens[first.next + 1]?.text === "so") return { ...first, next: first.next + 2 };
  const links = ["-", "–", "or", "to", ...(before === "between" ? ["and"] : [])];
  if (links.includes(text) && (text.length > 1 || link?.glued || tokens[at]?.kind === "number")) {
    const second = plainAmountAt(tokens, first.next + 1);
    const rises = (second?.count ?? 0) > (first.count ?? Infinity);
    if (second && !second.article && before !== "from" && (rises || /or|and/.test(text))) return { next: second.next };
  }
  const suffix = text === "-" ? first.next + 1 : first.next;
  if (tokens[suffix]?.text === "ish") return { ...first, next: suffix + 1 };
  if (text === "+" && link?.glued) {
    const more = tokens[first.next + 1]?.glued ? plainAmountAt(tokens, first.next + 1) : undefined;
    return more ? { next: more.next } : { ...first, next: first.next + 1 };
  }
  return packed(tokens, first) ?? first;
}

/** The quantities in a text, and which of them is the last thing that it says. */
export function amountsIn(text: string): (Amount & { isLast: boolean })[] {
  const tokens = tokenize(text);
  const last = tokens.findLastIndex(({ kind }) => kind !== "mark");
  return tokens.flatMap((_, at) => amountAt(tokens, at) ?? []).map((each) => ({ ...each, isLast: each.next > last }));
}

/** "2 boxes of 12" and "2 six-packs" give a count. */
function packed(tokens: Token[], boxes: Amount): Amount | undefined {
  const isBox = (at: number): boolean => isAmong(BULK, tokens[at]?.text ?? "");
  const sizeFollows = isBox(boxes.next) && tokens[boxes.next + 1]?.text === "of";
  const size = plainAmountAt(tokens, sizeFollows ? boxes.next + 2 : boxes.next);
  if (!size?.count || size.article || !boxes.count) return undefined;
  const box = tokens[size.next]?.text === "-" ? size.next + 1 : size.next;
  return sizeFollows || isBox(box)
    ? { count: boxes.count * size.count, next: sizeFollows ? size.next : box + 1 }
    : undefined;
}

/** After a scale, only smaller ones may follow: "two thousand five hundred". */
function plainAmountAt(tokens: Token[], at: number, below = Infinity): Amount | undefined {
  const word = (index: number): string => tokens[index]?.text ?? "";
  const isArticle = (index: number): boolean => word(index) === "a" || word(index) === "an";
  const start = isArticle(at) ? at + 1 : at;
  if (
    VAGUE.has(word(start)) ||
    (start > at && (HEAPS.has(word(start)) || `${word(start)} ${word(start + 1)}` === "mix of"))
  ) {
    return { next: SCALES.has(word(start + 1)) ? start + 2 : start + 1 };
  }
  if (/^(same|equal) (number|amount|quantity)$/.test(`${word(start)} ${word(start + 1)}`)) return { next: start + 2 };
  if (word(start) === "bakers" && word(start + 1) === "dozen") return { count: 13, next: start + 2 };

  const base = (start === at ? numberAt(tokens, at) : undefined) ?? fewAt(tokens, start);
  if (!base && !SCALES.has(word(start))) return start > at ? { count: 1, next: start, article: true } : undefined;
  if (base && base.count === undefined) return base;
  let { count = 1, next } = base ?? { next: start };
  let unit = 1;
  // Twice, for "one and a half dozen" as well as "a dozen and a half".
  for (let round = 0; round < 2; round++) {
    const scale = SCALES.get(word(next)) ?? (word(next) === "dozens" ? 12 : undefined);
    if (scale && scale >= below) return undefined;
    if (scale) [count, unit, next] = [count * scale, scale, next + 1];
    const and = word(next) === "and" ? 1 : 0;
    if (and && isArticle(next + 1) && word(next + 2) === "half") [count, next] = [count + unit / 2, next + 3];
    else if (scale && scale >= 100 && tokens[next + and]?.kind === "word") {
      const rest = plainAmountAt(tokens, next + and, scale);
      if (rest?.count && !rest.article && rest.count < scale) return { count: count + rest.count, next: rest.next };
    }
  }
  return { count, next };
}

/** "a couple of", "half a". */
function fewAt(tokens: Token[], at: number): Amount | undefined {
  const count = FEW.get(tokens[at]?.text ?? "");
  if (!count) return undefined;
  let next = at + 1;
  while (next < at + 4 && ["-", "of", "a", "an"].includes(tokens[next]?.text ?? "")) next++;
  return { count, next };
}

function numberAt(tokens: Token[], at: number): Amount | undefined {
  const token = tokens[at];
  if (!token) return undefined;
  const [after, third] = [tokens[at + 1], tokens[at + 2]];
  const fraction = fractionOf(token);
  if (fraction) return { count: fraction, next: at + 1 };
  if (token.kind === "number") {
    const count = countOf(token.text);
    if (count === undefined) return { next: at + 1 };
    if (after?.text === "/" && after.glued && third?.kind === "number") {
      return token.text === "1" && third.text === "2" ? { count: 0.5, next: at + 3 } : { next: at + 3 };
    }
    if (after?.text === "000") return { count: count * 1000, next: at + 2 };
    if (after?.text === "k" && after.glued) return { count: count * 1000, next: at + 2 };
    const part = after && fractionOf(after);
    return { count: count + (part ?? 0), next: at + (part ? 2 : 1) };
  }
  const count = NUMBER_WORDS.get(token.text);
  if (count === undefined) return undefined;
  const hyphen = after?.text === "-" ? 1 : 0;
  const ones = count >= 20 ? (NUMBER_WORDS.get(tokens[at + 1 + hyphen]?.text ?? "") ?? 0) : 0;
  return ones > 0 && ones < 10 ? { count: count + ones, next: at + 2 + hyphen } : { count, next: at + 1 };
}

/** Folding turns "½" into digits around a fraction slash. */
function fractionOf({ text }: Token): number | undefined {
  const [, above, below] = /^(\d)⁄(\d)$/.exec(text) ?? [];
  return above ? Number(above) / Number(below) : undefined;
}

/** "1.000" is a thousand to some people and one to others, so it has no value. */
function countOf(digits: string): number | undefined {
  if (/^\d{1,3}(,\d{3}){1,3}$/.test(digits)) return Number(digits.replaceAll(",", ""));
  return /^\d{1,12}([.,]\d{1,2})?$/.test(digits) ? Number(digits.replace(",", ".")) : undefined;
}
