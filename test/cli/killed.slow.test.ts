import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { StateFolder } from "../../src/cli/local/state-folder.ts";
import { root } from "../support/process.ts";
import { allGone, descendantsOf, interlude, launch } from "./command.ts";

const home = mkdtempSync(join(tmpdir(), "interlude-killed-"));
const newProject = () => mkdtempSync(join(home, "project-"));
afterAll(() => rmSync(home, { recursive: true }));

/** Runs `npm start` in a project whose script goes through the launcher, and waits for its first words. */
async function npmStart(project, command, firstWords) {
  const scripts = { start: `node "${join(root, "bin/run.js")}" node ${command}` };
  writeFileSync(join(project, "package.json"), JSON.stringify({ scripts }));
  const npm = launch("npm", ["start", "--silent"], { cwd: project });
  await npm.shows(firstWords);
  return { npm: npm.child.pid, tree: descendantsOf(npm.child.pid) };
}

it.concurrent("ends a script when npm is killed outright", async () => {
  const project = newProject();
  writeFileSync(join(project, "wait.js"), 'console.log("waiting"); setTimeout(() => {}, 60_000);');
  const { npm, tree } = await npmStart(project, "wait.js", /waiting/);
  expect(tree.length).toBeGreaterThan(1);
  process.kill(npm, "SIGKILL");
  await allGone(tree);
});

it.concurrent.each([
  ["wrangler", /wrangler-dist/],
  ["the launcher", /^\S*node \S*bin\/run\.js/],
  ["every Node process at once", /^\S*node /],
])("leaves no workerd, and frees the state folder, when %s is killed outright", async (_, victims) => {
  const project = newProject();
  writeFileSync(join(project, "worker.js"), "export default { fetch: () => Response.json({}) };");
  writeFileSync(join(project, "wrangler.json"), '{"main": "worker.js", "compatibility_date": "2026-12-01"}');
  const flags = "--config wrangler.json --port 0 --inspector-port 0 --persist-to state";
  const { tree } = await npmStart(project, `"${interlude}" serve ${flags}`, /is serving/);
  expect(tree.some(({ args }) => args.includes("workerd"))).toBe(true);

  const killed = tree.filter(({ args }) => victims.test(args));
  for (const signal of ["SIGSTOP", "SIGKILL"]) for (const { pid } of killed) process.kill(pid, signal);
  await allGone(tree);
  const folder = new StateFolder(join(project, "state"));
  expect(folder.claim()).toBe(true);
  folder.release();
});
