import { RpcTarget } from "cloudflare:workers";
import type { Person } from "../../../engine/flow.ts";
import { fold } from "../../../text/fold.ts";
import { sha256 } from "../../../text/sha256.ts";
import type { Draft } from "../../food/orders/draft.ts";
import type { Order } from "../../food/orders/order.ts";
import { type Absence, clashingStarts, isBookable, type Need } from "../agendas/availability.ts";
import { ALWAYS } from "../agendas/spans.ts";
import { isInCharge, isInvited, isOpenTo, type Meeting, type MeetingText, refusalOf } from "../meeting.ts";
import { agendaOf, distinct } from "../people/colleague.ts";
import { withoutClashes } from "../series/layout.ts";
import {
  allStarts,
  changeableFrom,
  changeablePart,
  heldStarts,
  occurrencesOf,
  seriesIdOf,
} from "../series/occurrences.ts";
import { carriedOver, heldDates } from "../series/successors.ts";
import { withParticipants } from "../title.ts";
import type { AvailabilityStore } from "./availability-store.ts";
import { type CateringOrders, type CateringState, type CateringWish, Repriced } from "./catering.ts";
import { agendas, type MeetingRows, type RowFilter } from "./meeting-rows.ts";
import { MeetingWriter, meetingId, pastIdOf } from "./meeting-writer.ts";
import type { NoticeStore } from "./notice-store.ts";
import type { PeopleStore } from "./people-store.ts";
import { inviteToSample } from "./sample-invitation.ts";

/** What a person said yes to. `need.place` names the very room that they were shown. */
export interface Agreed extends MeetingText, CateringWish {
  need: Need;
  start: number;
  zone: string;
  origin?: string;
  /** The starts of a series that they were told it leaves out. */
  clashes?: number[];
  /** Whom they were told it leaves off which date. */
  absences?: Absence[];
  /** The `version` of the catering that their change starts from. */
  cateringSeen?: string;
}

/** A meeting with the dates of its series that were changed on their own, which is all that its invitation needs. */
export interface MeetingFile {
  meeting: Meeting;
  changedDates?: Meeting[];
}

/** Unless it is `booked`, nothing was stored. `stale` means that the meeting which it replaces has changed meanwhile. */
export type Booked =
  ({ kind: "booked" } & MeetingFile) | { kind: "taken" } | { kind: "stale" } | { kind: "repriced"; draft: Draft };

type NotDone = { kind: "refused"; cause: string } | { kind: "unknown" };

/** `order` is the catering of a single meeting, as it is now. */
export type Cancelled = { kind: "cancelled"; meeting: Meeting; order?: Pick<Order, "id" | "status"> } | NotDone;

export type Left = { kind: "left" } | NotDone;

export interface Opened extends MeetingFile {
  catering?: CateringState;
  /** The instant from which a series is given. */
  from: number;
  /** Set if dates before that are yet to be held: the id that they will have after a change. */
  earlierId?: string;
}

interface Parts {
  storage: DurableObjectStorage;
  rows: MeetingRows;
  people: PeopleStore;
  availability: AvailabilityStore;
  catering: CateringOrders;
  notices: NoticeStore;
}

const KEPT_KEYS = 10;

const ordersOf = (dates: Meeting[]): Meeting["orders"] =>
  Object.fromEntries(dates.flatMap(({ start, orderId }) => (orderId ? [[start, orderId]] : [])));

/**
 * Meetings and room bookings, with every rule for who may do what to them. A person sees those that they organise or
 * attend, and an admin sees all. An id names a meeting, a whole series or one of its dates.
 */
export class MeetingStore extends RpcTarget {
  readonly #parts: Parts;
  readonly #writer: MeetingWriter;

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
    this.#writer = new MeetingWriter(parts.rows);
  }

  /**
   * Stores a new meeting, or changes the one that `need.replaces`. It checks people, room and menu again, and stores
   * all or nothing. The same key does it once.
   */
  async book(key: string, agreed: Agreed): Promise<Booked> {
    const { storage, rows, availability } = this.#parts;
    const { person, need } = agreed;
    await availability.refresh(person, need);
    const { replaces } = need;
    const id = replaces?.id ?? meetingId(need.attending ? "meeting" : "booking", key);
    const digest = sha256(key, "hex").slice(0, 12);
    const found = rows.find(id);
    if (found && (!replaces || found.keys?.includes(digest))) return { kind: "booked", ...this.#fileOf(found) };
    if (replaces && !(found && this.#isAsSeen(found, replaces, agreed))) return { kind: "stale" };
    const keys = found && [...(found.keys ?? []), digest].slice(-KEPT_KEYS);
    try {
      return storage.transactionSync(() => this.#store(key, agreed, { id, keys }, found));
    } catch (error) {
      if (error instanceof Repriced) return { kind: "repriced", draft: error.draft };
      throw error;
    }
  }

  /** Frees the people and the room and cancels the catering. Of a series, the dates that have begun stay. */
  cancel(id: string, person: Person, origin?: string): Cancelled {
    const { storage, catering, notices } = this.#parts;
    const found = this.get(id, person);
    if (!found) return { kind: "unknown" };
    const now = Date.now();
    const cancelled = (meeting: Meeting): Cancelled => {
      const [order] = catering.cancel(meeting, person);
      return { kind: "cancelled", meeting, order: meeting.series ? undefined : order };
    };
    // Doing it again changes nothing, so it needs no key.
    if (found.cancelledAt && isInCharge(found, person)) return cancelled(found);
    const cause = refusalOf("cancel", found, person, now);
    if (cause) return { kind: "refused", cause };
    return storage.transactionSync(() => {
      const { before, dates, meeting } = this.#changeComing(found, origin, (each) => ({
        ...each,
        cancelledAt: each.cancelledAt ?? now,
      }));
      for (const date of dates) catering.cancel(date, person);
      const participants = [before, ...dates].flatMap((each) => each.participants);
      notices.announce(person, { ...before, participants }, meeting);
      return cancelled(meeting);
    });
  }

  /** Takes a participant off a meeting, which is `unknown` to them from then on. Past dates of a series keep them. */
  leave(id: string, person: Person, origin?: string): Left {
    const { storage, notices } = this.#parts;
    const found = this.get(id, person);
    if (!found) return { kind: "unknown" };
    if (found.organiser.id !== person.id && !isInvited(found, person)) return { kind: "left" };
    const now = Date.now();
    const cause = refusalOf("leave", found, person, now);
    if (cause) return { kind: "refused", cause };
    const without = (meeting: Meeting): Meeting =>
      withParticipants(
        meeting,
        meeting.participants.filter((each) => each.id !== person.id),
      );
    storage.transactionSync(() => notices.announceLeaving(person, this.#changeComing(found, origin, without).meeting));
    return { kind: "left" };
  }

  inviteToSample(person: Person): Promise<Meeting | string> {
    return inviteToSample(person, this.#parts);
  }

  get(id: string, person: Person): Meeting | undefined {
    const meeting = this.#parts.rows.find(fold(id));
    return meeting && isOpenTo(meeting, person) ? meeting : undefined;
  }

  /** A meeting with its changed dates and its catering. With `at`, a series is given from that instant on. */
  open(id: string, person: Person, at = 0): Opened | undefined {
    const found = this.get(id, person);
    if (!found) return undefined;
    const from = changeableFrom(found, at);
    const { meeting, changedDates } = this.#fileOf(changeablePart(found, from), from);
    const isEarlier = (start: number): boolean => start >= Date.now() && start < from;
    const catering = this.#parts.catering.stateOf(this.#withOrders(meeting, from), person);
    return {
      meeting,
      from,
      earlierId: found.series && allStarts(found.series).some(isEarlier) ? pastIdOf(found) : undefined,
      changedDates: changedDates?.filter((date) => isOpenTo(date, person)),
      catering: catering && !isInCharge(meeting, person) ? { ...catering, draft: undefined } : catering,
    };
  }

  /** In order of their starts, with each date of a series. `everyone` is for admins: anybody else gets their own. */
  list(person: Person, whose: "own" | "everyone", filter: RowFilter & { limit: number }): Meeting[] {
    return this.#parts.rows.on(
      whose === "everyone" && person.role === "admin" ? agendas.all : agendaOf(person),
      filter,
    );
  }

  /** A person's next meetings to choose from. A series is there as a whole and with its next date. */
  coming(person: Person, which: "own" | "organised", limit: number): Meeting[] {
    const { rows } = this.#parts;
    const now = Date.now();
    const wanted = ({ organiser }: Meeting): boolean => which === "own" || organiser.id === person.id;
    const dates = rows.on(agendaOf(person), { ...ALWAYS, start: now, limit: 1_000 }).filter(wanted);
    const firsts = Map.groupBy(dates, ({ id }) => seriesIdOf(id)).values();
    return firsts
      .flatMap(([next]) => {
        const whole = next?.occurrence && this.get(next.occurrence.seriesId, person);
        return [next, whole && changeablePart(whole, now)].filter((meeting) => meeting !== undefined);
      })
      .take(limit)
      .toArray();
  }

  exportFor(person: Person): Meeting[] {
    return this.#parts.rows.stored(agendaOf(person));
  }

  #fileOf(meeting: Meeting, from = 0): MeetingFile {
    return { meeting, changedDates: meeting.series && this.#parts.rows.changedDates(meeting.id, from) };
  }

  /** A series whose dates are all stored on their own is catered as those are. */
  #withOrders(meeting: Meeting, from = 0): Meeting {
    if (!meeting.series || heldStarts(meeting.series).length > 0) return meeting;
    const dates = this.#parts.rows.changedDates(meeting.id, from).filter(({ cancelledAt }) => !cancelledAt);
    return { ...meeting, orders: ordersOf(dates) };
  }

  /** Makes one change to a meeting, or to all coming dates of a series. `before` and `dates` are what stood until now. */
  #changeComing(
    found: Meeting,
    origin: string | undefined,
    change: (meeting: Meeting) => Meeting,
  ): { before: Meeting; dates: Meeting[]; meeting: Meeting } {
    const before = this.#writer.keepPast(found, changeableFrom(found, Date.now()));
    const dates = this.#parts.rows.changedDates(found.id);
    const meeting = this.#writer.save({ ...change(before), origin: origin ?? before.origin });
    this.#writer.replaceDates(meeting, dates.map(change));
    return { before, dates: dates.filter(({ cancelledAt }) => !cancelledAt), meeting };
  }

  #isAsSeen(found: Meeting, { from, sequence }: NonNullable<Need["replaces"]>, agreed: Agreed): boolean {
    if (found.sequence !== sequence || refusalOf("change", found, agreed.person, Date.now())) return false;
    if (agreed.catering === "unchanged") return true;
    const seen = this.#withOrders(changeablePart(found, from), from);
    return this.#parts.catering.stateOf(seen, agreed.person)?.version === agreed.cateringSeen;
  }

  #store(key: string, agreed: Agreed, identity: Pick<Meeting, "id" | "keys">, found: Meeting | undefined): Booked {
    const { rows, people, availability, catering, notices } = this.#parts;
    const { person, need, start, title, description, link, place, zone, via, origin } = agreed;
    const { verdict, layout } = availability.judge(person, need, start);
    if (!isBookable(verdict) || !clashingStarts(verdict).every((each) => agreed.clashes?.includes(each)))
      return { kind: "taken" };
    if (JSON.stringify(verdict.absences ?? []) !== JSON.stringify(agreed.absences ?? [])) return { kind: "taken" };

    const before = found && this.#writer.keepPast(found, need.replaces?.from ?? 0);
    const { series, successors } = layout ? withoutClashes(layout, agreed.clashes ?? []) : {};
    const first = series?.starts[0] ?? start;
    const unknown = new Set(verdict.unknown.map(({ email }) => email));
    const invited = need.participants.map((each) => people.current(each));
    const { id, name, email } = person;
    const proposed: Meeting = {
      kind: need.attending ? "meeting" : "booking",
      organiser: { id, name, email: email?.toLowerCase() },
      sequence: 0,
      createdAt: Date.now(),
      ...before,
      ...identity,
      ...{ title, description, link, place, zone, series, origin },
      start: first,
      end: first + verdict.slot.end - verdict.slot.start,
      participants: need.participants,
      room: verdict.slot.room,
      confirmedVia: via,
    };
    const after = withParticipants(
      proposed,
      distinct(invited).map((each) => ({ ...each, unknown: unknown.has(each.email) || undefined })),
    );

    const change = { before, after, successors };
    const changedDates = rows.changedDates(after.id);
    const [held, carried] = [heldDates(change), carriedOver(changedDates, change, verdict.absences ?? [])];
    const dates = catering.cater(key, [...held, ...carried], before && this.#withOrders(before), agreed);
    const ownDates = dates.splice(held.length);
    const stay = new Set([...held, ...carried].map(({ earlier }) => earlier?.id));
    for (const date of [...(before ? occurrencesOf(before, ALWAYS) : []), ...changedDates]) {
      if (!stay.has(date.id)) catering.cancel(date, person);
    }

    const next = { ...after, orderId: series ? undefined : dates[0]?.orderId, orders: series && ordersOf(dates) };
    if (!before) rows.put(next);
    const meeting = before ? this.#writer.save(next) : next;
    this.#writer.replaceDates(meeting, ownDates);
    notices.announce(person, before, meeting);
    return { kind: "booked", ...this.#fileOf(meeting) };
  }
}
