import { once } from "node:events";
import { fetch, WebSocket } from "undici";

export const SAMPLE_US = 200;

/** V8's sampling profile of the Worker behind an inspector's port, for as long as `work` takes. */
export async function sampleWhile(port, work) {
  const [target] = (await (await fetch(`http://127.0.0.1:${port}/json`)).json()).filter(({ id }) =>
    id.endsWith("bench"),
  );
  const socket = new WebSocket(target.webSocketDebuggerUrl, { headers: { origin: "http://localhost" } });
  await once(socket, "open");
  const replies = [];
  socket.addEventListener("message", ({ data }) => {
    const { id, result } = JSON.parse(data);
    replies[id]?.(result);
  });
  const ask = (method, params = {}) =>
    new Promise((resolve) => socket.send(JSON.stringify({ id: replies.push(resolve) - 1, method, params })));
  await ask("Profiler.enable");
  await ask("Profiler.setSamplingInterval", { interval: SAMPLE_US });
  await ask("Profiler.start");
  await work();
  const { profile } = await ask("Profiler.stop");
  socket.close();
  return profile;
}
