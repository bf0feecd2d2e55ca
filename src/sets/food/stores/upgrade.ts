/**
 * Brings the orders of the Workspace's format 3 to format 4. Running totals become sums of a day and of a month. They
 * are worked out from the totals and not from the orders, since they also count the orders of people who were erased.
 */
export function upgradeFood({ sql }: DurableObjectStorage): void {
  sql.exec(`
    CREATE TABLE report_sums (
      group_id INTEGER NOT NULL,
      period TEXT NOT NULL,
      orders INTEGER NOT NULL,
      quantity INTEGER NOT NULL,
      cents INTEGER NOT NULL,
      PRIMARY KEY (group_id, period)
    ) WITHOUT ROWID;
    INSERT INTO report_sums
      SELECT group_id, day, orders - lag(orders, 1, 0) OVER days, quantity - lag(quantity, 1, 0) OVER days,
        cents - lag(cents, 1, 0) OVER days
      FROM report_totals WINDOW days AS (PARTITION BY group_id ORDER BY day);
    INSERT INTO report_sums
      SELECT group_id, 'm' || substr(period, 1, 7), sum(orders), sum(quantity), sum(cents) FROM report_sums GROUP BY 1, 2;
    DROP TABLE report_totals;

    ALTER TABLE order_details ADD COLUMN update_keys TEXT NOT NULL DEFAULT '[]';
    CREATE TABLE order_people (
      person_id TEXT NOT NULL,
      seq INTEGER NOT NULL,
      name TEXT NOT NULL,
      PRIMARY KEY (seq, person_id)
    ) WITHOUT ROWID;
  `);
}

/** Format 5: an order can know one person by several names and their address, and an erasure finds their orders by an index. */
export const orderPeopleMigration = `
  ALTER TABLE order_people RENAME TO order_people_before;
  CREATE TABLE order_people (
    person_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    name TEXT NOT NULL,
    email TEXT,
    PRIMARY KEY (seq, person_id, name)
  ) WITHOUT ROWID;
  INSERT INTO order_people SELECT *, NULL FROM order_people_before;
  DROP TABLE order_people_before;
  CREATE INDEX order_people_by_person ON order_people (person_id);
`;
