// Operations a second beside Cloudflare's own servers: the same workerd, in alternating rounds, every result checked.
import assert from "node:assert/strict";
import { askAndAnswer } from "./rig/asking.ts";
import { BenchClient } from "./rig/client.ts";
import { median, printTable, throughput } from "./rig/measure.ts";
import { bundleAll } from "./rig/peers.ts";
import { launch } from "./rig/workerd.ts";

const CALLERS = 8;
const ROUNDS = 7;
const ROUND_SECONDS = 0.7;

const bundles = await bundleAll();

const list = async (request) => assert.equal((await request("tools/list")).tools.length, bundles.tools.length);
const ping = async (request) =>
  assert.equal((await request("tools/call", { name: "ping", arguments: {} })).structuredContent.pong, true);

const inSession = (operate) => async (client) => operate.bind(undefined, await client.session());
const stateless = (operate) => async (client) => operate.bind(undefined, client.stateless());

const agent = ["McpAgent"];
const handlers = ["createMcpHandler", "createMcpHandler, tuned"];
const works = [
  ["2025: connect and list tools", agent, async (client) => async () => list(await client.session())],
  ["2025: plain call", agent, inSession(ping)],
  ["2025: ask and answer", agent, inSession(askAndAnswer)],
  ["2026: list tools", handlers, stateless(list)],
  ["2026: plain call", handlers, stateless(ping)],
  ["2026: ask and answer", handlers, stateless(askAndAnswer)],
];

async function compare([work, peers, prepare], medium) {
  const sides = [];
  for (const name of ["product", ...peers]) {
    const server = await launch(bundles[name], { medium });
    const client = new BenchClient(server.origin);
    const callers = await Promise.all(Array.from({ length: CALLERS }, () => prepare(client)));
    // Warms the compiler up, and sizes a round.
    let rate = await throughput(callers, 40);
    for (let pass = 0; pass < 3; pass++) rate = await throughput(callers, Math.ceil(rate * ROUND_SECONDS));
    sides.push({ server, client, callers, count: Math.ceil(rate * ROUND_SECONDS), rates: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of round % 2 ? sides.toReversed() : sides)
      side.rates.push(await throughput(side.callers, side.count));
  }
  for (const { client, server } of sides) await Promise.all([client.close(), server.stop()]);
  const [ours, ...theirs] = sides.map((side) => median(side.rates));
  return theirs.map((rate, index) => ({
    Work: work,
    Peer: peers[index],
    Interlude: ours,
    "The peer": rate,
    Ratio: `${(ours / rate).toFixed(2)}×`,
  }));
}

const only = new RegExp(process.env.BENCH_ONLY ?? "");
for (const medium of ["memory", "disk"]) {
  const rows = [];
  for (const work of works) if (only.test(`${medium} ${work[0]}`)) rows.push(...(await compare(work, medium)));
  if (rows.length > 0)
    printTable(`Operations a second, with storage in ${medium === "disk" ? "files on disk" : "memory (tmpfs)"}`, rows);
}
