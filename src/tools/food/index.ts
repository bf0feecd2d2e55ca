import { kitchenWebhook } from "../../office/orders/kitchen.ts";
import type { ToolSet } from "../../toolset.ts";
import { workspaceOf } from "../workspace.ts";
import { cancelOrder } from "./cancel-order.ts";
import { getMenu } from "./get-menu.ts";
import { listOrders } from "./list-orders.ts";
import { orderFood } from "./order-food.ts";
import { menuResource, orderPrompt, orderResource } from "./readings.ts";

/** Ordering food from the workspace's menu. */
export const food: ToolSet = {
  tools: [orderFood, getMenu, listOrders, cancelOrder],
  resources: [menuResource, orderResource],
  prompts: [orderPrompt],
  settings: [kitchenWebhook],
  loadRoutes: async () => (await import("./web.ts")).routes,
  personalData: {
    export: async (person, env) => ({ orders: await workspaceOf({ env, person }).orders.exportFor(person.id) }),
    erase: (person, env) => workspaceOf({ env, person }).orders.forget(person.id),
  },
};
