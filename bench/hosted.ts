// What signing in costs a request, what a person at their limit costs the others, the largest account operations,
// and what a guest costs.
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { globSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { apiOver, newBrowser } from "../test/accounts/browser.ts";
import { root } from "../test/support/config.ts";
import { fillIn, runExample } from "../test/support/errands.ts";
import { askAndAnswer } from "./rig/asking.ts";
import { BenchClient } from "./rig/client.ts";
import { latencies, median, percentile, printTable, throughput } from "./rig/measure.ts";
import { ADMIN_TOKEN } from "./rig/people.ts";
import { bundle, launch } from "./rig/workerd.ts";

const ROUNDS = 10;
const CALLS = 50;
const FLOOD_A_SECOND = 100;
const HALL = 500;

const files = globSync(join(root, "src/sets/*/browser/examples.ts")).sort();
const examples = (await Promise.all(files.map((file) => import(file)))).flatMap((file) => file.default);

const built = bundle();
const local = await launch(built);
const hosted = await launch(built, { vars: { ADMIN_TOKEN, GUESTS: "on" } });
const { origin } = hosted;
const bearer = (token) => ({ authorization: `Bearer ${token}` });
const admin = newBrowser({ fetch, origin, headers: bearer(ADMIN_TOKEN) });
const clients = [];
let made = 0;

const newcomer = () => ({ name: `Person ${++made}`, email: `person${made}@example.com` });
const personalToken = async () => bearer((await admin.api("POST /api/admin/users", newcomer())).token);

async function accessToken() {
  const browser = newBrowser({ fetch, origin });
  await (await browser.open((await admin.api("POST /api/admin/invitations", newcomer())).url)).press("Sign in");
  const redirect_uri = "http://localhost/callback";
  const metadata = { redirect_uris: [redirect_uri], token_endpoint_auth_method: "none" };
  const { client_id } = await browser.api("POST /oauth/register", metadata);
  const pkce = { code_challenge: hash("sha256", "verifier", "base64url"), code_challenge_method: "S256" };
  const query = new URLSearchParams({ response_type: "code", client_id, redirect_uri, ...pkce });
  const code = (await (await browser.open(`/authorize?${query}`)).press("Allow")).leftFor.searchParams.get("code");
  const body = new URLSearchParams({ grant_type: "authorization_code", client_id, code, code_verifier: "verifier" });
  return bearer((await (await browser.send("/oauth/token", { method: "POST", body })).json()).access_token);
}

function connect(at, headers?, capabilities?) {
  clients.push(new BenchClient(at, headers));
  return clients.at(-1).stateless(capabilities);
}

/** Runs `work` while one more person sends requests past their limit. */
async function besideFlood(work) {
  const request = connect(origin, await personalToken());
  const send = () => request("tools/list").catch((error) => assert.match(error.message, /HTTP 429/));
  await throughput(Array(8).fill(send), 600);
  assert.equal(await send(), undefined);
  const timer = setInterval(send, 1000 / FLOOD_A_SECOND);
  await sleep(50);
  return work().finally(() => clearInterval(timer));
}

const ways = [
  ["Local use", async () => connect(local.origin)],
  ["Personal token", async () => connect(origin, await personalToken())],
  ["OAuth token", async () => connect(origin, await accessToken())],
  ["Personal token, beside a person at their limit", async () => connect(origin, await personalToken()), besideFlood],
].map(([label, prepare, around = (work) => work()]) => ({ label, prepare, around, times: [] }));

// Each round has new people, who stay under their limit. The first warms the compiler up.
for (let round = 0; round <= ROUNDS; round++) {
  for (const { prepare, around, times } of ways) {
    const request = await prepare();
    const measured = await around(() => latencies(() => askAndAnswer(request), CALLS));
    if (round > 0) times.push(...measured);
  }
}
printTable(
  "Ask and answer (two requests), in milliseconds",
  ways.map(({ label, times }) => ({ Caller: label, Median: median(times), "95th": percentile(times, 0.95) })),
);

const rows = [];
const time = async (Work, work) => rows.push({ Work, Milliseconds: (await latencies(work, 1))[0] });

async function newGuest(at) {
  const { headers } = await fetch(`${at}/sign-in/guest`, { method: "POST", redirect: "manual" });
  const cookie = headers.get("set-cookie").split(";")[0];
  const request = connect(at, { cookie });
  const post = async (path) => (await fetch(at + path, { method: "POST", headers: { cookie, origin: at } })).json();
  async function call(name, args) {
    const result = await request("tools/call", { name, arguments: args }, (form) => fillIn(form.requestedSchema));
    assert.ok(
      !result.isError && (result.structuredContent.status ?? "completed") === "completed",
      JSON.stringify(result),
    );
    return result.structuredContent;
  }
  return { request, run: (example) => runExample(example, call, post) };
}

await time(`${HALL} guests at once sign in from one address and run all ${examples.length} playground examples`, () =>
  Promise.all(
    Array.from({ length: HALL }, async () => {
      const guest = await newGuest(origin);
      for (const example of examples) await guest.run(example);
    }),
  ),
);
await throughput(Array(8).fill(personalToken), 1_000 - made);
await time("List 1,000 members", async () =>
  assert.equal((await admin.api("GET /api/admin/users")).users.length, 1_001),
);

const own = apiOver((path, init) => fetch(local.origin + path, init));
await own("DELETE /api/me");
const [answering, waiting] = [connect(local.origin), connect(local.origin, {}, {})];
await throughput(
  Array(8).fill(() => askAndAnswer(answering)),
  10_000,
);
await throughput(
  Array(8).fill(() => waiting("tools/call", { name: "ask_user", arguments: { question: `Question ${++made}?` } })),
  1_000,
);
await time("Export 10,000 finished and 1,000 open calls", async () =>
  assert.equal((await own("GET /api/me/export")).calls.length, 11_000),
);
await time("Delete them", async () => assert.equal((await own("DELETE /api/me")).status, 204));
printTable("Accounts", rows);

const counting = await launch(bundle({ main: "bench/hosted.worker.ts" }), { vars: { ADMIN_TOKEN, GUESTS: "on" } });
const costs = [];
async function countRows(Step, work) {
  const read = async () => (await fetch(`${counting.origin}/rows-written`)).json();
  const before = await read();
  const result = await work();
  const after = await read();
  const [host, directory, workspace] = ["host", "directory", "workspace"].map((kind) => after[kind] - before[kind]);
  costs.push({ Step, "Their host": host, "The list of people": directory, "Their workspace": workspace });
  return result;
}
const visitor = await countRows("Sign in", () => newGuest(counting.origin));
await countRows("Read the menu", () => visitor.request("tools/call", { name: "get_menu", arguments: {} }));
for (const example of examples) await countRows(example.title, () => visitor.run(example));
printTable("Rows that a guest writes, step by step", costs);

await Promise.all(clients.map((client) => client.close()));
await Promise.all([local.stop(), hosted.stop(), counting.stop()]);
