// Where workerd's time goes while members ask and answer, from V8's sampling profiler.
import { globSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { Pool } from "undici";
import { freePort } from "../test/support/process.ts";
import { askAndAnswer } from "./rig/asking.ts";
import { BenchClient } from "./rig/client.ts";
import { median, printTable, throughput } from "./rig/measure.ts";
import { ADMIN_TOKEN, newMember } from "./rig/people.ts";
import { sampleWhile } from "./rig/sampler.ts";
import { bundle, launch } from "./rig/workerd.ts";

const [CALLERS, MEMBERS, QUESTIONS] = [8, 128, 5_000];

const OUTSIDE = "workerd itself: HTTP, RPC, sockets and commits";
const GARBAGE = "Garbage collection";

/** A sample counts for the innermost function that one of these names, so zod and workerd's APIs go to their callers. */
const parts = Object.entries({
  "The MCP SDK": /@modelcontextprotocol/,
  "Reading and writing rows": /src\/storage|src\/calls\/.*-store/,
  "The two log lines": /src\/calls\/log/,
  "The engine and the tool": /src\/(engine|sets)/,
  "The credential and the limit": /src\/accounts\/(?!gate)/,
  "Trips, sockets and views of the call": /src\/(accounts\/gate|calls|inbox)|durable-objects/,
  "The router and the endpoint": /\/hono\/|src\/(mcp|http|router|service)/,
});

// With another `main`, the bundle is one file with one source map.
const built = bundle({ main: "src/worker.ts" });
const sources = new SourceMap(JSON.parse(readFileSync(globSync(`${built.outdir}/*.map`)[0], "utf8")));

function partOf({ functionName, url, lineNumber, columnNumber }) {
  if (functionName === "(garbage collector)") return GARBAGE;
  const source = url.endsWith("worker.js") ? sources.findEntry(lineNumber, columnNumber).originalSource : "";
  return parts.find(([, pattern]) => pattern.test(source))?.[0];
}

async function sharesIn(era) {
  const inspectorPort = await freePort();
  const server = await launch(built, { inspectorPort, vars: { ADMIN_TOKEN } });
  const pool = new Pool(server.origin);
  const members = [];
  while (members.length < MEMBERS)
    members.push(await new BenchClient(server.origin, await newMember(server.origin), pool)[era]());
  let turn = 0;
  const work = () =>
    throughput(
      Array(CALLERS).fill(() => askAndAnswer(members[turn++ % MEMBERS])),
      QUESTIONS,
    );
  await work();
  let usedMs;
  const { nodes, samples, timeDeltas } = await sampleWhile(inspectorPort, async () => {
    const before = server.threadMs();
    await work();
    usedMs = server.threadMs() - before;
  });
  await Promise.all([pool.destroy(), server.stop()]);

  // The profile lists a caller before its callees.
  const partByNode = new Map();
  for (const { id, callFrame, children = [] } of nodes) {
    const part = partOf(callFrame) ?? partByNode.get(id);
    for (const each of [id, ...children]) partByNode.set(each, part);
  }
  const byPart = Map.groupBy(samples, (id) => partByNode.get(id));
  byPart.delete(undefined);
  // V8 takes no samples while workerd works outside it, so that part is what the others leave of the thread's time.
  const shares = new Map(
    byPart.entries().map(([part, { length }]) => [part, (length * median(timeDeltas)) / usedMs / 1_000]),
  );
  shares.set(
    OUTSIDE,
    shares.values().reduce((rest, share) => rest - share, 1),
  );
  return (part) => `${Math.round(100 * (shares.get(part) ?? 0))}%`;
}

const [session, stateless] = [await sharesIn("session"), await sharesIn("stateless")];
const rows = [OUTSIDE, GARBAGE, ...parts.map(([name]) => name)].map((Part) => ({
  Part,
  "In a session": session(Part),
  "In 2026-07-28": stateless(Part),
}));
printTable("Shares of the time for a question and its answer, signed in", rows);
