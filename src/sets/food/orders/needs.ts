import { tellsOfNeed } from "../menu/diets.ts";
import type { Draft } from "./draft.ts";

/** What each member of a team says of their own needs, by their name. */
export function personalNeeds({ lines }: Draft): Map<string, string> {
  const byPerson = new Map<string, string>();
  for (const { person, note = "" } of lines) {
    const [said, earlier] = person ? [needIn(note.replace(`${person}: `, "")), byPerson.get(person)] : [];
    const parts = [earlier, said].flatMap((text) => text?.split(", ") ?? []);
    if (person && said) byPerson.set(person, [...new Set(parts)].join(", "));
  }
  return byPerson;
}

/** The part of a line's note that is about an allergy or a diet: "no sesame" of "with lemon, no sesame". */
export function needIn(note = ""): string | undefined {
  return tellsOfNeed(note) ? fromFirstNeed(note.split(/(?<=[,.;!?]\s)/)) : undefined;
}

/** Without the parts before the first that matters: "For Monday. One coeliac". */
export function fromFirstNeed(parts: string[]): string {
  return parts.slice(Math.max(0, parts.findIndex(tellsOfNeed))).join("");
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.;!?]\s|\n)/);
}
