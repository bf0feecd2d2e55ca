import type { Member, Order, Status } from "../orders/order.ts";

export type OrderRow = {
  seq: number;
  person_id: string;
  status: Status;
  categories: string;
  body: string;
  update_keys: string;
};

export function orderRows(sql: SqlStorage, clauses: string, ...values: unknown[]): OrderRow[] {
  const columns = "seq, person_id, status, categories, body, update_keys";
  const select = `SELECT ${columns} FROM orders CROSS JOIN order_details USING (seq) ${clauses}`;
  return sql.exec<OrderRow>(select, ...values).toArray();
}

export function orderOf({ body, status }: OrderRow): Order {
  return { ...JSON.parse(body), status };
}

/** The members whom an order may speak of. */
export function membersOf(sql: SqlStorage, { seq }: OrderRow): Member[] {
  return sql.exec<Member>("SELECT person_id AS id, name, email FROM order_people WHERE seq = ?", seq).toArray();
}
