import { readShift } from "../../../time/index.ts";
import { MONTH, WEEKDAY } from "../../../time/words.ts";
import { plainChat } from "./chat.ts";
import type { Draft, Place } from "./draft.ts";

/** Words of a remark that say when or where to deliver. */
export interface Mention {
  /** With its preposition: "on Friday". */
  phrase: string;
  value: string;
  /** False for a day that is only spoken of ("Noor is away on Friday") and for a place inside a building. */
  sure: boolean;
}

export interface Shift {
  days: number;
  minutes: number;
  said: string;
}

// These only find where a date stands. Reading it is for `readDateTime`.
const NTH = String.raw`\d\d?(?:st|nd|rd|th)?`;
const CALENDAR = String.raw`\d{4}-\d\d-\d\d(?:T[\d:.+-]+Z?)?|\d\d?[/.-]\d\d?[/.-]\d{2,4}|(?:the )?${NTH} (?:of )?${MONTH}(?: \d{4})?|${MONTH} ${NTH}(?![:.]?\d)(?:,? \d{4})?`;
const RELATIVE = String.raw`(?:the )?day after tomorrow|today|tonight|this (?:afternoon|evening)|(?<=\bfor )yesterday|to?mm?orr?ow|tmrw?|in \w+ (?:days?|weeks?)|next week(?: ${WEEKDAY})?`;
/** "The 3rd" is a day only if no thing follows it. */
const ORDINAL = String.raw`\d\d?(?:st|nd|rd|th)(?! (?!(?:at|by|in|to|for|and|around|before|please|instead)\b)\p{L})`;
const NAMED = `(?:this |next |coming )?(?:${WEEKDAY})(?: (?:this|next) week|,? (?:${CALENDAR})| (?:the )?${ORDINAL})?`;
const PLAIN = String.raw`${CALENDAR}|${RELATIVE}|(?:(?<=\b(?:for|on|by|to|this|next) )|(?=(?:this |next |coming )?\w+day|(?:mon|tue|thu|fri)))${NAMED}|(?<=\b(?:on|for) )(?:\d\d?/\d\d?|the ${ORDINAL})`;
/** Words that shift or repeat a day, and words that name a stretch of days. The person is asked about all of these. */
const SHIFT = String.raw`(?:\w+ (?:days?|weeks?) )?(?:before|after|from|until)|every|each|first|second|third|fourth`;
const STRETCH = String.raw`next month|(?:a )?fortnight|(?:this|next) weekend|(?:end of|later) (?:the|this|next) (?:week|month)|(?<=\bin )${MONTH}|(?<=\bon )\d\d?\.\d\d?`;
const DAY = new RegExp(
  String.raw`(?:\b(?:for|on|by|to) )?(?<!last |since )\b(?:(?<plain>${PLAIN})(?: (?:morning|afternoon|evening))?|(?:${SHIFT}) (?:${PLAIN})(?: (?:of|in) ${MONTH})?|${STRETCH})(?![\w-])`,
  "giu",
);

/** Words that want an order again and again. */
export const RECURRING =
  /\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|(?:every|each) (?:other )?(?:\w*day|morning|afternoon|week|month)|(?:daily|weekly)(?! \p{L}))\b/iu;

const PLACE_END = String.raw`(?=$|[;!?\n]|[.,](?: |$)(?!(?-i:[A-Z\d])[\w ]*(?:$|[.;]))| (?:by|on|for|at \d|before|around|after|and|instead|please|asap|today|tomorrow|tonight|next|this|\w+day)\b)`;
const ADDRESSING = String.raw`\b(?:deliver(?:ed|y)?|send|bring)(?: it| them| this| everything)?(?: \w+day| tomorrow)? to|\b(?:change (?:the )?)?(?:location|address)(?: to| is|:)`;
/** A word with one capital is part of the name, whatever it is: "The Holiday Inn". */
const ADDRESSED = new RegExp(
  String.raw`(?:(?i:${ADDRESSING})|(?<=^|\d |and )[Tt]o(?= the | [A-Z\d])) (?:the |THE )?(.{2,120}?)(?! [A-Z][a-z])(?i:${PLACE_END})`,
  "g",
);
/** What stands before a place where the order must not go. */
const REFUSED = /(?:\bnot|\bnever|\bdon['’]?t) (?:(?:deliver|send|bring) (?:it |them )?)?$/i;
const WITHIN =
  /\b(?:to|for|at|in|on) (?:the )?((?:(?!(?:to|for|at|in|on|the) )[\p{L}\d]+ ){0,2}?(office|building|hq|room|floor|desk|reception|kitchen|lobby)(?: #?\w*\d[\w.]*\b)?)/giu;

const N = String.raw`(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)`;
const SPOKEN = `(?:half|quarter) (?:past|to) ${N}|${N} o['’]?clock`;
const CLOCK = String.raw`${N}(?:[:.]\d\d)? ?[ap]\.?m\b\.?|\d\d?:\d\d|noon|midday|${SPOKEN}`;
/** A bare hour counts only where no thing follows it: "at 12 Quince Lane" is a place. */
const HOUR = String.raw`${N}(?:[.h]\d\d| (?:fifteen|thirty|forty.five))?(?=$|[,;!?)]|\.(?!\d)| (?:on|to|in|for|and|sharp|please|instead|today|tomorrow|\w+day)\b)`;
/** Turns the bound after it around: "not before 12", "don't come after 2pm". */
const NOT = String.raw`(?:(?:do )?not|don['’]?t|never) (?:\w+ ){0,2}?(?=before|after|until)`;
const BOUND = `${NOT}(?:before|after|until)|no (?:earlier|later) than`;
/** After these, "to 1" is a time and no quantity. */
const MOVED = String.raw`\b(?:time|delivery|forward|back|(?:move|push|shift|postpone|delay)(?: it)?)`;
const TIME = new RegExp(
  String.raw`(?<![\w:.-]|(?:\bnot|n['’]t) (?:\w+ )?)(?:between (?:${CLOCK}|\d\d?) and (?:${CLOCK}|${HOUR})|(?:(?:${BOUND}|at|by|before|around|after|for|to) )?(?:(?:${CLOCK}|\d\d?) ?[-–] ?)?(?:${CLOCK})|(?:${BOUND}|at|by|before|around|(?<=${MOVED} )to) (?:${HOUR}|lunchtime)|in \d+ min(?:ute)?s?)(?![\w:])`,
  "giu",
);

export const ASAP = /\b(?:asap|as soon as (?:possible|you can)|right (?:now|away))\b|^now$/i;
export const ANY_TIME = /^(?:any ?time|any|none|no|whenever)$/i;
/** These count only where no clock does. "Call me any time" is not about the delivery. */
const LOOSE_TIME = new RegExp(String.raw`(?<!\b(?:me|us|know) )(?:${ASAP.source}|\bany ?time\b)`, "i");

/** The notes of the order and of its lines. */
export function notesOf({ lines, remarks }: Draft): string[] {
  return [...remarks, ...lines.flatMap(({ note }) => note ?? [])];
}

/** The different times of day that the notes name. */
export function timesIn(notes: string[]): Mention[] {
  const timed = notes.flatMap((note) => note.match(TIME) ?? []);
  const phrases = timed.length > 0 ? timed : notes.flatMap((note) => note.match(LOOSE_TIME) ?? []);
  const mentions = phrases.map((phrase) => ({
    phrase,
    value: phrase
      .replace(ASAP, "asap")
      .replace(/^(at|for|to|around) /i, "")
      .replace(new RegExp(`^${NOT}`, "i"), "not "),
    sure: true,
  }));
  return [...new Map(mentions.map((mention) => [mention.value, mention])).values()];
}

/** The different days that the passages name. */
export function daysIn(passages: string[]): Mention[] {
  const found = passages.flatMap((passage) => [...passage.matchAll(DAY)]);
  const mentions = found.flatMap(({ 0: phrase, input, index, groups }) => {
    const lead = input.slice(Math.max(0, index - 60), index);
    const before = lead.split(/[.,;]/).at(-1) ?? "";
    if (/\bnot $/i.test(before)) return [];
    const stated = /\b(is|are|was|were|has|had)\b/i.test(before) && !/\b(it|this|date|delivery) is\b/i.test(before);
    const value = phrase.replace(/^(for|on|by|to) /i, "");
    return { phrase, value, sure: groups?.plain !== undefined && !RECURRING.test(value) && !stated };
  });
  return [...new Map(mentions.map((mention) => [mention.value.toLowerCase(), mention])).values()];
}

/**
 * The passages in which to look for a day: all that was written, less the names of things, since a day may have been
 * parted over a line's note and the order's.
 */
export function passagesOf(written: string, { lines, unmatched, remarks }: Draft): string[] {
  const things = [
    ...lines.map(({ said }) => said),
    ...unmatched.flatMap(({ phrase }) => (phrase.includes(" ") ? phrase : [])),
  ];
  const blanked = (text: string, thing: string): string =>
    text.replaceAll(thing, (found, at: number) => (/\p{L}/u.test(text.charAt(at + found.length)) ? found : ";"));
  const plain = plainChat(written);
  const timely = [...new Set(things)].filter((thing) => [DAY, TIME].some((words) => `on ${thing}`.search(words) >= 0));
  return [timely.reduce(blanked, plain), ...remarks.filter((remark) => !plain.includes(remark))];
}

/** An order goes to one place, so more than these tell nothing new. */
const MAX_PLACES = 20;

/** The places that the notes name, the team's own locations among them. */
export function placesIn(notes: string[], known: Place[]): Mention[] {
  const names = known.map(({ name }) => RegExp.escape(name)).join("|") || "(?!)";
  const knownPlace = new RegExp(String.raw`\b(?:to|in|at|for) (${names})(?:${PLACE_END}|(?=,))`, "giu");
  const mentions = notes.flatMap((note) => {
    const found = (pattern: RegExp): (Mention & { kind: string })[] =>
      [...note.matchAll(pattern)]
        .filter(({ index }) => !REFUSED.test(note.slice(Math.max(0, index - 30), index)))
        .map(([phrase, value = "", kind = ""]) => ({ phrase, value, kind, sure: true }));
    const addressed = [...found(ADDRESSED).filter(({ phrase, value }) => isPlace(phrase, value)), ...found(knownPlace)];
    const inner = found(WITHIN)
      .filter(({ value, kind }) => value !== kind)
      .map((place) => ({ ...place, sure: /office|building|hq/i.test(place.kind) && /^\p{Lu}|\d/u.test(place.value) }));
    return [...addressed, ...inner]
      .slice(0, MAX_PLACES)
      .filter(({ value }, at, all) => !all.slice(0, at).some((earlier) => earlier.value.includes(value)));
  });
  return mentions.slice(0, MAX_PLACES);
}

/** Whether a place may lie within any building: "3rd floor kitchen", but not "the London kitchen". */
export function isIndoors(place: string, known: Place[]): boolean {
  return (
    /\b(room|floor|desk|reception|kitchen|lobby)\b/i.test(place) && !known.some(({ name }) => place.includes(name))
  );
}

/** "to the lobby" and "to Berlin" are places. "to the team", "to us" and "to Friday" are not. */
function isPlace(phrase: string, value: string): boolean {
  if (
    /^(me|us|them|everyone)$/i.test(value) ||
    daysIn([`to ${value}`]).length > 0 ||
    timesIn([value]).length > 0 ||
    /^\d+$/.test(value)
  )
    return false;
  const isName = /\d/.test(value) || (/\p{Lu}/u.test(value) && /\p{Ll}/u.test(phrase));
  return !/\bthe $/i.test(phrase.slice(0, -value.length)) || isName || `to ${value}`.search(WITHIN) >= 0;
}

/** What is left of a clause that only named a place, a day or a time: "can you push it". */
const IDLE =
  /^(?:[^\p{L}\p{N}]|\b(?:deliver(?:ed|y)?|make|move|change|push|bring|send|postpone|reschedule|forward|back|it|that|the|same|any|date|time|is|fine|and|can|could|you|please|instead|actually|sorry)\b)*$/iu;

/** Parts a clause that moves the delivery by so much, such as "an hour later", from the other changes. */
export function splitShift(written: string): { shift?: Shift; rest: string } {
  const clauses = written.split(/(?<=[,;.?!] | and (?!a half)| but |\n)/);
  for (const [at, clause] of clauses.entries()) {
    const said = clause
      .replace(/\b(?:(?:can|could) you|please|deliver(?:y)?|send|(?:and|but) $)|[,;.?!\s]+$/gi, "")
      .trim();
    const by = readShift(said);
    if (by) return { shift: { ...by, said }, rest: clauses.toSpliced(at, 1).join("") };
  }
  return { rest: written };
}

/** The remarks without some phrases, and without the clauses that then say nothing. */
export function without(remarks: string[], phrases: (string | undefined)[]): string[] {
  return remarks.flatMap((remark) => {
    const rest = phrases.reduce<string>((text, phrase) => (phrase ? text.replace(phrase, "") : text), remark);
    if (rest === remark) return remark;
    const telling = rest.split(/(?<=[.,;!?]\s)/).filter((clause) => !IDLE.test(clause));
    return telling.length > 0
      ? telling
          .join("")
          .replace(/ +(?=[ .,;])/g, "")
          .replace(/^[\s,]+|[\s,]+$/g, "")
      : [];
  });
}
