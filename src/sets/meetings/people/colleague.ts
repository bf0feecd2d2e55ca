import { shorten } from "../../../text/shorten.ts";
import { someOf } from "../../../text/some-of.ts";
import type { Shift } from "./hours.ts";

/** An entry of the people directory. A member is the entry that has their address, and it follows them to a new one. */
export interface Colleague {
  name: string;
  /** In lower case. */
  email: string;
  /** Without one, the hours are read in the zone of whoever schedules. */
  zone?: string;
  hours: Shift[];
  location?: string;
  /** The admin's own id for them. It tells that a row with a new address is the same person. */
  personId?: string;
}

/** Somebody who can be found by name: an entry of the directory, a member, or both. */
export interface Contact extends Participant, Pick<Colleague, "zone" | "location"> {
  /** Absent for a member whom the directory does not list and whose zone is not known. */
  hours?: Shift[];
}

/** Somebody who is asked to a meeting: a member, a colleague or an outside address. */
export interface Participant {
  /** A member's. */
  id?: string;
  name: string;
  email: string;
}

/** What somebody's meetings and calendar are kept under: their id, or their address while they have no account. */
export function agendaOf(somebody: { id: string } | { id?: string; email: string }): string {
  return somebody.id === undefined && "email" in somebody ? somebody.email : `person:${somebody.id}`;
}

/** Each person once, as they are last given. */
export function distinct<Somebody extends Participant>(people: Somebody[]): Somebody[] {
  return [...new Map(people.map((each) => [agendaOf(each), each])).values()];
}

/** Those of `some` who are not `among` the others. */
export function lacking<Somebody extends Participant>(some: Somebody[], among: Participant[]): Somebody[] {
  const present = new Set(among.map(agendaOf));
  return some.filter((each) => !present.has(agendaOf(each)));
}

/** How many take part. The organiser may be among the participants too. */
export function headCountOf(people: { organiser: { id: string }; participants: Participant[] }): number {
  return new Set([people.organiser, ...people.participants].map(agendaOf)).size;
}

export function participantOf({ id, name, email }: Participant): Participant {
  return { id, name, email };
}

const address = /^[\p{L}\p{N}_'+-]+(?:\.[\p{L}\p{N}_'+-]+)*@(?:[\p{L}\p{N}][\p{L}\p{N}-]*\.)+\p{L}[\p{L}\p{N}-]+$/u;

/** Reads "Ana@Example.com", "mailto:ana@example.com" or "Ana Costa <ana@example.com>". */
export function readAddress(text: string): Participant | undefined {
  if (text.length > 400) return undefined;
  const [, name = "", written = text] = /^([^<>@]*)[<(]([^<>()]+)[>)]$/.exec(text.trim()) ?? [];
  const email = written
    .replace(/\p{Cf}|^\s*mailto:|\.\s*$/giu, "")
    .trim()
    .toLowerCase();
  if (email.length > 254 || !address.test(email)) return undefined;
  return { name: shorten(name.replace(/["\s\p{Cc}]+/gu, " ").trim(), 100) || email, email };
}

export function namesOf(people: { name: string }[], most?: number): string {
  const names = people.map(({ name }) => name);
  return someOf(names, most);
}
