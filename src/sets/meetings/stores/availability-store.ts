import { RpcTarget } from "cloudflare:workers";
import type { Person } from "../../../engine/flow.ts";
import { MINUTE } from "../../../time/durations.ts";
import type { Window } from "../../../time/index.ts";
import { REPEAT_WINDOW_MS } from "../../food/orders/order.ts";
import {
  type Absence,
  type Attendee,
  type BookedRoom,
  clashingStarts,
  isBookable,
  judge,
  judgeSeries,
  type Need,
  type Offers,
  offer,
  offerNear,
  type Situation,
  type Slot,
  type Survey,
  type Verdict,
} from "../agendas/availability.ts";
import { merged, type Span, touches, without } from "../agendas/spans.ts";
import { isInCharge, type Meeting, type Series } from "../meeting.ts";
import { agendaOf, headCountOf } from "../people/colleague.ts";
import { USUAL_HOURS } from "../people/hours.ts";
import { followsSeries, type Layout, layoutOf, sharesPlace, withoutClashes } from "../series/layout.ts";
import { heldStarts, splitSeries } from "../series/occurrences.ts";
import { participantsAfter } from "../series/successors.ts";
import type { CalendarStore } from "./calendar-store.ts";
import type { LocationStore } from "./location-store.ts";
import { agendas, type Entry, type MeetingRows } from "./meeting-rows.ts";
import type { PeopleStore } from "./people-store.ts";

/** A verdict, other slots unless it suits everybody, and the person's recent booking of the same time. */
export interface Checked extends Verdict {
  others: Slot[];
  /** The series as it would be stored. */
  series?: Series;
  /** The starts of the series that it replaces which have a place in it. */
  carried?: number[];
  twin?: Pick<Meeting, "id" | "room"> & { minutesAgo: number };
}

type Somebody = Meeting["organiser"] | Meeting["participants"][number];

/** Says when people and rooms are free, from meetings, calendars and hours. It never says what they are busy with. */
export class AvailabilityStore extends RpcTarget {
  readonly #rows: MeetingRows;
  readonly #people: PeopleStore;
  readonly #locations: LocationStore;
  readonly #calendars: CalendarStore;

  constructor(rows: MeetingRows, people: PeopleStore, locations: LocationStore, calendars: CalendarStore) {
    super();
    this.#rows = rows;
    this.#people = people;
    this.#locations = locations;
    this.#calendars = calendars;
  }

  async offer(person: Person, need: Need, window: Window, count: number): Promise<Offers> {
    await this.refresh(person, need);
    return offer(window, need.minutes, count, this.#survey(person, need), Date.now());
  }

  /** Judges one start, and finds up to `count` other slots. */
  async check(person: Person, need: Need, start: number, count: number): Promise<Checked> {
    await this.refresh(person, need);
    const { verdict, layout } = this.judge(person, need, start);
    const { series, successors } = layout ? withoutClashes(layout, clashingStarts(verdict)) : {};
    const span = { start, end: start + need.minutes * MINUTE };
    const suits = isBookable(verdict) && verdict.slot.outside.length === 0;
    const others = suits ? [] : offerNear(span, need.zone, count, this.#survey(person, need), Date.now());
    return {
      ...verdict,
      others,
      series,
      carried: successors && [...successors.keys()],
      twin: need.attending || need.replaces ? undefined : this.#twinOf(person, span),
    };
  }

  /** For other stores: brings the calendars up to date. Nothing can be booked between a `judge` and a write in one turn. */
  refresh(person: Person, need: Need): Promise<void> {
    // A member's zone arrives by itself, and that of a call may be older.
    if (need.ownZone && !this.#people.get(person)) this.#calendars.setOwnZone(agendaOf(person), need.ownZone);
    return this.#calendars.freshen([...this.#attending(person, need, this.#replaced(person, need)).keys()]);
  }

  /** For other stores. A series also has its `layout`. */
  judge(person: Person, need: Need, start: number): { verdict: Verdict; layout?: Layout } {
    const replaced = this.#replaced(person, need);
    const spanAt = (at: number): Span => ({ start: at, end: at + need.minutes * MINUTE });
    const layout = need.series && layoutOf(need.series, start, replaced, this.#changedDates(replaced, need));
    const spans = (layout ? heldStarts(layout) : [start]).map(spanAt);
    const survey = this.#survey(person, need);
    const now = Date.now();
    const verdict = layout ? judgeSeries(spanAt(start), spans, survey, now) : judge(spanAt(start), survey, now);
    if (layout && replaced) {
      verdict.absences = this.#changedDates(replaced, need)
        .filter((date) => layout.successors.has(date.occurrence?.start ?? 0))
        .filter((date) => !date.cancelledAt && !followsSeries(date, replaced))
        .flatMap((date) => this.#absences(date, replaced, need, { room: verdict.slot.room, spans }));
    }
    // A meeting that has begun can still be made longer.
    if (start === replaced?.start && spans.every(({ end }) => end > now)) verdict.past = false;
    return { verdict, layout };
  }

  /**
   * A date that keeps a time of its own is no part of a layout, so the people who join it are checked here, and so is
   * the room that its series will hold for its `spans`.
   */
  #absences(
    date: Meeting,
    whole: Meeting,
    need: Need,
    { room, spans }: { room?: BookedRoom; spans: Span[] },
  ): Absence[] {
    const { start, organiser, participants } = date;
    const isBusy = (agenda: string, more: Span[] = []): boolean =>
      touches(merged([...this.#rows.entries(agenda, date, "busy"), ...more]), date);
    const invited = new Set([organiser, ...whole.participants, ...participants].map(agendaOf));
    const absences = need.participants.flatMap((participant): Absence[] => {
      const each = this.#people.current(participant);
      const agenda = agendaOf(each);
      const isAbsent = !invited.has(agenda) && isBusy(agenda, this.#calendars.busy(agenda, date)?.spans);
      return isAbsent ? [{ start, agenda, name: each.name }] : [];
    });
    if (!room || room.id === date.room?.id || !sharesPlace(date, whole)) return absences;
    const agenda = agendas.room(room.id);
    const seats = headCountOf({ ...date, participants: participantsAfter(date, whole, need.participants) });
    const fits = seats <= room.capacity && !isBusy(agenda, spans);
    return fits ? absences : [...absences, { start, agenda, name: room.name, isRoom: true }];
  }

  #replaced(person: Person, { replaces }: Need): Meeting | undefined {
    const meeting = replaces && this.#rows.find(replaces.id);
    return meeting && isInCharge(meeting, person) ? splitSeries(meeting, replaces.from).coming : undefined;
  }

  #changedDates(replaced: Meeting | undefined, { replaces }: Need): Meeting[] {
    return replaced?.series ? this.#rows.changedDates(replaced.id, replaces?.from) : [];
  }

  /** By their agendas. An admin who changes somebody's meeting does not take part in it. */
  #attending(person: Person, need: Need, replaced: Meeting | undefined): Map<string, Somebody> {
    const participants = need.participants.map((participant) => this.#people.current(participant));
    const all = [...(need.attending ? [replaced?.organiser ?? person] : []), ...participants];
    return new Map(all.map((each) => [agendaOf(each), each.id === person.id ? { ...person, name: "you" } : each]));
  }

  #survey(person: Person, need: Need): Survey {
    const replaced = this.#replaced(person, need);
    const attending = [...this.#attending(person, need, replaced)];
    const invited = new Set(replaced ? [replaced.organiser, ...replaced.participants].map(agendaOf) : []);
    const following = this.#changedDates(replaced, need).filter((date) => replaced && followsSeries(date, replaced));
    const parts = replaced ? [replaced, ...following] : [];
    const isReplaced = (entry: Entry): boolean =>
      entry.start >= (need.replaces?.from ?? 0) && parts.some((part) => isPartOf(part, entry));
    const ownSpans = merged(parts.flatMap(spansOf));
    return (within) => {
      const taken = (agenda: string): Span[] =>
        this.#rows.entries(agenda, within, "busy").filter((entry) => !isReplaced(entry));
      const attendees = attending.map(([agenda, somebody]): Attendee => {
        const calendar = this.#calendars.busy(agenda, within);
        // Whoever accepted the invitation has the meeting in their own calendar too.
        const outside = without(calendar?.spans ?? [], invited.has(agenda) ? ownSpans : []);
        const busy = merged([...taken(agenda), ...outside]);
        return { ...this.#hoursOf(somebody, somebody.id === person.id, need, calendar?.doubt), busy };
      });
      const location = need.place && this.#locations.get(need.place.location);
      if (location && attendees.length === 0) {
        const hours = { shifts: USUAL_HOURS, zone: location.zone ?? need.zone };
        attendees.push({ name: location.name, hours, busy: [] });
      }
      const room = need.place && (need.place.optional ? "preferred" : "needed");
      return { attendees, room, ...this.#roomFinder(need, taken) };
    };
  }

  #hoursOf(
    somebody: Somebody,
    isAsker: boolean,
    need: Need,
    doubt: NonNullable<Attendee["unknown"]>["cause"] | undefined,
  ): Omit<Attendee, "busy"> {
    const { name, email } = somebody;
    const contact = this.#people.get(somebody);
    const shifts = contact?.hours ?? (isAsker ? USUAL_HOURS : undefined);
    const zone = (isAsker ? need.ownZone : undefined) ?? contact?.zone ?? need.ownZone ?? need.zone;
    const cause = shifts ? doubt : somebody.id ? "no hours" : "outside";
    return { name, hours: shifts && { shifts, zone }, unknown: cause && { name, email, cause } };
  }

  /** A room's agenda is read only once every room before it has been found taken. */
  #roomFinder({ place }: Need, taken: (agenda: string) => Span[]): Pick<Situation, "roomFor" | "isFree"> {
    const agendaOfRoom = new Map<string, Span[]>();
    const isFree = ({ id }: Pick<BookedRoom, "id">, slot: Span): boolean => {
      const spans = agendaOfRoom.get(id) ?? merged(taken(agendas.room(id)));
      agendaOfRoom.set(id, spans);
      return !touches(spans, slot);
    };
    const found = place && this.#locations.get(place.location);
    if (!found) return { isFree, roomFor: () => undefined };
    const { rooms, ...location } = found;
    const fitting = rooms
      .filter(({ id, capacity }) => capacity >= place.seats && id === (place.room ?? id))
      .sort((a, b) => Number(b.id === place.preferred) - Number(a.id === place.preferred));
    const roomFor = (slots: Span[]): BookedRoom | undefined => {
      let [best, most]: [BookedRoom | undefined, number] = [undefined, 0];
      for (const room of fitting) {
        const free = slots.filter((slot) => isFree(room, slot)).length;
        if (free > most || slots.length === 0) [best, most] = [{ ...room, location }, free];
        if (most === slots.length) break;
      }
      return best;
    };
    return { isFree, roomFor };
  }

  #twinOf(person: Person, span: Span): Checked["twin"] {
    const twin = this.#rows
      .on(agendaOf(person), span)
      .findLast(({ kind, createdAt }) => kind === "booking" && createdAt > Date.now() - REPEAT_WINDOW_MS);
    return twin && { id: twin.id, room: twin.room, minutesAgo: Math.floor((Date.now() - twin.createdAt) / MINUTE) };
  }
}

function spansOf({ start, end, series }: Meeting): Span[] {
  return (series ? heldStarts(series) : [start]).map((at) => ({ start: at, end: at + end - start }));
}

function isPartOf({ id, occurrence }: Meeting, entry: Entry): boolean {
  return entry.id === id || (entry.id === occurrence?.seriesId && entry.start === occurrence.start);
}
