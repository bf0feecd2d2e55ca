import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Any write makes a running `wrangler dev` reload, and it must never read half a file. */
export function writeIfChanged(path, text) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  const draft = join(import.meta.dirname, "../node_modules", `.interlude-${crypto.randomUUID()}`);
  writeFileSync(draft, text);
  renameSync(draft, path);
}
