import {
  formatDate,
  formatRepeat,
  type Here,
  localTime,
  type Moment,
  type Repeat,
  todayOf,
  type Window,
} from "../../../time/index.ts";
import { fitsRule } from "../../../time/repeat.ts";
import { choiceField, NONE_OF_THESE } from "../../../toolset/choice.ts";
import { firstFitting, MAX_DATES, MAX_YEARS, ruleFrom, startsOf } from "../series/dates.ts";
import { ONCE, readSeries } from "../series/words.ts";
import { type Gap, refusing, type Wishes } from "./wishes.ts";

type Wish = NonNullable<Wishes["repeat"]>;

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

const daysOf = ({ weekdays, nth, monthDay }: Repeat): string => `${weekdays} ${nth} ${monthDay}`;

/** Fits a time to the series that is wished for, on the clocks of `here.zone`, or says what stands in the way. */
export function seriesOrGap(wishes: Wishes, when: Moment | Window, here: Here): Scheduled | Gap {
  if (ONCE.test(wishes.repeat?.text ?? "")) wishes.repeat = undefined;
  const wish = wishes.repeat;
  if (!wish) return { when, notes: [] };
  const wished = "start" in when ? todayOf({ now: when.start, zone: here.zone }) : Temporal.PlainDate.from(when.from);
  const pattern = readSeries(wish, { ...here, day: wished.toString() }, wishes.replaces);
  if (typeof pattern === "string") return repeatGap(wishes, { rule: wish.rule }, here, pattern);
  // A series whose days were not named anew takes them from its new time.
  const stored = wishes.replaces?.series?.repeat;
  const followsStart = wish.followsStart || (stored && daysOf(stored) === daysOf(pattern));
  const rule = followsStart && "start" in when ? ruleFrom(pattern, wished) : pattern;
  const first = firstFitting(rule, wished);
  // "For 6 weeks" counts from the first date.
  const counted = readSeries(wish, { ...here, day: first.toString() }, wishes.replaces);
  const { count, until } = typeof counted === "string" ? pattern : counted;
  const askEnd = (reason: string): Gap =>
    repeatGap(wishes, { ...wish, rule: pattern }, here, reason, ENDS[rule.frequency]);
  if (!count && !until) return askEnd(`It repeats ${formatRepeat(rule)}. For how long?`);
  if (!("start" in when)) return { when: followsStart ? when : onRuleDays(when, rule), notes: [] };

  const repeat = { ...ruleFrom(rule, first), count, until };
  const start = first.equals(wished)
    ? when.start
    : first.toZonedDateTime({ timeZone: here.zone, plainTime: localTime(when.start, here.zone) }).epochMilliseconds;
  const starts = startsOf(repeat, start, here.zone);
  const moved = Object.values(wishes.replaces?.series?.changed ?? {});
  const keepsMoved = until && moved.some((now) => `${todayOf({ now, zone: here.zone })}` <= until);
  if (!starts || (starts.length === 0 && !keepsMoved)) {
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
