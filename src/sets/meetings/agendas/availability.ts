import { DAY, MINUTE } from "../../../time/durations.ts";
import { type Repeat, todayOf, type Window } from "../../../time/index.ts";
import type { Participant } from "../people/colleague.ts";
import { EVERY_DAY } from "../people/hours.ts";
import type { Location, Room } from "../rooms/location.ts";
import { daysOf, findSlots, reachOf } from "./slots.ts";
import { covers, intersection, merged, type Span, touches } from "./spans.ts";
import { type Hours, workingTime } from "./working-time.ts";

/** Who and what must be free, and for how long. */
export interface Need {
  participants: Participant[];
  /** Whether the person who asks takes part. One who only books a room does not. */
  attending: boolean;
  minutes: number;
  /** The zone of the call. */
  zone: string;
  /** The zone in the profile of the person who asks. */
  ownZone?: string;
  /** Where a room is wanted, by ids. If it is `optional`, a time without a room will do. `preferred` is tried first. */
  place?: { location: string; room?: string; preferred?: string; seats: number; optional?: boolean };
  /** Makes it a series, on the clocks of this zone. The rule names its days and its end. */
  series?: { repeat: Repeat; zone: string };
  /** The meeting that this replaces, as the person saw it. Of a series, that is the dates held `from` then on. */
  replaces?: { id: string; from: number; sequence: number };
}

export interface BookedRoom extends Room {
  location: Omit<Location, "rooms">;
}

export interface Slot extends Span {
  room?: BookedRoom;
  /** Those for whom it lies outside working hours. */
  outside: { name: string; zone: string }[];
}

/** What speaks against a time. It can be booked if nobody is `busy` and it does not lack a room. */
export interface Verdict {
  slot: Slot;
  past: boolean;
  busy: string[];
  lacksRoom: boolean;
  unknown: Unknown[];
  /** Of a series, the dates that are left out, and those outside somebody's hours. `slot` is the first that is held. */
  dates?: { clashes: Clash[]; outside: number[] };
  absences?: Absence[];
}

/** Somebody who is added to a series, or its new room, that cannot be had for a date that was moved on its own. */
export interface Absence {
  start: number;
  agenda: string;
  name: string;
  isRoom?: boolean;
}

/** Why a series cannot be held at one of its starts. */
export interface Clash {
  start: number;
  busy: string[];
  lacksRoom: boolean;
}

/** Somebody who may be busy although nothing says so. */
export interface Unknown {
  name: string;
  email?: string;
  cause: "outside" | "no hours" | "unreadable" | "not refreshed" | "too far ahead";
}

/** What is known of one person, or for `hours` alone of a location, over the time in question. */
export interface Attendee {
  name: string;
  hours?: Hours;
  /** Merged. */
  busy: Span[];
  unknown?: Unknown;
}

/** The facts that decide about a stretch of time. */
export interface Situation {
  attendees: Attendee[];
  /** Times with a room are offered before others if one is `preferred`, and no others if it is `needed`. */
  room?: "needed" | "preferred";
  /** The smallest room that fits and is free for all the slots, or else the one that is free for the most. */
  roomFor(slots: Span[]): BookedRoom | undefined;
  isFree(room: BookedRoom, slot: Span): boolean;
}

/** Gathers the facts for a stretch of time. */
export type Survey = (within: Span) => Situation;

export interface Offers {
  /** Within the window and everybody's hours. */
  slots: Slot[];
  /** Only when there are no `slots`: the nearest of its day, the next after it, and ones in it outside somebody's hours. */
  alternatives: Slot[];
  unknown: Unknown[];
  /** Only when there are no `slots`: who has something in the window, and whose hours leave no room in it. */
  obstacles?: { busy: string[]; off: string[] };
}

/** How soon from now an offered slot may start. */
const NOTICE = 15 * MINUTE;

/** A meeting for "now" has begun by the time that it is confirmed. */
const GRACE = 10 * MINUTE;

const FURTHER_DAYS = 14;

/** As many slots as a day has. */
const ALL_DAY = 48;

export function isBookable({ past, busy, lacksRoom }: Verdict): boolean {
  return !past && busy.length === 0 && !lacksRoom;
}

export function clashingStarts({ dates }: Verdict): number[] {
  return dates?.clashes.map(({ start }) => start) ?? [];
}

function slotOf(span: Span, { attendees, roomFor }: Situation): Slot {
  const working = workingTime(span);
  const outside = attendees.flatMap(({ name, hours }) =>
    hours && !covers(working(hours), span) ? [{ name, zone: hours.zone }] : [],
  );
  return { ...span, room: roomFor([span]), outside };
}

const unknownIn = ({ attendees }: Situation): Unknown[] => attendees.flatMap(({ unknown }) => unknown ?? []);

const busyAt = (span: Span, { attendees }: Situation): string[] =>
  attendees.filter(({ busy }) => touches(busy, span)).map(({ name }) => name);

const hasPassed = ({ start, end }: Span, now: number): boolean => start + GRACE < now || end <= now;

export function judge(span: Span, survey: Survey, now: number): Verdict {
  const situation = survey(span);
  const slot = slotOf(span, situation);
  return {
    slot,
    past: hasPassed(span, now),
    busy: busyAt(span, situation),
    lacksRoom: situation.room === "needed" && !slot.room,
    unknown: unknownIn(situation),
  };
}

/** Judges the dates of a series, which are in order. It has one room, and can be booked unless every date clashes. */
export function judgeSeries(first: Span, spans: Span[], survey: Survey, now: number): Verdict {
  const within = { start: first.start, end: (spans.at(-1) ?? first).end };
  const situation = survey(within);
  const room = situation.roomFor(spans.filter((span) => busyAt(span, situation).length === 0));
  const clashes = spans.flatMap((span): Clash[] => {
    const busy = busyAt(span, situation);
    const lacksRoom = room ? !situation.isFree(room, span) : situation.room === "needed";
    return busy.length > 0 || lacksRoom ? [{ start: span.start, busy, lacksRoom }] : [];
  });
  const clashing = new Set(clashes.map(({ start }) => start));
  const held = spans.filter(({ start }) => !clashing.has(start));
  if (spans[0] && !held[0]) return judge(spans[0], survey, now);
  const distinct = new Map(situation.attendees.flatMap(({ hours }) => (hours ? [[JSON.stringify(hours), hours]] : [])));
  const working = [...distinct.values()].map(workingTime(within));
  const outside = held.filter((span) => !working.every((hours) => covers(hours, span)));
  return {
    slot: { ...slotOf(held[0] ?? first, situation), room },
    past: hasPassed(first, now),
    busy: [],
    lacksRoom: situation.room === "needed" && !room,
    unknown: unknownIn(situation),
    dates: { clashes, outside: outside.map(({ start }) => start) },
  };
}

/** Hours that begin and end this much earlier and later. With `daily`, days off count as working days. */
function stretched({ shifts, zone }: Hours, minutes: number, daily: boolean): Hours {
  return {
    zone,
    shifts: shifts.map(({ days, from, to }) => ({
      days: daily ? EVERY_DAY : days,
      from: from - minutes,
      to: to + minutes,
    })),
  };
}

/** From the least trouble to the most. The last one allows any time. */
const concessions: [minutes: number, daily: boolean][] = [
  [60, false],
  [120, false],
  [240, false],
  [0, true],
  [240, true],
  [720, true],
];

/** Slots to offer in a window. None of them, alternatives included, overlaps a busy time. */
export function offer(window: Window, minutes: number, count: number, survey: Survey, now: number): Offers {
  // A window may be searched eight times, so its busy times are joined once.
  const surveyed = (days: Window): Situation & { busy: Span[] } => {
    const situation = survey(reachOf(days));
    return { ...situation, busy: merged(situation.attendees.flatMap(({ busy }) => busy)) };
  };
  const search = (
    days: Window,
    situation: ReturnType<typeof surveyed>,
    most: number,
    [extra, daily] = [0, false],
  ): Slot[] =>
    findSlots({
      window: days,
      minutes,
      earliest: now + NOTICE,
      hours: situation.attendees.flatMap(({ hours }) => (hours ? stretched(hours, extra, daily) : [])),
      busy: situation.busy,
      count: most,
      accepts: (span) => situation.room !== "needed" || situation.roomFor([span]) !== undefined,
    }).map((span) => slotOf(span, situation));

  const situation = surveyed(window);
  const roomy = situation.room === "preferred" ? search(window, { ...situation, room: "needed" }, count) : [];
  const slots = roomy.length > 0 ? roomy : search(window, situation, count);
  const unknown = unknownIn(situation);
  if (slots.length > 0) return { slots, alternatives: [], unknown };

  const after = Math.max(reachOf(window).end - DAY, now);
  const [from, to] = [0, FURTHER_DAYS].map((days) =>
    todayOf({ now: after + DAY / 2, zone: window.zone }).add({ days }),
  );
  const further = { from: String(from), to: String(to), zone: window.zone };
  const later = search(further, surveyed(further), FURTHER_DAYS).slice(0, Math.ceil(count / 2));
  const { at = window.between?.[0], between: _, ...day } = window;
  const sameDay = at !== undefined && day.from === day.to ? search(day, situation, ALL_DAY) : [];
  const near = nearest(sameDay, daysOf(window, minutes)[0]?.start ?? 0, 2);
  const inconvenient = concessions
    .values()
    .map((concession) => search(window, situation, count - near.length - later.length, concession))
    .find((found) => found.length > 0);
  return {
    slots,
    alternatives: [...near, ...later, ...(inconvenient ?? [])],
    unknown,
    obstacles: obstaclesIn(window, minutes, situation),
  };
}

/** The slots closest to an instant, in order of time. The first one after it is always among them. */
function nearest(slots: Slot[], instant: number, count: number): Slot[] {
  const next = slots.find(({ start }) => start >= instant);
  const distance = (slot: Slot): number => (slot === next ? 0 : Math.abs(slot.start - instant));
  const closest = slots.toSorted((a, b) => distance(a) - distance(b)).slice(0, count);
  return slots.filter((slot) => closest.includes(slot));
}

function obstaclesIn(window: Window, minutes: number, { attendees }: Situation): Offers["obstacles"] {
  const sought = daysOf(window, minutes);
  const working = workingTime(reachOf(window));
  const isOff = (hours: Hours): boolean =>
    intersection(merged(sought), working(hours)).every(({ start, end }) => end - start < minutes * MINUTE);
  return {
    busy: attendees.filter(({ busy }) => sought.some((span) => touches(busy, span))).map(({ name }) => name),
    off: attendees.filter(({ hours }) => hours && isOff(hours)).map(({ name }) => name),
  };
}

/** Slots to offer in place of a time that does not work: the nearest ones of its day, then the days after it. */
export function offerNear(span: Span, zone: string, count: number, survey: Survey, now: number): Slot[] {
  const minutes = (span.end - span.start) / MINUTE;
  const date = todayOf({ now: Math.max(span.start, now), zone });
  const days = (first: number, last: number): Window => ({
    from: date.add({ days: first }).toString(),
    to: date.add({ days: last }).toString(),
    zone,
  });
  const near = nearest(offer(days(0, 0), minutes, ALL_DAY, survey, now).slots, span.start, Math.ceil(count / 2));
  const { slots, alternatives } = offer(days(1, 5), minutes, count - near.length, survey, now);
  return [...near, ...slots, ...alternatives];
}
