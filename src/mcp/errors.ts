import {
  type JSONRPCErrorResponse,
  type JSONRPCRequest,
  ProtocolError,
  ProtocolErrorCode,
  type RequestId,
} from "@modelcontextprotocol/server";
import { AccessEnded } from "../calls/follow.ts";
import { ToolError } from "../engine/errors.ts";
import { shorten } from "../text/shorten.ts";

/** The code for what goes wrong in the HTTP transport, below JSON-RPC's own errors. */
export const TRANSPORT_ERROR = -32000;

export function errorMessage(code: number, message: string, id: RequestId): JSONRPCErrorResponse {
  return { jsonrpc: "2.0", id, error: { code, message } };
}

/** Refuses a whole HTTP request, with a JSON-RPC error as the body. */
export function refusal(status: number, code: number, message: string, headers?: HeadersInit): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status, headers });
}

export function unknownSession(): Response {
  return refusal(404, -32001, "Session not found: it has ended or expired. Send initialize to start a new one.");
}

/**
 * Words the error that a request ended in. One that is not meant for clients goes to the log alone, since it may hold
 * anything, under the request's method and the name or URI in it. Open questions are safe in storage.
 */
export function describeFailure(error: unknown, request?: JSONRPCRequest): JSONRPCErrorResponse["error"] {
  if (error instanceof ProtocolError) return { code: error.code, message: error.message, data: error.data };
  if (error instanceof AccessEnded) return { code: TRANSPORT_ERROR, message: error.message };
  if (error instanceof ToolError) return { code: ProtocolErrorCode.InternalError, message: error.message };
  const { name, uri, ref } = request?.params ?? {};
  const subject = request ? [shorten(JSON.stringify({ method: request.method, name, uri, ref }), 300)] : [];
  console.error("A request failed:", ...subject, error);
  const message = "The service could not complete the request. Open questions are kept. Try again in a moment.";
  return { code: ProtocolErrorCode.InternalError, message };
}
