import type { Bindings, Person } from "../engine/flow.ts";
import type { ErasurePreview } from "../toolset/toolset.ts";
import { owner } from "./account.ts";
import { reachAccount } from "./reach.ts";

/** Responds with all that is stored about a person, as one JSON file. The calls are streamed, since they may be many. */
export async function exportOwnData(env: Bindings, person: Person): Promise<Response> {
  const reach = reachAccount(env, person);
  const rest = await reach((account) => account.export(person));
  let after = 0;
  const pieces = new ReadableStream<string>({
    start: (file) => file.enqueue(`${rest.slice(0, -1)},"calls":[`),
    async pull(file) {
      const calls = await reach((account) => account.exportCalls(after));
      const last = calls.at(-1);
      file.enqueue(last ? (after ? "," : "") + calls.map((call) => call.json).join(",") : "]}\n");
      if (last) after = last.place;
      else file.close();
    },
  });
  return new Response(pieces.pipeThrough(new TextEncoderStream()), {
    headers: {
      "content-type": "application/json",
      "content-disposition": 'attachment; filename="interlude-export.json"',
    },
  });
}

export function previewErasure(env: Bindings, person: Person): Promise<ErasurePreview> {
  return reachAccount(env, person)((account) => account.previewErasure(person));
}

/** Ends a person's open calls and erases their data and their account. The owner starts afresh with `ADMIN_TOKEN`. */
export async function deleteOwnData(env: Bindings, person: Person): Promise<void> {
  const reach = reachAccount(env, person);
  // Local use has made no account so far, and it is the account that sees an erasure through.
  if (person.id === owner.id) await reach((account) => account.open(owner));
  await reach((account) => account.erase("left"));
}
