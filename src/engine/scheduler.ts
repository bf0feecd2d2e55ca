import type { Turn } from "./call.ts";
import { Races } from "./races.ts";

/** One thing that a tool awaits: a question, a read, a step, a sleep or a wait. */
export interface Operation<Value = unknown> {
  name: string;
  /** Present once the outcome is known. It returns the value or throws the error. */
  outcome?: () => Value;
  /** Present while there is something to run. */
  work?: Work;
  /** Present while it waits for a person, an outside system or the clock. */
  pause?: Pause;
}

export interface Work {
  /** Only an effect has it. It notes in the journal that the effect begins, to be stored before `run`. */
  begin?(): void;
  /** An earlier run began this effect and was cut short. */
  unfinished?: boolean;
  /** Leaves an outcome or a pause on its operation. Rejects when the whole run must be tried again. */
  run(): Promise<void>;
}

export interface Pause {
  /** When it came to its end, or will at the latest. */
  at(): number;
  /** Whether what has come is a no. */
  isNo?(): boolean;
  /** Takes what has come. That need not give an outcome: a faulty answer does not. */
  end(): void;
  /** Notes in the call that it is still awaited, just before the call is stored as paused. */
  keep(): void;
}

export interface Pending {
  operation: Operation;
  deliver(): void;
  reject(error: unknown): void;
}

/** Microtasks of silence after which every branch of the tool has reached its next operation. */
const QUIET_TICKS = 100;

/** How long a run waits for a branch that may be awaiting something other than the flow, such as an import. */
const LATE_BRANCH_MS = 1_000;

/**
 * Gives a tool the outcomes of its operations one at a time, and lets all its branches come to rest in between.
 * What the tool does then depends only on the order of those turns, so a replay that follows the order repeats it.
 */
export class Scheduler {
  readonly pending = new Map<string, Pending>();
  /** The turns that this run has taken, then those of earlier runs that it has not. */
  readonly order: Turn[];
  readonly races = new Races(this);
  taken = 0;
  begun = 0;
  /** The tool has ended. It may still get outcomes, but it begins nothing more. */
  closed = false;
  /** The run has ended, and must not touch its call any more. */
  over = false;

  readonly #onWait: (() => void) | undefined;
  #quiet = 0;
  #patient = true;
  #wake: (() => void) | undefined;

  constructor(order: Turn[], onWait?: () => void) {
    this.order = [...order];
    this.#onWait = onWait;
  }

  begin<Value>(operation: Operation<Value>): Promise<Value> {
    const { promise, resolve, reject } = Promise.withResolvers<Value>();
    const deliver = (): void => {
      if (operation.outcome) resolve(Promise.try(operation.outcome));
    };
    this.pending.set(operation.name, { operation, deliver, reject });
    this.begun++;
    this.stir();
    return promise;
  }

  /** Takes the recorded turns in their order, for as long as the tool follows them. */
  async follow(hasActed: boolean): Promise<void> {
    for (;;) {
      await this.quiet();
      const turn = this.order[this.taken];
      if (!turn) return;
      const next = this.pending.get(turn.name);
      if (next?.operation.outcome && this.begun >= turn.begun) this.deliver(next);
      else if (this.closed || (next && !next.operation.outcome)) return;
      else if (this.pending.size === 0) await this.changed();
      else if ((this.pending.size === 1 && !hasActed) || !(await this.changed(LATE_BRANCH_MS))) return;
    }
  }

  /** The operation whose outcome is next. Changed code may leave out or reorder only turns that no effect rests on. */
  ready(): Pending | undefined {
    const left = this.order.slice(this.taken);
    for (const turn of left) {
      const next = this.pending.get(turn.name);
      if (next?.operation.outcome && (!turn.actedOn || this.begun >= turn.begun)) return next;
      if (turn.actedOn) break;
    }
    const isNew = ({ name }: Operation): boolean => !left.some((turn) => turn.name === name);
    return this.pending.values().find(({ operation }) => operation.outcome && isNew(operation));
  }

  deliver({ operation: { name }, deliver }: Pending): void {
    const at = this.order.findIndex((turn, index) => index >= this.taken && turn.name === name);
    const [earlier] = at < 0 ? [] : this.order.splice(at, 1);
    this.order.splice(this.taken++, 0, earlier?.actedOn ? earlier : { name, begun: this.begun });
    this.pending.delete(name);
    this.stir();
    deliver();
  }

  /** An effect is about to begin, and may rest on every turn so far. */
  markActedOn(): void {
    for (const turn of this.order.slice(0, this.taken)) turn.actedOn = true;
  }

  /** Says that something has happened which the tool or the run may react to. */
  stir(): void {
    this.#quiet = 0;
    this.#wake?.();
  }

  /** Resolves once the tool's branches have come to rest, and never after the run's end. */
  async quiet(): Promise<void> {
    for (;;) {
      while (this.#quiet++ < QUIET_TICKS) await undefined;
      if (!this.#patient || this.closed || this.pending.size === 0 || !this.races.hasBusyBranch) break;
      this.#patient = await this.changed(LATE_BRANCH_MS);
    }
    if (this.over) await never();
  }

  /** Resolves with true at the next `stir`, or with false when the time is up first. */
  changed(withinMs = Infinity): Promise<boolean> {
    this.#onWait?.();
    return new Promise((resolve) => {
      const timer = withinMs < 2 ** 31 ? setTimeout(() => resolve(false), withinMs) : undefined;
      this.#wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }
}

/** A new promise each time: a shared one would keep every paused run in memory. */
export function never(): Promise<never> {
  return new Promise(() => {});
}
