import * as z from "zod";
import { ToolError } from "../../../engine/errors.ts";
import type { Flow } from "../../../engine/flow.ts";
import { defineTool } from "../../../engine/tool.ts";
import { quoted } from "../../../text/quoted.ts";
import { MINUTE } from "../../../time/durations.ts";
import { readZone } from "../../../time/index.ts";
import { refusalOf } from "../meeting.ts";
import { participantOf } from "../people/colleague.ts";
import { NO_ROOM } from "../rooms/choose.ts";
import { ONCE } from "../series/words.ts";
import { hasDefaultTitle } from "../title.ts";
import { meetingArguments } from "./arguments.ts";
import { type Arranged, negotiate } from "./arrange.ts";
import {
  applyChanges,
  changeExamples,
  changePeople,
  type Shown,
  setDescription,
  setDuration,
  setLink,
  setLocation,
  timeWish,
} from "./changes.ts";
import { learnGroups } from "./groups.ts";
import { type Current, onwardIn, openMeeting, reopenMeeting, whichMeeting } from "./open-meeting.ts";
import { type EitherResult, eitherData, eitherSchema } from "./results.ts";
import { refusing, type Wishes } from "./wishes.ts";
import { describeScope, describeTime, headlineOf } from "./wording.ts";

const input = z.object({ ...whichMeeting, ...meetingArguments });
type Changes = Omit<z.output<typeof input>, "meeting_id" | "occurrence">;

export const updateMeeting = defineTool({
  name: "update_meeting",
  title: "Change a meeting or booking",
  description:
    'Moves or changes a meeting, series or booking. Pass only what changes: preferred_time may be "30 min later", participants the new list or "add Noor".',
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: false },
  input,
  output: eitherSchema,
  async run({ meeting_id, occurrence, ...changes }, flow) {
    let current = await openMeeting(flow, { meeting_id, occurrence }, "change");
    for (const name of ["preferred_time", "repeat"] as const) {
      const part = onwardIn(flow, current.meeting, changes[name]);
      if (!part?.rest) continue;
      changes[name] = part.rest;
      current = await reopenMeeting(flow, current.meeting.id, part.onward);
    }
    return changeMeeting(flow, current, changes);
  },
  present: ({ text, attached }) => [{ type: "text", text }, ...attached],
});

/** Takes changes to the person's yes, anew if somebody else changes the meeting meanwhile. */
export async function changeMeeting(flow: Flow, opened: Current, changes: Changes): Promise<EitherResult> {
  let current = opened;
  for (let notices: string[] = []; ; ) {
    const { meeting } = current;
    const cause = refusalOf("change", meeting, flow.person, flow.startedAt);
    if (cause) throw new ToolError(cause);
    const wishes = await wishesFor(flow, current, changes);
    const arranged = await negotiate(
      flow,
      wishes,
      { kind: meeting.kind, timeField: "preferred_time" },
      current,
      notices,
    );
    if (arranged) return resultOf(flow, arranged, current);
    current = await reopenMeeting(flow, meeting.id, current.onward);
    notices = ["Nothing is changed yet: it or its catering changed while you were deciding."];
  }
}

async function resultOf(
  flow: Flow,
  { file, details, cancels }: Arranged,
  { earlierId }: Current,
): Promise<EitherResult> {
  const { meeting } = file;
  const data = await eitherData(file);
  const headline = `${headlineOf(meeting)}. Its id stays ${meeting.id}.`;
  if (details.length === 0) return { ...data, text: `Nothing was changed, since it is so already: ${headline}` };
  const lines = [
    cancels ? `Cancelled ${cancels} of "${meeting.title}". Its id stays ${meeting.id}.` : `Changed: ${headline}`,
    ...details,
  ];
  const hasInvitation = meeting.kind === "meeting";
  if (hasInvitation)
    lines.push("No email was sent: pass on the attached invitation, which takes the place of the earlier one.");
  if (earlierId) {
    const passOn = hasInvitation ? " Pass on its invitation too, which is the second." : "";
    lines.push(`The earlier dates are now the series ${earlierId}.${passOn}`);
    data.attached.push(...(await eitherData(await reopenMeeting(flow, earlierId))).attached);
  }
  return { ...data, text: lines.join("\n") };
}

/** The wishes that would give the meeting as it is. */
function wishesOf({ meeting, from }: Current): Wishes {
  const { kind, title, description, link, place, participants, start, end, zone, room, series } = meeting;
  return {
    ...{ description, link, outside: place },
    title: hasDefaultTitle(meeting) ? undefined : title,
    names: [],
    participants: participants.map(participantOf),
    keptMinutes: (end - start) / MINUTE,
    when: { option: { start, zone }, picked: true },
    repeat: series && { rule: { ...series.repeat, count: series.starts.length }, followsStart: true },
    location: room?.location.name ?? NO_ROOM,
    room: kind === "booking" ? room?.name : undefined,
    replaces: { ...meeting, from },
  };
}

/** The meeting with the changes that the arguments give, or else those that the person is asked for. */
async function wishesFor(flow: Flow, current: Current, changes: Changes): Promise<Wishes> {
  const { meeting, onward } = current;
  const { kind, start } = meeting;
  const { title, participants, duration, preferred_time, time_zone, location, catering, repeat, description, link } =
    changes;
  const wishes = { ...wishesOf(current), zone: time_zone };
  const written = time_zone ?? (await flow.read("own zone", () => flow.profile.get().time_zone));
  const read = readZone(written ?? meeting.zone);
  const shown: Shown = {
    kind,
    start,
    onward,
    now: flow.startedAt,
    zone: read.kind === "zone" ? read.zone : meeting.zone,
  };

  if (!Object.values({ ...changes, time_zone: undefined }).some(Boolean)) {
    await learnGroups(flow, wishes);
    const field = refusing(
      z.string().meta({ title: "Changes", description: `Such as ${changeExamples[kind]}` }),
      (text) => (applyChanges(text, structuredClone(wishes), shown) ? undefined : `${quoted(text)} was not understood`),
    );
    const question = `What should change about "${meeting.title}" on ${describeTime(meeting, shown.zone)}?`;
    applyChanges(
      await flow.ask("changes", [question, ...describeScope(meeting, current.earlierId)].join("\n"), field),
      wishes,
      shown,
    );
    return wishes;
  }
  if (kind === "booking" && (participants || catering || link)) {
    throw new ToolError("A room booking has no participants, catering or link. Cancel it and call schedule_meeting.");
  }
  if (repeat && !ONCE.test(repeat) && meeting.occurrence) {
    throw new ToolError(`One date of a series cannot repeat. Pass the series' id, ${meeting.occurrence.seriesId}.`);
  }
  wishes.title = title || (kind === "booking" && description) || wishes.title;
  if (kind === "meeting") setDescription(wishes, description);
  if (participants && changePeople(structuredClone(wishes), participants)) await learnGroups(flow, wishes);
  const stranger = participants && changePeople(wishes, participants);
  if (stranger) throw new ToolError(`${quoted(stranger)} does not name one of the meeting's participants.`);
  if (preferred_time) wishes.when = timeWish(preferred_time, shown);
  if (repeat) wishes.repeat = { rule: wishes.repeat?.rule, text: repeat };
  setLocation(wishes, location);
  setLink(wishes, link);
  if (duration) setDuration(wishes, duration);
  return { ...wishes, catering };
}
