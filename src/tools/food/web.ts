import type { Routes } from "../../toolset.ts";
import { foodPages } from "../../web/office/food/index.ts";
import { adminRoutes } from "./admin-routes.ts";

export const routes: Routes = { ...foodPages, adminRoutes };
