import { Hono } from "hono";
import { mount } from "hono/mount";
import { localOrHosted, mcpGuard } from "./auth/guards.ts";
import { mcpOrigins } from "./auth/origins.ts";
import { openIdSettings, signInSettings } from "./auth/settings.ts";
import type { Bindings } from "./flow/flow.ts";
import type { Catalog } from "./mcp/catalog.ts";
import { createEndpoint } from "./mcp/endpoint.ts";
import { pushSettings, reminderWebhook } from "./reminders/settings.ts";
import { coreSettings } from "./settings.ts";
import type { RouteEnv, ToolSet } from "./toolset.ts";

const ownSettings = [coreSettings, signInSettings, openIdSettings, pushSettings, reminderWebhook];

/** Serves `/mcp` and `/health`. All other routes load with the first request for one, to keep them out of a cold start. */
export function createRouter(catalog: Catalog, sets: ToolSet[]): Hono<RouteEnv> {
  const endpoint = createEndpoint(catalog);
  const settings = [...ownSettings, ...sets.flatMap((set) => set.settings ?? [])];
  const app = new Hono<RouteEnv>({ strict: false });

  // Not a promise, which might never settle if the request that made it were cancelled.
  let web: Hono<RouteEnv> | undefined;
  async function serveWeb(request: Request, env: Bindings, context?: ExecutionContext): Promise<Response> {
    web ??= await (await import("./web-router.ts")).createWebRouter(catalog.identity.name, sets);
    return web.fetch(request, env, context);
  }

  app.use(localOrHosted, (c, next) => {
    for (const read of settings) read(c.env);
    return next();
  });
  app.get("/health", (c) => c.json({ status: "ok" }));
  app.all("/mcp", mcpOrigins, mcpGuard(catalog.tools), (c) =>
    endpoint(c.req.raw, c.env, c.get("person"), c.get("pass")),
  );
  app.use(mount(serveWeb, { replaceRequest: false }));
  app.onError(async (error, c) => (await import("./http/failure.tsx")).answerFailure(error, c));
  return app;
}
