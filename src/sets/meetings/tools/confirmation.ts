import { formatMoney } from "../../../text/money.ts";
import { someOf } from "../../../text/some-of.ts";
import { formatRepeat } from "../../../time/index.ts";
import { totalOf } from "../../food/orders/draft.ts";
import { describeDraft, dietLine } from "../../food/orders/wording.ts";
import type { Verdict } from "../agendas/availability.ts";
import { type Meeting, type Series, whereOf } from "../meeting.ts";
import { lacking, namesOf } from "../people/colleague.ts";
import { followsSeries, sharesPlace } from "../series/layout.ts";
import { allStarts, firstSpanOf, firstUsualStart, heldStarts, whenHeld } from "../series/occurrences.ts";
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
  outsideHours,
  unknownAvailability,
} from "./wording.ts";

/** What is put to the person for their yes. */
export type Proposal = Omit<Agreed, "person" | "via">;

/** The `essentials` follow the question at once, since some clients show only three lines. */
interface Confirmation {
  question: string;
  essentials: string[];
  rest: string[];
  /** "2 dates", if all that a change does is to cancel those. */
  cancels?: string;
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
  const [wasAt, isAt] = [meeting, { ...proposal, room: slot.room }].map(
    ({ room, place }) => whereOf({ room, place }) ?? "no room",
  );
  const [was, is] = [`${describeTime(meeting, zone)}, ${wasAt}`, `${time}, ${isAt}`];
  const isDropped = proposal.catering === undefined && isCatered;
  const changes = [...differences(meeting, proposal), ...(isDropped ? ["Its catering is cancelled."] : []), ...notes];
  const subject = earlierId
    ? `the series "${meeting.title}" from ${dayOf(firstSpanOf(meeting).start, zone)} on`
    : `${meeting.series ? "the whole series " : ""}"${meeting.title}"`;
  const question = `Change ${subject}?${cost}`;
  const hasNoOtherChange = changes.length === 0 && !catering;
  if (was === is && hasNoOtherChange) return { question, essentials: [], rest: [] };
  const { staying = [], gone = [] } = datesAfter(current, verdict);
  const daysOf = (some: { start: number }[]): string =>
    someOf(
      some.toSorted((a, b) => a.start - b.start).map(({ start }) => dayOf(start, zone)),
      DATES_NAMED,
    );
  const losses = [
    ...(gone.length > 0 ? [`${gone.length > 1 ? "These are" : "This is"} cancelled: ${daysOf(gone)}.`] : []),
    ...(gone.some(({ orderId }) => orderId)
      ? [`${gone.length > 1 ? "Their" : "Its"} catering is cancelled too unless it has been delivered.`]
      : []),
  ];
  const [oldRule, newRule] = [meeting.series, series].map((each) => each && formatRepeat(each.repeat));
  const isRestAlike =
    oldRule === newRule &&
    `${staying.map(({ start }) => start)}` === `${whenHeld({ ...slot, series })}` &&
    slot.end - slot.start === meeting.end - meeting.start &&
    wasAt === isAt;
  if (gone.length > 0 && isRestAlike && hasNoOtherChange) {
    const cancels = gone.length > 1 ? `${gone.length} dates` : "1 date";
    const rest = [`What stays: ${is}.`, ...(earlierId ? describeScope(meeting, earlierId) : [])];
    return { question: `Cancel ${cancels} of "${meeting.title}"?`, essentials: losses, rest, cancels };
  }
  const ownTimes = changedDates.filter(
    (date) => !date.cancelledAt && carried?.includes(date.occurrence?.start ?? 0) && !followsSeries(date, meeting),
  );
  const { moved, apart } = Object.groupBy(ownTimes, (date) => (sharesPlace(date, meeting) ? "moved" : "apart"));
  const fateOf = (some: Meeting[] | undefined, fate: string): string[] =>
    some ? [`Changed on their own, these ${fate}: ${daysOf(some)}.`] : [];
  return {
    question,
    essentials: [
      ...diet,
      ...(was === is ? [`It stays on ${was}.`] : [`Before: ${was}.`, `After: ${is}.`]),
      ...losses,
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

/** The dates that a series has now, in order, by whether a change leaves them a place. */
function datesAfter(
  { meeting, changedDates = [] }: Opened,
  { slot, series, carried }: Checked,
): Partial<Record<"staying" | "gone", Pick<Meeting, "start" | "orderId">[]>> {
  if (!meeting.series) return {};
  const dates = [
    ...heldStarts(meeting.series).map((start) => ({ start, usual: start, orderId: meeting.orders?.[start] })),
    ...changedDates.flatMap((date) => (date.cancelledAt ? [] : { ...date, usual: date.occurrence?.start })),
  ].sort((a, b) => a.start - b.start);
  const [placed, held] = [
    new Set(carried ?? [firstUsualStart(meeting.series)]),
    new Set(whenHeld({ ...slot, series })),
  ];
  return Object.groupBy(dates, ({ start, usual }) => (placed.has(usual) || held.has(start) ? "staying" : "gone"));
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
