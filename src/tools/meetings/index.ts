import { calendarSettings } from "../../office/calendars/feed-address.ts";
import { agendaOf } from "../../office/people/colleague.ts";
import { peopleTable } from "../../office/people/table.ts";
import type { PersonalData, ToolSet } from "../../toolset.ts";
import { workspaceOf } from "../workspace.ts";
import { bookRoom } from "./book-room.ts";
import { cancelMeeting } from "./cancel-meeting.ts";
import { findAvailability } from "./find-availability.ts";
import { listLocations } from "./list-locations.ts";
import { listMeetings } from "./list-meetings.ts";
import { listParticipants } from "./list-participants.ts";
import { invitationResource, meetingPrompt, meetingResource } from "./readings.ts";
import { scheduleMeeting } from "./schedule-meeting.ts";
import { meetingData } from "./wording.ts";

/** The directory is the admin's own file, so a person's entry is exported but stays until the next import. */
const personalData: PersonalData = {
  async export(person, env) {
    const workspace = workspaceOf({ env, person });
    const colleague = await workspace.people.get(agendaOf(person));
    return {
      meetings: (await workspace.meetings.exportFor(person)).map((meeting) => meetingData(meeting)),
      calendar: await workspace.calendars.exportFor(person),
      private_feed_created_at: await workspace.privateFeeds.createdAt(person.id),
      directory_entry: colleague && peopleTable.cells(colleague),
    };
  },
  async erase(person, env) {
    const workspace = workspaceOf({ env, person });
    await workspace.privateFeeds.revoke(person.id);
    await workspace.calendars.remove(person);
    await workspace.meetings.forget(person);
  },
};

/** Meetings and rooms, on the workspace's people, locations and calendars. */
export const meetings: ToolSet = {
  tools: [scheduleMeeting, findAvailability, bookRoom, listParticipants, listLocations, listMeetings, cancelMeeting],
  resources: [invitationResource, meetingResource],
  prompts: [meetingPrompt],
  settings: [calendarSettings],
  loadRoutes: async () => (await import("./web.ts")).routes,
  personalData,
};
