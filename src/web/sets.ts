import { Hono } from "hono";
import { isHosted, signInSettings } from "../auth/settings.ts";
import { type Visitor, visitorOf } from "../auth/visitor.ts";
import type { Bindings } from "../flow/flow.ts";
import { deviceRoutes } from "../reminders/routes.ts";
import type { RouteEnv, ToolSet } from "../toolset.ts";
import { appRoutes } from "./app-routes.ts";
import { homePage } from "./home.tsx";
import { inboxPages } from "./inbox/routes.tsx";
import { accountSettings } from "./settings/index.tsx";
import { capitalised } from "./words.ts";

/** Puts what every service has around its tool sets: the frame of all pages, the inbox, the settings and a home page. */
export function withPages(name: string, sets: ToolSet[]): ToolSet[] {
  const title = capitalised(name);
  const signedIn = [...sets, accountSettings(sets)];
  const links = [{ label: "Inbox", href: "/inbox" }, ...signedIn.flatMap((set) => set.links ?? [])];
  const frame = new Hono<{ Bindings: Bindings; Variables: Partial<RouteEnv["Variables"]> }>()
    .route("/", appRoutes(title))
    .use((c, next) => {
      const visitor = async (): Promise<Visitor> => {
        // A guard may have identified the person by the time that the page is drawn.
        const { person } = c.var;
        if (!person) return visitorOf(c.req.raw, c.env);
        const hosted = isHosted(c.env);
        return { person, hosted, guests: hosted && signInSettings(c.env).GUESTS };
      };
      c.set("site", { name: title, links, visitor });
      return next();
    });
  const inbox: ToolSet = {
    publicRoutes: new Hono<{ Bindings: Bindings }>().route("/", frame),
    pages: new Hono<RouteEnv>().route("/", inboxPages).route("/devices", deviceRoutes),
  };
  const slug = name.toLowerCase().replace(/[^a-z\d_]+/g, "-");
  const tools = sets.flatMap((set) => set.tools ?? []).map((tool) => tool.name);
  // Last, so that a set's own public page at `/` takes its place.
  const home: ToolSet = { publicRoutes: new Hono<{ Bindings: Bindings }>().get("/", (c) => homePage(c, slug, tools)) };
  return [inbox, ...signedIn, home];
}
