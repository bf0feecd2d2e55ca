import { DISMISSED } from "../../calls/api.ts";
import type { CallStore } from "../../calls/host/call-store.ts";
import type { Calls } from "../../calls/host/calls.ts";
import type { SessionStore } from "../../calls/host/session-store.ts";
import type { Bindings, Person, Profile } from "../../engine/flow.ts";
import type { Alarm } from "../../storage/alarm.ts";
import type { Migration } from "../../storage/migrate.ts";
import { migrate } from "../../storage/migrate.ts";
import type { RecentRows } from "../../storage/recent-rows.ts";
import type { ErasurePreview, PersonalData } from "../../toolset/toolset.ts";
import { type Activity, type ErasureReason, owner } from "../account.ts";
import { reachDirectory } from "../reach.ts";
import { MemberChanges } from "./member-changes.ts";

/** Far below what one RPC message holds. */
const EXPORT_PAGE_CHARACTERS = 2_000_000;

interface Parts {
  state: DurableObjectState;
  kv: SyncKvStorage;
  recent: RecentRows;
  env: Bindings;
  alarm: Alarm;
  store: CallStore;
  calls: Calls;
  sessions: SessionStore;
  profile: Profile;
  devices: { list(): Promise<object[]> };
  migrations: readonly Migration[];
  personalData: PersonalData[];
  /** Gives up the questions that others have put to this person. An erasure repeats it until it succeeds. */
  dropQuestions(): Promise<void>;
}

/** All that is stored about one person, in this host and by the tool sets, taken as a whole. */
export class PersonData {
  readonly changes: MemberChanges;
  readonly #parts: Parts;
  #exists = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.changes = new MemberChanges(parts);
  }

  /** Whether this host has tables. One that only a forged secret named has none, and one that was erased. */
  get exists(): boolean {
    this.#exists ||= this.#parts.state.storage.kv.get("format") !== undefined;
    return this.#exists;
  }

  prepare(): void {
    migrate(this.#parts.state.storage, this.#parts.migrations);
  }

  /** Whether a question is open, or was less than `graceMs` ago. */
  isOpen(questionId: string, graceMs: number): boolean {
    const call = this.#parts.calls.peek(questionId);
    const question = call?.questions.find(({ id }) => id === questionId);
    return question !== undefined && (!question.settled || Date.now() - question.settled.at < graceMs);
  }

  async endCalls(reason: string): Promise<void> {
    const { store, calls } = this.#parts;
    const { items } = store.page({ limit: store.openCount });
    await Promise.all(items.map((id) => calls.engine.cancel(id, reason)));
  }

  async export(person: Person): Promise<Record<string, unknown>> {
    const { state, env, profile, devices, personalData } = this.#parts;
    const sessions = state.storage.sql
      .exec<{ used_at: number; client: string }>("SELECT used_at, client FROM sessions")
      .toArray()
      .map((row) => ({ usedAt: row.used_at, client: JSON.parse(row.client) }));
    const listed = await reachDirectory(env)((directory) => directory.find(person.id));
    const groups = (await reachDirectory(env)((directory) => directory.groups()))
      .filter(({ members }) => members.some(({ id }) => id === person.id))
      .map(({ name }) => name);
    const elsewhere = await Promise.all(personalData.map((data) => data.export(person, env)));
    return Object.assign(
      { openId: listed?.openId, groups, profile: profile.get(), sessions, pushDevices: await devices.list() },
      ...elsewhere,
    );
  }

  /** A call's journal is left out: it holds what the tool looked up, which may be about other people. So are its secrets. */
  exportCalls(after: number): { place: number; json: string }[] {
    const rows = this.#parts.state.storage.sql.exec<{ place: number; json: string }>(
      `SELECT place, json_remove(record, '$.journal', '$.order', '$.streams', '$.waits', '$.appKey') AS json
       FROM calls WHERE place > ? ORDER BY place`,
      after,
    );
    const page = [];
    let size = 0;
    for (const row of rows) {
      page.push(row);
      size += row.json.length;
      if (size > EXPORT_PAGE_CHARACTERS) break;
    }
    return page;
  }

  toolsCalled(): Activity["tools"] {
    const query = `SELECT record ->> 'tool' AS tool, count(*) AS calls, max(record ->> 'startedAt') AS lastAt
      FROM calls GROUP BY 1 ORDER BY lastAt DESC`;
    return this.#parts.state.storage.sql.exec<{ tool: string; calls: number; lastAt: number }>(query).toArray();
  }

  async previewErasure(person: Person): Promise<ErasurePreview> {
    const { env, personalData } = this.#parts;
    const previews = await Promise.all(personalData.map((data) => data.previewErasure?.(person, env)));
    return {
      cancels: previews.flatMap((preview) => preview?.cancels ?? []),
      stays: [
        ...previews.flatMap((preview) => preview?.stays ?? []),
        ...(person.role === "guest" ? [] : ["Names and answers in colleagues' calls, until a day after those end"]),
      ],
    };
  }

  /** Every part may be repeated, and the record of who is leaving goes last. */
  async erase(person: Person, why: ErasureReason): Promise<void> {
    const { state, kv, recent, env, alarm, store, sessions, personalData, dropQuestions } = this.#parts;
    const sets = why === "unused" || why === "removed unused" ? [] : personalData;
    const barred = why === "removed" || why === "removed unused";
    const reason = "The call was ended because its person's data was deleted.";
    await this.endCalls(reason);
    await reachDirectory(env)((directory) => directory.amend(person.id, { leaving: true }));
    await dropQuestions();
    await this.changes.settled();
    for (const data of sets) await data.cancel?.(person, env);
    await reachDirectory(env)((directory) => directory.remove(person.id, barred));
    for (const data of sets) await data.erase(person, env);
    // A request that was admitted just before the erasure may have started a call since.
    while (store.openCount > 0) await this.endCalls(reason);

    await state.blockConcurrencyWhile(async () => {
      for (const socket of state.getWebSockets()) socket.close(DISMISSED);
      // The stores also remember rows, and the owner goes on using this very object.
      for (const rows of [store, sessions]) rows.purge(Number.MAX_SAFE_INTEGER);
      await state.storage.deleteAlarm();
      await state.storage.deleteAll();
      recent.clear();
      this.#exists = false;
      alarm.rang();
      if (person.id === owner.id) this.prepare();
      else if (person.role !== "guest") kv.put("gone", true);
    });
  }
}
