import { env } from "cloudflare:workers";
import { describe, expect, it, vi } from "vitest";
import { createService, ToolError } from "../../src/index.ts";
import { builtInSets } from "../../src/sets/index.ts";
import { openSession, sendStateless } from "../support/wire.ts";

const capabilities = { extensions: { "io.modelcontextprotocol/tasks": {} } };
const eras = {
  "a session": async (send, method, params) => (await openSession(send)).post({ id: 1, method, params }),
  "2026-07-28": (send, method, params) => sendStateless(send, method, params, { capabilities }),
};

/** A service whose resource, prompt and completion throw this, as does its host at any work but a session's. */
function failingWith(error) {
  const fail = () => {
    throw error;
  };
  const { worker } = createService({
    sets: builtInSets,
    resources: [{ uri: "test://it", name: "it", description: "Fails.", mimeType: "text/plain", read: fail }],
    prompts: [
      { name: "it", description: "Fails.", arguments: [{ name: "a", description: "", complete: fail }], write: fail },
    ],
  });
  const getByName = (name) => ({
    serve: (access, operation) =>
      /start|task|list/i.test(operation.name) ? fail() : env.SESSION_HOST.getByName(name).serve(access, operation),
  });
  return (path, init) =>
    worker.fetch(new Request(`http://localhost${path}`, init), { ...env, SESSION_HOST: { getByName } });
}

describe.each(Object.entries(eras))("in %s", (era, send) => {
  const tasks = era === "a session" ? [] : ["tasks/get", "tasks/cancel"].map((method) => [method, { taskId: "any" }]);

  it.each([
    ["tools/call", { name: "list_orders" }],
    ["resources/read", { uri: "test://it" }],
    ["prompts/get", { name: "it" }],
    ["completion/complete", { ref: { type: "ref/prompt", name: "it" }, argument: { name: "a", value: "" } }],
    ...tasks,
  ])("an unexpected failure of %s goes to the log, and not to the client", async (method, params) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const cause = Object.assign(new Error("postgres://admin:hunter2@db refused"), { code: 111, data: "hunter2" });
    const { error } = await (await send(failingWith(cause), method, params)).json();
    expect(error).toEqual({ code: -32603, message: expect.stringContaining("could not complete the request") });
    const { name, uri, ref } = params;
    expect(log.mock.calls).toEqual([["A request failed:", JSON.stringify({ method, name, uri, ref }), cause]]);
    log.mockRestore();
  });

  it("a resource's ToolError reaches the client word for word", async () => {
    const failing = failingWith(new ToolError("The archive is closed today."));
    const { error } = await (await send(failing, "resources/read", { uri: "test://it" })).json();
    expect(error).toEqual({ code: -32603, message: "The archive is closed today." });
  });

  it.each(["resources/subscribe", "tasks/list", "tools/other", "roots/list"])("%s is unknown", async (method) => {
    const { error } = await (await send(failingWith(new Error()), method, { uri: "test://it" })).json();
    expect(error.code).toBe(-32601);
  });
});
