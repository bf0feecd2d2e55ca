import * as z from "zod";
import type { Content } from "../../../engine/tool.ts";
import { MINUTE } from "../../../time/durations.ts";
import { formatRepeat, isoInstant } from "../../../time/index.ts";
import type { Span } from "../agendas/spans.ts";
import { type Meeting, orderIdsOf } from "../meeting.ts";
import { allStarts, firstSpanOf } from "../series/occurrences.ts";
import type { MeetingFile } from "../stores/meeting-store.ts";

const shared = {
  id: z.string(),
  status: z.enum(["confirmed", "cancelled"]),
  starts_at: z.string(),
  ends_at: z.string(),
  time_zone: z.string(),
  sequence: z.number(),
  repeat: z.string().optional(),
  series_id: z.string().optional(),
  dates: z.array(z.string()).optional(),
};

export const meetingSchema = z.object({
  ...shared,
  title: z.string(),
  description: z.string().optional(),
  organiser: z.string(),
  participants: z.array(
    z.object({ name: z.string(), email: z.string(), availability: z.literal("unknown").optional() }),
  ),
  duration_minutes: z.number(),
  location: z.string().optional(),
  room: z.string().optional(),
  link: z.string().optional(),
  order_id: z.string().optional(),
  order_ids: z.array(z.string()).optional(),
});

export const bookingSchema = z.object({ ...shared, location: z.string(), room: z.string(), description: z.string() });

export function timesOf({ start, end }: Span, zone: string): { starts_at: string; ends_at: string } {
  return { starts_at: isoInstant(start, zone), ends_at: isoInstant(end, zone) };
}

/** A series has the starts of its `dates`, and one of those has the `series_id`. */
function sharedData(meeting: Meeting, zone: string): z.output<z.ZodObject<typeof shared>> {
  const { id, series, occurrence, cancelledAt } = meeting;
  const repeat = (series ?? occurrence)?.repeat;
  return {
    id,
    status: cancelledAt ? "cancelled" : "confirmed",
    ...timesOf(firstSpanOf(meeting), zone),
    time_zone: zone,
    sequence: meeting.sequence,
    repeat: repeat && formatRepeat(repeat),
    series_id: occurrence?.seriesId,
    dates: series && allStarts(series).map((start) => isoInstant(start, zone)),
  };
}

/** A meeting as tools, resources and the webhook give it. */
export function meetingData(meeting: Meeting, zone = meeting.zone): z.output<typeof meetingSchema> {
  const { title, description, organiser, participants, room, place, link, orderId } = meeting;
  const orderIds = orderIdsOf(meeting);
  return {
    ...sharedData(meeting, zone),
    title,
    description,
    organiser: organiser.name,
    participants: participants.map(({ name, email, unknown }) => ({
      name,
      email,
      ...(unknown && { availability: "unknown" }),
    })),
    duration_minutes: (meeting.end - meeting.start) / MINUTE,
    location: room?.location.name ?? place,
    room: room?.name,
    link,
    order_id: orderId,
    order_ids: meeting.series && orderIds.length > 0 ? orderIds : undefined,
  };
}

export function bookingData(booking: Meeting, zone = booking.zone): z.output<typeof bookingSchema> {
  const { room, title } = booking;
  return {
    ...sharedData(booking, zone),
    location: room?.location.name ?? "",
    room: room?.name ?? "",
    description: title,
  };
}

/** A meeting's invitation, or its cancellation, as a part of a result. */
export async function invitationOf({
  meeting,
  changedDates,
}: MeetingFile): Promise<Extract<Content, { type: "resource" }>> {
  const { writeInvitation } = await import("../calendars/invitation.ts");
  const uri = `interlude://meetings/${meeting.id}/invitation.ics`;
  return {
    type: "resource",
    resource: { uri, mimeType: "text/calendar", text: writeInvitation(meeting, changedDates) },
  };
}

/** The result of a tool that takes either. A booking is given in both forms, and has no invitation. */
export const eitherSchema = z.object({ meeting: meetingSchema, booking: bookingSchema.optional() });

export type EitherResult = z.output<typeof eitherSchema> & { text: string; attached: Content[] };

export async function eitherData(file: MeetingFile): Promise<Omit<EitherResult, "text">> {
  const { meeting } = file;
  const booking = meeting.kind === "booking" ? bookingData(meeting) : undefined;
  return { meeting: meetingData(meeting), booking, attached: booking ? [] : [await invitationOf(file)] };
}
