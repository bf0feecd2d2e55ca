import { env } from "cloudflare:workers";
import { vi } from "vitest";
import { connect, request, setClock, yes } from "../../support/service.ts";

export const NOW = "2027-03-10T15:00:00Z";

export const team = () => env.WORKSPACE.getByName("team");

/** Calls the admin API, and returns the status beside the fields of the answer. */
export async function admin(route, body?, headers?) {
  const [method, path] = route.split(" ");
  const isFile = typeof body === "string" || body instanceof Uint8Array;
  const init = {
    method,
    body: isFile ? body : JSON.stringify(body),
    headers: { ...(!isFile && { "content-type": "application/json" }), ...headers },
  };
  const response = await request(`/api/admin${path}`, init);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
  return {
    status: response.status,
    ...(response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : { text }),
  };
}

/** A client on Wednesday 10 March 2027, with shorthands for ordering to Room 4. */
export async function customer(delivery = "stateless form") {
  setClock(NOW);
  const connected = await connect(delivery);
  const ask = (args, replies = [yes]) =>
    connected.call(
      "order_food",
      { location: "Room 4", ...(typeof args === "string" ? { message: args } : args) },
      replies,
    );
  return { ...connected, ask, order: async (args, replies?) => (await ask(args, replies)).data.order };
}

/** "8 Coffee, 12 Cookie (note)" */
export const linesOf = ({ lines }) =>
  lines.map(({ quantity, product, note }) => `${quantity} ${product}${note ? ` (${note})` : ""}`).join(", ");

/** The rows that an action in a Durable Object is billed for reading. */
export function rowsReadBy(sql, act) {
  const exec = vi.spyOn(sql, "exec");
  act();
  const cursors = exec.mock.results.map(({ value }) => value);
  exec.mockRestore();
  return cursors.reduce((sum, { rowsRead }) => sum + rowsRead, 0);
}
