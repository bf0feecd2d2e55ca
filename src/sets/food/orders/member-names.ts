import { fold } from "../../../text/fold.ts";
import { nameWords } from "../../../text/name-words.ts";
import { isGrammar, LABELS, SWAPS } from "../grammar/vocabulary.ts";
import type { Member, Named } from "./order.ts";

/** A name as it was typed, with any possessive ending. It has several `people` if it could mean any of them. */
export interface Naming {
  typed: string;
  people: string[];
}

/** Matches what stands for a name in a `MarkedText`. Unicode keeps these two characters for a program's own use. */
export const MARK = String.raw`\uFDD0\d+\uFDD1`;
const MARKS = /\uFDD0(\d+)\uFDD1(?:'s)?/g;

const WORD = /[\p{L}\d][\p{L}\p{M}\p{Cf}\d]*/gu;
const MAX_WORDS = 12;
/** Characters before a name that may tell whether it is one. */
const LEAD = 60;

/** Letters that people also type as two. */
const RESPELT = new Map(Object.entries({ ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" }));

const TITLE = /(?:\b(?:mr|mrs|ms|dr)\.? |(?<!\w)@)$/i;
/** The rest of an address, the dot of an initial or the bracket after an address, and then a possessive ending. */
const ENDING =
  /(?:[\w.+-]{0,64}@[\w.-]*\w|(?<= \p{L})\.(?=['’]| \p{Ll})|(?<=\(\S+@\S+)\))?(['’‘`´][sS]\b|(?<=[sS])['’](?= ))?/uy;

const SWAPS_FOR = new RegExp(`\\b(?:${[...SWAPS].join("|")}) (?:(?! for )[^,.;\\n])* for $`, "i");

/** Where a name stands in a text, and whether it is possessive. */
export interface Found {
  start: number;
  end: number;
  people: string[];
  owns: boolean;
}

interface Form {
  people: string[];
  isSurname: boolean;
}
export type Forms = Map<string, Form>;

/**
 * A text with a mark for each name of a team's member, and `'s` after one that was possessive. So a pattern need not
 * know how names are typed: in any case, without accents, in part, with a title or as an address.
 */
export class MarkedText {
  readonly text: string;
  readonly #names: Naming[] = [];

  /** `self` gives whom a word such as "my" stands for, by where it starts. */
  constructor(forms: Forms, written: string, self = new Map<number, Found>()) {
    const words = Array.from(written.matchAll(WORD), ({ 0: word, index: start }) => {
      return { key: nameWords(word).join(""), start, end: start + word.length };
    });
    let [text, done] = ["", 0];
    for (const [at, { start }] of words.entries()) {
      const found =
        start < done ? undefined : (self.get(start) ?? nameAt(written, words.slice(at, at + MAX_WORDS), forms));
      if (!found) continue;
      const number = this.#names.push({ typed: written.slice(found.start, found.end), people: found.people }) - 1;
      text += `${written.slice(done, found.start)}\uFDD0${number}\uFDD1${found.owns ? "'s" : ""}`;
      done = found.end;
    }
    this.text = text + written.slice(done);
  }

  namesIn(part: string): Naming[] {
    return [...part.matchAll(MARKS)].flatMap(([, number]) => this.#names[Number(number)] ?? []);
  }

  /** A part of the text as it was written, or with other words for its names. */
  restore(part: string, wordsFor = ({ typed }: Naming): string => typed): string {
    return part.replace(MARKS, (mark) => this.namesIn(mark).map(wordsFor).join());
  }
}

/** Each way to name somebody, by its words. A whole name goes before a part of another, and a surname last. */
export function formsOf(team: Named[]): Forms {
  const spellings = team.flatMap(({ name: member, email }) => {
    const respelt = member.toLowerCase().replace(/[^ -~]/g, (letter) => RESPELT.get(letter) ?? letter);
    return [...new Set([member.toLowerCase(), respelt])].map((whole) => {
      // One of two people of a name is "Ben Okafor (ben@example.com)".
      const [, name = whole, address = ""] = /^(.+) \((.+)\)$/.exec(whole) ?? [];
      const [first = "", ...others] = name.split(" ");
      const halves = first.split("-");
      const initials = halves.map((half) => half.charAt(0));
      const given = [first, halves[0], halves.join("")];
      const family = others.length > 0 ? [others.join(" "), others.at(-1) ?? ""] : [];
      const surname = family.flatMap((each) => [each, each.replace(/['’-]/g, "")]);
      const part = [
        ...given,
        ...given.flatMap((each) => family.map((last) => `${each} ${last.charAt(0)}`)),
        ...[...given, initials[0], initials.join(" ")].flatMap((each) => surname.map((last) => `${each} ${last}`)),
      ];
      return { member, whole: [whole, address, email], part, surname: [...surname, email?.split("@")[0]] };
    });
  });
  const forms: Forms = new Map();
  for (const kind of ["surname", "part", "whole"] as const) {
    const named = spellings.flatMap((each) =>
      each[kind].flatMap((form) => (form ? { form, member: each.member } : [])),
    );
    for (const [key, same] of Map.groupBy(named, ({ form }) => nameWords(form.replace(/['’]/g, " ")).join(" ")))
      forms.set(key, { people: [...new Set(same.map(({ member }) => member))], isSurname: kind === "surname" });
  }
  return forms;
}

/** Lines go by name, so people who share one get their address with it. */
export function toldApart<Somebody extends Member>(people: Somebody[]): Somebody[] {
  const byName = Map.groupBy(people, ({ name }) => fold(name));
  return people.map((person) =>
    byName.get(fold(person.name))?.length === 1
      ? person
      : { ...person, name: `${person.name} (${person.email ?? person.id})` },
  );
}

/** Those of these members whose name a text may hold. */
export function namedIn(members: Member[], text: string): Member[] {
  const marked = new MarkedText(formsOf(members), text);
  const named = new Set(marked.namesIn(marked.text).flatMap(({ people }) => people));
  return members.filter(({ name }) => named.has(name));
}

/** The longest name that begins with the first of these words. */
function nameAt(text: string, words: { key: string; start: number; end: number }[], forms: Forms): Found | undefined {
  const start = words[0]?.start ?? 0;
  const before = text.slice(Math.max(0, start - LEAD), start);
  let [key, found]: [string, Found | undefined] = ["", undefined];
  for (const word of words) {
    key = `${key} ${word.key}`.trim();
    const form = forms.get(key) ?? forms.get(key.replace(/s$/, ""));
    if (!form) continue;
    const typed = text.slice(start, word.end);
    // The "a" of "a rice" is no initial.
    if (/[;:!?\n]|^[ai] /i.test(typed)) break;
    ENDING.lastIndex = word.end;
    const [ending = "", possessive] = ENDING.exec(text) ?? [];
    const end = word.end + ending.length;
    const [after, isPlain] = [text.slice(end, end + 40), forms.has(key)];
    const isWord = key === word.key ? form.isSurname || isGrammar(key) : isGrammar(word.key) && word.key.length === 1;
    const isName = isPlain ? ending || readsAsName(before, typed, after, isWord, form) : lacksApostrophe(after, form);
    const title = TITLE.exec(before)?.[0] ?? "";
    if (isName)
      found = { start: start - title.length, end, people: form.people, owns: !isPlain || Boolean(possessive) };
  }
  return found;
}

/** "toms burger" is Tom's, but "chips and a soda" are not Chip's. */
function lacksApostrophe(after: string, { isSurname }: Form): boolean {
  const [, next = "a"] = /^ (\p{L}+)/u.exec(after.toLowerCase()) ?? [];
  return !isSurname && (next === "order" || !isGrammar(next));
}

/** A name that `isWord` too, as Will and any surname are, counts only where the sentence makes a person of it. */
function readsAsName(before: string, typed: string, after: string, isWord: boolean, { isSurname }: Form): boolean {
  const isLower = typed === typed.toLowerCase();
  // "don't", "no ginger"
  if (/^['’]t\b/i.test(after) || (isLower && /\b(?:no|without|extra|allergic to) $/i.test(before))) return false;
  // "on Jan 6", "the 6th of May"
  if (LABELS.has(typed.toLowerCase()) && /\b(?:on|\d+(?:st|nd|rd|th|\.)?(?: of)?) $/i.test(before)) return false;
  if (!isWord || TITLE.test(before)) return true;
  // "swap the salad for rice"
  if (isSurname && isLower && SWAPS_FOR.test(before)) return false;
  const isSubject = /^(?::| (?:is|has|wants|needs|will|also|can['’]?t|does)(?:n['’]?t)?\b)/i.test(after);
  const isObject = /\b(?:for|as|remove) $/i.test(before) && /^(?:$|[,.;!\n]| and )/i.test(after);
  return isSubject || isObject || (!isSurname && /^\p{Lu}\p{Ll}+$/u.test(typed) && !/^ (?:you|we|I|it)\b/.test(after));
}
