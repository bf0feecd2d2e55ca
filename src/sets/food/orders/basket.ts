import { fold } from "../../../text/fold.ts";
import { NOTE_OPENERS, QUALITIES, SIZES } from "../grammar/vocabulary.ts";
import type { Wish } from "../grammar/wish.ts";
import type { Menu } from "../menu/menu.ts";
import type { Product } from "../menu/product.ts";
import { tokenize } from "../menu/tokens.ts";
import { type Draft, type DraftLine, joined, namesOf, offerOf } from "./draft.ts";
import { annotated, NOBODY, needsOf, signed } from "./team.ts";

const MAX_CHOICES = 15;
const MAX_HINTS = 20;
/** Lines that may wait for a choice of product. Any more would not fit a form. */
const MAX_OPEN_CHOICES = 20;

/** A copy of a draft that wishes are applied to. A line that is removed stays, with a quantity of none. */
export class Basket {
  readonly draft: Draft;
  readonly amending: boolean;
  readonly #menu: Menu;
  /** The line that "make that 9" is about. */
  #latest: DraftLine | undefined;
  #openChoices = 0;
  /** The member of a team, or `NOBODY`, whose lines alone the wishes are about. */
  #person: string | undefined;
  /** The draft as it was, which knows the needs of a member whose lines are gone. */
  readonly #before: Draft;
  /** The available ones of each match, which may have thousands. */
  readonly #stocked = new Map<Product[], Product[]>();
  /** Where in the draft the lines of each product stand. */
  readonly #positions = new Map<string, number[]>();

  constructor(menu: Menu, draft: Draft) {
    this.#menu = menu;
    this.draft = structuredClone(draft);
    for (const line of this.draft.lines.splice(0)) this.#push(line);
    this.amending = draft.lines.length > 0;
    this.#before = draft;
    this.turnTo(undefined);
  }

  /** Makes the following wishes about one member's lines, or about all. Returns those lines. */
  turnTo(person: string | undefined): DraftLine[] {
    this.#person = person;
    const lines = this.draft.lines.filter((line) => this.#concerns(line));
    // With words left out, "I meant soup" may be about those.
    this.#latest = lines.length === 1 && (person || this.draft.unmatched.length === 0) ? lines[0] : undefined;
    return lines;
  }

  apply(wish: Wish): void {
    const { verb, match, quantity, note, replaces, vague } = wish;
    const latest = this.#latest ? [this.#latest] : [];
    // "More coffee" asks for the line's new quantity.
    const addsLine = verb === "add" && !(this.amending && quantity === undefined);
    const present = match ? (addsLine ? [] : this.linesOf(match)) : latest;
    const retracted = present.length > 0 ? [] : latest;
    const replaced = replaces === "last" ? retracted : replaces ? this.#described(replaces) : [];
    const alike = present.find((line) => fold(line.note ?? "") === fold(note ?? ""));
    const line = alike ?? (match && note && verb !== "annotate" ? undefined : present.at(-1));
    const [only] = present.length === 1 ? present : [];

    if (!match && !line)
      this.draft.notices.push(`"${joined(wish.said, note)}" names no product, so it changed nothing.`);
    else if (verb === "remove") this.#remove(wish, present);
    else if (replaced.length > 0) this.#replace(replaced, wish);
    else if (line && verb === "annotate") this.#annotate(line, wish);
    else if (line && !alike && verb === "set" && isShared(present))
      reopen(present, `${quantity ?? ""} ${wish.said}`.trim());
    else if (line) {
      const sum = quantity === undefined || line.quantity === undefined ? undefined : line.quantity + quantity;
      Object.assign(line, {
        quantity: verb === "add" ? sum : quantity,
        vague: { said: vague?.said, proposed: line.quantity },
      });
      if (!alike) line.note = annotated(line, note);
      this.#latest = line;
    } else if (
      only &&
      verb === "set" &&
      (quantity ?? only.quantity) === only.quantity &&
      this.#mayDescribe(only, note)
    ) {
      // "2 coffees with oat milk" describes the two that are there.
      only.note = annotated(only, note);
    } else if (this.#add(wish) && this.amending && verb === "set" && quantity) {
      // Of more coffees than two, it describes two. Only "add" or "more" puts them on top.
      const plain = present.find((other) => !other.note);
      if (plain?.quantity) plain.quantity = Math.max(0, plain.quantity - quantity);
    }
  }

  /** Asks whether a product that was only spoken of is wanted, unless the words are about a line that is there. */
  askAbout(wish: Wish): void {
    const { match, said, mentioned } = wish;
    if (!match || (mentioned === "bare" && this.linesOf(match).length > 0)) return;
    const isMeant = (product: Product): boolean =>
      product.available && (match.way !== "part" || namesIt(said, product));
    if (match.products.slice(0, MAX_CHOICES).some(isMeant)) this.#add(wish);
  }

  keepOnly(wishes: Wish[]): void {
    const kept = new Set(wishes.flatMap(({ match }) => (match ? this.linesOf(match) : [])));
    if (kept.size > 0) for (const line of this.turnTo(this.#person)) if (!kept.has(line)) line.quantity = 0;
  }

  /** Without a reason, the phrase is not on the menu. A product that it loosely resembles is named, never ordered. */
  leaveOut(phrase: string, reason?: string): void {
    const hints = !reason && this.draft.unmatched.length < MAX_HINTS;
    this.draft.unmatched.push({ phrase, reason, near: hints ? this.#resembling(phrase)?.name : undefined });
  }

  linesOf({ products }: { products: Product[] }): DraftLine[] {
    const positions = new Set(products.flatMap(({ name }) => this.#positions.get(name) ?? []));
    const lines = [...positions].sort((a, b) => a - b).flatMap((at) => this.draft.lines[at] ?? []);
    return lines.filter((line) => line.quantity !== 0 && this.#concerns(line));
  }

  #concerns({ person = NOBODY }: DraftLine): boolean {
    return this.#person === undefined || person === this.#person;
  }

  /** "Bob wants a soup" says nothing of the soup that a member has. */
  #mayDescribe({ person }: DraftLine, note = ""): boolean {
    const [word = ""] = fold(note).split(/[ ,-]/);
    return !person || person === this.#person || [NOTE_OPENERS, QUALITIES, SIZES].some((set) => set.has(word));
  }

  #lacks(said: string): string {
    if (this.#person === undefined) return `"${said}" is not in the order.`;
    return this.#person === NOBODY ? `You have no "${said}" of your own.` : `${this.#person} has no "${said}".`;
  }

  /** The lines of some products whose note has these words, or all of them if none has. */
  #described({ products, note }: { products: Product[]; note?: string }): DraftLine[] {
    const lines = this.linesOf({ products });
    const described = lines.filter((line) => isDescribed(line, note));
    return described.length > 0 ? described : lines;
  }

  #push(line: DraftLine): void {
    const at = this.draft.lines.push(line) - 1;
    for (const name of namesOf(line)) if (!this.#positions.get(name)?.push(at)) this.#positions.set(name, [at]);
  }

  /** Each member of a team gets a line of their own, unless the wish gives another total. */
  #replace(replaced: DraftLine[], wish: Wish): void {
    const isEach = isShared(replaced) && (wish.quantity ?? countOf(replaced)) === countOf(replaced);
    const whole = [isShared(replaced) ? undefined : replaced[0]?.person, replaced] as const;
    for (const [person, lines] of isEach ? Map.groupBy(replaced, ({ person }) => person) : [whole]) {
      const inherited = wish.vague?.said ? undefined : countOf(lines);
      const quantity = isEach ? inherited : (wish.quantity ?? inherited);
      // A line stays if nothing can take its place.
      if (this.#add({ ...wish, quantity }, person)) for (const line of lines) line.quantity = 0;
    }
  }

  #annotate(line: DraftLine, { quantity, note }: Wish): void {
    const noted = annotated(line, note);
    if (quantity && line.quantity && quantity < line.quantity) {
      line.quantity -= quantity;
      this.#push({ ...line, quantity, note: noted });
    } else Object.assign(line, { note: noted, quantity: quantity ?? line.quantity });
  }

  #remove({ quantity, note, said, vague }: Wish, present: DraftLine[]): void {
    const described = present.filter((line) => isDescribed(line, note));
    const lines = described.length > 0 ? described : present;
    if (lines.length === 0 && this.amending) this.draft.notices.push(this.#lacks(said));
    // "Remove the iced coffees", where no line says "iced", may mean some of them.
    const unclear =
      vague?.said ?? (note && described.length === 0 && quantity === undefined ? `${note} ${said}` : undefined);
    let rest = quantity ?? Infinity;
    if (quantity === undefined && unclear) reopen(lines, unclear);
    else if (isShared(lines) && rest < (countOf(lines) ?? 0)) reopen(lines, `remove ${quantity} ${said}`);
    else {
      for (const line of lines) {
        const taken = Math.min(rest, line.quantity ?? 0);
        line.quantity = quantity === undefined ? 0 : line.quantity && line.quantity - taken;
        rest -= taken;
      }
    }
  }

  /** Returns whether the wish gave a line. */
  #add({ said, match, misspelt, doubtful, quantity, vague, note, mentioned }: Wish, person = this.#person): boolean {
    const named = match?.products ?? [];
    const stocked = this.#stocked.get(named) ?? named.filter((product) => product.available);
    this.#stocked.set(named, stocked);
    const products = stocked.length > 0 ? stocked : this.#substitutesFor(named);
    const [first] = products;
    const substitutes = match?.way === "substitute" || stocked.length === 0;
    const isPart = match?.way === "part";
    const reading = substitutes ? "substitute" : misspelt || isPart ? "guess" : undefined;
    const line: DraftLine = { said, quantity, vague: quantity === undefined ? vague : undefined, note, reading };
    if (mentioned) line.mentioned = true;

    if (first && products.length === 1 && !doubtful && (!isPart || substitutes || namesIt(said, first))) {
      line.product = offerOf(first);
    } else if (first && ++this.#openChoices <= MAX_OPEN_CHOICES) {
      line.choices = { shown: products.slice(0, MAX_CHOICES).map(offerOf), count: products.length };
    } else {
      this.leaveOut(said, first ? "could be several products" : "not available");
      if (note) this.draft.remarks.push(`${said} (not ordered): ${note}`);
      this.#latest = undefined;
      return false;
    }
    this.#latest = person ? signed(line, person, needsOf({ ...this.#before, lines: this.draft.lines }, person)) : line;
    this.#push(this.#latest);
    return true;
  }

  /** "soap" resembles Soup, and "cheeseburger" Burger. */
  #resembling(phrase: string): Product | undefined {
    const [token, ...others] = tokenize(phrase);
    if (!token || others.length > 0 || token.text.length > 30) return undefined;
    const { names } = this.#menu;
    const endings = Array.from({ length: Math.max(0, token.stem.length - 6) }, (_, at) => token.text.slice(at + 3));
    const spellings = [names.respell(token)?.text ?? [], endings].flat();
    const products = spellings.flatMap((text) => names.wholeAt([{ ...token, text }], 0)?.products ?? []);
    return products.find((product) => product.available);
  }

  #substitutesFor(products: Product[]): Product[] {
    const substitutes = products.slice(0, MAX_CHOICES).flatMap((product) => this.#menu.names.substitutesFor(product));
    return [...new Set(substitutes)].filter((product) => product.available);
  }
}

/** Undefined while a quantity is open. */
export function countOf(parts: { quantity?: number }[]): number | undefined {
  const sum = parts.reduce((total, { quantity = Number.NaN }) => total + quantity, 0);
  return Number.isNaN(sum) ? undefined : sum;
}

/** Whether these are the lines of several people, so that a count does not say whose are meant. */
function isShared(lines: DraftLine[]): boolean {
  return new Set(lines.map(({ person }) => person)).size > 1;
}

/** Has each line's quantity asked for, because of these words. */
export function reopen(lines: DraftLine[], said: string): void {
  for (const line of lines) Object.assign(line, { quantity: undefined, vague: { said, proposed: line.quantity } });
}

export function isDescribed(line: DraftLine, words: string | undefined): boolean {
  return Boolean(words) && fold(line.note ?? "").includes(fold(words ?? "").replace(/['’]s$/, ""));
}

/** Whether part of a name is enough: "lattes" are Caffè Latte and "soups" Soup of the Day, but "apples" no Apple Juice. */
function namesIt(said: string, product: Product): boolean {
  const stemsOf = (text: string): string[] => tokenize(text).flatMap(({ kind, stem }) => (kind === "word" ? stem : []));
  const [thing = ""] = product.name.split(/ (?:of|with|in|au) |[(,]| \d| - /i);
  const stems = stemsOf(said);
  return stems.length > 1 || stems[0] === stemsOf(thing).at(-1);
}
