import type { Migration } from "../src/storage/migrate.ts";
/** The SessionHost's formats, oldest first. */
export const migrations: readonly Migration[] = [
  `CREATE TABLE sessions (
     id TEXT PRIMARY KEY,
     used_at INTEGER NOT NULL,
     client TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX sessions_by_use ON sessions (used_at);

   CREATE TABLE calls (
     id TEXT PRIMARY KEY,
     state TEXT NOT NULL,
     due_at INTEGER NOT NULL,
     claim TEXT,
     session TEXT,
     record TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX calls_by_due ON calls (state, due_at);`,

  "CREATE TABLE reminders (question TEXT PRIMARY KEY, due_at INTEGER) WITHOUT ROWID;",

  "ALTER TABLE reminders ADD COLUMN progress TEXT;",

  `UPDATE calls SET state = 'plain' WHERE state = 'delivered' AND json_array_length(record, '$.questions') = 0;`,

  ({ sql }) => {
    sql.exec(
      `ALTER TABLE calls RENAME TO calls_by_id;
       CREATE TABLE calls (
         place INTEGER PRIMARY KEY CHECK (place % 1024 < 1023),
         id TEXT NOT NULL,
         state TEXT NOT NULL,
         due_at INTEGER NOT NULL,
         claim TEXT,
         session TEXT,
         record TEXT NOT NULL
       );`,
    );
    let place = 0;
    for (const { id } of sql.exec<{ id: string }>("SELECT id FROM calls_by_id ORDER BY id").toArray()) {
      place = Math.max(place + 1, Number.parseInt(id.slice(0, 9), 36) * 1024);
      sql.exec("INSERT INTO calls SELECT ?, * FROM calls_by_id WHERE id = ?", place, id);
    }
    sql.exec("DROP TABLE calls_by_id; CREATE INDEX calls_by_due ON calls (state, due_at, id);");
  },
];
