// Wrangler's dev proxy lets the header MF-Original-URL replace a request's URL and Host, and has no setting against it.
// A page whose own name resolves to this machine (DNS rebinding) could so pass for a local one. The proxy is the last
// to see the Host that was sent, which no page can choose, so it is made to pass that on as other proxies do.
import fs from "node:fs";
import { join } from "node:path";

const PROXY = join("wrangler-dist", "ProxyWorker.js");

const ADDITION = `
import devProxy from "./ProxyWorker.js";
const relayToWorker = devProxy.fetch;
devProxy.fetch = (sent, ...rest) => {
  const request = new Request(sent);
  request.headers.append("x-forwarded-host", sent.headers.get("host") ?? "");
  return relayToWorker(request, ...rest);
};
`;

/** Call in wrangler's process before it starts. The proxy's source changes as wrangler reads it, and never on disk. */
export function forwardTrueHost() {
  fs.readFileSync = new Proxy(fs.readFileSync, {
    apply(read, self, args) {
      const content = Reflect.apply(read, self, args);
      return String(args[0]).endsWith(PROXY) ? content + ADDITION : content;
    },
  });
}
