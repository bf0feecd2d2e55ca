#!/usr/bin/env node
import { existsSync } from "node:fs";
import module from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./child.js";
import { installIfStale } from "./install.js";
import { cacheFolder, suitableNode } from "./node.js";

const root = join(fileURLToPath(import.meta.url), "../..");
// A checkout runs its sources, so that it never runs a stale build.
const isCheckout = existsSync(join(root, "src"));

try {
  const node = await suitableNode();
  if (isCheckout) await installIfStale(root);
  if (node === process.execPath) {
    module.enableCompileCache(cacheFolder("compiled"));
    await import(isCheckout ? "../src/cli/main.ts" : "../dist/src/cli/main.js");
  } else {
    process.exitCode = await run(node, process.argv.slice(1));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
