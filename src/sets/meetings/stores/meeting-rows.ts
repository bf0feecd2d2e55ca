import { fold } from "../../../text/fold.ts";
import { MAX_MINUTES } from "../../../time/duration.ts";
import { MINUTE } from "../../../time/durations.ts";
import { ALWAYS, type Span } from "../agendas/spans.ts";
import { lastEndOf, type Meeting, whereOf } from "../meeting.ts";
import { agendaOf } from "../people/colleague.ts";
import { heldStarts, isFrom, occurrencesOf, seriesIdOf } from "../series/occurrences.ts";

/** The agendas that are not a person's. A person's is named by `agendaOf`. */
export const agendas = {
  all: "all",
  room: (id: string): string => `room:${id}`,
  location: (id: string): string => `location:${id}`,
};

export interface RowFilter extends Span {
  /** Words that must all occur in the title, the people or the place. */
  search?: string;
  cancelled?: boolean;
  offset?: number;
  limit?: number;
}

/** A span that a meeting takes on an agenda. For a date of a series, `id` is that of the series. */
export interface Entry extends Span {
  id: string;
}

/** No meeting is longer than a day, so those that touch a span start within a narrow range of the key. */
const TOUCHING = `agenda = ?1 AND starts_at > ?2 - ${MAX_MINUTES * MINUTE} AND starts_at < ?3 AND ends_at > ?2`;
const SERIES_TOUCHING = "agenda = ?1 AND ends_at > ?2 AND starts_at < ?3";

/** Only the entry on the agenda of all has the words to search, so a search of all reads no meeting that it skips. */
const WORDS = `ifnull(words, (SELECT words FROM agenda_entries
  WHERE agenda = '${agendas.all}' AND starts_at = entry.starts_at AND meeting_id = entry.meeting_id))`;

/** A row of one of the two indexes. Its first three values are its key. */
type IndexRow = { table: "agenda_entries" | "series_entries"; values: (string | number | null | number[])[] };

/**
 * `meetings` holds each meeting, booking or series whole, and each date of a series that was changed on its own.
 * `agenda_entries` has a row for each person and room that a meeting makes `busy`, and for each agenda on which it is
 * merely `listed`. `series_entries` is the same for a series, with all its starts packed into the one row, so a series
 * costs no more rows than a single meeting. Writes belong inside the caller's transaction.
 */
export class MeetingRows {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  /** What is stored under an id. */
  get(id: string): Meeting | undefined {
    return this.#bodies("SELECT body FROM meetings WHERE id = ?", id)[0];
  }

  /** Like `get`, and also finds a date of a series that is not stored on its own. */
  find(id: string): Meeting | undefined {
    const stored = this.get(id);
    const series = stored || seriesIdOf(id) === id ? undefined : this.get(seriesIdOf(id));
    return stored ?? (series && occurrencesOf(series, ALWAYS).find((date) => date.id === id));
  }

  /** The dates of a series that are stored on their own, from an instant on, in the order of their ids. */
  changedDates(seriesId: string, from = 0): Meeting[] {
    const select = "SELECT body FROM meetings WHERE id > ?1 || '_' AND id < ?1 || '_:' ORDER BY id";
    return this.#bodies(select, seriesId).filter((date) => isFrom(from, date));
  }

  /** Stores a meeting, and writes only the index rows that differ from its earlier ones. */
  put(meeting: Meeting): void {
    this.#reindex(this.get(meeting.id), meeting);
    this.#sql.exec("INSERT OR REPLACE INTO meetings VALUES (?, ?)", meeting.id, JSON.stringify(meeting));
  }

  delete(id: string): void {
    this.#reindex(this.get(id), undefined);
    this.#sql.exec("DELETE FROM meetings WHERE id = ?", id);
  }

  /** What stands on an agenda and touches a span, in no order. No meeting is read for it. */
  entries(agenda: string, { start, end }: Span, which: "busy" | "all"): Entry[] {
    const state = which === "busy" ? "state = 'busy'" : "state <> 'cancelled'";
    const singles = `SELECT meeting_id AS id, starts_at AS start, ends_at AS end FROM agenda_entries
      WHERE ${TOUCHING} AND ${state}`;
    const entries: Entry[] = this.#sql.exec<Pick<Entry, keyof Entry>>(singles, agenda, start, end).toArray();
    const series = `SELECT meeting_id AS id, length, starts FROM series_entries WHERE ${SERIES_TOUCHING} AND ${state}`;
    type Row = { id: string; length: number; starts: ArrayBuffer };
    for (const { id, length, starts } of this.#sql.exec<Row>(series, agenda, start, end).toArray()) {
      for (const each of new Float64Array(starts)) {
        if (each >= end) break;
        if (each + length > start) entries.push({ id, start: each, end: each + length });
      }
    }
    return entries;
  }

  /** The meetings of an agenda in order of their starts, with each date of a series as a meeting. */
  on(agenda: string, { offset = 0, limit = Infinity, ...filter }: RowFilter): Meeting[] {
    const series = this.#series(agenda, filter);
    if (series.length === 0) return this.#singles(agenda, { ...filter, offset, limit });
    const most = offset + limit;
    const singles = this.#singles(agenda, { ...filter, limit: most });
    // Making a date is slow, so only those are made that start before the page is full.
    const starts = series
      .flatMap(({ start, end, series }) =>
        (series ? heldStarts(series) : []).filter((each) => each + end - start > filter.start),
      )
      .sort((a, b) => a - b);
    const within = { start: filter.start, end: Math.min(filter.end, (starts[most - 1] ?? Infinity) + 1) };
    return [...singles, ...series.flatMap((each) => occurrencesOf(each, within))]
      .sort((a, b) => a.start - b.start || (a.id < b.id ? -1 : 1))
      .slice(offset, most);
  }

  /** What is stored for an agenda, cancelled or not, with each series as one. */
  stored(agenda: string, filter: RowFilter = ALWAYS): Meeting[] {
    const all = { cancelled: true, ...filter };
    return [...this.#singles(agenda, all), ...this.#series(agenda, all)].sort((a, b) => a.start - b.start);
  }

  #singles(agenda: string, { start, end, search, cancelled, offset = 0, limit = Infinity }: RowFilter): Meeting[] {
    const words = wordsIn(search);
    const select = `SELECT body FROM agenda_entries AS entry CROSS JOIN meetings ON id = meeting_id
      WHERE ${TOUCHING} ${cancelled ? "" : "AND state <> 'cancelled'"}
      ${words.map((_, index) => `AND instr(${WORDS}, ?${index + 6})`).join(" ")}
      ORDER BY starts_at, meeting_id LIMIT ?4 OFFSET ?5`;
    return this.#bodies(select, agenda, start, end, limit === Infinity ? -1 : limit, offset, ...words);
  }

  #series(agenda: string, { start, end, search, cancelled }: RowFilter): Meeting[] {
    const words = wordsIn(search);
    const select = `SELECT body FROM series_entries CROSS JOIN meetings ON id = meeting_id
      WHERE ${SERIES_TOUCHING} ${cancelled ? "" : "AND state <> 'cancelled'"}`;
    return this.#bodies(select, agenda, start, end).filter((series) =>
      words.every((word) => searchTextOf(series).includes(word)),
    );
  }

  #bodies(select: string, ...values: unknown[]): Meeting[] {
    const rows = this.#sql.exec<{ body: string }>(select, ...values).toArray();
    return rows.map(({ body }) => JSON.parse(body));
  }

  #reindex(before: Meeting | undefined, after: Meeting | undefined): void {
    const keyOf = ({ table, values }: IndexRow): string => `${table} ${values.slice(0, 3)}`;
    const earlier = new Map((before ? indexRowsOf(before) : []).map((row) => [keyOf(row), row]));
    for (const row of after ? indexRowsOf(after) : []) {
      const isSame = `${earlier.get(keyOf(row))?.values}` === `${row.values}`;
      earlier.delete(keyOf(row));
      if (isSame) continue;
      const values = row.values.map((value) => (Array.isArray(value) ? Float64Array.from(value).buffer : value));
      this.#sql.exec(`INSERT OR REPLACE INTO ${row.table} VALUES (${values.map(() => "?")})`, ...values);
    }
    for (const { table, values } of earlier.values()) {
      const time = table === "series_entries" ? "ends_at" : "starts_at";
      this.#sql.exec(`DELETE FROM ${table} WHERE agenda = ? AND ${time} = ? AND meeting_id = ?`, ...values.slice(0, 3));
    }
  }
}

function wordsIn(search = ""): string[] {
  return fold(search).split(" ", 8).filter(Boolean);
}

function searchTextOf(meeting: Meeting): string {
  const people = [meeting.organiser, ...meeting.participants].flatMap(({ name, email }) => [name, email]);
  return fold([meeting.title, ...people, whereOf(meeting)].join(" "));
}

function indexRowsOf(meeting: Meeting): IndexRow[] {
  const { id, kind, start, end, organiser, participants, room, series, cancelledAt } = meeting;
  const states = new Map([[agendas.all, "listed"]]);
  if (organiser.id) states.set(agendaOf(organiser), kind === "meeting" ? "busy" : "listed");
  for (const participant of participants) states.set(agendaOf(participant), "busy");
  if (room) states.set(agendas.room(room.id), "busy").set(agendas.location(room.location.id), "listed");
  const held = series && heldStarts(series);
  return [...states].map(([agenda, standing]) => {
    const state = cancelledAt ? "cancelled" : standing;
    if (held)
      return { table: "series_entries", values: [agenda, lastEndOf(meeting), id, start, state, end - start, held] };
    const words = agenda === agendas.all ? searchTextOf(meeting) : null;
    return { table: "agenda_entries", values: [agenda, start, id, end, state, words] };
  });
}
