import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { spawn } from "@lydell/node-pty";
import { stringify } from "smol-toml";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ownConfig } from "../../src/cli/wrangler-config.ts";
import { root } from "../support/process.ts";

const account = { namespaces: [], uploads: [], secrets: new Map() };
const folder = mkdtempSync(join(tmpdir(), "interlude-deploy-test-"));
const config = join(folder, "wrangler.toml");
const command = [join(root, "bin/deploy.js"), "--config", config];
let env;

/** The part of Cloudflare's API that a deploy uses, for an account that starts empty. */
async function cloudflare(method, path, request) {
  const bindings = account.uploads[0]?.bindings;
  const route = `${method} ${path.replace(/^\/accounts\/\w+/, "").replace("/workers/scripts/interlude", "/script")}`;
  switch (route) {
    case "GET /storage/kv/namespaces":
      return account.namespaces;
    case "POST /storage/kv/namespaces":
      account.namespaces.push({ id: `namespace-${account.namespaces.length}`, ...(await request.json()) });
      return account.namespaces.at(-1);
    case "PUT /script":
      account.uploads.push(JSON.parse((await request.formData()).get("metadata")));
      return { id: "interlude", deployment_id: "0".repeat(32) };
    case "GET /workers/services/interlude":
      return (
        bindings && { default_environment: { environment: "production", script: { last_deployed_from: "wrangler" } } }
      );
    case "GET /workers/workers/interlude":
      return bindings && { subdomain: { enabled: true, previews_enabled: false } };
    case "GET /script/deployments":
      return bindings && { deployments: [] };
    case "GET /script/settings":
      return bindings && { bindings };
    case "GET /script/secrets":
      return bindings && Array.from(account.secrets.keys(), (name) => ({ name, type: "secret_text" }));
    case "PUT /script/secrets": {
      const { name, text } = await request.json();
      account.secrets.set(name, text);
      return { name };
    }
    case "GET /workers/subdomain":
      return { subdomain: "team" };
    case "GET /script/subdomain":
    case "POST /script/subdomain":
      return { enabled: true, previews_enabled: false };
    default:
      return undefined;
  }
}

const server = createServer(async (incoming, outgoing) => {
  const { method, url, headers } = incoming;
  const body = new Response(await buffer(incoming), { headers });
  const result = await cloudflare(method, url.split("?")[0], body);
  const errors = result ? [] : [{ code: 10007, message: "This Worker does not exist on your account." }];
  outgoing.writeHead(result ? 200 : 404, { "content-type": "application/json" });
  outgoing.end(JSON.stringify({ success: Boolean(result), errors, messages: [], result }));
});

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  // The project's own configuration, around a Worker that is quick to bundle.
  const { build: _, ...own } = ownConfig();
  writeFileSync(config, stringify({ ...own, main: "worker.js" }));
  writeFileSync(
    join(folder, "worker.js"),
    "export class SessionHost {}\nexport class Workspace {}\nexport default {};",
  );
  env = {
    PATH: process.env.PATH,
    HOME: folder,
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${server.address().port}`,
    CLOUDFLARE_ACCOUNT_ID: "account",
    CLOUDFLARE_API_TOKEN: "not-a-token",
    WRANGLER_HIDE_BANNER: "true",
  };
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true, force: true });
});

const inScript = async () => (await promisify(execFile)(process.execPath, command, { cwd: folder, env })).stdout;

async function inTerminal() {
  const terminal = spawn(process.execPath, command, { cwd: folder, env, cols: 200 });
  let output = "";
  terminal.onData((text) => {
    output += text;
  });
  const { exitCode } = await new Promise((resolve) => terminal.onExit(resolve));
  expect(exitCode, output).toBe(0);
  return output;
}

it("takes an empty account to a working URL, and keeps the namespace and the token from then on", async () => {
  expect(await inScript()).toContain("wrangler secret put ADMIN_TOKEN");
  expect(account.secrets.size).toBe(0);
  expect(account.uploads[0].bindings).toContainEqual({
    name: "OAUTH_KV",
    type: "kv_namespace",
    namespace_id: "namespace-0",
  });

  const shown = await inTerminal();
  const token = account.secrets.get("ADMIN_TOKEN");
  expect(token).toMatch(/^[0-9a-f]{64}$/);
  expect(shown).toContain(token);
  expect(shown).toContain("https://interlude.team.workers.dev/mcp");

  expect(await inTerminal()).not.toContain("ADMIN_TOKEN");
  expect([account.secrets.get("ADMIN_TOKEN"), account.namespaces.length]).toEqual([token, 1]);
  expect(account.uploads.at(-1).bindings).toContainEqual({ name: "OAUTH_KV", type: "inherit" });
  expect(account.uploads.at(-1).keep_bindings).toEqual(expect.arrayContaining(["plain_text", "secret_text"]));
});
