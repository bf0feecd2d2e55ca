import { type Answer, newCall, openQuestions, retire, settle } from "../../engine/call.ts";
import type { AnswerResult } from "../../engine/engine.ts";
import type { Bindings, Person } from "../../engine/flow.ts";
import type { Ending } from "../../engine/tool.ts";
import { HOUR } from "../../time/durations.ts";
import { reachHost } from "../reach.ts";
import type { CallStore } from "./call-store.ts";
import type { Copy } from "./copy.ts";
import type { HostedCall } from "./hosted-call.ts";

/** How many calls of one other person may wait for this one, and how many may ask them in an hour. */
export const COPY_LIMITS = { open: 10, anHour: 120 };

const ENDINGS: Record<string, Ending> = { accept: "completed", decline: "declined", timeout: "expired" };

interface Parts {
  env: Bindings;
  store: CallStore;
  save(call: HostedCall): void;
}

/**
 * The recipient's side of a question from somebody else. A copy is stored like a call, so the inbox and the reminders
 * treat it as one. It counts as finished whenever none of its questions is open.
 */
export class CopyInbox {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  peek(id: string): HostedCall | undefined {
    const call = this.#parts.store.get(id);
    return call?.askedBy && call;
  }

  /** The copy, without the questions that have expired. That needs no word from the asker. */
  current(id: string): HostedCall | undefined {
    const copy = this.peek(id);
    if (copy) this.#close(copy, "timeout", (expiresAt) => expiresAt <= Date.now());
    return copy;
  }

  /** Returns why the copy is refused, to follow the person's name. */
  take({ version, ...copy }: Copy): string | undefined {
    const { store } = this.#parts;
    const known = this.peek(copy.id);
    if (known ? (known.copied ?? 0) >= version : openQuestions(copy).length === 0) return undefined;
    if (!known) {
      const { open, anHour } = COPY_LIMITS;
      const from = copy.askedBy.id;
      if (store.openCopies(from).length >= open) return `already has ${open} of your calls waiting`;
      if (store.countCopies(from, Date.now() - HOUR) >= anHour)
        return `was asked by ${anHour} of your calls within an hour`;
    }
    const tie = { signature: "", delivery: "inbox", returnsAt: "result", relayable: false, owed: false } as const;
    this.#save({ ...newCall({ ...copy, args: {} }), ...copy, ...tie, streams: [], delivered: true, copied: version });
  }

  async answer(
    copy: HostedCall,
    asker: Person,
    questionId: string,
    answer: Answer,
  ): Promise<{ result: AnswerResult; call?: HostedCall }> {
    const sent = { ...answer, by: copy.person };
    const { result, copy: latest } = await reachHost(
      this.#parts.env,
      asker,
    )((host) => host.answerCopy(questionId, sent));
    if (latest) this.take(latest);
    const call = this.peek(copy.id);
    // The asker's host no longer has the call.
    if (call && !latest) this.#close(call, "withdrawn", () => true);
    return { result, call };
  }

  /** Tells everybody who waits for this person that they are gone. It may be repeated. */
  async leave(): Promise<void> {
    const { env, store } = this.#parts;
    for (const id of store.openCopies()) {
      const copy = this.peek(id);
      if (!copy?.askedBy) continue;
      await reachHost(env, copy.askedBy)((host) => host.dropRecipient(id, copy.person.id, NO_ACCOUNT));
      this.#close(copy, "withdrawn", () => true);
    }
  }

  #close(copy: HostedCall, action: "timeout" | "withdrawn", picks: (expiresAt: number) => boolean): void {
    const picked = openQuestions(copy).filter(({ expiresAt }) => picks(expiresAt));
    for (const question of picked) settle(copy, question, { action, at: Math.min(question.expiresAt, Date.now()) });
    if (picked.length > 0) this.#save(copy);
  }

  #save(copy: HostedCall): void {
    if (openQuestions(copy).length === 0) {
      const status = ENDINGS[copy.questions.at(-1)?.settled?.action ?? ""] ?? "cancelled";
      copy.questions.forEach(retire);
      copy.outcome = { type: "result", status, data: {}, content: [] };
      copy.finishedAt = Date.now();
    }
    this.#parts.save(copy);
  }
}

export const NO_ACCOUNT = "no longer has an account";
