import { localTime, type Repeat, todayOf } from "../../../time/index.ts";
import { fitsRule, isInLastWeek, nthOf } from "../../../time/repeat.ts";
import type { Series } from "../meeting.ts";
import { extraStarts } from "./occurrences.ts";

export const MAX_DATES = 400;
export const MAX_YEARS = 5;

type PlainDate = Temporal.PlainDate;

/** The first day from `date` on that a rule's days include. */
export function firstFitting(repeat: Repeat, date: PlainDate): PlainDate {
  let first = date;
  for (let days = 0; days < 366 && !fitsRule(repeat, first); days++) first = first.add({ days: 1 });
  return first;
}

/** The rule of a series that starts on `date`, with its day named. A rule of several weekdays keeps them. */
export function ruleFrom(repeat: Repeat, date: PlainDate): Repeat {
  const { frequency, weekdays = [], nth, monthDay } = repeat;
  if (frequency === "daily" || weekdays.length > 1) return repeat;
  if (frequency === "weekly") return { ...repeat, weekdays: [date.dayOfWeek] };
  if (nth === undefined) return monthDay && fitsRule(repeat, date) ? repeat : { ...repeat, monthDay: date.day };
  const isLast = nthOf(date) > 4 || (nth < 0 && isInLastWeek(date));
  return { ...repeat, weekdays: [date.dayOfWeek], nth: isLast ? -1 : nthOf(date) };
}

/** A rule's days from `first` on, as RFC 5545 gives them: weeks begin on Monday, and a month without the day is skipped. */
function* daysOf(repeat: Repeat, first: PlainDate): Generator<PlainDate> {
  const { frequency, interval } = repeat;
  const unit = frequency === "daily" ? "days" : frequency === "weekly" ? "weeks" : "months";
  const opening = first.subtract({ days: { days: 1, weeks: first.dayOfWeek, months: first.day }[unit] - 1 });
  for (let period = 0; period <= MAX_DATES * 7; period++) {
    const from = opening.add({ [unit]: period * interval });
    const length = { days: 1, weeks: 7, months: from.daysInMonth }[unit];
    for (let days = 0; days < length; days++) {
      const date = from.add({ days });
      if (fitsRule(repeat, date) && Temporal.PlainDate.compare(date, first) >= 0) yield date;
    }
  }
}

/**
 * The starts of a series whose rule has an end, each at the time of day that `start` has on the clocks of `zone`.
 * Returns undefined past the limits.
 */
export function startsOf(repeat: Repeat, start: number, zone: string): number[] | undefined {
  const first = localTime(start, zone);
  const day = first.toPlainDate();
  const latest = day.add({ years: MAX_YEARS }).toString();
  const starts: number[] = [];
  for (const date of daysOf(repeat, day).take(repeat.count ?? Infinity)) {
    if (repeat.until && date.toString() > repeat.until) break;
    if (starts.length === MAX_DATES || date.toString() > latest) return undefined;
    starts.push(
      date.equals(day) ? start : date.toZonedDateTime({ timeZone: zone, plainTime: first }).epochMilliseconds,
    );
  }
  return starts;
}

/**
 * Pairs a series' starts with those that take their places: by date, or in order if it moves to another day. A date
 * outside the rule keeps its usual day, which gives it its id, and so no other date can have that day.
 */
export function successorsOf(before: Series, after: number[], zone: string): Map<number, number> {
  const dateOf = (now = 0): string => todayOf({ now, zone }).toString();
  const byDate = new Map(after.map((start) => [dateOf(start), start]));
  const staysOnDay = dateOf(before.starts[0]) === dateOf(after[0]);
  const successors = new Map(extraStarts(before).map((start) => [start, byDate.get(dateOf(start)) ?? start]));
  const taken = new Set(successors.values());
  for (const [index, start] of before.starts.entries()) {
    const successor = staysOnDay ? byDate.get(dateOf(start)) : after[index];
    if (successor !== undefined && !taken.has(successor)) successors.set(start, successor);
  }
  return successors;
}
