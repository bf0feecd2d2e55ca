import type { Absence } from "../agendas/availability.ts";
import { ALWAYS } from "../agendas/spans.ts";
import type { Meeting, MeetingText } from "../meeting.ts";
import { agendaOf, distinct, lacking, type Participant } from "../people/colleague.ts";
import { defaultTitle, hasDefaultTitle } from "../title.ts";
import { followsSeries, sharesPlace } from "./layout.ts";
import { asDateOf, occurrencesOf } from "./occurrences.ts";

const TEXTS = ["description", "link", "place"] satisfies (keyof MeetingText)[];

/** A meeting or a date as it is to be, and the one whose place it takes. */
export interface Successor {
  date: Meeting;
  earlier?: Meeting;
}

/** A meeting before and after a change. `successors` leads from the starts of one series to those of the other. */
interface Change {
  before: Meeting | undefined;
  after: Meeting;
  successors: Map<number, number> | undefined;
}

/** The dates that a meeting itself holds. A single meeting and the first date of a series take each other's place. */
export function heldDates({ before, after, successors }: Change): Successor[] {
  const earlier = before ? occurrencesOf(before, ALWAYS) : [];
  const byStart = new Map(earlier.map((date) => [successors?.get(date.start), date]));
  return occurrencesOf(after, ALWAYS).map((date, index) => ({
    date,
    earlier: before?.series && after.series ? byStart.get(date.start) : index === 0 ? earlier[0] : undefined,
  }));
}

/** A date's participants once those of its series have become `invited`. */
export function participantsAfter(date: Meeting, whole: Meeting, invited: Participant[]): Meeting["participants"] {
  const removed = lacking(whole.participants, invited);
  return distinct([...lacking(date.participants, removed), ...lacking(invited, whole.participants)]);
}

/**
 * Carries the change of a series over to its changed dates, each of which keeps only what was changed for it alone.
 * Those for which the series has no date any more are left out.
 */
export function carriedOver(dates: Meeting[], { before, after, successors }: Change, absences: Absence[]): Successor[] {
  if (!before) return [];
  return dates.flatMap((earlier) => {
    const start = successors?.get(earlier.occurrence?.start ?? 0);
    if (start === undefined) return [];
    const texts = TEXTS.filter((name) => earlier[name] === before[name]).map((name) => [name, after[name]]);
    const absent = absences.filter((absence) => absence.start === earlier.start);
    const present = after.participants.filter((each) => !absent.some(({ agenda }) => agenda === agendaOf(each)));
    const placed = sharesPlace(earlier, before) && !absent.some(({ isRoom }) => isRoom) && { room: after.room };
    const moved = followsSeries(earlier, before) && { start, end: start + after.end - after.start, room: after.room };
    const participants = participantsAfter(earlier, before, present);
    const titled = earlier.title === before.title || hasDefaultTitle(earlier) ? after : earlier;
    const title = hasDefaultTitle(titled) ? defaultTitle(after.kind, participants) : titled.title;
    const date = { ...earlier, ...placed, ...moved, ...Object.fromEntries(texts), title, participants };
    return { date: asDateOf(after, date, start), earlier };
  });
}
