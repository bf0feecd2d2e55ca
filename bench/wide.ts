// Every tool over every delivery through the official clients, local and signed in; then every page and command.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { accept, closeClients, connectTo, deliveries } from "../test/support/clients.ts";
import { root } from "../test/support/config.ts";
import { errands, fillIn } from "../test/support/errands.ts";
import { latencies, median, printTable } from "./rig/measure.ts";
import { ADMIN_TOKEN, newMember } from "./rig/people.ts";
import { bundle, launch } from "./rig/workerd.ts";

const CALLS = 5;

const built = bundle();
const local = await launch(built);
const hosted = await launch(built, { vars: { ADMIN_TOKEN } });
const agree = ({ schema }) => accept(fillIn(schema));
const connect = (delivery, origin = local.origin, headers?) =>
  connectTo({ origin, fetch, delivery, headers, pollMs: headers ? 20 : 1 });

async function time({ call }, { tool, args, after }) {
  const times = [];
  for (let count = 0; count < CALLS; count++) {
    if (after) await call(after, errands.find((errand) => errand.tool === after).args, [], agree);
    const began = performance.now();
    const { data, text, isError } = await call(tool, args, [], agree);
    times.push(performance.now() - began);
    assert.ok(!isError && (data?.status ?? "completed") === "completed", `${tool}: ${text}`);
  }
  return median(times);
}

async function roundTrips(tool, args, delivery) {
  await fetch(`${local.origin}/api/me`, { method: "DELETE" });
  const { client, call } = await connect(delivery);
  const callTool = client.callTool.bind(client);
  const seen = {
    Request: tool,
    Client: delivery.endsWith("form") ? "with forms" : "without",
    "Model round trips": 0,
    Bytes: 0,
  };
  client.callTool = async (params) => {
    const result = await callTool(params);
    seen["Model round trips"]++;
    seen.Bytes += Buffer.byteLength(JSON.stringify(params) + JSON.stringify(result.structuredContent));
    return result;
  };
  return { ...seen, Questions: (await call(tool, args, [], agree)).forms.length, ...seen };
}

const trips = [];
for (const [tool, args] of [
  ["send_slack_message", { message: "hi" }],
  ["schedule_meeting", {}],
]) {
  for (const delivery of ["session form", "session relay"]) trips.push(await roundTrips(tool, args, delivery));
}
printTable("What a model writes and reads, for a person with an empty profile", trips);

const { tools } = await (await connect()).client.listTools();
const calls = [...errands, { tool: "permission_prompt", args: { tool_name: "Bash", input: { command: "ls" } } }];
const all = tools.map(({ name }) => calls.find(({ tool }) => tool === name) ?? { tool: name, args: {} });
for (const signedIn of [false, true]) {
  const rows = [];
  for (const errand of all) {
    const row = { Tool: `\`${errand.tool}\`` };
    for (const delivery of deliveries) {
      // Each signed-in cell has a new member, who stays under the limit on requests.
      const client = signedIn
        ? await connect(delivery, hosted.origin, await newMember(hosted.origin, ["mcp", "inbox"]))
        : await connect(delivery);
      row[delivery] = await time(client, errand);
      await closeClients();
    }
    rows.push(row);
  }
  printTable(`A whole call with all its questions, ${signedIn ? "signed in" : "local"}, in milliseconds`, rows);
}

/** Finds the pages by following links, one address for each kind of page. */
const pages = new Map([["/", "/"]]);
const pageRows = [];
for (const [kind, path] of pages) {
  const response = await fetch(local.origin + path);
  const html = await response.text();
  if (!response.headers.get("content-type")?.includes("html")) continue;
  assert.ok(response.ok, path);
  for (const [, link] of html.matchAll(/<a [^>]*href="(\/[^"?#]*)/g)) {
    const linkKind = link.replace(/(?<=^\/\w+.*)\/[^/]*[\d@%][^/]*/g, "/:id");
    if (!pages.has(linkKind)) pages.set(linkKind, link);
  }
  const times = await latencies(async () => (await fetch(local.origin + path)).arrayBuffer(), 21);
  pageRows.push({ Page: `\`${kind}\``, Milliseconds: median(times), KB: html.length / 1000 });
}
printTable("Pages, with the orders and meetings of the calls above", pageRows);

const commandRows = [];
const url = ["--url", `${local.origin}/mcp`];
for (const command of [["--help"], ["call", "ping", ...url], ["call", "get_menu", ...url], ["smoke", ...url]]) {
  const times = await latencies(
    () => promisify(execFile)(process.execPath, ["bin/interlude.js", ...command], { cwd: root }),
    5,
  );
  commandRows.push({
    Command: `\`interlude ${command.filter((word) => !url.includes(word)).join(" ")}\``,
    Milliseconds: median(times),
  });
}
printTable("Commands", commandRows);
await Promise.all([local.stop(), hosted.stop()]);
