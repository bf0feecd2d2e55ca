import { MAX_TITLE_LENGTH, type Meeting } from "./meeting.ts";
import { namesOf, type Participant } from "./people/colleague.ts";

/** The title of what was given none. */
export function defaultTitle(kind: Meeting["kind"], participants: Participant[]): string {
  if (kind === "booking") return "Room booking";
  const names = namesOf(participants, 3);
  return names && names.length < MAX_TITLE_LENGTH / 2 ? `Meeting with ${names}` : "Meeting";
}

export function hasDefaultTitle({ kind, title, participants }: Meeting): boolean {
  return title === defaultTitle(kind, participants);
}

/** A title that was made of the participants' names follows them, so that it keeps no name of somebody who has gone. */
export function withParticipants(meeting: Meeting, participants: Meeting["participants"]): Meeting {
  const title = hasDefaultTitle(meeting) ? defaultTitle(meeting.kind, participants) : meeting.title;
  return { ...meeting, title, participants };
}
