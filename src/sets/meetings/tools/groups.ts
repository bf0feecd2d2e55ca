import { keyOf } from "../../../accounts/names.ts";
import { reachDirectory } from "../../../accounts/reach.ts";
import { isHosted } from "../../../accounts/settings.ts";
import type { Flow } from "../../../engine/flow.ts";
import type { Wishes } from "./wishes.ts";

export interface Group {
  name: string;
  emails: string[];
}

/** The groups that have members. It costs a trip to the accounts, so it is for a name that picks no colleague. */
export async function loadGroups({ env, person }: Flow): Promise<Group[]> {
  if (person.role === "guest" || !isHosted(env)) return [];
  const groups = await reachDirectory(env)((directory) => directory.groups());
  return groups
    .map(({ name, members }) => ({ name, emails: members.flatMap(({ email }) => email?.toLowerCase() ?? []) }))
    .filter(({ emails }) => emails.length > 0);
}

export function membersOf(groups: Group[], typed: string): string[] | undefined {
  const bare = (name: string): string => keyOf(name.replace(/^the /i, ""));
  return groups.find(({ name }) => bare(name) === bare(typed))?.emails;
}

/** Lets a change take a group off the meeting. The journal keeps only those of its members who are invited. */
export async function learnGroups(flow: Flow, wishes: Wishes): Promise<void> {
  const invited = new Set(wishes.participants.map(({ email }) => email));
  wishes.groups = await flow.read("groups", async () =>
    (await loadGroups(flow))
      .map(({ name, emails }) => ({ name, emails: emails.filter((email) => invited.has(email)) }))
      .filter(({ emails }) => emails.length > 0),
  );
}
