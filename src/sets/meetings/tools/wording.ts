import { someOf } from "../../../text/some-of.ts";
import { formatDate, formatRepeat, formatTime, localTime, todayOf } from "../../../time/index.ts";
import type { BookedRoom, Offers, Slot, Unknown } from "../agendas/availability.ts";
import type { Span } from "../agendas/spans.ts";
import { type Meeting, roomLabel, type Series } from "../meeting.ts";
import { namesOf, type Participant } from "../people/colleague.ts";
import { allStarts, firstSpanOf } from "../series/occurrences.ts";
import type { Checked } from "../stores/availability-store.ts";

export function nameList(participants: Participant[]): string {
  return participants.map(({ name, email }) => (name === email ? email : `${name} (${email})`)).join(", ");
}

export function describeRoom(room: BookedRoom): string {
  return `${roomLabel(room)} (${room.capacity} ${room.capacity === 1 ? "seat" : "seats"})`;
}

export function dayOf(instant: number, zone: string): string {
  return formatDate(todayOf({ now: instant, zone }));
}

/** "every week on Tue until Tue 30 Mar 2027 (4 times, 1 of them moved)". */
function describeSeries(series: Series, zone: string): string {
  const starts = allStarts(series);
  const last = starts.at(-1);
  const moved = Object.entries(series.changed ?? {}).filter(([usual, start]) => Number(usual) !== start).length;
  const count =
    (starts.length === 1 ? "once" : `${starts.length} times`) + (moved > 0 ? `, ${moved} of them moved` : "");
  return formatRepeat(series.repeat) + (last ? ` until ${dayOf(last, zone)} (${count})` : "");
}

/** A meeting's time, and for a series its first date and how it goes on. */
export function describeTime(meeting: Pick<Meeting, "start" | "end" | "zone" | "series">, zone = meeting.zone): string {
  const first = formatTime(firstSpanOf(meeting), zone);
  return meeting.series ? `${first}, ${describeSeries(meeting.series, zone)}` : first;
}

/** Says how much of a series is meant. */
export function describeScope({ series, occurrence }: Meeting, earlierId?: string): string[] {
  if (earlierId) return ["The earlier dates stay as they are, as a series of their own."];
  if (series) return ["This is for the whole series."];
  return occurrence ? ["This is for that one date. The rest of the series stays as it is."] : [];
}

export function describeTwin(twin: Checked["twin"]): string[] {
  const ago = twin && (twin.minutesAgo < 1 ? "a moment ago" : `${twin.minutesAgo} min ago`);
  return twin ? [`This repeats your booking ${twin.id} of ${twin.room?.name} from ${ago}, which stands.`] : [];
}

export function describeObstacles({ busy, off }: Offers["obstacles"] = { busy: [], off: [] }): string[] {
  return [
    ...(busy.length > 0 ? [`Busy then: ${someOf(busy, 10)}.`] : []),
    ...(off.length > 0 ? [`Not working then: ${someOf(off, 10)}.`] : []),
  ];
}

/** A meeting or booking on one line. */
export function headlineOf(meeting: Meeting, zone = meeting.zone): string {
  const { title, room, place, participants, cancelledAt } = meeting;
  const people = participants.length > 0 && `with ${namesOf(participants)}`;
  const parts = [
    `"${title}"`,
    describeTime(meeting, zone),
    room ? `in ${roomLabel(room)}` : place && `at ${place}`,
    people,
  ];
  return `${parts.filter(Boolean).join(", ")}${cancelledAt ? " (cancelled)" : ""}`;
}

/** The same time by the clocks of other zones, where those show another. */
export function elsewhere(span: Span, zone: string, others: (string | undefined)[]): string[] {
  const offsetIn = (each: string): string => localTime(span.start, each).offset;
  const differing = new Map(
    others.flatMap((other) => (other && offsetIn(other) !== offsetIn(zone) ? [[offsetIn(other), other]] : [])),
  );
  return [...differing.values()].map((other) => `In ${other} that is ${formatTime(span, other)}.`);
}

export function outsideHours({ outside, start }: Slot): string[] {
  const clock = (zone: string): string => formatTime({ start }, zone).replace(/ \d+ \w+ \d+,/, "");
  const groups = [...Map.groupBy(outside, ({ zone }) => clock(zone))];
  const whom = groups.map(([time, people]) => `${namesOf(people)} (${time})`);
  return whom.length > 0 ? [`It is outside working hours for ${whom.join("; ")}.`] : [];
}

const causes: Record<Unknown["cause"], string> = {
  outside: "not in the directory",
  "no hours": "their time zone and working hours are not known",
  "not refreshed": "the calendar could not be fetched again in time",
  unreadable: "the calendar cannot be read",
  "too far ahead": "the calendar does not reach that far",
};

export function unknownAvailability(unknown: Unknown[]): string[] {
  return [...Map.groupBy(unknown, ({ cause }) => cause)].map(
    ([cause, people]) => `Availability is unknown for ${namesOf(people, 10)}: ${causes[cause]}.`,
  );
}

export function slotLabel(slot: Slot, zone: string): string {
  const outside = slot.outside.length > 0 ? ` (outside working hours for ${namesOf(slot.outside, 2)})` : "";
  return `${formatTime(slot, zone)}${slot.room ? `, ${slot.room.name}` : ""}${outside}`;
}
