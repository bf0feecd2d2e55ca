import { fold } from "../../../text/fold.ts";
import { isGrammar } from "../grammar/vocabulary.ts";
import { tellsOfNeed } from "../menu/diets.ts";
import { authorOf, type Draft, type DraftLine, joined, teamOf } from "./draft.ts";
import { type Forms, type Found, formsOf, MARK, MarkedText } from "./member-names.ts";
import { needIn, personalNeeds } from "./needs.ts";

/** Begins another change, unless it goes on about the same person: "cancel his burger". */
const COMMAND = "(?:add|remove|drop|cancel|swap|replace|make|deliver|move|no) (?!(?:his|her|their|it|them) )";

const ONE = String.raw`${MARK}(?:'s(?:\s+(?:order|lunch|food)\b)?)?`;
const LIST = new RegExp(`(?:for |from |to )?${ONE}(?:(?:, | and )${ONE})*:?`, "giu");
const SAME = new RegExp(String.raw`(?:the )?same (?:\w+ )?as ${MARK}(?!')`, "iu");
const EXCEPTS = new RegExp(String.raw`\b(?:except(?: for)?|apart from|(?:every\w+|all) but) ${MARK}`, "iu");
/** A name that goes on, as a stranger's does who shares a member's first name. */
const FULLER_NAME = new RegExp(String.raw`${MARK} (\p{Lu}\p{Ll}+)`, "u");
const PRONOUN = /\bs?he (?=wants|would|will|also)/gi;
/** A clause ends with its sentence, or before one that has a command or a name. A list of names stays whole. */
const NEXT_CLAUSE = new RegExp(
  String.raw`(?<=[.;!] |\n)(?!(?:s?he|his|her)\b)|(?<=, | and )(?!(?<=${ONE}(?:, | and ))${MARK})(?=${COMMAND}|(?:(?!, | and )[^.;\n]){0,80}?${MARK})`,
  "iu",
);

/** What is left of "remove Ben" and "Ben is not coming" without the name. */
export const LEAVES =
  /^\W*(?:please )?(?:(?:remove|drop|cancel|nothing) *(?:order|lunch)?|(?:(?:is|are|a?m) ?n['’o]t|can['’]?t|won['’]?t) (?:be )?(?:coming|joining|come|join|make it)|(?:is|are|a?m)(?: (?:out|away|off|sick))+)(?:,? (?:today|after all|any ?more|please))*\W*$/i;

/** Stands for the lines that are no member's. They are the organiser's own, unless they asked themself too. */
export const NOBODY = "";

/** The first person, but not in "I'd like to remove the teas" or "call me". */
const SELF =
  /(?<=\b(?:for|as|remove) )(?:me|myself)\b|\b(?:my(?= )|mine\b)|\bI(?=(?: also)? (?:am|don['’]?t|do not|can['’]?t|cannot|have|want (?!to))|['’]m\b|(?: will|['’]ll) (?:have|take))/gi;

/** Who is changing an order, and which words are part of a product's name. */
export interface Reading {
  author: string;
  isProductWord: (word: string) => boolean;
}

/** A line as one person's: its note begins with their name, and holds what they said of their needs. */
export function signed(line: DraftLine, person: string, needs: string[]): DraftLine {
  const note = joined(line.note, ...needs.filter((need) => !line.note?.includes(need)));
  return { ...line, person, note: note ? `${person}: ${note}` : person };
}

/** Adds to a line's note, which may be no more than its person's name so far. */
export function annotated({ note, person }: DraftLine, added: string | undefined): string | undefined {
  return person && added && note === person ? `${person}: ${added}` : joined(note, added);
}

/** A member's allergies and diet: those on their lines, or without any, those in all that they or the organiser wrote. */
export function needsOf(draft: Draft, person: string): string[] {
  const noted = personalNeeds(draft).get(person);
  if (noted) return [noted];
  const team = teamOf(draft);
  const forms = formsOf(team);
  const said = (draft.words ?? []).flatMap((text) => text.split("\n"));
  return said.flatMap((text) => {
    const author = authorOf(team, text);
    if (author) return author === person ? (needIn(text.slice(person.length + 2)) ?? []) : [];
    const about = clausesAbout(forms, text).filter(({ people, doubt }) => people.includes(person) && !doubt);
    return about.flatMap(({ nameless }) => needIn(nameless) ?? []);
  });
}

export interface PersonalClause {
  written: string;
  /** Without what joins it to the next. */
  clause: string;
  nameless: string;
  people: string[];
  /** Whose products they are to get: "the same as Priya". */
  model?: string;
  /** It names people in several roles, as "give Tom's tea to Priya" does. */
  tangled: boolean;
  /** Why it does not tell whose lines are meant. */
  doubt?: string;
}

/** The clauses of a change as they were written, so that together they are the whole text. */
export function splitChange(text: string): string[] {
  return text.split(NEXT_CLAUSE);
}

/** A clause without what joins it to the next. */
export function unjoined(written: string): string {
  return written.trim().replace(/(?:,| and)$/i, "");
}

/** Where a text speaks of its author's own food: "my decaf coffee" and "I am vegan", but not "my desk". */
function selfIn(text: string, { author, isProductWord }: Reading): Map<number, Found> {
  const found = new Map<number, Found>();
  for (const { 0: word, index: start } of text.matchAll(SELF)) {
    const end = start + word.length;
    const [rest = ""] = text.slice(end, end + 80).split(/[,.;\n]/);
    const next = rest.trim().split(" ");
    const isAboutFood = /^my$/i.test(word)
      ? /^ (?:lunch|food)\b/i.test(rest) || next.slice(0, 2).some(isProductWord)
      : !/^i$/i.test(word) || next.some(isProductWord) || tellsOfNeed(rest) || LEAVES.test(rest);
    if (isAboutFood) found.set(start, { start, end, people: [author], owns: /^(?:my|mine)$/i.test(word) });
  }
  return found;
}

/** The clauses of a change that name some of these people, or with a `reading` speak of its author. */
export function clausesAbout(forms: Forms, text: string, reading?: Reading): PersonalClause[] {
  if (forms.size === 0) return [];
  const marked = new MarkedText(forms, text, reading && selfIn(text, reading));
  const peopleIn = (part: string): string[] => [...new Set(marked.namesIn(part).flatMap(({ people }) => people))];
  return splitChange(marked.text).flatMap((part) => {
    const [likeness = ""] = SAME.exec(part) ?? [];
    const own = part.replace(likeness, "");
    const people = peopleIn(own);
    if (people.length === 0) return [];
    // "Change Ben's to a wrap"
    const nameless = own
      .replace(PRONOUN, "")
      .replace(LIST, (listed, at, all) =>
        listed.includes("'s") && /^\s+to /i.test(all.slice(at + listed.length)) ? "it" : "",
      );
    const shared = marked.namesIn(part).find((name) => name.people.length > 1);
    const ambiguity = shared && `"${shared.typed}" could be ${shared.people.join(" or ")}. Write the name in full.`;
    const [fuller = "", surname = ""] = FULLER_NAME.exec(part) ?? [];
    const isOther = reading && surname && !isGrammar(fold(surname)) && !reading.isProductWord(surname);
    const namesake = isOther ? `"${marked.restore(fuller)}" may not be ${peopleIn(fuller)[0]}.` : undefined;
    const doubt = EXCEPTS.test(own) ? "Name the people whose lines should change." : (ambiguity ?? namesake);
    const tangled = (own.match(LIST) ?? []).length > 1;
    const written = marked.restore(part);
    return { written, clause: unjoined(written), nameless, people, model: peopleIn(likeness)[0], tangled, doubt };
  });
}
