import { sha256 } from "../../../text/sha256.ts";
import type { Meeting } from "../meeting.ts";
import { asDateOf, isFrom, onlyFor, splitSeries } from "../series/occurrences.ts";
import type { MeetingRows } from "./meeting-rows.ts";

export function meetingId(kind: Meeting["kind"], seed: string): string {
  return `${kind === "meeting" ? "mtg" : "bkg"}_${sha256(seed, "hex").slice(0, 16)}`;
}

/** The id that a series' next change gives the dates which it sets aside. */
export function pastIdOf({ kind, id, sequence }: Meeting): string {
  return meetingId(kind, `${id} ${sequence}`);
}

/** Stores changes so that a series and its dates stay in step. It checks nothing, and belongs inside a transaction. */
export class MeetingWriter {
  readonly #rows: MeetingRows;

  constructor(rows: MeetingRows) {
    this.#rows = rows;
  }

  /** Stores a changed meeting under its next sequence number. A date of a series is stored on its own from then on. */
  save(meeting: Meeting): Meeting {
    const { occurrence } = meeting;
    const whole = occurrence && this.#rows.get(occurrence.seriesId);
    const revision = { sequence: (whole ?? meeting).sequence + 1, changedAt: Date.now() };
    if (whole?.series && occurrence) {
      const isOther = (start: number): boolean => start !== occurrence.start;
      const omitted = [...whole.series.omitted.filter(isOther), occurrence.start];
      const others = onlyFor(whole.series.changed, isOther);
      const changed = meeting.cancelledAt ? others : { ...others, [occurrence.start]: meeting.start };
      const series = { ...whole.series, omitted, changed };
      this.#rows.put({ ...whole, ...revision, orders: onlyFor(whole.orders, isOther), series });
    }
    const saved = { ...meeting, ...revision };
    this.#rows.put(saved);
    return saved;
  }

  /**
   * Sets the dates of a series that are held before `at` aside, as a series of their own, so that a change to the rest
   * rewrites no history. Returns the rest, which keeps the id and is the caller's to save.
   */
  keepPast(meeting: Meeting, at: number): Meeting {
    const { past, coming } = splitSeries(meeting, at);
    if (!past || !coming) return meeting;
    const history = { ...past, id: pastIdOf(past), keys: undefined };
    this.#rows.put(history);
    for (const date of this.#rows.changedDates(meeting.id)) {
      if (!date.occurrence || isFrom(at, date)) continue;
      this.#rows.delete(date.id);
      this.#rows.put(asDateOf(history, date, date.occurrence.start));
    }
    return coming;
  }

  /** Puts others in the place of a series' changed dates, under the sequence number that it was saved with. */
  replaceDates({ id, sequence, changedAt }: Meeting, dates: Meeting[]): void {
    const staying = new Set(dates.map((date) => date.id));
    for (const date of this.#rows.changedDates(id)) if (!staying.has(date.id)) this.#rows.delete(date.id);
    for (const date of dates) this.#rows.put({ ...date, sequence, changedAt });
  }
}
