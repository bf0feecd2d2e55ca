import { authorOf, type Draft, type DraftLine, joined, teamOf } from "./draft.ts";
import { formsOf, MARK, MarkedText } from "./member-names.ts";
import { needIn, personalNeeds } from "./needs.ts";
import type { Named } from "./order.ts";

/** Begins another change, unless it goes on about the same person: "cancel his burger". */
const COMMAND = "(?:add|remove|drop|cancel|swap|replace|make|deliver|move|no) (?!(?:his|her|their|it|them) )";

const ONE = String.raw`${MARK}(?:'s(?:\s+(?:order|lunch|food)\b)?)?`;
const LIST = new RegExp(`(?:for |from |to )?${ONE}(?:(?:, | and )${ONE})*:?`, "giu");
const SAME = new RegExp(String.raw`(?:the )?same (?:\w+ )?as ${MARK}(?!')`, "iu");
const EXCEPTS = new RegExp(String.raw`\b(?:except(?: for)?|apart from|(?:every\w+|all) but) ${MARK}`, "iu");
/** A clause ends with its sentence, or before one that has a command or a name. A list of names stays whole. */
const NEXT_CLAUSE = new RegExp(
  String.raw`(?<=[.;!] |\n)(?!(?:s?he|his|her)\b)|(?<=, | and )(?!(?<=${ONE}(?:, | and ))${MARK})(?=${COMMAND}|(?:(?!, | and )[^.;\n]){0,80}?${MARK})`,
  "iu",
);

/** What is left of "remove Ben" and "Ben is not coming" without the name. */
export const LEAVES =
  /^\W*(?:please )?(?:(?:remove|drop|cancel|nothing) *(?:order|lunch)?|(?:(?:is|are) ?n['’o]t|can['’]?t|won['’]?t) (?:be )?(?:coming|joining|come|join|make it)|(?:is|are)(?: (?:out|away|off|sick))+)(?:,? (?:today|after all|any ?more|please))*\W*$/i;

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
  const said = (draft.words ?? []).flatMap((text) => text.split("\n"));
  return said.flatMap((text) => {
    const author = authorOf(team, text);
    if (author) return author === person ? (needIn(text.slice(person.length + 2)) ?? []) : [];
    const about = clausesAbout(team, text).filter(({ people, doubt }) => people.includes(person) && !doubt);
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

export function clausesOf(text: string): string[] {
  return text.split(NEXT_CLAUSE);
}

/** The clauses of a change that name some of these people. */
export function clausesAbout(team: Named[], text: string): PersonalClause[] {
  if (team.length === 0) return [];
  const marked = new MarkedText(formsOf(team), text);
  const peopleIn = (part: string): string[] => [...new Set(marked.namesIn(part).flatMap(({ people }) => people))];
  return clausesOf(marked.text).flatMap((part) => {
    const [likeness = ""] = SAME.exec(part) ?? [];
    const own = part.replace(likeness, "");
    const people = peopleIn(own);
    if (people.length === 0) return [];
    // "Change Ben's to a wrap"
    const nameless = own.replace(LIST, (listed, at) =>
      listed.includes("'s") && /^\s+to /i.test(own.slice(at + listed.length)) ? "it" : "",
    );
    const shared = marked.namesIn(part).find((name) => name.people.length > 1);
    const ambiguity = shared && `"${shared.typed}" could be ${shared.people.join(" or ")}. Write the name in full.`;
    const doubt = EXCEPTS.test(own) ? "Name the people whose lines should change." : ambiguity;
    const tangled = (own.match(LIST) ?? []).length > 1;
    const written = marked.restore(part);
    const clause = written.trim().replace(/(?:,| and)$/i, "");
    return { written, clause, nameless, people, model: peopleIn(likeness)[0], tangled, doubt };
  });
}
