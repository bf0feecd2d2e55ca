import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../test/support/config.ts";
import { BenchClient } from "./client.ts";
import { bundle, launch } from "./workerd.ts";

/** Bundles the product as it is deployed, and the peers with the product's tool list. */
export async function bundleAll() {
  const cwd = join(root, "bench/peers");
  if (!existsSync(join(cwd, "node_modules")))
    execFileSync("npm", ["ci", "--ignore-scripts"], { cwd, stdio: ["ignore", 2, 2] });
  const product = bundle();
  const server = await launch(product);
  const client = new BenchClient(server.origin);
  const { tools } = await client.stateless()("tools/list");
  await client.close();
  await server.stop();
  const define = { LISTED_TOOLS: tools };
  return {
    tools,
    define,
    product,
    McpAgent: bundle({ config: "bench/peers/agent.toml", define }),
    createMcpHandler: bundle({ config: "bench/peers/handler.toml", define }),
  };
}
