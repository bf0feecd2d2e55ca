import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import * as z from "zod";
import { packageRoot } from "./package.ts";

// Other configurations name a `main` of their own, which comes in no chunks.
const config = z
  .looseObject({
    build: z.object({ command: z.string(), watch_dir: z.array(z.string()) }),
    durable_objects: z.object({ bindings: z.array(z.object({ name: z.string(), class_name: z.string() })) }),
    exports: z.record(z.string(), z.unknown()),
  })
  .transform(({ base_dir, find_additional_modules, rules, ...shared }) => shared);

/** Interlude's own `wrangler.toml`, from which every other configuration is derived. */
export function ownConfig(): z.output<typeof config> {
  return config.parse(parse(readFileSync(join(packageRoot, "wrangler.toml"), "utf8")));
}
