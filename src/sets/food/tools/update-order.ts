import * as z from "zod";
import { ToolError } from "../../../engine/errors.ts";
import type { Flow } from "../../../engine/flow.ts";
import { defineTool } from "../../../engine/tool.ts";
import { formatMoney } from "../../../text/money.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import { daysIn, notesOf, placesIn, timesIn } from "../orders/delivery-words.ts";
import { contentFrom, type Draft, isSettled, type Place } from "../orders/draft.ts";
import { isHeardByKitchen } from "../orders/kitchen.ts";
import { changedOrder } from "../orders/new-order.ts";
import { type Order, orderSchema, revisionOf } from "../orders/order.ts";
import {
  describeDraftBriefly,
  describeOrder,
  differencesOf,
  formatDelivery,
  headlineOf,
  titleOf,
} from "../orders/wording.ts";
import { agreeOn, essentialsOf, NO_CHANGE, type Plan, withChanges } from "./agreement.ts";
import { chooseOrder, unknownOrder } from "./choose-order.ts";
import { type Delivery, fixed, isSamePlace, whenOf } from "./delivery.ts";
import { wantsNothing } from "./drafting.ts";
import { splitReference } from "./earlier-order.ts";

const changesField = z.string().meta({
  title: "Changes",
  description: 'Such as "2 more coffees", "no tea" or "deliver at 13:00". Write "nothing" to leave it as it is',
});

/** A stored order. Its content is in `draft` alone, so that the journal holds it once. */
interface Stored {
  order: Order;
  draft: Draft;
  places: Place[];
}

export const updateOrder = defineTool({
  name: "update_order",
  title: "Change an order",
  description:
    "Changes a food order that the kitchen has not started, once the person confirms. Asks which if unclear.",
  annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
  input: z.object({
    order_id: z.string().trim().optional(),
    changes: z.string().optional().describe('In words: "6 pizzas, no tea, deliver at 13:00"'),
  }),
  output: z.object({ order: orderSchema.optional(), notices: z.array(z.string()).optional() }),
  async run(args, flow) {
    const { time_zone: zone } = await flow.read("profile", () => flow.profile.get());
    const { reference, changes } = splitReference(args.changes ?? "");
    if (
      /^\W*(?:please )?(?:cancel|delete)(?: it| everything| all| (?:my|our|the)(?: whole)? (?:lunch|food|delivery|thing))?\W*$/i.test(
        changes,
      )
    )
      throw new ToolError("Nothing was changed. To cancel a whole order, call cancel_order.");
    const id = args.order_id || (await chooseOrder(flow, "changed", { reference, zone }));

    let stored = await readOrder(flow, id);
    let plan = await askForChanges(flow, stored, planOf(stored, zone, flow.startedAt), changes);
    while (plan) {
      const before = stored;
      const agreed = await agreeOn(flow, plan, async (proposal) => [
        `Change the order to ${essentialsOf(proposal)}?`,
        ...describeDraftBriefly(
          proposal.draft,
          [],
          [`${differencesOf(before.draft, proposal.draft)} ${wasOf(before.order)}`],
        ),
      ]);
      if (!agreed) break;

      const change = {
        ...agreed.proposal,
        deliveryTime: agreed.proposal.deliveryTime ?? "",
        revision: revisionOf(stored.order),
      };
      const outcome = await flow.step("update", async (key) => {
        const updated = await workspaceOf(flow).orders.update(key, id, flow.person, change);
        return updated.kind === "moved" ? updated : { kind: updated.kind };
      });
      if (outcome.kind === "updated") {
        const kitchen = isHeardByKitchen(flow.person, flow.env) ? ["The change is queued for the kitchen."] : [];
        const order = changedOrder(stored.order, change);
        return { order, notices: [...agreed.notices, ...kitchen] };
      }
      if (outcome.kind === "moved") plan = { ...agreed.plan, draft: outcome.draft };
      else {
        // Changes in words may not fit what the order has become, so they are asked for again.
        stored = await readOrder(flow, id);
        const draft = {
          ...stored.draft,
          notices: ["The order was changed elsewhere meanwhile, so your change was not made."],
        };
        plan = await askForChanges(flow, stored, { ...planOf(stored, zone, agreed.plan.now), draft }, "");
      }
    }
    return { status: "declined" as const };
  },
  present: ({ order, notices = [] }) =>
    order
      ? [`Changed order ${headlineOf(order)}.`, ...describeOrder(order), ...notices].join("\n")
      : "The order stays as it was. cancel_order cancels all of it.",
});

async function readOrder(flow: Flow, id: string): Promise<Stored> {
  return flow.read("order", async () => {
    const stored = await workspaceOf(flow).orders.open(id, flow.person);
    if (!stored) throw unknownOrder(id);
    const { order } = stored;
    if (order.status === "confirmed")
      return { ...stored, order: { ...order, lines: [], note: undefined, own_words: undefined } };
    const next =
      order.status === "preparing" || order.status === "ready" ? "cancel_order can still cancel it, and " : "";
    throw new ToolError(
      `Order ${order.id} is ${order.status}, so it cannot be changed. ${next}order_food places a new one.`,
    );
  });
}

function planOf({ order, draft, places }: Stored, zone: string | undefined, now: number): Plan {
  const { location, delivery_date: date, delivery_time: time } = order;
  const notes = notesOf(draft);
  const place = placesIn(notes, places).find(({ value }) => isSamePlace(value, location));
  const phrases = { place: place?.phrase, day: daysIn(notes).at(-1)?.phrase, time: timesIn(notes)[0]?.phrase };
  const delivery: Delivery = { location, zone, places, phrases, remember: {} };
  return { draft, delivery: fixed(delivery, { date, time }, now), now };
}

/** Applies the changes, and asks for others until something differs. Returns undefined if the person wants none. */
async function askForChanges(flow: Flow, { order }: Stored, start: Plan, given: string): Promise<Plan | undefined> {
  let notices = start.draft.notices;
  for (let written = given; ; ) {
    if (/[\p{L}\p{N}]/u.test(written)) {
      if (wantsNothing(written)) return undefined;
      const plan = await withChanges(flow, start, written);
      if (factsOf(plan) !== factsOf(start)) return plan;
      const reasons = plan.draft.notices.filter((notice) => notice !== NO_CHANGE);
      notices = [
        ...(reasons.length > 0 ? reasons : [`"${written}" changed nothing.`]),
        ...plan.draft.unmatched.map(({ phrase }) => `"${phrase}" cannot be ordered.`),
      ];
    }
    const shown = isSettled(start.draft) ? { ...order, ...contentFrom(start.draft) } : order;
    const text = ["What should change?", ...notices, `The order is ${titleOf(shown)}.`].join("\n");
    written = await flow.ask("changes", text, changesField);
  }
}

function factsOf({ draft, delivery, now }: Plan): string {
  const lines = draft.lines.map(({ product, quantity, note }) => [product?.name, quantity, note]);
  return JSON.stringify([lines, draft.remarks, delivery.location, delivery.rivals, whenOf(delivery, now)]);
}

function wasOf(order: Order): string {
  return `It was ${formatMoney(order.total_cents, order.currency)} on ${formatDelivery(order)}, to ${order.location}.`;
}
