// The processor time of a request that is held open: of workerd's whole main thread, as Linux counts it, and of the
// JavaScript alone, from V8's sampling profiler.

import { setTimeout as sleep } from "node:timers/promises";
import { Agent, fetch } from "undici";
import { freePort } from "../test/support/process.ts";
import { openSession, sendStateless } from "../test/support/wire.ts";
import { printTable } from "./rig/measure.ts";
import { SAMPLE_US, sampleWhile } from "./rig/sampler.ts";
import { bundle, launch } from "./rig/workerd.ts";

const STREAMS = 500;
const SECONDS = 75;

const built = bundle();

async function wholeThread({ threadMs }) {
  const before = threadMs();
  await sleep(SECONDS * 1_000);
  return threadMs() - before;
}

const call = (id) => ["ask_user", { question: `Number ${id}?` }, { id, _meta: { progressToken: id } }];

/** Each opens one request, and says for how many minutes at most it lasts. */
const kinds = {
  "A session's call": [60, async (_, session, id) => session.stream(...call(id))],
  "A 2026-07-28 call on `?ask=inbox`": [
    60,
    (send, _, id) => {
      const [name, args, { _meta }] = call(id);
      return sendStateless(send, "tools/call", { name, arguments: args, _meta }, { path: "/mcp?ask=inbox" });
    },
  ],
  "A standing GET": [10, async (send) => (await openSession(send)).listen()],
};

async function profile(port) {
  const { nodes, samples } = await sampleWhile(port, () => sleep(SECONDS * 1_000));
  const outside = new Set(
    nodes.filter(({ callFrame }) => /^\((idle|program|root)\)$/.test(callFrame.functionName)).map((node) => node.id),
  );
  return (samples.filter((node) => !outside.has(node)).length * SAMPLE_US) / 1_000;
}

const sides = [];
for (const [Request, [minutes, open]] of Object.entries(kinds)) {
  const inspectorPort = await freePort();
  const server = await launch(built, { inspectorPort });
  const dispatcher = new Agent({ bodyTimeout: 0 });
  const send = (path, init) => fetch(server.origin + path, { ...init, dispatcher });
  const session = await openSession(send);
  const held = [];
  while (held.length < STREAMS) held.push(await open(send, session, held.length));
  sides.push({ Request, minutes, inspectorPort, server, dispatcher, held });
}

const rows = sides.map(async ({ Request, minutes, inspectorPort, server, dispatcher }) => {
  const inAll = (milliseconds) => (milliseconds / STREAMS / (SECONDS / 60)) * minutes;
  const [whole, alone] = [inAll(await wholeThread(server)), inAll(await profile(inspectorPort))];
  await Promise.all([dispatcher.destroy(), server.stop()]);
  return { Request, "Minutes at most": minutes, "JavaScript alone": alone, "All of workerd": whole };
});
printTable("Milliseconds of processor time for one held request", await Promise.all(rows));
