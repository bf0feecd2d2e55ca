// What protocol 2026-07-28 makes of a call: rounds of `input_required`, and requests that wait.
import type { CallToolResult, InputRequiredResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import { type CallView, clientAsks } from "../calls/view.ts";
import { SECOND } from "../time/durations.ts";
import type { Caller } from "./caller.ts";
import { Channel } from "./channel.ts";
import { describeFailure, refusal, TRANSPORT_ERROR } from "./errors.ts";
import { inputRequestsFor } from "./forms.ts";
import { replacedResult, resultOf } from "./results.ts";
import { type ToolRequest, waitFor } from "./wait.ts";

/** Some clients give up at the tenth `input_required` of one call, so from there it goes on as `waiting`. */
const MAX_ROUNDS = 9;

/** Copilot CLI tries to resume only once, so it must wait until a restart is over. */
const RETRY_MS = 20 * SECOND;

const token = z.union([z.string(), z.number()]);

/** The call, when it was last joined, and the request's id and progress token. Nothing is stored for a resume. */
const cursorShape = z.tuple([z.string(), z.number().nullable(), token, token.nullable()]);

export function asksInRound({ open, held, delivery, rounds }: CallView): boolean {
  return open.length > 0 && !held && clientAsks(delivery) && rounds <= MAX_ROUNDS;
}

export function roundResult(call: CallView, { tools, origin }: Caller): CallToolResult | InputRequiredResult {
  if (!asksInRound(call)) return resultOf(call, tools, origin);
  return {
    resultType: "input_required",
    inputRequests: inputRequestsFor(call, "key", origin),
    requestState: call.open.map((question) => question.id).join(","),
  };
}

/**
 * Gives a request that has to wait an event id. This revision has no resumption, but Claude Code and Copilot CLI still
 * come back with that id after a break, and would otherwise fail their request.
 */
export function offerResume(
  { channel }: Caller,
  call: CallView,
  request: Pick<ToolRequest, "id" | "progressToken">,
): void {
  const cursor = JSON.stringify([call.id, call.joinedAt, request.id, request.progressToken]);
  channel?.send([{ eventId: new TextEncoder().encode(cursor).toBase64({ alphabet: "base64url" }), retryMs: RETRY_MS }]);
}

/** Serves the GET with which a client comes back. */
export async function resumeRequest(caller: Caller, eventId: string): Promise<Response> {
  const [callId, joinedAt, id, progressToken] = readCursor(eventId) ?? [];
  const found = callId ? await caller.gate.askAndWatch("resumeRequest", [callId, joinedAt ?? undefined]) : undefined;
  if (!found?.value || id === undefined) {
    return refusal(
      400,
      TRANSPORT_ERROR,
      "Last-Event-ID names no request of this client. A call is kept for a day after it ends.",
    );
  }
  const { value: followed, socket } = found;
  const channel = new Channel(caller.signal);
  const held = { ...caller, channel };
  const request = { id, progressToken: progressToken ?? undefined };
  channel.send([{ eventId, retryMs: RETRY_MS }]);
  const respond = (call: CallView): void => {
    const result = call.joinedAt === (joinedAt ?? undefined) ? roundResult(call, caller) : replacedResult(call);
    channel.end({ jsonrpc: "2.0", id, result: { resultType: "complete", ...result } });
  };
  waitFor(held, followed, { ...request, socket }).then(respond, (error: unknown) =>
    channel.end({ jsonrpc: "2.0", id, error: describeFailure(error) }),
  );
  return channel.response;
}

function readCursor(eventId: string): z.output<typeof cursorShape> | undefined {
  try {
    return cursorShape.parse(
      JSON.parse(new TextDecoder().decode(Uint8Array.fromBase64(eventId, { alphabet: "base64url" }))),
    );
  } catch {
    return undefined;
  }
}
