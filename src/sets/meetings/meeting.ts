import type { Person, Via } from "../../engine/flow.ts";
import type { Repeat } from "../../time/index.ts";
import type { BookedRoom } from "./agendas/availability.ts";
import type { Span } from "./agendas/spans.ts";
import type { Participant } from "./people/colleague.ts";

export const MAX_PARTICIPANTS = 100;
export const MAX_TITLE_LENGTH = 200;
export const MAX_DESCRIPTION_LENGTH = 4_000;
export const MAX_PLACE_LENGTH = 300;
export const MAX_LINK_LENGTH = 1_000;

/** What a meeting says, apart from who meets when and in which room. */
export interface MeetingText {
  title: string;
  description?: string;
  link?: string;
  /** Where it is held if not in a room, such as "Zoom" or a customer's address. */
  place?: string;
}

/**
 * A meeting holds its people and perhaps a room. A booking holds a room and nobody. One with `series` stands for all
 * its dates, and its own span is the first of them.
 */
export interface Meeting extends Span, MeetingText {
  id: string;
  kind: "meeting" | "booking";
  /** The zone that it was planned in, whose clocks a series follows. */
  zone: string;
  /** The id is empty once their data is erased, and for a made-up colleague. */
  organiser: { id: string; name: string; email?: string };
  /** `unknown` marks those whose availability could not be checked. */
  participants: (Participant & { unknown?: boolean })[];
  room?: BookedRoom;
  /** The catering of a single meeting, or of one date. */
  orderId?: string;
  /** The catering of a series: an order for each start. A date that is stored on its own takes its order along. */
  orders?: Record<number, string>;
  series?: Series;
  /** Makes it one date of a series: the series' id and rule, and the start that the rule gave this date. */
  occurrence?: { seriesId: string; repeat: Repeat; start: number };
  /** Rises with each change. A series and its dates count together. */
  sequence: number;
  /** Digests of the keys of its latest changes, so that one which is sent again is made once. */
  keys?: string[];
  confirmedVia: Via;
  /** The service's origin, for links in notices. */
  origin?: string;
  createdAt: number;
  changedAt?: number;
  cancelledAt?: number;
}

export interface Series {
  /** Without its end, which is the number of `starts`. */
  repeat: Repeat;
  /** All that the rule gives, in order. */
  starts: number[];
  /** Those of them that were left out, or that were changed on their own and are stored as meetings. */
  omitted: number[];
  /**
   * Of those that were changed on their own and not cancelled, when each now starts. One that was moved across the
   * point where its series was split has a usual start that is not among `starts`.
   */
  changed?: Record<number, number>;
  /** Cancelled dates that a new rule dropped, and those that another series took. No later rule brings their days back. */
  cancelled?: number[];
}

export function roomLabel({ name, location }: BookedRoom): string {
  return `${name}, ${location.name}`;
}

/** The room, or else the outside place or the link. */
export function whereOf({ room, place, link }: Pick<Meeting, "room" | "place" | "link">): string | undefined {
  return room ? roomLabel(room) : (place ?? link);
}

/** When the last date of a series ends, or a single meeting. */
export function lastEndOf({ start, end, series }: Meeting): number {
  return Math.max(series?.starts.at(-1) ?? start, ...Object.values(series?.changed ?? {})) + end - start;
}

export function orderIdsOf({ orderId, orders = {} }: Meeting): string[] {
  return orderId ? [orderId] : Object.values(orders);
}

export function isInCharge({ organiser }: Meeting, person: Person): boolean {
  return person.role === "admin" || organiser.id === person.id;
}

export function isInvited({ organiser, participants }: Meeting, person: Person): boolean {
  return organiser.id !== person.id && participants.some(({ id }) => id === person.id);
}

/** Whether a person may see more of a meeting than that its time is taken. */
export function isOpenTo(meeting: Meeting, person: Person): boolean {
  return isInCharge(meeting, person) || isInvited(meeting, person);
}

/** Why a person cannot do this to a meeting now. The Workspace enforces it, and tools and pages ask it beforehand. */
export function refusalOf(
  action: "change" | "cancel" | "leave",
  meeting: Meeting,
  person: Person,
  now: number,
): string | undefined {
  const { kind, title, organiser } = meeting;
  if (action === "leave" && !isInvited(meeting, person)) return `Only a participant can leave a ${kind}.`;
  if (action !== "leave" && !isInCharge(meeting, person)) {
    return `Only its organiser, ${organiser.name}, or an admin may ${action} this ${kind}.`;
  }
  if (meeting.cancelledAt) return `"${title}" is cancelled.`;
  const done = { change: "changed", cancel: "cancelled", leave: "left" }[action];
  return lastEndOf(meeting) <= now ? `"${title}" is over, so it cannot be ${done}.` : undefined;
}
