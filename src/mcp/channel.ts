import { HEARTBEAT_MS } from "./progress.ts";

/** A JSON-RPC message on its way out. One with an `eventId` is a point that the client can resume from. */
export interface Outgoing {
  message?: object;
  eventId?: string;
}

const EVENT_STREAM = "text/event-stream";
const encoder = new TextEncoder();

/**
 * The HTTP response to one request. It is plain JSON when the first thing said is also the last. Otherwise, or when
 * the answer takes long, it becomes an event stream with a heartbeat.
 */
export class Channel {
  /** Gives a message to send with each heartbeat. */
  onHeartbeat: (() => object | undefined) | undefined;

  readonly #response = Promise.withResolvers<Response>();
  #responded = false;
  #closed = false;
  #left: AbortController | undefined;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #writer: WritableStreamDefaultWriter<Uint8Array> | undefined;

  constructor(clientLeft: AbortSignal) {
    this.#heartbeat = setInterval(() => {
      const message = this.onHeartbeat?.();
      this.#write(`: keep-alive\n\n${message ? frame({ message }) : ""}`);
    }, HEARTBEAT_MS);
    clientLeft.addEventListener("abort", () => this.#leave());
  }

  get response(): Promise<Response> {
    return this.#response.promise;
  }

  /** Aborts when the client has left. */
  get signal(): AbortSignal {
    this.#left ??= new AbortController();
    return this.#left.signal;
  }

  get streaming(): boolean {
    return this.#writer !== undefined;
  }

  send(events: Outgoing[]): void {
    if (events.length > 0) this.#write(events.map(frame).join(""));
  }

  /** Finds out whether the client has left. Each proxy on the way notices at one write, and the next hop at the next. */
  probe(): void {
    for (const delay of [0, 20, 40, 60]) setTimeout(() => this.#write(": probe\n\n"), delay);
  }

  /** Sends the last message. */
  end(message: object, eventId?: string): void {
    if (this.streaming) this.send([{ message, eventId }]);
    else this.#respond(Response.json(message));
    this.close();
  }

  /** Ends with another party's response. Once a stream is open, only that response's body can still be passed on. */
  async forward(response: Response): Promise<void> {
    if (response.headers.get("content-type") === EVENT_STREAM && response.body) {
      for await (const text of response.body.pipeThrough(new TextDecoderStream())) this.#write(text);
    } else if (this.streaming) {
      this.send([{ message: await response.json() }]);
    } else {
      this.#respond(response);
    }
    this.close();
  }

  close(): void {
    if (this.#closed) return;
    clearInterval(this.#heartbeat);
    this.#closed = true;
    this.#writer?.close().catch(() => {});
    if (!this.#responded) this.#respond(new Response(null, { status: 204 }));
  }

  #leave(): void {
    this.close();
    this.#left ??= new AbortController();
    this.#left.abort();
  }

  #respond(response: Response): void {
    this.#responded = true;
    this.#response.resolve(response);
  }

  #write(text: string): void {
    if (this.#closed) return;
    if (!this.#writer) {
      const { readable, writable } = new IdentityTransformStream();
      this.#writer = writable.getWriter();
      const headers = { "content-type": EVENT_STREAM, "cache-control": "no-cache, no-transform" };
      this.#respond(new Response(readable, { headers }));
    }
    this.#writer.write(encoder.encode(text)).catch(() => this.#leave());
  }
}

function frame({ message, eventId }: Outgoing): string {
  const id = eventId === undefined ? "" : `id: ${eventId}\n`;
  return message ? `event: message\n${id}data: ${JSON.stringify(message)}\n\n` : `${id}data: \n\n`;
}
