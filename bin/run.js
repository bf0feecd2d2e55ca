#!/usr/bin/env node
// Runs a command of the project in the current folder, with its dependencies installed and on a Node that suits them.
// Every npm script goes through here: "test": "node bin/run.js vitest run".
import { resolve } from "node:path";
import { run } from "./child.js";
import { installIfStale } from "./install.js";
import { environmentFor, suitableNode } from "./node.js";
import { amendInstalledProxy } from "./true-host.js";

try {
  const [command, ...args] = process.argv.slice(2);
  if (!command) throw new Error("Name a command to run, such as: vitest run");
  const node = await suitableNode();
  await installIfStale(".");
  amendInstalledProxy(".");
  const env = environmentFor(node, resolve("node_modules/.bin"));
  process.exitCode = await run(command === "node" ? node : command, args, { env });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
