import * as z from "zod";
import type { Flow } from "../../../engine/flow.ts";
import { type Moment, readZone, type Window } from "../../../time/index.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import type { Need } from "../agendas/availability.ts";
import type { LookedUp, Lookup } from "../stores/lookup-store.ts";
import { extraGap } from "./extra-gap.ts";
import { loadGroups, membersOf } from "./groups.ts";
import { peopleGaps } from "./people-gaps.ts";
import { placeGap, placeWishOf, seatsGap } from "./place-gap.ts";
import { seriesOrGap } from "./series-gap.ts";
import { timingOrGaps } from "./time-gaps.ts";
import type { Gap, Purpose, Wishes } from "./wishes.ts";
import { zoneGap } from "./zone-gap.ts";

/** Wishes with nothing left unclear. */
export interface Plan {
  need: Need;
  when: Moment | Window;
  /** The zone that times are shown in. */
  zone: string;
  /** The zone that the meeting keeps. */
  meetingZone: string;
  /** When the last answer came. */
  now: number;
  /** How many take part, the organiser included. */
  seats: number;
  /** The place, if it is not a room. */
  outside?: string;
  /** The person's usual place, from their profile. */
  usualLocation?: string;
  /** What was made of a wish that could not be followed to the letter. */
  notes: string[];
}

const aims: Record<Purpose["kind"], string> = {
  meeting: "To schedule the meeting",
  booking: "To book a room",
  search: "To look for a free time",
};

/** What a message calls each field that can be missing. */
const subjects: Record<string, string> = {
  participants: "the participants",
  duration: "the duration",
  time_zone: "your time zone",
  location: "the place",
  people: "the number of people",
};

function subjectsOf(gaps: Gap[]): string {
  const named = gaps.flatMap(({ fields }) => Object.keys(fields).flatMap((field) => subjects[field] ?? []));
  return [named.slice(0, -1).join(", "), named.at(-1)].filter(Boolean).join(" and ");
}

/** Puts gaps to the person as one form. */
export async function askAbout(flow: Flow, key: string, lines: string[], gaps: Gap[]): Promise<void> {
  const form = z.object(Object.fromEntries(gaps.flatMap(({ fields }) => Object.entries(fields))));
  const answers = await flow.ask(key, lines.join("\n"), form);
  const at = await flow.read("answered", () => Date.now());
  for (const gap of gaps) gap.fill(answers, at);
}

/** Asks until the wishes are complete and clear, with everything that is open in one form. */
export async function gather(flow: Flow, wishes: Wishes, purpose: Purpose): Promise<Plan> {
  const { kind } = purpose;
  const { replaces } = wishes;
  const namesPeople = Boolean(wishes.names?.length);
  for (let isFirst = true; ; isFirst = false) {
    const { now, profile } = await flow.read("present", () => ({ now: Date.now(), profile: flow.profile.get() }));
    const written = wishes.zone ?? profile.time_zone ?? replaces?.zone;
    const read = written ? readZone(written) : undefined;
    const zone = read?.kind === "zone" ? read.zone : undefined;
    if (zone && wishes.zoneAnswered && !profile.time_zone) {
      await flow.step("remember zone", () => flow.profile.update({ time_zone: zone }));
    }

    // Until the zone is known, nothing that depends on it is shown or kept.
    const here = { now, zone: zone ?? "UTC" };
    const place = placeWishOf(wishes, purpose, profile.location);
    const found = await lookUp(flow, wishes, { place, here });
    const gaps = peopleGaps(wishes, found);
    const timing = timingOrGaps(wishes, purpose, now, zone);
    if (Array.isArray(timing)) gaps.push(...timing);
    const meetingZone = replaces && (!wishes.zone || replaces.occurrence) ? replaces.zone : here.zone;
    const scheduled = Array.isArray(timing) ? undefined : seriesOrGap(wishes, timing.when, { now, zone: meetingZone });
    if (scheduled && "fields" in scheduled) gaps.push(scheduled);
    if (read?.kind !== "zone") gaps.push(zoneGap(wishes, read, profile.time_zone !== undefined, found.zone));
    if (place && found.choice.problem) gaps.push(placeGap(wishes, place, found.choice.problem));
    if (kind === "booking" && !wishes.seats && !wishes.room && !found.choice.place?.room) gaps.push(seatsGap(wishes));

    if (zone && !Array.isArray(timing) && scheduled && "when" in scheduled && gaps.length === 0) {
      const home = profile.time_zone ? readZone(profile.time_zone) : undefined;
      const { participants } = wishes;
      const need: Need = {
        participants,
        attending: kind === "meeting" || (kind === "search" && (namesPeople || !isForRoom(wishes))),
        minutes: timing.minutes,
        zone,
        ownZone: home?.kind === "zone" ? home.zone : undefined,
        place: found.choice.place && { ...found.choice.place, preferred: replaces?.room?.id },
        series: scheduled.repeat && { repeat: scheduled.repeat, zone: meetingZone },
        replaces: replaces && { id: replaces.id, from: replaces.from, sequence: replaces.sequence },
      };
      const { when, notes } = scheduled;
      const outside = found.choice.outside ?? wishes.outside;
      return {
        need,
        when,
        zone,
        meetingZone,
        now,
        seats: found.seats,
        outside,
        usualLocation: profile.location,
        notes,
      };
    }
    const missing = gaps.filter(({ reason }) => !reason);
    const opening = missing.length > 0 ? [`${aims[kind]}, give ${subjectsOf(missing)}.`] : [];
    const extra = isFirst && missing.length > 0 && kind !== "search" ? [extraGap(wishes, purpose, gaps)] : [];
    await askAbout(flow, "details", [...opening, ...gaps.flatMap(({ reason }) => reason ?? [])], [...gaps, ...extra]);
  }
}

const isForRoom = ({ location, seats }: Wishes): boolean => location !== undefined || seats !== undefined;

/** Matches the names that wait and finds the place. It makes no trip while neither has changed since the last one. */
async function lookUp(flow: Flow, wishes: Wishes, rest: Pick<Lookup, "place" | "here">): Promise<LookedUp> {
  const request = (): Lookup => ({
    organiser: { id: wishes.replaces?.organiser.id ?? flow.person.id },
    asker: { id: flow.person.id },
    names: wishes.names,
    participants: wishes.participants,
    seats: wishes.seats ?? 1,
    ...rest,
  });
  const keyOf = ({ here, ...wish }: Lookup): string => JSON.stringify([here.zone, wish]);
  if (wishes.lookedUp?.key === keyOf(request())) return wishes.lookedUp.found;
  const lookup = request();
  const found = await flow.read("lookup", () => findWithGroups(flow, lookup));
  wishes.participants = found.participants;
  wishes.names &&= [];
  wishes.lookedUp = { key: keyOf(request()), found: { ...found, unmatched: [] } };
  return found;
}

/** A name that picks no colleague may be that of a group. */
async function findWithGroups(flow: Flow, lookup: Lookup): Promise<LookedUp> {
  const found: LookedUp = await workspaceOf(flow).lookups.find(lookup);
  if (found.unmatched.length === 0) return found;
  const groups = await loadGroups(flow);
  const names = found.unmatched.flatMap(({ typed }) => membersOf(groups, typed) ?? typed);
  if (found.unmatched.every(({ typed }) => names.includes(typed))) return found;
  return workspaceOf(flow).lookups.find({ ...lookup, participants: found.participants, names });
}
