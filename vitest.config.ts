import "./scripts/build-browser.mjs";
import { existsSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { faultTests } from "./test/faults/project.ts";
import { configPath } from "./test/support/config.ts";

process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

// Inside workerd, each test makes its databases anew, which is cheaper on a RAM disk. A container's may be too small.
// The tests in Node keep the usual folder, since they run programs from it.
const onDisk = { TMPDIR: tmpdir() };
const ram = existsSync("/dev/shm") && statfsSync("/dev/shm");
if (ram && ram.bavail * ram.bsize > 2 ** 30) process.env.TMPDIR = "/dev/shm";

/** Folders whose tests have a script or a project of their own. */
const apart = ["test/{clients,faults,package}/**"];

/**
 * Tests that run inside workerd, in files named `*.<project>.test.ts`. A file with no such part belongs to `local`.
 * They share instances, since loading the Worker costs more than most files.
 */
const inWorkerd = (name, main, bindings = {}) => ({
  // Vite would warn of every source map that a dependency lacks.
  logLevel: "error",
  plugins: [cloudflareTest({ main, wrangler: { configPath }, miniflare: { bindings } })],
  test: {
    name,
    include: [name === "local" ? "test/**/*.test.ts" : `test/**/*.${name}.test.ts`],
    exclude: name === "local" ? [...apart, "**/*.*.test.ts"] : apart,
    setupFiles: ["fresh-state", "midnight", "rpc-getters", "stopped-alarms"].map((file) => `test/support/${file}.ts`),
    isolate: false,
    testTimeout: 30_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 10_000 } },
  },
});

const inNode = (name) => ({
  test: {
    name,
    env: onDisk,
    include: [`test/**/*.${name}.test.ts`],
    setupFiles: ["test/support/midnight.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

export default defineConfig({
  test: {
    silent: "passed-only",
    // Most tests in Node wait more than they work.
    maxWorkers: 3,
    projects: [
      inWorkerd("local", "./src/worker.ts"),
      inWorkerd("hosted", "./src/worker.ts", { ADMIN_TOKEN: "the-admin-token-of-the-tests", GUESTS: "on" }),
      inWorkerd("hosted-library", "./test/support/hosted-library-worker.ts", {
        ADMIN_TOKEN: "the-admin-token-of-the-tests",
        GUESTS: "on",
        PUSH_ORIGINS: "https://push.invalid",
        REMINDER_WEBHOOK_URL: "https://hooks.invalid/reminders",
        REMINDER_WEBHOOK_SECRET: btoa("the webhook secret of the tests"),
      }),
      inWorkerd("library", "./test/support/library-worker.ts"),
      inNode("node"),
      inNode("slow"),
      { test: { ...faultTests(false), env: onDisk } },
    ],
  },
});
