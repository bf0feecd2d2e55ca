import { MINUTE, SECOND } from "../time/durations.ts";
import type { Problem } from "./answers.ts";
import { beginStop, type Call, type Failure, finish, type Outcome } from "./call.ts";
import { withNote } from "./clean-up.ts";
import { CHECK_FIRST, MAY_HAVE_ACTED, ToolError } from "./errors.ts";
import { MAX_INTERRUPTIONS, MAX_RETRY_DELAY_MS, MAX_RUN_MS, MIN_HOLD_MS, QUICK_RETRIES } from "./limits.ts";
import { Run } from "./run.ts";
import type { RunEnd } from "./run-end.ts";
import type { Tool } from "./tool.ts";
import type { FlowOptions } from "./tool-flow.ts";

/** What the engine needs from its host. Storage is synchronous, so no other request comes between a read and a write. */
export interface Surroundings<Stored extends Call> extends FlowOptions {
  tools: ReadonlyMap<string, Tool>;
  questionTimeoutMs(): number;
  load(id: string): Stored | undefined;
  /** Called before a call is first stored. Throws a ToolError to refuse it. */
  admit(call: Stored): void;
  /** Stores a call, and arranges for `current` to be called at its `dueAt`. Throws a ToolError if it is too large. */
  save(call: Stored): void;
  /** Told after each run or cancellation, with the revision that the call had before it. */
  changed?(call: Stored, revision: number): void;
}

/** How long a request waits for a run before it gets the call as still running. */
const PATIENCE_MS = 200;

/** How long after a run began it is presumed cut short, unless it is seen to be alive. */
export const RECOVERY_MS = 5_000;

/** The end of a run, or the failure with which the call must now be stopped. */
type Progress = RunEnd | { type: "stop"; failure: Failure };

/** Takes one call from where it stands to its next stored state: paused, held, to be tried again, or finished. */
export class Runner<Stored extends Call> {
  readonly call: Stored;
  stored: boolean;
  readonly #around: Surroundings<Stored>;
  readonly #visible = Promise.withResolvers<void>();
  readonly #done = Promise.withResolvers<void>();
  #run: Run | undefined;
  #runs = 0;
  #revealed = false;

  constructor(around: Surroundings<Stored>, call: Stored, stored: boolean) {
    this.#around = around;
    this.call = call;
    this.stored = stored;
  }

  /** The call has paused or ended, or is slow and safely stored. */
  get visible(): Promise<void> {
    return this.#visible.promise;
  }

  get done(): Promise<void> {
    return this.#done.promise;
  }

  /** What was wrong with the answer to a question, if its sender can try again. */
  problemsWith(questionId: string): Problem[] | undefined {
    return this.#run?.refusals.get(questionId);
  }

  notify(): void {
    this.#run?.notify();
  }

  /** `leave` is called as soon as the call is at rest. `revision` is the one that its watchers last saw. */
  launch(revision: number, leave: () => void): void {
    this.#drive(revision, leave).then(this.#visible.resolve, this.#visible.reject).finally(this.#done.resolve);
  }

  async #drive(revision: number, leave: () => void): Promise<void> {
    const { call } = this;
    try {
      const recovering = call.running !== undefined;
      this.#count((call.running?.runs ?? 0) + 1);
      // Counted before the run, so that a run which itself brings the host down cannot do so for ever.
      if (recovering) this.#store();
      for (;;) {
        const failure = this.#conclude(await this.#execute());
        if (!failure) break;
        // Questions that nobody has seen go, since they may be what made the call too large.
        call.questions = call.questions.filter((question) => question.revision <= revision);
        beginStop(call, failure);
        this.#count(1);
      }
      this.#around.changed?.(call, revision);
    } finally {
      leave();
    }
  }

  #count(runs: number): void {
    this.#runs = runs;
    this.call.running = { runs, retryAt: Date.now() + RECOVERY_MS };
  }

  async #execute(): Promise<Progress> {
    const { call } = this;
    const { tools, profile, env, findRecipients } = this.#around;
    const tool = tools.get(call.tool);
    if (!tool) {
      const failure = failureOf(`The service no longer has the tool ${call.tool}.`);
      return call.stopping ?? (this.stored ? { type: "interrupted", failure, held: true } : failure);
    }
    // Only the first release stored questions without the order of their turns.
    if (!call.order && call.questions.length > 0) tool.upgrade?.(call);
    if (this.#runs > MAX_INTERRUPTIONS) {
      const message = `${call.tool} was interrupted ${MAX_INTERRUPTIONS} times in a row. Check what it did before you call it again.`;
      return { type: "stop", failure: { type: "error", message, unexpected: true } };
    }

    const began = Date.now();
    const end = Promise.withResolvers<Progress>();
    const check = (): void => {
      try {
        const tooLong = `${call.tool} worked for ${MAX_RUN_MS / MINUTE} minutes without a pause.${MAY_HAVE_ACTED}`;
        if (Date.now() - began <= MAX_RUN_MS) this.#reveal();
        else end.resolve({ type: "stop", failure: failureOf(tooLong) });
      } catch (error) {
        if (!(error instanceof ToolError)) end.reject(error);
      }
    };
    let watchdog: ReturnType<typeof setInterval> | undefined;
    const questionTimeoutMs = this.#around.questionTimeoutMs();
    const run = new Run(tool, call, {
      profile,
      env,
      findRecipients,
      questionTimeoutMs,
      checkpoint: () => this.#store(),
      onWait() {
        watchdog ??= setInterval(check, PATIENCE_MS);
      },
    });
    this.#run = run;
    run.execute().then(end.resolve, end.reject);
    try {
      return await end.promise;
    } finally {
      clearInterval(watchdog);
      run.abandon();
    }
  }

  #reveal(): void {
    if (this.#revealed || !this.stored || !this.call.offers.every((answer) => answer.final)) return;
    this.#store();
    this.#revealed = true;
    this.#visible.resolve();
  }

  /** Stores the call as the run has left it, or returns the failure with which it must be stopped. */
  #conclude(end: Progress): Failure | undefined {
    const { call } = this;
    if (end.type === "result" || end.type === "error") return void this.#finish(end);
    let failure = end.type === "stop" ? end.failure : undefined;
    if (end.type === "interrupted") failure = this.#postpone(end);
    if (end.type === "paused") Object.assign(call, { running: undefined, held: undefined });
    try {
      if (!failure) this.#store();
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      failure = failureOf(error.message + (this.stored ? MAY_HAVE_ACTED : ""));
    }
    if (!failure || !call.stopping) return failure;
    return void this.#finish(withNote(call.stopping, "Its clean-up did not finish, so check what is left."));
  }

  /** Arranges for the next try, or returns the failure if the call has been held for long enough. */
  #postpone({ failure, held }: RunEnd & { type: "interrupted" }): Failure | undefined {
    const { call } = this;
    const now = Date.now();
    for (const answer of call.offers) answer.final = true;
    if (!failure || (!held && !call.held && this.#runs <= QUICK_RETRIES)) {
      call.running = { runs: this.#runs, retryAt: now + 250 * 3 ** (this.#runs - 1), failed: true };
      return undefined;
    }
    const { since = now, until = now + Math.max(MIN_HOLD_MS, this.#around.questionTimeoutMs()) } = call.held ?? {};
    if (now >= until) return failure;
    const delay = Math.min(Math.max(now - since, 5 * SECOND), MAX_RETRY_DELAY_MS);
    // A held call may yet finish, so the advice on calling again waits until it is given up.
    const message = failure.message.replace(CHECK_FIRST, "");
    call.held = { message, since, until, retryAt: Math.min(now + delay, until) };
    call.running = undefined;
    return undefined;
  }

  #finish(outcome: Outcome): void {
    const { call } = this;
    finish(call, outcome);
    try {
      if (this.stored) this.#store();
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const text = `${call.tool} has done its work, but its result is too large to keep. Do not call it again for that.`;
      const hasStatus = outcome.type === "result" && this.#around.tools.get(call.tool)?.asks;
      finish(call, hasStatus ? { ...outcome, data: {}, content: [{ type: "text", text }] } : failureOf(text));
      this.#store();
    }
  }

  #store(): void {
    if (!this.stored) this.#around.admit(this.call);
    this.#around.save(this.call);
    this.stored = true;
  }
}

function failureOf(message: string): Failure {
  return { type: "error", message, unexpected: false };
}
