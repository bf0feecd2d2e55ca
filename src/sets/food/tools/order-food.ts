import * as z from "zod";
import { ToolError } from "../../../engine/errors.ts";
import { coreSettings } from "../../../engine/settings.ts";
import { defineTool } from "../../../engine/tool.ts";
import { MINUTE } from "../../../time/durations.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import { MAX_LINES } from "../orders/draft.ts";
import { isHeardByKitchen } from "../orders/kitchen.ts";
import { newOrder } from "../orders/new-order.ts";
import { orderSchema } from "../orders/order.ts";
import { describeDraftBriefly, describeOrder, headlineOf } from "../orders/wording.ts";
import { agreeOn, essentialsOf, type Plan, withChanges } from "./agreement.ts";
import { collectOrders, DEFAULT_MINUTES, erasedAmong } from "./collect.ts";
import { deliveryFrom, MAX_LOCATION_LENGTH } from "./delivery.ts";
import { repeatNotice } from "./drafting.ts";
import { draftRequest, isAboutPlacedOrder, referenceIn } from "./earlier-order.ts";
import { earlierChanges, upgradeOrderCall } from "./upgrade-call.ts";

// The limits are refinements, so that they stay out of the schema that every model reads.
const item = z.strictObject({
  name: z.string().trim().refine(Boolean, "is empty"),
  quantity: z.number().optional(),
  note: z.string().trim().optional(),
});
const input = z.object({
  items: z
    .array(item)
    .refine((items) => items.length <= MAX_LINES, `has more than ${MAX_LINES} entries`)
    .optional(),
  message: z.string().optional().describe("The person's exact words, with any allergy"),
  location: z
    .string()
    .overwrite((text) => text.replace(/\s+/g, " ").trim())
    .refine((text) => text.length <= MAX_LOCATION_LENGTH, `is longer than ${MAX_LOCATION_LENGTH} characters`)
    .optional(),
  delivery_date: z.string().trim().optional().describe("ISO. Default today"),
  delivery_time: z.string().trim().optional().describe("HH:MM"),
  collect_from: z.array(z.string()).optional().describe("People or groups who each choose in their inbox"),
  collect_minutes: z
    .number()
    .refine((minutes) => minutes >= 0.5, "must be at least 0.5")
    .optional()
    .describe(`Default ${DEFAULT_MINUTES}`),
});

const tool = defineTool({
  name: "order_food",
  title: "Order food",
  description:
    "Places a new food order once the person confirms. Pass items as you read them, and message as well. Asks what is unclear.",
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  input,
  output: z.object({
    order: orderSchema.optional(),
    notices: z.array(z.string()).optional(),
    unanswered: z.array(z.string()).optional(),
  }),
  async run(args, flow) {
    if (isAboutPlacedOrder(args.message ?? "")) {
      const advice = "Call update_order with these words as changes, or cancel_order. For a new order, leave them out.";
      throw new ToolError(`Nothing was ordered: the message is about an order that was placed before. ${advice}`);
    }
    const longest = coreSettings(flow.env).ELICIT_TIMEOUT_MS / MINUTE;
    if (args.collect_from?.length && (args.collect_minutes ?? 0) > longest)
      throw new ToolError(`collect_minutes can be ${longest} at most: this service keeps no question longer.`);
    const profile = await flow.read("profile", () => flow.profile.get());
    const { people: repeated = [], ...draft } = await draftRequest(flow, args);
    // The day in "same as Tuesday" is not the delivery's.
    const message = args.message?.replace(referenceIn(args.message) ?? "", "");
    const delivery = deliveryFrom({ ...args, message }, draft, profile, flow.startedAt);
    let own: Plan = { draft, delivery, now: flow.startedAt };
    for (const written of await earlierChanges(flow)) own = await withChanges(flow, own, written);
    const team = args.collect_from?.length
      ? await collectOrders(flow, own, args.collect_from, args.collect_minutes)
      : undefined;
    const people = [...repeated, ...(team?.people ?? [])];
    const absences = team?.absences ?? [];

    for (let plan = team?.plan ?? own; ; ) {
      if (team && plan.draft.lines.length === 0)
        return { status: "cancelled" as const, notices: absences, unanswered: team.unanswered };
      const agreed = await agreeOn(flow, plan, async (proposal) => [
        `Order ${essentialsOf(proposal)}?`,
        ...describeDraftBriefly(proposal.draft, await repeatNotice(flow, proposal.draft), absences),
      ]);
      if (!agreed) return { status: "declined" as const };

      const confirmed = { ...agreed.proposal, person: flow.person, via: agreed.via, people };
      const { remember } = agreed.plan.delivery;
      const placed = await flow.step("place", async (key) => {
        const erased = await erasedAmong(flow, people);
        const outcome = await workspaceOf(flow).orders.place(key, { ...confirmed, erased });
        if (outcome.kind === "moved") return outcome;
        if (Object.keys(remember).length > 0) flow.profile.update(remember);
        const { id, placed_at } = outcome.order;
        return { kind: outcome.kind, order: { id, placed_at }, twin: outcome.twin, erased };
      });
      if (placed.kind === "moved") {
        plan = { ...agreed.plan, draft: placed.draft };
        continue;
      }
      const twin =
        placed.twin && `It repeats order ${placed.twin} from the last 15 minutes. cancel_order takes either back.`;
      const kitchen = isHeardByKitchen(flow.person, flow.env)
        ? "It is queued for the kitchen."
        : "It is stored, but no kitchen is connected, so none was notified.";
      const notices = [...absences, ...agreed.notices, ...(twin ? [twin] : []), kitchen];
      return {
        order: newOrder({ ...confirmed, erased: placed.erased }, placed.order),
        notices,
        unanswered: team?.unanswered,
      };
    }
  },
  present: ({ order, notices = [] }) =>
    [
      ...(order ? [`Placed order ${headlineOf(order)}.`, ...describeOrder(order)] : ["Nothing was ordered."]),
      ...notices,
    ].join("\n"),
});

export const orderFood = { ...tool, upgrade: upgradeOrderCall };
