import { todayOf } from "../../../time/index.ts";
import type { Need } from "../agendas/availability.ts";
import type { Meeting, Series } from "../meeting.ts";
import { startsOf, successorsOf } from "./dates.ts";
import { onlyFor } from "./occurrences.ts";

/** A series before its clashes are known. `successors` leads from each start of the series that it replaces to its own. */
export interface Layout extends Series {
  successors: Map<number, number>;
  /** The starts that are held, but stored on their own. */
  following: number[];
}

/** Whether a changed date still has its series' time and room, and so moves with it. */
export function followsSeries(date: Meeting, whole: Meeting): boolean {
  const isOnTime = date.start === date.occurrence?.start && whole.series?.starts.includes(date.start);
  const isAsLong = date.end - date.start === whole.end - whole.start;
  return Boolean(isOnTime) && isAsLong && date.room?.id === whole.room?.id && !date.cancelledAt;
}

/** Whether a changed date is held where its series is, and so goes along to another room if that is free. */
export function sharesPlace(date: Meeting, whole: Meeting): boolean {
  return date.room?.id === whole.room?.id && date.place === whole.place && !date.cancelledAt;
}

/**
 * Lays a series out from `start`. Of the one that it replaces, the dates that were moved or cancelled on their own stay
 * so, and its last day ends a moved one by when that is held. Those that were left out for a clash get another chance
 * if the time changes.
 */
export function layoutOf(
  { repeat, zone }: NonNullable<Need["series"]>,
  start: number,
  replaced: Meeting | undefined,
  changedDates: Meeting[],
): Layout {
  const given = startsOf(repeat, start, zone) ?? [start];
  // A series that ends before its rule begins has only moved dates. It keeps one start, at which it is not held.
  const starts = given.length > 0 ? given : [start];
  const successors = replaced?.series ? successorsOf(replaced.series, given, zone) : new Map<number, number>();
  const stored = new Map(changedDates.map((date) => [date.occurrence?.start ?? 0, date]));
  const changed: Record<number, number> = {};
  const rule = { ...repeat, count: undefined, until: undefined };
  const layout: Layout = {
    repeat: rule,
    starts,
    omitted: given.length > 0 ? [] : [start],
    changed,
    successors,
    following: [],
  };
  if (!replaced?.series) return layout;
  const dayOf = (now: number): string => todayOf({ now, zone }).toString();
  const isAfterEnd = (at: number): boolean => repeat.until !== undefined && dayOf(at) > repeat.until;
  const cancelled = [...(replaced.series.cancelled ?? [])];
  const ended: number[] = [];
  for (const earlier of new Set([...replaced.series.omitted, ...stored.keys()])) {
    const date = stored.get(earlier);
    const isApart = date && !date.cancelledAt && !followsSeries(date, replaced);
    const successor = successors.get(earlier) ?? (isApart && isAfterEnd(earlier) ? earlier : undefined);
    if (successor === undefined) {
      if (date?.cancelledAt) cancelled.push(earlier);
    } else if (isApart && isAfterEnd(date.start)) {
      successors.delete(earlier);
      if (starts.includes(successor)) ended.push(successor);
    } else if (isApart) {
      successors.set(earlier, successor);
      changed[successor] = date.start;
      layout.omitted.push(successor);
    } else if (date && !date.cancelledAt) {
      changed[successor] = successor;
      layout.following.push(successor);
    } else if (date || successor === earlier) layout.omitted.push(successor);
  }
  if (cancelled.length + ended.length === 0) return layout;
  const byDay = new Map(starts.filter((each) => !changed[each]).map((each) => [dayOf(each), each]));
  const carried = cancelled.map((earlier) => successors.get(earlier) ?? byDay.get(dayOf(earlier)) ?? earlier);
  layout.cancelled = [...carried, ...ended];
  layout.omitted.push(...layout.cancelled);
  return layout;
}

/** The series without the dates that clash. It begins after those that open it. */
export function withoutClashes(layout: Layout, clashes: number[]): Pick<Layout, "successors"> & { series: Series } {
  const { repeat, omitted, following, cancelled } = layout;
  const isKept = (start: number): boolean => !clashes.includes(start);
  const starts = layout.starts.slice(layout.starts.findIndex(isKept));
  const gone = new Set([...omitted, ...following, ...clashes]);
  return {
    series: {
      repeat,
      starts,
      omitted: starts.filter((start) => gone.has(start)),
      changed: onlyFor(layout.changed, isKept),
      cancelled,
    },
    successors: new Map([...layout.successors].filter(([, start]) => isKept(start))),
  };
}
