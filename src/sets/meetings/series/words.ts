import { formatDate, type Here, instantOf, type Repeat, readRepeat, takeOnward, todayOf } from "../../../time/index.ts";
import { endOfMonth, nthOf } from "../../../time/repeat.ts";
import { plainWords } from "../../../time/words.ts";
import type { Meeting } from "../meeting.ts";
import { ruleFrom, startsOf } from "./dates.ts";

export const ONCE =
  /^(?:(?:just |only )?once(?: only)?|none?|never|one[- ]off|(?:no|do not|don'?t|does not) repeat(?:s|ing)?)\.?$/i;

/** Plain words that make a series longer: "2 more times", "another month". Captures the rule before them, if any. */
export const MORE =
  /^(?!another (?:time|date))(?=.*\b(?:more|another|extend)\b)(?:(.+?) )??(?:for )?(?:another |extend (?:it )?by )?(?:([1-9]\d{0,2}|a) )?(?:more )?(time|date|week|month)s?(?: more)?$/;

const HOW_OFTEN = /every|each|alternate|once|(?:week|night)ly|freq=/i;

/** "Thursdays" says on which day and not how often, so a series of every other week or of every month stays one. */
export function withPace(repeat: Repeat, text: string, earlier: Repeat | undefined): Repeat {
  if (!earlier || repeat.frequency !== "weekly" || HOW_OFTEN.test(text)) return repeat;
  const { frequency, interval, nth, monthDay = 1 } = earlier;
  if (frequency === "weekly") return { ...repeat, interval };
  if (frequency === "daily" || repeat.weekdays?.length !== 1) return repeat;
  return { ...repeat, frequency, interval, nth: nth ?? (monthDay > 28 ? -1 : Math.ceil(monthDay / 7)) };
}

/** A rule without an end takes that of the `earlier` one. A stored series that changes its pace keeps its last day. */
export function withEnd(repeat: Repeat, earlier: Repeat | undefined, replaced: Meeting | undefined): Repeat {
  if (repeat.count || repeat.until || !earlier) return repeat;
  const paceOf = ({ frequency, interval, weekdays }: Repeat): string =>
    `${frequency} ${interval} ${weekdays?.length ?? 1}`;
  const last = earlier.count && replaced?.series?.starts[earlier.count - 1];
  if (!last || paceOf(repeat) === paceOf(earlier)) return { ...repeat, count: earlier.count, until: earlier.until };
  return { ...repeat, until: todayOf({ now: last, zone: replaced.zone }).toString() };
}

/** A rule that goes on after its last date, or after its `first` if it has no end yet. */
function lengthened(rule: Repeat, amount: number, unit: string, first: Temporal.PlainDate): Repeat {
  const noon = instantOf(first, 12 * 60, "UTC");
  const starts = ((rule.count || rule.until) && startsOf(ruleFrom(rule, first), noon, "UTC")) || [noon];
  if (unit === "time" || unit === "date") return { ...rule, count: starts.length + amount, until: undefined };
  const last = todayOf({ now: starts.at(-1) ?? noon, zone: "UTC" }).add({ [`${unit}s`]: amount });
  return { ...rule, count: undefined, until: `${rule.frequency === "monthly" ? endOfMonth(last) : last}` };
}

/**
 * Reads words over a rule, of which they replace only what they name: with one, they may be just an end, such as "until
 * June" or "6 times". `here.day` is the series' first day. Returns the cause if they cannot be read.
 */
export function readSeries(
  { rule, text }: { rule?: Repeat; text?: string },
  here: Here,
  replaced?: Meeting,
): Repeat | string {
  if (!text) return rule ?? "";
  const first = Temporal.PlainDate.from(here.day ?? todayOf(here));
  const onward = takeOnward(text, here);
  if (onward?.rest && here.day) {
    if (here.day >= `${onward.from}`) return readSeries({ rule, text: onward.rest }, here, replaced);
    return `The series begins before ${formatDate(onward.from)}. Give it another time, or say how it repeats.`;
  }
  const [, pattern, amount, unit] = MORE.exec(plainWords(text)) ?? [];
  if (unit && (pattern ? !rule : rule)) {
    const base = readSeries({ rule, text: pattern }, here);
    return typeof base === "string" ? base : lengthened(base, Number(amount) || 1, unit, first);
  }
  const read = readRepeat(text, here);
  if (read.kind === "repeat") {
    const repeat = withPace(read.repeat, text, rule);
    if (!rule || repeat.weekdays || repeat.monthDay) return withEnd(repeat, rule, replaced);
    const { frequency, weekdays, nth, monthDay } = rule;
    // A new series on "Tuesdays" that is "monthly" stays on Tuesdays.
    const isMonthlyWeekday = !replaced?.series && repeat.frequency === "monthly" && weekdays?.length === 1;
    const days =
      repeat.frequency === frequency
        ? { weekdays, nth, monthDay }
        : isMonthlyWeekday && { weekdays, nth: nthOf(first) };
    return withEnd({ ...repeat, ...days }, rule, replaced);
  }
  const ends = rule ? [text, `until ${text}`].map((end) => readRepeat(`${rule.frequency} ${end}`, here)) : [];
  const end = ends.find((each) => each.kind === "repeat")?.repeat;
  const isOnlyEnd = end && !end.weekdays && !end.monthDay;
  return rule && isOnlyEnd ? { ...rule, count: end.count, until: end.until } : read.message;
}
