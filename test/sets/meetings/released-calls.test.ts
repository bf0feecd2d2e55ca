// The records were stored by the first release. Their person is the local one here, and their times are 28 years later.
import { evictAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { CallStore } from "../../../src/calls/host/call-store.ts";
import { RecentRows } from "../../../src/storage/recent-rows.ts";
import {
  accept,
  answerInInbox,
  connect,
  decline,
  inbox,
  localHost,
  queryHost,
  setClock,
  yes,
} from "../../support/service.ts";
import { change, ZONE } from "./office.ts";
import calls from "./released-calls.generated.json";

const PATIENT = { timeout: 20_000 };

/** Answers a stored call on its old form, and then each question that follows. Returns how it ended. */
async function finish(call, ...answers) {
  setClock(call.startedAt + 60_000);
  await (await connect()).call("update_profile", { time_zone: ZONE });
  await runInDurableObject(localHost(), (_host, { storage }) => {
    new CallStore(storage.sql, new RecentRows()).put(call);
  });
  await evictAllDurableObjects();
  for (const answer of answers) {
    const question = await vi.waitUntil(async () => (await inbox())[0], PATIENT);
    expect((await answerInInbox(question.id, answer)).status).toBe(200);
  }
  return vi.waitUntil(async () => {
    const [{ record }] = await queryHost(`SELECT record FROM calls WHERE id = '${call.id}'`);
    return JSON.parse(record).outcome;
  }, PATIENT);
}

test("a call that remembered a zone keeps its whole first form and its time", async () => {
  const { data } = await finish(calls["zone remembered, at the confirmation"], yes, yes);
  expect(data.meeting).toMatchObject({
    title: "Budget",
    starts_at: "2055-01-14T10:30:00+01:00",
    ends_at: "2055-01-14T11:15:00+01:00",
    participants: [{ name: "Ana Costa" }],
    order_id: expect.any(String),
  });
});

test("what is typed into an old first form counts", async () => {
  const typed = accept({ title: "Retro", duration: "50 min", location: "London" });
  const { data } = await finish(calls["at the first form"], typed, accept({ preferred_time: "2055-01-18 11:00" }), yes);
  expect(data.meeting).toMatchObject({ title: "Retro", ends_at: "2055-01-18T11:50:00+01:00" });
  expect(JSON.stringify(data.meeting)).toContain("London");
});

test("a time from an old list is booked, for the length that was given before", async () => {
  const { data } = await finish(calls["at the choice of time"], accept({ start: "2055-02-10T10:30:00+01:00" }), yes);
  expect(data.booking).toMatchObject({ starts_at: "2055-02-10T10:30:00+01:00", ends_at: "2055-02-10T12:00:00+01:00" });
});

test("earlier changes and one under the old confirmation all count", async () => {
  const { data } = await finish(calls["changed once"], change("30 min later"), yes);
  expect(data.meeting).toMatchObject({ title: "Renamed", ends_at: "2055-01-28T10:50:00+01:00" });
});

test("names that were settled stay so", async () => {
  const { data } = await finish(calls["names settled, at the confirmation"], change("without Ben"), yes);
  expect(data.meeting.participants.map(({ email }) => email)).toEqual([
    "zork@partner.example",
    "sam.whitfield@example.com",
  ]);
});

test("a search takes the name that was asked for", async () => {
  const { content } = await finish(calls["a search, at its names"], accept({ participants: "Ana", time_zone: ZONE }));
  expect(content[0].text).toContain("for the person, Ana Costa, Mon 15 Feb 2055");
});

test.each([
  ["at the first form", decline],
  ["changed once", accept({ confirmed: false })],
])("a no ends a call %s", async (name, no) => {
  expect(await finish(calls[name], no)).toMatchObject({ status: "declined" });
});
