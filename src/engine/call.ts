import type { Problem, Values } from "./answers.ts";
import type { Person, Via } from "./flow.ts";
import type { FormSchema } from "./form.ts";
import { randomHex } from "./random.ts";
import type { ToolResult } from "./tool.ts";

/** An answer as a channel hands it in, not yet checked. */
export interface Answer {
  action: "accept" | "decline" | "cancel";
  /** The form's values. With a decline, it may have a `reason`. */
  content?: Values;
  via: Via;
  /** A form that is told of a fault and can be sent again, as the inbox and a model always can. */
  canRetry?: true;
  /** Who answered. Without it, the call's person did. */
  by?: Person;
  /** The name of the client that it came through. */
  client?: string;
  /**
   * Names the form or the request that the answer came from. That form need not be withdrawn, and that request is not
   * taken for a latecomer when a reset has it sent again.
   */
  source?: string;
}

/** An answer that waits for a run to reach its question and check it. A `timeout` says that none can come. */
export interface QueuedAnswer extends Omit<Answer, "action" | "via"> {
  action: Answer["action"] | "timeout";
  via?: Via;
  questionId: string;
  at: number;
  /** The sender cannot be told of a fault and try again, so a faulty answer closes the question and asks anew. */
  final: boolean;
}

/**
 * How a question was closed. `invalid` means that the answer was faulty, and `withdrawn` that the tool no longer
 * asks it. Times here and below are epoch milliseconds.
 */
export interface Settlement {
  action: Answer["action"] | "timeout" | "invalid" | "withdrawn";
  at: number;
  revision: number;
  values?: Values;
  /** The answer was a confirmation's yes, and not a wish for changes. It outlasts the values. */
  confirmed?: true;
  via?: Via;
  by?: Person;
  client?: string;
  source?: string;
  /** What the person gave with a no, or why the question timed out early. */
  reason?: string;
}

export interface Question {
  /** The call's id, a dash, and a random part. */
  id: string;
  key: string;
  /** A `decision` is a form like an `input`, whose answer stands for a yes. Only an `input` may come from a model. */
  kind: "input" | "confirmation" | "decision";
  /** With `kind` and the five fields below, the question's fingerprint: an answer counts only if all are the same. */
  message: string;
  schema: FormSchema;
  /** Who may answer, when that is not the call's person. */
  to?: Person[];
  details?: string;
  context?: string;
  timeoutMs?: number;
  /** When it was first put, before any faulty answer. */
  askedAt: number;
  expiresAt: number;
  revision: number;
  again?: { count: number; problems: Problem[]; kept: Values };
  settled?: Settlement;
}

export interface RecordedError {
  message: string;
  forCaller: boolean;
  /** Its name, and those of its own properties that are texts, numbers or booleans. */
  fields?: Values;
}

/** The record of a read, step, attempt, sleep or `onStop`. Values are kept as JSON, so each run gets its own copy. */
export interface Entry {
  type: "read" | "step" | "attempt" | "sleep" | "stop";
  /** Absent while a step or an attempt is under way or waits to be tried again. */
  done?: true;
  json?: string;
  error?: RecordedError;
  failures?: number;
  retryAt?: number;
}

/** One moment at which a tool was given the outcome of something that it awaited. */
export interface Turn {
  name: string;
  /** How many operations the tool had begun by then. */
  begun: number;
  /** An effect has begun since. */
  actedOn?: true;
}

export interface Failure {
  type: "error";
  message: string;
  unexpected: boolean;
}

export type Outcome = ({ type: "result" } & ToolResult) | Failure;

/** A pause until an outside system posts a value. */
export interface Wait {
  /** The call's id, a dash, and a secret. */
  id: string;
  key: string;
  expiresAt: number;
  /** `json` is what was posted, and is absent when the deadline came first. */
  settled?: { at: number; json?: string };
  /** Nothing awaits it, as after a lost race. It still takes its post, since the tool may come back to it. */
  idle?: true;
}

/** A call that failed unexpectedly, and is tried again in case a rollback or a fix lets it go on. */
export interface Hold {
  /** What failed, in words for the caller. */
  message: string;
  since: number;
  retryAt: number;
  /** When it is given up. */
  until: number;
}

/** All that is known about one call of a tool. It is stored as one JSON document. */
export interface Call {
  id: string;
  tool: string;
  args: Values;
  person: Person;
  /** The name of the client that made the call. */
  client?: string;
  origin: string;
  startedAt: number;
  /** Rises whenever a question opens or closes. */
  revision: number;
  /** How often it has paused with new questions. */
  rounds: number;
  /** Every question that was ever put, oldest first. */
  questions: Question[];
  offers: QueuedAnswer[];
  journal: Record<string, Entry>;
  /** The turns so far, which a replay repeats. */
  order?: Turn[];
  /** The end of the earliest sleep, or of the wait before a step is tried again. */
  wakeAt?: number;
  /** Present from the start of a run until it pauses. Found in storage, it marks a run that was cut short. */
  running?: { runs: number; retryAt: number; failed?: true };
  waits?: Wait[];
  held?: Hold;
  /** How it will end, once its `onStop`s have run. */
  stopping?: Outcome;
  outcome?: Outcome;
  finishedAt?: number;
  /** It was ended from outside, not by its tool. */
  aborted?: true;
}

const TIME_DIGITS = 9;

/** The time prefix sorts calls by age. The random part makes an id unguessable. */
export function newCallId(): string {
  return Date.now().toString(36).padStart(TIME_DIGITS, "0") + randomHex(10);
}

/** When the id of a call was made. */
export function timeOfId(id: string): number {
  return Number.parseInt(id.slice(0, TIME_DIGITS), 36);
}

export function newCall({
  id = newCallId(),
  ...request
}: Pick<Call, "tool" | "args" | "person" | "origin"> & { id?: string }): Call {
  return { ...request, id, startedAt: Date.now(), revision: 0, rounds: 0, questions: [], offers: [], journal: {} };
}

export function newQuestionId(call: Call): string {
  return `${call.id}-${randomHex(4)}`;
}

/** The id of the call that a question or a wait belongs to. A call's own id is returned as it is. */
export function callIdOf(id: string): string {
  return id.split("-", 1)[0] ?? id;
}

export function openQuestions<Asked extends Pick<Question, "settled">>(call: { questions: Asked[] }): Asked[] {
  return call.questions.filter((question) => !question.settled);
}

export function openWaits({ waits = [] }: Pick<Call, "waits">): Wait[] {
  return waits.filter((wait) => !wait.settled && !wait.idle);
}

export function settle(call: Call, question: Question, settlement: Omit<Settlement, "revision">): Settlement {
  question.settled = { ...settlement, revision: ++call.revision };
  return question.settled;
}

/** Drops the form and the values of a closed question that no run will look at again. */
export function retire(question: Question): void {
  question.schema = { type: "object", properties: {}, required: [] };
  question.again = undefined;
  if (question.settled) question.settled.values = undefined;
}

/** Withdraws every open question whose id is not kept, and leaves every such wait idle. */
export function closeAllBut(call: Call, kept: ReadonlySet<string> = new Set()): void {
  const at = Date.now();
  for (const question of openQuestions(call))
    if (!kept.has(question.id)) settle(call, question, { action: "withdrawn", at });
  for (const wait of call.waits ?? []) wait.idle = kept.has(wait.id) ? undefined : true;
  call.offers = [];
}

/** Fixes how a call will end. From here on, nothing can change that, and only its `onStop`s run. */
export function beginStop(call: Call, outcome: Outcome): void {
  closeAllBut(call);
  Object.assign(call, { stopping: call.stopping ?? outcome, held: undefined, wakeAt: undefined });
}

/** Ends a call. What only a further run would need is dropped. */
export function finish(call: Call, outcome: Outcome): void {
  closeAllBut(call);
  call.questions.forEach(retire);
  for (const { settled } of call.waits ?? []) if (settled) settled.json = undefined;
  Object.assign(call, { outcome, finishedAt: Date.now(), args: {}, journal: {} });
  for (const field of ["order", "running", "wakeAt", "held", "stopping"] as const) call[field] = undefined;
}

/** Whether nothing would be lost but answers, if a paused call began again. */
export function canRestart(call: Call): boolean {
  const hasActed = Object.values(call.journal).some(({ type }) => type !== "read" && type !== "sleep");
  return !call.outcome && !call.running && !hasActed;
}

/** Takes a call back to its start. Its questions stay as history, under keys that no tool can use. */
export function rewind(call: Call): void {
  closeAllBut(call);
  for (const question of call.questions) retire(Object.assign(question, { key: `#${question.key}` }));
  Object.assign(call, { startedAt: Date.now(), rounds: 0, journal: {}, order: [], held: undefined });
}

/** When an unfinished call must run again although nobody has answered. */
export function dueAt(call: Call): number {
  const retryAt = (call.running ?? call.held)?.retryAt;
  const deadlines = [...openQuestions(call), ...openWaits(call)].map(({ expiresAt }) => expiresAt);
  return retryAt ?? Math.min(call.wakeAt ?? Infinity, ...deadlines);
}
