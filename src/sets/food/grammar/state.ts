import type { Match } from "../menu/names.ts";
import type { Product } from "../menu/product.ts";
import type { Span } from "../menu/tokens.ts";
import type { Clause } from "./clauses.ts";
import type { HeadCount } from "./head-count.ts";
import type { Item } from "./item.ts";
import type { Piece } from "./pieces.ts";
import { isIdle, mentions, phraseOf, spanOf, trimmed } from "./runs.ts";
import { CORRECTIONS, PARTICLES, RETRACTIONS } from "./vocabulary.ts";
import type { ParsedOrder } from "./wish.ts";

/** What the clause before was, which decides what a bare word after "and" continues. */
export type Context = "none" | "item" | "note" | "removal" | "keeping" | "statement" | "shares" | "unmatched";

/** After "sorry" a quantity replaces an earlier one. After "no wait" an item replaces the last. */
export type TakingBack = "quantity" | "item" | undefined;

/** What may lie between two remarks that are one passage of the text. */
const SEAM = /^(?:[^\p{L}\p{N}]|and|but|plus|then){0,12}$/iu;

/** What has been read of a text so far. Notes and remarks are kept as spans, so that they come out word for word. */
export class ParseState {
  readonly text: string;
  readonly amending: boolean;
  readonly items: Item[] = [];
  readonly heads: HeadCount[] = [];
  /** The sentences in which "everyone" may not hold for all people or all items. */
  readonly excepting = new Set<number>();
  readonly unmatched: string[] = [];
  /** The products that were ordered, changed or taken off. */
  readonly used = new Set<Piece>();
  /** The products of all items, once the whole text is read. */
  readonly products: Product[] = [];
  sentence = 0;
  context: Context = "none";
  takingBack: TakingBack;
  /** What holds for the rest of the sentence: "3 each of", "everyone gets", "Anna:", "instead of tea", "add". */
  shared: { quantity?: number; each?: boolean; label?: Span; replaces?: Match; verb?: "add" | "remove" } = {};
  readonly #remarks: Span[] = [];
  #sentenceStart = 0;

  constructor(text: string, amending: boolean) {
    this.text = text;
    this.amending = amending;
  }

  get last(): Item | undefined {
    return this.items.at(-1);
  }

  get itemsOfSentence(): Item[] {
    return this.items.slice(this.#sentenceStart);
  }

  startSentence(): void {
    this.sentence++;
    this.#sentenceStart = this.items.length;
    this.context = "none";
    this.shared = {};
  }

  quote(pieces: Span[]): string {
    const { start, end } = spanOf(pieces);
    return this.text.slice(start, end);
  }

  /** The sign before a quantity in a change: "coffee +1", "pizza -1". A dash between spaces is none. */
  signOf({ start }: Span): "add" | "remove" | undefined {
    const before = this.amending ? this.text.slice(Math.max(0, start - 2), start) : "";
    return /\+ ?$/.test(before) ? "add" : /^ [-–−]$/.test(before) ? "remove" : undefined;
  }

  countHeads({ pieces, product }: Clause): void {
    const place = { sentence: this.sentence, after: this.items.length + 1, attached: product !== undefined };
    for (const piece of pieces) {
      if (piece.kind === "heads") this.heads.push({ count: piece.count, ...place });
    }
    if (/\b(except|apart from)\b/.test(phraseOf(pieces))) this.excepting.add(this.sentence);
  }

  /** What these words take back, together with those of the clauses just before them. */
  takenBackBy(pieces: Piece[]): TakingBack {
    const phrase = phraseOf(pieces);
    const retracts = mentions(pieces, RETRACTIONS) && !/\b(instead of|rather than)\b/.test(phrase);
    if (retracts || /\b((make|change) (that|it|those)|no wait|wait no)\b/.test(phrase)) return "item";
    return this.takingBack ?? (mentions(pieces, CORRECTIONS) || /^no\b/.test(phrase) ? "quantity" : undefined);
  }

  add(item: Item): void {
    this.items.push(item);
    this.takingBack = undefined;
  }

  /** Keeps words for the order's note. */
  remark(pieces: Piece[]): void {
    const kept = trimmed(pieces);
    if (!isIdle(kept, PARTICLES)) this.#append(this.#remarks, spanOf(kept));
  }

  extendNote(item: Item, pieces: Span[]): void {
    this.#append(item.notes, spanOf(pieces));
  }

  result(): ParsedOrder {
    const bare = (span: Span): string => this.quote([span]).replace(/^\(\s*([^()]*)\)?$/, "$1");
    const noteOf = ({ notes }: Item): string => notes.map(bare).filter(Boolean).join(", ");
    const wishes = this.items.map((item) => ({ ...item, note: noteOf(item) || undefined }));
    return { wishes, unmatched: this.unmatched, remarks: this.#remarks.map(bare).filter(Boolean) };
  }

  #append(spans: Span[], span: Span): void {
    const last = spans.at(-1);
    if (!last || last.start > span.start || !SEAM.test(this.text.slice(last.end, span.start))) spans.push(span);
    else last.end = Math.max(last.end, span.end);
  }
}
