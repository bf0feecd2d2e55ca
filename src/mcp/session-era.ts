import {
  isInitializeRequest,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type JSONRPCResponse,
  ProtocolError,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type Server,
  SUPPORTED_PROTOCOL_VERSIONS,
  type Transport,
} from "@modelcontextprotocol/server";
import * as z from "zod";
import { TooManyRequests } from "../accounts/gate.ts";
import { END } from "../calls/view.ts";
import { listIssues } from "../engine/tool.ts";
import { callTool } from "./call-tool.ts";
import { type Caller, describeClient } from "./caller.ts";
import { Channel } from "./channel.ts";
import { describeFailure, errorMessage, refusal, TRANSPORT_ERROR } from "./errors.ts";
import { readFormReply } from "./forms.ts";
import { createServer } from "./server.ts";
import { readChallengeId, readCursor, readFormId, SessionStream } from "./session-stream.ts";
import { readSessionCursor, serveStandingGet } from "./standing-get.ts";

const MAX_BATCH = 100;

const requestId = z.union([z.string(), z.number()]);
const callParams = z.object({
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()).optional(),
  _meta: z.object({ progressToken: requestId.optional() }).optional(),
});

/**
 * Streamable HTTP of the revisions before 2026-07-28, with sessions that outlive the process.
 * The SDK's `Server` answers every request but `tools/call`, which it would keep in memory.
 */
export async function serveSessionEra(caller: Caller, request: Request, body: unknown): Promise<Response> {
  let messages: JSONRPCMessage[];
  try {
    messages = request.method === "POST" ? [body].flat().map(parseJSONRPCMessage) : [];
  } catch {
    return refusal(400, ProtocolErrorCode.InvalidRequest, "Invalid request: the body is no JSON-RPC 2.0 message.");
  }
  const [first] = messages;
  if (first && isRequest(first) && first.method === "initialize" && !Array.isArray(body)) {
    return initialize(caller, first);
  }

  const version = request.headers.get("mcp-protocol-version");
  if (version !== null && !SUPPORTED_PROTOCOL_VERSIONS.includes(version)) {
    const supported = SUPPORTED_PROTOCOL_VERSIONS.join(", ");
    return refusal(400, TRANSPORT_ERROR, `Unsupported MCP-Protocol-Version "${version}". Sessions speak ${supported}.`);
  }
  const session = request.headers.get("mcp-session-id");
  if (!session && request.method === "GET") {
    return refusal(405, TRANSPORT_ERROR, "A GET needs a session. POST initialize first.", { allow: "POST" });
  }
  if (!session) return refusal(400, TRANSPORT_ERROR, "The Mcp-Session-Id header is missing. Send initialize first.");

  caller.gate.session = session;
  if (request.method === "GET") return serveGet(caller, request.headers.get("last-event-id"));
  if (request.method === "DELETE") {
    await caller.gate.ask("closeSession", []);
    return new Response(null);
  }
  if (!first || Array.isArray(body)) return serveBatch(caller, messages);
  if (!isRequest(first)) {
    await take(caller, first);
    return new Response(null, { status: 202 });
  }
  const mayStream =
    first.method === "tools/call" && /event-stream|\*\/\*|text\/\*/.test(request.headers.get("accept") ?? "*/*");
  if (!mayStream) return Response.json(await answer(caller, first));
  const channel = new Channel(caller.signal);
  answer({ ...caller, channel }, first).then(
    (response) => response && channel.end(response),
    (error: unknown) => channel.fail(error),
  );
  return channel.response;
}

async function initialize(caller: Caller, request: JSONRPCRequest): Promise<Response> {
  if (!isInitializeRequest(request)) {
    const cause = "Invalid params: initialize needs protocolVersion, capabilities and clientInfo.";
    return Response.json(errorMessage(ProtocolErrorCode.InvalidParams, cause, request.id), { status: 400 });
  }
  const server = createServer(caller, request.method);
  const response = await ask(server, request);
  const { clientInfo, capabilities, protocolVersion } = request.params;
  const client = describeClient(
    clientInfo.name,
    server.getNegotiatedProtocolVersion() ?? protocolVersion,
    capabilities,
  );
  const session = await caller.gate.ask("openSession", [client]);
  return Response.json(response, { headers: { "mcp-session-id": session } });
}

async function serveGet(caller: Caller, eventId: string | null): Promise<Response> {
  const standing = eventId ? readSessionCursor(eventId) : undefined;
  if (!eventId || standing) return serveStandingGet(caller, standing);

  const cursor = readCursor(eventId);
  // 204 is how an event stream tells its client not to connect again.
  if (cursor?.seen === END) return new Response(null, { status: 204 });
  const found = cursor && (await caller.gate.askAndWatch("resumeStream", [cursor.callId, cursor.stream, cursor.seen]));
  if (found?.value === "ended") return new Response(null, { status: 204 });
  if (!found?.value) {
    const cause = "Last-Event-ID names no stream of this session. A stream is kept for a day after its call ends.";
    return refusal(400, TRANSPORT_ERROR, cause);
  }
  const channel = new Channel(caller.signal);
  new SessionStream(caller, channel, found.value, "resumed").serve(found.socket).catch(describeFailure);
  return channel.response;
}

/** Answers with JSON alone, so a call that asks comes back as `waiting`. */
async function serveBatch(caller: Caller, messages: JSONRPCMessage[]): Promise<Response> {
  if (messages.length === 0 || messages.length > MAX_BATCH) {
    return refusal(400, ProtocolErrorCode.InvalidRequest, `Invalid request: a batch holds 1 to ${MAX_BATCH} messages.`);
  }
  // Replies count one by one, since those that answer a question get past the limit.
  const cost = messages.filter((message) => "method" in message).length;
  if (cost > 0) await caller.gate.enter({ cost });
  const responses: unknown[] = [];
  for (const message of messages) {
    if (!isRequest(message)) await take(caller, message);
    else if (message.method !== "initialize") responses.push(await answer(caller, message));
    else responses.push(errorMessage(ProtocolErrorCode.InvalidRequest, "initialize cannot be batched.", message.id));
  }
  return responses.length > 0 ? Response.json(responses) : new Response(null, { status: 202 });
}

/** Takes a notification or a reply. */
async function take({ gate }: Caller, message: Exclude<JSONRPCMessage, JSONRPCRequest>): Promise<void> {
  if ("method" in message) {
    const { data: id } = requestId.safeParse(message.params?.requestId);
    if (message.method === "notifications/cancelled" && id !== undefined) await gate.ask("cancelRequest", [id]);
    return;
  }
  const form = readFormId(message.id);
  const challenged = readChallengeId(message.id);
  const reply = "result" in message ? readFormReply(message.result) : undefined;
  try {
    if (form) await gate.ask("reply", [form, reply], { answers: [form.questionId], cost: 1 });
    else if (challenged) await gate.ask("pong", [challenged], { cost: 0 });
    else await gate.ask("enter", [], { cost: 1 });
  } catch (error) {
    // A late reply would change nothing anyway, and any failed POST makes some clients drop all their calls.
    if (!(error instanceof TooManyRequests) || error.answersOpen) throw error;
    await gate.ask("enter", [], { cost: 0 });
  }
}

/** Returns a request's response, unless its own stream has carried that. Throws only if the request is not let in. */
async function answer(caller: Caller, request: JSONRPCRequest): Promise<JSONRPCResponse | undefined> {
  const { id, method } = request;
  if (method !== "tools/call") return ask(createServer(caller, method), request);
  const call = callParams.safeParse(request.params);
  try {
    if (call.error)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Invalid params: ${listIssues(call.error)}`);
    const { name, arguments: args = {}, _meta } = call.data;
    const result = await callTool(caller, { id, name, args, progressToken: _meta?.progressToken });
    return result && { jsonrpc: "2.0", id, result };
  } catch (error) {
    if (caller.gate.refusal) throw error;
    if (error instanceof ProtocolError) await caller.gate.enter();
    return { jsonrpc: "2.0", id, error: describeFailure(error, request) };
  }
}

function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return "method" in message && "id" in message;
}

/** Puts one request to a `Server` and returns its response. */
async function ask(server: Server, request: JSONRPCRequest): Promise<JSONRPCResponse> {
  const response = Promise.withResolvers<JSONRPCResponse>();
  const transport: Transport = {
    start: async () => {},
    close: async () => {},
    send: async (message) => ("method" in message ? undefined : response.resolve(message)),
  };
  await server.connect(transport);
  transport.onmessage?.(request);
  return response.promise;
}
