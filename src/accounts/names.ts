// Reads the names, addresses and groups that somebody typed as members.
import type { Person } from "../engine/flow.ts";
import { nameWords } from "../text/name-words.ts";
import { quoted } from "../text/quoted.ts";
import { someOf } from "../text/some-of.ts";

/** Of one question, and so of one group. */
export const MAX_RECIPIENTS = 50;

/** A name and an address together. */
const MAX_NAME_LENGTH = 360;
const MAX_CANDIDATES = 10;

/** "ana@example.com", "mailto:ana@example.com" or "Ana Costa <ana@example.com>". */
const ADDRESS = /^(?:(?:"[^"]*" *|[^@<(,;]*)[<(])?(?:mailto:)?([^\s@<>(),;]+@[^\s@<>(),;]+?)[>).]*$/;

export interface Group {
  name: string;
  members: Person[];
}

export interface Roster {
  /** Whom "me" means. */
  self: Person;
  members: Person[];
  groups: Group[];
}

/** What each name stands for, or why one of them is unclear. */
export type Named = { people: Person[]; groups: Group[] } | { fault: string };

type Candidate = Person | Group;

/** A name without its case, accents and punctuation, so that "On Call" is "on-call". */
export const keyOf = (name: string): string => nameWords(name).join("");

/** Each text is one name or a list of them. Only a whole name, or whole words of one, can pick somebody. */
export function readNames(texts: string[], roster: Roster): Named {
  const all = [...roster.groups, ...roster.members].map((candidate) => ({
    candidate,
    words: nameWords(candidate.name),
  }));
  const having = (fits: (words: string[]) => boolean): Candidate[] =>
    all.filter(({ words }) => fits(words)).map(({ candidate }) => candidate);

  function exactly(name: string): Candidate[] {
    if (name.length > MAX_NAME_LENGTH) return [];
    if (/^(me|myself)$/i.test(name)) return [roster.self];
    const address = ADDRESS.exec(name.toLowerCase())?.[1];
    if (address) return roster.members.filter(({ email }) => email === address);
    const key = keyOf(name);
    return [
      ...roster.members.filter(({ id }) => id === name),
      ...having((words) => key !== "" && words.join("") === key),
    ];
  }

  const found = new Set<Candidate>();
  const names = texts
    .values()
    .flatMap((text) => (exactly(text.trim()).length > 0 ? [text] : text.split(/[,;\n]| and | or /)))
    .map((name) => name.trim())
    .filter(Boolean)
    .take(MAX_RECIPIENTS + 1)
    .toArray();
  if (names.length > MAX_RECIPIENTS) return { fault: `That is more than ${MAX_RECIPIENTS} names, which is the limit.` };
  for (const name of names) {
    if (name.length > MAX_NAME_LENGTH) return { fault: `${quoted(name)} is too long for a name.` };
    const typed = nameWords(name);
    const whole = exactly(name);
    const partly = (words: string[]): boolean => typed.length > 0 && typed.every((word) => words.includes(word));
    // Part of a group's name says too little, but it does make a person's name unclear.
    const [match, ...rivals] = whole.length > 0 || ADDRESS.test(name) ? whole : having(partly);
    if (match && rivals.length === 0 && (whole.length > 0 || "id" in match)) {
      found.add(match);
    } else if (match) {
      return { fault: `${quoted(name)} is unclear. It may mean ${list([match, ...rivals])}.` };
    } else {
      const near = having((words) => words.some((word) => typed.some((part) => word.startsWith(part.slice(0, 3)))));
      const offer = near.length > 0 ? `Did you mean ${list(near)}?` : `There are ${list(having(() => true))}.`;
      return { fault: `No member${roster.groups.length > 0 ? " or group" : ""} is called ${quoted(name)}. ${offer}` };
    }
  }
  return { people: [...found].filter((each) => "id" in each), groups: [...found].filter((each) => "members" in each) };
}

function list(candidates: Candidate[]): string {
  const labels = candidates.map((candidate) => {
    if ("members" in candidate) return `the group ${quoted(candidate.name)}`;
    return candidate.email ? `${candidate.name} <${candidate.email}>` : candidate.name;
  });
  return someOf(labels, MAX_CANDIDATES);
}
