import { runInDurableObject } from "cloudflare:test";
import { expect, it } from "vitest";
import { migrations } from "../../durable-objects/session-host-migrations.ts";
import { CallStore } from "../../src/calls/host/call-store.ts";
import { newCall } from "../../src/engine/call.ts";
import { migrate } from "../../src/storage/migrate.ts";
import { RecentRows } from "../../src/storage/recent-rows.ts";
import { localHost, setClock } from "../support/service.ts";

const NOW = Date.parse("2090-03-02T10:00:00Z");

function callAt(time, args = {}) {
  setClock(time);
  return { ...newCall({ tool: "any", args, person: { id: "owner" }, origin: "" }), streams: [], wakeAt: time + 1 };
}

/** Works on empty storage of a format. `store()` remembers nothing of earlier ones. */
const inFormat = (format, work) =>
  runInDurableObject(localHost(), async (_host, { storage }) => {
    await storage.deleteAll();
    migrate(storage, migrations.slice(0, format));
    work(() => new CallStore(storage.sql, new RecentRows()), storage);
  });

it("keeps calls of one millisecond apart, and refuses one too many without harm to the next millisecond's", () =>
  inFormat(migrations.length, (store) => {
    const calls = [callAt(NOW + 1), ...Array.from({ length: 1023 }, () => callAt(NOW)), callAt(NOW - 1)];
    for (const call of calls) store().put(call);
    expect(() => store().put(callAt(NOW))).toThrow(/CHECK/);
    calls[500].rounds = 7;
    store().put(calls[500]);
    expect(calls.map(({ id }) => store().get(id))).toEqual(calls);
    expect(store().openCount).toBe(calls.length);
  }));

it("finds no call under an id that only looks like one, or has no time in it", () =>
  inFormat(migrations.length, (store) => {
    const call = callAt(NOW);
    store().put(call);
    for (const id of [callAt(NOW).id, call.id.slice(0, 9), call.id.toUpperCase(), "", "?", "-1", "z".repeat(29)])
      expect(store().get(id)).toBeUndefined();
  }));

it("finds and replaces each call that format 3 stored, of whatever size and however close in time", () =>
  inFormat(3, (store, storage) => {
    const calls = [0, 0, 0, 1, 1, 86_400_000].map((after, n) => callAt(NOW + after, { text: "é".repeat(10 ** n) }));
    for (const call of calls)
      storage.sql.exec("INSERT INTO calls VALUES (?, 'open', 0, NULL, NULL, ?)", call.id, JSON.stringify(call));
    migrate(storage, migrations);
    expect(calls.map(({ id }) => store().get(id))).toEqual(calls);
    for (const call of calls) store().put(call);
    expect(store().page({ limit: 10 }).items).toEqual(calls.map(({ id }) => id).sort());
  }));
