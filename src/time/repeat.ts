import { quoted } from "../text/quoted.ts";
import { certain, type Day, type Days, type ParsedDays, span } from "./day.ts";
import { narrowed, readDays, withoutFillers } from "./days.ts";
import { formatDate } from "./format.ts";
import { type Doubt, doubt, type Here, todayOf } from "./here.ts";
import { EXCLUDING, plainWords, takeWeekdays, WEEKDAY, weekdayNames } from "./words.ts";

/** A series, in the terms of an RRULE. With neither `count` nor `until`, no end was given. */
export interface Repeat {
  frequency: "daily" | "weekly" | "monthly";
  interval: number;
  /** 1 is Monday. A monthly series has one, with `nth`: 1 to 4, or -1 for the last of the month. */
  weekdays?: number[];
  nth?: number;
  monthDay?: number;
  count?: number;
  /** An ISO date, included. */
  until?: string;
}

const units = { daily: "day", weekly: "week", monthly: "month" };
const DAYS = `(?:${WEEKDAY}|week(?:day|end)s?)`;
const LIST = `${DAYS}\\b(?:(?: ?[-/&] ?| (?:and |or |to |through )?)${DAYS}\\b)*`;
const plural = new RegExp(`\\b(?:every|${DAYS}(?<=days|ends))\\b`);
const PERIOD = `(?: (day|week|month)s?\\b|(?= ${DAYS}\\b))(?:(?<=months?)(?: on)?(?: the)? (\\d\\d?(?=th)|last)(?:th)?)?`;

/** Takes the words that make a series out of a phrase. If they make no sense as one, what is left cannot be read. */
export function takeRepeat(words: string): { repeat?: Repeat; rest: string } {
  let rest = words
    .replace(/^(?:on )?(?=\w+day [a-z]+(?:ings|noons|nights)\b|\w+(?:ings|noons) at )/, "every ")
    .replace(/\b(?:fortnightly|bi-?weekly|every fortnight)\b/, "every 2 weeks")
    .replace(/(?<= )(?:[x×] ?(\d+)|(\d+) ?[x×])$/, "$1$2 times")
    .replace(/\b(?:each|once (?:a|per|every))\b/g, "every")
    .replace(/\b(dai|week|month)ly\b/, (_, unit) => `every ${unit.replace("dai", "day")}`)
    .replace(/\b(?:every other|alternate|every 2th(?= day| week| month))\b/, "every 2")
    .replace(/\bevery (?:business|work|working) ?day/, "every weekday")
    .replace(/\bevery (?=morning|afternoon|evening)/, "every day ")
    .replace(/\bevery day(?=.* (?:but|except|not) )/, "every mon-sun");
  if (!plural.test(rest.split(EXCLUDING)[0] ?? "")) return { rest: words };
  rest = rest.replace(/\b(?:every |the )?((?:\d\d?th|last)(?: [a-z]+)?) of (?:the|every) month/, "every month $1");
  const take = (pattern: string): (string | undefined)[] => {
    const [, ...found] = rest.match(pattern) ?? [];
    rest = rest.replace(new RegExp(` ?${pattern}`), "").trim();
    return found;
  };
  const [count] = take("\\b(?:for )?([1-9]\\d{0,2}) (?:times|occurrences|sessions|meetings)\\b");
  const [interval = "1", unit, position] = take(`\\bevery(?: ([1-9]\\d?))?${PERIOD}`);
  const [dropped = ""] = take(`\\b(?:but not|but|except|not)(?: on)? (${LIST})`);
  const [named = ""] = take(`(?<!(?:starting|from|until|till|next|this) )\\b(?:every )?(${LIST})`);
  const days = takeWeekdays(named).weekdays.filter((day) => !takeWeekdays(dropped).weekdays.includes(day));
  const nth = position === "last" ? -1 : position ? Number(position) : undefined;
  const frequency = unit === "month" ? "monthly" : unit === "day" && !(named && interval === "1") ? "daily" : "weekly";
  const fitsWeekdays = nth ? days.length === 1 && nth <= 4 : days.length > 0 && frequency === "weekly";
  if (named ? !fitsWeekdays : !unit || dropped || (nth ?? 1) < 1 || (nth ?? 1) > 31) return { rest: "?" };
  const pattern = named ? { weekdays: days, nth } : { monthDay: nth };
  const repeat: Repeat = { frequency, interval: Number(interval), ...pattern, count: count ? +count : undefined };
  return { repeat, rest: rest.replace(/\bfor the next\b/, "for") };
}

export const nthOf = (date: Day): number => Math.ceil(date.day / 7);
export const endOfMonth = (date: Day): Day => date.with({ day: date.daysInMonth });
export const isInLastWeek = (date: Day): boolean => date.day + 7 > date.daysInMonth;

/** Whether a rule's days include this one. A rule that names none takes any as its first. */
export function fitsRule({ weekdays, nth, monthDay }: Repeat, date: Day): boolean {
  if (weekdays && !weekdays.includes(date.dayOfWeek)) return false;
  if (nth !== undefined) return nth < 0 ? isInLastWeek(date) : nthOf(date) === nth;
  return monthDay === undefined || date.day === monthDay;
}

/** The days on which a series can begin, among those that its phrase names. Their end, if they have one, is its end. */
export function firstDays(repeat: Repeat, named: ParsedDays, today: Day): { days: Days; repeat: Repeat } | undefined {
  const { frequency, weekdays, monthDay } = repeat;
  const from = certain(named)?.from ?? today;
  const until = named?.kind === "span" && !named.open ? named.to : undefined;
  const fits = (date: Day): boolean =>
    weekdays || monthDay ? fitsRule(repeat, date) : !named || Boolean(until) || date.equals(from);
  if (named && (!("from" in named) || named.only || (named.kind === "day" && !fits(from)))) return undefined;
  const days = narrowed(span(from, until ?? from.add({ days: frequency === "monthly" ? 41 : 13 })), fits);
  return days && { days, repeat: { ...repeat, until: until?.toString() } };
}

/** Reads a series in words or as an RRULE. "For 6 weeks" counts from `here.day`, which is its first day. */
export function readRepeat(text: string, here: Here): { kind: "repeat"; repeat: Repeat } | Doubt<never> {
  const words = /\bfreq=/i.test(text) ? ruleInWords(text, here.zone) : text;
  const { repeat, rest } = takeRepeat(plainWords(words).replace(/^(?:repeat(?:s|ing)?|recurring) /, ""));
  const end = withoutFillers(rest)
    .replace(/^(?:through|(?:end|stop)(?:s|ing|ping)?(?: after)?|up to) /, "until ")
    .replace(/^half a year$/, "for 6 months");
  const today = end.startsWith("for ") && here.day ? Temporal.PlainDate.from(here.day) : todayOf(here);
  const days = /^(?:for|until|till) /.test(end) ? certain(readDays(end, { today, ahead: true })) : undefined;
  // Three months have three third Tuesdays, though a fourth may come before they are over.
  const isWholeMonths = days && repeat?.frequency === "monthly" && /^for \S+ (?:month|year)s?$/.test(end);
  const until = isWholeMonths ? endOfMonth(days.to.add({ days: 1 }).subtract({ months: 1 })) : days?.to;
  if (repeat && (end === "" || days)) return { kind: "repeat", repeat: { ...repeat, until: until?.toString() } };
  const [part] = /\b\w+(?==)/.exec(words) ?? [];
  const cause = part ? `: "${part.toUpperCase()}" is not supported` : "";
  const examples = '"weekly until 31 March", "every other day, 6 times" or "monthly on the first Monday"';
  return doubt("unreadable", `${quoted(text)} cannot be read in full as a series${cause}. Write it like ${examples}.`);
}

/** Puts an RRULE into words. A part that has none stays as it is, so that it is refused and not lost. */
function ruleInWords(rule: string, zone: string): string {
  const parts = rule.toLowerCase().replace(/^\s*rrule:|;wkst=mo\b/g, "");
  const part = (pattern: string): string => parts.match(`\\b${pattern}\\s*(?:;|$)`)?.[1] ?? "";
  const nth = part("(?:bysetpos|bymonthday)=\\+?(-1|\\d\\d?)") || part("byday=\\+?(-1|\\d)[a-z]{2}");
  const nameOf = (code: string): string => weekdayNames.find((name) => name.toLowerCase().startsWith(code)) ?? code;
  const words = parts
    .replace(/\b(?:freq=\w+|interval=\d+|(?:bysetpos|bymonthday)=(?:-1|\+?\d\d?))\s*(?:;|$)/g, "")
    .replace(/\bbyday=(?:-1|\+?\d)?([a-z,]+)/, (_, codes) => codes.split(",").map(nameOf).join(" "))
    .replace(/\bcount=(\d+)/, "$1 times")
    // An end in UTC may lie on another day here, unless it is plainly the end of its own.
    .replace(/(\d{4})(\d\d)(\d\d)t(?!2359)(\d\d)(\d\d)\d\dz/, (_, year, month, day, hour, minute) =>
      String(todayOf({ now: Date.UTC(year, month - 1, day, hour, minute), zone })),
    )
    .replace(/\buntil=([\d-]+)(?:t\d{6}z?)?/, "until $1");
  const unit = part("freq=(\\w+)ly").replace("dai", "day");
  return `every ${part("interval=(\\d+)")} ${unit} ${nth.replace(/^\d+/, "$&th").replace("-1", "last")} ${words}`;
}

/** "every 2 weeks on Mon, Wed until Wed 31 Mar 2027". */
export function formatRepeat({ frequency, interval, weekdays, nth, monthDay, count, until }: Repeat): string {
  const period = interval === 1 ? units[frequency] : `${interval} ${units[frequency]}s`;
  const position = nth ? `the ${["first", "second", "third", "fourth"][nth - 1] ?? "last"} ` : "";
  const days = weekdays?.map((day) => weekdayNames[day - 1]?.slice(0, 3)).join(", ") ?? (monthDay && `day ${monthDay}`);
  const end = `${until ? ` until ${formatDate(until)}` : ""}${count ? `, ${count} times` : ""}`;
  return `every ${period}${days ? ` on ${position}${days}` : ""}${end}`;
}
