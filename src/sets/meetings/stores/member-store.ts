import { RpcTarget } from "cloudflare:workers";
import { loadMembers } from "../../../accounts/members.ts";
import type { Bindings, Person } from "../../../engine/flow.ts";
import { lastEndOf, type Meeting } from "../meeting.ts";
import { agendaOf, distinct, type Participant } from "../people/colleague.ts";
import { withParticipants } from "../title.ts";
import type { CalendarStore } from "./calendar-store.ts";
import type { MeetingRows } from "./meeting-rows.ts";
import type { MeetingStore } from "./meeting-store.ts";
import type { MemberRows } from "./member-rows.ts";
import type { NoticeStore } from "./notice-store.ts";
import type { PeopleStore } from "./people-store.ts";
import type { PrivateFeedStore } from "./private-feed-store.ts";

const ANONYMOUS = {
  organiser: { id: "", name: "A former colleague" },
  title: "Meeting",
  description: undefined,
  link: undefined,
  place: undefined,
  orderId: undefined,
  orders: undefined,
};

interface Parts {
  storage: DurableObjectStorage;
  env: Bindings;
  members: MemberRows;
  rows: MeetingRows;
  people: PeopleStore;
  calendars: CalendarStore;
  meetings: MeetingStore;
  privateFeeds: PrivateFeedStore;
  notices: NoticeStore;
}

/** Keeps meetings and calendars with their people, as members join, change their details and go. */
export class MemberStore extends RpcTarget {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
  }

  /** Takes a member's present details. What was kept under their address while it had no account becomes theirs. */
  update(person: Person, zone: string | undefined): void {
    const { storage, members, people, calendars } = this.#parts;
    const { id, name, role } = person;
    const email = person.email?.toLowerCase();
    const before = members.get(id);
    if (before?.name === name && before.email === email && before.role === role && before.zone === zone) return;
    storage.transactionSync(() => {
      const isNewAddress = email !== undefined && email !== before?.email;
      // News of two people can cross after a failure. The earlier holder's is then still to come.
      const holder = isNewAddress ? members.holderOf(email) : undefined;
      if (holder) members.put({ ...holder, email: undefined });
      members.put({ id, name, email, role, zone });
      people.membersChanged(isNewAddress && before?.email ? { from: before.email, to: email } : undefined);
      if (isNewAddress) this.handOver(email, people.current({ id, name, email }));
      if (isNewAddress || before?.name !== name) this.#rename({ id, name, email, role });
      calendars.setOwnZone(agendaOf(person), zone);
    });
  }

  /** For other stores: gives the meetings and the calendar of an address to somebody, or only what was made by `until`. */
  handOver(address: string, to: Participant, until = Infinity): void {
    const { rows, calendars } = this.#parts;
    for (const meeting of rows.stored(address).filter(({ createdAt }) => createdAt <= until)) {
      const all = meeting.participants.map((each) => (agendaOf(each) === address ? { ...each, ...to } : each));
      rows.put(withParticipants(meeting, distinct(all)));
    }
    calendars.handOver(address, agendaOf(to), until);
  }

  /**
   * Once, in the team's workspace: learns of the members who joined before it kept track of them. An address that a
   * member is known to have had gives them what it gathered until they last used it, or all if nobody has it now.
   */
  async adopt(): Promise<void> {
    const { storage, env, members, people } = this.#parts;
    if (storage.kv.get("members adopted")) return;
    const joined = new Map((await loadMembers(env)).map((person) => [person.id, person]));
    const held = new Set(joined.values().map(({ email }) => email));
    type Row = { email: string; person_id: string; used_at: number };
    const former = storage.sql.exec<Row>("SELECT * FROM former_addresses ORDER BY used_at").toArray();
    const lastUser = new Map(former.map(({ email, person_id }) => [email, person_id]));
    storage.transactionSync(() => {
      for (const { email, person_id: id, used_at } of former) {
        const { name, email: present } = joined.get(id) ?? {};
        if (!name || !present || present === email) continue;
        const isStillTheirs = !held.has(email) && lastUser.get(email) === id;
        this.handOver(email, { id, name, email: present }, isStillTheirs ? Infinity : used_at);
        if (isStillTheirs) people.membersChanged({ from: email, to: present });
      }
      for (const person of joined.values()) members.put(person);
      people.membersChanged();
      for (const person of joined.values()) {
        const { id, name, email } = person;
        if (email) this.handOver(email, people.current({ id, name, email }));
        this.#rename(person);
      }
      storage.sql.exec("DELETE FROM former_addresses");
      storage.kv.put("members adopted", true);
    });
  }

  /**
   * How many coming meetings and bookings a person organises, and how many they are invited to. `isShared` says that they
   * ever invited somebody.
   */
  commitments(person: Person): { meetings: number; bookings: number; invitations: number; isShared: boolean } {
    const coming = this.#coming(person).filter(({ occurrence }) => !occurrence);
    const own = coming.filter(({ organiser }) => organiser.id === person.id);
    const bookings = own.filter(({ kind }) => kind === "booking").length;
    const isShared = this.#parts.rows
      .stored(agendaOf(person))
      .some(({ organiser, participants }) => organiser.id === person.id && participants.length > 0);
    return { meetings: own.length - bookings, bookings, invitations: coming.length - own.length, isShared };
  }

  /** Cancels what a person organises and takes them off the coming meetings of others. Those concerned are told. */
  async withdraw(person: Person): Promise<void> {
    this.#cancelAll(person);
    await this.#parts.notices.deliver();
  }

  #cancelAll(person: Person): void {
    const { storage, meetings } = this.#parts;
    storage.transactionSync(() => {
      // A series takes its changed dates with it, and what is cancelled or left already is passed over.
      const coming = this.#coming(person).sort((a, b) => Number(!a.series) - Number(!b.series));
      for (const { id, organiser } of coming) {
        if (organiser.id === person.id) meetings.cancel(id, person);
        else meetings.leave(id, person);
      }
    });
  }

  /** Removes all that is personal. A meeting that others were invited to stays in their calendars, as a bare time. */
  forget(person: Person): void {
    const { storage, members, rows, people, calendars, privateFeeds } = this.#parts;
    storage.transactionSync(() => {
      this.#cancelAll(person);
      for (const meeting of rows.stored(agendaOf(person))) {
        const participants = meeting.participants.filter(({ id }) => id !== person.id);
        if (meeting.organiser.id !== person.id) rows.put(withParticipants(meeting, participants));
        else if (participants.length === 0) rows.delete(meeting.id);
        else rows.put({ ...meeting, ...ANONYMOUS, participants });
      }
      calendars.remove(person);
      privateFeeds.revoke(person.id);
      members.delete(person.id);
      people.membersChanged();
    });
  }

  #coming(person: Person): Meeting[] {
    const stored = this.#parts.rows.stored(agendaOf(person));
    return stored.filter((meeting) => !meeting.cancelledAt && lastEndOf(meeting) > Date.now());
  }

  /** Meetings show a member's present name and address, since the old address may become somebody else's. */
  #rename({ id, name, email }: Person): void {
    const { rows, people } = this.#parts;
    for (const meeting of rows.stored(agendaOf({ id }))) {
      const organiser = meeting.organiser.id === id ? { id, name, email } : meeting.organiser;
      const all = meeting.participants.map((each) =>
        each.id === id ? { ...each, ...people.current(each), id } : each,
      );
      const renamed = withParticipants({ ...meeting, organiser }, all);
      if (JSON.stringify(renamed) !== JSON.stringify(meeting)) rows.put(renamed);
    }
  }
}
