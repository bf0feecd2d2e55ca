import { RpcTarget } from "cloudflare:workers";
import type { Person } from "../../../engine/flow.ts";
import { fold } from "../../../text/fold.ts";
import { MINUTE } from "../../../time/durations.ts";
import type { OrderRequest } from "../orders/compose.ts";
import { type Draft, isSettled, orderLinesOf, type Place, type SettledDraft } from "../orders/draft.ts";
import { changedOrder, type NewOrder, newOrder, type OrderChange } from "../orders/new-order.ts";
import {
  contentsOf,
  type Member,
  movesFrom,
  type Order,
  type OrderLine,
  REPEAT_WINDOW_MS,
  revisionOf,
  type Status,
} from "../orders/order.ts";
import { draftOf, reprice } from "../orders/reprice.ts";
import type { MenuStore } from "./menu-store.ts";
import { OrderErasure } from "./order-erasure.ts";
import { conditionsOf, type OrderFilter } from "./order-filter.ts";
import { membersOf, type OrderRow, orderOf, orderRows } from "./order-rows.ts";
import type { OutboxStore } from "./outbox-store.ts";
import type { Counted, ReportStore } from "./report-store.ts";

export type { NewOrder };

/** `moved` is the draft at today's prices and stock. Nothing was stored, and the person must be asked again. */
export type Placed = { kind: "placed"; order: Order; twin?: string } | { kind: "moved"; draft: Draft };

/** `refused` gives the order as it is: the kitchen has started on it, or it has another revision by now. */
export type Updated =
  { kind: "updated" | "refused"; order: Order } | { kind: "moved"; draft: Draft } | { kind: "unknown" };

/** `refused` gives the order as it is. Another person's order is `unknown`. */
export type Moved = { kind: "moved" | "refused"; order: Order } | { kind: "unknown" };

type Actor = Pick<Person, "id" | "role">;

/** A page ends early past this, so that it fits a tool's result. */
const PAGE_BYTES = 150_000;

/** The locations that a draft comes with. */
const MAX_PLACES = 50;

/**
 * Orders, kept until their person is forgotten. `orders` holds only what lists are filtered by, so that it scans fast;
 * `order_details` holds the order as it was last confirmed, and `order_people` the members whom it may speak of.
 *
 * Another store may call `place`, `update` and `move` inside its own `transactionSync`: the order, its
 * sums and its webhook then commit or roll back with it.
 */
export class OrderStore extends RpcTarget {
  readonly #storage: DurableObjectStorage;
  readonly #menu: MenuStore;
  readonly #reports: ReportStore;
  readonly #outbox: OutboxStore;
  readonly #places: () => Place[];
  readonly #erasure: OrderErasure;

  constructor(
    storage: DurableObjectStorage,
    menu: MenuStore,
    reports: ReportStore,
    outbox: OutboxStore,
    places: () => Place[],
  ) {
    super();
    this.#storage = storage;
    this.#menu = menu;
    this.#reports = reports;
    this.#outbox = outbox;
    this.#places = places;
    this.#erasure = new OrderErasure({ storage, orders: this, reports, outbox });
  }

  /** Reads a request as `MenuStore.draft` does, and brings along all else that its questions need, to spare trips. */
  draft(personId: string, request: OrderRequest, earlier?: Draft): { draft: Draft; places: Place[] } {
    const draft = this.#menu.draft({ ...request, author: personId }, earlier);
    const repeats = isSettled(draft) ? this.repeatsOf(personId, orderLinesOf(draft)) : undefined;
    return { draft: { ...draft, repeats }, places: earlier ? [] : this.#places().slice(0, MAX_PLACES) };
  }

  /**
   * Stores an order if the menu still agrees with its draft. The same key gives the same order again.
   * `twin` is the id of a recent order that it repeats.
   */
  place(key: string, confirmed: NewOrder): Placed {
    const { draft, person } = confirmed;
    const [earlier] = this.#rows("WHERE seq = (SELECT seq FROM order_details WHERE idempotency_key = ?)", key);
    const moved = earlier ? undefined : this.#moved(draft);
    if (moved) return { kind: "moved", draft: moved };
    const order = earlier ? orderOf(earlier) : this.#insert(key, confirmed);
    return { kind: "placed", order, twin: this.#twinOf(person.id, order.lines, order.id)?.id };
  }

  /** Changes an order that the kitchen has not started on. The same key changes it once. */
  update(key: string, id: string, actor: Actor, change: OrderChange): Updated {
    const row = this.#find(id, actor);
    if (!row) return { kind: "unknown" };
    const before = countedOf(row);
    const keys: string[] = JSON.parse(row.update_keys);
    if (keys.includes(key)) return { kind: "updated", order: before.order };
    const revision = revisionOf(before.order);
    if (row.status !== "confirmed" || (change.revision ?? revision) !== revision)
      return { kind: "refused", order: before.order };
    const moved = change.draft && this.#moved(change.draft);
    if (moved) return { kind: "moved", draft: moved };

    const order = changedOrder(before.order, change);
    const categories = this.#categoriesOf(order, before);
    const { sql } = this.#storage;
    this.#storage.transactionSync(() => {
      const listed = [order.delivery_date, fold(order.location), contentsOf(order.lines)];
      sql.exec("UPDATE orders SET delivery_date = ?, place = ?, contents = ? WHERE seq = ?", ...listed, row.seq);
      const details = [categories, order, [...keys, key]].map((value) => JSON.stringify(value));
      sql.exec("UPDATE order_details SET categories = ?, body = ?, update_keys = ? WHERE seq = ?", ...details, row.seq);
      this.#addPeople(order.id, change.people);
      this.#reports.count({ order, categories }, before);
      this.#outbox.announce(order, actor, "updated");
    });
    return { kind: "updated", order };
  }

  /**
   * Moves an order forward, or cancels it. A move to the status that it has changes nothing and succeeds, so this needs
   * no key. With `seen`, it is refused unless the order is still as the person saw it.
   */
  move(id: string, status: Status, actor: Actor, seen?: Pick<Order, "status" | "revision">): Moved {
    const row = this.#find(id, actor);
    if (!row) return { kind: "unknown" };
    const before = orderOf(row);
    if (before.status === status) return { kind: "moved", order: before };
    const isStale = seen && (seen.status !== before.status || revisionOf(seen) !== revisionOf(before));
    if (isStale || !movesFrom(before.status).includes(status)) return { kind: "refused", order: before };
    const order = { ...before, status };
    this.#storage.transactionSync(() => {
      this.#storage.sql.exec("UPDATE orders SET status = ? WHERE seq = ?", status, row.seq);
      this.#reports.count({ ...countedOf(row), order }, countedOf(row));
      this.#outbox.announce(order, actor);
    });
    return { kind: "moved", order };
  }

  get(id: string, actor: Actor): Order | undefined {
    const row = this.#find(id, actor);
    return row && orderOf(row);
  }

  /** For the store that keeps this id, whoever is looking. */
  statusOf(id: string): Status | undefined {
    return this.#find(id, { id: "", role: "admin" })?.status;
  }

  /** A stored order as a draft, to read changes against. */
  draftFrom(order: Order): Draft {
    return draftOf(order, this.#menu.current());
  }

  /** All that the questions on a change to an order need. */
  open(id: string, actor: Actor): { order: Order; draft: Draft; places: Place[] } | undefined {
    const row = this.#find(id, actor);
    if (!row) return undefined;
    const order = orderOf(row);
    const draft = { ...this.draftFrom(order), team: membersOf(this.#storage.sql, row) };
    return { order, draft, places: this.#places().slice(0, MAX_PLACES) };
  }

  /** Newest first. */
  list(actor: Actor, filter: OrderFilter): { orders: Order[]; next?: number } {
    const { limit } = filter;
    const personId = filter.mine || actor.role !== "admin" ? actor.id : undefined;
    const { where, values } = conditionsOf(filter, personId, () => this.#menu.current());
    const rows = this.#rows(`WHERE ${where} ORDER BY seq DESC LIMIT ?`, ...values, limit + 1);
    let bytes = 0;
    const page = rows.slice(0, limit).filter(({ body }, index) => {
      bytes += body.length;
      return index === 0 || bytes <= PAGE_BYTES;
    });
    return { orders: page.map(orderOf), next: page.length < rows.length ? page.at(-1)?.seq : undefined };
  }

  /** A person's latest orders that stand and differ in their contents, to repeat one. */
  latestOf(personId: string, count: number): (Order & { people: Member[] })[] {
    const rows = this.#rows("WHERE person_id = ? AND status <> 'cancelled' ORDER BY seq DESC LIMIT 20", personId);
    const alike = Map.groupBy(rows, (row) => contentsOf(orderOf(row).lines));
    const latest = [...alike.values()].flatMap((same) => same.slice(0, 1)).slice(0, count);
    return latest.map((row) => ({ ...orderOf(row), people: membersOf(this.#storage.sql, row) }));
  }

  /** The line that a confirmation must show when the person ordered the same in the last 15 minutes. */
  repeatsOf(personId: string, lines: Pick<OrderLine, "product" | "quantity">[]): string[] {
    const twin = this.#twinOf(personId, lines);
    if (!twin) return [];
    const minutes = Math.floor((Date.now() - Date.parse(twin.placed_at)) / MINUTE);
    const ago = minutes < 1 ? "a moment ago" : `${minutes} min ago`;
    return [`This repeats your order ${twin.id} from ${ago}. A yes orders it again.`];
  }

  exportFor(personId: string): Order[] {
    return this.#rows("WHERE person_id = ? ORDER BY seq", personId).map(orderOf);
  }

  pendingOf(personId: string): string[] {
    return this.#erasure.pendingOf(personId);
  }

  cancelPending(person: Person): Promise<void> {
    return this.#erasure.cancelPending(person);
  }

  forget(person: Person): void {
    this.#erasure.forget(person);
  }

  #insert(key: string, confirmed: NewOrder): Order {
    const now = Date.now();
    const id = `ord_${crypto.getRandomValues(new Uint8Array(8)).toHex()}`;
    const order = newOrder(confirmed, { id, placed_at: new Date(now).toISOString() });
    const categories = this.#categoriesOf(order);
    const { sql } = this.#storage;
    this.#storage.transactionSync(() => {
      const listed = [order.status, order.delivery_date, now, fold(order.location), contentsOf(order.lines)];
      sql.exec("INSERT INTO orders VALUES (NULL, ?, ?, ?, ?, ?, ?)", confirmed.person.id, ...listed);
      const details = [id, key, JSON.stringify(categories), JSON.stringify(order)];
      sql.exec("INSERT INTO order_details VALUES (last_insert_rowid(), ?, ?, ?, ?, '[]')", ...details);
      this.#addPeople(
        id,
        confirmed.people?.filter((member) => !confirmed.erased?.includes(member.id)),
      );
      this.#reports.count({ order, categories });
      this.#outbox.announce(order, confirmed.person);
    });
    return order;
  }

  #addPeople(orderId: string, people: Member[] = []): void {
    const insert = "INSERT OR IGNORE INTO order_people SELECT ?, seq, ?, ? FROM order_details WHERE id = ?";
    for (const { id, name, email } of people) this.#storage.sql.exec(insert, id, name, email ?? null, orderId);
  }

  /** The draft at today's prices and stock, if a yes to it no longer holds. */
  #moved(draft: SettledDraft): Draft | undefined {
    const current = reprice(draft, this.#menu.current());
    return current.notices.length > 0 || !isSettled(current) ? current : undefined;
  }

  /** A product that was in the order `before` stays in the category that it was counted in. */
  #categoriesOf({ lines }: Order, before?: Counted): string[] {
    const counted = new Map(before?.order.lines.map(({ product }, line) => [product, before.categories[line]]));
    return lines.map(({ product }) => counted.get(product) ?? this.#menu.current().named(product)?.category ?? "");
  }

  /** The person's latest order of the same products and quantities in the last 15 minutes, other than `except`. */
  #twinOf(personId: string, lines: Pick<OrderLine, "product" | "quantity">[], except = ""): Order | undefined {
    const latest = "SELECT seq FROM orders WHERE person_id = ? ORDER BY seq DESC LIMIT 200";
    const alike = "placed_at > ? AND contents = ? AND status <> 'cancelled' AND id <> ?";
    const values = [personId, Date.now() - REPEAT_WINDOW_MS, contentsOf(lines), except];
    const [row] = this.#rows(`WHERE seq IN (${latest}) AND ${alike} ORDER BY seq DESC LIMIT 1`, ...values);
    return row && orderOf(row);
  }

  #find(id: string, actor: Actor): OrderRow | undefined {
    const [row] = this.#rows("WHERE seq = (SELECT seq FROM order_details WHERE id = ?)", fold(id));
    return row && (row.person_id === actor.id || actor.role === "admin") ? row : undefined;
  }

  #rows(clauses: string, ...values: unknown[]): OrderRow[] {
    return orderRows(this.#storage.sql, clauses, ...values);
  }
}

function countedOf(row: OrderRow): Counted {
  return { order: orderOf(row), categories: JSON.parse(row.categories) };
}
