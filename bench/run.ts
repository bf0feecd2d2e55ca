// Runs the benchmarks in this folder one after another: all of them, or those that are named.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";

const all = readdirSync(import.meta.dirname).flatMap((file) => /^(?!run\.)([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
// One that misses its own limit, as on a slow machine, must not keep the others from running.
const failed = (named.length > 0 ? named : all).filter((name) => {
  console.log(`\n# ${name}`);
  const env = { ...process.env, CLOUDFLARE_CF_FETCH_ENABLED: "false" };
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, `${name}.ts`)], { env, stdio: "inherit" });
  return status !== 0;
});
if (failed.length > 0) {
  console.error(`\nThese failed: ${failed.join(", ")}.`);
  process.exit(1);
}
