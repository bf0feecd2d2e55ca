import * as z from "zod";
import { ToolError } from "../../../engine/errors.ts";
import type { Flow } from "../../../engine/flow.ts";
import { defineTool } from "../../../engine/tool.ts";
import { todayOf } from "../../../time/index.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import { isInCharge, isInvited, type Meeting, orderIdsOf, refusalOf, roomLabel } from "../meeting.ts";
import type { Cancelled, Left, Opened } from "../stores/meeting-store.ts";
import { openMeeting, reopenMeeting, unknownMeeting, whichMeeting } from "./open-meeting.ts";
import { type EitherResult, eitherData, eitherSchema, meetingData } from "./results.ts";
import { changeMeeting } from "./update-meeting.ts";
import { describeScope, describeTime, headlineOf, nameList } from "./wording.ts";

const output = eitherSchema.extend({ left: z.boolean().optional() });
type Result = EitherResult & { left?: boolean };

const LEAVE = "Leave it";
const adminChoice = z.enum([LEAVE, "Cancel it for everybody"]).meta({ title: "What to do" });

export const cancelMeeting = defineTool({
  name: "cancel_meeting",
  title: "Cancel or leave a meeting",
  description: "Cancels a meeting, series or booking, or leaves it as a participant. Asks which, and to confirm.",
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false },
  input: z.object(whichMeeting),
  output,
  async run(args, flow): Promise<Result> {
    const opened = await openMeeting(flow, args, "cancel");
    const { meeting } = opened;
    const { person } = flow;
    if (opened.earlierId) return endBefore(flow, opened);
    if (!isInvited(meeting, person)) return cancel(flow, opened);
    if (!isInCharge(meeting, person)) return leave(flow, meeting);
    if (meeting.cancelledAt) return cancel(flow, opened);
    const question = `${meeting.organiser.name} invited you to "${meeting.title}". As an admin, you can also cancel it.`;
    return (await flow.ask("action", question, adminChoice)) === LEAVE ? leave(flow, meeting) : cancel(flow, opened);
  },
  present: ({ text, attached }) => [{ type: "text", text }, ...attached],
});

async function cancel(flow: Flow, opened: Opened): Promise<Result> {
  const { id, cancelledAt } = opened.meeting;
  if (!cancelledAt) {
    const cause = refusalOf("cancel", opened.meeting, flow.person, flow.startedAt);
    if (cause) throw new ToolError(cause);
    await flow.confirm("cancel", confirmation(opened));
  }
  const act = async (): Promise<Cancelled> => workspaceOf(flow).meetings.cancel(id, flow.person, flow.origin);
  const result = await flow.step("cancel it", act);
  if (result.kind === "unknown") throw unknownMeeting(id);
  if (result.kind === "refused") throw new ToolError(result.cause);
  const { meeting, order } = result;
  const fate = order?.status === "cancelled" ? "is cancelled too" : `was ${order?.status} and stands`;
  const text = [
    `${cancelledAt ? "This was cancelled already" : "Cancelled"}: ${headlineOf({ ...meeting, cancelledAt: undefined })}.`,
    ...describeScope(meeting),
    ...(meeting.series && orderIdsOf(meeting).length > 0 ? [cateringFate(meeting)] : []),
    ...(order ? [`Its catering, order ${order.id}, ${fate}.`] : []),
    ...(meeting.participants.length > 0 ? ["No email was sent: pass on the attached cancellation."] : []),
  ].join("\n");
  return { ...(await eitherData({ meeting })), text };
}

/** Cancelling from a day on gives the series an earlier end, so what remains keeps its id and its invitation's UID. */
async function endBefore(flow: Flow, { meeting, from }: Opened): Promise<Result> {
  if (!isInCharge(meeting, flow.person)) {
    throw new ToolError("A participant can leave one date or the whole series, but not from a day on.");
  }
  const until = todayOf({ now: from - 1, zone: meeting.zone });
  return changeMeeting(flow, await reopenMeeting(flow, meeting.id), { repeat: `until ${until}` });
}

async function leave(flow: Flow, meeting: Meeting): Promise<Result> {
  const { id, title, organiser, participants } = meeting;
  const cause = refusalOf("leave", meeting, flow.person, flow.startedAt);
  if (cause) throw new ToolError(cause);
  const effect = `It goes ahead without you, and its organiser, ${organiser.name}, is told.`;
  await flow.confirm(
    "leave",
    [`Leave "${title}" on ${describeTime(meeting)}?`, ...describeScope(meeting), effect].join("\n"),
  );
  const act = async (): Promise<Left> => workspaceOf(flow).meetings.leave(id, flow.person, flow.origin);
  const result = await flow.step("leave", act);
  if (result.kind === "refused") throw new ToolError(result.cause);
  const rest = { ...meeting, participants: participants.filter((each) => each.id !== flow.person.id) };
  const text = `The person has left ${headlineOf(rest)}. It is not cancelled: only ${organiser.name} or an admin can do that.`;
  return { meeting: meetingData(rest), left: true, text, attached: [] };
}

function cateringFate({ series, orderId }: Meeting): string {
  const catering = series ? "The catering of its dates" : `Its catering, order ${orderId},`;
  return `${catering} is cancelled too unless it has been delivered.`;
}

function confirmation({ meeting, catering }: Opened): string {
  const { title, room, organiser, participants } = meeting;
  const effects = [room && `This frees ${roomLabel(room)}.`, catering?.stands && cateringFate(meeting)];
  return [
    `Cancel "${title}" on ${describeTime(meeting)}?`,
    ...describeScope(meeting),
    ...effects.filter(Boolean),
    `Organised by ${organiser.name}${participants.length > 0 ? `, with ${nameList(participants)}` : ""}.`,
  ].join("\n");
}
