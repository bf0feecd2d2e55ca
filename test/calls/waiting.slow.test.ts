import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, it } from "vitest";
import { postAnswer } from "../faults/rig/person.ts";
import { accept } from "../support/clients.ts";
import { eventually, startService } from "../support/process.ts";
import { eventsOf, openSession, sendStateless } from "../support/wire.ts";

let service;
const send = (path, init?) => fetch(service.origin + path, init);
const wakings = () => service.output().split("host woke").length - 1;
const inbox = async () => (await (await send("/api/questions")).json()).questions;
const isProgress = (message) => message.method === "notifications/progress";

beforeAll(async () => {
  service = await startService({ main: "test/support/watched-worker.ts", under: "wrangler" });
});
afterAll(() => service.stop());

it("with 200 streams waiting, the host hibernates while progress flows, and each answer finds its call", async () => {
  const session = await openSession(send);
  // Without a progress token, a call of protocol 2026-07-28 has only comments to keep it alive.
  const quiet = sendStateless(
    send,
    "tools/call",
    { name: "ask_user", arguments: { question: "Quiet?" } },
    { path: "/mcp?ask=inbox" },
  );
  const calls = await Promise.all(
    Array.from({ length: 200 }, async (_, id) => {
      const stream = await session.stream(
        "ask_user",
        { question: `Question ${id}` },
        { id, _meta: { progressToken: `token ${id}` } },
      );
      return { id, stream, form: await stream.form() };
    }),
  );
  const awake = wakings();

  for (const { id, stream } of calls) {
    const [first, second] = [
      await stream.until(isProgress),
      await stream.until(isProgress),
      await stream.until(isProgress),
    ].slice(1);
    expect(first.message.params.progressToken).toBe(`token ${id}`);
    expect(second.message.params.progress - first.message.params.progress).toBeGreaterThan(0);
    expect([first.id, second.id]).toEqual([undefined, undefined]);
    expect(stream.comments.length).toBeGreaterThanOrEqual(2);
  }
  expect(wakings()).toBe(awake);

  await Promise.all(calls.map(({ id, form }) => session.reply(form, accept({ answer: `Answer ${id}` }))));
  for (const { id, stream } of calls) {
    const { message } = await stream.until((message) => message.result);
    expect([message.id, message.result.structuredContent.content.answer]).toEqual([id, `Answer ${id}`]);
  }
  await expect.poll(wakings).toBe(awake + 1);

  const quietStream = eventsOf(await quiet);
  const body = JSON.stringify(accept({ answer: "Hush" }));
  await send(`/api/questions/${(await inbox())[0].id}/answer`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  expect((await quietStream.result()).structuredContent.content.answer).toBe("Hush");
  expect(quietStream.comments).toContain("keep-alive");
});

it.each(["session", "stateless"])("lets a repeat join a call whose %s connection dropped", async (era) => {
  const question = `Dropped in ${era}?`;
  const _meta = { progressToken: 1 };
  const call = async (signal?) =>
    era === "session"
      ? (await openSession(send)).call("ask_user", { question }, { signal })
      : sendStateless(
          send,
          "tools/call",
          { name: "ask_user", arguments: { question }, _meta },
          { path: "/mcp?ask=inbox", signal },
        );
  const asked = async () => (await inbox()).filter((open) => open.message === question);

  const drop = new AbortController();
  await eventsOf(await call(drop.signal)).next();
  const [{ id }] = await eventually(async () => (await asked()).length > 0 && asked(), "the question");
  drop.abort();

  await eventsOf(await call()).next();
  expect((await asked()).map((open) => open.id)).toEqual([id]);
});

it.each(["session", "stateless"])(
  "lists a result that came after its %s client was stopped, behind a proxy too",
  async (era) => {
    const question = `Stopped in ${era}?`;
    const stop = new AbortController();
    const options = { path: "/mcp?ask=inbox", signal: stop.signal };
    const started =
      era === "session"
        ? (await openSession(send, options)).call("ask_user", { question }, options)
        : sendStateless(send, "tools/call", { name: "ask_user", arguments: { question } }, options);
    await eventsOf(await started).next();
    const { id } = await eventually(async () => (await inbox()).find(({ message }) => message === question), question);
    stop.abort();
    await postAnswer(send, id, accept({ answer: question }));

    const session = await openSession(send);
    const listed = async () => JSON.stringify((await session.result("resume_call")).structuredContent.calls);
    await expect.poll(listed).toContain(`"answer":"${question}"`);
  },
);

it("carries a result over the standing GET when the POST stream was cut behind a proxy", async () => {
  const session = await openSession(send);
  const get = await session.listen();
  const cut = new AbortController();
  const form = await (await session.stream("ask_user", { question: "Cut?" }, { signal: cut.signal })).form();
  cut.abort();
  await sleep(1_500);
  await session.reply(form, accept({ answer: "Carried" }));
  const back = await session.listen((await get.rest()).at(-1).id);
  expect((await back.result()).structuredContent.content).toEqual({ answer: "Carried" });
  await back.cut();
});
