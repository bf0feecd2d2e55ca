import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { run } from "./child.js";

const OLDEST_NODE = "22.19.0";

/** Keeps wrangler and miniflare off the network. The banner is what asks the registry for updates. */
const QUIET_WRANGLER = {
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
};

/** @param {string} name */
export function cacheFolder(name) {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "interlude", name);
}

/**
 * The running Node when it is new enough, else Node 24 from the user's cache, fetched from conda-forge on first need.
 *
 * @returns {Promise<string>} The path of the program.
 */
export async function suitableNode() {
  if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) >= 0) return process.execPath;
  const home = cacheFolder("node-24");
  const node = join(home, process.platform === "win32" ? "node.exe" : "bin/node");
  if (!existsSync(node)) await fetchNode(home);
  return node;
}

/**
 * Installs beside `home` and links it there when whole, so a cut or concurrent download is never taken for a Node.
 *
 * @param {string} home
 */
async function fetchNode(home) {
  const need = `Interlude needs Node ${OLDEST_NODE} or later and this is ${process.versions.node}`;
  const found = await run("micromamba", ["--version"], { stdio: "ignore" }).catch(() => 1);
  if (found !== 0) throw new Error(`${need}: install a newer Node, or micromamba for Interlude to fetch one.`);

  console.error(`${need}. Fetching Node 24 from conda-forge into ${home}`);
  mkdirSync(dirname(home), { recursive: true });
  const download = mkdtempSync(`${home}-`);
  const prefix = join(download, "env");
  const flags = ["--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  const status = await run("micromamba", ["create", ...flags, "nodejs=24"], { stdio: ["ignore", 2, 2] });
  if (status === 0 && !existsSync(home)) {
    rmSync(home, { force: true });
    symlinkSync(prefix, home, "junction");
  } else {
    rmSync(download, { recursive: true, force: true });
  }
  if (status !== 0) throw new Error(`${need}, and micromamba could not fetch one. Install a newer Node.`);
}

/**
 * The environment for programs that are to run on `node`.
 *
 * @param {string} node
 * @param {string[]} folders Further places to look for commands.
 * @returns {NodeJS.ProcessEnv}
 */
export function environmentFor(node, ...folders) {
  const PATH = [dirname(node), ...folders, process.env.PATH].join(delimiter);
  return { ...QUIET_WRANGLER, ...process.env, PATH };
}
