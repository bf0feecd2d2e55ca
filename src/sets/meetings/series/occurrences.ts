import { todayOf } from "../../../time/index.ts";
import { overlaps, type Span } from "../agendas/spans.ts";
import { lastEndOf, type Meeting, type Series } from "../meeting.ts";

/** The starts at which a series itself is held. */
export function heldStarts({ starts, omitted }: Series): number[] {
  const gone = new Set(omitted);
  return starts.filter((start) => !gone.has(start));
}

/** When each date of a series starts, with those that were changed on their own. */
export function allStarts(series: Series): number[] {
  return [...heldStarts(series), ...Object.values(series.changed ?? {})].sort((a, b) => a - b);
}

/** The same for a meeting that may be a single one. */
export function whenHeld({ start, series }: Pick<Meeting, "start" | "series">): number[] {
  return series ? allStarts(series) : [start];
}

/** The usual starts of a series' changed dates that its rule does not give. */
export function extraStarts({ starts, changed = {} }: Series): number[] {
  return [...new Set(Object.keys(changed).map(Number)).difference(new Set(starts))];
}

/** The entries of some starts. */
export function onlyFor<Value>(
  byStart: Record<number, Value> | undefined,
  belongs: (start: number) => boolean,
): Record<number, Value> | undefined {
  return byStart && Object.fromEntries(Object.entries(byStart).filter(([start]) => belongs(Number(start))));
}

/** A date's id is that of its series, followed by the day that the rule gave it: "mtg_…_20270315". */
function occurrenceId({ id, zone }: Meeting, start: number): string {
  return `${id}_${todayOf({ now: start, zone }).toString().replaceAll("-", "")}`;
}

/** Makes a meeting the date that a series' rule puts at `start`. */
export function asDateOf(whole: Meeting, date: Meeting, start: number): Meeting {
  const occurrence = whole.series && { seriesId: whole.id, repeat: whole.series.repeat, start };
  return { ...date, id: occurrenceId(whole, start), occurrence };
}

export function seriesIdOf(id: string): string {
  return id.replace(/_\d{8}$/, "");
}

/** The dates of a series that touch a span, each as a meeting of its own. Any other meeting is its one date. */
export function occurrencesOf(meeting: Meeting, within: Span): Meeting[] {
  const { series, orders, ...rest } = meeting;
  if (!series) return overlaps(meeting, within) ? [meeting] : [];
  const length = meeting.end - meeting.start;
  return heldStarts(series)
    .filter((start) => overlaps({ start, end: start + length }, within))
    .map((start) => asDateOf(meeting, { ...rest, start, end: start + length, orderId: orders?.[start] }, start));
}

/**
 * The dates of a series that are held before an instant, and the rest, as two series. A moved date goes by its new
 * time. A part that has only such dates keeps the nearest start of the rule, at which it is not held.
 */
export function splitSeries(meeting: Meeting, at: number): { past?: Meeting; coming?: Meeting } {
  const { series } = meeting;
  if (!series) return { coming: meeting };
  const part = (belongs: (start: number) => boolean, nearest: number[]): Meeting | undefined => {
    const isHere = (usual: number): boolean => belongs(series.changed?.[usual] ?? usual);
    const changed = onlyFor(series.changed, isHere) ?? {};
    const own = series.starts.filter(belongs);
    const starts = own.length === 0 && Object.keys(changed).length > 0 ? nearest : own;
    const [start] = starts;
    if (start === undefined) return undefined;
    const omitted = starts.filter((each) => !isHere(each) || series.omitted.includes(each));
    const cancelled = [...new Set([...(series.cancelled ?? []), ...starts.filter((each) => !isHere(each))])];
    return {
      ...meeting,
      start,
      end: start + meeting.end - meeting.start,
      orders: onlyFor(meeting.orders, belongs),
      series: { ...series, starts, omitted, changed, cancelled },
    };
  };
  return {
    past: part((start) => start < at, series.starts.slice(0, 1)),
    coming: part((start) => start >= at, series.starts.slice(-1)),
  };
}

/** Whether a changed date lies in the part of its series from an instant on. A cancelled one goes by its usual start. */
export function isFrom(at: number, { start, occurrence, cancelledAt }: Meeting): boolean {
  return (cancelledAt && occurrence ? occurrence.start : start) >= at;
}

/** Where the part of a series begins that can still be changed: now, or during its last date with that. */
export function changeableFrom(meeting: Meeting, now: number): number {
  return Math.min(now, lastEndOf(meeting) - (meeting.end - meeting.start));
}

/** A meeting, or the part of a series that can still be changed. */
export function changeablePart(meeting: Meeting, now: number): Meeting {
  return splitSeries(meeting, changeableFrom(meeting, now)).coming ?? meeting;
}

/** The first start at which a series is held at its usual time. */
export function firstUsualStart({ starts, changed, omitted }: Series): number | undefined {
  return starts.find((each) => changed?.[each] === each || !omitted.includes(each));
}

/** A meeting's span, or for a series that of the first date which is held at its usual time, or else at any. */
export function firstSpanOf({ start, end, series }: Pick<Meeting, "start" | "end" | "series">): Span {
  const first = (series && (firstUsualStart(series) ?? allStarts(series)[0])) ?? start;
  return { start: first, end: first + end - start };
}
