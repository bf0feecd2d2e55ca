import { setTimeout as sleep } from "node:timers/promises";
import { sampleMenu } from "../../../src/sets/food/menu/sample.ts";
import { apiOver } from "../../accounts/browser.ts";
import { deliveries } from "../../support/clients.ts";
import { eventually } from "../../support/process.ts";
import { sendStateless } from "../../support/wire.ts";
import { audit } from "./audit.ts";
import { diceFor } from "./dice.ts";
import { errandOf, errands } from "./errands.ts";
import { resultOf } from "./line.ts";
import { startOutside } from "./outside.ts";
import { JOURNAL, startWorkerd, workspace } from "./service.ts";
import { visit } from "./visit.ts";
import { outboxEmptied, sendAs, worldOf } from "./world.ts";

const ADMIN_TOKEN = "the-admin-token-of-the-fault-tests";
const AT_ONCE = 24;

/** Three people at a time share this many errands, which keeps each under the limit of requests a minute. */
const ERRANDS_A_CREW = 45;

/** Every tool, and those with an effect four times as often. */
const writers = ["order_food", "schedule_meeting", "book_room", "send_slack_message"];
const TOOLS = [...Object.keys(errands), ...writers, ...writers, ...writers];

/**
 * Runs `size` errands, and the changes and cancellations that follow some, against a hosted service while everything goes wrong.
 * Returns the promises that were `broken`, the `counts` of what happened, the `visits` and the `tools` on offer.
 */
export async function storm(bundled, { seed, size, expiryMs }) {
  const outside = await startOutside();
  const service = await startWorkerd(bundled, { ...outside.vars, ADMIN_TOKEN, ELICIT_TIMEOUT_MS: String(expiryMs) });
  const admin = sendAs(service, ADMIN_TOKEN);
  const counts = {};
  const people = [];
  const visits = [];

  function tally(what, times = 1) {
    counts[what] = (counts[what] ?? 0) + times;
  }

  async function kill() {
    const { sprung } = await service.control("clear").catch(() => ({ sprung: [] }));
    tally("crashes at a write", sprung.length);
    await service.kill();
    tally("processes killed");
  }

  async function reprice(cents) {
    const products = sampleMenu.map((product) =>
      product.name === "Coffee" ? { ...product, price_cents: cents } : product,
    );
    const response = await admin("/api/admin/menu", { method: "PUT", body: JSON.stringify(products) });
    if (!(await response.json()).imported) throw new Error("The menu was not imported.");
  }

  /** Each errand brings some trouble with it, so that a slow machine meets as much as a fast one. */
  async function disturb(index, tool, host) {
    const dice = diceFor(seed, "trouble", index);
    const target = () => dice.pick([host, host, workspace]);
    if (dice.chance(0.3) && outside.sabotage(tool, dice)) tally("outside failures");
    await sleep(dice.below(300));
    if (index % 30 === 29) return kill();
    const trap = { when: dice.pick(["before", "after"]), at: dice.pick([JOURNAL, "Workspace"]), skip: dice.below(12) };
    // Any of these may meet a killed process, and an eviction waits for as long as its object is busy.
    const attempt = (act, what) => act.then(() => what && tally(what), Boolean);
    if (dice.chance(0.25)) await attempt(service.control("trap", trap));
    if (dice.chance(0.06)) await attempt(service.control("crash", target()), "objects reset");
    if (dice.chance(0.05)) await attempt(reprice(100 + dice.below(400)), "prices changed");
    if (dice.chance(0.2)) void attempt(service.evict(target()), "objects evicted");
  }

  async function run(index) {
    const dice = diceFor(seed, "errand", index);
    const crew = Math.floor(index / ERRANDS_A_CREW);
    const mates = people.slice(crew * 3, crew * 3 + 3);
    const { token, host } = dice.pick(mates);
    const colleagues = mates.filter((mate) => mate.token !== token);
    const tag = `tag${index}x`;
    const [round, place] = [Math.floor(index / TOOLS.length), index % TOOLS.length];
    const delivery = deliveries[(seed + round + place) % deliveries.length];
    const errand = errandOf(TOOLS[place], { tag, day: crew, dice, colleagues: colleagues.map(({ email }) => email) });
    const [amended, takenBack] = [dice.chance(0.5), dice.chance(0.4)];
    const [done] = await Promise.all([
      visit(service, { errand, tag, delivery, token, colleagues, outsider: ADMIN_TOKEN, dice, tally }),
      disturb(index, errand.tool, host),
      ...(errand.asksColleagues ? colleagues : []).map((colleague, place) =>
        disturb(index + (place + 1) / 10, errand.tool, colleague.host),
      ),
    ]);
    visits.push(done);
    const data = done.result?.structuredContent;
    if (data?.status !== "completed") return;
    for (const step of [amended && "amend", takenBack && "undo"].filter((step) => errand[step])) {
      const next = errand[step](data);
      if (!next) continue;
      const doer = mates.find(({ email }) => email === next.by)?.token ?? token;
      visits.push(await visit(service, { errand: next, tag: `${tag}-${step}`, delivery, token: doer, dice, tally }));
    }
  }

  /** Looks straight into storage, because any request about a call would do what its alarm is there for. */
  async function callsLeftOpen() {
    let open = [];
    const allEnded = async () => {
      const hosts = await Promise.all(people.map(({ host }) => service.control("dump", host)));
      open = hosts.flatMap(({ rows }) => rows.calls).filter(({ state }) => state === "open" || state === "copy");
      return open.length === 0 || sleep(500);
    };
    await eventually(allEnded, "every call to end", expiryMs + 60_000).catch(Boolean);
    return open.map(({ record }) => `A call did not end: ${record}`);
  }

  try {
    while (people.length < 3 * Math.ceil(size / ERRANDS_A_CREW)) {
      const details = { name: `Person ${people.length}`, email: `person${people.length}@example.com` };
      const { user, token } = await apiOver(admin)("POST /api/admin/users", { ...details, scopes: ["mcp", "inbox"] });
      people.push({ token, email: details.email, host: { object: "SessionHost", name: user.id } });
    }
    let next = 0;
    const lane = async () => {
      while (next < size) await run(next++);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));

    tally("outside failures", -outside.mend());
    await kill();
    const leftOpen = await callsLeftOpen();
    await admin("/api/admin/webhooks/retry", { method: "POST" });
    await outboxEmptied(admin);
    const world = await worldOf(admin, outside);
    const { tools } = await resultOf(await sendStateless(admin, "tools/list"));
    const broken = [...leftOpen, ...(await audit(service, visits, world))];
    // A request may meet more crashes in a row than the Worker tries. Its client is told to try again.
    // Work in the background that meets one is logged, and repeated by the alarm. No tool may fail of one.
    // "A critical section" is the trap's own: it aborts inside blockConcurrencyWhile, and a socket's fetch that waits
    // behind it can get this error without the mark of a reset, so it is not retried. The product never aborts, and
    // a reset that meets only its own sections has the mark.
    const errors = service.errors.filter(
      (error) => !/^(?!.* failed in call ).*[:}] .?Error: (a crash|A critical section)/.test(error),
    );
    broken.push(...errors.map((error) => `The service logged an error: ${error}`));
    return { broken, counts, visits, world, tools: tools.map(({ name }) => name) };
  } finally {
    await service.stop();
    outside.stop();
  }
}
