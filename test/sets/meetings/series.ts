import { yes } from "../../support/service.ts";
import { calendar, planner, put } from "./office.ts";

/** "03-11T10:00" for each. */
export const short = (starts) => starts.map((start) => start.slice(5, 16));
export const listed = async ({ call }, args = {}) => (await call("list_meetings", args)).data.meetings;
export const held = async (client, args?) => short((await listed(client, args)).map(({ starts_at }) => starts_at));
export const busyOn = (...days) =>
  put(
    "people/ana.costa@example.com/calendar",
    calendar(...days.map((day) => [`DTSTART:2027${day}T090000Z`, "DURATION:PT30M"])),
  );

export async function withSeries(args = {}) {
  const client = await planner();
  const { meeting } = (await client.schedule({ preferred_time: "tomorrow 10am", repeat: "weekly, 4 times", ...args }))
    .data;
  const act =
    (tool) =>
    (more, replies = [yes]) =>
      client.call(tool, { meeting_id: meeting.id, ...more }, replies);
  return { ...client, meeting, update: act("update_meeting"), cancel: act("cancel_meeting") };
}
