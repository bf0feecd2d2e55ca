import type { Person } from "../../../engine/flow.ts";
import { todayOf } from "../../../time/index.ts";
import { anonymous, withoutPeople } from "../orders/erasure.ts";
import { LAST_ZONE, type Order, openStatuses, revisionOf } from "../orders/order.ts";
import { membersOf, orderOf, orderRows } from "./order-rows.ts";
import type { OrderStore } from "./order-store.ts";
import type { OutboxStore } from "./outbox-store.ts";
import type { ReportStore } from "./report-store.ts";

interface Parts {
  storage: DurableObjectStorage;
  orders: OrderStore;
  reports: ReportStore;
  outbox: OutboxStore;
}

/** Takes a person out of the orders, their sums and the kitchen's unsent messages. */
export class OrderErasure {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /**
   * The ids of a person's orders that are still to be delivered. One whose day is over has been eaten, even if nobody
   * marked it as delivered.
   */
  pendingOf(personId: string): string[] {
    const today = todayOf({ now: Date.now(), zone: LAST_ZONE }).toString();
    const pending = "WHERE person_id = ? AND instr(?, status) AND delivery_date >= ?";
    const rows = orderRows(this.#parts.storage.sql, pending, personId, openStatuses.join(), today);
    return rows.map((row) => orderOf(row).id);
  }

  /** Cancels a person's pending orders, and tries at once to tell the kitchen. */
  async cancelPending(person: Person): Promise<void> {
    await this.#parts.outbox.flush(this.#cancel(person));
  }

  /**
   * Deletes a person's orders, after cancelling any that is pending. Unsent messages stay without the person's details,
   * and the sums of reports without places that only they used.
   */
  forget(person: Person): void {
    const { storage, reports, outbox } = this.#parts;
    const { sql } = storage;
    const theirs = "WHERE seq IN (SELECT seq FROM orders WHERE person_id = ?)";
    storage.transactionSync(() => {
      this.#cancel(person);
      const ids = sql.exec<{ id: string }>(`DELETE FROM order_details ${theirs} RETURNING id`, person.id).toArray();
      sql.exec(`DELETE FROM order_people ${theirs}`, person.id);
      sql.exec("DELETE FROM orders WHERE person_id = ?", person.id);
      for (const { id } of ids) outbox.redact(id, anonymous);
      if (ids.length > 0) reports.forgetUnusedPlaces();
      this.#leaveTeamOrders(person.id);
    });
  }

  #cancel(person: Person): string[] {
    const ids = this.pendingOf(person.id);
    for (const id of ids) this.#parts.orders.move(id, "cancelled", person);
    return ids;
  }

  #leaveTeamOrders(personId: string): void {
    const { sql } = this.#parts.storage;
    for (const row of orderRows(sql, "WHERE seq IN (SELECT seq FROM order_people WHERE person_id = ?)", personId)) {
      const members = membersOf(sql, row);
      const without = (order: Order): Order => withoutPeople(order, members, [personId]);
      const order = without(orderOf(row));
      // A change that waits for its yes still holds their words. Under a new revision it is asked for again.
      if (order.status === "confirmed") order.revision = revisionOf(order) + 1;
      sql.exec("UPDATE order_details SET body = ? WHERE seq = ?", JSON.stringify(order), row.seq);
      this.#parts.outbox.redact(order.id, without);
    }
    sql.exec("DELETE FROM order_people WHERE person_id = ?", personId);
  }
}
