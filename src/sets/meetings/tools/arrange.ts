import { ToolError } from "../../../engine/errors.ts";
import type { Flow } from "../../../engine/flow.ts";
import { quoted } from "../../../text/quoted.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import { repeatNotice } from "../../food/tools/drafting.ts";
import { clashingStarts } from "../agendas/availability.ts";
import type { Meeting } from "../meeting.ts";
import { firstUsualStart } from "../series/occurrences.ts";
import type { Agreed, Booked, MeetingFile, Opened } from "../stores/meeting-store.ts";
import { defaultTitle } from "../title.ts";
import { CateringPlan } from "./catering.ts";
import { applyChanges, changeExamples } from "./changes.ts";
import { chooseSlot } from "./choose-slot.ts";
import { confirmationOf, type Proposal } from "./confirmation.ts";
import { gather } from "./gather.ts";
import { learnGroups } from "./groups.ts";
import { keepLength, type Purpose, type Wishes } from "./wishes.ts";

/** A stored meeting or booking. `details` are the lines that the person said yes to. */
export interface Arranged {
  file: MeetingFile;
  details: string[];
  cancels?: string;
}

/** The key of the changes that a call of the first release had been given, under confirmations that are gone. */
export const EARLIER_CHANGES = "earlier changes";

const NO_USUAL_TIME = "Each coming date of this series has a time of its own. Name the one to change with occurrence.";

type Arranging = Purpose & { kind: Meeting["kind"] };

/**
 * Takes wishes to a stored meeting or booking: details, a time, one confirmation and one commit. Whatever moved while
 * the person was deciding is put to them again.
 */
export async function arrange(flow: Flow, wishes: Wishes, purpose: Arranging): Promise<Arranged> {
  const arranged = await negotiate(flow, wishes, purpose);
  if (!arranged) throw new Error("Only a change can be stale.");
  return arranged;
}

/**
 * The same for the change of the `current` meeting. It has no `details` if the wishes change nothing, and gives nothing if
 * somebody else changed the meeting meanwhile.
 */
export async function negotiate(
  flow: Flow,
  wishes: Wishes,
  purpose: Arranging,
  current?: Opened,
  opening: string[] = [],
): Promise<Arranged | undefined> {
  const order = new CateringPlan(flow, current);
  const earlier = current ? [] : await flow.read(EARLIER_CHANGES, (): string[] => []);
  for (let notices = opening; ; ) {
    const plan = await gather(flow, wishes, purpose);
    await order.settle(wishes.catering, plan.seats);
    wishes.catering = undefined;
    const chosen = await chooseSlot(flow, wishes, purpose, plan, notices);
    if (!chosen) {
      notices = [];
      continue;
    }

    const { verdict, start } = chosen;
    const { slot } = verdict;
    const { need, zone } = plan;
    if (current && verdict.series && !firstUsualStart(verdict.series)) {
      const { meeting } = current;
      if (start !== meeting.start || slot.end - slot.start !== meeting.end - meeting.start)
        throw new ToolError(NO_USUAL_TIME);
    }
    const { catering, notes } = await order.forDates(verdict, plan);
    notes.push(...order.headCountNotes(plan.seats));
    const place = slot.room && { location: slot.room.location.id, room: slot.room.id, seats: need.place?.seats ?? 1 };
    const proposal: Proposal = {
      title: wishes.title ?? defaultTitle(purpose.kind, need.participants),
      description: wishes.description,
      link: wishes.link,
      place: slot.room ? undefined : plan.outside,
      need: { ...need, place },
      start,
      zone: plan.meetingZone,
      clashes: clashingStarts(verdict),
      absences: verdict.absences,
      catering,
      cateringSeen: current?.catering?.version,
    };
    const { question, essentials, rest, cancels } = confirmationOf(proposal, plan, verdict, current, notes);
    const details = [...essentials, ...rest];
    if (current && details.length === 0) return { file: current, details };
    const isNewOrder = typeof catering === "object" && !current?.catering?.stands;
    const repeats = isNewOrder ? await repeatNotice(flow, catering.draft) : [];
    const message = [question, ...essentials, ...notices, ...rest, ...repeats].join("\n");
    const changes = earlier.shift();
    const answer = changes
      ? ({ confirmed: false, changes } as const)
      : await flow.confirm("confirm", message, { changes: `Such as ${changeExamples[purpose.kind]}` });

    // From here on, the time is the one that was shown, however it was first written.
    keepLength(wishes, need.minutes);
    wishes.when = { option: { start, zone: plan.when.zone }, picked: true };
    if (wishes.repeat) wishes.repeat.followsStart = true;
    if (!answer.confirmed) {
      const now = await flow.read("answered", () => Date.now());
      const shown = { kind: purpose.kind, now, zone, start };
      if (!applyChanges(answer.changes, structuredClone(wishes), shown)) await learnGroups(flow, wishes);
      const understood = applyChanges(answer.changes, wishes, shown);
      notices = understood
        ? []
        : [`Nothing changed: ${quoted(answer.changes)} was not understood. See the examples under Changes.`];
      continue;
    }

    const agreed: Agreed = { ...proposal, person: flow.person, via: answer.via, origin: flow.origin };
    const booked = await flow.step(
      "book",
      async (key): Promise<Booked> => workspaceOf(flow).meetings.book(key, agreed),
    );
    if (booked.kind === "booked") return { file: booked, details, cancels };
    if (booked.kind === "stale") return undefined;
    if (booked.kind === "repriced") order.reprice(booked.draft);
    const cause = booked.kind === "taken" ? "the time or the room went" : "the menu changed";
    notices = [`Nothing is ${current ? "changed" : "booked"} yet: ${cause} while you were deciding.`];
  }
}
