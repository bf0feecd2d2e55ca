import { formatMoney } from "../../../text/money.ts";
import { totalOf } from "../../food/orders/draft.ts";
import { describeDraft, dietLine } from "../../food/orders/wording.ts";
import type { Verdict } from "../agendas/availability.ts";
import { type Meeting, type Series, whereOf } from "../meeting.ts";
import { lacking } from "../people/colleague.ts";
import { followsSeries, sharesPlace } from "../series/layout.ts";
import { allStarts, firstSpanOf } from "../series/occurrences.ts";
import type { Checked } from "../stores/availability-store.ts";
import type { Catering } from "../stores/catering.ts";
import type { Agreed, Opened } from "../stores/meeting-store.ts";
import type { Plan } from "./gather.ts";
import {
  dayOf,
  describeRoom,
  describeScope,
  describeTime,
  describeTwin,
  elsewhere,
  nameList,
  namesOf,
  outsideHours,
  someOf,
  unknownAvailability,
} from "./wording.ts";

/** What is put to the person for their yes. */
export type Proposal = Omit<Agreed, "person" | "via">;

/** The `essentials` follow the question at once, since some clients show only three lines. */
interface Confirmation {
  question: string;
  essentials: string[];
  rest: string[];
}

const DATES_NAMED = 30;

/** Words a proposal. That of a change has only its question if it changes nothing. `notes` are about the catering. */
export function confirmationOf(
  proposal: Proposal,
  plan: Plan,
  verdict: Checked,
  current: Opened | undefined,
  notes: string[],
): Confirmation {
  const { need, zone, when } = plan;
  const { slot, unknown, dates, series, twin, carried } = verdict;
  const catering = typeof proposal.catering === "object" ? proposal.catering : undefined;
  const diet = catering ? dietLine(catering.draft) : [];
  const clashes = describeClashes(verdict, zone);
  const warnings = [
    ...plan.notes,
    ...(need.attending ? [...outsideHours(slot), ...laterOutsideHours(verdict, zone)] : []),
    ...unknownAvailability(unknown),
    ...elsewhere(slot, zone, [when.zone, slot.room?.location.zone, dates && plan.meetingZone]),
    ...(catering ? describeCatering(catering, series !== undefined).slice(diet.length > 0 ? 1 : 0) : []),
  ];
  const time = describeTime({ ...slot, series, zone });
  const isCatered = current?.catering?.stands ?? false;
  const cost = catering
    ? ` Catering: ${describeCost(catering, series, isCatered && current?.meeting.series !== undefined)}.`
    : "";

  if (!current) {
    const { title, place, link, description } = proposal;
    const none = need.place ? "No room: none that fits is free." : "No room.";
    const where = slot.room ? `Room: ${describeRoom(slot.room)}.` : place ? `Place: ${place}.` : none;
    return {
      question: need.attending ? `Schedule "${title}" for ${time}?` : `Book ${slot.room?.name} for ${time}?`,
      essentials: [where + cost, ...diet, ...describeTwin(twin), ...clashes, ...notes],
      rest: [
        ...(need.participants.length > 0 ? [`With ${nameList(need.participants)}.`] : []),
        ...(link ? [`Link: ${link}`] : []),
        ...warnings,
        ...(description ? [`Description: ${description}`] : []),
      ],
    };
  }

  const { meeting, changedDates = [], earlierId } = current;
  const was = `${describeTime(meeting, zone)}, ${whereOf({ ...meeting, link: undefined }) ?? "no room"}`;
  const is = `${time}, ${whereOf({ room: slot.room, place: proposal.place }) ?? "no room"}`;
  const isDropped = proposal.catering === undefined && isCatered;
  const changes = [...differences(meeting, proposal), ...(isDropped ? ["Its catering is cancelled."] : []), ...notes];
  const subject = earlierId
    ? `the series "${meeting.title}" from ${dayOf(firstSpanOf(meeting).start, zone)} on`
    : `${meeting.series ? "the whole series " : ""}"${meeting.title}"`;
  const question = `Change ${subject}?${cost}`;
  if (was === is && changes.length === 0 && !catering) return { question, essentials: [], rest: [] };
  const {
    moved = [],
    apart = [],
    goes = [],
  } = Object.groupBy(changedDates, (date) => {
    const usual = date.occurrence?.start ?? 0;
    if (date.cancelledAt || (!series && date.start === slot.start)) return "unaffected";
    if (!carried?.includes(usual)) return "goes";
    return followsSeries(date, meeting) ? "unaffected" : sharesPlace(date, meeting) ? "moved" : "apart";
  });
  const fateOf = (some: Meeting[], fate: string): string[] => {
    const days = some.toSorted((a, b) => a.start - b.start).map(({ start }) => dayOf(start, zone));
    return days.length > 0 ? [`Changed on their own, these ${fate}: ${someOf(days, DATES_NAMED)}.`] : [];
  };
  return {
    question,
    essentials: [
      ...diet,
      ...(was === is ? [`It stays on ${was}.`] : [`Before: ${was}.`, `After: ${is}.`]),
      ...fateOf(goes, "are cancelled"),
      ...changes,
      ...clashes,
      ...describeAbsences(verdict, zone),
    ],
    rest: [
      ...(meeting.occurrence || earlierId ? describeScope(meeting, earlierId) : []),
      ...fateOf(moved, "keep their own time"),
      ...fateOf(apart, "keep their own time and room"),
      ...warnings,
    ],
  };
}

function differences(before: Meeting, after: Proposal): string[] {
  const texts = (["title", "link", "description"] as const)
    .filter((name) => before[name] !== after[name])
    .map((name) => {
      const [was, is] = [before[name], after[name]].map((text) => (text === undefined ? "none" : `"${text}"`));
      return `The ${name} was ${was} and becomes ${is}.`;
    });
  const added = lacking(after.need.participants, before.participants);
  const removed = lacking(before.participants, after.need.participants);
  return [
    ...(added.length > 0 ? [`Added: ${nameList(added)}.`] : []),
    ...(removed.length > 0 ? [`Taken off: ${nameList(removed)}.`] : []),
    ...texts,
  ];
}

function describeClashes({ dates }: Verdict, zone: string): string[] {
  const clashes = (dates?.clashes ?? []).map(({ start, busy, lacksRoom }) => {
    const causes = [busy.length > 0 && `busy: ${someOf(busy, 3)}`, lacksRoom && "the room is taken"];
    return `${dayOf(start, zone)} (${causes.filter(Boolean).join("; ")})`;
  });
  return clashes.length > 0 ? [`Left out, because they clash: ${someOf(clashes, DATES_NAMED)}.`] : [];
}

/** The clocks of two zones do not change on the same day, and a daily series has weekends. */
function laterOutsideHours({ dates, slot }: Verdict, zone: string): string[] {
  if (!dates || dates.outside.length === 0 || slot.outside.length > 0) return [];
  return [`It is outside somebody's working hours on ${someOf(dates.outside.map((start) => dayOf(start, zone)))}.`];
}

/** The orders that a series already has may differ, so they get no sum. */
function describeCost({ draft }: Catering, series: Series | undefined, hasOrders: boolean): string {
  const cost = (dates: number): string => formatMoney(totalOf(draft) * dates, draft.currency);
  if (!series) return cost(1);
  return hasOrders ? `${cost(1)} a date` : `${cost(1)} a date, ${cost(allStarts(series).length)} in all`;
}

/** An allergy comes first, if one is mentioned. */
function describeCatering({ draft, location }: Catering, isSeries: boolean): string[] {
  const heading = `Catering to ${location}${isSeries ? ", on each date" : ""}:`;
  return describeDraft(draft).toSpliced(dietLine(draft).length, 0, heading);
}

function describeAbsences({ absences = [] }: Verdict, zone: string): string[] {
  return [...Map.groupBy(absences, ({ start }) => start)].slice(0, DATES_NAMED).flatMap(([start, absent]) => {
    const { rooms = [], people } = Object.groupBy(absent, ({ isRoom }) => (isRoom ? "rooms" : "people"));
    const day = dayOf(start, zone);
    return [
      ...(people ? [`Busy on ${day}, and not added to that date: ${namesOf(people)}.`] : []),
      ...rooms.map(({ name }) => `${name} is taken or too small on ${day}, so that date stays where it is.`),
    ];
  });
}
