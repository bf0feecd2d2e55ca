import { isPassing } from "../flow/errors.ts";
import type { Bindings, Person } from "../flow/flow.ts";
import { SettingError } from "../settings.ts";
import type { Account } from "./account.ts";
import type { Host } from "./api.ts";
import type { Directory } from "./directory.ts";

declare module "../flow/flow.ts" {
  interface Bindings {
    readonly SESSION_HOST?: { getByName(name: string): Host };
  }
}

/** Runs a request against one person's host, or a part of it. `again` says that it may have got there before. */
export type Reach<Target = Host> = <Result>(
  request: (target: Target, again: boolean) => Promise<Result>,
) => Promise<Result>;

const RETRY_DELAYS_MS = [50, 250, 1_000];

/** A deploy or a reset breaks a stub, so a request that it cut short is sent again on a new one. */
export function reachHost(env: Bindings, person: Pick<Person, "id">): Reach {
  const hosts = env.SESSION_HOST;
  if (!hosts) throw new SettingError("The service needs a Durable Object binding named SESSION_HOST.");
  return async (request) => {
    for (const [tries, delay] of RETRY_DELAYS_MS.entries()) {
      try {
        return await request(hosts.getByName(person.id), tries > 0);
      } catch (error) {
        if (!isPassing(error)) throw error;
        await scheduler.wait(delay);
      }
    }
    return request(hosts.getByName(person.id), true);
  };
}

export function reachAccount(env: Bindings, person: Pick<Person, "id">): Reach<Account> {
  return reachPart(reachHost(env, person), (host) => host.account());
}

export function reachDirectory(env: Bindings): Reach<Directory> {
  return reachPart(reachHost(env, { id: "directory" }), (host) => host.directory());
}

/** The request rides on the call that gets the part, so it is one round trip. A stub left open keeps its host awake. */
function reachPart<Part extends Disposable>(reach: Reach, partOf: (host: Host) => Part): Reach<Part> {
  return (request) =>
    reach(async (host, again) => {
      using part = partOf(host);
      return await request(part, again);
    });
}
