import type { Routes } from "../../toolset.ts";
import { calendarPages } from "../../web/office/calendar/index.ts";
import { adminRoutes, feedRoutes } from "./routes.ts";

export const routes: Routes = { ...calendarPages, adminRoutes, publicRoutes: feedRoutes };
