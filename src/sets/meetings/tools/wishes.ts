import type * as z from "zod";
import type { Moment, Repeat, Window } from "../../../time/index.ts";
import type { Meeting } from "../meeting.ts";
import type { Participant } from "../people/colleague.ts";
import type { LookedUp } from "../stores/lookup-store.ts";
import type { Group } from "./groups.ts";

/** What the person wants so far. It starts from the arguments, and each answer changes it. */
export interface Wishes {
  /** The meeting that is being changed. Of a series, that is the dates held `from` then on. */
  replaces?: Meeting & { from: number };
  title?: string;
  description?: string;
  link?: string;
  /** Lists of names that have yet to be matched. Absent while nobody has been named at all. */
  names?: string[];
  /** Names that none of the proposed colleagues was meant by. */
  unplaced?: string[];
  /** They chose to name somebody who was not on the list. */
  wantsMore?: boolean;
  participants: Participant[];
  /** The groups that a change can take off. */
  groups?: Group[];
  duration?: string;
  /** The duration was given after the time, so it overrules the end that the time had. */
  durationWins?: boolean;
  /** The length so far, which holds unless a new time or duration gives another. */
  keptMinutes?: number;
  /**
   * As it was written and when, as it was chosen, or yet to be asked for in words. A bare time of day is on `day`,
   * and a bare day has the time of the start that was `shown`.
   * A `picked` slot was shown with its drawbacks.
   */
  when?:
    | { text: string; at: number; day?: string; shown?: number }
    | { option: Moment | Window; picked?: boolean }
    | { inWords: true; day?: string };
  /** A series: a rule, words that give one or change it, or both. If it `followsStart`, it takes its day from its start. */
  repeat?: { rule?: Repeat; text?: string; followsStart?: boolean; inWords?: boolean };
  zone?: string;
  /** Only a zone that the person gave themselves is remembered: an argument may be for this one call. */
  zoneAnswered?: boolean;
  location?: string;
  room?: string;
  /** None of the proposed places was meant. */
  placeInWords?: boolean;
  /** The place that holds while there is no room. */
  outside?: string;
  seats?: number;
  /** Words that have yet to be read as an order, or as changes to it. */
  catering?: string;
  /** What the Workspace last found, and for which wishes. */
  lookedUp?: { key: string; found: LookedUp };
}

/** How a tool differs in what it must know. */
export interface Purpose {
  kind: "meeting" | "booking" | "search";
  /** The name of its argument for the time, and so of the form's field. */
  timeField: string;
}

/** Something that is missing or unclear, as a part of a form. */
export interface Gap {
  /** Why it is asked, when it is not simply missing. */
  reason?: string;
  fields: Record<string, z.ZodType>;
  /** Writes the answers, which came at the instant `at`, into the wishes. */
  fill(answers: Record<string, unknown>, at: number): void;
}

/** Makes a text field refuse what `faultOf` finds a fault in, so that the person hears of it beside the field. */
export function refusing(field: z.ZodString, faultOf: (text: string) => string | undefined): z.ZodString {
  const checked = field.superRefine((text, context) => {
    const fault = faultOf(text);
    if (fault) context.addIssue(fault);
  });
  return checked.meta(field.meta() ?? {});
}

/** Call before the time changes. */
export function keepLength(wishes: Wishes, minutes: number): void {
  Object.assign(wishes, { keptMinutes: minutes, duration: undefined, durationWins: false });
}
