import { ToolError } from "../../../engine/errors.ts";
import type { Flow } from "../../../engine/flow.ts";
import { quoted } from "../../../text/quoted.ts";
import { DAY } from "../../../time/durations.ts";
import {
  formatDate,
  type Here,
  instantOf,
  readDateRange,
  readDateTime,
  takeOnward,
  todayOf,
} from "../../../time/index.ts";
import { MONTH, plainWords, WEEKDAY } from "../../../time/words.ts";
import { choiceField, NONE_OF_THESE } from "../../../toolset/choice.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import { ALWAYS } from "../agendas/spans.ts";
import type { Meeting } from "../meeting.ts";
import { allStarts, occurrencesOf } from "../series/occurrences.ts";
import type { Opened } from "../stores/meeting-store.ts";
import { words } from "./arguments.ts";
import { headlineOf } from "./wording.ts";

const CHOICES = 15;

/** The arguments that say which meeting is meant. */
export const whichMeeting = {
  meeting_id: words,
  occurrence: words.describe('One date of a series, or "from 1 April on"'),
};

export function unknownMeeting(id: string): ToolError {
  return new ToolError(
    `No meeting or booking has the id ${quoted(id)}. Call list_meetings to find it, unless the person has left it.`,
  );
}

export interface Current extends Opened {
  /** The instant from which the person means a series, if they named a day. */
  onward?: number;
}

/** A meeting as it is now. Of a series, that is its coming dates, or those from an instant `onward`. */
export async function reopenMeeting(flow: Flow, id: string, onward?: number): Promise<Current> {
  const look = async (): Promise<Opened | undefined> =>
    workspaceOf(flow).meetings.open(id, flow.person, Math.max(Date.now(), onward ?? 0));
  const opened = await flow.read("opened", look);
  if (!opened) throw unknownMeeting(id);
  const { title, series, zone } = opened.meeting;
  if (onward && series && allStarts(series).every((start) => start < onward)) {
    throw new ToolError(`"${title}" has no date from ${formatDate(todayOf({ now: onward, zone }))} on.`);
  }
  return { ...opened, onward };
}

/** The part of a series that words such as "at 11 from 1 April on" mean, and the `rest` of them. */
export function onwardIn(
  flow: Flow,
  { series, zone }: Meeting,
  text = "",
): { onward: number; rest: string } | undefined {
  const taken = series && takeOnward(text, { now: flow.startedAt, zone });
  return taken && { onward: instantOf(taken.from, 0, zone), rest: taken.rest };
}

/** The meeting that the arguments name. Without an id, the person chooses among their coming ones. */
export async function openMeeting(
  flow: Flow,
  { meeting_id, occurrence }: { meeting_id?: string; occurrence?: string },
  action: "change" | "cancel",
): Promise<Current> {
  const opened = await reopenMeeting(flow, meeting_id ?? (await chooseMeeting(flow, action, occurrence !== undefined)));
  if (!occurrence) return opened;
  const { meeting } = opened;
  const dayOf = ({ start }: Meeting): string => todayOf({ now: start, zone: meeting.zone }).toString();
  const fitFrom = (now: number): ((day: string) => Fit) => dayTest(occurrence, { now, zone: meeting.zone });
  const fit = fitFrom(flow.startedAt);
  const place = placeIn(occurrence);
  if (!meeting.series && place === undefined && fit(dayOf(meeting))) return opened;

  const whole = meeting.occurrence ? await reopenMeeting(flow, meeting.occurrence.seriesId) : opened;
  if (WHOLE.test(occurrence)) return whole;
  const part = onwardIn(flow, whole.meeting, occurrence);
  if (part && !part.rest) return reopenMeeting(flow, whole.meeting.id, part.onward);
  const dates = [...occurrencesOf(whole.meeting, ALWAYS), ...(whole.changedDates ?? [])].sort(
    (a, b) => a.start - b.start,
  );
  const coming = dates.filter(({ cancelledAt, end }) => !cancelledAt && end > flow.startedAt);
  const isAbsolute = ABSOLUTE.test(plainWords(occurrence));
  const readings: ((date: Meeting) => boolean)[] = [
    (date) => fit(dayOf(date)) === "sure",
    // "The 25th" names any date that it would name on the day before.
    (date) => isAbsolute && fitFrom(date.start - DAY)(dayOf(date)) === "sure",
    (date) => fit(dayOf(date)) === "possible",
  ];
  const isMeant =
    place === undefined ? readings.find((each) => dates.some(each)) : (date: Meeting) => date === coming.at(place);
  const [meant, other] = isMeant ? (coming.some(isMeant) ? coming : dates).filter(isMeant) : [];
  if (meant && !other) return reopenMeeting(flow, meant.id);
  const next = coming.slice(0, 5).map(dayOf).map(formatDate).join(", ") || "none";
  const fault = other ? "more than one" : "none";
  const ways = whole.meeting.series ? ` Name one date, "all", or "from <a day> on".` : "";
  throw new ToolError(
    `occurrence: ${quoted(occurrence)} names ${fault} of the dates of "${meeting.title}". Its next dates: ${next}.${ways}`,
  );
}

/** Words of which none counts from today, as "tomorrow" and "next" do. */
const ABSOLUTE = new RegExp(`^(?:(?:${WEEKDAY}|${MONTH}|\\d+(?:th|[ap]m)?|[ap]m|the|on|of|in|at)\\b\\W*)+$`);

type Fit = "sure" | "possible" | false;

/** Tells the days that words can mean. "Next week" and "04/05" will do if the series is held on only one of theirs. */
function dayTest(text: string, here: Here): (day: string) => Fit {
  const read = readDateTime(text, here);
  if (read.kind === "date") return (day) => day === read.date && "sure";
  const range = readDateRange(text, here);
  if (range.kind === "range" && range.from !== range.to) return (day) => range.from <= day && day <= range.to && "sure";
  return (day) => read.kind !== "past" && read.options.some(({ date }) => date === day) && "possible";
}

const WHOLE = /^(?:all|every|(?:the )?(?:whole |entire )?series)(?: of them| dates?| occurrences?)?$/i;
const PLACES: Record<string, number> = { next: 0, first: 0, second: 1, third: 2, fourth: 3, last: -1, final: -1 };

/** "The next one" and "second" count the coming dates. "The 2nd" is a day of the month. */
function placeIn(text: string): number | undefined {
  const [, word = ""] = /^(?:the )?([a-z]+)(?: one| date| occurrence| meeting| time)?$/.exec(text.toLowerCase()) ?? [];
  return Object.hasOwn(PLACES, word) ? PLACES[word] : undefined;
}

/** If a date is named already, each series is listed once. */
async function chooseMeeting(flow: Flow, action: "change" | "cancel", hasDate: boolean): Promise<string> {
  const choices = await flow.read("to choose from", async () => {
    const which = action === "change" ? "organised" : "own";
    const meetings = await workspaceOf(flow).meetings.coming(flow.person, which, CHOICES);
    const { time_zone } = flow.profile.get();
    return meetings
      .filter(({ occurrence }) => !hasDate || !meetings.some(({ id }) => id === occurrence?.seriesId))
      .map((meeting) => ({
        value: meeting.id,
        label: (hasDate ? "" : scopeOf(meeting)) + headlineOf(meeting, time_zone),
      }));
  });
  const [first] = choices;
  if (!first) {
    const has = action === "change" ? "organises" : "has";
    throw new ToolError(`The person ${has} no coming meeting or booking. Schedule one first.`);
  }
  if (choices.length === 1) return first.value;
  const question = action === "change" ? "Which should be changed?" : "Which should be cancelled or left?";
  const id = await flow.ask("meeting_id", question, choiceField("Meeting or booking", choices));
  if (id !== NONE_OF_THESE) return id;
  throw new ToolError(`It is none of those ${choices.length}. Find it with list_meetings and pass its meeting_id.`);
}

function scopeOf({ series, occurrence }: Meeting): string {
  return series ? "The whole series " : occurrence ? "Only the next date of " : "";
}
