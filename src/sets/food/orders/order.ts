import * as z from "zod";
import { fold } from "../../../text/fold.ts";
import { MINUTE } from "../../../time/durations.ts";

/** In the order that an order moves through them. It may skip some, and never goes back. */
export const statuses = ["confirmed", "preparing", "ready", "delivered", "cancelled"] as const;
export type Status = (typeof statuses)[number];

const orderLine = z.object({
  product: z.string(),
  quantity: z.number(),
  unit_price_cents: z.number(),
  note: z.string().optional(),
  substitute_for: z.string().optional(),
  person: z.string().optional(),
});
export type OrderLine = z.output<typeof orderLine>;

/** An order as tools, resources, the admin API and the kitchen's webhook all give it. */
export const orderSchema = z.object({
  id: z.string(),
  status: z.enum(statuses),
  location: z.string(),
  delivery_date: z.string(),
  delivery_time: z.string().optional(),
  lines: z.array(orderLine),
  unmatched: z.array(z.string()),
  note: z.string().optional(),
  own_words: z.string().optional(),
  total_cents: z.number(),
  currency: z.string(),
  confirmed_via: z.enum(["form", "inbox", "assistant"]),
  ordered_by: z.string(),
  placed_at: z.string(),
  revision: z.number().optional(),
});
export type Order = z.output<typeof orderSchema>;

/** Somebody who was asked for a team's order or is named in catering, with the name and address that it knows them by. */
export type Member = { id: string; name: string; email?: string | null };
/** A line knows its person by name alone. */
export type Named = Partial<Member> & Pick<Member, "name">;

/** The statuses that an order can still move to. */
export function movesFrom(status: Status): Status[] {
  return status === "delivered" ? [] : statuses.slice(statuses.indexOf(status) + 1);
}

export const openStatuses = statuses.filter((status) => movesFrom(status).includes("cancelled"));

/** Where a day ends last. Without a zone, no date is past until it is past there. */
export const LAST_ZONE = "-12:00";

/** An order that was never changed has no `revision`. */
export function revisionOf(order: Pick<Order, "revision">): number {
  return order.revision ?? 1;
}

/** An order of the same products and quantities within this time is pointed out as a repeat. */
export const REPEAT_WINDOW_MS = 15 * MINUTE;

/** Equal for orders that hold the same quantity of each product, whatever their notes. Lists search it too. */
export function contentsOf(lines: Pick<OrderLine, "product" | "quantity">[]): string {
  const counts = new Map<string, number>();
  for (const { product, quantity } of lines) counts.set(product, (counts.get(product) ?? 0) + quantity);
  return fold(
    [...counts]
      .map(([product, count]) => `${product}*${count}`)
      .sort()
      .join("|"),
  );
}
