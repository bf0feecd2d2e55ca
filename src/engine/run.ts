import type { Problem } from "./answers.ts";
import { beginStop, type Call, closeAllBut, type Outcome, openQuestions, settle, type Turn } from "./call.ts";
import { cleanUp, withNote } from "./clean-up.ts";
import { isFixable, isRetryable, LimitError, MAY_HAVE_ACTED, ToolError } from "./errors.ts";
import { effectsOf, hasActed, Journal } from "./journal.ts";
import { MAX_QUESTIONS } from "./limits.ts";
import type { RunState } from "./operations.ts";
import { holdFor, type RunEnd, reopenFailures, withinLimit, wordFailure } from "./run-end.ts";
import { type Pause, type Pending, Scheduler, type Work } from "./scheduler.ts";
import type { Tool } from "./tool.ts";
import { type FlowOptions, type ToolEnd, ToolFlow } from "./tool-flow.ts";

export interface RunOptions extends FlowOptions {
  questionTimeoutMs: number;
  /** Stores the call as it stands. It may throw a ToolError to refuse. */
  checkpoint(): void;
  /** Told before each wait that can take time. A run that only replays and asks has none. */
  onWait?(): void;
}

/** One run of a tool's function: a replay of what earlier runs did, and then on to the next pause or the end. */
export class Run {
  readonly refusals = new Map<string, Problem[]>();

  readonly #tool: Tool;
  readonly #call: Call;
  readonly #options: RunOptions;
  readonly #state: RunState;
  readonly #scheduler: Scheduler;
  readonly #journal: Journal;
  readonly #flow: ToolFlow;
  readonly #resumed: boolean;
  /** The work that is under way, and when each began. */
  readonly #working = new Map<Work, number>();
  #interrupted = false;
  /** An effect has ended since the call was last stored. */
  #unsaved = false;

  constructor(tool: Tool, call: Call, options: RunOptions, order: Turn[] = call.order ?? []) {
    this.#tool = tool;
    this.#call = call;
    this.#options = options;
    this.#scheduler = new Scheduler(order, options.onWait);
    this.#journal = new Journal(call);
    this.#state = {
      call,
      scheduler: this.#scheduler,
      journal: this.#journal,
      questionTimeoutMs: options.questionTimeoutMs,
      kept: new Set(),
      refusals: this.refusals,
    };
    this.#flow = new ToolFlow(tool, this.#state, options);
    this.#resumed = call.questions.length > 0 || Object.keys(call.journal).length > 0;
  }

  async execute(): Promise<RunEnd> {
    try {
      void this.#flow.start();
      await this.#replay();
      const misfit = this.#misfit();
      if (misfit) return this.#refuseMisfit(misfit);
      const fellShort = this.#flow.end !== undefined && this.#isBehind();
      this.#call.order = this.#scheduler.order;
      if (this.#call.stopping) return await this.#stop(this.#call.stopping);
      const end = await this.#advance();
      return end ? await this.#conclude(end, fellShort) : { type: "paused" };
    } finally {
      this.abandon();
    }
  }

  /** Ignores whatever the tool still does. */
  abandon(): void {
    this.#scheduler.over = true;
  }

  /** Says that something which the run may be waiting for has been put into its call. */
  notify(): void {
    this.#scheduler.stir();
  }

  /** Gives the tool every outcome that is recorded. Nothing but a read is run, since the code may have changed. */
  async #replay(): Promise<void> {
    const scheduler = this.#scheduler;
    await scheduler.follow(hasActed(this.#call));
    for (;;) {
      await scheduler.quiet();
      const ready = scheduler.ready();
      if (ready) {
        scheduler.deliver(ready);
        continue;
      }
      if (scheduler.closed) return;
      if (scheduler.pending.size > 0) {
        if (scheduler.taken < scheduler.order.length || this.#misfit()) this.#start((work) => !work.begin);
        if (this.#working.size === 0) return;
      }
      await scheduler.changed();
    }
  }

  /** Names an effect, or something that an effect rests on, which this run has not come to. */
  #misfit(): string | undefined {
    const { order, taken } = this.#scheduler;
    const skipped = order.slice(taken).find((turn) => turn.actedOn);
    return skipped?.name ?? effectsOf(this.#call).find((name) => !this.#journal.hasReached(name));
  }

  #isBehind(): boolean {
    const { order, taken } = this.#scheduler;
    return taken < order.length || openQuestions(this.#call).some(({ key }) => !this.#journal.hasReached(key));
  }

  #refuseMisfit(name: string): RunEnd {
    const { end } = this.#flow;
    if (this.#call.stopping)
      return withNote(this.#call.stopping, `Its code has changed, so no clean-up ran.${MAY_HAVE_ACTED}`);
    if (end && "error" in end) return holdFor(this.#call, end.error);
    const message = `The code of ${this.#tool.name} no longer fits what this call has done: it does not repeat "${name}".`;
    return holdFor(this.#call, new LimitError(message));
  }

  /** Goes on until the tool ends, or returns undefined once it has paused. */
  async #advance(): Promise<ToolEnd | undefined> {
    const scheduler = this.#scheduler;
    let losers = new Set<string>();
    let probedAt = 0;
    for (;;) {
      await scheduler.quiet();
      if (this.#flow.end) return this.#flow.end;
      const ready = scheduler.ready();
      if (ready) {
        scheduler.deliver(ready);
        continue;
      }
      // No step follows a no. Whatever else came before some work began waits for it, as it would have if on time.
      const paused = this.#pausedBut(losers);
      const no = paused.find(({ pause }) => pause.isNo?.());
      if (!no) this.#start(() => true);
      if (this.#flow.end) continue;
      const busySince = this.#working.values().next().value ?? -Infinity;
      const first = no ?? paused.find(({ at }) => at > busySince);
      const isDue = first !== undefined && first.at <= Date.now();

      const decides = isDue || this.#working.size === 0;
      const progress = scheduler.taken + scheduler.begun;
      if (decides && probedAt !== progress && scheduler.races.haveLosers) {
        losers = await this.#findLosers(scheduler.order.slice(0, scheduler.taken));
        probedAt = progress;
      } else if (isDue) {
        first.pause.end();
        if (first.pending.operation.outcome) scheduler.deliver(first.pending);
      } else if (decides && first) {
        if (this.#guard(() => this.#pause(paused.toSorted((a, b) => a.index - b.index)))) return undefined;
      } else if (!this.#unsaved || this.#guard(() => this.#save())) {
        await scheduler.changed((first?.at ?? Infinity) - Date.now());
      }
    }
  }

  /** The paused operations, the one that ends first in front. */
  #pausedBut(losers: Set<string>): { pending: Pending; pause: Pause; at: number; index: number }[] {
    return [...this.#scheduler.pending.values()]
      .flatMap((pending, index) => {
        const { name, pause } = pending.operation;
        return pause && !losers.has(name) ? { pending, pause, at: pause.at(), index } : [];
      })
      .sort((a, b) => a.at - b.at || a.index - b.index);
  }

  /** Replays these turns in a spare run, and finds what has lost a race by then. */
  async #findLosers(order: Turn[]): Promise<Set<string>> {
    const spare = new Run(this.#tool, this.#call, this.#options, order);
    const tool = spare.#flow.start();
    await spare.#scheduler.follow(true);
    return spare.#scheduler.races.findLosers(tool).finally(() => spare.abandon());
  }

  /** A step that keeps failing puts the next pause off, and nobody should answer a lost question meanwhile. */
  async #withdrawLosers(): Promise<void> {
    const call = this.#call;
    if (!this.#scheduler.races.haveLosers) return;
    const losers = await this.#findLosers(this.#scheduler.order);
    for (const question of openQuestions(call).filter(({ key }) => losers.has(`ask:${key}`))) {
      settle(call, question, { action: "withdrawn", at: Date.now() });
      call.offers = call.offers.filter(({ questionId }) => questionId !== question.id);
    }
  }

  /** Starts the chosen work. Effects are stored as begun first, all in one write. */
  #start(isChosen: (work: Work) => boolean): void {
    const chosen = [...this.#scheduler.pending.values()].flatMap(({ operation }) =>
      operation.work && isChosen(operation.work) ? { operation, work: operation.work } : [],
    );
    if (chosen.some(({ work }) => work.begin)) {
      const before = { ...this.#call.journal };
      for (const { work } of chosen) work.begin?.();
      this.#scheduler.markActedOn();
      if (!this.#guard(() => this.#save())) {
        this.#call.journal = before;
        return;
      }
    }
    for (const { operation, work } of chosen) {
      operation.work = undefined;
      this.#working.set(work, Date.now());
      void work
        .run()
        .catch((error: unknown) => {
          this.#interrupted = true;
          this.#flow.close({ error });
        })
        .finally(() => {
          this.#working.delete(work);
          this.#unsaved ||= work.begin !== undefined;
          this.#scheduler.stir();
        });
    }
  }

  /** New questions enter the call only here, just before it is stored. */
  #pause(paused: { pause: Pause }[]): void {
    const call = this.#call;
    const asked = call.questions.length;
    this.#journal.checkSize();
    call.wakeAt = undefined;
    for (const { pause } of paused) pause.keep();
    if (call.questions.length > MAX_QUESTIONS) {
      call.questions.length = asked;
      const advice = "Call the tool again with what is known by now as arguments.";
      throw new LimitError(`The call reached its limit of ${MAX_QUESTIONS} questions. ${advice}`);
    }
    if (call.questions.length > asked) call.rounds++;
    closeAllBut(call, this.#state.kept);
    this.#scheduler.order.length = this.#scheduler.taken;
  }

  /** `fellShort` says that the tool ended before it had come as far as an earlier run, so its code has changed. */
  async #conclude(end: ToolEnd, fellShort: boolean): Promise<RunEnd> {
    const failed = "error" in end;
    const holds = failed && (fellShort || isFixable(end.error)) && this.#mayHold(end.error);
    const halts = holds || (failed && isRetryable(end.error));
    // An effect that has begun is seen through, and so is one that the tool called just before its own end.
    const startsMore = failed ? !(end.error instanceof LimitError) : !end.stopped;
    if (!halts) this.#start((work) => work.begin !== undefined && (startsMore || work.unfinished === true));
    for (;;) {
      await this.#scheduler.quiet();
      // A branch that gets its step's result can still say how to undo it.
      const ready = halts ? undefined : this.#scheduler.ready();
      if (ready) this.#scheduler.deliver(ready);
      else if (this.#working.keys().some((work) => work.begin)) await this.#scheduler.changed();
      else break;
    }

    if (this.#interrupted || (halts && !holds)) return { type: "interrupted" };
    if (!failed) return this.#stop(withinLimit(this.#call, end.outcome));
    if (!holds) return this.#stop(wordFailure(this.#call, end.error));
    const mayPass = !fellShort && reopenFailures(this.#call, this.#scheduler) && !(end.error instanceof ToolError);
    if (!mayPass) return holdFor(this.#call, end.error);
    await this.#withdrawLosers();
    return { type: "interrupted", failure: wordFailure(this.#call, end.error) };
  }

  /** Without an answer or an effect to lose, the caller is better served by the error. */
  #mayHold(error: unknown): boolean {
    if (isRetryable(error) || !this.#tool.asks) return false;
    return this.#resumed || (hasActed(this.#call) && !(error instanceof ToolError));
  }

  async #stop(outcome: Outcome): Promise<RunEnd> {
    const { cleanUps } = this.#flow;
    if (cleanUps.length === 0 || (outcome.type === "result" && outcome.status === "completed")) return outcome;
    beginStop(this.#call, outcome);
    // A call that cannot be stored is cleaned up all the same, unless it has done nothing.
    const save = (): boolean => this.#guard(() => this.#options.checkpoint());
    if (!hasActed(this.#call) && !save()) return outcome;
    this.#options.onWait?.();
    return (await cleanUp(this.#call, outcome, cleanUps, save)) ?? { type: "interrupted" };
  }

  #save(): void {
    this.#journal.checkSize();
    this.#options.checkpoint();
    this.#unsaved = false;
  }

  /** Does something that a limit may refuse. A refusal ends the tool, and gives false. */
  #guard(act: () => void): boolean {
    try {
      act();
      return true;
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      this.#flow.close({ error: new LimitError(error.message) });
      return false;
    }
  }
}
