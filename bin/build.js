// Builds dist/, which is what an installed copy runs: Node strips no types under node_modules.
// npm runs this before it packs a folder, on the user's own Node. An installed copy has no sources and is left as it is.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync, statSync } from "node:fs";
import { installIfStale } from "./install.js";
import { amendInstalledProxy } from "./true-host.js";

/** @param {string[]} args */
const node = (...args) => execFileSync(process.execPath, args, { stdio: "inherit" });

if (existsSync("src")) {
  await installIfStale(".");
  amendInstalledProxy(".");
  rmSync("dist", { recursive: true, force: true });
  node("scripts/build-browser.mjs");
  node("node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json");
  // tsc leaves out a generated module that has a declaration file beside it.
  cpSync("src", "dist/src", {
    recursive: true,
    filter: (path) => statSync(path).isDirectory() || /\.generated\.(js|d\.ts)$/.test(path),
  });
}
