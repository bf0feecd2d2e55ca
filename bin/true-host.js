// Wrangler's dev proxy lets the header MF-Original-URL replace a request's URL and Host, and has no setting against it.
// A page whose own name resolves to this machine (DNS rebinding) could so pass for a local one. The proxy is the last
// to see the Host that was sent, which no page can choose, so it is made to pass that on as other proxies do.
import fs from "node:fs";
import { join } from "node:path";

const PROXY = join("wrangler-dist", "ProxyWorker.js");

const MARK = "\n// Added by Interlude: pass on the Host that was sent.";

const ADDITION = `${MARK}
import devProxy from "./ProxyWorker.js";
const relayToWorker = devProxy.fetch;
devProxy.fetch = (sent, ...rest) => {
  const request = new Request(sent);
  request.headers.append("x-forwarded-host", sent.headers.get("host") ?? "");
  return relayToWorker(request, ...rest);
};
`;

/** @param {unknown} source The proxy, which may have this or an earlier addition already. */
const amended = (source) => String(source).split(MARK)[0] + ADDITION;

/** Call in wrangler's process before it starts. The source changes as wrangler reads it, so it may be read-only. */
export function forwardTrueHost() {
  fs.readFileSync = new Proxy(fs.readFileSync, {
    apply(read, self, args) {
      const content = Reflect.apply(read, self, args);
      return String(args[0]).endsWith(PROXY) ? amended(content) : content;
    },
  });
}

/**
 * Changes a project's own copy of wrangler on disk, for people who run `wrangler dev` there themselves.
 *
 * @param {string} project
 */
export function amendInstalledProxy(project) {
  const path = join(project, "node_modules", "wrangler", PROXY);
  if (!fs.existsSync(path)) return;
  const source = fs.readFileSync(path, "utf8");
  if (source === amended(source)) return;
  // A new file, since some package managers link one copy into every project.
  fs.writeFileSync(`${path}.${process.pid}`, amended(source));
  fs.renameSync(`${path}.${process.pid}`, path);
}
