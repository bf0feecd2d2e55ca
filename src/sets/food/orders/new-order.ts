import type { Person, Via } from "../../../engine/flow.ts";
import { contentFrom, type SettledDraft } from "./draft.ts";
import { withoutPeople } from "./erasure.ts";
import { type Member, type Order, revisionOf } from "./order.ts";

// A step's outcome is kept in its call's journal, which a large order would fill. So a tool records only what the
// Workspace adds, and makes the same order of it with these.

/** A draft that a person said yes to. */
export interface NewOrder {
  draft: SettledDraft;
  person: Person;
  location: string;
  /** In ISO form. */
  deliveryDate: string;
  /** On the clocks of the place: "12:30", "by 13:00", "12:00–14:00" or "asap". */
  deliveryTime?: string;
  via: Via;
  /** Whom it may speak of, so that erasing them reaches it: those who were asked, or whom catering names. */
  people?: Member[];
  /** The ids of those who have been erased since. */
  erased?: string[];
}

/** What is left out stays, and an empty time is none. With `revision`, the change is refused unless the order still has that one. */
export type OrderChange = Partial<Omit<NewOrder, "person" | "via" | "erased">> & { revision?: number };

export function newOrder(confirmed: NewOrder, { id, placed_at }: Pick<Order, "id" | "placed_at">): Order {
  const { draft, person, location, deliveryDate: delivery_date, deliveryTime: delivery_time, via } = confirmed;
  const origin = { confirmed_via: via, ordered_by: person.name, placed_at };
  const order: Order = {
    id,
    status: "confirmed",
    location,
    delivery_date,
    delivery_time,
    ...contentFrom(draft),
    ...origin,
  };
  return withoutPeople(order, confirmed.people ?? [], confirmed.erased ?? []);
}

export function changedOrder(order: Order, { draft, location, deliveryDate, deliveryTime }: OrderChange): Order {
  return {
    ...order,
    ...(draft && contentFrom(draft)),
    location: location ?? order.location,
    delivery_date: deliveryDate ?? order.delivery_date,
    delivery_time: (deliveryTime ?? order.delivery_time) || undefined,
    revision: revisionOf(order) + 1,
  };
}
