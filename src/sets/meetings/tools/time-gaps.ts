import * as z from "zod";
import { endIn } from "../../../time/duration.ts";
import { DAY, MINUTE } from "../../../time/durations.ts";
import {
  comingDays,
  formatDuration,
  formatTime,
  formatWindow,
  type Here,
  instantOf,
  localTime,
  type Moment,
  namesNoDate,
  type ParsedWhen,
  readDuration,
  readWhen,
  takeOnward,
  todayOf,
  type Window,
} from "../../../time/index.ts";
import { choiceField, NONE_OF_THESE } from "../../../toolset/choice.ts";
import { MAX_WINDOW_DAYS } from "../agendas/slots.ts";
import { withEnd, withPace } from "../series/words.ts";
import { type Gap, type Purpose, refusing, type Wishes } from "./wishes.ts";

const USUAL_MINUTES: Record<Purpose["kind"], number> = { meeting: 30, booking: 60, search: 30 };
const FIRST_DAYS = 13;
const clockRange = /(?<![\d-])\d\d?(?:[:.h]\d\d)? ?(?:[ap]m)? ?(?:[-–]|to) ?\d/i;
export const EXAMPLES = 'Such as "tomorrow at 3" or "next week, mornings"';

/** A time that the person can choose, perhaps with another `change` to their wishes. */
export interface TimeChoice {
  option: Moment | Window;
  label: string;
  change?(): void;
}

export interface Timing {
  when: Moment | Window;
  minutes: number;
}

/** Asks for a time, from `choices` or in words. The last choice leads to the words. */
export function timeGap(
  wishes: Wishes,
  { timeField }: Purpose,
  here: Here,
  { choices, picked }: { choices: TimeChoice[]; picked?: boolean },
): Gap {
  const offered = new Map(choices.map((choice) => [choice.label, choice]));
  const listed = [...offered.keys()].map((label) => ({ value: label, label }));
  // Whether a text can be read at all depends neither on the day nor on the zone.
  const faultOf = (text: string): string | undefined => {
    const read = offered.has(text) || text === NONE_OF_THESE ? undefined : readWhen(text, here);
    return read?.kind === "unreadable" ? read.message : undefined;
  };
  const other = refusing(z.string().meta({ title: "Another time", description: EXAMPLES, onRequest: true }), faultOf);
  return {
    fields: {
      [timeField]: refusing(choiceField("When", listed, EXAMPLES), faultOf),
      ...(listed.length > 0 && { other_time: other.optional() }),
    },
    fill(answers, at) {
      const text = String(answers.other_time || answers[timeField]);
      const { option, change } = offered.get(text) ?? {};
      change?.();
      if (option) wishes.when = { option, picked };
      else wishes.when = text === NONE_OF_THESE ? { inWords: true, day: here.day } : { text, at, day: here.day };
    },
  };
}

function durationGap(wishes: Wishes, reason?: string, options: number[] = []): Gap {
  const choices = options.map((minutes) => ({ value: formatDuration(minutes), label: formatDuration(minutes) }));
  const field = refusing(choiceField("Duration", choices, 'Such as "30 min" or "1h15"'), (text) => {
    const read = readDuration(text);
    return read.kind === "duration" || text === NONE_OF_THESE || endIn(text) ? undefined : read.message;
  });
  return {
    reason,
    fields: { duration: field },
    fill({ duration }) {
      wishes.duration = String(duration);
      wishes.durationWins ||= options.length > 1;
    },
  };
}

function readWish(wishes: Wishes, { kind }: Purpose, here: Here): ParsedWhen {
  const { when, repeat } = wishes;
  // Beside "weekly from 1 April on", a time without a date is meant from then.
  const first = takeOnward(repeat?.text ?? "", here)?.from;
  const eve = first ? instantOf(first, -1, here.zone) : 0;
  if (!when) return { kind: "window", window: comingDays({ ...here, now: Math.max(here.now, eve + MINUTE) }) };
  if ("inWords" in when) return { kind: "unreadable", message: "When would suit you?", options: [] };
  if ("option" in when) {
    return "start" in when.option ? { kind: "moment", ...when.option } : { kind: "window", window: when.option };
  }
  const origin =
    eve > when.at && namesNoDate(when.text) ? { now: eve, day: `${first}` } : { now: when.at, day: when.day };
  const read = readWhen(when.text, { ...origin, zone: here.zone });
  // A series "at 9", wished for in the afternoon, begins on a later day.
  const next = repeat && read.kind === "past" ? read.options[0] : undefined;
  if (next && "start" in next && next.start < here.now + DAY) return { kind: "moment", ...next };
  if (read.kind !== "window") return read;
  if (read.window.repeat && wishes.replaces?.occurrence) {
    return { kind: "impossible", message: "One date of a series cannot repeat. When should it be?", options: [] };
  }
  // As for one day, "Mondays 10-11" is a start and a length. "Monday mornings" is neither.
  const [opens = 0, closes = 0] = read.window.between ?? [];
  if (read.window.repeat && !wishes.duration && closes > opens && clockRange.test(when.text) && kind !== "search") {
    read.window = { ...read.window, between: undefined, at: opens };
    read.minutes = closes - opens;
  }
  const today = todayOf({ ...here, zone: read.window.zone });
  const window = today.since(read.window.from).sign > 0 ? { ...read.window, from: today.toString() } : read.window;
  const from = Temporal.PlainDate.from(window.from);
  const days = from.until(window.to).days;
  // A series runs to the end of its window, and begins soon.
  if (window.repeat && kind !== "search" && days > FIRST_DAYS)
    return { ...read, window: { ...window, to: from.add({ days: FIRST_DAYS }).toString() } };
  if (days < MAX_WINDOW_DAYS) return { ...read, window };
  return {
    kind: "impossible",
    message: `That is longer than the limit of ${MAX_WINDOW_DAYS} days to search.`,
    options: [],
  };
}

/**
 * A window that leaves one start is that start: "Thursdays at 11" begins on the next Thursday, and a meeting that
 * moves to "Friday" keeps its time of day.
 */
function startIn(
  { from, to, zone, only, at, between, within, repeat }: Window,
  wishes: Wishes,
  now: number,
): Moment | undefined {
  if (repeat && at !== undefined) {
    const first = Temporal.PlainDate.from(from);
    const days = only?.map((day) => Temporal.PlainDate.from(day)) ?? [first, first.add({ days: 1 })];
    const start = days.map((day) => instantOf(day, at, zone)).find((each) => each > now);
    return start === undefined ? undefined : { start, zone };
  }
  const shown = wishes.when && "text" in wishes.when ? wishes.when.shown : undefined;
  if (!shown || (from !== to && !repeat) || between || within || at !== undefined) return undefined;
  const { hour, minute } = localTime(shown, zone);
  return { start: instantOf(Temporal.PlainDate.from(only?.[0] ?? from), hour * 60 + minute, zone), zone };
}

/** The minute of the day at which a wish begins, if it has one. */
function minuteOf(read: ParsedWhen, wishes: Wishes, now: number): number | undefined {
  if ("options" in read) return undefined;
  const moment = read.kind === "moment" ? read : startIn(read.window, wishes, now);
  if (!moment) return read.kind === "window" ? read.window.at : undefined;
  const { hour, minute } = localTime(moment.start, moment.zone);
  return hour * 60 + minute;
}

/** The range that a moment spans, or its start alone, as a window. */
export function windowAround({ start, zone, minutes }: Moment): Window {
  const local = localTime(start, zone);
  const [date, at] = [local.toPlainDate().toString(), local.hour * 60 + local.minute];
  return { from: date, to: date, zone, ...(minutes ? { between: [at, at + minutes] } : { at }) };
}

function choiceOf(option: Moment | Window, zone: string): TimeChoice {
  if (!("start" in option)) return { option, label: formatWindow(option) };
  const span = { start: option.start, end: option.start + (option.minutes ?? 0) * MINUTE };
  return { option, label: formatTime(span, option.zone) + (option.zone === zone ? "" : ` (${option.zone})`) };
}

/** When and for how long, or what stands in the way of knowing. Without `zone`, only the duration can be asked for. */
export function timingOrGaps(wishes: Wishes, purpose: Purpose, now: number, zone: string | undefined): Timing | Gap[] {
  const here = { now, zone: zone ?? "UTC" };
  const read = readWish(wishes, purpose, here);
  const gaps: Gap[] = [];
  if ("options" in read && (zone || read.kind === "unreadable")) {
    const choices = read.options.map((option) => choiceOf(option, here.zone));
    gaps.push({
      ...timeGap(
        wishes,
        purpose,
        { ...here, day: wishes.when && "day" in wishes.when ? wishes.when.day : undefined },
        { choices },
      ),
      reason: read.message,
    });
  }

  const [meaning] = "options" in read ? read.options : [read];
  const written = meaning && "minutes" in meaning && !wishes.durationWins ? meaning.minutes : undefined;
  if (wishes.duration === NONE_OF_THESE) return [...gaps, durationGap(wishes)];
  // An end gives no length before its start is settled.
  if ((!zone || "options" in read) && endIn(wishes.duration ?? "")) return gaps;
  const given = wishes.duration ? readDuration(wishes.duration, minuteOf(read, wishes, now)) : undefined;
  if (given && given.kind !== "duration") return [...gaps, durationGap(wishes, given.message, given.options)];
  // To a search, "2-5pm" is where to look and not how long.
  const isRange = purpose.kind === "search" && read.kind === "moment";
  const usual = USUAL_MINUTES[purpose.kind];
  const fallback = purpose.kind === "search" ? Math.min(usual, written ?? Infinity) : (wishes.keptMinutes ?? usual);
  const minutes = given?.minutes ?? (isRange ? undefined : written) ?? fallback;
  if (!zone || "options" in read) return gaps;
  if (read.kind === "window") {
    if (purpose.kind === "search") return { when: read.window, minutes };
    const { repeat: rule, ...window } = read.window;
    const when = startIn(read.window, wishes, now) ?? window;
    if (rule) {
      const earlier = wishes.repeat?.rule;
      const paced = withPace(rule, wishes.when && "text" in wishes.when ? wishes.when.text : "", earlier);
      // The words are used up here, so that a later "just once" holds.
      Object.assign(wishes, { when: { option: when }, keptMinutes: minutes });
      wishes.repeat = { text: wishes.repeat?.text, rule: withEnd(paced, earlier, wishes.replaces) };
    }
    return { when, minutes };
  }

  if (written && minutes > written) {
    const reason = `The time spans ${formatDuration(written)}, but the duration is ${formatDuration(minutes)}.`;
    return [durationGap(wishes, reason, [written, minutes])];
  }
  const moment = { start: read.start, zone: read.zone, minutes: written };
  return { when: isRange || (written && minutes < written) ? windowAround(moment) : moment, minutes };
}
