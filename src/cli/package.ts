import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";

const manifestPath = createRequire(import.meta.url).resolve("interlude-mcp/package.json");

/** The folder of this copy of Interlude. */
export const packageRoot = dirname(manifestPath);

interface Manifest {
  name: string;
  version: string;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

export const manifest: Manifest = JSON.parse(readFileSync(manifestPath, "utf8"));

/** A checkout runs its sources. An installed copy has only their build. */
export const isCheckout = extname(import.meta.filename) === ".ts";

export const workerPath = join(packageRoot, isCheckout ? "src/worker.ts" : "dist/src/worker.js");
