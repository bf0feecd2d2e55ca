import { execFileSync } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { existsSync, globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { root } from "../../test/support/config.ts";

/** Where storage lives. Without a RAM disk, `memory` is the system's temporary folder. */
export const media = {
  memory: existsSync("/dev/shm") ? "/dev/shm" : tmpdir(),
  disk: join(root, ".wrangler"),
};

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratch(parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  folders.push(mkdtempSync(join(parent, "interlude-bench-")));
  return folders.at(-1);
}

/** Bundles a Worker as `wrangler deploy` does. */
export function bundle({ config = "wrangler.toml", main = undefined, define = {} } = {}) {
  const outdir = scratch();
  const defines = Object.entries(define).flatMap(([name, value]) => ["--define", `${name}:${JSON.stringify(value)}`]);
  const flags = ["--config", config, "--dry-run", "--outdir", outdir, ...defines];
  execFileSync(
    process.execPath,
    ["node_modules/wrangler/bin/wrangler.js", "deploy", ...(main ? [main] : []), ...flags],
    { cwd: root, stdio: "pipe" },
  );
  // wrangler adds the product's chunks to any entry, but another `main` is bundled whole and imports none of them.
  for (const chunk of main ? globSync(join(outdir, "*.chunk.js")) : []) rmSync(chunk);
  return { config: join(root, config), outdir };
}

/** An entry that adds this time to every awaited call of a Durable Object, as a network would. */
function delayed(entry, milliseconds) {
  const source = readFileSync(join(import.meta.dirname, "delay-trips.js"), "utf8");
  return `${source}\ndelayTrips(${milliseconds});\nexport * from "./${entry}";\nexport { default } from "./${entry}";`;
}

/** Miniflare does not give out its workerd, but Node announces each child process. */
const children = [];
subscribe("child_process", ({ process }) => children.push(process));

/** Runs a bundle in a workerd of its own, and reaches it with no development proxy in between. */
export async function launch(
  { config, outdir },
  {
    medium = "memory",
    state = scratch(media[medium]),
    vars = {},
    onLog = () => {},
    inspectorPort = undefined,
    tripMs = 0,
  } = {},
) {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(config);
  const { modulesRules: _, ...options } = workerOptions;
  const files = readdirSync(outdir, { recursive: true }).filter(
    (file) => !/\.map$|^README/.test(file) && /\.\w+$/.test(file),
  );
  const typeOf = (file) => (/\.m?js$/.test(file) ? "ESModule" : /\.(txt|html|css)$/.test(file) ? "Text" : "Data");
  const entry = files.find((file) => existsSync(join(outdir, `${file}.map`)));
  const modules = [entry, ...files.filter((file) => file !== entry)].map((file) => ({
    type: typeOf(file),
    path: join(outdir, file),
  }));
  if (tripMs) modules.unshift({ type: "ESModule", path: join(outdir, "delayed.js"), contents: delayed(entry, tripMs) });
  const launchedAt = performance.now();
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...options,
      name: "bench",
      // The options have those of `.dev.vars`, which may be real tokens.
      bindings: vars,
      modules,
      modulesRoot: outdir,
      cf: false,
      inspectorPort,
      resourcePersistencePath: state,
      handleStructuredLogs: onLog,
      unsafeDirectSockets: [{ host: "127.0.0.1" }],
    }),
  );
  const { origin } = await miniflare.unsafeGetDirectURL("bench");
  const { pid } = children.findLast((child) => child.spawnargs.includes("serve"));
  /** The processor time of workerd's main thread so far, as Linux counts it. */
  const threadMs = () => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10) / 1e6;
  return { origin, state, launchedAt, miniflare, threadMs, stop: () => miniflare.dispose() };
}

/** The resident memory, in megabytes, of the workerd processes that this one has started. */
export function workerdMegabytes() {
  const lines = execFileSync("ps", ["-A", "-o", "ppid=,rss=,comm="], { encoding: "utf8" }).trim().split("\n");
  const own = lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([parent, , name]) => Number(parent) === process.pid && name.endsWith("workerd"));
  return own.reduce((sum, [, kilobytes]) => sum + kilobytes / 1024, 0);
}
