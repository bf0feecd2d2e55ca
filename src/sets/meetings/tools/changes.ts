import { countedFrom } from "../../../time/counted-from.ts";
import { mondayOf } from "../../../time/day.ts";
import { endIn } from "../../../time/duration.ts";
import { MINUTE } from "../../../time/durations.ts";
import {
  type Here,
  instantOf,
  localTime,
  namesNoDate,
  readDuration,
  readShift,
  readWhen,
  takeOnward,
  todayOf,
} from "../../../time/index.ts";
import { plainWords, WEEKDAY } from "../../../time/words.ts";
import { MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH, type Meeting } from "../meeting.ts";
import { Directory } from "../people/directory.ts";
import { NO_ROOM } from "../rooms/choose.ts";
import { MORE, ONCE, readSeries } from "../series/words.ts";
import { NO_TEXT, readLink } from "./arguments.ts";
import { membersOf } from "./groups.ts";
import type { Wishes } from "./wishes.ts";

export const changeExamples: Record<Meeting["kind"], string> = {
  meeting:
    '"Friday at 2", "30 min later", "45 min", "add Noor", "without Ben", "room Tulip", "no room", "weekly", "title: Retro" or "catering: 4 teas"',
  booking: '"Friday at 2", "30 min later", "45 min", "room Tulip", "weekly" or "6 people"',
};

const NO_CATERING = /^(?:no|without|remove|drop|cancel)(?: the)? (?:catering|lunch|food|order)$/i;
const SAME_TIME = /(?:at )?(?:the )?same time,? ?/i;
const ADD = /^(?:(?:also )?(?:add|invite|include)|also|plus) |^\+/i;
const REMOVE = /^(?:remove|uninvite|drop|without|leave out|minus|not) |^-(?=\S)/i;
const REPLACE = /^(?:replace|swap) (?<leaving>.+?) (?:with|by|for) (?<joining>.+)$/i;
const INSTEAD = /^(?:add |invite )?(?<joining>.+?) instead of (?<leaving>.+)$/i;
const LONGER = /^(?:\+ ?|(?:extend|lengthen)(?: it)? by |(?:another|an extra|add) )| (?:longer|more|extra)\b/i;
const SHORTER = /^(?:- ?|shorten(?: it)? by )| (?:shorter|less|fewer)\b/i;
const NEW_LENGTH = /^(?:extend|lengthen|shorten|cut)(?: it)? to (?=.*(?:min|hour))/i;

/** What the person saw when they wrote their changes. */
export interface Shown extends Here {
  kind: Meeting["kind"];
  start: number;
  /** The instant from which they wished a series to change. */
  onward?: number;
}

/** Takes a place in words. An address of the web in them is the meeting's link. */
export function setLocation(wishes: Wishes, text: string | undefined): void {
  if (!text) return;
  const [address = ""] = /https?:\/\/[^\s<>()]+|(?<!\S)[\w-]+(?:\.[\w-]+)+\/[^\s<>()]+/i.exec(text) ?? [];
  const link = readLink(address);
  const rest = link
    ? text
        .replace(address, "")
        .replace(/[<(]\s*[>)]/, "")
        .replace(/^[\s,:-]+|(?<![\s,:-])[\s,:-]+$/g, "")
    : text;
  Object.assign(wishes, { location: rest || NO_ROOM, room: undefined, outside: undefined, link: link ?? wishes.link });
}

export function setLink(wishes: Wishes, text: string | undefined): void {
  if (text) wishes.link = readLink(text);
}

export function setDescription(wishes: Wishes, text: string | undefined): void {
  if (text) wishes.description = NO_TEXT.test(text) ? undefined : text;
}

const oneWeekday = new RegExp(`^(?:on |every (?:other )?|each )?${WEEKDAY}s?\\b(?!.*\\b${WEEKDAY})`);

/** A time in words, which may be relative to the one that was shown. A bare weekday is in the week of that one. */
export function timeWish(written: string, shown: Shown): NonNullable<Wishes["when"]> {
  const { now, zone, start } = shown;
  const day = todayOf({ now: start, zone });
  const text = written
    .replace(/^to /i, "")
    .replace(/^\+ ?(.+)/, "$1 later")
    .replace(/^- ?(.+)/, "$1 earlier")
    .replace(/(?<=same time,? )next week$|^next week(?=,? (?:at )?(?:the )?same time)/i, "a week later")
    .replace(SAME_TIME, "")
    .replace(/[, ]+$/, "");
  const shift = readShift(text);
  const shifted = shift && localTime(start, zone).add({ days: shift.days }).epochMilliseconds + shift.minutes * MINUTE;
  if (shifted || !text) return { option: { start: shifted ?? start, zone } };
  const opens = shown.onward ?? instantOf(oneWeekday.test(plainWords(text)) ? mondayOf(day) : day, 0, zone);
  const at = namesNoDate(text) ? Math.max(now, opens - MINUTE) : now;
  return { text: countedFrom(day, text) ?? text, at, day: day.toString(), shown: start };
}

/** Takes a length in words, which may be relative to the one that was shown: "15 min longer". */
export function setDuration(wishes: Wishes, written: string): void {
  const text = written.replace(NEW_LENGTH, "");
  const sign = LONGER.test(text) ? 1 : SHORTER.test(text) ? -1 : 0;
  const read = readDuration(text.replace(sign > 0 ? LONGER : SHORTER, ""));
  const change = read.kind === "duration" ? read.minutes * sign : 0;
  wishes.duration = change && wishes.keptMinutes ? `${Math.max(0, wishes.keptMinutes + change)} min` : text;
}

/** Takes a whole new list, or changes such as "add Noor". Returns the first that takes off somebody who is not invited. */
export function changePeople(wishes: Wishes, entries: string[]): string | undefined {
  const parts = entries
    .flatMap((entry) =>
      entry.split(/(?:[;,]|\band\b|\bbut\b)\s*(?=(?:add|invite|without|remove|uninvite|drop) |[+-]\S)/i),
    )
    .map((part) => part.trim())
    .flatMap((part) => {
      const swap = (REPLACE.exec(part) ?? INSTEAD.exec(part))?.groups;
      return swap ? [`without ${swap.leaving}`, `add ${swap.joining}`] : part;
    });
  if (!ADD.test(parts[0] ?? "") && !REMOVE.test(parts[0] ?? "")) wishes.participants = [];
  let isRemoval = false;
  return parts.find((part) => {
    isRemoval = REMOVE.test(part) || (isRemoval && !ADD.test(part));
    if (isRemoval) return !removeParticipants(part.replace(REMOVE, ""), wishes);
    wishes.names = [...(wishes.names ?? []), part.replace(ADD, "")];
    return false;
  });
}

/** Applies what was written under a confirmation. If any of it is not understood, it changes nothing and returns false. */
export function applyChanges(text: string, wishes: Wishes, shown: Shown): boolean {
  const changed = structuredClone(wishes);
  // A description runs to the end, whatever it holds.
  const opening = shown.kind === "meeting" ? /(?:^|[;\n]) *(?:description|agenda) *:/i.exec(text) : null;
  const description = opening ? text.slice(opening.index + opening[0].length).trim() : "";
  if (description.length > MAX_DESCRIPTION_LENGTH) return false;
  setDescription(changed, description);
  const understood = text
    .slice(0, opening?.index)
    .split(/[;\n]/)
    .filter((piece) => piece.trim())
    .every((piece) => piece.split(nextChange).every((part) => applyChange(part, changed, shown)));
  if (understood) Object.assign(wishes, changed);
  return understood;
}

/** A comma or an "and" parts two changes only where the second clearly begins. */
const nextChange =
  /(?:,|\band\b)\s*(?=(?:add|invite|uninvite|make it|move it|call it|no room|room)\b|title:|catering:)/i;

function applyChange(written: string, wishes: Wishes, shown: Shown): boolean {
  const text = written.replace(/^\s*(?:please|also|actually),? |,? (?:please|instead)\W*$|[,.]\s*$/gi, "").trim();
  const after = (opening: RegExp): string | undefined =>
    opening.test(text) ? text.replace(opening, "").trim() : undefined;
  if (text === "") return true;

  const title = after(/^(?:(?:title|description)\s*:|call it |rename (?:it )?to |change the title to )/i)?.replace(
    /^"(.*)"$/,
    "$1",
  );
  if (title) {
    wishes.title = title.replace(/[\s\p{Cc}]+/gu, " ");
    return title.length <= MAX_TITLE_LENGTH;
  }
  if ((!endIn(text) && applyRepeat(text, wishes, shown)) || applyTime(text, wishes, shown)) return true;
  const place = after(/^(?:(?:location|room|place)\s*:|(?:use|in|take)(?: the)?(?: room)? |(?=room ))/i);
  setLocation(wishes, place);
  if (place) return true;

  if (shown.kind === "booking") {
    const seats = Number(/^(?:for )?(\d{1,4}) (?:people|persons|seats)$/i.exec(text)?.[1]);
    if (seats > 0) wishes.seats = seats;
    return seats > 0;
  }
  const isRoomless = /^(?:no|without a|remove the|drop the) room$/i.test(text);
  const online = /^(?:make it |on |via )?(online|zoom|teams|(?:google )?meet|webex)$/i.exec(text)?.[1];
  if (isRoomless) wishes.location = NO_ROOM;
  setLocation(wishes, online);
  if (isRoomless || online) return true;
  const link = after(/^link\s*:/i) ?? (/^https?:|^(?:no|remove the) link$/i.test(text) ? text : undefined);
  setLink(wishes, link);
  if (link) return wishes.link !== undefined || NO_TEXT.test(link);
  const order = after(/^(?:catering|lunch|food|order)\s*:/i) ?? (NO_CATERING.test(text) ? text : undefined);
  const isCounted =
    /^(?:(?:add|remove|plus) )?\d+ ?x? (?!(?:more )?(?:min|hour|hr|day|week|month|time)(?:ute)?s?\b|people|[ap]m\b)\p{L}/iu.test(
      text,
    );
  const counted = isCounted ? text : undefined;
  if (order ?? counted) {
    wishes.catering = [wishes.catering, order ?? counted].filter(Boolean).join("; ");
    return true;
  }
  return [ADD, REMOVE, REPLACE, INSTEAD].some((form) => form.test(text)) && changePeople(wishes, [text]) === undefined;
}

function applyRepeat(written: string, wishes: Wishes, shown: Shown): boolean {
  const text = written.replace(/^(?:repeat\s*:|make it )\s*/i, "");
  const earlier =
    wishes.repeat &&
    readSeries(wishes.repeat, { ...shown, day: `${todayOf({ ...shown, now: shown.start })}` }, wishes.replaces);
  const rule = typeof earlier === "object" ? earlier : undefined;
  // A bare date is a new time, and not the series' end.
  const isAboutSeries =
    /^(?:for \S+ (?:day|week|month)s?$|until |till )|\btimes$/i.test(text) || MORE.test(plainWords(text));
  const read = readSeries({ rule: isAboutSeries ? rule : undefined, text }, shown);
  const isOnce = ONCE.test(text) && /once|repeat|off/i.test(text);
  if (wishes.replaces?.occurrence || (typeof read === "string" && !isOnce)) return false;
  wishes.repeat = isOnce ? undefined : { rule, text, followsStart: isAboutSeries };
  return true;
}

function applyTime(written: string, wishes: Wishes, shown: Shown): boolean {
  const text = written.replace(
    /^(?:(?:time|when|duration)\s*:|make it |(?:move|change|shift)(?: it| the time)? to |how about )\s*/i,
    "",
  );
  // A bare 4 is an hour of the day, and a bare 45 a length. So is "1h15", but not "14h30" or "4:30".
  const isClock = /^\d\d?[:.]\d\d$|^(?:1?\d|2[0-4])$|^\d\dh/.test(text);
  const length = text.replace(NEW_LENGTH, "").replace(LONGER, "").replace(SHORTER, "");
  // "Add 2" and "+1" give no unit, and may count anything.
  const isLength = !isClock && (length === text || /[a-z]/i.test(length)) && readDuration(length).kind !== "unreadable";
  if (isLength || endIn(text)) {
    setDuration(wishes, text);
    wishes.durationWins = true;
    // What suited everybody's hours at one length may not at another.
    if (wishes.when && "option" in wishes.when) wishes.when.picked = false;
    return true;
  }
  // Which dates of a series are meant was settled when it was opened.
  if (wishes.replaces?.series && takeOnward(text, shown)?.rest) return false;
  const when = timeWish(text, shown);
  if ("text" in when && readWhen(when.text, { ...shown, day: when.day }).kind === "unreadable") return false;
  wishes.when = when;
  return true;
}

function removeParticipants(names: string, wishes: Wishes): boolean {
  const invited = new Directory(wishes.participants);
  const emails = [...invited.matchList(names)].flatMap((match) =>
    "found" in match ? match.found.email : (membersOf(wishes.groups ?? [], match.typed) ?? ""),
  );
  wishes.participants = wishes.participants.filter(({ email }) => !emails.includes(email));
  return emails.length > 0 && emails.every((email) => invited.get(email));
}
