import ICAL from "ical.js";
import { DAY } from "../../../time/durations.ts";
import { localTime } from "../../../time/index.ts";
import { weekdayCodes } from "../../../time/words.ts";
import type { Span } from "../agendas/spans.ts";
import { lastEndOf, type Meeting, type Series, whereOf } from "../meeting.ts";
import { extraStarts } from "../series/occurrences.ts";

// The library does not count the space that opens a continued line, and RFC 5545 allows 75 octets.
ICAL.foldLength = 74;

/** An invitation must have an organiser. This stands in for one without an email, and can reach nobody. */
const NO_ADDRESS = "organiser@interlude.invalid";

type Property = [name: string, parameters: Record<string, string>, type: string, value: unknown];

const text = (name: string, value: string): Property => [name, {}, "text", value];
const wallOf = (time: Temporal.ZonedDateTime): string => time.toPlainDateTime().toString({ smallestUnit: "second" });
const tzidOf = (zone: string): string => zone.replace(/^(?=[+-])/, "UTC");

/** A time in UTC, or on the clocks of a zone, which a series needs in order to follow their changes. */
function time(name: string, instant: number, zone = "UTC"): Property {
  const wall = wallOf(localTime(instant, zone));
  return zone === "UTC" ? [name, {}, "date-time", `${wall}Z`] : [name, { tzid: tzidOf(zone) }, "date-time", wall];
}

function ruleOf({ repeat: { frequency, interval, weekdays, nth, monthDay }, starts }: Series): Property {
  const rule = {
    freq: frequency.toUpperCase(),
    count: starts.length,
    ...(interval > 1 && { interval }),
    ...(weekdays && { byday: weekdays.map((day) => `${nth ?? ""}${weekdayCodes[day - 1]}`) }),
    ...(monthDay && { bymonthday: monthDay }),
  };
  return ["rrule", {}, "recur", rule];
}

/** `moved` has the starts of a series that events of their own stand in for. */
function eventOf(meeting: Meeting, moved: Set<number | undefined>): unknown[] {
  const { organiser, series, occurrence, description, link, cancelledAt } = meeting;
  const zone = series || occurrence ? meeting.zone : "UTC";
  const person = (role: string, name: string, email: string, more = {}): Property => [
    role,
    { cn: name.replace(/["^\p{Cc}]/gu, " "), ...more },
    "cal-address",
    `mailto:${email}`,
  ];
  const where = whereOf(meeting);
  const notes = [description?.replace(/\r\n?/g, "\n"), link].filter(Boolean).join("\n\n");
  const address: Property[] = link ? [["url", {}, "uri", link]] : [];
  const properties: Property[] = [
    text("uid", `${occurrence?.seriesId ?? meeting.id}@interlude`),
    ...(occurrence ? [time("recurrence-id", occurrence.start, zone)] : []),
    ["sequence", {}, "integer", meeting.sequence],
    time("dtstamp", cancelledAt ?? meeting.changedAt ?? meeting.createdAt),
    time("dtstart", meeting.start, zone),
    time("dtend", meeting.end, zone),
    ...(series ? [ruleOf(series)] : []),
    ...(series ? extraStarts(series) : [])
      .filter((start) => moved.has(start))
      .map((start) => time("rdate", start, zone)),
    ...(series?.omitted ?? []).filter((start) => !moved.has(start)).map((start) => time("exdate", start, zone)),
    text("summary", meeting.title),
    ...(where ? [text("location", where)] : []),
    ...(notes ? [text("description", notes)] : []),
    ...address,
    text("status", cancelledAt ? "CANCELLED" : "CONFIRMED"),
    text("transp", meeting.kind === "booking" ? "TRANSPARENT" : "OPAQUE"),
    person("organizer", organiser.email ? organiser.name : "Organiser", organiser.email ?? NO_ADDRESS),
    ...meeting.participants.map(({ name, email }) =>
      person("attendee", name, email, {
        role: "REQ-PARTICIPANT",
        partstat: email === organiser.email ? "ACCEPTED" : "NEEDS-ACTION",
        rsvp: organiser.email ? "TRUE" : "FALSE",
      }),
    ),
  ];
  return ["vevent", properties, []];
}

/** Defines a zone by its changes of the clocks over a span, from the last one before it. */
function zoneOf(zone: string, { start, end }: Span): unknown[] {
  const opening = localTime(start - DAY, zone);
  const changes = [opening.getTimeZoneTransition("previous") ?? opening];
  let next = opening.getTimeZoneTransition("next");
  for (; next && next.epochMilliseconds < end + 366 * DAY; next = next.getTimeZoneTransition("next"))
    changes.push(next);
  const observances = changes.map((change) => {
    const before = change.subtract({ seconds: 1 });
    const properties: Property[] = [
      ["dtstart", {}, "date-time", wallOf(change.withTimeZone(before.offset.slice(0, 6)))],
      ["tzoffsetfrom", {}, "utc-offset", before.offset],
      ["tzoffsetto", {}, "utc-offset", change.offset],
    ];
    const isSummer = change.offsetNanoseconds > before.offsetNanoseconds && change.getTimeZoneTransition("next");
    return [isSummer ? "daylight" : "standard", properties, []];
  });
  return ["vtimezone", [text("tzid", tzidOf(zone))], observances];
}

/** A cancelled date of a series that is in the calendar too is one of that series' exceptions, and no event. */
function calendarOf(properties: Property[], meetings: Meeting[]): string {
  const wholes = new Set(meetings.filter(({ series }) => series).map(({ id }) => id));
  const shown = meetings.filter(
    ({ cancelledAt, occurrence }) => !cancelledAt || !wholes.has(occurrence?.seriesId ?? ""),
  );
  const dates = Map.groupBy(shown, ({ occurrence }) => occurrence?.seriesId);
  const events = shown
    .toSorted((a, b) => Number(Boolean(a.occurrence)) - Number(Boolean(b.occurrence)))
    .map((meeting) => eventOf(meeting, new Set(dates.get(meeting.id)?.map(({ occurrence }) => occurrence?.start))));
  const zoned = shown.filter(({ series, occurrence, zone }) => (series || occurrence) && zone !== "UTC");
  const zones = [...Map.groupBy(zoned, ({ zone }) => zone)].map(([zone, some]) => {
    const times = some.flatMap((each) => [each.start, each.occurrence?.start ?? lastEndOf(each)]);
    return zoneOf(zone, { start: Math.min(...times), end: Math.max(...times) });
  });
  const heading = [text("version", "2.0"), text("prodid", "-//Interlude//Meetings//EN"), ...properties];
  return ICAL.stringify(["vcalendar", heading, [...zones, ...events]]);
}

/** A meeting as a file for any calendar. That of a changed or cancelled one has the same UID, and takes its place. */
export function writeInvitation(meeting: Meeting, changedDates: Meeting[] = []): string {
  const method = meeting.cancelledAt ? "CANCEL" : meeting.participants.length > 0 ? "REQUEST" : "PUBLISH";
  return calendarOf([text("method", method)], [meeting, ...changedDates]);
}

/** A calendar to subscribe to. */
export function writeFeed(meetings: Meeting[]): string {
  const hints: Property[] = [
    ["x-wr-calname", {}, "unknown", "Interlude meetings"],
    ["x-published-ttl", {}, "unknown", "PT1H"],
    ["refresh-interval", {}, "duration", "PT1H"],
  ];
  return calendarOf(hints, meetings);
}
