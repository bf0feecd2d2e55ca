import type { Person, Via } from "../../../engine/flow.ts";
import { sha256 } from "../../../text/sha256.ts";
import { formatClock, formatTime, localTime } from "../../../time/index.ts";
import { contentFrom, type Draft, isSettled, type SettledDraft } from "../../food/orders/draft.ts";
import { namedIn, toldApart } from "../../food/orders/member-names.ts";
import type { OrderChange } from "../../food/orders/new-order.ts";
import { type Member, type Order, revisionOf } from "../../food/orders/order.ts";
import type { NewOrder, OrderStore } from "../../food/stores/order-store.ts";
import { type Meeting, orderIdsOf, roomLabel } from "../meeting.ts";
import { distinct } from "../people/colleague.ts";
import type { Successor } from "../series/successors.ts";

const REMARK = "For a meeting on ";

/** What is ordered for each date. `location` is where it goes if that date has no room. */
export interface Catering {
  draft: SettledDraft;
  location: string;
}

/** A meeting's order as it is now, or the commonest of a series. Only one that can still be changed has its `draft`. */
export interface CateringState extends Pick<Order, "status" | "location"> {
  draft?: Draft;
  /** It is not cancelled. */
  stands: boolean;
  /** Differs once any of the orders has changed. */
  version: string;
}

export interface CateringWish {
  /** Without any, the orders are cancelled. "unchanged" ones keep their items, and still move with their dates. */
  catering?: Catering | "unchanged";
  person: Person;
  via: Via;
}

/** The menu has changed, so the person must see this draft. It is thrown to roll back the dates before it. */
export class Repriced extends Error {
  readonly draft: Draft;

  constructor(draft: Draft) {
    super("The menu has changed.");
    this.draft = undated(draft);
  }
}

/** Whoever may change a meeting may change its order, also one that an admin placed for it. */
const inCharge = (person: Person): Person => (person.role === "guest" ? person : { ...person, role: "admin" });

const isOwnRemark = (remark: string): boolean => !remark.startsWith(REMARK);

const undated = (draft: Draft): Draft => ({ ...draft, remarks: draft.remarks.filter(isOwnRemark) });

/** Equal for orders that differ only in when and where they go. */
function itemsOf({ lines, note }: Pick<Order, "lines" | "note">): string {
  return JSON.stringify([lines, note?.split("; ").filter(isOwnRemark) ?? []]);
}

/** The commonest of the orders that can be changed, or else one that stands, or else any. */
function usualOf(orders: Order[]): Order | undefined {
  const changeable = orders.filter(({ status }) => status === "confirmed");
  const [commonest] = [...Map.groupBy(changeable, itemsOf).values()].sort((a, b) => b.length - a.length);
  return commonest?.[0] ?? orders.find(({ status }) => status !== "cancelled") ?? orders[0];
}

const clocksOf = ({ room, zone }: Meeting): string => room?.location.zone ?? zone;

type Delivery = Pick<NewOrder, "location" | "deliveryDate" | "deliveryTime">;

function deliveryTo(date: Meeting, roomless: string): Delivery {
  const start = localTime(date.start, clocksOf(date));
  return {
    location: date.room ? roomLabel(date.room) : roomless,
    deliveryDate: start.toPlainDate().toString(),
    deliveryTime: formatClock(start.hour * 60 + start.minute),
  };
}

function draftFor(date: Meeting, draft: SettledDraft): SettledDraft {
  return { ...draft, remarks: [...undated(draft).remarks, REMARK + formatTime(date, clocksOf(date))] };
}

/** The members at these dates whom an order's words name. Erasing one of them then reaches the order. */
function namedBy({ words = [] }: Draft, dates: Successor[]): Member[] {
  const participants = distinct(dates.flatMap(({ date }) => date.participants));
  const members = participants.flatMap(({ id, name, email }) => (id ? { id, name, email } : []));
  return namedIn(toldApart(members), words.join("\n"));
}

/** The orders of meetings, one for each date. The caller checks who may do what, and holds the transaction. */
export class CateringOrders {
  readonly #orders: OrderStore;

  constructor(orders: OrderStore) {
    this.#orders = orders;
  }

  stateOf(meeting: Meeting, person: Person): CateringState | undefined {
    const orders = this.#ordersOf(meeting, person);
    const usual = usualOf(orders);
    if (!usual) return undefined;
    const { status, location } = usual;
    const draft = status === "confirmed" ? this.#orders.draftFrom(usual) : undefined;
    const version = sha256(JSON.stringify(orders.map((order) => [order.status, revisionOf(order)])), "hex");
    return { status, location, version, stands: status !== "cancelled", draft: draft && undated(draft) };
  }

  /**
   * Gives each date its order, which is that of the date whose place it takes. In a meeting that was catered `before`,
   * a date without an order stays so, and one with items of its own keeps them.
   */
  cater(key: string, dates: Successor[], before: Meeting | undefined, wish: CateringWish): Meeting[] {
    const { catering, person, via } = wish;
    const held = new Map((before ? this.#ordersOf(before, person) : []).map((order) => [order.id, order]));
    const usual = usualOf([...held.values()]);
    const wasCatered = usual !== undefined && usual.status !== "cancelled";
    const wanted = typeof catering === "object" ? catering : undefined;
    const people = wanted && namedBy(wanted.draft, dates);
    return dates.map(({ date, earlier }): Meeting => {
      const order = earlier && (held.get(earlier.orderId ?? "") ?? this.#ordersOf(earlier, person)[0]);
      const kept = { ...date, orderId: order?.id };
      if (date.cancelledAt) return kept;
      if (!catering && wasCatered) {
        return this.cancel(kept, person)[0]?.status === "delivered" ? kept : { ...date, orderId: undefined };
      }
      if (earlier && order?.status === "confirmed") {
        const isUsual = wasCatered && itemsOf(order) === itemsOf(usual);
        const isMoved = date.start !== earlier.start || date.room?.id !== earlier.room?.id;
        const delivery = isMoved ? deliveryTo(date, wanted?.location ?? order.location) : undefined;
        const draft = isUsual ? wanted?.draft : undefined;
        const hasNewItems = draft && itemsOf(contentFrom(draft)) !== itemsOf(order);
        // The kitchen hears nothing of an order that stays as it is.
        if (isMoved || hasNewItems || date.end !== earlier.end)
          this.#change(key, order, date, { draft, people: draft && people, delivery, person });
      }
      const stands = order && order.status !== "cancelled";
      if (!wanted || stands || (earlier && wasCatered)) return kept;
      // A price that was agreed for an earlier order does not hold for a new one.
      const lines = wanted.draft.lines.map((line) => ({ ...line, ordered: undefined }));
      const draft = draftFor(date, { ...wanted.draft, lines });
      const placed = this.#orders.place(`${key} ${date.id}`, {
        draft,
        people,
        ...deliveryTo(date, wanted.location),
        person,
        via,
      });
      if (placed.kind === "moved") throw new Repriced(placed.draft);
      return { ...date, orderId: placed.order.id };
    });
  }

  /** Returns the orders as they are afterwards: one that has been delivered stays so. */
  cancel(meeting: Meeting, person: Person): Pick<Order, "id" | "status">[] {
    return orderIdsOf(meeting).flatMap((id) => {
      const moved = this.#orders.move(id, "cancelled", inCharge(person));
      return moved.kind === "unknown" ? [] : { id, status: moved.order.status };
    });
  }

  #change(
    key: string,
    order: Order,
    date: Meeting,
    {
      draft,
      people,
      delivery,
      person,
    }: Pick<OrderChange, "draft" | "people"> & { delivery?: Delivery; person: Person },
  ): void {
    const items = draft ?? this.#orders.draftFrom(order);
    const change = { ...delivery, people, draft: isSettled(items) ? draftFor(date, items) : undefined };
    const updated = this.#orders.update(key, order.id, inCharge(person), change);
    if (updated.kind !== "moved") return;
    if (draft) throw new Repriced(updated.draft);
    // Its own items cannot be priced again in a menu of another currency, but they can go elsewhere.
    this.#orders.update(key, order.id, inCharge(person), { ...delivery });
  }

  #ordersOf(meeting: Meeting, person: Person): Order[] {
    return orderIdsOf(meeting).flatMap((id) => this.#orders.get(id, inCharge(person)) ?? []);
  }
}
