import { fold } from "../../../text/fold.ts";
import { nameWords } from "../../../text/name-words.ts";
import { type Contact, type Participant, participantOf, readAddress } from "./colleague.ts";
import { fits, type Likeness, NameIndex } from "./name-index.ts";

/** Whom a typed name stands for, or the colleagues that it might. */
export type Match = { found: Participant } | { typed: string; candidates: Participant[]; count: number };

const MAX_CANDIDATES = 12;

const oneself = /^(?:(?:just |only )?(?:me|myself)|i|you)\.?$/i;
const nobody = /^(?:nobody|no one)\.?$/i;

/** The people directory, for finding colleagues by what people call them. Each index is built when it is first needed. */
export class Directory {
  readonly all: Contact[];
  #byEmail: Map<string, Contact> | undefined;
  #byMailbox: Map<string, Contact[]> | undefined;
  #byName: NameIndex | undefined;

  constructor(colleagues: Contact[]) {
    this.all = colleagues;
  }

  get #names(): NameIndex {
    this.#byName ??= new NameIndex(this.all);
    return this.#byName;
  }

  get(email: string): Contact | undefined {
    this.#byEmail ??= new Map(this.all.map((colleague) => [colleague.email, colleague]));
    return this.#byEmail.get(email);
  }

  /** Those whose name, email or location holds each word of the text, or failing that a name that resembles it. */
  search(text: string): Contact[] {
    const typed = nameWords(text).slice(0, 8);
    if (typed.length === 0) return text.trim() ? [] : this.all;
    const holding = this.#names.entries.filter(({ colleague, words }) => {
      const known = `${words.join(" ")} ${colleague.email} ${fold(colleague.location ?? "")}`;
      return typed.every((word) => known.includes(word));
    });
    return holding.length > 0 ? holding.map((entry) => entry.colleague) : this.#fitting(typed, "resembles");
  }

  /**
   * Matches a list such as "Ana, Ben de Vries and kim@partner.example". "Costa, Ana" is one person if there is one.
   * "Me" matches `self`, or else nobody.
   */
  *matchList(text: string, self?: Participant): Generator<Match> {
    const unquoted = text.replace(/"([^"\n]{1,100})"/g, (_, name) => name.replace(/[,，、،;；] ?/g, " "));
    for (const entry of unquoted.split(/[;；\n]/)) {
      const names = entry.split(/[,，、،]|\s(?:and|&|\+|\/)\s|(?<=@[^\s@]{1,255})\s+/i);
      for (const written of names.length > 1 && this.#exactly(entry).length > 0 ? [entry] : names) {
        const name = written.replace(/^\s*(?:(?:[-*•]|\d+[.)]|and|with)\s+|@)/i, "").trim();
        if (oneself.test(name)) yield* self ? [{ found: participantOf(self) }] : [];
        else if (name && !nobody.test(name)) yield this.match(name);
      }
    }
  }

  /** A misspelt name is never taken for a colleague's unasked. */
  match(typed: string): Match {
    const addressed = readAddress(typed);
    if (addressed) return { found: participantOf(this.get(addressed.email) ?? addressed) };
    const words = nameWords(typed).slice(0, 6);
    const exact = this.#exactly(typed);
    const partly = (): Contact[] => [...new Set([...this.#fitting(words, "begins"), ...this.#atMailbox(typed)])];
    const matching = exact.length > 0 ? exact : partly();
    const [only] = matching;
    if (only && matching.length === 1 && words.join("").length > 1) return { found: participantOf(only) };
    const placed = only ? [] : this.#placed(typed);
    if (placed[0] && placed.length === 1) return { found: participantOf(placed[0]) };
    const candidates = only ? matching : placed.length > 0 ? placed : this.#alike(typed);
    return { typed, candidates: candidates.slice(0, MAX_CANDIDATES).map(participantOf), count: candidates.length };
  }

  /** Those whose address has this text before its "@". */
  #atMailbox(typed: string): Contact[] {
    this.#byMailbox ??= Map.groupBy(this.all, ({ email }) => email.slice(0, email.indexOf("@")));
    return this.#byMailbox.get(fold(typed)) ?? [];
  }

  /** "Sam from London", "Sam (London)". */
  #placed(typed: string): Contact[] {
    const [name = "", place = ""] = typed.split(/ (?:from|in|at) |\(/i, 2);
    const there = nameWords(place).filter((word) => word !== "the" && word !== "office");
    if (there.length === 0 || there.length > 6) return [];
    const named = this.#fitting(nameWords(name).slice(0, 6), "begins");
    return named.filter(({ location = "" }) => fits(there, nameWords(location), (a, b) => a === b));
  }

  /** Those whose name resembles the text, or failing that holds its first word, as Ana Costa for "Ana from sales". */
  #alike(typed: string): Contact[] {
    const words = nameWords(typed.replace(/@.*/s, "")).slice(0, 6);
    const alike = this.#fitting(words, "resembles");
    return alike.length > 0 ? alike : this.#fitting(words.slice(0, 1), "same");
  }

  /** Those whose whole name of several words this is, in any order. */
  #exactly(name: string): Contact[] {
    const typed = nameWords(name);
    if (typed.length < 2 || typed.length > 6) return [];
    return this.#names
      .fitting(typed, "same")
      .filter(({ words }) => words.length === typed.length)
      .map((entry) => entry.colleague);
  }

  #fitting(typed: string[], likeness: Likeness): Contact[] {
    return this.#names.fitting(typed, likeness).map((entry) => entry.colleague);
  }
}
