import { decisionsMigration } from "../src/sets/asking/decisions/migration.ts";
import { orderingMigration } from "../src/sets/food/stores/migrations.ts";
import { orderPeopleMigration, upgradeFood } from "../src/sets/food/stores/upgrade.ts";
import { meetingsMigration } from "../src/sets/meetings/stores/migrations.ts";
import { upgradeMeetings } from "../src/sets/meetings/stores/upgrade.ts";
import { slackMigration, slackPostsMigration } from "../src/sets/slack/migrations.ts";
import type { Migration } from "../src/storage/migrate.ts";

/** The Workspace's formats, oldest first. */
export const migrations: readonly Migration[] = [
  orderingMigration,
  slackMigration,
  meetingsMigration,
  (storage) => {
    upgradeFood(storage);
    upgradeMeetings(storage);
    storage.sql.exec(decisionsMigration);
    storage.sql.exec(slackPostsMigration);
  },
  orderPeopleMigration,
];
