import { dueAt, timeOfId } from "../../engine/call.ts";
import { ToolError } from "../../engine/errors.ts";
import type { RecentRows } from "../../storage/recent-rows.ts";
import { MINUTE } from "../../time/durations.ts";
import type { Page } from "../api.ts";
import { KEEP_FINISHED_MS } from "../view.ts";
import { claimOf, type HostedCall } from "./hosted-call.ts";

const MAX_ROW_BYTES = 1_900_000;

/** Purges wait for a multiple of this, so that one alarm serves many. */
const PURGE_STEP_MS = 10 * MINUTE;

/** The places of one millisecond. The table refuses a row in the last, so none spills into the next millisecond. */
const PLACES = 1_024;

const SAME_TIME = `place >= ?1 AND place < ?1 + ${PLACES}`;

const GET = `SELECT record FROM calls WHERE ${SAME_TIME} AND id = ?2`;

const PUT = `INSERT OR REPLACE INTO calls VALUES (
  (SELECT coalesce(max(place) FILTER (WHERE id = ?2), max(place) + 1, ?1) FROM calls WHERE ${SAME_TIME}),
  ?2, ?3, ?4, ?5, ?6, ?7)`;

type OpenCall = { id: string; claim: string | null; session: string | null };

/**
 * One row per call, with its questions and journal as JSON in `record`, so that each change is one atomic write.
 *
 * - `place` is the key: the time in the call's id, then a count of the calls that share it. With the id as the key, SQLite
 *   gives each record over 1 KB a page of its own, and an index on the id would add a billed row to each call.
 * - `state` is `open`, or `copy` for somebody else's open questions. A finished call is `undelivered` until a client
 *   has its result, and then `delivered`, or `plain` if it never asked anything.
 * - `due_at` is the next run of an open call, and the purge of a finished one.
 * - `claim` is set while a request is owed its response. For a copy it is the id of the person who asks.
 * - `session` lists the sessions of its streams.
 */
export class CallStore {
  readonly #sql: SqlStorage;
  readonly #recent: RecentRows;
  #openCalls: Map<string, OpenCall> | undefined;

  constructor(sql: SqlStorage, recent: RecentRows) {
    this.#sql = sql;
    this.#recent = recent;
  }

  /** Read once per waking, and only when needed. No index serves it, since each would add a billed row to every write. */
  get #open(): Map<string, OpenCall> {
    const read = (): OpenCall[] =>
      this.#sql.exec<OpenCall>("SELECT id, claim, session FROM calls WHERE state = 'open'").toArray();
    this.#openCalls ??= new Map(read().map((row) => [row.id, row]));
    return this.#openCalls;
  }

  get(id: string): HostedCall | undefined {
    const read = (): string | undefined =>
      this.#sql.exec<{ record: string }>(GET, timeOfId(id) * PLACES, id).toArray()[0]?.record;
    return this.#recent.get(`call ${id}`, read);
  }

  /** Stores a call, and returns when the alarm must ring for it. */
  put(call: HostedCall): number {
    const record = JSON.stringify(call);
    // UTF-8 takes at most three bytes for each unit of a string.
    if (record.length * 3 > MAX_ROW_BYTES && new TextEncoder().encode(record).length > MAX_ROW_BYTES) {
      throw new ToolError(`The call's arguments, questions and journal exceed ${MAX_ROW_BYTES} bytes.`);
    }
    const { id, finishedAt } = call;
    const state = stateColumn(call);
    const due = finishedAt === undefined ? dueAt(call) : finishedAt + KEEP_FINISHED_MS;
    const claim = call.askedBy?.id ?? (state === "open" && call.owed ? claimOf(call) : null);
    const session = [...new Set(call.streams.map((stream) => stream.session))].join(" ") || null;
    this.#sql.exec(PUT, timeOfId(id) * PLACES, id, state, due, claim, session, record);
    if (finishedAt === undefined) this.#recent.set(`call ${id}`, record);
    else this.#recent.forget(`call ${id}`);
    if (state === "open") this.#openCalls?.set(id, { id, claim, session });
    else this.#openCalls?.delete(id);
    return finishedAt === undefined ? due : nextPurge(due);
  }

  get openCount(): number {
    return this.#open.size;
  }

  openWithClaim(claim: string): string[] {
    return this.#openWhere((call) => call.claim === claim);
  }

  openInSession(session: string): string[] {
    return this.#openWhere((call) => call.session?.includes(session) ?? false);
  }

  /** The calls of a session that finished from this time on, or whose result no client has got. */
  finishedInSession(session: string, since: number): string[] {
    return this.#ids(
      `SELECT id FROM calls WHERE state = 'undelivered' AND instr(session, ?1)
       UNION ALL SELECT id FROM calls WHERE state IN ('delivered', 'plain') AND due_at >= ?2 AND instr(session, ?1)`,
      session,
      since + KEEP_FINISHED_MS,
    );
  }

  /** All that is open, oldest first: the person's own calls, and the questions that others put to them. */
  page({ cursor = "", limit }: { cursor?: string; limit: number }): Page<string> {
    return this.#page("state IN ('open', 'copy')", cursor, limit);
  }

  /** The open calls of one credential, and its results that no client has got. */
  pageFor(credential: string | undefined, { cursor = "", limit }: { cursor?: string; limit: number }): Page<string> {
    const own = "state IN ('open', 'undelivered') AND coalesce(record ->> '$.credential' = ?, TRUE)";
    return this.#page(own, cursor, limit, credential ?? null);
  }

  /** The ids of the open copies, or of those from one person. */
  openCopies(from?: string): string[] {
    return this.#ids("SELECT id FROM calls WHERE state = 'copy' AND claim = coalesce(?, claim)", from ?? null);
  }

  /** How many calls of another person have asked this one since this time. */
  countCopies(from: string, since: number): number {
    return this.#ids("SELECT id FROM calls WHERE place >= ? AND claim = ?", since * PLACES, from).length;
  }

  due(now: number, limit: number): string[] {
    const query = "SELECT id FROM calls WHERE state IN ('open', 'copy') AND due_at <= ? ORDER BY due_at LIMIT ?";
    return this.#ids(query, now, limit);
  }

  purge(now: number): void {
    this.#sql.exec("DELETE FROM calls WHERE state IN ('delivered', 'undelivered', 'plain') AND due_at <= ?", now);
    this.#recent.clear();
  }

  nextDue(): number {
    const first = (state: string): number =>
      this.#sql.exec<{ at: number | null }>("SELECT min(due_at) AS at FROM calls WHERE state = ?", state).one().at ??
      Infinity;
    return Math.min(
      first("open"),
      first("copy"),
      nextPurge(Math.min(...["delivered", "undelivered", "plain"].map(first))),
    );
  }

  #openWhere(picks: (call: OpenCall) => boolean): string[] {
    return this.#open
      .values()
      .filter(picks)
      .map((call) => call.id)
      .toArray()
      .sort();
  }

  #page(condition: string, cursor: string, limit: number, ...bindings: SqlStorageValue[]): Page<string> {
    const query = `SELECT id FROM calls INDEXED BY calls_by_due WHERE ${condition} AND id > ? ORDER BY id LIMIT ?`;
    const ids = this.#ids(query, ...bindings, cursor, limit + 1);
    return { items: ids.slice(0, limit), nextCursor: ids.length > limit ? ids[limit - 1] : undefined };
  }

  #ids(query: string, ...bindings: SqlStorageValue[]): string[] {
    return Array.from(this.#sql.exec<{ id: string }>(query, ...bindings), (row) => row.id);
  }
}

function stateColumn({ outcome, askedBy, delivered, questions }: HostedCall): string {
  if (!outcome) return askedBy ? "copy" : "open";
  return delivered ? (questions.length > 0 ? "delivered" : "plain") : "undelivered";
}

function nextPurge(due: number): number {
  return Math.ceil(due / PURGE_STEP_MS) * PURGE_STEP_MS;
}
