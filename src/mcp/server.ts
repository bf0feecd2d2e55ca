import {
  type CallToolResult,
  McpServer,
  ProtocolError,
  Server,
  type ServerOptions,
} from "@modelcontextprotocol/server";
import { declaresTasksExtension, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import type { Client } from "../calls/api.ts";
import type { CallView } from "../calls/view.ts";
import { withApp } from "./app/server.ts";
import { callTool } from "./call-tool.ts";
import { type Caller, describeClient, STATELESS_PROTOCOL } from "./caller.ts";
import { describeFailure } from "./errors.ts";
import { readInputResponses } from "./forms.ts";
import { serveResources } from "./resources.ts";
import { CallTasks } from "./tasks.ts";

/** Lists change only with a deploy. */
const FIXED = { listChanged: false };
const LISTS = { ttlMs: 60_000, cacheScope: "private" } as const;

const options: ServerOptions = {
  capabilities: { tools: FIXED, resources: FIXED, prompts: FIXED, completions: {} },
  cacheHints: {
    "tools/list": LISTS,
    "prompts/list": LISTS,
    "resources/list": LISTS,
    "resources/templates/list": LISTS,
  },
};

/** Builds the SDK's `Server` for one request, with no more set up than its method needs. */
export function createServer(caller: Caller, method: string, era: "session" | "stateless" = "session"): Server {
  const { gate, catalog, origin } = caller;
  const info = catalog.serverInfo(origin);
  const { instructions } = catalog.identity;
  const store = new CallTasks(caller);
  const tasks = new TasksExtension(store);
  const showsTasks = era === "stateless" && (method === "server/discover" || method.startsWith("tasks/"));
  // Only the heavier McpServer can set an extension up.
  const server = showsTasks
    ? new McpServer(info, { ...options, instructions, extensions: [tasks] }).server
    : new Server(info, { ...options, instructions });
  const declared = (): Client =>
    describeClient(server.getClientVersion()?.name, STATELESS_PROTOCOL, server.getClientCapabilities());

  // The SDK would send a client whatever was thrown, and log nothing.
  if (/^(tools|resources|prompts|completion|tasks)\//.test(method)) {
    server.use(method, (request, context, next) =>
      next(request, context).catch((error: unknown) => {
        if (gate.refusal || error instanceof ProtocolError) throw error;
        const { code, message } = describeFailure(error, request);
        throw new ProtocolError(code, message);
      }),
    );
  }
  if (method === "tools/list") {
    server.setRequestHandler(method, async () => {
      const client = (await gate.enter()).session?.client ?? declared();
      const tools = catalog.listingAt(origin);
      return { tools: client.app && !caller.inboxOnly ? withApp(tools, caller.tools) : tools };
    });
  } else if (method === "tools/call") {
    server.setRequestHandler(method, ({ params: { name, arguments: args = {} } }, context) => {
      const { id, _meta, inputResponses } = context.mcpReq;
      const asTask = (call: CallView): Promise<CallToolResult> => {
        store.started = call;
        return tasks.create(context);
      };
      return callTool(
        caller,
        { id, name, args, progressToken: _meta?.progressToken },
        {
          client: declared(),
          state: context.mcpReq.requestState<string>(),
          answers: readInputResponses(inputResponses),
          asTask: declaresTasksExtension(context) ? asTask : undefined,
        },
      );
    });
  } else {
    serveResources(server, method, caller);
  }
  return server;
}
