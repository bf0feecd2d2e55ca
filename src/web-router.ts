import { Hono } from "hono";
import { meRoutes } from "./api/me.ts";
import { questionRoutes } from "./api/questions.ts";
import { userRoutes } from "./api/users.ts";
import { adminsOnly, apiGuard, pageGuard } from "./auth/guards.ts";
import { oauthRoutes } from "./auth/oauth/routes.ts";
import { ownOrigin } from "./auth/origins.ts";
import { signInRoutes } from "./auth/sign-in/routes.ts";
import { answerFailure } from "./http/failure.tsx";
import { Refusal } from "./http/refusal.ts";
import { safeHeaders } from "./http/safe-headers.ts";
import type { RouteEnv, ToolSet } from "./toolset.ts";
import { withPages } from "./web/sets.ts";

/** The pages, the API and sign-in. They count on the checks that `createRouter` makes of every request. */
export async function createWebRouter(name: string, toolSets: ToolSet[]): Promise<Hono<RouteEnv>> {
  const loaded = await Promise.all(toolSets.map(async (set) => [set, (await set.loadRoutes?.()) ?? {}]));
  const sets = withPages(name, loaded.flat());
  const app = new Hono<RouteEnv>({ strict: false });

  app.use(safeHeaders);
  app.use("/api/*", ownOrigin, apiGuard);
  app.use("/api/admin/*", adminsOnly);
  app.route("/api/questions", questionRoutes);
  app.route("/api/me", meRoutes);
  app.route("/api/admin", userRoutes);
  for (const { adminRoutes, publicRoutes } of sets) {
    if (adminRoutes) app.route("/api/admin", adminRoutes);
    if (publicRoutes) app.route("/", publicRoutes);
  }
  app.route("/", signInRoutes);
  app.route("/", oauthRoutes);
  for (const pages of sets.flatMap((set) => set.pages ?? [])) {
    // Only the pages' own paths are guarded, so that an unknown path is still a 404.
    const routes = pages.routes.filter(({ method, path }) => method !== "ALL" || path !== "/*");
    for (const path of new Set(routes.map((route) => route.path))) app.use(path, ownOrigin, pageGuard);
    app.route("/", pages);
  }

  app.notFound((c) => answerFailure(new Refusal(404, "Nothing is served at this path. The MCP endpoint is /mcp."), c));
  app.onError(answerFailure);
  return app;
}
