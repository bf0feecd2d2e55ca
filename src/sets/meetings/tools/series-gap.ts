import {
  formatDate,
  formatRepeat,
  type Here,
  instantOf,
  localTime,
  type Moment,
  type Repeat,
  readRepeat,
  takeOnward,
  todayOf,
  type Window,
} from "../../../time/index.ts";
import { fitsRule } from "../../../time/repeat.ts";
import { plainWords } from "../../../time/words.ts";
import { choiceField, NONE_OF_THESE } from "../../../toolset/choice.ts";
import type { Meeting } from "../meeting.ts";
import { firstFitting, MAX_DATES, MAX_YEARS, ruleFrom, startsOf } from "../series/dates.ts";
import { type Gap, refusing, type Wishes } from "./wishes.ts";

type Wish = NonNullable<Wishes["repeat"]>;

export const ONCE =
  /^(?:(?:just |only )?once(?: only)?|none?|never|one[- ]off|(?:no|do not|don'?t|does not) repeat(?:s|ing)?)\.?$/i;

/** Plain words that make a series longer: "2 more times", "another month". Captures the rule before them, if any. */
export const MORE =
  /^(?=.*\b(?:more|another|extend)\b)(?:(.+?) )??(?:for )?(?:another |extend (?:it )?by )?(?:([1-9]\d{0,2}|a) )?(?:more )?(time|date|week|month)s?(?: more)?$/;

const ENDS: Record<Repeat["frequency"], string[]> = {
  daily: ["5 times", "For 2 weeks", "For 4 weeks", "For 3 months"],
  weekly: ["For 4 weeks", "For 3 months", "For 6 months", "For 12 months"],
  monthly: ["3 times", "6 times", "12 times"],
};

/** A time, with the rule of its series once that time is a start. `notes` say what the rule did to it. */
export interface Scheduled {
  when: Moment | Window;
  repeat?: Repeat;
  notes: string[];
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

/** A rule that goes on after its last date, or after `here.day` if it has no end yet. */
function lengthened(rule: Repeat, amount: number, unit: string, here: Here): Repeat {
  const first = Temporal.PlainDate.from(here.day ?? todayOf(here));
  const noon = instantOf(first, 12 * 60, here.zone);
  const starts = ((rule.count || rule.until) && startsOf(ruleFrom(rule, first), noon, here.zone)) || [noon];
  if (unit === "time" || unit === "date") return { ...rule, count: starts.length + amount, until: undefined };
  const last = todayOf({ now: starts.at(-1) ?? noon, zone: here.zone });
  return { ...rule, count: undefined, until: last.add({ [`${unit}s`]: amount }).toString() };
}

/** Reads a wish's words over its rule. With a rule, they may be just an end, such as "until June" or "6 times". */
export function readSeries({ rule, text }: Wish, here: Here, replaced?: Meeting): Repeat | string {
  if (!text) return rule ?? "";
  const onward = takeOnward(text, here);
  if (onward?.rest && here.day) {
    if (here.day >= `${onward.from}`) return readSeries({ rule, text: onward.rest }, here, replaced);
    return `The series begins before ${formatDate(onward.from)}. Give it another time, or say how it repeats.`;
  }
  const [, pattern, amount, unit] = MORE.exec(plainWords(text)) ?? [];
  if (unit && (pattern ? !rule : rule)) {
    const base = readSeries({ rule, text: pattern }, here);
    return typeof base === "string" ? base : lengthened(base, Number(amount) || 1, unit, here);
  }
  const read = readRepeat(text, here);
  if (read.kind === "repeat") {
    const { repeat } = read;
    if (repeat.frequency !== rule?.frequency) return withEnd(repeat, rule, replaced);
    const { weekdays, nth, monthDay } = repeat.weekdays || repeat.monthDay ? repeat : rule;
    return withEnd({ ...repeat, weekdays, nth, monthDay }, rule, replaced);
  }
  const ends = rule ? [text, `until ${text}`].map((end) => readRepeat(`daily ${end}`, here)) : [];
  const end = ends.find((each) => each.kind === "repeat")?.repeat;
  return rule && end ? { ...rule, count: end.count, until: end.until } : read.message;
}

/** Fits a time to the series that is wished for, on the clocks of `here.zone`, or says what stands in the way. */
export function seriesOrGap(wishes: Wishes, when: Moment | Window, here: Here): Scheduled | Gap {
  if (ONCE.test(wishes.repeat?.text ?? "")) wishes.repeat = undefined;
  const wish = wishes.repeat;
  if (!wish) return { when, notes: [] };
  const wished = "start" in when ? todayOf({ now: when.start, zone: here.zone }) : Temporal.PlainDate.from(when.from);
  const pattern = readSeries(wish, { ...here, day: wished.toString() }, wishes.replaces);
  if (typeof pattern === "string") return repeatGap(wishes, { rule: wish.rule }, here, pattern);
  const rule = wish.followsStart && "start" in when ? ruleFrom(pattern, wished) : pattern;
  const first = firstFitting(rule, wished);
  // "For 6 weeks" counts from the first date.
  const counted = readSeries(wish, { ...here, day: first.toString() }, wishes.replaces);
  const { count, until } = typeof counted === "string" ? pattern : counted;
  const askEnd = (reason: string): Gap =>
    repeatGap(wishes, { ...wish, rule: pattern }, here, reason, ENDS[rule.frequency]);
  if (!count && !until) return askEnd(`It repeats ${formatRepeat(rule)}. For how long?`);
  if (!("start" in when)) return { when: wish.followsStart ? when : onRuleDays(when, rule), notes: [] };

  const repeat = { ...ruleFrom(rule, first), count, until };
  const start = first.equals(wished)
    ? when.start
    : first.toZonedDateTime({ timeZone: here.zone, plainTime: localTime(when.start, here.zone) }).epochMilliseconds;
  const starts = startsOf(repeat, start, here.zone);
  if (!starts?.length) {
    const limit = `That series is over the limit of ${MAX_DATES} dates or ${MAX_YEARS} years.`;
    const cause = starts ? `That series ends before its first date, ${formatDate(first)}.` : limit;
    return askEnd(`${cause} For how long should it run?`);
  }
  const notes = [
    ...(first.equals(wished)
      ? []
      : [`${formatDate(wished)} is not one of its days, so it begins on ${formatDate(first)}.`]),
    ...((repeat.monthDay ?? 0) > 28 ? [`A month without a day ${repeat.monthDay} is skipped.`] : []),
  ];
  return { when: { ...when, start }, repeat, notes };
}

/** The days of a window on which a series can begin, or else the first such day after it. */
function onRuleDays(window: Window, rule: Repeat): Window {
  const from = Temporal.PlainDate.from(window.from);
  const days =
    window.only ?? Array.from({ length: from.until(window.to).days + 1 }, (_, days) => `${from.add({ days })}`);
  const only = days.filter((day) => fitsRule(rule, Temporal.PlainDate.from(day)));
  if (only.length > 0) return only.length === days.length ? window : { ...window, only };
  const day = firstFitting(rule, from).toString();
  return { ...window, from: day, to: day, only: undefined, within: undefined };
}

function repeatGap(wishes: Wishes, known: Wish, here: Here, reason: string, ends: string[] = []): Gap {
  const choices = ends.length > 0 ? [...ends, "Just once"].map((label) => ({ value: label, label })) : [];
  const hint = 'Such as "weekly until 31 March", "every other Tuesday, 6 times" or "just once"';
  const field = refusing(choiceField("Repeat", wishes.repeat?.inWords ? [] : choices, hint), (text) => {
    const read = text === NONE_OF_THESE || ONCE.test(text) ? undefined : readSeries({ ...known, text }, here);
    return typeof read === "string" ? read : undefined;
  });
  return {
    reason,
    fields: { repeat: field },
    fill({ repeat }) {
      const text = String(repeat);
      wishes.repeat = text === NONE_OF_THESE ? { ...known, inWords: true } : { ...known, text };
    },
  };
}
