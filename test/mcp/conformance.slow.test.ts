import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { root, startService } from "../support/process.ts";

const SAMPLING = "sampling is deprecated";
const LOGGING = "logging is deprecated";
const SUBSCRIBE = "resources/subscribe is removed from 2026-07-28";
const FIXED_LISTS = "the suite skips it: the lists change only with a deploy, so listChanged is not declared";

/** Every check that does not pass, as `scenario` or `scenario check`, with the reason. */
const exceptions = {
  "2025-11-25": {
    "logging-set-level": LOGGING,
    "tools-call-with-logging": LOGGING,
    "tools-call-sampling": SAMPLING,
    "resources-subscribe": SUBSCRIBE,
    "resources-unsubscribe": SUBSCRIBE,
    "server-sse-polling server-sse-retry-field":
      "a warning only: `retry` belongs before a deliberate close, streams are never closed early, and it is fatal to the Java SDK",
  },
  "2026-07-28": {
    "input-required-result-basic-sampling": SAMPLING,
    "input-required-result-capability-check": `it expects a sampling request; ${SAMPLING}`,
    "input-required-result-multiple-input-requests": "it expects sampling and roots requests; both are deprecated",
    "input-required-result-basic-list-roots": "roots are deprecated",
    "input-required-result-non-tool-request": "only tools ask questions",
    "server-stateless sep-2575-server-rejects-undeclared-capability": `it expects a tool that needs sampling; ${SAMPLING}`,
    "server-stateless sep-2575-server-sends-prompts-list-changed-on-subscription": FIXED_LISTS,
    "server-stateless sep-2575-server-sends-tools-list-changed-on-subscription": FIXED_LISTS,
    "tasks-lifecycle sep-2663-tasks-get-status-failed":
      "it expects a failure within seconds, but a call that fails unexpectedly is first held for an hour, in case of a fix",
    "tasks-status-notifications": "the suite skips it for every server",
    "http-custom-header-server-validation": "not among the requirements, and no tool declares x-mcp-header",
  },
};

/** Run beside the requirements, which list them as not scored. */
const extras = {
  "2025-11-25": ["server-session-lifecycle", "server-sse-polling", "json-schema-2020-12"],
  "2026-07-28": [
    "http-header-validation",
    "json-schema-2020-12",
    "tasks-lifecycle",
    "tasks-mrtr-input",
    "tasks-mrtr-composition",
  ],
};

let service;
beforeAll(async () => {
  service = await startService({ main: "test/mcp/conformance-worker.ts" });
});
afterAll(() => service.stop());

it.concurrent.each(Object.keys(exceptions))("passes the official conformance suite for %s", async (revision) => {
  const results = join(service.state, revision);
  const suite = join(root, "node_modules/@modelcontextprotocol/conformance/dist/index.js");
  const flags = ["server", "--url", `${service.origin}/mcp`, "--requirements", revision, "-o", results];
  // The exit code counts the exceptions as failures, so the verdict comes from the saved checks.
  await new Promise((resolve) => execFile(process.execPath, [suite, ...flags], resolve));

  const checks = readdirSync(results).flatMap((folder) => {
    const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, "");
    return JSON.parse(readFileSync(join(results, folder, "checks.json"), "utf8")).map((check) => ({
      ...check,
      scenario,
    }));
  });
  const short = checks
    .filter(({ status }) => status !== "SUCCESS" && status !== "INFO")
    .map(({ scenario, id }) => (scenario in exceptions[revision] ? scenario : `${scenario} ${id}`));
  const passed = checks.filter(({ status }) => status === "SUCCESS").map(({ scenario }) => scenario);

  expect(new Set(short)).toEqual(new Set(Object.keys(exceptions[revision])));
  expect(passed).toEqual(expect.arrayContaining(["tools-list", ...extras[revision]]));
});
