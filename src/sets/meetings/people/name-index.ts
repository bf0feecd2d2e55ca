import distance from "damerau-levenshtein";
import { nameWords } from "../../../text/name-words.ts";
import { lettersOf, mayBeWithin } from "../../../text/respellings.ts";
import type { Contact } from "./colleague.ts";

/** Whether each typed word fits a word of its own. */
export function fits<Typed>(typed: Typed[], words: string[], alike: (typed: Typed, word: string) => boolean): boolean {
  const [first, ...rest] = typed;
  if (first === undefined) return true;
  return words.some((word, index) => alike(first, word) && fits(rest, words.toSpliced(index, 1), alike));
}

/** How a typed word may stand for a word of a name: as all of it, as its beginning, or also with a slip or two. */
export type Likeness = "same" | "begins" | "resembles";

function resembling(typed: string): (word: string) => boolean {
  const slips = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  const letters = lettersOf(typed);
  return (word) =>
    word.startsWith(typed) ||
    (Math.abs(typed.length - word.length) <= slips &&
      mayBeWithin(slips, letters, lettersOf(word)) &&
      distance(typed, word).steps <= slips);
}

export interface Entry {
  colleague: Contact;
  words: string[];
  position: number;
}

/** Colleagues by the words of their names, so that matching a list does not read the whole directory for each name. */
export class NameIndex {
  readonly entries: Entry[];
  readonly #holders = new Map<string, Entry[]>();
  readonly #byInitial: Map<string, string[]>;

  constructor(colleagues: Contact[]) {
    this.entries = colleagues.map((colleague, position) => ({ colleague, words: nameWords(colleague.name), position }));
    for (const entry of this.entries) {
      for (const word of entry.words) {
        if (!this.#holders.get(word)?.push(entry)) this.#holders.set(word, [entry]);
      }
    }
    this.#byInitial = Map.groupBy(this.#holders.keys(), (word) => word.charAt(0));
  }

  /** Those in whose name each typed word has a word of its own, in the directory's order. */
  fitting(typed: string[], likeness: Likeness): Entry[] {
    const meanings = typed.map((word) => new Set(this.#wordsLike(word, likeness)));
    const countOf = (words: Set<string>): number =>
      words.values().reduce((sum, word) => sum + (this.#holders.get(word)?.length ?? 0), 0);
    const [rarest = []] = meanings.toSorted((a, b) => countOf(a) - countOf(b));
    return [...new Set([...rarest].flatMap((word) => this.#holders.get(word) ?? []))]
      .filter(({ words }) => fits(meanings, words, (meant, word) => meant.has(word)))
      .sort((a, b) => a.position - b.position);
  }

  #wordsLike(typed: string, likeness: Likeness): string[] {
    if (likeness === "same") return [typed];
    const known = this.#byInitial.get(typed.charAt(0)) ?? [];
    return known.filter(likeness === "begins" ? (word) => word.startsWith(typed) : resembling(typed));
  }
}
